#include "host/exit_hook.hpp"

#include <csignal>
#include <cstdlib>

namespace waka::player {
namespace {

const LastResort* current_resort = nullptr;

}  // namespace

LastResort::LastResort(std::function<void()> work)
    : work_(std::move(work)), old_hang_up_(std::signal(SIGHUP, [](int) { std::raise(SIGTERM); })) {
    if (old_hang_up_ == SIG_IGN) std::signal(SIGHUP, SIG_IGN);  // under nohup
    current_resort = this;
    std::atexit([] {
        if (current_resort != nullptr) current_resort->work_();
    });
}

LastResort::~LastResort() {
    current_resort = nullptr;
    std::signal(SIGHUP, old_hang_up_);
}

}  // namespace waka::player
