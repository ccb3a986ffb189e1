// How a ghost picks its way out of its look-ahead tile. The routines are in steering.s.
#pragma once

#include "types.h"

/// The way that is nearest to `target` in a straight line, never back.
Direction steer_toward(u8 ghost, u16 target);

Direction steer_at_random(u8 ghost);
