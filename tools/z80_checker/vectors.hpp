#pragma once

#include "host/files.hpp"

namespace waka::z80_checker {

/// Runs every .json file of a folder, or one file. Prints what differed, then `P passed, F failed`.
/// True if all passed. Throws a UserError for a bad file, or if there is no case at all.
bool run_vectors(const Path& path);

}  // namespace waka::z80_checker
