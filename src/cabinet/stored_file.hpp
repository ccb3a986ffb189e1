#pragma once

#include <optional>
#include <vector>

#include "host/files.hpp"

/// The small text files that waka keeps for a player, and reads back.
namespace waka::cabinet {

/// Renames a file that cannot be understood, and throws a UserError that says so.
[[noreturn]] void set_aside_damaged(const Path& path);

/// The lines that are not blank, after a first one that is `tag`. Nothing if it is another.
std::optional<std::vector<std::string_view>> lines_under(std::string_view tag, std::string_view text);

/// Makes its folder, and replaces it in a way that survives a power cut.
void write_stored(const Path& path, std::string_view text);

/// What `parse` makes of the file, or an empty value if there is none. A damaged one is set aside.
template <class Value>
Value read_stored(const Path& path, std::size_t limit, std::optional<Value> (*parse)(std::string_view)) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return {};
    if (std::filesystem::file_size(path, error) <= limit || error) {
        if (auto value = parse(read_text_file(path, limit))) return std::move(*value);
    }
    set_aside_damaged(path);
}

}  // namespace waka::cabinet
