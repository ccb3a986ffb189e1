#include "board/state.hpp"

#include <algorithm>

namespace waka::board {

RamDump State::dump_ram() const {
    RamDump dump;
    std::copy_n(&ram[kTileRam & 0xfff], 0x800, &dump[dump_offset(kTileRam)]);
    std::copy_n(&ram[kWorkRam & 0xfff], 0x400, &dump[dump_offset(kWorkRam)]);
    std::ranges::copy(sprite_xy, &dump[dump_offset(kSpriteXy)]);
    return dump;
}

}  // namespace waka::board
