#pragma once

#include <array>
#include <utility>

#include "base/inlining.hpp"
#include "board/bus.hpp"
#include "board/fast/pages.hpp"
#include "z80/threaded/run_host.hpp"

namespace waka::board {

/// Where a run should end early. It is sure to be tested after a jump, and may be after other instructions.
/// Each kind is a mask and a value for PC, so that one comparison serves them all.
class StopAddress {
public:
    static constexpr StopAddress at(u16 address) { return {0xffff, address}; }
    static constexpr StopAddress nowhere() { return {0, 1}; }
    static constexpr StopAddress anywhere() { return {0, 0}; }

    [[nodiscard]] constexpr bool is_at(u16 pc) const { return (pc & mask_) == value_; }

private:
    constexpr StopAddress(u16 mask, u16 value) : mask_(mask), value_(value) {}

    u16 mask_, value_;
};

/// A shortcut: runs instructions with plain memory reached through page tables, and nothing logged.
/// It holds pointers into the machine and a copy of the inputs, so it lasts for one frame at most.
/// It follows a kit's traps, and cannot run a kit that follows the bus.
class FastRun : private z80::RunHost {
public:
    explicit FastRun(Bus& bus);

    /// Runs at least one step, and on until the clock reaches `until`, PC reaches `stop` or the CPU halts.
    void run(u64 until, StopAddress stop);

    /// Whether anything since the last call may have depended on R.
    bool take_refresh_used() { return std::exchange(refresh_used_, false); }

private:
    friend class z80::ThreadedRun<FastRun>;

    template <bool Predecoded>
    struct PagedBus;
    using CpuBus = PagedBus<true>;

    struct ReadPage {
        const u8* bytes;  // null where a read may switch the bank
        u32 mask;
        u32 may_wait;
    };

    struct WritePage {
        u8* bytes;
        u32 plain_size;  // from here on, a write has more to it than storing a byte
    };

    [[nodiscard]] const z80::Predecoded& code() const { return *code_; }
    [[nodiscard]] bool stops_at(u16 pc) const { return stop_.is_at(pc); }

    WAKA_INLINE void select_code() { code_ = &bus_.roms().predecoded[state_.kit.bank]; }
    void follow_bank();
    void map_reads();
    void map_writes();
    void divert_watched_writes();
    WAKA_FLATTEN void run_undecoded(u64 until) noexcept;

    Bus& bus_;
    State& state_;
    const Program& program_;
    const WriteWatch* watch_;
    const z80::Predecoded* code_ = nullptr;
    u8 mapped_bank_;
    StopAddress stop_ = StopAddress::nowhere();
    bool refresh_used_ = false;
    std::array<ReadPage, kReadPages.size()> read_pages_;
    std::array<WritePage, kWritePages.size()> write_pages_;
    std::array<u32, kWritePages.size()> plain_but_for_watch_;  // set only with a watch
    std::array<u8, kIoSize> io_;
    std::array<u8, kWritePageSize> ignored_writes_;
};

}  // namespace waka::board
