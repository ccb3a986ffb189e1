#include "cabinet/stored_file.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/free_names.hpp"

namespace waka::cabinet {

void set_aside_damaged(const Path& path) {
    std::error_code error;
    const Path aside = free_name_after(path, ".damaged");
    std::filesystem::rename(path, aside, error);
    throw UserError(path.string(), "is damaged, or comes from a newer waka",
                    error ? "Delete it to start afresh."
                          : fmt::format("It is set aside as {}.", aside.filename().string()));
}

std::optional<std::vector<std::string_view>> lines_under(std::string_view tag, std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
    if (lines.empty() || trim(lines.front()) != tag) return std::nullopt;
    lines.erase(lines.begin());
    return lines;
}

void write_stored(const Path& path, std::string_view text) {
    make_folders(path.parent_path());
    write_file(path, text, FileKind::Stored);
}

}  // namespace waka::cabinet
