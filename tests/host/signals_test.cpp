#include "host/signals.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <thread>

namespace waka {
namespace {

TEST(InterruptGuard, TakesTwoSignalsAtOnceAsOne) {
    const InterruptGuard guard;
    EXPECT_EQ(InterruptGuard::signal(), 0);
    std::raise(SIGINT);
    std::raise(SIGINT);
    EXPECT_EQ(InterruptGuard::signal(), SIGINT);
}

TEST(InterruptGuard, GivesWayToALaterSignal) {
    const auto press_twice = [] {
        const InterruptGuard guard;
        std::raise(SIGINT);
        std::this_thread::sleep_for(std::chrono::milliseconds(600));
        std::raise(SIGINT);
    };
    EXPECT_EXIT(press_twice(), testing::KilledBySignal(SIGINT), "");
}

}  // namespace
}  // namespace waka
