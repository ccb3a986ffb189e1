#include "host/signals.hpp"

#include <atomic>
#include <ctime>

#include "base/types.hpp"

namespace waka {
namespace {

/// `timeout` sends its signal twice at once, which is no sign of impatience.
constexpr i64 kSameRequestMilliseconds = 500;

std::atomic<int> caught_signal = 0;
std::atomic<i64> first_caught_at = 0;

/// A second Ctrl-C ends the program even if nothing is polling the flag.
void on_signal(int number) {
    timespec time{};
    ::clock_gettime(CLOCK_MONOTONIC, &time);
    const i64 now = time.tv_sec * i64{1000} + time.tv_nsec / 1'000'000;
    i64 first = 0;
    if (first_caught_at.compare_exchange_strong(first, now)) {
        caught_signal = number;
    } else if (now - first > kSameRequestMilliseconds) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

}  // namespace

InterruptGuard::InterruptGuard() {
    caught_signal = 0;
    first_caught_at = 0;
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &action, &old_interrupt_);
    ::sigaction(SIGTERM, &action, &old_terminate_);
}

InterruptGuard::~InterruptGuard() {
    ::sigaction(SIGINT, &old_interrupt_, nullptr);
    ::sigaction(SIGTERM, &old_terminate_, nullptr);
    caught_signal = 0;
}

int InterruptGuard::signal() { return caught_signal; }

}  // namespace waka
