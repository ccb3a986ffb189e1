#include "search/stick.hpp"

namespace waka::search {
namespace {

namespace button = board::button;

constexpr std::array<board::Buttons, 4> kStick{button::kUp, button::kRight, button::kDown, button::kLeft};
constexpr std::array<board::Buttons, 4> kStick2{button::kUp2, button::kRight2, button::kDown2,
                                                button::kLeft2};
constexpr board::Buttons kSwitches = button::kCocktail | button::kService | button::kRackTest;

constexpr int kStackBelow = 96, kStackAbove = 8;

/// The stick is let go before runs are compared, since a program may keep a copy of the port.
constexpr u64 kPushFrames = 6, kReleaseFrames = 2;

}  // namespace

board::Buttons pushed(board::Buttons held, u64 way) {
    const board::Buttons second = (held & button::kCocktail) != 0 ? kStick2[way] : 0;
    return static_cast<board::Buttons>((held & kSwitches) | kStick[way] | second);
}

bool alike(const board::State& a, const board::State& b) {
    const int stack = a.cpu.sp % static_cast<int>(a.ram.size());
    for (int i = 0; i < std::ssize(a.ram); ++i) {
        if (a.ram[i] != b.ram[i] && (i < stack - kStackBelow || i >= stack + kStackAbove)) return false;
    }
    return a.frame == b.frame;
}

bool stick_works(Runner& runner, const board::State& now) {
    const auto after_push = [&](u64 way) -> const board::State& {
        const std::array<Move, 2> moves{
            {{now.frame, pushed(now.buttons, way)},
             {now.frame + kPushFrames, static_cast<board::Buttons>(now.buttons & kSwitches)}}};
        runner.restore(now);
        runner.follow(moves, now.frame + kPushFrames + kReleaseFrames);
        return runner.state();
    };
    const board::State first = after_push(0);
    return !alike(first, after_push(1)) || !alike(first, after_push(2)) || !alike(first, after_push(3));
}

}  // namespace waka::search
