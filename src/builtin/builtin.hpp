#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/types.hpp"

/// Tidepool, the game that comes with waka, as the ROM set that tools/build-game makes from game/.
namespace waka::builtin {

/// A chip's contents, under MAME's name for that chip in the set `pacman`.
struct File {
    std::string_view name;
    std::span<const u8> bytes;
};

struct Image {
    std::vector<File> files;

    /// Lines of the form `name: equ 0x1234 ; comment`.
    std::string_view symbols;
};

/// The current image, then each one that was released before it, for the recordings that were made on those.
std::span<const Image> images();

}  // namespace waka::builtin
