#pragma once

#include <string>

#include "base/types.hpp"

namespace waka::roms {

constexpr std::size_t kMaxPatchSize = 256 * kKiB;
constexpr std::size_t kMaxPatches = 32;
/// No chip or program is larger.
constexpr std::size_t kMaxPatchedSize = 64 * kKiB;

/// An IPS or BPS file.
struct Patch {
    std::string name;  // errors blame it, and an IPS goes to the socket in it
    Bytes bytes;

    bool operator==(const Patch&) const = default;
};

}  // namespace waka::roms
