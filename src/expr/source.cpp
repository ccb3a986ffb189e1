#include "expr/source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waka::expr {
namespace {

bool continues_a_character(char c) { return (c & 0xc0) == 0x80; }

std::size_t columns_of(std::string_view text) {
    return text.size() - std::ranges::count_if(text, continues_a_character);
}

}  // namespace

UserError Source::error(Span span, std::string_view cause, std::string_view remedy) const {
    constexpr std::size_t kContext = 60;  // characters shown on either side
    const std::size_t begin = std::min(span.begin, text.size());
    std::size_t first = begin - std::min(begin, kContext);
    std::size_t last = std::min(text.size(), begin + kContext);
    while (first > 0 && continues_a_character(text[first])) --first;
    while (last < text.size() && continues_a_character(text[last])) ++last;

    std::string shown = text.substr(first, last - first);
    std::ranges::replace_if(
        shown, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == 0x7f; }, ' ');
    const std::string_view lead = first > 0 ? "..." : "";
    const std::size_t indent = lead.size() + columns_of(at({first, begin}));
    const std::size_t width = columns_of(at({begin, std::clamp(span.end, begin, last)}));
    return {place,
            fmt::format("{}\n    {}{}{}\n    {:{}}{:~<{}}", cause, lead, shown,
                        last < text.size() ? "..." : "", "", indent, "^", width),
            remedy};
}

}  // namespace waka::expr
