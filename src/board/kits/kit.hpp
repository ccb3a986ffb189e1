#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/types.hpp"
#include "board/inputs.hpp"
#include "board/latch.hpp"
#include "board/memory_map.hpp"

namespace waka::board {

/// The program chips as dumped, each at the Z80 address of its socket. Banked ones go on past that.
using ProgramChips = Bytes;
constexpr u32 kProgramChipsSize = 0xc000;
/// Tiles, then sprites, as the video circuit reads them.
using GraphicsChips = std::array<u8, 0x2000>;

/// One view of the program: what the CPU reads at 0000-3fff, and then at 8000-bfff.
using Bank = std::array<u8, 0x8000>;
constexpr std::size_t kBankHalf = 0x4000;
constexpr std::size_t offset_in_bank(u16 address) { return (address & 0x3fff) | (address >> 1 & kBankHalf); }

/// The 16 KB of `chips` from `low`, and those from `high`.
Bank bank_from(const ProgramChips& chips, std::size_t low, std::size_t high);
/// The plain board does not decode A15, so its 16 KB show twice.
inline Bank mirrored_bank(const ProgramChips& chips) { return bank_from(chips, 0, 0); }
/// For a kit that does, and scrambles nothing. An empty socket reads 00 [MAME].
std::vector<Bank> with_high_rom(const ProgramChips& chips);

/// What a kit remembers, apart from any RAM. It is part of the machine's State.
struct KitState {
    u8 bank = 0;
    std::array<u8, 4> registers{};  // each kit names its own
    u32 word = 0;
    bool operator==(const KitState&) const = default;
};

/// Any access to these addresses selects a bank, and a read then gives that bank's byte.
struct Trap {
    static constexpr unsigned kLength = 8;
    u16 first;
    u8 bank;
};

enum class Of : u8 { Reads, Writes, Both };
enum class To : u8 { Board, KitRam, Nothing };  // Nothing reads 00 [MAME]

/// A row of a kit's own address decoder: accesses that do not go where the plain board would send them.
struct Detour {
    u16 first, last;
    u16 ignored;  // address lines that it does not decode
    Of of;
    To to;
    u16 target = 0;  // where `first` goes: an address of the plain board, or a place in the kit's RAM
};

/// What else a kit's logic may look at when it answers a read.
struct Sensed {
    Buttons buttons;
    Switches dsw;
    Latch latch;
    ByteView chips;  // the ProgramChips
};

/// Where the video circuit finds the sprites, and how it places them.
struct SpriteWiring {
    u16 attributes = kSpriteAttributes;
    bool is_inverted = false;  // both positions and both mirror bits count the other way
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

    /// Unscrambles the program, once. The board starts in the first bank, unless `on_reset` picks another.
    std::vector<Bank> (*make_banks)(const ProgramChips&) = nullptr;
    /// Gives one set of art, or one for each bank.
    std::vector<GraphicsChips> (*unscramble_graphics)(ByteView chips) = nullptr;
    /// The chips at 0000-3fff do not hold what the CPU reads.
    bool encrypts_program = false;
    /// How much its sockets hold.
    u32 program_size = kProgramChipsSize, graphics_size = sizeof(GraphicsChips);

    /// How much program of its own it shows from 8000. With any, A15 is decoded.
    u16 high_rom_size = 0;
    std::span<const Socket> sockets;
    /// For a daughter board that is added to the plain board's program: the bank that shows that alone.
    std::optional<u8> bypass_bank;
    std::span<const Trap> traps;

    /// What the vector register holds after an OUT of `data`. It powers on as after an OUT of 00.
    u8 (*map_vector)(u8 data) = nullptr;
    bool takes_any_port = false;       // for that OUT, even with MAME's timing
    bool has_second_switches = false;  // which are read at 50c0
    SpriteWiring sprites;

    // The rest is logic that follows the bus access by access. Addresses are the CPU's, mirrors and all.
    // Whatever changes `bank` must leave it one of those that the kit has.

    /// The first row that holds an address counts.
    std::span<const Detour> detours;
    u16 ram_size = 0;
    /// What a read gives in place of `plain`. A debugger's read works on a copy of the state.
    u8 (*on_read)(KitState&, const Sensed&, u16 address, u8 plain) = nullptr;
    /// For a kit that decrypts opcodes in another way than data.
    u8 (*on_fetch)(const Sensed&, u16 address) = nullptr;
    void (*on_write)(KitState&, u16 address, u8 data) = nullptr;
    u8 (*on_in)(KitState&, const Sensed&, u16 port) = nullptr;
    /// At power-on too. Without it, a reset leaves the kit alone.
    void (*on_reset)(KitState&, Switches dsw) = nullptr;
    /// As each frame begins.
    void (*on_frame)(KitState&, Buttons held) = nullptr;
    /// The T-states between the ticks of a second source of interrupts.
    u16 interrupt_period = 0;
    bool is_sound_always_on = false;
    /// With MAME's timing, the picture is drawn as far as the beam before each write to a tile code [MAME].
    bool draws_before_tile_writes = false;

    [[nodiscard]] bool decodes_a15() const { return high_rom_size > 0; }

    /// Such a kit's program runs without the CPU's shortcuts, which know only the plain memory map.
    [[nodiscard]] bool follows_bus() const {
        return !detours.empty() || on_read != nullptr || on_write != nullptr || on_in != nullptr;
    }
};

inline constexpr Kit kNoKit;

/// The number whose bits, from the highest down, are those bits of `value`: a set of crossed lines.
template <int... Bits>
constexpr unsigned pick_bits(unsigned value) {
    unsigned result = 0;
    ((result = result << 1 | (value >> Bits & 1)), ...);
    return result;
}

/// `bank` with each byte replaced by `decode(its offset, the byte)`.
Bank decoded(Bank bank, u8 (*decode)(u16 offset, u8 stored));

/// For a program whose data lines are crossed.
template <int... Bits>
u8 crossed(u16 /*offset*/, u8 stored) {
    return pick_bits<Bits...>(stored);
}

/// `bank` with each byte taken from `source(its offset)`: crossed address lines.
Bank reordered(const Bank& bank, unsigned (*source)(unsigned offset));

/// Art whose byte at each offset is `byte_at(offset)`.
GraphicsChips graphics_from(auto byte_at) {
    GraphicsChips art;
    for (unsigned offset = 0; offset < art.size(); ++offset) art[offset] = byte_at(offset);
    return art;
}

}  // namespace waka::board
