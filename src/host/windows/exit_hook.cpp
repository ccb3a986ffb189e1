#include "host/exit_hook.hpp"

namespace waka {

/// No library ends the process here, and InterruptGuard hears of a console that is closed.
ExitHook::ExitHook(std::function<void()> work) : work_(std::move(work)), old_hang_up_(nullptr) {}

ExitHook::~ExitHook() = default;

}  // namespace waka
