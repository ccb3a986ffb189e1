// Numbers with a decimal digit in each nibble, so that 0x250 stands for 250.
#pragma once

#include "ram.h"

void add_to_score(Score *score, u16 points);

/// Stops at 99.
u8 add_bcd(u8 a, u8 b);

u8 subtract_bcd(u8 a, u8 b);
