#include "homebrew/new_project.hpp"

#include <vector>

#include "base/error.hpp"

namespace waka::homebrew {
namespace {

struct ProjectFile {
    std::string_view name, contents;
};

constexpr ProjectFile kProjectFiles[] = {
#include "embedded/project.inc"
};

}  // namespace

void write_new_project(const Path& folder, Language language) {
    // Hidden files are kept under other names, so that they do not apply to this project.
    constexpr std::string_view kHidden = "dot-";
    std::vector<std::pair<Path, std::string_view>> files;
    for (const auto& [name, contents] : kProjectFiles) {
        if (!name.starts_with("common/") && !name.starts_with(language == Language::C ? "c/" : "asm/"))
            continue;
        std::string relative(name.substr(name.find('/') + 1));
        if (relative.starts_with(kHidden)) relative.replace(0, kHidden.size(), ".");
        const Path& path = files.emplace_back(folder / relative, contents).first;
        if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(path, error)))
            throw UserError(path.string(), "is there already", "Name a new folder, or an empty one.");
    }
    for (const auto& [path, contents] : files) make_folders(path.parent_path());
    for (const auto& [path, contents] : files) write_file(path, contents);
}

}  // namespace waka::homebrew
