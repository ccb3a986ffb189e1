#include "host/signals.hpp"

#include <atomic>
#include <csignal>
#include <ctime>
#include <map>

#include "base/types.hpp"
#include "host/child_process.hpp"
#include "host/temporary_file.hpp"

namespace waka {
namespace {

static_assert(kBrokenPipeSignal == SIGPIPE && kTerminateSignal == SIGTERM);

/// `timeout` sends its signal twice at once, which is no sign of impatience.
constexpr i64 kSameRequestMilliseconds = 500;

std::atomic<int> caught_signal = 0;
std::atomic<i64> first_caught_at = 0;

void end_by_signal(int number) {
    ChildProcess::kill_all();
    TemporaryFile::remove_all();
    std::signal(number, SIG_DFL);
    std::raise(number);
}

/// A second Ctrl-C ends the program even if nothing is polling the flag.
void on_signal(int number) {
    timespec time{};
    ::clock_gettime(CLOCK_MONOTONIC, &time);
    const i64 now = time.tv_sec * i64{1000} + time.tv_nsec / 1'000'000;
    i64 first = 0;
    if (first_caught_at.compare_exchange_strong(first, now)) {
        caught_signal = number;
    } else if (now - first > kSameRequestMilliseconds) {
        end_by_signal(number);
    }
}

}  // namespace

struct InterruptGuard::Handlers {
    struct sigaction interrupt {};
    struct sigaction terminate {};
    std::map<int, struct sigaction> others;
};

InterruptGuard::InterruptGuard() : before_(std::make_unique<Handlers>()) {
    caught_signal = 0;
    first_caught_at = 0;
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &action, &before_->interrupt);
    ::sigaction(SIGTERM, &action, &before_->terminate);
}

void InterruptGuard::take_hang_ups() {
    struct sigaction action {};
    ::sigaction(SIGTERM, nullptr, &action);
    for (const int number : {SIGHUP, SIGQUIT}) {
        struct sigaction& before = before_->others[number];
        ::sigaction(number, nullptr, &before);
        if (before.sa_handler != SIG_IGN) ::sigaction(number, &action, nullptr);  // as under nohup
    }
}

InterruptGuard::~InterruptGuard() {
    for (const auto& [number, before] : before_->others) ::sigaction(number, &before, nullptr);
    ::sigaction(SIGINT, &before_->interrupt, nullptr);
    ::sigaction(SIGTERM, &before_->terminate, nullptr);
    caught_signal = 0;
}

int InterruptGuard::signal() { return caught_signal; }

void survive_broken_pipes() { std::signal(SIGPIPE, SIG_IGN); }

void clean_up_on_signals() {
    for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXFSZ}) {
        if (std::signal(number, end_by_signal) == SIG_IGN) std::signal(number, SIG_IGN);  // as under nohup
    }
}

}  // namespace waka
