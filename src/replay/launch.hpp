#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/cheats/cheat.hpp"
#include "replay/script.hpp"
#include "replay/timeline.hpp"
#include "roms/rom_set.hpp"

namespace waka::replay {

/// What the flags of a command, or the keys of a test file, ask for. Empty means not given.
struct LaunchOptions {
    std::string roms;
    std::string set;
    std::vector<Path> folders;  // where to look a set's name up
    std::optional<board::Timing> timing;
    std::optional<board::Switches> dsw;
    std::vector<std::string> dips;  // NAME=VALUE
    Path input;
    Path state;
    bool every_cycle = false;
    std::vector<Path> patches;
    bool changed_program = false;  // the state may come from another
    std::vector<Path> cheat_files;
    std::vector<std::string> cheats;   // to turn on: NAME or NAME=OPTION
    std::optional<int> level;          // on which games start
    std::optional<ByteView> contents;  // of `roms`, if they are in memory; it need last only for the launch
};

/// A run that is ready to start.
struct Launch {
    roms::Request request;  // loads `set` again
    roms::RomSet set;
    board::Machine machine;  // at power-on, or at the loaded state
    Script script;
    std::vector<std::string> warnings;  // besides the set's own
    std::optional<LeadIn> lead_in;      // of a state that was saved in mid-frame

    std::vector<Cheat> cheats;  // all that the files hold
    SetCheats cheats_on;
    std::optional<int> level;

    /// A run from here with the script's inputs, or with those.
    [[nodiscard]] Timeline timeline(Timeline::Snapshots snapshots) const {
        return timeline(snapshots, script.inputs);
    }
    [[nodiscard]] Timeline timeline(Timeline::Snapshots snapshots, std::vector<Input> inputs) const;
};

/// Loads the ROMs, the script and the state, and settles what they disagree about: a flag wins over a
/// recording's heading, and a state keeps its timing. It prints nothing, and throws a UserError.
Launch launch(const LaunchOptions& options);

/// The same with a script that is already read. `options.input` then only says where it came from.
Launch launch(const LaunchOptions& options, Script script);

/// For a program that has been rebuilt, so that its state is taken although it has changed.
/// `roms`, unless it is empty, takes the place of those in `options` from now on, and of their patches.
Launch relaunch(LaunchOptions& options, const Path& roms, Script script = {});

}  // namespace waka::replay
