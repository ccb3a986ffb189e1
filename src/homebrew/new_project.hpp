#pragma once

#include "host/files.hpp"

/// For people who write programs for this board.
namespace waka::homebrew {

enum class Language : bool { C, Assembly };

/// Writes a small game that builds and runs. Throws a UserError, before it writes anything, if one of its
/// files is there already.
void write_new_project(const Path& folder, Language language);

}  // namespace waka::homebrew
