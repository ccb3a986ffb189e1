#include "support/interrupt.hpp"

#include <atomic>

namespace waka {
namespace {

std::atomic<int> caught_signal = 0;

}  // namespace

InterruptGuard::InterruptGuard() {
    caught_signal = 0;
    struct sigaction action {};
    action.sa_handler = [](int number) { caught_signal = number; };
    // A second Ctrl-C ends the program even if nothing is polling the flag.
    action.sa_flags = SA_RESETHAND | SA_RESTART;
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
