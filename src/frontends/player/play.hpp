#pragma once

#include "cabinet/cabinet.hpp"

namespace waka::player {

struct DebugOptions {
    std::vector<Path> symbol_files;
    std::vector<std::string> script;              // commands to run first
    std::optional<replay::LaunchOptions> launch;  // what `reload` repeats; by default the ROMs alone
};

/// Opens the window, and plays until the player quits. Throws a UserError if there is no display.
void play(replay::Launch launched, cabinet::PlayOptions options);

/// The same, starting in the debugger.
void play_in_debugger(replay::Launch launched, DebugOptions options);

}  // namespace waka::player
