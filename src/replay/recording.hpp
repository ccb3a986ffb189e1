#pragma once

#include "replay/script.hpp"
#include "replay/timeline.hpp"
#include "roms/rom_set.hpp"

namespace waka::replay {

/// Writes the run from its origin to the last frame's end as a script that replays with no flags.
/// If the origin is not power-on, it goes into a state file beside the script.
/// Throws a UserError if a debugger changed a register, or anything in mid-frame: a script cannot say that.
void write_recording(const Path& path, const Timeline& timeline, const roms::RomSet& set);

/// Named by its contents, it cannot replace a state that the user or an older recording still needs.
Path write_state_beside(const Path& recording, const Bytes& state);

/// Copies a script that this run reads to a numbered name, so that a recording may replace it. Returns a
/// sentence that tells the user so.
std::string keep_old_script(const Path& path);

/// What `write_recording` writes, apart from the name of that state file.
Script recording_of(const Timeline& timeline, const roms::RomSet& set);

/// The two halves of `write_recording`, so that the writing can be left to another thread.
struct Recording {
    static Recording of(const Timeline& timeline, const roms::RomSet& set);

    /// Names the state file in `script`.
    void write(const Path& path);

    Script script;
    Bytes state;  // empty for power-on
};

}  // namespace waka::replay
