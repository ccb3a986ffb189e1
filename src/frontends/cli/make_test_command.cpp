#include <fmt/format.h>

#include <memory>

#include "frontends/cli/machine_options.hpp"
#include "host/log.hpp"
#include "regress/reports/reports.hpp"
#include "regress/test_maker.hpp"
#include "replay/script.hpp"
#include "roms/rom_set.hpp"

namespace waka::cli {
namespace {

struct MakeTestOptions {
    regress::TestOrder order;
    MachineOptions machine;
    std::string recording, roms, output;
    std::optional<u64> watchdog_resets;
};

int make_test_file(const MakeTestOptions& options) {
    regress::TestOrder order = options.order;
    order.machine = options.machine.parsed();
    if (order.machine.input.empty()) {
        order.machine.input = options.recording;
        order.machine.roms = options.roms;
    } else if (options.roms.empty()) {
        order.machine.roms = options.recording;  // the only word without a flag
    } else {
        throw UserError("--input", "names a second recording", "Give the recording once.");
    }
    if (order.machine.input.empty())
        throw UserError("make-test", "RECORDING is required", "Run `waka make-test --help` for the usage.");
    order.output = options.output;
    order.watchdog_resets = options.watchdog_resets.value_or(0);

    const regress::MadeTest made = regress::make_test(order);
    const regress::Result& result = made.result;
    if (result.status == regress::Result::Status::Skipped) {
        throw UserError(order.machine.input.string(), result.reason,
                        "Give the path of its ROMs after the recording's.");
    }
    if (result.status == regress::Result::Status::Broken) throw std::runtime_error(result.reason);
    if (result.status == regress::Result::Status::Failed) {
        fmt::print("{}no test was written\n", regress::console_report(result));
        return kExitFailure;
    }
    for (const std::string& warning : result.warnings) log::warn("{}", warning);
    for (const Path& file : made.written) fmt::print("wrote {}\n", file.string());
    return kExitSuccess;
}

Handler declare_make_test(Options& options) {
    const auto chosen = std::make_shared<MakeTestOptions>();
    options.text("RECORDING", "RECORDING", chosen->recording,
                 "A recording or an input script, unless --input gives it");
    options.text("ROMS", "ROMS", chosen->roms, "The set to test; by default the one that was recorded");
    chosen->machine.declare_flags(options);
    options.text("-o,--output", "FILE", chosen->output,
                 "The test file; by default a .toml beside the recording");
    options.text("--name", "TEXT", chosen->order.name, "The test's name");
    options.number("--frames", "N", chosen->order.frames, 1, replay::kMaxFrames,
                   "How many frames to test; a recording knows its own");
    options.number("--watchdog-resets", "N", chosen->watchdog_resets, 0, replay::kMaxFrames,
                   "Allow this many watchdog resets");
    options.flag("--force", chosen->order.replace, "Replace files that exist");
    return [chosen] { return make_test_file(*chosen); };
}

const Command kMakeTestCommand(42, "make-test", "Turn a recording into a test with its golden trace",
                               declare_make_test);

}  // namespace
}  // namespace waka::cli
