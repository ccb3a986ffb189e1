#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/types.hpp"

namespace waka {

/// The pieces between separators, empty ones included; with '\n', line N is element N - 1.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The runs between spaces and tabs.
std::vector<std::string_view> split_words(std::string_view text);

std::string_view trim(std::string_view text);

/// ASCII only, whatever the locale.
std::string lower_case(std::string_view text);

/// All of `text` as an unsigned number in `base`, with no sign or prefix.
std::optional<u64> parse_digits(std::string_view text, int base);

/// `20`, `0x14`, `$14` or `14h`. `0123` is refused, since it could be octal, decimal or hex.
std::optional<u64> parse_number(std::string_view text);

/// Hex with an optional `0x` or `$`.
std::optional<u64> parse_hex(std::string_view text);

/// Pairs of hex digits, with nothing between them.
std::optional<Bytes> parse_hex_bytes(std::string_view text);

/// A user's text for a message: in backquotes, cut short, with control characters escaped.
std::string quote(std::string_view text);

/// "Did you mean `x`? " for the candidate nearest to a mistyped word, or nothing if none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace waka
