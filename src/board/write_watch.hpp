#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/types.hpp"

namespace waka::board {

/// Lists the CPU's writes to some bytes of RAM, in order. It changes no run.
class WriteWatch {
public:
    struct Write {
        u16 address;  // without mirror bits
        u8 data;
        bool operator==(const Write&) const = default;
    };

    /// The addresses lie in 4000-4fff.
    explicit WriteWatch(std::span<const u16> addresses) {
        for (const u16 address : addresses) {
            watched_[address % kRamSize] = true;
            lowest_ = std::min<u32>(lowest_, address % kRamSize);
            highest_ = std::max<u32>(highest_, address % kRamSize);
        }
    }

    /// Of `size` bytes from that offset in RAM, how many at the start are sure not to be watched.
    [[nodiscard]] u32 unwatched_from(u32 offset, u32 size) const {
        return offset > highest_ ? size : std::min(size, std::max(lowest_, offset) - offset);
    }

    /// `address` is any mirror of a byte of RAM.
    [[nodiscard]] bool covers(u16 address) const { return watched_[address % kRamSize]; }

    [[gnu::noinline]] void note(u16 address, u8 data) {
        if (covers(address)) writes_.push_back({static_cast<u16>(kRam + address % kRamSize), data});
    }

    [[nodiscard]] std::span<const Write> writes() const { return writes_; }
    void clear() { writes_.clear(); }

private:
    static constexpr u32 kRam = 0x4000, kRamSize = 0x1000;

    std::array<bool, kRamSize> watched_{};
    u32 lowest_ = kRamSize, highest_ = 0;
    std::vector<Write> writes_;
};

}  // namespace waka::board
