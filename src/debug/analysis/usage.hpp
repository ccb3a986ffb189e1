#pragma once

#include <memory>

#include "debug/engine.hpp"

/// Jobs that replay the frames before the present, report on them, and come back.
namespace waka::debug {

/// T-states and calls by routine.
std::unique_ptr<Job> measure_profile(Engine& engine, u64 frames);

/// Which bytes of the program ran or were read, and which named routines never ran.
/// With a file, that gets a line for each stretch of addresses.
std::unique_ptr<Job> measure_coverage(Engine& engine, u64 frames, const std::optional<Path>& file);

}  // namespace waka::debug
