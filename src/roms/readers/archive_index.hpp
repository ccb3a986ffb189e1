#pragma once

#include <optional>

#include "base/types.hpp"

/// libarchive loads an archive's whole index before it shows one entry, and sets no limit on it. These say
/// how many bytes the index unpacks to, or nothing if the archive has lost it.
namespace waka::roms {

std::optional<u64> zip_index_size(ByteView archive);
std::optional<u64> seven_zip_index_size(ByteView archive);

}  // namespace waka::roms
