#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "debug/listing.hpp"
#include "diff/ram_comparison.hpp"
#include "diff/write_stream.hpp"
#include "expr/symbol_file.hpp"
#include "frontends/cli/machine_options.hpp"
#include "host/progress.hpp"
#include "host/text.hpp"
#include "regress/fixture.hpp"

namespace waka::cli {
namespace {

struct DiffOptions {
    MachineOptions machine;
    std::array<std::string, 2> roms;
    std::array<std::vector<std::string>, 2> own_symbols, own_patches;
    std::vector<std::string> symbols, ignored;
    std::optional<u64> frames;
    bool ignore_stack = false, ignore_timing = false, ram = false, all = false;
};

struct DiffSide {
    replay::LaunchOptions options;
    std::vector<Path> symbol_files;
    replay::Launch launch;
};

DiffSide launch_side(const DiffOptions& options, std::size_t index, const replay::Launch* other) {
    replay::LaunchOptions asked = options.machine.parsed();
    asked.roms = options.roms[index];
    asked.patches.insert(asked.patches.end(), options.own_patches[index].begin(),
                         options.own_patches[index].end());
    std::vector<Path> symbol_files(options.symbols.begin(), options.symbols.end());
    symbol_files.insert(symbol_files.end(), options.own_symbols[index].begin(),
                        options.own_symbols[index].end());
    if (other == nullptr) return {asked, symbol_files, replay::launch(asked)};

    // B takes A's whole start, since a state belongs to one program and each set has its own default
    // switches.
    const replay::LaunchOptions set_only{
        .roms = asked.roms, .set = asked.set, .folders = asked.folders, .patches = asked.patches};
    replay::Launch launch =
        replay::launch(set_only, {.set = other->script.set, .patches = other->script.patches});
    launch.warnings.clear();
    launch.machine.restore(other->machine.state());
    launch.machine.set_every_cycle(asked.every_cycle);
    launch.script = other->script;
    launch.cheats_on = other->cheats_on;
    launch.level = other->level;
    if (launch.set.default_dsw != other->set.default_dsw) asked.dsw = other->machine.state().dsw;
    return {asked, symbol_files, std::move(launch)};
}

diff::WriteFilter filter_of(const DiffOptions& options, const DiffSide& side, const expr::Symbols& symbols) {
    diff::WriteFilter filter{.pushes = options.ignore_stack};
    for (const std::string& range : options.ignored) filter.ignore(range, side.launch.machine, symbols);
    return filter;
}

diff::WriteStream stream_of(const DiffOptions& options, const DiffSide& side) {
    const expr::Symbols symbols = expr::symbols_for(side.launch.set, side.symbol_files);
    return {side.launch.timeline(replay::Timeline::Snapshots::Off), symbols,
            filter_of(options, side, symbols)};
}

std::string frames_text(const DiffSide& side, u64 frames) {
    const u64 first = side.launch.machine.state().frame;
    return regress::FrameRange{first, first + frames - 1}.text();
}

int compare_frame_ends(const DiffOptions& options, const DiffSide& a, const DiffSide& b, u64 frames) {
    const auto run_of = [&](const DiffSide& side, const expr::Symbols& symbols) {
        return diff::RamRun(side.launch.timeline(replay::Timeline::Snapshots::Off),
                            filter_of(options, side, symbols));
    };
    const expr::Symbols symbols = expr::symbols_for(a.launch.set, a.symbol_files);
    Progress progress;
    const std::vector<diff::RamDifference> found = diff::compare_ram(
        run_of(a, symbols), run_of(b, expr::symbols_for(b.launch.set, b.symbol_files)), frames,
        options.all ? diff::Extent::AllFrames : diff::Extent::FirstFrame, [&](u64 done) {
            if (progress.due()) progress.show(fmt::format("frame {} of {}", done, frames));
        });
    progress.clear();
    if (found.empty()) {
        fmt::print("the RAM is the same in {}\n", frames_text(a, frames));
        return kExitSuccess;
    }
    fmt::print("the RAM parts in frame {}\n", found.front().frame);
    for (const auto& [address, frame, in_a, in_b] : found)
        fmt::print("{:32} frame {:<7} A {:02x}  B {:02x}\n",
                   printable(debug::named_address(address, symbols, true)), frame, in_a, in_b);
    return kExitFailure;
}

void print_side(char letter, const DiffSide& side, const diff::WriteStream& stream, bool can_debug) {
    std::string text = fmt::format("\n{} ({}) ", letter, side.options.roms);
    for (const std::string& line : stream.describe()) text += line + '\n';
    if (can_debug) {
        text += fmt::format("  {}\n", regress::debug_command(side.options, side.launch.set, side.symbol_files,
                                                             stream.frame()));
    }
    fmt::print("{}", printable(text));
}

/// Tells a write that is only late from one that never comes.
void print_if_late(char letter, diff::WriteStream& stream, const diff::WriteStream& other) {
    if (stream.latest()) return;
    if (stream.next_until(stream.frame() + diff::WriteStream::kPatience) != other.latest()) return;
    fmt::print(
        "\n{}'s next write is the same one, in frame {}. To compare only their order, add --ignore-timing.\n",
        letter, stream.frame());
}

int compare_sets(const DiffOptions& options) {
    const DiffSide a = launch_side(options, 0, nullptr);
    const DiffSide b = launch_side(options, 1, &a.launch);
    const u64 frames = options.frames.value_or(a.launch.script.frames.value_or(0));
    if (frames == 0) {
        throw UserError("waka diff", "nothing says how many frames to compare",
                        "Add --frames N, or give --input a recording.");
    }
    if (options.ignore_timing && (options.ram || options.all))
        throw UserError("--ignore-timing",
                        "is about the order of writes, which --ram and --all do not compare",
                        "Leave it out.");
    log_notes(a.launch);
    log_notes(b.launch);
    if (options.ram || options.all) return compare_frame_ends(options, a, b, frames);
    diff::WriteStream writes_a = stream_of(options, a), writes_b = stream_of(options, b);
    Progress progress;
    const auto run = options.ignore_timing ? diff::run_until_order_differs : diff::run_until_writes_differ;
    const bool parted = run(writes_a, writes_b, frames, [&](u64 done) {
        if (progress.due()) progress.show(fmt::format("frame {} of {}", done, frames));
    });
    progress.clear();
    if (!parted) {
        fmt::print("the writes are the same in {}\n", frames_text(a, frames));
        return kExitSuccess;
    }
    fmt::print("the writes part in frame {}\n", std::min(writes_a.frame(), writes_b.frame()));
    if (writes_a.writer() != diff::Writer::Any) {
        fmt::print("those of the {} are the first to differ\n",
                   writes_a.writer() == diff::Writer::Handler ? "interrupt handler" : "main program");
    }
    print_side('A', a, writes_a, true);
    // The debugger would refuse A's state for another program.
    print_side('B', b, writes_b, a.options.state.empty() && a.launch.script.state.empty());
    if (!options.ignore_timing) {
        print_if_late('A', writes_a, writes_b);
        print_if_late('B', writes_b, writes_a);
    }
    return kExitFailure;
}

Handler declare_diff(Options& options) {
    const auto chosen = std::make_shared<DiffOptions>();
    options.text("ROMS_A", "ROMS_A", chosen->roms[0], "A folder, a zip or 7z, or a set's name",
                 Presence::Required);
    options.text("ROMS_B", "ROMS_B", chosen->roms[1], "The set to compare it with", Presence::Required);
    options.number("--frames", "N", chosen->frames, 1, replay::kMaxFrames,
                   "How many frames to compare; a recording knows its own");
    chosen->machine.declare_flags(options);
    options.list("--symbols", "FILE", chosen->symbols, "Names for both programs; may be repeated");
    options.list("--symbols-a", "FILE", chosen->own_symbols[0], "Names for A alone");
    options.list("--symbols-b", "FILE", chosen->own_symbols[1], "Names for B alone");
    options.list("--patch-a", "PATH", chosen->own_patches[0], "A patch for A alone; --patch goes to both");
    options.list("--patch-b", "PATH", chosen->own_patches[1], "A patch for B alone");
    options.flag("--ram", chosen->ram, "Compare only the RAM at the end of each frame");
    options.flag("--all", chosen->all,
                 "The same to the last frame, listing each address that differs with its first frame");
    options.list("--ignore", "ADDR[..END]", chosen->ignored, "Leave out the writes there; may be repeated");
    options.flag("--ignore-stack", chosen->ignore_stack,
                 "Leave out pushes, which differ wherever code has moved");
    options.flag("--ignore-timing", chosen->ignore_timing,
                 "Compare only the order of the writes: the handler's, and the main program's");
    options.footer("Exits with 0 if the two are the same, and 1 if they part.");
    return [chosen] { return compare_sets(*chosen); };
}

const Command kDiffCommand(45, "diff",
                           "Find the first frame and instruction at which two programs' writes part",
                           declare_diff);

}  // namespace
}  // namespace waka::cli
