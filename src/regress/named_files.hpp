#pragma once

#include <span>

#include "host/files.hpp"

namespace waka::regress {

/// Tells the OutputGuard of these tests and of the files that they name, before any of them runs.
void note_named_files(std::span<const Path> tests);

}  // namespace waka::regress
