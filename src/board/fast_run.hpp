#pragma once

#include <array>
#include <utility>

#include "board/wiring.hpp"
#include "support/inlining.hpp"

namespace waka::board {

/// A shortcut: runs instructions with plain memory reached through page tables, and nothing logged.
/// It holds pointers into the machine and a copy of the inputs, so it lasts for one frame at most.
class FastRun {
public:
    static constexpr int kNowhere = -1;

    explicit FastRun(Wiring& wiring);

    /// Runs at least one step, and on until the clock reaches `until`, PC reaches `stop` or the CPU halts.
    void run(u64 until, int stop);

    /// Whether anything since the last call may have depended on R.
    bool take_refresh_used() { return std::exchange(refresh_used_, false); }

private:
    template <bool HasTraps>
    class Bus;

    struct WritePage {  // 1 KB
        u8* bytes;
        u32 plain_size;  // from here on, a write has more to it than storing a byte
    };

    template <bool HasTraps>
    WAKA_FLATTEN void run_instructions(u64 until, int stop) noexcept;

    Wiring& wiring_;
    bool has_traps_;
    bool refresh_used_ = false;
    unsigned board_timing_;
    std::array<const u8*, 16> read_pages_;  // 4 KB each
    std::array<u32, 16> read_masks_;
    std::array<WritePage, 64> write_pages_;
    std::array<u8, 0x100> ports_;
    std::array<u8, 0x400> ignored_writes_;
};

}  // namespace waka::board
