#include "roms/patches/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/crc32.hpp"
#include "base/error.hpp"
#include "base/little_endian.hpp"

namespace waka::roms {
namespace {

constexpr std::string_view kIpsStart = "PATCH", kIpsEnd = "EOF", kBpsStart = "BPS1";
constexpr std::size_t kBpsChecksums = 12;
enum BpsAction : u8 { SourceRead, TargetRead, SourceCopy, TargetCopy };

class PatchReader {
public:
    PatchReader(const Patch& patch, std::size_t start) : name_(patch.name), rest_(patch.bytes) {
        take(start);
    }

    [[nodiscard]] ByteView rest() const { return rest_; }

    ByteView take(u64 size) {
        if (size > rest_.size()) refuse_as_damaged("it is cut short");
        return std::exchange(rest_, rest_.subspan(size)).first(size);
    }

    ByteView take_last(std::size_t size) {
        if (size > rest_.size()) refuse_as_damaged("it is cut short");
        return std::exchange(rest_, rest_.first(rest_.size() - size)).last(size);
    }

    std::size_t big_endian(std::size_t size) {
        std::size_t value = 0;
        for (const u8 byte : take(size)) value = value << 8 | byte;
        return value;
    }

    /// Seven bits a byte, lowest first. Each further byte counts from 1, so no number has two spellings.
    u64 bps_number() {
        u64 value = 0;
        for (int shift = 0; shift < 56; shift += 7) {
            const u8 byte = take(1)[0];
            value += u64{(byte & 0x7fU) + (shift > 0 ? 1 : 0)} << shift;
            if ((byte & 0x80) != 0) return value;
        }
        refuse_as_damaged("a number in it is too long");
    }

    void check_size(u64 size) const {
        if (size <= kMaxPatchedSize) return;
        throw UserError(name_,
                        fmt::format("is for a file of {} bytes or more, past the limit of {} KiB", size,
                                    kMaxPatchedSize / kKiB),
                        "It is for another system's game. Use the patch for the arcade board's chips.");
    }

    [[noreturn]] void refuse_as_damaged(std::string_view how) const {
        throw UserError(name_, fmt::format("this patch is damaged: {}", how), "Download or copy it again.");
    }

private:
    std::string_view name_;
    ByteView rest_;
};

/// Leaves `reader` with the actions alone.
BpsHeading read_bps_heading(const Patch& patch, PatchReader& reader) {
    const ByteView checksums = reader.take_last(kBpsChecksums);
    const auto checksum = [&](int index) -> u32 {
        return from_little_endian(checksums.subspan(4 * index, 4));
    };
    if (crc32_of(ByteView(patch.bytes).first(patch.bytes.size() - 4)) != checksum(2))
        reader.refuse_as_damaged("its checksum is wrong");
    const BpsHeading heading{reader.bps_number(), reader.bps_number(), checksum(0), checksum(1)};
    reader.check_size(std::max(heading.source_size, heading.target_size));
    reader.take(reader.bps_number());  // the author's notes
    return heading;
}

void append_big_endian(Bytes& bytes, std::size_t value, int size) {
    while (size-- > 0) bytes.push_back(static_cast<u8>(value >> 8 * size));
}

void append_bps_number(Bytes& bytes, u64 value) {
    for (; value > 0x7f; value = (value >> 7) - 1) bytes.push_back(value & 0x7f);
    bytes.push_back(0x80 | value);
}

std::size_t common_length(ByteView a, ByteView b) { return std::ranges::mismatch(a, b).in1 - a.begin(); }

/// Where in `source` the most of `wanted` is, and how much of it.
std::pair<std::size_t, std::size_t> longest_match(ByteView source, ByteView wanted) {
    std::size_t start = 0, longest = 0;
    for (std::size_t at = 0; at + longest < source.size() && longest < wanted.size(); ++at) {
        if (source[at + longest] != wanted[longest]) continue;
        if (const std::size_t length = common_length(source.subspan(at), wanted); length > longest) {
            start = at;
            longest = length;
        }
    }
    return {start, longest};
}

}  // namespace

bool is_ips(ByteView bytes) { return text_of(bytes).starts_with(kIpsStart); }
bool is_bps(ByteView bytes) { return text_of(bytes).starts_with(kBpsStart); }

Bytes apply_ips(const Patch& patch, ByteView source) {
    PatchReader reader(patch, kIpsStart.size());
    Bytes target(source.begin(), source.end());
    while (!text_of(reader.rest()).starts_with(kIpsEnd)) {
        const std::size_t offset = reader.big_endian(3), stated = reader.big_endian(2);
        const std::size_t size = stated != 0 ? stated : reader.big_endian(2);  // a run of one byte
        reader.check_size(offset + size);
        target.resize(std::max(target.size(), offset + size));
        if (stated != 0) {
            std::ranges::copy(reader.take(size), target.begin() + offset);
        } else {
            std::fill_n(target.begin() + offset, size, reader.take(1)[0]);
        }
    }
    reader.take(kIpsEnd.size());
    // Anything else after the end is padding, or an author's note.
    if (reader.rest().size() == 3) target.resize(std::min(target.size(), reader.big_endian(3)));
    return target;
}

BpsHeading heading_of_bps(const Patch& patch) {
    PatchReader reader(patch, kBpsStart.size());
    return read_bps_heading(patch, reader);
}

Bytes apply_bps(const Patch& patch, ByteView source) {
    PatchReader reader(patch, kBpsStart.size());
    const BpsHeading heading = read_bps_heading(patch, reader);
    Bytes target;
    const auto byte_of = [&](ByteView bytes, u64 offset) {
        if (offset >= bytes.size()) reader.refuse_as_damaged("it copies from outside the file");
        return bytes[offset];
    };
    u64 in_source = 0, in_target = 0;
    while (!reader.rest().empty()) {
        const u64 word = reader.bps_number(), action = word % 4, length = word / 4 + 1;
        if (length > heading.target_size - target.size()) reader.refuse_as_damaged("it writes too much");
        if (action == SourceCopy || action == TargetCopy) {
            const u64 jump = reader.bps_number();
            (action == SourceCopy ? in_source : in_target) += jump % 2 == 0 ? jump / 2 : -(jump / 2);
        }
        for (u64 done = 0; done < length; ++done) {
            target.push_back(action == SourceRead   ? byte_of(source, target.size())
                             : action == TargetRead ? reader.take(1)[0]
                             : action == SourceCopy ? byte_of(source, in_source++)
                                                    : byte_of(target, in_target++));
        }
    }
    if (target.size() != heading.target_size || crc32_of(target) != heading.target_crc)
        reader.refuse_as_damaged("its result has the wrong checksum");
    return target;
}

Bytes make_ips(ByteView source, ByteView target) {
    constexpr std::size_t kLongestRecord = 0xffff, kShortestRun = 9;
    const auto run_at = [&](std::size_t at) {
        return 1 + common_length(target.subspan(at), target.subspan(at + 1));
    };
    Bytes patch(kIpsStart.begin(), kIpsStart.end());
    for (std::size_t at = 0; (at += common_length(source.subspan(at), target.subspan(at))) < target.size();) {
        const bool is_run = run_at(at) >= kShortestRun;
        std::size_t end = at + (is_run ? run_at(at) : 1);
        while (!is_run && end < target.size() && source[end] != target[end] && run_at(end) < kShortestRun)
            ++end;
        const std::size_t size = std::min(end - at, kLongestRecord);
        append_big_endian(patch, at, 3);
        if (is_run) append_big_endian(patch, 0, 2);
        append_big_endian(patch, size, 2);
        for (const u8 byte : target.subspan(at, is_run ? 1 : size)) patch.push_back(byte);
        at += size;
    }
    patch.insert(patch.end(), kIpsEnd.begin(), kIpsEnd.end());
    return patch;
}

Bytes make_bps(ByteView source, ByteView target) {
    constexpr std::size_t kShortestCopy = 4;
    Bytes patch(kBpsStart.begin(), kBpsStart.end()), own;
    for (const u64 number : {source.size(), target.size(), std::size_t{0}}) append_bps_number(patch, number);
    const auto flush = [&] {
        if (!own.empty()) append_bps_number(patch, (own.size() - 1) * 4 + TargetRead);
        for (const u8 byte : std::exchange(own, {})) patch.push_back(byte);
    };
    const auto act = [&](BpsAction action, std::size_t length) {
        flush();
        append_bps_number(patch, (length - 1) * 4 + action);
    };
    for (std::size_t at = 0, in_source = 0; at < target.size();) {
        if (const std::size_t same = common_length(source.subspan(at), target.subspan(at)); same > 0) {
            act(SourceRead, same);
            at += same;
        } else if (const auto [from, length] = longest_match(source, target.subspan(at));
                   length >= kShortestCopy) {
            act(SourceCopy, length);
            append_bps_number(patch, from >= in_source ? 2 * (from - in_source) : 2 * (in_source - from) + 1);
            in_source = from + length;
            at += length;
        } else {
            own.push_back(target[at++]);
        }
    }
    flush();
    append_little_endian(patch, crc32_of(source), 4);
    append_little_endian(patch, crc32_of(target), 4);
    append_little_endian(patch, crc32_of(patch), 4);
    return patch;
}

}  // namespace waka::roms
