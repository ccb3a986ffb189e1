#pragma once

#include <streambuf>

namespace waka {

bool stdin_is_terminal();
bool stderr_is_terminal();

/// The bytes of stdin, unchanged.
std::streambuf& stdin_bytes();

}  // namespace waka
