#pragma once

#include <memory>
#include <span>
#include <vector>

#include "board/fast/access_map.hpp"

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
    WriteWatch(std::span<const u16> addresses, const AccessMap& plain) {
        const auto map = std::make_shared<AccessMap>(plain);
        for (const u16 address : addresses) {
            for (const u16 mirror : {0x0000, 0x2000, 0x8000, 0xa000})
                map->bits[address | mirror] |= AccessMap::kSlowWrite;
        }
        map_ = map;
    }

    /// The plain one, with these bytes taken off the quickest path.
    [[nodiscard]] const std::shared_ptr<const AccessMap>& access_map() const { return map_; }

    /// `address` is any mirror of a byte of RAM.
    void note(u16 address, u8 data) {
        if ((map_->bits[address] & AccessMap::kSlowWrite) != 0)
            writes_.push_back({static_cast<u16>(kRam + address % kRamSize), data});
    }

    [[nodiscard]] std::span<const Write> writes() const { return writes_; }
    void clear() { writes_.clear(); }

private:
    static constexpr u32 kRam = 0x4000, kRamSize = 0x1000;

    std::shared_ptr<const AccessMap> map_;
    std::vector<Write> writes_;
};

}  // namespace waka::board
