#pragma once

#include "reference_board/model/chips.hpp"

namespace waka::reference {

/// Everything that the CPU can address, as it is at power-on.
struct MemoryMap {
    Chips chips;
    std::array<u8, 0x400> tile_codes{}, tile_colours{}, work_ram{};
    std::array<u8, 16> sprite_xy{};
    std::array<u8, 32> sound{};  // 4 bits each
    std::array<bool, 8> latch{};
    u8 in0 = 0xff, in1 = 0xff, dsw = 0xc9;
    int watchdog_count = 0;

    [[nodiscard]] u8 read(u16 address) const;
    void write(u16 address, u8 data);

    [[nodiscard]] bool interrupt_on() const { return latch[0]; }
    [[nodiscard]] bool sound_on() const { return latch[1]; }
    [[nodiscard]] bool flip() const { return latch[3]; }
};

/// A14 selects the bus that the CPU shares with the video circuit.
constexpr bool is_shared(u16 address) { return (address & 0x4000) != 0; }

}  // namespace waka::reference
