#include "roms/readers/intel_hex.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"

namespace waka::roms {
namespace {

constexpr std::string_view kMakeItAgain = "Assemble or copy it again.";

enum RecordType : u8 { Data, EndOfFile, Segment, StartSegment, UpperAddress, StartAddress };

struct Record {
    u16 address;
    u8 type;
    Bytes data;
};

bool is_remark(std::string_view line) {
    return line.empty() || line.starts_with(';') || line.starts_with('#') || line.starts_with("//");
}

Record parse_record(std::string_view line, const std::string& place) {
    constexpr std::size_t kFrameSize = 5;  // the count, address and type before the data, and the checksum
    Bytes bytes;
    for (std::size_t at = 1; at + 1 < line.size(); at += 2) {
        if (const auto byte = parse_digits(line.substr(at, 2), 16)) bytes.push_back(static_cast<u8>(*byte));
    }
    if (!line.starts_with(':') || line.size() != 1 + 2 * bytes.size() || bytes.size() < kFrameSize)
        throw UserError(place, quote(line) + " is not a record of Intel HEX", kMakeItAgain);
    if (bytes.size() != kFrameSize + bytes[0]) {
        throw UserError(place,
                        fmt::format("has {} bytes of data, but says {}", bytes.size() - kFrameSize, bytes[0]),
                        kMakeItAgain);
    }
    if (const auto sum = static_cast<u8>(std::accumulate(bytes.begin(), bytes.end(), 0)); sum != 0) {
        throw UserError(place,
                        fmt::format("has the checksum {:02X}, but its bytes call for {:02X}", bytes.back(),
                                    static_cast<u8>(bytes.back() - sum)),
                        kMakeItAgain);
    }
    return {static_cast<u16>(bytes[1] << 8 | bytes[2]), bytes[3], Bytes(bytes.begin() + 4, bytes.end() - 1)};
}

}  // namespace

bool is_intel_hex(ByteView contents) {
    const std::string start = clean_text(contents.first(std::min(contents.size(), 4 * kKiB)));
    for (const std::string_view untrimmed : split(start, '\n')) {
        const std::string_view line = trim(untrimmed);
        if (is_remark(line)) continue;
        return line.size() >= 9 && line[0] == ':' && parse_digits(line.substr(1, 8), 16);
    }
    return false;
}

Bytes parse_intel_hex(ByteView contents, std::string_view name) {
    constexpr u64 kAddresses = 0x10000;
    if (contents.size() > kMaxHexFileSize) {
        throw UserError(
            name, fmt::format("is larger than the limit of {} MiB for Intel HEX", kMaxHexFileSize / kMiB),
            "Check that this is the file you meant.");
    }
    const std::string text = clean_text(contents);
    Bytes memory;
    u64 base = 0;
    bool ended = false;
    std::size_t number = 0;
    for (const std::string_view untrimmed : split(text, '\n')) {
        ++number;
        const std::string_view line = trim(untrimmed);
        // CP/M pads a file after its end. More records there are another file that was joined on.
        if (is_remark(line) || (ended && !line.starts_with(':'))) continue;
        const std::string place = place_of(name, number);
        const Record record = parse_record(line, place);
        // CP/M's tools end with a record of no data.
        ended = record.type == EndOfFile || (record.type == Data && record.data.empty());
        if (ended) {
            base = 0;
        } else if (record.type == Data) {
            const u64 start = base + record.address, end = start + record.data.size();
            if (end > kAddresses) {
                throw UserError(place,
                                fmt::format("has bytes up to {:x}, past the Z80's last address", end - 1),
                                "Check that it is a program for this board.");
            }
            memory.resize(std::max<std::size_t>(memory.size(), end));
            std::ranges::copy(record.data, std::span(memory).subspan(start).begin());
        } else if ((record.type == Segment || record.type == UpperAddress) && record.data.size() == 2) {
            base = static_cast<u64>(record.data[0] << 8 | record.data[1])
                   << (record.type == Segment ? 4 : 16);
        } else if (record.type != StartSegment &&
                   record.type != StartAddress) {  // the CPU starts at 0 regardless
            throw UserError(place, quote(line) + " is no kind of record that Intel HEX has", kMakeItAgain);
        }
    }
    if (!ended) throw UserError(name, "is truncated: its last record, :00000001FF, is missing", kMakeItAgain);
    if (memory.empty()) throw UserError(name, "holds no data", kMakeItAgain);
    return memory;
}

}  // namespace waka::roms
