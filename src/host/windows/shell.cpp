#include "host/shell.hpp"

#include <shlwapi.h>

#include <algorithm>
#include <cctype>

#include "base/types.hpp"
#include "host/windows/wide.hpp"

namespace waka {

/// For the Command Prompt, and then for the C library, which splits the line into arguments.
std::string shell_word(const std::string& word) {
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<u8>(c)) != 0 ||
               std::string_view("+-./:=\\_").find(c) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;

    std::string quoted = "\"";
    const auto close = [&] {
        const std::size_t backslashes = quoted.size() - 1 - quoted.find_last_not_of('\\');
        quoted += std::string(backslashes, '\\') + '"';  // they would escape the quote unless doubled
    };
    for (const char c : word) {
        if (c == '%' || c == '"') {
            close();  // a caret escapes only outside quotes
            quoted += c == '%' ? "^%\"" : "\\^\"\"";
        } else {
            quoted += c;
        }
    }
    close();
    return quoted;
}

bool matches_wildcards(const std::string& text, const std::string& pattern) {
    std::wstring one_pattern = os::widen(pattern);
    std::ranges::replace(one_pattern, L';', L'?');  // it would start another
    return PathMatchSpecW(os::widen(text).c_str(), one_pattern.c_str()) != 0;
}

}  // namespace waka
