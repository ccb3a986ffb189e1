#pragma once

#include <filesystem>
#include <string_view>

#include "base/types.hpp"

namespace waka {

/// What a file is, as far as that decides which outputs may replace it.
enum class FileKind : u8 {
    Other,  // nothing of waka's, or what a command can make again: a report, a RAM dump, a CPU trace
    Test,
    Archive,
    Rom,  // a chip, or a whole program
    Patch,
    Symbols,
    Script,  // an input script or recording
    State,
    Picture,
    Sound,
    Video,
    Trace,  // of frames
    Score,
    Notes,  // the debugger's
    // Only outputs are of these kinds.
    Golden,  // a Picture, Sound or Trace from `waka test --update`
    Stored,  // the player's settings or score, which are read in order to be written back
};

/// How much of a file `kind_of` needs.
constexpr std::size_t kFileKindSample = 16 * kKiB;

/// Judges by the contents where they tell, so that an earlier output is known under any name.
FileKind kind_of(const std::filesystem::path& name, ByteView start, u64 size);

/// Such as "a test".
std::string_view describe(FileKind kind);

}  // namespace waka
