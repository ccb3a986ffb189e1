#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "expr/symbols.hpp"

/// Listings print addresses as bare hex, so people type them so, while plain digits are decimal.
namespace waka::expr {

/// Such as `4e14`: it can be nothing but an address in hex.
bool is_bare_hex(std::string_view word, const Symbols& symbols);

/// A warning if an address, such as `2966`, is decimal but was probably meant as hex. Otherwise nothing.
std::string hex_hint(std::string_view address, const Symbols& symbols);

/// The same for each address that an expression reads, as in `[5000] & 1`.
std::vector<std::string> hex_hints_for_reads(std::string_view expression, const Symbols& symbols);

}  // namespace waka::expr
