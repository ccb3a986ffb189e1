#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>

namespace waka {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\f\v";

/// Edits needed to turn one word into the other; swapping two neighbours counts as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

std::optional<std::string_view> after_hex_prefix(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) return text.substr(2);
    if (text.starts_with('$')) return text.substr(1);
    return std::nullopt;
}

}  // namespace

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(kBlanks)));
    }
    return words;
}

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::optional<u64> parse_digits(std::string_view text, int base) {
    u64 value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

std::optional<u64> parse_number(std::string_view text) {
    if (const auto digits = after_hex_prefix(text)) return parse_digits(*digits, 16);
    if (text.ends_with('h') || text.ends_with('H')) return parse_digits(text.substr(0, text.size() - 1), 16);
    if (text.size() > 1 && text.front() == '0') return std::nullopt;
    return parse_digits(text, 10);
}

std::optional<u64> parse_hex(std::string_view text) {
    return parse_digits(after_hex_prefix(text).value_or(text), 16);
}

std::optional<Bytes> parse_hex_bytes(std::string_view text) {
    Bytes bytes;
    for (std::size_t at = 0; at < text.size(); at += 2) {
        const std::optional<u64> byte =
            at + 1 < text.size() ? parse_digits(text.substr(at, 2), 16) : std::nullopt;
        if (!byte) return std::nullopt;
        bytes.push_back(*byte);
    }
    return bytes;
}

std::string quote(std::string_view text) {
    constexpr std::size_t kLongest = 60;
    std::size_t length = std::min(text.size(), kLongest);
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) --length;  // whole characters
    std::string shown = "`";
    for (const char c : text.substr(0, length)) {
        const auto byte = static_cast<u8>(c);
        shown += byte < 0x20 || byte == 0x7f ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
    }
    return shown + (length < text.size() ? "...`" : "`");
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string typed = lower_case(word);
    std::size_t best = std::min<std::size_t>(typed.size() / 3 + 1, 3) + 1;
    std::string_view nearest;
    for (const std::string_view candidate : candidates) {
        if (candidate.size() + best <= typed.size() || typed.size() + best <= candidate.size()) continue;
        if (const std::size_t distance = edit_distance(typed, lower_case(candidate)); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? "" : fmt::format("Did you mean {}? ", quote(nearest));
}

}  // namespace waka
