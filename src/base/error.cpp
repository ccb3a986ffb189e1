#include "base/error.hpp"

#include <fmt/format.h>

namespace waka {

UserError::UserError(std::string_view place, std::string_view cause, std::string_view remedy)
    : std::runtime_error(fmt::format("{}: {}\n  {}", place, cause, remedy)) {}

std::string place_of(std::string_view file, std::size_t line) { return fmt::format("{}:{}", file, line); }

}  // namespace waka
