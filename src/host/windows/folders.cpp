#include "host/folders.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "host/windows/wide.hpp"

namespace waka {
namespace {

/// Empty if it is not set.
std::string value_of(const char* variable) {
    const wchar_t* value = _wgetenv(os::widen(variable).c_str());
    return value == nullptr ? "" : os::narrow(value);
}

}  // namespace

std::optional<Path> config_folder() {
    const std::string base = value_of("APPDATA");
    return base.empty() ? std::nullopt : std::optional(Path(base) / "waka");
}

std::optional<Path> data_folder() { return config_folder(); }

std::vector<Path> folders_in_variable(const char* variable) {
    // After `set NAME="C:\My ROMs"`, the quotes are part of the value.
    std::string list = value_of(variable);
    std::erase(list, '"');
    std::vector<Path> folders;
    for (const std::string_view folder : split(list, ';')) {
        if (!trim(folder).empty()) folders.emplace_back(trim(folder));
    }
    return folders;
}

std::string short_name_of(const Path& path) {
    const std::string base = value_of("APPDATA"), name = path.string();
    return !base.empty() && name.starts_with(base + '\\') ? "%APPDATA%" + name.substr(base.size()) : name;
}

Path expand_home(const std::string& name) {
    const std::string home = value_of("USERPROFILE");
    const bool at_home = !home.empty() && (name.starts_with("~/") || name.starts_with("~\\"));
    return at_home ? Path(home) / name.substr(2) : Path(name);
}

}  // namespace waka
