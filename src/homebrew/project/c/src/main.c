// The stick steers a fish, which makes a sound at each turn.

#include "board.h"

enum { FISH_SPRITE = 3 };
enum { TEXT_COLOUR = 1, FISH_COLOUR = 2 }; // rows of art/palette.png

struct player {
    uint8_t x, y;
    uint8_t dir;
    uint16_t turns;
};

struct player fish = {104, 136, RIGHT, 0};
static uint8_t volume;
static uint8_t frames;

static void print(uint8_t column, uint8_t row, const char *text) {
    for (; *text != '\0'; text++, column++) {
        tile_ram[CELL(column, row)] = *text;
        colour_ram[CELL(column, row)] = TEXT_COLOUR;
    }
}

static void beep(uint16_t frequency) {
    for (uint8_t i = 0; i < 5; i++) {
        voice_frequency[i] = frequency & 15;
        frequency >>= 4;
    }
    volume = 15;
}

static void steer(struct player *p, uint8_t stick) {
    uint8_t dir = stick & -stick; // one of them, if it is held between two
    if (dir != 0 && dir != p->dir) {
        p->dir = dir;
        p->turns++;
        beep(4800 + 600 * dir);
    }
    if (dir == LEFT && p->x > 0)
        p->x--;
    if (dir == RIGHT && p->x < 208)
        p->x++;
    if (dir == UP && p->y > 17)
        p->y--;
    if (dir == DOWN && p->y < 255)
        p->y++;
}

static void show(const struct player *p) {
    sprite_looks[FISH_SPRITE].picture = frames >> 3 & 1;
    sprite_looks[FISH_SPRITE].mirror_left_right = p->dir == LEFT;
    sprite_looks[FISH_SPRITE].colour = FISH_COLOUR;
    sprite_places[FISH_SPRITE].from_right = FROM_RIGHT(p->x);
    sprite_places[FISH_SPRITE].from_bottom = FROM_BOTTOM(p->y);
}

void main(void) {
    print(7, 6, "STEER THE FISH");
    voice_wave = 0;
    sound_enable = 1;
    for (;;) {
        wait_for_frame();
        show(&fish); // first, while the beam is off the screen
        steer(&fish, ~in0 & (UP | LEFT | RIGHT | DOWN));
        voice_volume = volume;
        if (volume > 0)
            volume--;
        frames++;
    }
}
