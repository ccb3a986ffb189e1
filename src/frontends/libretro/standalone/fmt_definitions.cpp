// Distributions ship no static fmt. Compiled from its headers and without inlining, this file defines what
// the modules would take from libfmt.
#include <fmt/format.h>

namespace waka::libretro {

std::string format_with_fmt(fmt::string_view text, fmt::format_args arguments) {
    return fmt::vformat(text, arguments);
}

}  // namespace waka::libretro
