#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/inputs.hpp"
#include "board/rom_image.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace waka::roms {

/// A set that is ready to run.
struct RomSet {
    std::string name;   // MAME's name for it or for the set that it is most like, or "builtin"
    std::string title;  // for people
    board::RomImage image;
    u8 default_dsw = board::kDefaultDsw;
    /// CRC-32 of the program chips as dumped, in address order. Recordings, states and scores go by it.
    u32 program_crc = 0;
    /// What the user should hear, a line each, such as "pacman, 6h modified". The loader prints nothing.
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
};

struct Request {
    /// A folder, an archive, a flat image, a set's name or "builtin". Empty means `set`, or else "builtin".
    std::string roms;
    /// `--set`, or empty.
    std::string set;
    /// Where to look a name up.
    std::vector<Path> folders;
    /// From a recording or a state: picks the released image of the built-in game that it was made on.
    std::optional<u32> program_crc;
};

/// A set's name was looked up and is in none of the folders.
struct SetNotFound : UserError {
    using UserError::UserError;
};

/// `WAKA_ROMS`, then the user's data folder.
std::vector<Path> default_folders();

/// Throws a UserError if the request leads to nothing that can run.
RomSet load(const Request& request);

}  // namespace waka::roms
