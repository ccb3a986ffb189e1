#pragma once

#include <string>
#include <string_view>

namespace waka::cabinet {

/// A line `name = value` under `[section]`. The value is TOML, or empty for no such line.
struct TomlEntry {
    std::string section, name, value;
    bool operator==(const TomlEntry&) const = default;
};

/// `text` with that one entry changed, added or taken out, and every comment kept. It knows only entries
/// that stand on a line of their own under a heading, so the caller must check the result.
std::string with_entry(std::string_view text, const TomlEntry& entry);

}  // namespace waka::cabinet
