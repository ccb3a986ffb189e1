#pragma once

#include <optional>
#include <vector>

#include "roms/rom_set.hpp"

namespace waka::roms {

/// Edits to a set's chips.

/// Where each byte that the CPU reads lies in the program chips, and how a kit has scrambled it there.
/// It finds that out by trying the kit, and relies on each kit only to cross and invert lines.
class ProgramWiring {
public:
    ProgramWiring(const board::Kit& kit, u8 bank);

    /// Absent where no chip answers, and past the first 48 KB of a banked ROM, which an edit cannot reach.
    [[nodiscard]] std::optional<u16> offset_of(u16 address) const;
    /// What the chip must hold for the CPU to read `data` there.
    [[nodiscard]] u8 scrambled(u16 address, u8 data) const;
    /// Does nothing where no chip answers.
    void write(board::RomImage& image, u16 address, u8 data) const;

private:
    /// What the CPU reads with empty chips, with each data line high, and with each address line on them all.
    board::Bank blank_;
    std::vector<board::Bank> by_data_line_, by_address_line_;
};

/// The set with its chips as they are in `image`. It keeps its name.
RomSet with_image(RomSet set, const board::RomImage& image);

/// The 4 KB banks, by address, whose sums the program of `set` would find wrong in `edited`.
/// Only a program whose sums were right, or that is stuck in its self-test, is taken to check them.
std::vector<u16> banks_failing_self_test(const RomSet& set, const board::RomImage& edited);
/// Puts those right with the last two bytes of each, as the original does, and returns them.
std::vector<u16> mend_sums(const RomSet& set, board::RomImage& edited);

}  // namespace waka::roms
