#include "board/memory_map.hpp"

namespace waka::board {
namespace {

constexpr auto kRowOfEachBlock = [] {
    std::array<u8, 0x10000 / kFinestRegion> rows{};
    for (std::size_t block = 0; block < rows.size(); ++block)
        rows[block] = &find_region(block * kFinestRegion) - kMemoryMap.data();
    return rows;
}();

}  // namespace

const Region& region_of(u16 address) { return kMemoryMap[kRowOfEachBlock[address / kFinestRegion]]; }

}  // namespace waka::board
