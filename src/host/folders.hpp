#pragma once

#include <optional>

#include "host/files.hpp"

namespace waka {

/// `$XDG_CONFIG_HOME/waka`, or nothing for a user with no home. The folder may not exist yet.
std::optional<Path> config_folder();

/// `$XDG_DATA_HOME/waka`, likewise.
std::optional<Path> data_folder();

}  // namespace waka
