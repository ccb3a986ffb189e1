#pragma once

#include "automation/driver.hpp"

/// A whole Driver as bytes, with its ROMs, for another process or machine. docs/formats.md gives the layout.
namespace waka::automation {

constexpr u32 kBundleVersion = 1;

Bytes pack(const Driver& driver);

/// Throws a UserError that blames `place`.
Driver unpack(ByteView bytes, std::string_view place);

}  // namespace waka::automation
