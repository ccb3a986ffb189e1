#pragma once

#include <functional>

namespace waka {

/// While it exists, `work` is done if a library ends the process, as Xlib does when the display goes away.
/// A hang-up, from a terminal that is closed, becomes a SIGTERM. Only one may exist at a time.
class ExitHook {
public:
    explicit ExitHook(std::function<void()> work);
    ExitHook(const ExitHook&) = delete;
    ExitHook& operator=(const ExitHook&) = delete;
    ~ExitHook();

private:
    std::function<void()> work_;
    void (*old_hang_up_)(int);
};

}  // namespace waka
