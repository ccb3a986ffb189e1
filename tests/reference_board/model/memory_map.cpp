#include "reference_board/model/memory_map.hpp"

namespace waka::reference {
namespace {

/// Drops the address lines that the board does not decode.
unsigned decoded(u16 address) {
    if (!is_shared(address)) return address & ~0x8000U;
    return address & ((address & 0x1000) == 0 ? ~0xa000U : ~0xaf00U);
}

}  // namespace

u8 MemoryMap::read(u16 address) const {
    const unsigned at = decoded(address);
    if (at < 0x4000) return chips.program[at];
    if (at < 0x4400) return tile_codes[at - 0x4000];
    if (at < 0x4800) return tile_colours[at - 0x4400];
    if (at < 0x4c00) return 0xbf;  // no chip answers
    if (at < 0x5000) return work_ram[at - 0x4c00];
    if (at < 0x5040) return in0;
    if (at < 0x5080) return in1;
    if (at < 0x50c0) return dsw;
    return 0;
}

void MemoryMap::write(u16 address, u8 data) {
    const unsigned at = decoded(address);
    const auto within = [at](unsigned first, unsigned last) { return first <= at && at <= last; };
    if (within(0x4000, 0x43ff)) tile_codes[at - 0x4000] = data;
    if (within(0x4400, 0x47ff)) tile_colours[at - 0x4400] = data;
    if (within(0x4c00, 0x4fff)) work_ram[at - 0x4c00] = data;
    if (within(0x5000, 0x503f)) latch[at & 7] = (data & 1) != 0;
    if (within(0x5040, 0x505f)) sound[at - 0x5040] = data & 0x0f;
    if (within(0x5060, 0x506f)) sprite_xy[at - 0x5060] = data;
    if (within(0x50c0, 0x50ff)) watchdog_count = 0;
}

}  // namespace waka::reference
