#include "service.h"

#include "assets.h"
#include "ram.h"
#include "screen.h"

#define SETTINGS 4

static const Caption labels[SETTINGS] = {
    {2, 12, COLOUR_SKY, "PRICE  "},
    {2, 15, COLOUR_SKY, "LIVES  "},
    {2, 18, COLOUR_SKY, "BONUS  "},
    {2, 21, COLOUR_SKY, "CRABS  "},
};

/// By the value of the setting's two switches. The last setting has only the lower one.
static const char *const values[SETTINGS][4] = {
    {"FREE PLAY      ", "1 COIN, 1 GAME ", "1 COIN, 2 GAMES", "2 COINS, 1 GAME"},
    {"1", "2", "3", "5"},
    {"AT 10000", "AT 15000", "AT 20000", "NEVER   "},
    {"HARD  ", "NORMAL", "HARD  ", "NORMAL"},
};

void show_settings(void) {
    const u8 setting = frame_counter % SETTINGS;
    show_caption(&labels[setting]);
    set_colour(COLOUR_WHITE);
    print(values[setting][dip_switches >> 2 * setting & 3]);
}
