#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::roms {

constexpr std::size_t kMaxMisterRomSize = 64 * kKiB;
constexpr std::size_t kMaxMraArchives = 8;

/// What an MRA file tells MiSTer to send to a core.
struct Mra {
    std::string title;
    Bytes rom;
    u8 variant = 0;  // which of its games the core is to be
    std::optional<u8> dsw;
    std::vector<Path> files;  // that the parts came from
    std::vector<std::string> warnings;
};

/// Puts the ROM together from the archives that it names, which are sought beside it, where MiSTer keeps
/// them, and in `folders`. Throws a UserError if it is for another core, or a part is missing.
Mra read_mra(const Path& path, ByteView contents, std::span<const Path> folders);

}  // namespace waka::roms
