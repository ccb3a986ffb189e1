#pragma once

#include <functional>

#include "cabinet/debugging.hpp"

namespace waka::player {

struct DebugOptions {
    std::vector<Path> symbol_files;
    std::vector<std::string> script;              // commands to run first
    std::optional<replay::LaunchOptions> launch;  // what `reload` repeats; by default the ROMs alone
    std::vector<std::string> script_places;       // for messages: where each of those commands stands
    /// Told of the script's first mistake, which closes the window.
    std::function<void(const std::string&, bool failed_assertion)> on_script_error;
    Path notes;           // if not the usual file
    bool resumes = true;  // with the breakpoints and watches of the notes
};

/// Opens the window, and plays until the player quits. Throws a UserError if there is no display.
void play(replay::Launch launched, cabinet::PlayOptions options);

/// The same, starting in a lesson that was made for those ROMs.
void play_lesson(replay::Launch launched, cabinet::PlayOptions options, lab::Lesson lesson);

/// The same, starting in the debugger.
void play_in_debugger(replay::Launch launched, DebugOptions options);

/// The same, with only the game in the window. Returns the signal that closed it, or 0.
int play_for_remote(replay::Launch launched, const cabinet::DebuggingOptions& options,
                    const cabinet::Remote& remote);

}  // namespace waka::player
