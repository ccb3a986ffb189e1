#pragma once

#include "roms/rom_set.hpp"

/// waka's test ROM for real boards.
namespace waka::roms {

constexpr std::string_view kProbeName = "probe";

/// It in socket 6E, with the other program sockets blank and the built-in game's art.
RomSet probe_set();

/// Whether that program is in the set's first socket.
bool holds_probe(const RomSet& set);

}  // namespace waka::roms
