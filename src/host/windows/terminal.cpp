#include "host/terminal.hpp"

#include <windows.h>

#include <iostream>

namespace waka {
namespace {

/// `_isatty` would take NUL for one too.
bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

}  // namespace

bool stdin_is_terminal() { return is_console(STD_INPUT_HANDLE); }

bool stderr_is_terminal() { return is_console(STD_ERROR_HANDLE); }

std::streambuf& stdin_bytes() { return *std::cin.rdbuf(); }

}  // namespace waka
