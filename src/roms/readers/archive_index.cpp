#include "roms/readers/archive_index.hpp"

#include <lzma.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "base/crc32.hpp"
#include "base/little_endian.hpp"

namespace waka::roms {
namespace {

using namespace std::string_view_literals;

/// Reads fields in turn. Past the end they are empty, or zero.
class IndexCursor {
public:
    IndexCursor(ByteView bytes, u64 start) : rest_(bytes) { take(start); }

    ByteView take(u64 count) {
        const ByteView taken = rest_.first(std::min<u64>(count, rest_.size()));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    u64 little_endian(int size) { return from_little_endian(take(size)); }

    /// 7z's form: the leading ones of the first byte count the bytes that follow.
    u64 number() {
        const auto first = static_cast<u8>(little_endian(1));
        const int extra = std::countl_one(first);
        const u64 low = little_endian(extra);
        return extra == 8 ? low : low | u64{first & 0x7fU >> extra} << (8 * extra);
    }

private:
    ByteView rest_;
};

/// An index names PPMd by this number, followed by 5 bytes of settings: the order, and the model's size.
u64 largest_model(ByteView index) {
    constexpr std::string_view kPpmd = "\3\4\1";
    u64 largest = 0;
    for (std::size_t at = 0; (at = text_of(index).find(kPpmd, at)) != std::string_view::npos; ++at) {
        IndexCursor settings(index, at + kPpmd.size());
        if (settings.number() == 5) largest = std::max(largest, settings.little_endian(5) >> 8);
    }
    return largest;
}

/// Whether it filled `index`.
bool unpack_index(lzma_vli method, ByteView settings, ByteView packed, Bytes& index) {
    std::array<lzma_filter, 2> filters{{{method, nullptr}, {LZMA_VLI_UNKNOWN, nullptr}}};
    lzma_stream stream{.next_in = packed.data(), .avail_in = packed.size()};
    stream.next_out = index.data();
    stream.avail_out = index.size();
    const bool filled =
        lzma_properties_decode(filters.data(), nullptr, settings.data(), settings.size()) == LZMA_OK &&
        lzma_raw_decoder(&stream, filters.data()) == LZMA_OK &&
        lzma_code(&stream, LZMA_RUN) <= LZMA_STREAM_END && stream.avail_out == 0;
    lzma_end(&stream);
    std::free(filters[0].options);
    return filled;
}

/// A packed index is one stream through one coder, unless it is encrypted too.
std::optional<ArchiveIndex> packed_index(ByteView body, IndexCursor cursor, std::size_t limit) {
    constexpr u64 kPackInfo = 6, kChecksums = 10, kUnpackedSizes = 12;
    constexpr u8 kMethodLength = 0x0f, kManyStreams = 0x10, kHasSettings = 0x20;
    constexpr auto kOneSize = "\1\11"sv, kOneFolder = "\7\13\1\0"sv, kAes = "\6\xf1\7\1"sv;
    if (cursor.number() != kPackInfo) return std::nullopt;
    const u64 start = cursor.number();
    if (text_of(cursor.take(kOneSize.size())) != kOneSize) return std::nullopt;
    const ByteView packed = IndexCursor(body, start).take(cursor.number());
    if (cursor.number() == kChecksums) cursor.take(6);
    if (text_of(cursor.take(kOneFolder.size())) != kOneFolder) return std::nullopt;
    const u64 coders = cursor.number(), flags = cursor.little_endian(1);
    const std::string_view method = text_of(cursor.take(flags & kMethodLength));
    if (method == kAes) return ArchiveIndex{};  // libarchive refuses it unread
    const ByteView settings = cursor.take((flags & kHasSettings) != 0 ? cursor.number() : 0);
    if (coders != 1 || (flags & kManyStreams) != 0 || cursor.number() != kUnpackedSizes) return std::nullopt;

    const u64 size = cursor.number();
    const lzma_vli filter = method == "\3\1\1" ? LZMA_FILTER_LZMA1 : LZMA_FILTER_LZMA2;
    Bytes index(size <= limit ? size : 0);
    const bool is_read = !index.empty() && unpack_index(filter, settings, packed, index);
    return ArchiveIndex{size, is_read ? largest_model(index) : UINT64_MAX};
}

constexpr std::size_t kEndRecordSize = 22, kZip64LocatorSize = 20;

bool is_zip64(ByteView archive, std::size_t end) {
    return end >= kZip64LocatorSize && text_of(archive).substr(end - kZip64LocatorSize, 4) == "PK\6\7";
}

/// Whether an index leads up to the end record at `end`.
bool ends_a_zip(ByteView file, std::size_t end) {
    if (end == 0 || is_zip64(file, end)) return true;
    IndexCursor record(file, end + 12);
    const u64 size = record.little_endian(4), start = record.little_endian(4);
    if (size > end) return false;
    const auto index_starts_at = [&](u64 at) { return text_of(file).substr(at, 4) == "PK\1\2"; };
    if (start <= end - size && index_starts_at(start)) return true;
    // Its offsets may leave a prefix out. But a zip that was cut short must not pass for one stored inside
    // it.
    return index_starts_at(end - size) && !text_of(file).starts_with("PK\3\4");
}

}  // namespace

std::optional<ByteView> zip_within(ByteView file) {
    if (file.size() < kEndRecordSize) return std::nullopt;
    for (std::size_t end = file.size() - kEndRecordSize;; --end) {
        end = text_of(file).rfind("PK\5\6", end);
        if (end == std::string_view::npos) return std::nullopt;
        if (ends_a_zip(file, end)) return file.first(end + kEndRecordSize);
    }
}

std::optional<ByteView> seven_zip_within(ByteView file) {
    constexpr std::size_t kChecked = 20;
    for (std::size_t at = 0; (at = text_of(file).find(kSevenZipMagic, at)) != std::string_view::npos; ++at) {
        IndexCursor start(file, at + 8);
        const u64 crc = start.little_endian(4);
        if (const ByteView checked = start.take(kChecked);
            checked.size() == kChecked && crc32_of(checked) == crc)
            return file.subspan(at);
    }
    return std::nullopt;
}

ArchiveIndex zip_index(ByteView archive) {
    const std::size_t end = archive.size() - kEndRecordSize;
    // Zip64 has a record of its own, where libarchive heeds only the start.
    if (is_zip64(archive, end)) {
        const u64 record = IndexCursor(archive, end - 12).little_endian(8);
        const u64 start = IndexCursor(archive, record + 48).little_endian(8);
        return ArchiveIndex{end - std::min<u64>(start, end)};
    }
    return ArchiveIndex{IndexCursor(archive, end + 12).little_endian(4)};
}

std::optional<ArchiveIndex> seven_zip_index(ByteView archive, std::size_t limit) {
    constexpr u64 kStartSize = 32, kPackedIndex = 0x17;
    if (archive.size() < kStartSize) return std::nullopt;
    IndexCursor start(archive, 12);
    const u64 offset = start.little_endian(8), size = start.little_endian(8);
    const ByteView body = archive.subspan(kStartSize);
    if (offset > body.size() || size > body.size() - offset) return std::nullopt;
    const ByteView index = body.subspan(offset, size);
    if (IndexCursor cursor(index, 0); cursor.number() == kPackedIndex)
        return packed_index(body, cursor, limit);
    return ArchiveIndex{size, size <= limit ? largest_model(index) : UINT64_MAX};
}

}  // namespace waka::roms
