#pragma once

#include <array>

#include "base/types.hpp"

namespace waka::board {

enum class Device : u8 {
    None,
    Rom,
    TileRam,
    ColourRam,
    OpenBus,
    WorkRam,
    In0,
    In1,
    Dsw,
    Latch,
    Sound,
    SpriteXy,
    Watchdog,
};

struct Region {
    u16 first, last;
    u16 ignored;  // address lines that the board does not decode here
    Device on_read, on_write;

    [[nodiscard]] constexpr bool contains(u16 address) const {
        const int decoded = address & ~ignored;
        return first <= decoded && decoded <= last;
    }
};

/// The decoders at 7N, 7J and 7M look at few address lines, so everything has mirrors [MAME] [FPGA].
// clang-format off
constexpr auto kMemoryMap = std::to_array<Region>({
    // first  last   ignored  read               write
    {0x0000, 0x3fff, 0x8000,  Device::Rom,       Device::None},
    {0x4000, 0x43ff, 0xa000,  Device::TileRam,   Device::TileRam},
    {0x4400, 0x47ff, 0xa000,  Device::ColourRam, Device::ColourRam},
    {0x4800, 0x4bff, 0xa000,  Device::OpenBus,   Device::None},
    {0x4c00, 0x4fff, 0xa000,  Device::WorkRam,   Device::WorkRam},
    {0x5000, 0x503f, 0xaf00,  Device::In0,       Device::Latch},
    {0x5040, 0x505f, 0xaf00,  Device::In1,       Device::Sound},
    {0x5060, 0x506f, 0xaf00,  Device::In1,       Device::SpriteXy},
    {0x5070, 0x507f, 0xaf00,  Device::In1,       Device::None},
    {0x5080, 0x50bf, 0xaf00,  Device::Dsw,       Device::None},
    {0x50c0, 0x50ff, 0xaf00,  Device::None,      Device::Watchdog},
});
// clang-format on

constexpr u16 kTileRam = 0x4000;
constexpr u16 kColourRam = 0x4400;
constexpr u16 kWorkRam = 0x4c00;
constexpr u16 kSpriteAttributes = 0x4ff0;
constexpr u16 kSpriteXy = 0x5060;

// Nothing drives the data bus at 4800-4bff, yet Pac-Man reads there in the tunnel.
// This is the usual value on real boards, though not a constant one [MAME].
constexpr u8 kOpenBusValue = 0xbf;

/// A14 selects the bus that the CPU shares with the video circuit. All else is ROM.
constexpr bool is_on_shared_bus(u16 address) { return (address & 0x4000) != 0; }

/// Whether reads come from `State::ram`.
constexpr bool is_in_ram_block(Device device) {
    return device == Device::TileRam || device == Device::ColourRam || device == Device::OpenBus ||
           device == Device::WorkRam;
}

/// Every region is made of whole blocks of this size.
constexpr int kFinestRegion = 16;

/// The row of kMemoryMap that answers at `address`.
constexpr const Region& find_region(u16 address) {
    std::size_t row = 0;
    while (!kMemoryMap.at(row).contains(address)) ++row;
    return kMemoryMap[row];
}

/// The same from a table, for use at run time.
const Region& region_of(u16 address);

}  // namespace waka::board
