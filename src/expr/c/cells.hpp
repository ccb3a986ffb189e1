#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>

#include "z80/registers.hpp"

namespace waka::expr::c {

/// A byte in which a function may keep a value: a register, or a slot on the stack. Slots are counted from
/// the stack pointer at the function's entry, so the return address is in slots 0 and 1.
using Cell = int;

struct RegisterCell {
    std::string_view name;
    u8 z80::Registers::*field;
};

/// The low half of each pair comes first.
// clang-format off
constexpr auto kRegisterCells = std::to_array<RegisterCell>({
    {"f", &z80::Registers::f},     {"a", &z80::Registers::a},
    {"c", &z80::Registers::c},     {"b", &z80::Registers::b},
    {"e", &z80::Registers::e},     {"d", &z80::Registers::d},
    {"l", &z80::Registers::l},     {"h", &z80::Registers::h},
    {"iyl", &z80::Registers::iyl}, {"iyh", &z80::Registers::iyh},
    {"ixl", &z80::Registers::ixl}, {"ixh", &z80::Registers::ixh},
});
// clang-format on
constexpr Cell kF = 0, kA = 1, kBc = 2, kDe = 4, kHl = 6, kIy = 8, kIx = 10;
constexpr Cell kFirstSlot = kRegisterCells.size();

/// Other memory, a constant, or the result of arithmetic.
constexpr Cell kNoCell = -1;

constexpr int kLowestSlot = -1024, kEndOfSlots = 128;  // the board has 1 KB of work RAM
using CellSet = std::bitset<kFirstSlot + kEndOfSlots - kLowestSlot>;

constexpr bool is_slot(Cell cell) { return cell >= kFirstSlot; }
constexpr int offset_of(Cell slot) { return slot - kFirstSlot + kLowestSlot; }
constexpr Cell slot_at(int offset) {
    return offset >= kLowestSlot && offset < kEndOfSlots ? offset - kLowestSlot + kFirstSlot : kNoCell;
}

constexpr Cell register_cell(std::string_view name) {
    for (Cell cell = 0; cell < kFirstSlot; ++cell) {
        if (kRegisterCells[cell].name == name) return cell;
    }
    return kNoCell;
}

}  // namespace waka::expr::c
