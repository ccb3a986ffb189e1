#include <fmt/format.h>

#include <memory>
#include <thread>

#include "base/crc32.hpp"
#include "expr/symbol_file.hpp"
#include "frontends/cli/machine_options.hpp"
#include "frontends/cli/search_clock.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "host/signals.hpp"
#include "host/text.hpp"
#include "media/png.hpp"
#include "regress/selection.hpp"
#include "replay/recording.hpp"
#include "replay/state_file.hpp"
#include "search/drawing.hpp"
#include "search/milestone.hpp"
#include "search/opening.hpp"
#include "search/pattern.hpp"
#include "search/resume_file.hpp"
#include "search/shorten.hpp"

namespace waka::cli {
namespace {

constexpr u64 kMostFindJobs = 1024;
constexpr double kSecondsPerSave = 30;

struct FindOptions {
    MachineOptions machine;
    std::string until, avoid, maximize, output, resume, shard, screenshot;
    std::string seconds = "60";
    std::optional<u64> seed, jobs;
    std::vector<std::string> symbols;
    bool past_game_over = false, thorough = false, pattern = false;
};

void check_flags(const FindOptions& options) {
    if (options.thorough && options.maximize.empty())
        throw UserError("--thorough", "has nothing to be thorough about", "Add, say, --maximize game.score.");
    if (!options.screenshot.empty() && !options.pattern)
        throw UserError("--screenshot", "draws the route of a pattern", "Add --pattern.");
    if (!options.resume.empty() && !is_ordinary_output(options.resume))
        throw UserError("--resume", "is read as well as written", "Give it the name of an ordinary file.");
    check_apart(std::to_array<NamedOutput>(
        {{"--output", options.output}, {"--resume", options.resume}, {"--screenshot", options.screenshot}}));
}

replay::Launch launch_for_search(const FindOptions& options) {
    replay::Launch launch = options.machine.launch();
    if (options.machine.parsed().input.empty()) launch.script = search::default_opening();
    return launch;
}

search::Problem problem_of(const FindOptions& options, const replay::Launch& launch) {
    const expr::Symbols symbols =
        expr::symbols_for(launch.set, std::vector<Path>(options.symbols.begin(), options.symbols.end()));
    const auto parse = [&](const std::string& text, const char* flag,
                           expr::Use use) -> std::optional<expr::Expression> {
        if (text.empty()) return std::nullopt;
        auto expression = expr::Expression::parse(text, symbols, flag);
        for (const std::string& warning : expression.warnings(use)) log::warn("{}", printable(warning));
        return expression;
    };
    search::Problem problem{launch.machine, *parse(options.until, "--until", expr::Use::Condition),
                            parse(options.avoid, "--avoid", expr::Use::Condition),
                            parse(options.maximize, "--maximize", expr::Use::Measure)};
    const std::string milestone = search::milestone_of(options.until, options.maximize);
    if (!milestone.empty()) problem.milestone = expr::Expression::parse(milestone, symbols, "--until");
    problem.is_thorough = options.thorough;
    problem.is_pattern = options.pattern;
    return problem;
}

std::string verdict_on_search(const search::Outcome& outcome, const FindOptions& options, bool written) {
    const u64 frame = outcome.route.end - 1;
    if (outcome.found) {
        return fmt::format("found at frame {}, with {} moves: {}", frame, outcome.route.moves.size(),
                           options.output);
    }
    if (!written) return fmt::format("not found; the longest try reached frame {}", outcome.furthest - 1);
    return fmt::format("not found; the best so far {}is at frame {}: {}",
                       outcome.value ? fmt::format("({}) ", *outcome.value) : "", frame, options.output);
}

void print_verdict(const FindOptions& options, const std::string& verdict) {
    fmt::print(is_stdout(options.output) || is_stdout(options.screenshot) ? stderr : stdout, "{}\n", verdict);
}

/// Starts the problem where the opening ends, or as soon after as `avoid` lets it. False if it never does.
bool move_to_start(search::Problem& problem, replay::Timeline& timeline) {
    problem.start = timeline.machine();
    problem.aims = timeline.aims();
    const std::optional<search::Route> wait = search::wait_out_avoid(problem);
    if (wait && wait->end != timeline.state().frame) {
        log::info("--avoid holds at frame {}, so the search waits until frame {}",
                  timeline.state().shown_frame(), wait->end - 1);
        search::play_route(timeline, *wait);
        problem.start = timeline.machine();
        problem.aims = timeline.aims();
    }
    return wait.has_value();
}

/// The demo that follows a game eats dots and ghosts too, but no move of the search has a part in that.
void keep_to_the_game(search::Problem& problem, search::Stage stage) {
    if (stage >= search::Stage::Credited) problem.least_stage = stage;
    if (stage == search::Stage::Attract) {
        log::warn(
            "the search starts in the attract mode, where the stick does nothing; "
            "give it an --input that starts a game");
    }
}

/// Tells one search from another, so that a saved one is not resumed as something else.
u32 checksum_of(const search::Problem& problem, const FindOptions& options, const roms::RomSet& set) {
    std::string asked = fmt::format("{}\n{}\n{}\n{} {} {}", options.until, options.avoid, options.maximize,
                                    options.thorough, options.pattern, options.past_game_over);
    for (const board::Poke& poke : problem.start.frozen())
        asked += fmt::format(" {}={}", poke.address, poke.data);
    // Of a state file's own checksum, the checksum is a constant.
    const Bytes start = replay::encode_state(problem.start.state(), set);
    return crc32_of(bytes_of(asked), crc32_of(ByteView(start).first(start.size() - sizeof(u32))));
}

struct Attempt {
    search::Outcome outcome;
    search::Progress progress;
    u64 seed;
};

/// Runs the search, from and to the file of `--resume` if there is one.
Attempt attempt(const search::Problem& problem, const FindOptions& options, regress::Shard shard,
                u32 checksum, SearchClock& clock) {
    search::Progress progress;
    if (!options.resume.empty()) progress = search::read_progress(options.resume, checksum);
    if (progress.runs > 0) log::info("going on after {} frames", progress.frames_run);
    const u64 earlier_frames = progress.frames_run, earlier_milliseconds = progress.milliseconds;
    // Each run takes its shard's next seed, or it would repeat the try that was cut short.
    const u64 seed = options.seed.value_or(1) + shard.index - 1 + progress.runs * shard.count;

    double next_save = 0;
    const auto save = [&] {
        progress.milliseconds = earlier_milliseconds + static_cast<u64>(1000 * clock.elapsed());
        if (!options.resume.empty()) search::write_progress(options.resume, checksum, progress);
        next_save = clock.elapsed() + kSecondsPerSave;
    };
    const auto keep_going = [&](const search::Outcome& so_far) {
        if (clock.elapsed() >= next_save) save();
        return clock.keep_going(so_far);
    };
    search::Outcome outcome = search::search(
        problem, seed, options.jobs.value_or(std::thread::hardware_concurrency()), keep_going, progress);
    clock.finish(progress.frames_run - earlier_frames);
    save();
    return {std::move(outcome), std::move(progress), seed};
}

std::string what_was_tried(const Attempt& tried) {
    const search::Progress& progress = tried.progress;
    const double minutes = static_cast<double>(progress.frames_run) / board::kFramesPerSecond / 60;
    return fmt::format("tried {} frames ({:.1f} minutes of play) in {:.1f} s, {} seed {}; mazes cleared: {}",
                       progress.frames_run, minutes, static_cast<double>(progress.milliseconds) / 1000,
                       progress.runs > 1 ? fmt::format("over {} runs, the last with", progress.runs) : "with",
                       tried.seed, progress.mazes);
}

/// Times the route's moves for a person, and returns its drawing.
std::string make_pattern(const search::Problem& problem, search::Outcome& outcome,
                         const FindOptions& options) {
    const search::Pattern pattern = search::pattern_of(problem, *outcome.player, outcome.route);
    outcome.route = pattern.route;
    if (!options.screenshot.empty()) {
        board::Machine machine = problem.start;
        machine.restore(pattern.scene);
        media::write_png(options.screenshot, search::route_as_image(pattern.cells, machine.picture()));
    }
    return fmt::format("\neach may be pressed up to {} frames early\n\n{}", pattern.tolerance,
                       search::route_as_text(pattern.cells));
}

/// Makes a route that was found fit to be written. Returns what is to be printed after the verdict.
std::string polish(const search::Problem& problem, search::Outcome& outcome, const FindOptions& options) {
    if (outcome.is_late) {
        log::info("no way was found to meet the goal as soon as {} holds; this one meets it later",
                  printable(problem.milestone->text()));
    }
    if (options.pattern && outcome.player) return make_pattern(problem, outcome, options);
    if (!outcome.was_walked) outcome.route = search::shorten(problem, outcome.route);
    if (options.pattern) log::warn("there is no pattern to draw: no player was seen to walk before the goal");
    return "";
}

int find_moves(const FindOptions& options) {
    SearchClock clock(options.seconds);
    const regress::Shard shard =
        options.shard.empty() ? regress::Shard{} : regress::Shard::parse(options.shard);
    check_flags(options);
    const replay::Launch launch = launch_for_search(options);
    search::Problem problem = problem_of(options, launch);
    const bool replaces_opening = OutputGuard::is_script(options.output);
    if (replaces_opening) OutputGuard::release(options.output);
    OutputGuard::check(options.output, FileKind::Script);
    replay::Timeline timeline =
        search::play_opening(launch, problem.any_expression(&expr::Expression::uses_aims));
    if (!options.past_game_over)
        keep_to_the_game(problem, search::known_stage(launch.set, timeline.machine()));
    const InterruptGuard interrupt;
    const OutputFile bad_path_fails_now(options.output, FileKind::Script);
    std::optional<OutputFile> so_does_a_bad_picture;
    if (!options.screenshot.empty()) so_does_a_bad_picture.emplace(options.screenshot, FileKind::Picture);
    if (!move_to_start(problem, timeline)) {
        print_verdict(
            options,
            fmt::format("not found; --avoid holds at frame {}, where the search starts, "
                        "and for the next {} frames{}",
                        timeline.state().shown_frame(), search::kMostWaitingFrames,
                        problem.least_stage == search::Stage::StartUp ? "" : " or to the game's end"));
        return kExitFailure;
    }
    Attempt tried = attempt(problem, options, shard, checksum_of(problem, options, launch.set), clock);
    search::Outcome& outcome = tried.outcome;
    const std::string more = outcome.found ? polish(problem, outcome, options) : "\n" + what_was_tried(tried);

    // A search that is to go on needs its opening as it was.
    const bool may_write_best = !replaces_opening || options.resume.empty();
    const bool worth_writing =
        outcome.found || (may_write_best && (problem.maximize || InterruptGuard::signal() != 0));
    if (worth_writing) {
        search::play_route(timeline, outcome.route);
        // A recording's sequel holds all of it, but a script that was written by hand would lose its
        // comments.
        const bool is_recording = launch.script.frames && launch.script.program_crc;
        if (replaces_opening && !is_recording) log::warn("{}", replay::keep_old_script(options.output));
        replay::write_recording(options.output, timeline, launch.set);
    }
    print_verdict(options, verdict_on_search(outcome, options, worth_writing) + more);
    return outcome.found ? kExitSuccess : kExitFailure;
}

Handler declare_find(Options& options) {
    const auto chosen = std::make_shared<FindOptions>();
    options.text("--until", "EXPR", chosen->until, "The goal, read at the end of each frame",
                 Presence::Required);
    options.text("--output", "FILE", chosen->output, "The input script to write; - is stdout",
                 Presence::Required);
    options.text("--avoid", "EXPR", chosen->avoid, "What must not hold on the way");
    options.text("--maximize", "EXPR", chosen->maximize, "A hint: higher is nearer to the goal");
    options.text("--seconds", "S", chosen->seconds, "When to give up (default 60)");
    options.number("--seed", "N", chosen->seed, 0, UINT64_MAX, "Another seed finds another way (default 1)");
    options.number("--jobs", "N", chosen->jobs, 1, kMostFindJobs,
                   "Threads (default: all cores); the result is the same");
    options.flag("--thorough", chosen->thorough, "Gain as much of --maximize as it can in each maze");
    options.flag("--pattern", chosen->pattern, "Find moves that a person can play, and draw the route");
    options.text("--screenshot", "FILE", chosen->screenshot, "The route of --pattern, as a PNG");
    options.text("--resume", "FILE", chosen->resume,
                 "Keep the search in this file, and go on from it if it exists");
    options.text("--shard", "I/N", chosen->shard, "Only every Nth seed, starting with the Ith");
    options.flag("--past-game-over", chosen->past_game_over,
                 "Go on into the attract mode after the game is lost");
    options.list("--symbols", "FILE", chosen->symbols, "Names for the expressions; may be repeated");
    chosen->machine.declare(options);
    options.footer(
        "The search starts where --input ends, or else after a coin and the start button.\n"
        "If it starts in a game, it ends with that game.\n"
        "If it finds nothing it exits with 1; after Ctrl-C, or with --maximize, it writes the best so far.\n"
        "Example: waka find --until \"level == 2\" --avoid game.dying --output clear.input");
    return [chosen] { return find_moves(*chosen); };
}

const Command kFindCommand(50, "find", "Search for joystick moves that make an expression true",
                           declare_find);

}  // namespace
}  // namespace waka::cli
