#pragma once

#include "frontends/cli/command.hpp"

/// The subcommands of `waka lab`.
namespace waka::cli {

// maps.cpp
Handler declare_map(Options& options);
Handler declare_danger(Options& options);

// lessons.cpp
Handler declare_lessons(Options& options);
Handler declare_lesson(Options& options);

}  // namespace waka::cli
