// SDCC's linker refuses a header's function unless its blocks have other numbers in each module.
static void first(void) {}
#include "put.h"

struct box { int16_t p, q, r; } big;
static uint8_t table[4];
uint8_t steps, held;

void other(void) {
    first();
    put(table[1] + 8);
}
