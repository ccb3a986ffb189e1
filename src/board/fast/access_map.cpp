#include "board/fast/access_map.hpp"

#include <algorithm>

#include "board/memory_map.hpp"

namespace waka::board {

AccessMap::AccessMap(const Program& program) {
    static_assert(kFinestRegion % Trap::kLength == 0 && kSpriteAttributes % kFinestRegion == 0);
    for (u32 address = 0; address < 0x10000; address += Trap::kLength) {
        const Region& region = region_of(address);
        const bool is_video =
            region.on_write != Device::WorkRam || (address & ~region.ignored) >= kSpriteAttributes;
        const u8 kind = region.on_read == Device::Rom       ? 0
                        : !is_in_ram_block(region.on_write) ? kSlowWrite
                        : is_video                          ? kVideo
                                                            : 0;
        std::fill_n(
            &bits[address], Trap::kLength,
            kind | (is_in_ram_block(region.on_read) ? 0 : kNotRam) | (program.is_trap(address) ? kTrap : 0));
    }
    bits.back() = kTrap | kSlowWrite | kNotRam;
}

}  // namespace waka::board
