#include "host/line_editor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "host/windows/prompt_signals.hpp"
#include "host/windows/wide.hpp"

// The console edits the line and keeps the history. It hands the line over early at a Tab, to be completed.
namespace waka {
namespace {

constexpr char kEndOfInput = '\x1a';  // Ctrl-Z
constexpr std::size_t kLongestLine = 8 * kKiB;

void show(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

/// Goes on from `typed`, which is on the screen already. Empty after Ctrl-C, and nothing if the console is
/// gone.
std::optional<std::string> read_console(const std::string& typed) {
    std::wstring line = os::widen(typed);
    CONSOLE_READCONSOLE_CONTROL control{.nLength = sizeof control,
                                        .nInitialChars = static_cast<ULONG>(line.size()),
                                        .dwCtrlWakeupMask = 1U << '\t'};
    line.resize(line.size() + kLongestLine);
    DWORD count = 0;
    const BOOL read = ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(),
                                   static_cast<DWORD>(line.size()), &count, &control);
    if (read == 0 && GetLastError() != ERROR_OPERATION_ABORTED) return std::nullopt;
    return os::narrow({line.data(), count});
}

/// What all the words begin with, in whole characters.
std::string common_start(const std::vector<std::string>& words) {
    std::wstring common = os::widen(words.front());
    for (const std::string& word : words) {
        const std::wstring other = os::widen(word);
        common.erase(std::ranges::mismatch(common, other).in1, common.end());
    }
    return os::narrow(common);
}

/// Shows the line as it is after a Tab, and gives it.
std::string completed(const char* prompt, const std::string& line, const LineEditor::Completions& found) {
    if (found.words.empty()) return line;
    std::string longer = line.substr(0, found.start) + common_start(found.words);
    if (found.words.size() == 1) longer += ' ';
    if (longer.size() > line.size() && longer.starts_with(line)) {
        show(longer.substr(line.size()));
        return longer;
    }
    if (longer.size() < line.size()) longer = line;
    show(fmt::format("\n{}\n{}{}", fmt::join(found.words, "  "), prompt, longer));
    return longer;
}

}  // namespace

LineEditor::LineEditor(Completer complete, std::optional<Path> history_file)
    : complete_(std::move(complete)), history_file_(std::move(history_file)) {
    // For as long as it exists, since the event may come after the read that it cut short has returned.
    os::set_prompt_open(true);
}

LineEditor::~LineEditor() { os::set_prompt_open(false); }

std::optional<std::string> LineEditor::read_line(const char* prompt) {
    show(prompt);
    std::string typed;
    for (;;) {
        const std::optional<std::string> line = read_console(typed);
        if (!line || line->starts_with(kEndOfInput)) return std::nullopt;
        const std::size_t end = line->find_first_of("\t\r\n");
        typed = line->substr(0, end);
        if (line->empty()) {
            show(fmt::format("\n{}", prompt));
        } else if (end != std::string::npos && (*line)[end] == '\t') {
            typed = completed(prompt, typed, complete_(typed));
        } else {
            return typed;
        }
    }
}

}  // namespace waka
