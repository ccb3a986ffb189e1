#include "builtin_game/bot.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <random>
#include <stdexcept>
#include <utility>

#include "ghosts/watcher.hpp"

namespace waka::test {
namespace {

using board::Buttons;

constexpr int kFramesPerMove = 4;
constexpr int kMaxMoves = 500'000;

struct Way {
    int dx, dy;
    Buttons button;
};
constexpr std::array kWays{Way{0, -1, board::button::kUp}, Way{-1, 0, board::button::kLeft},
                           Way{0, 1, board::button::kDown}, Way{1, 0, board::button::kRight}};

/// The first step of the shortest way to a dot, or `otherwise`.
Buttons toward_nearest_dot(const Arcade& arcade, Buttons otherwise) {
    std::array<std::array<bool, 36>, 28> seen{};
    std::deque<Way> reached{{59 - arcade.byte(0x4d3a), arcade.byte(0x4d39) - 30, 0}};
    for (; !reached.empty(); reached.pop_front()) {
        const auto [x, y, first] = reached.front();
        if (x < 0 || x > 27 || y < 3 || y > 33 || std::exchange(seen.at(x).at(y), true)) continue;
        const int code = arcade.byte(Arcade::cell(x, y));
        if (code == kDot || code == kEnergizer) return first;
        if (code >= 0xc0) continue;
        for (const Way& way : kWays)
            reached.push_back({x + way.dx, y + way.dy, first != 0 ? first : way.button});
    }
    return otherwise;
}

/// Heads for dots. When caught or out of moves, it goes back a little and wanders off for a while first.
std::vector<Buttons> search(Arcade& arcade, std::size_t most_moves,
                            const std::function<bool(const ghosts::Watcher&)>& is_done) {
    std::mt19937 random(1);
    std::vector<board::State> snapshots;
    std::vector<Buttons> frames;
    ghosts::Watcher watcher;
    Buttons held = 0;
    u32 wandering = 0;
    for (int move = 0; move < kMaxMoves; ++move) {
        snapshots.push_back(arcade.machine.state());
        if (wandering == 0) {
            held = toward_nearest_dot(arcade, held);
        } else if (--wandering % 6 == 0 || held == 0) {
            held = kWays.at(random() % kWays.size()).button;
        }
        for (int i = 0; i < kFramesPerMove; ++i) {
            arcade.run(1, held);
            frames.push_back(held);
            watcher.observe(arcade.machine.state());
            if (is_done(watcher)) return frames;
        }
        if (arcade.byte(0x4da5) != 0 || snapshots.size() == most_moves) {
            const std::size_t kept =
                snapshots.size() -
                std::min<std::size_t>(snapshots.size(), 3 + random() % (random() % 8 == 0 ? 100 : 30));
            arcade.machine.restore(snapshots[kept]);
            snapshots.resize(kept);
            frames.resize(kept * kFramesPerMove);
            watcher = {};
            wandering = 1 + random() % 24;
            held = 0;
        }
    }
    throw std::runtime_error("the bot gave up");
}

}  // namespace

std::vector<Buttons> clear_levels(Arcade& arcade, int levels) {
    const int goal = arcade.byte(0x4e13) + levels;
    return search(arcade, kMaxMoves, [&](const ghosts::Watcher&) { return arcade.byte(0x4e13) == goal; });
}

std::vector<Buttons> pass_through_a_ghost(Arcade& arcade) {
    constexpr std::size_t kTenSeconds = 600 / kFramesPerMove;
    return search(arcade, kTenSeconds, [](const ghosts::Watcher& watcher) { return watcher.pass_through(); });
}

}  // namespace waka::test
