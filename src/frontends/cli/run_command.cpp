#include <fmt/format.h>

#include <memory>

#include "frontends/cli/machine_options.hpp"
#include "frontends/cli/run_outputs.hpp"
#include "host/log.hpp"
#include "host/progress.hpp"
#include "host/signals.hpp"
#include "replay/fault_watch.hpp"
#include "roms/probe.hpp"

namespace waka::cli {
namespace {

struct RunOptions {
    MachineOptions machine;
    std::optional<u64> frames;
    RunOutputOptions outputs;
};

u64 frames_to_run(const RunOptions& options, const replay::Script& script) {
    const u64 frames = options.frames.value_or(script.frames.value_or(0));
    if (frames == 0) {
        throw UserError("waka run", "nothing says how many frames to run",
                        "Add --frames N, or give --input a recording with a `#: frames` line above 0.");
    }
    return frames;
}

int run_headless(const RunOptions& options) {
    const replay::Launch launch = options.machine.launch();
    const u64 frames = frames_to_run(options, launch.script);
    options.outputs.check();

    // Ending by exception rather than by signal takes the half-written files away.
    const InterruptGuard interrupt;
    survive_broken_pipes();
    using Snapshots = replay::Timeline::Snapshots;
    replay::Timeline timeline =
        launch.timeline(options.outputs.needs_snapshots() ? Snapshots::On : Snapshots::Off);
    RunOutputs outputs(options.outputs, timeline, launch.set, frames);
    Progress progress;
    replay::FaultWatch faults;
    const bool is_probe = roms::holds_probe(launch.set);  // whose faults are meant
    u64 resets = 0, first_reset = 0;
    for (u64 done = 0; done < frames; ++done) {
        if (outputs.run_frame(done + 1 == frames) && resets++ == 0)
            first_reset = timeline.state().shown_frame();
        faults.observe(timeline.machine());
        if (done + 1 == frames) faults.finish(timeline.machine());
        for (const std::string& warning : faults.take_warnings()) {
            progress.clear();
            if (!is_probe) log::warn("{}", warning);
        }
        if (InterruptGuard::signal() != 0) return exit_status_for_signal(InterruptGuard::signal());
        if (done % 64 == 0 && progress.due())
            progress.show(fmt::format("frame {} of {} ({}%)", done, frames, 100 * done / frames));
    }
    progress.clear();
    const std::string last_line = outputs.finish();
    if (resets > 0) log::info("watchdog resets: {}, the first at the start of frame {}", resets, first_reset);
    if (!options.outputs.uses_stdout()) fmt::print("{}\n", last_line);
    return kExitSuccess;
}

Handler declare_run(Options& options) {
    const auto chosen = std::make_shared<RunOptions>();
    chosen->machine.declare(options);
    options.number("--frames", "N", chosen->frames, 1, replay::kMaxFrames,
                   "How many frames to run; a recording knows its own");
    chosen->outputs.declare(options);
    return [chosen] { return run_headless(*chosen); };
}

const Command kRunCommand(20, "run",
                          "Run with no window or sound device, and print the last frame's trace line",
                          declare_run);

}  // namespace
}  // namespace waka::cli
