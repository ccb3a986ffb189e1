#pragma once

#include <string_view>

#include "base/types.hpp"

/// Intel HEX, as in the .hex of assemblers and the .ihx of SDCC.
namespace waka::roms {

constexpr std::size_t kMaxHexFileSize = kMiB;

/// Whether it starts as such a file does, whole or not.
bool is_intel_hex(ByteView contents);

/// The bytes from address 0 to the last that it gives, with zeros in the gaps. `name` is what errors blame.
Bytes parse_intel_hex(ByteView contents, std::string_view name);

}  // namespace waka::roms
