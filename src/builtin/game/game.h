// A game from start to end: turns, lives and levels.
#pragma once

#include "types.h"

/// Values of play_state. Each READY follows its DRAW.
enum {
    PLAY_NONE = 0x00,
    PLAY_DRAW_FIRST = 0x01,
    PLAY_READY_FIRST = 0x02,
    PLAY_IN_MAZE = 0x03,
    PLAY_LIFE_LOST = 0x04,
    PLAY_GAME_OVER = 0x05,
    PLAY_NEXT_TURN = 0x06,
    PLAY_DRAW_AGAIN = 0x09,
    PLAY_READY_AGAIN = 0x0a,
    PLAY_CLEARED = 0x0c,
    PLAY_LIGHTING_UP = 0x0d,
    PLAY_CHEERING = 0x0e,
    PLAY_DRAW_NEXT = 0x23,
    PLAY_READY_NEXT = 0x24,
};

/// Gives the current player a fresh record and a full maze.
void reset_player(void);

void start_game(bool for_two);

/// One frame of the game. Returns false once it is over.
bool dispatch_play_state(void);
