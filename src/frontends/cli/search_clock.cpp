#include "frontends/cli/search_clock.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/log.hpp"
#include "host/signals.hpp"

namespace waka::cli {
namespace {

constexpr double kSecondsPerLogLine = 5;

double parse_seconds(const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);  // libc++ 19 has no from_chars for it
    if (end == text.data() + text.size() && seconds > 0) return seconds;
    throw UserError("--seconds", fmt::format("{} is not a time above 0", quote(text)),
                    "Write it as 60 or 0.5.");
}

}  // namespace

SearchClock::SearchClock(const std::string& seconds)
    : limit_(parse_seconds(seconds)), next_log_line_(kSecondsPerLogLine) {}

bool SearchClock::keep_going(const search::Outcome& outcome) {
    if (progress_.due()) progress_.show(status(outcome));
    if (!on_terminal_ && elapsed() >= next_log_line_) {
        log::info("{}", status(outcome));
        next_log_line_ = elapsed() + kSecondsPerLogLine;
    }
    return elapsed() < limit_ && InterruptGuard::signal() == 0;
}

void SearchClock::finish(u64 frames_run) {
    progress_.clear();
    log::info("searched {} frames in {:.1f} s", frames_run, elapsed());
}

double SearchClock::elapsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

std::string SearchClock::status(const search::Outcome& outcome) const {
    return fmt::format("{:.0f} of {:g} s: {} frames searched, best so far {}at frame {}", elapsed(), limit_,
                       outcome.frames_run, outcome.value ? fmt::format("{} ", *outcome.value) : "",
                       outcome.route.end - 1);
}

}  // namespace waka::cli
