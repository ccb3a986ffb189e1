#pragma once

#include "cabinet/cabinet.hpp"

namespace waka::player {

/// Opens the window, and plays until the player quits. Throws a UserError if there is no display.
void play(replay::Launch launched, cabinet::PlayOptions options);

}  // namespace waka::player
