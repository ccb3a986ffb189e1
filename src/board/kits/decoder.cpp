#include "board/kits/decoder.hpp"

namespace waka::board {
namespace {

Destination follow_detours(std::span<const Detour> detours, Of access, u16 address) {
    for (const Detour& row : detours) {
        const int seen = address & ~row.ignored;
        if ((row.of == access || row.of == Of::Both) && row.first <= seen && seen <= row.last)
            return {row.to, static_cast<u16>(row.target + seen - row.first)};
    }
    return {To::Board, address};
}

}  // namespace

Decoder::Decoder(std::span<const Detour> detours) {
    if (detours.empty()) return;
    for (int address = 0; address <= 0xffff; ++address) {
        reads_.push_back(follow_detours(detours, Of::Reads, address));
        writes_.push_back(follow_detours(detours, Of::Writes, address));
    }
}

}  // namespace waka::board
