#include "frontends/cli/lab/subcommands.hpp"

namespace waka::cli {
namespace {

Handler declare_lab(Options& options) {
    options.footer("`waka lab SUBCOMMAND --help` explains each one.");
    return options.subcommands({
        {"map", "Find where a ghost ends up from every tile, with Pac-Man still", declare_map},
        {"danger", "Find how likely a ghost is to catch Pac-Man on each tile", declare_danger},
        {"lessons", "List the lessons", declare_lessons},
        {"lesson", "Open a lesson in the window, or write it as a recording or a video", declare_lesson},
    });
}

const Command kLabCommand(55, "lab", "Map a maze, or take a lesson on the ghosts", declare_lab);

}  // namespace
}  // namespace waka::cli
