#pragma once

#include <array>

#include "board/rom_image.hpp"

namespace waka::board {

/// The program as the CPU sees it, through whichever kit is fitted.
class Program {
public:
    /// The addresses without A14: 0000-3fff, then 8000-bfff.
    using Map = std::array<u8, 0x8000>;

    explicit Program(const RomImage& image);

    static constexpr std::size_t offset_of(u16 address) {
        return (address & 0x3fff) | (address >> 1 & 0x4000);
    }

    [[nodiscard]] const Map& map(bool kit_decodes) const { return kit_decodes ? decoded_ : plain_; }
    [[nodiscard]] u8 read(u16 address, bool kit_decodes) const {
        return map(kit_decodes)[offset_of(address)];
    }

    [[nodiscard]] Kit kit() const { return kit_; }
    [[nodiscard]] bool has_traps() const { return kit_ == Kit::MsPacman; }
    [[nodiscard]] bool decodes_a15() const { return kit_ == Kit::MsPacman || kit_ == Kit::MsPacmanBootleg; }

    static constexpr int kTrapLength = 8;

    /// Whether any access to `address` changes Ms. Pac-Man's decode bit.
    static bool flips(u16 address, bool decodes) { return kFlipsWhen[decodes][address / kTrapLength]; }
    static bool decodes_after(u16 address, bool decodes) { return decodes != flips(address, decodes); }

private:
    using TrapTable = std::array<bool, 0x10000 / kTrapLength>;
    static const std::array<TrapTable, 2> kFlipsWhen;

    Kit kit_;
    Map plain_{};
    Map decoded_{};
};

}  // namespace waka::board
