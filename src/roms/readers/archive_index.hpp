#pragma once

#include <optional>

#include "base/types.hpp"

/// libarchive loads an archive's whole index before it shows one entry, and sets no limit on that or on the
/// memory of a decoder. These read just enough to set both.
namespace waka::roms {

struct ArchiveIndex {
    u64 size = 0;   // unpacked
    u64 model = 0;  // the most that a PPMd decoder may fill, or UINT64_MAX if that cannot be told
};

/// Nothing if the archive has lost its index.
std::optional<ArchiveIndex> zip_index(ByteView archive);

/// Likewise. It looks for the model only in an index of up to `limit` bytes.
std::optional<ArchiveIndex> seven_zip_index(ByteView archive, std::size_t limit);

}  // namespace waka::roms
