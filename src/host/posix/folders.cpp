#include "host/folders.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace waka {
namespace {

std::optional<Path> xdg_folder(const char* variable, const char* below_home) {
    // The XDG rules say to ignore a relative path.
    if (const char* base = std::getenv(variable); base != nullptr && *base == '/') return Path(base) / "waka";
    if (const char* home = std::getenv("HOME"); home != nullptr && *home != '\0') {
        return Path(home) / below_home / "waka";
    }
    return std::nullopt;
}

}  // namespace

std::optional<Path> config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::optional<Path> data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

std::vector<Path> folders_in_variable(const char* variable) {
    std::vector<Path> folders;
    const char* list = std::getenv(variable);
    for (const std::string_view folder : split(list == nullptr ? "" : list, ':')) {
        if (!folder.empty()) folders.emplace_back(folder);
    }
    return folders;
}

std::string short_name_of(const Path& path) {
    const char* home = std::getenv("HOME");
    const std::string prefix = home != nullptr && *home != '\0' ? std::string(home) + '/' : "";
    const bool at_home = !prefix.empty() && path.native().starts_with(prefix);
    return at_home ? "~/" + path.native().substr(prefix.size()) : path.string();
}

Path expand_home(const std::string& name) {
    const char* home = std::getenv("HOME");
    return name.starts_with("~/") && home != nullptr ? Path(home) / name.substr(2) : Path(name);
}

}  // namespace waka
