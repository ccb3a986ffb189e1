#pragma once

#include <optional>
#include <string_view>

#include "base/types.hpp"

/// libarchive loads an archive's whole index before it shows one entry, and sets no limit on that or on the
/// memory of a decoder. These read just enough to set both.
namespace waka::roms {

constexpr std::string_view kSevenZipMagic = "7z\xbc\xaf\x27\x1c";

struct ArchiveIndex {
    u64 size = 0;   // unpacked
    u64 model = 0;  // the most that a PPMd decoder may fill, or UINT64_MAX if that cannot be told
};

/// A zip up to the end of its index, without the comment or padding that may follow. Nothing if there is
/// none.
std::optional<ByteView> zip_within(ByteView file);

/// A 7z without what comes before it, such as a program that unpacks it. Nothing if there is none.
std::optional<ByteView> seven_zip_within(ByteView file);

/// Of what `zip_within` gave.
ArchiveIndex zip_index(ByteView archive);

/// Nothing if the archive has lost its index. It looks for the model only in an index of up to `limit` bytes.
std::optional<ArchiveIndex> seven_zip_index(ByteView archive, std::size_t limit);

}  // namespace waka::roms
