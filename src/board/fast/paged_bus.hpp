#pragma once

#include <array>
#include <utility>

#include "base/inlining.hpp"
#include "board/bus.hpp"
#include "board/fast/marked_code.hpp"
#include "board/fast/pages.hpp"
#include "z80/threaded/predecoded.hpp"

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

/// A shortcut: runs instructions with plain memory reached through a page table, and nothing logged.
/// It holds pointers into the machine and a copy of the inputs, so it lasts for one frame at most.
/// It follows a kit's traps, and cannot run a kit that follows the bus.
class FastRun : public z80::RunHost {
public:
    /// `marked` may be null.
    FastRun(Bus& bus, MarkedCode* marked);

    static const z80::Handlers& handlers();

    /// Runs at least one step, and on until the clock reaches `until`, PC reaches `stop` or the CPU halts.
    /// False if a mark came first.
    bool run(u64 until, StopAddress stop);

    /// Whether anything since the last call may have depended on R.
    bool take_refresh_used() { return std::exchange(refresh_used, false); }

    [[nodiscard]] bool is_counting() const { return flows_ != nullptr; }
    /// In a tally, each step from now on counts that often.
    void set_weight(u64 times) { weight_ = static_cast<i64>(times); }

    // For the ThreadedRun.
#if defined(__EMSCRIPTEN__)
    static constexpr std::size_t kCommonForms = 0;  // the site must be small
#elif WAKA_OPTIMISED && !defined(__clang_analyzer__)
    static constexpr std::size_t kCommonForms = z80::idiom::kCommon.size();
#else
    static constexpr std::size_t kCommonForms = 2;  // they are slow to compile
#endif
    static constexpr u8 kPortValue = Bus::kPortValue;

    [[nodiscard]] WAKA_INLINE z80::Obstacles obstacles_to_read(u16 address) const {
        return access_bits_[address] & (AccessMap::kTrap | AccessMap::kMarkedRead);
    }
    [[nodiscard]] WAKA_INLINE z80::Obstacles obstacles_to_write(u16 address, bool is_push) const {
        return access_bits_[address] &
               (AccessMap::kTrap | AccessMap::kMarkedWrite | (is_push ? AccessMap::kMarkedPush : 0));
    }

    [[nodiscard]] WAKA_INLINE z80::Obstacles obstacles_to_out() const {
        return marked_ != nullptr ? marked_->stops & MarkedCode::kPortWrite : 0;
    }
    WAKA_INLINE void out(u16 port, u8 data) { bus_.out(port, data); }

    /// Which memory answers is hard to predict, so these find it without a branch.
    [[nodiscard]] WAKA_INLINE u8 read(u16 address) const {
        return pages_[address / kReadPageSize][address & masks_[address / kReadPageSize]];
    }
    WAKA_INLINE u8 read(u16 address, const z80::Decoded& reader) {
        if ((access_bits_[address] & AccessMap::kTallied) != 0) [[unlikely]]
            marked_->reads[marked_->read_count++] = {reader.address, address};
        return read(address);
    }
    WAKA_INLINE void write(u16 address, u8 data, z80::Counter counter) {
        if ((access_bits_[address] & slow_writes_) != 0) [[unlikely]]
            return write_through_bus(address, data, time_at(counter));
        u8* const page = is_on_shared_bus(address) ? ram_ : ignored_writes_.data();
        page[address % kReadPageSize] = data;
    }

    template <class T>
    [[nodiscard]] WAKA_INLINE bool is_ram_to_read(u16 address) const {
        return (get<T>(access_bits_ + address) &
                static_cast<T>(0x101 * (AccessMap::kNotRam | AccessMap::kMarkedRead))) == 0;
    }
    template <class T>
    [[nodiscard]] WAKA_INLINE bool is_ram_to_write(u16 address, bool is_push) const {
        return (get<T>(access_bits_ + address) &
                static_cast<T>(is_push ? not_plain_pushes_ : not_plain_writes_)) == 0;
    }
    template <class T>
    [[nodiscard]] WAKA_INLINE T read_ram(u16 address) const {
        return get<T>(ram_ + address % kReadPageSize);
    }
    template <class T>
    WAKA_INLINE void write_ram(u16 address, T data) {
        u8* const place = ram_ + address % kReadPageSize;
        place[0] = z80::low_byte(data);
        if constexpr (sizeof(T) == 2) place[1] = z80::high_byte(data);
    }

    [[nodiscard]] WAKA_INLINE z80::Counter wait_at(u16 address) const {
        return waits_[address / kReadPageSize];
    }
    [[nodiscard]] WAKA_INLINE z80::Counter wait_in_ram() const { return wait_at(kWorkRam); }

    [[nodiscard]] WAKA_INLINE bool heeds_jump_to(u16 pc) const { return heeded_.is_at(pc); }
    WAKA_INLINE bool stops_after_jumps(const z80::Decoded& passed_over, const z80::Decoded& target,
                                       int times) {
        if (is_counting()) {
            flows_[passed_over.address] -= times * weight_;
            flows_[target.address] += times * weight_;
        }
        return stop_.is_at(target.address);
    }

private:
    struct CarefulBus;

    template <class T>
    WAKA_INLINE static T get(const u8* place) {
        return sizeof(T) == 2 ? z80::word(place[1], place[0]) : place[0];
    }

    void map_pages();
    void write_through_bus(u16 address, u8 data, u64 start);
    bool run_instructions(u64 until);
    z80::Obstacles run_threaded(u64 until);
    WAKA_FLATTEN void run_carefully(u64 until) noexcept;

    const u8* access_bits_;
    u8* ram_;
    u8 slow_writes_;
    u16 not_plain_writes_, not_plain_pushes_;  // for both bytes of a word
    StopAddress stop_ = StopAddress::nowhere(), heeded_ = stop_;
    std::array<z80::Counter, kReadPages.size()> waits_;
    std::array<const u8*, kReadPages.size()> pages_;
    std::array<u32, kReadPages.size()> masks_;

    Bus& bus_;
    State& state_;
    MarkedCode* marked_;
    i64* flows_ = nullptr;  // of this bank
    i64 weight_ = 1;
    u8 mapped_bank_ = 0;
    std::array<u8, kIoSize> io_;
    std::array<u8, kReadPageSize> ignored_writes_;
};

}  // namespace waka::board
