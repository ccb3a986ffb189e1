#pragma once

#include <string>
#include <vector>

#include "base/types.hpp"

namespace waka::roms {

constexpr std::size_t kMaxMraSize = kMiB;

/// An element of an MRA file, which is XML. Its name and those of its attributes are in lower case.
struct MraElement {
    std::string name;
    std::size_t line = 0;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::string text;  // its own, without its children's
    std::vector<MraElement> children;
};

/// The outermost element. It reads no other file and expands no entity. `name` is what errors blame.
MraElement parse_mra_file(ByteView contents, std::string_view name);

}  // namespace waka::roms
