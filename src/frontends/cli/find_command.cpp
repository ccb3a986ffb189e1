#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <memory>
#include <thread>

#include "base/text.hpp"
#include "expr/symbol_file.hpp"
#include "frontends/cli/machine_options.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "host/progress.hpp"
#include "host/signals.hpp"
#include "host/terminal.hpp"
#include "host/text.hpp"
#include "replay/recording.hpp"
#include "search/opening.hpp"
#include "search/search.hpp"
#include "search/shorten.hpp"

namespace waka::cli {
namespace {

constexpr u64 kMostFindJobs = 1024;
constexpr double kSecondsPerLogLine = 5;

struct FindOptions {
    MachineOptions machine;
    std::string until, avoid, maximize, output;
    std::string seconds = "60";
    std::optional<u64> seed, jobs;
    std::vector<std::string> symbols;
    bool past_game_over = false;
};

double parse_seconds(const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);  // libc++ 19 has no from_chars for it
    if (end == text.data() + text.size() && seconds > 0) return seconds;
    throw UserError("--seconds", fmt::format("{} is not a time above 0", quote(text)),
                    "Write it as 60 or 0.5.");
}

/// Shows how the search stands, and ends it at the deadline or on Ctrl-C.
class SearchClock {
public:
    explicit SearchClock(double seconds) : limit_(seconds) {}

    bool keep_going(const search::Outcome& outcome) {
        if (progress_.due()) progress_.show(status(outcome));
        if (!on_terminal_ && elapsed() >= next_log_line_) {
            log::info("{}", status(outcome));
            next_log_line_ += kSecondsPerLogLine;
        }
        return elapsed() < limit_ && InterruptGuard::signal() == 0;
    }

    void finish(const search::Outcome& outcome) {
        progress_.clear();
        log::info("searched {} frames in {:.1f} s", outcome.frames_run, elapsed());
    }

private:
    [[nodiscard]] double elapsed() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    [[nodiscard]] std::string status(const search::Outcome& outcome) const {
        return fmt::format("{:.0f} of {:g} s: {} frames searched, best so far {}at frame {}", elapsed(),
                           limit_, outcome.frames_run,
                           outcome.value ? fmt::format("{} ", *outcome.value) : "", outcome.route.end - 1);
    }

    double limit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Progress progress_;
    bool on_terminal_ = stderr_is_terminal();
    double next_log_line_ = kSecondsPerLogLine;
};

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
    return {launch.machine, *parse(options.until, "--until", expr::Use::Condition),
            parse(options.avoid, "--avoid", expr::Use::Condition),
            parse(options.maximize, "--maximize", expr::Use::Measure)};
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
    fmt::print(is_stdout(options.output) ? stderr : stdout, "{}\n", verdict);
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

int find_moves(const FindOptions& options) {
    SearchClock clock(parse_seconds(options.seconds));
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
    if (!move_to_start(problem, timeline)) {
        print_verdict(
            options,
            fmt::format("not found; --avoid holds at frame {}, where the search starts, "
                        "and for the next {} frames{}",
                        timeline.state().shown_frame(), search::kMostWaitingFrames,
                        problem.least_stage == search::Stage::StartUp ? "" : " or to the game's end"));
        return kExitFailure;
    }
    search::Outcome outcome = search::search(
        problem, options.seed.value_or(1), options.jobs.value_or(std::thread::hardware_concurrency()),
        [&](const search::Outcome& so_far) { return clock.keep_going(so_far); });
    clock.finish(outcome);
    if (outcome.found) outcome.route = search::shorten(problem, outcome.route);

    const bool worth_writing = outcome.found || problem.maximize || InterruptGuard::signal() != 0;
    if (worth_writing) {
        search::play_route(timeline, outcome.route);
        // A recording's sequel holds all of it, but a script that was written by hand would lose its
        // comments.
        const bool is_recording = launch.script.frames && launch.script.program_crc;
        if (replaces_opening && !is_recording) log::warn("{}", replay::keep_old_script(options.output));
        replay::write_recording(options.output, timeline, launch.set);
    }
    print_verdict(options, verdict_on_search(outcome, options, worth_writing));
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
