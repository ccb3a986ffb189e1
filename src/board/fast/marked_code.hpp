#pragma once

#include <vector>

#include "board/fast/access_map.hpp"
#include "board/tally.hpp"
#include "z80/threaded/predecoded.hpp"

namespace waka::board {

/// Copies of the fast path's tables, with Marks laid on them.
struct MarkedCode {
    static constexpr z80::Obstacles kPortWrite = 0x100;

    MarkedCode(std::vector<z80::Predecoded> plain_banks, const AccessMap& plain_map)
        : banks(std::move(plain_banks)), access_map(plain_map) {}

    /// From now on, steps that are passed over count towards `counts`.
    void start_counting(Tally& counts);
    /// Both bring the tally up to date. The reads must be taken after each ThreadedRun.
    void take_reads();
    void take_flows();

    std::vector<z80::Predecoded> banks;
    AccessMap access_map;
    z80::Obstacles stops = AccessMap::kMarked | z80::kUndecoded;

    struct Read {
        u16 reader, address;
    };

    Tally* tally = nullptr;
    /// For each bank and address, how often the CPU got there other than from the instruction before, less
    /// how often it left instead. So only jumps need counting.
    std::vector<std::vector<i64>> flows;
    std::array<Read, 2048> reads{};  // more than one ThreadedRun has time for
    std::size_t read_count = 0;
};

}  // namespace waka::board
