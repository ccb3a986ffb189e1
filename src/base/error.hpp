#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace waka {

/// Bad usage or bad input. `main` prints it once and exits with 2.
struct UserError : std::runtime_error {
    /// `place` is a file, `file:line` or a flag; `remedy` is a whole sentence.
    UserError(std::string_view place, std::string_view cause, std::string_view remedy);
};

/// `file:line`, for a UserError.
std::string place_of(std::string_view file, std::size_t line);

}  // namespace waka
