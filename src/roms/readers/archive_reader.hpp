#pragma once

#include "roms/readers/dump.hpp"

namespace waka::roms {

constexpr std::size_t kMaxArchiveSize = 32 * kMiB;
constexpr std::size_t kMaxArchiveEntries = 10'000;
constexpr std::size_t kMaxArchiveIndexSize = 2 * kMiB;
constexpr std::size_t kMaxZipUnpackedSize = 256 * kMiB;
/// A 7z is unpacked as one stream even to skip a file, and its dictionary fills with whatever it unpacks.
constexpr std::size_t kMax7zUnpackedSize = 16 * kMiB;
constexpr std::size_t kMax7zMemory = 40 * kMiB;

/// Whether a file is meant as an archive, by its contents or its name, whole or not.
bool is_archive(const Path& path, ByteView contents);

/// A zip's or 7z's files, unpacked in memory. Throws a UserError that names what is wrong with it.
Dump read_archive(const Path& path, ByteView contents, Wanted wanted = Wanted::Chips);

/// The bytes of an archive or flat image. Throws a UserError, without reading it, if it is too large.
Bytes read_rom_file(const Path& path);
/// Its refusal, for a file that is in memory.
void check_rom_file_size(const Path& path, u64 size);

}  // namespace waka::roms
