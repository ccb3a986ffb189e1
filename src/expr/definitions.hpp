#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "host/files.hpp"

namespace waka::expr {

constexpr std::size_t kMostSourceBytes = 16 * kMiB;
constexpr std::size_t kMostSourceFiles = 256;

/// What an assembler's source knows and its symbol file leaves out: which names are constants, and the order
/// of the labels.
struct Definitions {
    struct Definition {
        bool is_equate = false;
        std::size_t order = 0;
    };

    /// Takes in one file, passing over what it does not understand. Returns the files that it includes.
    std::vector<std::string> read(std::string_view source);

    std::map<std::string, Definition, std::less<>> by_name;
};

/// From the source that has a symbol file's name, as `game.asm` has for `game.sym`, and what that includes.
/// They are only a help, so a file that is missing or cannot be read is no error.
Definitions definitions_beside(const Path& symbol_file);

}  // namespace waka::expr
