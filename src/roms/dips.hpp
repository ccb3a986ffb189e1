#pragma once

#include <span>
#include <string>
#include <string_view>

#include "roms/rom_set.hpp"

namespace waka::roms {

std::span<const Dip> dips_of(const RomSet& set);

/// `dsw` after a `NAME=VALUE` such as "lives=5". Throws a UserError that lists the choices.
u8 apply_dip(const RomSet& set, u8 dsw, std::string_view setting);

/// The board's switches that close when a player presses these. Scripts name the switches themselves.
board::Buttons through_coin_slots(const RomSet& set, board::Buttons pressed);

/// The switches that are off their defaults, such as "lives=5, bonus=never". Empty if there are none.
std::string describe_changed_dips(const RomSet& set, u8 dsw);

}  // namespace waka::roms
