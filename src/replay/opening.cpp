#include "replay/opening.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "replay/start_level.hpp"

namespace waka::replay {
namespace {

/// The original's self-test, opening tune or longest cut scene is under 1,000.
constexpr int kMostOpeningFrames = 3000;
constexpr int kFramesPerPress = 32, kFramesPressed = 6;

/// Far enough on for every speed and timer to differ from the first level's.
constexpr int kTrialLevel = 5;

board::Buttons next_press(const board::RamDump& ram, int players) {
    if (ghosts::byte_at(ram, ghosts::address::kCredits) < players) return board::button::kCoin1;
    return players == 1 ? board::button::kStart1 : board::button::kStart2;
}

}  // namespace

bool start_game(Timeline& timeline, int level, int players) {
    using namespace ghosts;
    const auto at_rest = static_cast<board::Buttons>(timeline.state().buttons & board::button::kCocktail);
    board::Buttons press = 0;
    for (int frame = 0; frame < kMostOpeningFrames; ++frame) {
        const RamDump ram = timeline.state().dump_ram();
        const bool in_game = booted(ram) && byte_at(ram, address::kGameState) == kPlayingState;
        if (in_game && in_play(ram) && !dying(ram) && !timeline.state().in_frame) return level == 1;
        for (const Poke& poke : level_pokes(timeline.machine(), level)) {
            timeline.input(poke);
            level = 1;
        }

        if (frame % kFramesPerPress == 0 && booted(ram) && !in_game) press = next_press(ram, players);
        if (frame % kFramesPerPress == kFramesPressed) press = 0;
        timeline.hold(at_rest | press);
        timeline.run_frame();
    }
    return false;
}

std::optional<board::RamDump> first_maze_of(const board::Machine& machine, int level) {
    Timeline trial({machine.shared_roms(), machine.state().timing, machine.state().dsw}, {},
                   Timeline::Snapshots::Off);
    if (!start_game(trial, level)) return std::nullopt;
    return trial.state().dump_ram();
}

bool takes_start_level(const board::Machine& machine) {
    const auto first = first_maze_of(machine, 1),
               later = first ? first_maze_of(machine, kTrialLevel) : std::nullopt;
    if (!later || ghosts::level(*later) != kTrialLevel) return false;
    // The program must have heeded it: in what it draws, or in its speeds and timers.
    const auto before_the_pokes =
        static_cast<std::ptrdiff_t>(board::dump_offset(ghosts::address::kGameState));
    return !std::equal(first->begin(), first->begin() + before_the_pokes, later->begin());
}

UserError level_refusal(int level, std::string_view title) {
    return {fmt::format("level {}", level),
            fmt::format("{} does not start its games as Pac-Man does, so no level can be chosen", title),
            "Leave the level out, or reach it once and start from a saved state."};
}

}  // namespace waka::replay
