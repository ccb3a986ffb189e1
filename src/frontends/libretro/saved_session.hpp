#pragma once

#include "frontends/libretro/session.hpp"

/// The core's states. docs/retroarch.md gives the layout.
namespace waka::libretro {

/// Changing what any `visit` lists means a new version, with the old list kept for reading.
constexpr u32 kSessionVersion = 1;

struct SavedSession {
    board::State state;
    Peripherals peripherals;
    /// Once decoded: the other release of the built-in game that it was saved from, if it was.
    std::optional<roms::RomSet> release;
};

/// Always the same size.
Bytes encode_session(SavedSession saved, const roms::RomSet& set);

/// Throws a UserError for anything but a whole state of this set's program. Padding after it is ignored.
SavedSession decode_session(ByteView bytes, const roms::RomSet& set);

}  // namespace waka::libretro
