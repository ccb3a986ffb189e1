#include "regress/reports/reports.hpp"

#include <fmt/core.h>

#include <bit>

namespace waka::regress {
namespace {

/// The length of the character that starts `text` if XML and terminals can take it, or else 0.
std::size_t printable_length(std::string_view text) {
    const auto lead = static_cast<u8>(text.front());
    if (lead < 0x80) return (lead >= ' ' && lead != 0x7f) || lead == '\n' || lead == '\t' ? 1 : 0;
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) return 0;
    u32 code = lead & (0x7f >> length);
    for (const char c : text.substr(1, length - 1)) {
        if ((c & 0xc0) != 0x80) return 0;
        code = code << 6 | (c & 0x3f);
    }
    constexpr std::array<u32, 3> kLeast{0xa0, 0x800, 0x10000};
    const bool is_reserved = (code >= 0xd800 && code <= 0xdfff) || code == 0xfffe || code == 0xffff;
    return code >= kLeast[length - 2] && code <= 0x10ffff && !is_reserved ? length : 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const std::size_t length = printable_length(text);
        clean += length == 0 ? "\xef\xbf\xbd" : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return clean;
}

std::string escape_markup(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

std::string_view label_of(Result::Status status) {
    constexpr auto kLabels = std::to_array<std::string_view>({"pass", "FAIL", "ERROR", "skip"});
    return kLabels[static_cast<std::size_t>(status)];
}

std::string console_report(const Result& result) {
    std::string text =
        fmt::format("{:5} {}: {}\n", label_of(result.status), result.path.string(), result.name);
    if (result.status == Result::Status::Skipped) text += fmt::format("  {}\n", result.reason);
    for (const Failure& failure : result.failures) {
        for (const std::string& line : describe(failure)) text += fmt::format("  {}\n", line);
    }
    return printable(text);
}

}  // namespace waka::regress
