#pragma once

#include <functional>
#include <string_view>

#include "host/files.hpp"

// Numbered names for new files, and for old ones that are kept.
namespace waka {

/// The first name of the form pacman-0003.png that `folder` does not hold.
Path free_name(const Path& folder, std::string_view stem, std::string_view extension);

/// The same, with the folder and stem of `file`.
Path free_name_beside(const Path& file, std::string_view extension);

/// For the ending `.old`, the first of FILE.old, FILE.old2 and so on that is free, or that `will_do`.
Path free_name_after(const Path& file, std::string_view ending,
                     const std::function<bool(const Path&)>& will_do = {});

}  // namespace waka
