#include "roms/identify/readings.hpp"

#include <algorithm>
#include <map>

#include "base/crc32.hpp"
#include "roms/catalog/catalog.hpp"

namespace waka::roms {
namespace {

constexpr std::size_t kPaletteSize = 32, kNibblePromSize = 256, kHalfChipSize = 2 * kKiB;

Reading repaired(Reading reading, std::size_t size, Bytes rewritten, std::string_view repair) {
    reading.size = size;
    reading.rewritten = std::move(rewritten);
    reading.crc = crc32_of(reading.contents());
    reading.known = is_known_chip(size, reading.crc);
    if (reading.repair.empty() || reading.repair == repair) {
        reading.repair = repair;
    } else {
        reading.repair += ", and " + std::string(repair);
    }
    return reading;
}

bool repeats_itself(ByteView contents) {
    const std::size_t half = contents.size() / 2;
    return half >= kPaletteSize && std::ranges::equal(contents.first(half), contents.subspan(half));
}

bool is_size_of_known_chip(u64 size) {
    return std::ranges::binary_search(known_chips(), size, {}, &ChipId::first);
}

void add_repairs(Reading reading, std::vector<Reading>& readings) {
    if (reading.size == kPaletteSize / 2) {
        Bytes padded = reading.file->contents;
        padded.resize(kPaletteSize);
        readings.push_back(repaired(reading, kPaletteSize, padded, "holds 16 colours, and is padded to 32"));
    }
    for (;;) {
        if (reading.size == kNibblePromSize && !reading.known) {
            Reading masked = repaired(reading, reading.size, low_nibbles(reading.contents()), kMaskedRepair);
            if (masked.known) readings.push_back(std::move(masked));
        }
        if (reading.size == 2 * kNibblePromSize && !repeats_itself(reading.contents())) {
            Bytes masked = low_nibbles(reading.contents());  // the junk may differ between the copies
            if (repeats_itself(masked))
                reading = repaired(reading, reading.size, std::move(masked), kMaskedRepair);
        }
        if (!repeats_itself(reading.contents())) return;
        reading =
            repaired(reading, reading.size / 2, reading.rewritten, "was dumped twice over, and is folded");
        if (is_size_of_known_chip(reading.size)) readings.push_back(reading);
    }
}

Reading joined(const Reading& low, const Reading& high) {
    Bytes both(low.contents().begin(), low.contents().end());
    both.insert(both.end(), high.contents().begin(), high.contents().end());
    Reading whole = repaired(low, 2 * kHalfChipSize, std::move(both), "is joined with " + high.file->name);
    whole.second_half = high.file;
    return whole;
}

/// Pairs of 2 KB files that make up a known 4 KB chip, or that are named for the sockets of its halves.
std::vector<Reading> joined_halves(const std::vector<Reading>& readings) {
    std::map<u32, const Reading*> by_crc;
    std::map<std::pair<std::string_view, std::string_view>, const Reading*> by_socket;
    for (const Reading& reading : readings) {
        if (reading.size != kHalfChipSize || reading.file->contents.empty()) continue;
        by_crc.emplace(reading.crc, &reading);
        by_socket.emplace(std::pair(reading.file->folder(), reading.socket), &reading);
    }
    std::vector<Reading> wholes;
    for (const auto& [place, low] : by_socket) {
        const std::string_view upper = upper_socket_of(place.second);
        const auto high = by_socket.find({place.first, upper});
        if (!upper.empty() && high != by_socket.end()) wholes.push_back(joined(*low, *high->second));
    }
    // A CRC is linear, so the first half and the whole chip's checksum give the second half's.
    const Bytes zeros(kHalfChipSize);
    const std::span<const ChipId> chips = known_chips();
    for (const auto& [crc, low] : by_crc) {
        const u32 carried = crc32_of(zeros, crc) ^ crc32_of(zeros);
        for (const auto& [size, whole_crc] : chips) {
            const auto high = size == 2 * kHalfChipSize ? by_crc.find(whole_crc ^ carried) : by_crc.end();
            if (high != by_crc.end()) wholes.push_back(joined(*low, *high->second));
        }
    }
    return wholes;
}

/// The known chips inside a larger file. They go by content alone, since the file's name is not theirs.
void add_known_pieces(const DumpFile& file, std::vector<Reading>& readings) {
    for (const std::size_t size : {kHalfChipSize, 2 * kHalfChipSize}) {
        if (file.contents.size() <= size) return;
        for (std::size_t at = 0; at + size <= file.contents.size(); at += size) {
            const ByteView piece = ByteView(file.contents).subspan(at, size);
            if (!is_known_chip(size, crc32_of(piece))) continue;
            readings.push_back(repaired({.file = &file}, size, {piece.begin(), piece.end()},
                                        "holds several chips, and is split"));
        }
    }
}

}  // namespace

ByteView Reading::contents() const {
    return ByteView(rewritten.empty() ? file->contents : rewritten).first(size);
}

std::vector<Reading> readings_of(const Dump& dump, Cut cut) {
    std::vector<Reading> readings;
    for (const DumpFile& file : dump.files()) {
        if (has_patch_name(file.name)) continue;  // it is often named for a chip
        Reading plain{.file = &file, .name = file.base_name(), .size = file.size, .crc = file.crc};
        plain.socket = socket_in_name(plain.name);
        if (file.contents.empty() && plain.socket.empty() && !is_chip_name(plain.name)) continue;
        plain.known = !file.contents.empty() && is_known_chip(file.size, file.crc);
        readings.push_back(plain);
        if (!file.contents.empty()) add_repairs(plain, readings);
    }
    if (cut == Cut::AsGiven) return readings;
    std::ranges::move(joined_halves(readings), std::back_inserter(readings));
    if (cut == Cut::Joined) return readings;
    for (const DumpFile& file : dump.files()) add_known_pieces(file, readings);
    return readings;
}

Bytes low_nibbles(ByteView prom) {
    Bytes masked(prom.begin(), prom.end());
    for (u8& byte : masked) byte &= 0x0f;
    return masked;
}

}  // namespace waka::roms
