#include "roms/readers/archive_index.hpp"

#include <algorithm>
#include <bit>

namespace waka::roms {
namespace {

/// Reads numbers in turn. Past the end it gives zeros.
class IndexCursor {
public:
    IndexCursor(ByteView bytes, u64 start) : rest_(bytes) { skip(start); }

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    void skip(u64 count) { rest_ = rest_.subspan(std::min<u64>(count, rest_.size())); }

    u64 little_endian(int size) {
        u64 value = 0;
        for (int i = 0; i < size && !at_end(); ++i, skip(1)) value |= u64{rest_.front()} << (8 * i);
        return value;
    }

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

/// Passes the description of one coder, and returns how many streams it puts out.
u64 skip_coder(IndexCursor& cursor) {
    const u64 flags = cursor.little_endian(1);
    cursor.skip(flags & 0x0f);  // the method
    u64 outputs = 1;
    if ((flags & 0x10) != 0) {
        cursor.number();  // inputs
        outputs = cursor.number();
    }
    if ((flags & 0x20) != 0) cursor.skip(cursor.number());  // its settings
    return outputs;
}

/// The largest stream of a packed 7z index, which is one run of bytes through a chain of coders.
std::optional<u64> largest_stream(IndexCursor cursor) {
    constexpr u64 kPackInfo = 6, kUnpackInfo = 7, kSizes = 9, kChecksums = 10, kFolder = 11,
                  kUnpackedSizes = 12;
    constexpr u64 kMostCoders = 4;
    if (cursor.number() != kPackInfo) return std::nullopt;
    cursor.number();  // where it starts
    if (cursor.number() != 1 || cursor.number() != kSizes) return std::nullopt;
    cursor.number();  // its packed size
    if (cursor.number() == kChecksums) cursor.skip(6);
    if (cursor.number() != kUnpackInfo || cursor.number() != kFolder) return std::nullopt;
    if (cursor.number() != 1 || cursor.number() != 0) return std::nullopt;

    const u64 coders = cursor.number();
    if (coders == 0 || coders > kMostCoders) return std::nullopt;
    for (u64 i = 0; i < coders; ++i) {
        if (skip_coder(cursor) != 1) return std::nullopt;
    }
    for (u64 i = 0; i < 2 * (coders - 1); ++i) cursor.number();  // how they are chained
    if (cursor.number() != kUnpackedSizes) return std::nullopt;
    u64 largest = 0;
    for (u64 i = 0; i < coders; ++i) largest = std::max(largest, cursor.number());
    return largest;
}

}  // namespace

std::optional<u64> zip_index_size(ByteView archive) {
    constexpr std::size_t kEndRecordSize = 22, kLongestComment = 0xffff;
    if (archive.size() < kEndRecordSize) return std::nullopt;
    const std::string_view text = text_of(archive);
    const std::size_t end = text.rfind("PK\5\6", archive.size() - kEndRecordSize);
    if (end == std::string_view::npos || archive.size() - end > kEndRecordSize + kLongestComment) {
        return std::nullopt;
    }
    // Zip64 keeps the size in a record of its own.
    if (end >= 20 && text.substr(end - 20, 4) == "PK\6\7") {
        IndexCursor record(archive, IndexCursor(archive, end - 12).little_endian(8));
        record.skip(40);
        return record.little_endian(8);
    }
    return IndexCursor(archive, end + 12).little_endian(4);
}

std::optional<u64> seven_zip_index_size(ByteView archive) {
    constexpr u64 kStartSize = 32, kPackedIndex = 0x17;
    if (archive.size() < kStartSize) return std::nullopt;
    IndexCursor start(archive, 12);
    const u64 offset = start.little_endian(8);
    const u64 size = start.little_endian(8);
    const ByteView body = archive.subspan(kStartSize);
    if (offset > body.size() || size > body.size() - offset) return std::nullopt;
    IndexCursor index(body.subspan(offset, size), 0);
    return index.number() == kPackedIndex ? largest_stream(index) : size;
}

}  // namespace waka::roms
