#include "host/folders.hpp"

namespace waka {

// These lie in memory, and the page copies them to and from the browser's storage.
std::optional<Path> config_folder() { return "/waka"; }
std::optional<Path> data_folder() { return "/waka"; }

std::vector<Path> folders_in_variable(const char* /*variable*/) { return {}; }

/// The user never sees a folder: a file comes by a drop, and leaves as a download.
std::string short_name_of(const Path& path) { return path.filename().string(); }

Path expand_home(const std::string& name) { return name; }

}  // namespace waka
