// What the tests of types, values and steps run. A comment at a line's end names it.
#include <stdbool.h>
#include <stdint.h>

struct spot {
    int8_t x;
    int16_t y;
};
typedef struct {
    struct spot at;
    uint8_t dir;
    uint8_t alive : 1, kind : 3;
    signed int lean : 4;
    struct spot *home;
} Player;

Player players[2];
Player *leader;
struct spot den;
int32_t score;
float speed;
bool paused;
uint8_t grid[2][3];
static uint8_t level;
volatile uint8_t result, turns;
void (*on_turn)(uint8_t);
const uint16_t prices[] = {100, 300, 500};

static void count(uint8_t by) {
    turns += by; // count
} // end of count

static void move(Player *p, int8_t dx, uint8_t steps) {
    volatile int16_t before = p->at.y; // move
    for (uint8_t i = 0; i < steps; i++) { // for
        p->at.x += dx; // body
        grid[1][i] = i + 10; // grid
    }
    on_turn(1); // hook
    p->at.y = before * p->dir; // multiply
} // end of move

static uint8_t triangle(uint8_t n) {
    volatile uint8_t kept = n; // triangle
    if (n == 0) // test
        return 0; // base
    return triangle(n - 1) + kept; // recurse
}

void main(void) {
    den.x = -3;
    den.y = -300;
    players[1].at.y = 7;
    players[1].dir = 2;
    players[1].alive = 1;
    players[1].kind = 5;
    players[1].lean = -2;
    players[1].home = &den;
    leader = &players[1];
    score = -100000;
    speed = 1.5;
    paused = true;
    level = 9;
    on_turn = count;
    for (;;) {
        move(leader, -2, 3); // call
        result = triangle(3); // second call
        __asm__("halt"); // halt
    }
}
