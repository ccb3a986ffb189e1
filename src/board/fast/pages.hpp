#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "board/memory_map.hpp"

/// The memory map, cut into pages that a table can be indexed by.
namespace waka::board {

/// For each page of `Size` bytes, what `kind_of` says of all of its regions, or nothing if they differ.
template <int Size>
constexpr auto pages_by(auto kind_of) {
    std::array<std::optional<decltype(kind_of(kMemoryMap[0]))>, 0x10000 / Size> pages;
    for (int page = 0; page < 0x10000 / Size; ++page) {
        const auto kind = kind_of(find_region(page * Size));
        bool alike = true;
        for (int offset = 0; offset < Size; offset += kFinestRegion)
            alike = alike && kind_of(find_region(page * Size + offset)) == kind;
        if (alike) pages[page] = kind;
    }
    return pages;
}

constexpr unsigned kReadPageSize = 0x1000;

enum class ReadSource : u8 { Rom, Ram, Io };

constexpr ReadSource source_of(const Region& region) {
    if (region.on_read == Device::Rom) return ReadSource::Rom;
    return is_in_ram_block(region.on_read) ? ReadSource::Ram : ReadSource::Io;
}

constexpr auto kReadPages = pages_by<kReadPageSize>(source_of);

/// An I/O page repeats after this many bytes.
constexpr int kIoSize = 0x100;

static_assert(std::ranges::all_of(kReadPages, [](auto source) { return source.has_value(); }));
static_assert(std::ranges::all_of(kMemoryMap, [](const Region& region) {
    constexpr int kRepeated = kReadPageSize - kIoSize;
    return source_of(region) != ReadSource::Io || (region.ignored & kRepeated) == kRepeated;
}));

}  // namespace waka::board
