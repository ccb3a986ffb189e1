#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/types.hpp"

namespace waka::board {

/// The program chips as dumped, each at the Z80 address of its socket.
using ProgramChips = std::array<u8, 0xc000>;
/// Tiles, then sprites.
using GraphicsChips = std::array<u8, 0x2000>;

/// One view of the program: what the CPU reads at 0000-3fff, and then at 8000-bfff.
using Bank = std::array<u8, 0x8000>;
constexpr std::size_t kBankHalf = 0x4000;
constexpr std::size_t offset_in_bank(u16 address) { return (address & 0x3fff) | (address >> 1 & kBankHalf); }

/// The plain board does not decode A15, so its 16 KB show twice.
Bank mirrored_bank(const ProgramChips& chips);

/// What a kit remembers. It is part of the machine's State, and a reset leaves it alone.
struct KitState {
    u8 bank = 0;
    bool operator==(const KitState&) const = default;
};

/// Any access to these addresses selects a bank, and a read then gives that bank's byte.
struct Trap {
    static constexpr unsigned kLength = 8;
    u16 first;
    u8 bank;
};

/// The name of the socket for the 4 KB of program from `address`.
struct Socket {
    u16 address;
    std::string_view name;
};

/// All that a game's board has which the plain one lacks: a daughter board, crossed wires, a PAL.
/// Each member's default is the plain board. Code asks what a kit does, never which kit it is.
struct Kit {
    std::string_view name = "none";  // as `waka roms --json` spells it

    /// Unscrambles the program, once. The board starts in the first bank.
    std::vector<Bank> (*make_banks)(const ProgramChips&) = nullptr;
    void (*unscramble_graphics)(GraphicsChips&) = nullptr;
    /// The chips at 0000-3fff do not hold what the CPU reads.
    bool encrypts_program = false;

    /// How much program of its own it shows from 8000. With any, A15 is decoded.
    u16 high_rom_size = 0;
    std::span<const Socket> sockets;
    /// For a daughter board that is added to the plain board's program: the bank that shows that alone.
    std::optional<u8> bypass_bank;

    std::span<const Trap> traps;
    /// Told of each write that goes to no RAM. It must leave `bank` one of those that the kit has.
    void (*on_write)(KitState&, u16 address, u8 data) = nullptr;
    /// Protection: what a read of 5000-50ff gives in place of `plain`. Neither hook sees a mirror.
    u8 (*read_io)(const KitState&, u16 address, u8 plain) = nullptr;
    /// What the vector register holds after an OUT of `data`.
    u8 (*map_vector)(u8 data) = nullptr;

    [[nodiscard]] bool decodes_a15() const { return high_rom_size > 0; }
};

inline constexpr Kit kNoKit;

/// The number whose bits, from the highest down, are those bits of `value`: a set of crossed lines.
template <int... Bits>
constexpr unsigned pick_bits(unsigned value) {
    unsigned result = 0;
    ((result = result << 1 | (value >> Bits & 1)), ...);
    return result;
}

}  // namespace waka::board
