#pragma once

#include "roms/rom_set.hpp"

/// At power-on the original program adds up the even bytes, and the odd bytes, of each 4 KB of itself.
/// Unless every sum is 0 it never starts the game.
namespace waka::roms {

/// The sockets of the modified 4 KB banks whose sums are wrong. Banks with known checksums are trusted.
std::vector<std::string_view> sockets_with_bad_sums(const RomSet& set);

/// What that means for the user, and the cure. Empty if the sums are right.
std::string explain_bad_sums(const RomSet& set);

/// Puts those sums right in `set.chips` and `set.image`, with the last two bytes of each bank, as the
/// original does. Throws a UserError if the chips are encrypted.
void fix_sums(RomSet& set);

}  // namespace waka::roms
