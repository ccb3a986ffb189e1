#pragma once

#include <csignal>

namespace waka {

/// While one exists, Ctrl-C and SIGTERM set a flag instead of ending the program.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    /// The signal that came since the guard was made, or 0. Any thread may ask.
    [[nodiscard]] static int signal();

private:
    struct sigaction old_interrupt_ {};
    struct sigaction old_terminate_ {};
};

}  // namespace waka
