#pragma once

#include <span>
#include <string_view>

#include "expr/c/records.hpp"
#include "expr/symbols.hpp"

namespace waka::expr::c {

constexpr std::size_t kLongestTypeChain = 32;  // pointers and arrays, one within another

/// Takes the types, variables and functions from the lines of a `.cdb`, and passes over what it does not
/// understand. `symbols` has the file's lines of C, and where their code ends.
Records read_cdb(std::span<const std::string_view> lines, const Symbols& symbols);

}  // namespace waka::expr::c
