#include "host/exit_hook.hpp"

#include <csignal>
#include <cstdlib>

namespace waka {
namespace {

const ExitHook* current_hook = nullptr;

}  // namespace

ExitHook::ExitHook(std::function<void()> work)
    : work_(std::move(work)), old_hang_up_(std::signal(SIGHUP, [](int) { std::raise(SIGTERM); })) {
    if (old_hang_up_ == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // under nohup
    current_hook = this;
    std::atexit([] {
        if (current_hook != nullptr) current_hook->work_();
    });
}

ExitHook::~ExitHook() {
    current_hook = nullptr;
    std::signal(SIGHUP, old_hang_up_);
}

}  // namespace waka
