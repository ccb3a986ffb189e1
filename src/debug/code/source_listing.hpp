#pragma once

#include <map>
#include <string>

#include "debug/code/code_map.hpp"

namespace waka::debug {

struct SourceOrder {
    const board::Machine& machine;
    const CodeMap& map;
    const expr::Symbols& symbols;
    const std::map<u16, std::string>& comments;
    u16 first, last;  // what lies between them and is not ROM is left out
};

/// Source with labels and cross-references, which pasmo assembles to the bytes that the CPU reads.
std::string source_listing(const SourceOrder& order);

}  // namespace waka::debug
