// Names that mean one thing here and another in other.c. A comment at a line's end names it.
#include "put.h"

#define THROUGH(value) { volatile uint8_t held = value; out = held; }

volatile uint8_t out;
static const uint8_t table[] = {1, 2, 3};
void other(void);

static void bump(uint8_t *p) {
    ++*p;
}

void store(volatile uint8_t n) {
    out = n; // storing
    out = n + 1; // stored
}

void main(void) {
    static const uint8_t steps[] = {4, 5, 6};
    struct box { uint8_t a, b; } box;
    box.a = 1;
    bump(&box.a);
    THROUGH(table[out] + steps[out]);
    put(7); // main
    other();
    store(41);
    for (;;) __asm__("halt");
}
