#pragma once

#include <memory>

namespace waka {

/// As shells number them in an exit status.
constexpr int kBrokenPipeSignal = 13, kTerminateSignal = 15;

/// While one exists, Ctrl-C and SIGTERM set a flag instead of ending the program.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();

    /// A hang-up and SIGQUIT then do the same, for work with more files than a signal's handler can remove.
    void take_hang_ups();

    /// The signal that came since the guard was made, or 0. Any thread may ask.
    [[nodiscard]] static int signal();

private:
    struct Handlers;
    std::unique_ptr<Handlers> before_;
};

/// From now on, writing to a pipe that has closed fails instead of ending the program.
void survive_broken_pipes();

/// From now on, a signal that ends the program first removes its half-written files. Only for `main`: a
/// library leaves signals to the program that loads it.
void clean_up_on_signals();

}  // namespace waka
