#include "expr/definitions.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/text.hpp"

namespace waka::expr {
namespace {

/// Removes the first word from `code`, and gives it without a directive's dot, in lower case.
std::string take_directive(std::string_view& code) {
    const std::size_t end = code.starts_with('=') ? 1 : std::min(code.find_first_of(" \t\"'"), code.size());
    const std::string word = lower_case(code.substr(0, end));
    code = trim(code.substr(end));
    return word.starts_with('.') ? word.substr(1) : word;
}

std::string_view without_quotes(std::string_view name) {
    const bool is_quoted = name.size() >= 2 && (name.front() == '"' || name.front() == '\'');
    return is_quoted ? name.substr(1, name.size() - 2) : name;
}

/// `$` or `.` for the present address, as against `$4c00`.
bool is_present_address(std::string_view value) {
    return (value.starts_with('$') || value.starts_with('.')) && !parse_digits(value.substr(1, 1), 16);
}

}  // namespace

std::vector<std::string> Definitions::read(std::string_view source) {
    std::vector<std::string> included;
    for (const std::string_view line : split(source, '\n')) {
        std::string_view code = trim(line.substr(0, line.find(';')));
        if (std::string_view rest = code; take_directive(rest) == "include") {
            included.emplace_back(without_quotes(rest));
            continue;
        }
        const std::string_view name = code.substr(0, code.find_first_of(" \t:="));
        if (name.empty()) continue;
        code.remove_prefix(name.size());
        const bool is_label = code.starts_with(':') || line.starts_with(name);
        code.remove_prefix(std::min(code.find_first_not_of(": \t"), code.size()));
        const std::string directive = take_directive(code);
        const bool is_equate = directive == "equ" || directive == "defl" || directive == "=";
        if (!is_equate && !is_label) continue;
        by_name.emplace(name, Definition{is_equate && !is_present_address(code), by_name.size() + 1});
    }
    return included;
}

Definitions definitions_beside(const Path& symbol_file) {
    std::vector<Path> files;
    for (const char* ending : {".asm", ".z80", ".s"})
        files.push_back(Path(symbol_file).replace_extension(ending));
    Definitions definitions;
    std::size_t room = kMostSourceBytes;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Path file = files[i];
        std::error_code error;
        if (!std::filesystem::is_regular_file(file, error)) continue;
        if (std::filesystem::equivalent(file, symbol_file, error)) continue;
        try {
            const Bytes bytes = read_file(file, room);
            room -= bytes.size();
            for (const std::string& name : definitions.read(clean_text(bytes))) {
                // Assemblers differ in where they look.
                for (const Path& from : {file, symbol_file}) {
                    const Path included = (from.parent_path() / name).lexically_normal();
                    if (files.size() < kMostSourceFiles && std::ranges::count(files, included) == 0)
                        files.push_back(included);
                }
            }
        } catch (const UserError&) {
            continue;
        }
    }
    return definitions;
}

}  // namespace waka::expr
