#include <stdint.h>

extern volatile uint8_t out;

static void put(uint8_t value) {
    out = 0;
    out = value; // put
}
