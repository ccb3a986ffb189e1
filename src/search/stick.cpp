#include "search/stick.hpp"

#include <algorithm>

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

constexpr int kSpotPixels = 24;

const board::State& after_push(Runner& runner, const board::State& now, u64 way) {
    const std::array<Move, 2> moves{
        {{now.frame, pushed(now.buttons, way)},
         {now.frame + kPushFrames, static_cast<board::Buttons>(now.buttons & kSwitches)}}};
    runner.restore(now);
    runner.follow(moves, now.frame + kPushFrames + kReleaseFrames);
    return runner.state();
}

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
    const board::State first = after_push(runner, now, 0);
    return std::ranges::any_of(std::array{1, 2, 3},
                               [&](u64 way) { return !alike(first, after_push(runner, now, way)); });
}

std::optional<Spot> whereabouts(Runner& runner, const board::State& now) {
    const auto first = after_push(runner, now, 0).sprite_xy;
    for (const u64 way : {2, 1, 3}) {
        const auto differs = std::ranges::mismatch(first, after_push(runner, now, way).sprite_xy).in1;
        if (differs == first.end()) continue;
        const std::size_t x = static_cast<std::size_t>(differs - first.begin()) / 2 * 2;
        return Spot{now.sprite_xy[x] / kSpotPixels, now.sprite_xy[x + 1] / kSpotPixels};
    }
    return std::nullopt;
}

}  // namespace waka::search
