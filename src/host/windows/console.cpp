#include "host/program.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// It needs windows.h first.
#include <shellapi.h>

#include <cstdio>
#include <iostream>

#include "base/types.hpp"
#include "host/log.hpp"
#include "host/terminal.hpp"
#include "host/windows/wide.hpp"

namespace waka {
namespace {

/// `_isatty` would take NUL for one too.
bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// A console that no shell shares goes away with the program, before anyone can read it. A program that
/// starts waka gives it pipes, or a console with no window.
bool console_is_our_own() {
    DWORD process = 0;
    return GetConsoleProcessList(&process, 1) == 1 && GetConsoleWindow() != nullptr &&
           is_console(STD_INPUT_HANDLE) && is_console(STD_OUTPUT_HANDLE) && is_console(STD_ERROR_HANDLE);
}

}  // namespace

/// Its settings belong to the shell too, so they are put back.
struct Program::Console {
    HANDLE screen = GetStdHandle(STD_ERROR_HANDLE);
    UINT code_page = GetConsoleOutputCP();
    DWORD mode = 0;
    bool is_our_own = console_is_our_own();
};

Program::Program(int /*argc*/, char** /*argv*/) : console_(std::make_unique<Console>()) {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
    // Unbuffered, a console would get a character's bytes one at a time. fmt writes to it directly.
    if (is_console(STD_OUTPUT_HANDLE)) std::setvbuf(stdout, nullptr, _IOFBF, 64 * kKiB);
    if (GetConsoleMode(console_->screen, &console_->mode) != 0) {
        SetConsoleMode(console_->screen, console_->mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

    // `argv` has lost whatever the system's code page cannot spell.
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> words(
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    for (int index = 1; index < count; ++index) arguments_.push_back(os::narrow(words[index]));
}

Program::~Program() {
    std::fflush(stdout);
    SetConsoleOutputCP(console_->code_page);
    if (console_->mode != 0) SetConsoleMode(console_->screen, console_->mode);
}

void Program::report(std::string_view error) const {
    log::error("{}", error);
    if (console_->is_our_own) MessageBoxW(nullptr, os::widen(error).c_str(), L"waka", MB_ICONERROR);
}

bool stdin_is_terminal() { return is_console(STD_INPUT_HANDLE); }

bool stderr_is_terminal() { return is_console(STD_ERROR_HANDLE); }

std::streambuf& stdin_bytes() { return *std::cin.rdbuf(); }

bool stdout_reader_is_gone() {
    return std::ferror(stdout) != 0 && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

void close_own_console() {
    if (!console_is_our_own()) return;
    // The numbers of the console's handles may go to files next, so nothing must write to them again.
    log::set_level(log::Level::Silent);
    for (std::FILE* stream : {stdout, stderr}) std::freopen("nul", "wb", stream);
    FreeConsole();
}

}  // namespace waka
