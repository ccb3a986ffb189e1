#pragma once

#include "roms/rom_set.hpp"

/// At power-on the original program adds up the even bytes, and the odd bytes, of each of its first three 4
/// KB. Unless every sum is 0 it never starts the game.
namespace waka::roms {

constexpr u32 kSummedSize = 0x1000, kTestedSize = 0x3000;
using Sums = std::array<u8, 2>;
Sums sums_of(ByteView bank);

/// The sockets of the modified 4 KB banks whose sums are wrong. Banks with known checksums are trusted.
std::vector<std::string_view> sockets_with_bad_sums(const RomSet& set);

/// What a program does in its first ten seconds, going by the original's addresses.
struct StartUp {
    bool enters_self_test = false;
    bool enters_main_loop = false;
    bool is_reset = false;  // by the watchdog
};

StartUp try_start_up(const RomSet& set);

/// What bad sums mean for the user, and the cure. Empty if they are right, or the program runs regardless.
std::string explain_bad_sums(const RomSet& set, const StartUp& start_up);

/// Puts those sums right in `set.chips` and `set.image`, with the last two bytes of each bank, as the
/// original does. Throws a UserError if the chips are encrypted.
void fix_sums(RomSet& set);

}  // namespace waka::roms
