#include "board/memory_map.hpp"

namespace waka::board {
namespace {

/// No region is finer than 16 bytes.
constexpr auto kRowOfEach16Bytes = [] {
    std::array<u8, 0x1000> rows{};
    for (std::size_t block = 0; block < rows.size(); ++block) {
        while (!kMemoryMap.at(rows[block]).contains(block * 16)) ++rows[block];
    }
    return rows;
}();

}  // namespace

const Region& region_of(u16 address) { return kMemoryMap[kRowOfEach16Bytes[address / 16]]; }

}  // namespace waka::board
