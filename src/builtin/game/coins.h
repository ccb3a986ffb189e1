// Coins and credits.
#pragma once

#include "types.h"

void set_up_coins(void);

/// Once a frame.
void read_coins(void);

/// Pays for that many players, if the credits reach.
bool spend_credits(u8 players);
