#include "replay/start_level.hpp"

#include <algorithm>

#include "ghosts/facts.hpp"

namespace waka::replay {
namespace {

constexpr u8 kDrawingFirstMaze = 1;  // of kPlayState
constexpr int kLastEasyDifficulty = 0x7c, kFirstHardDifficulty = 0x7d, kLastHardDifficulty = 0x8c;

}  // namespace

std::vector<board::Poke> level_pokes(const board::Machine& machine, int level) {
    using namespace ghosts::address;
    if (level <= 1 || machine.peek(kPlayState) != kDrawingFirstMaze ||
        machine.peek(kGameState) != ghosts::kPlayingState || machine.peek(kLevelIndex) != 0 ||
        !ghosts::booted(machine.state().dump_ram()))
        return {};
    const int first = machine.peek(kDifficulty);
    const int last = first == kFirstHardDifficulty ? kLastHardDifficulty : kLastEasyDifficulty;
    std::vector<board::Poke> pokes;
    for (const int record : {0, kParkedLives - kLives}) {
        pokes.push_back({static_cast<u16>(kLevelIndex + record), static_cast<u8>(level - 1)});
        pokes.push_back(
            {static_cast<u16>(kDifficulty + record), static_cast<u8>(std::min(first + level - 1, last))});
    }
    return pokes;
}

}  // namespace waka::replay
