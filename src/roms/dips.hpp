#pragma once

#include <span>
#include <string>
#include <string_view>

#include "roms/rom_set.hpp"

namespace waka::roms {

std::span<const Dip> dips_of(const RomSet& set);

/// `dsw` after a `NAME=VALUE` such as "lives=5". Throws a UserError that lists the choices.
board::Switches apply_dip(const RomSet& set, board::Switches dsw, std::string_view setting);

/// The largest setting of a set's DIP switches. A hack, which is null here, may be of any kit.
board::Switches most_dsw(const KnownSet* set);
/// Throws a UserError, blaming `place`, if the set has too few switches for `dsw`.
void check_dsw(const RomSet& set, board::Switches dsw, std::string_view place);

/// Those that the set has, as scripts spell them.
std::vector<std::string_view> button_names(const KnownSet& set);

/// The buttons that count when a player presses these. Scripts name a crossed coin slot's switch itself.
board::Buttons through_panel(const RomSet& set, board::Buttons pressed);

/// The switches that are off their defaults, such as "lives=5, bonus=never". Empty if there are none.
std::string describe_changed_dips(const RomSet& set, board::Switches dsw);

}  // namespace waka::roms
