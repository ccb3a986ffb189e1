// Scores, lives and the rows that show them.
#pragma once

#include "types.h"

void draw_heading(void);
void reset_scores(void);

/// `points` is BCD. It also gives the bonus life and raises the high score. The demo scores nothing.
void add_score(u16 points);

/// The spare lives and the level.
void draw_status(void);
