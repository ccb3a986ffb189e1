#include "host/terminal.hpp"

#include <unistd.h>

#include <iostream>

namespace waka {

bool stdin_is_terminal() { return ::isatty(STDIN_FILENO) != 0; }

bool stderr_is_terminal() { return ::isatty(STDERR_FILENO) != 0; }

std::streambuf& stdin_bytes() { return *std::cin.rdbuf(); }

}  // namespace waka
