#pragma once

#include "base/types.hpp"

namespace waka {

enum class FontStyle : u8 { Plain, Bold, Fixed };

/// The contents of a TrueType font that the system has, or nothing if it has none.
Bytes system_font(FontStyle style);

}  // namespace waka
