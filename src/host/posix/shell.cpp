#include "host/shell.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace waka {

std::string shell_word(const std::string& word) {
    const auto is_plain = [](char c) {
        return std::isalnum(static_cast<u8>(c)) != 0 ||
               std::string_view("+,-./:=@_").find(c) != std::string::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
    return fmt::format("'{}'", fmt::join(split(word, '\''), "'\\''"));
}

bool matches_wildcards(const std::string& text, const std::string& pattern) {
    return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

}  // namespace waka
