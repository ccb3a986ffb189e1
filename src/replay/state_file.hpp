#pragma once

#include <string>

#include "board/state.hpp"
#include "host/files.hpp"
#include "roms/rom_set.hpp"

/// State files. docs/formats.md gives the layout.
namespace waka::replay {

constexpr u32 kStateVersion = 1;
constexpr std::size_t kMaxStateFileSize = 64 * kKiB;

struct SavedState {
    std::string set;
    u32 program_crc = 0;
    board::State state;
};

/// Always the same size.
Bytes encode_state(const board::State& state, const roms::RomSet& set);

/// Throws a UserError, blaming `name`, for anything but a whole state that a machine could be in.
SavedState decode_state(ByteView bytes, std::string_view name);

/// Throws a UserError unless the state was saved from this set's program.
void check_belongs_to(const SavedState& saved, const roms::RomSet& set, std::string_view name);

void write_state(const Path& path, const board::State& state, const roms::RomSet& set);
SavedState read_state(const Path& path);

/// Reads a state and checks that it belongs to `set`.
board::State read_state_for(const Path& path, const roms::RomSet& set);

}  // namespace waka::replay
