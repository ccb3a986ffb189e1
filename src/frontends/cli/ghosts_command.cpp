#include <memory>

#include "frontends/cli/command.hpp"
#include "ghosts/dump_reader.hpp"
#include "ghosts/explain.hpp"
#include "ghosts/ghost_line.hpp"
#include "host/log.hpp"

namespace waka::cli {
namespace {

struct GhostsArguments {
    std::string ram;
    std::string output = "-";
    std::optional<u64> first_frame;
};

int print_ghost_lines(const GhostsArguments& arguments) {
    ghosts::DumpReader dump(arguments.ram);
    OutputFile output(arguments.output);
    ghosts::Lab lab;
    u64 frame = arguments.first_frame.value_or(0);
    for (board::RamDump ram; dump.read(ram); ++frame) {
        lab.observe(frame, ram);
        output.write(ghosts::ghost_line(lab.watcher()));
    }
    output.commit();
    if (const auto caveat = ghosts::caveat(lab)) log::warn("{}", *caveat);
    log::debug("{} turns checked, {} not as predicted", lab.tally().checked, lab.tally().missed);
    return kExitSuccess;
}

Handler declare_ghosts(Options& options) {
    const auto arguments = std::make_shared<GhostsArguments>();
    options.text("--ram", "FILE", arguments->ram, "A dump from `waka run --dump-ram`; - is stdin",
                 Presence::Required);
    options.text("--output", "FILE", arguments->output, "Write the lines here instead of to stdout");
    options.number("--first-frame", "N", arguments->first_frame, 0, UINT32_MAX,
                   "The number of the dump's first frame (default 0)");
    options.footer("Each line is a JSON object: the phase, and each ghost's mode, tile, target and path.");
    return [arguments] { return print_ghost_lines(*arguments); };
}

const Command kGhostsCommand(60, "ghosts", "Say what the ghosts think in each frame of a RAM dump",
                             declare_ghosts);

}  // namespace
}  // namespace waka::cli
