#pragma once

#include <string>

#include "host/files.hpp"
#include "replay/timeline.hpp"
#include "roms/rom_set.hpp"

/// State files. docs/formats.md gives the layout.
namespace waka::replay {

/// Version 2 is version 1 and a LeadIn. A state without one is still written as version 1.
/// Version 3 has room for all that a kit remembers, and is written only for the games that need it.
constexpr u32 kStateVersion = 3;
constexpr std::size_t kMaxLeadInEdits = 1000;
constexpr std::size_t kMaxStateFileSize = 64 * kKiB;

struct SavedState {
    std::string set;
    u32 program_crc = 0;
    board::State state;
    std::optional<LeadIn> lead_in;
};

/// Without a lead-in, as between frames, it is always the same size for one set.
Bytes encode_state(const board::State& state, const roms::RomSet& set,
                   const std::optional<LeadIn>& lead_in = {});

/// Throws a UserError, blaming `name`, for anything but a whole state that a machine could be in.
SavedState decode_state(ByteView bytes, std::string_view name);

/// Throws a UserError unless the state was saved from this set's program.
void check_belongs_to(const SavedState& saved, const roms::RomSet& set, std::string_view name);

/// Puts the machine in that state. Gives a warning if the frame under way may not look or sound as it did.
std::optional<std::string> load_state(const SavedState& saved, board::Machine& machine,
                                      std::string_view name);

/// The timeline's present moment.
void write_state(const Path& path, const Timeline& timeline, const roms::RomSet& set);
SavedState read_state(const Path& path);

/// Reads a state and checks that it belongs to `set`.
SavedState read_state_for(const Path& path, const roms::RomSet& set);

}  // namespace waka::replay
