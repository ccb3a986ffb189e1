#include "host/folders.hpp"

#include <cstdlib>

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

}  // namespace waka
