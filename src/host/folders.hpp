#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka {

/// `$XDG_CONFIG_HOME/waka` or `%APPDATA%\waka`, or nothing for a user with no home. The folder may not exist
/// yet.
std::optional<Path> config_folder();

/// `$XDG_DATA_HOME/waka` or `%APPDATA%\waka`, likewise.
std::optional<Path> data_folder();

/// The folders that an environment variable lists, in the way of `PATH`.
std::vector<Path> folders_in_variable(const char* variable);

/// With `~` for the home folder, or on Windows `%APPDATA%`.
std::string short_name_of(const Path& path);

/// With the home folder for a leading `~/`.
Path expand_home(const std::string& name);

}  // namespace waka
