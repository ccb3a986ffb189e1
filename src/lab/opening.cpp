#include "lab/opening.hpp"

#include <algorithm>
#include <utility>

namespace waka::lab {
namespace {

using namespace ghosts;

constexpr int kMostFrames =
    3000;  // the original's self-test, opening tune or longest cut scene is under 1,000
constexpr int kFramesPerPress = 32, kFramesPressed = 6;

constexpr u8 kDrawingFirstMaze = 1;  // of kPlayState
constexpr int kLastEasyDifficulty = 0x7c, kFirstHardDifficulty = 0x7d, kLastHardDifficulty = 0x8c;

void skip_to_level(replay::Timeline& timeline, int level) {
    const int first = timeline.machine().peek(address::kDifficulty);
    const int last = first == kFirstHardDifficulty ? kLastHardDifficulty : kLastEasyDifficulty;
    timeline.input(replay::Poke{address::kLevelIndex, static_cast<u8>(level - 1)});
    timeline.input(replay::Poke{address::kDifficulty, static_cast<u8>(std::min(first + level - 1, last))});
}

}  // namespace

bool start_game(replay::Timeline& timeline, int level) {
    const auto at_rest = static_cast<board::Buttons>(timeline.state().buttons & board::button::kCocktail);
    board::Buttons press = 0;
    for (int frame = 0; frame < kMostFrames; ++frame) {
        const RamDump ram = timeline.state().dump_ram();
        const bool in_game = booted(ram) && byte_at(ram, address::kGameState) == kPlayingState;
        if (in_game && in_play(ram) && !dying(ram) && !timeline.state().in_frame) return level == 1;
        if (in_game && level > 1 && byte_at(ram, address::kPlayState) == kDrawingFirstMaze)
            skip_to_level(timeline, std::exchange(level, 1));

        if (frame % kFramesPerPress == 0 && booted(ram) && !in_game)
            press = byte_at(ram, address::kCredits) == 0 ? board::button::kCoin1 : board::button::kStart1;
        if (frame % kFramesPerPress == kFramesPressed) press = 0;
        timeline.hold(at_rest | press);
        timeline.run_frame();
    }
    return false;
}

}  // namespace waka::lab
