#include "cabinet/settings/toml_lines.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <vector>

#include "base/text.hpp"

namespace waka::cabinet {
namespace {

std::string_view before(std::string_view line, char mark) { return line.substr(0, line.find(mark)); }

/// The comment stays in its column if there is room.
std::string rewritten(std::string_view line, const std::string& value) {
    const std::size_t column = before(line, '#').size();
    const std::string_view comment = line.substr(column);
    if (value.empty()) return std::string(comment);
    const std::string code = fmt::format("{}= {}", before(line, '='), value);
    return comment.empty() ? code : fmt::format("{:<{}} {}", code, column - 1, comment);
}

}  // namespace

std::string with_entry(std::string_view text, const TomlEntry& entry) {
    if (text.ends_with('\n')) text.remove_suffix(1);
    std::vector<std::string_view> lines = split(text, '\n');
    const auto whole = [&] { return fmt::format("{}\n", fmt::join(lines, "\n")); };

    const std::string heading = fmt::format("[{}]", entry.section);
    std::optional<std::ptrdiff_t> section_end;
    bool inside = false;
    for (std::ptrdiff_t i = 0; i < std::ssize(lines); ++i) {
        const std::string_view code = trim(before(lines[i], '#'));
        if (code.starts_with('[')) inside = code == heading;
        if (!inside || code.empty()) continue;
        section_end = i + 1;
        if (trim(before(code, '=')) != entry.name) continue;
        const std::string line = rewritten(lines[i], entry.value);
        lines[i] = line;
        return whole();
    }

    if (entry.value.empty()) return whole();
    const std::string line = fmt::format("{} = {}", entry.name, entry.value);
    if (!section_end) return fmt::format("{}\n{}\n{}\n", whole(), heading, line);
    lines.insert(lines.begin() + *section_end, line);
    return whole();
}

}  // namespace waka::cabinet
