#include <gtest/gtest.h>

#include "board/fast/idle_loop.hpp"
#include "harness/programs.hpp"

namespace waka::board {
namespace {

bool is_found_idle(const Bytes& code, bool every_cycle) {
    Machine machine = test::machine_for(test::with_code(code), Timing::Board);
    machine.set_every_cycle(every_cycle);
    IdleWatch watch;
    while (!machine.step().ended_frame) {
        if (machine.is_idle(watch)) return true;
    }
    return false;
}

TEST(IdleWatch, FindsOnlyLoopsThatChangeNothingAndNoneWithEveryCycle) {
    struct Case {
        const char* name;
        Bytes code;
        bool idle;
    };
    const std::vector<Case> cases{
        {"halts", {0x76}, true},
        {"jumps to itself", {0x18, 0xfe}, true},
        {"polls RAM", {0x3a, 0x00, 0x4c, 0xa7, 0x28, 0xfa}, true},
        {"counts", {0x23, 0x18, 0xfd}, false},
        {"writes", {0x32, 0xc0, 0x50, 0x18, 0xfb}, false},
        {"reads R", {0xed, 0x5f, 0xaf, 0x18, 0xfb}, false},
    };
    for (const Case& c : cases) {
        EXPECT_EQ(is_found_idle(c.code, false), c.idle) << c.name;
        EXPECT_FALSE(is_found_idle(c.code, true)) << c.name;
    }
}

}  // namespace
}  // namespace waka::board
