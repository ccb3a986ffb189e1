#pragma once

#include <array>
#include <vector>

#include "board/kits/decoder.hpp"
#include "board/rom_image.hpp"

namespace waka::board {

/// The program ROMs (6E, 6F, 6H and 6J) as the CPU sees them, through whichever kit is fitted.
class Program {
public:
    explicit Program(const RomImage& image);

    [[nodiscard]] const Kit& kit() const { return kit_; }
    [[nodiscard]] bool kit_follows_bus() const { return kit_follows_bus_; }
    [[nodiscard]] const Decoder& decoder() const { return decoder_; }
    [[nodiscard]] const std::vector<Bank>& banks() const { return banks_; }

    [[nodiscard]] u8 peek(u16 address, const KitState& state) const {
        return banks_[state.bank][offset_in_bank(address)];
    }

    [[nodiscard]] bool is_trap(u16 address) const { return trap_banks_[address / Trap::kLength] != kNoTrap; }

    /// Any access does this: it switches the bank if `address` lies in a trap. True if that changed it.
    bool touch(u16 address, KitState& state) const {
        const u8 selected = trap_banks_[address / Trap::kLength];
        if (selected == kNoTrap || selected == state.bank) [[likely]]
            return false;
        state.bank = selected;
        return true;
    }

    u8 read(u16 address, KitState& state) const {
        touch(address, state);
        return peek(address, state);
    }

private:
    static constexpr u8 kNoTrap = 0xff;

    const Kit& kit_;
    bool kit_follows_bus_;
    Decoder decoder_;
    std::vector<Bank> banks_;
    std::array<u8, 0x10000 / Trap::kLength> trap_banks_;
};

}  // namespace waka::board
