#include "cabinet/practice/play_log.hpp"

#include <algorithm>
#include <utility>

#include "ghosts/facts.hpp"

namespace waka::cabinet {
namespace {

constexpr u8 kFirstClearedState = 0x0c, kLastClearedState = 0x1f;  // of kPlayState

bool is_players_game(const ghosts::RamDump& ram) {
    return ghosts::booted(ram) && ghosts::byte_at(ram, ghosts::address::kGameState) == ghosts::kPlayingState;
}

bool is_in_maze(const ghosts::RamDump& ram) { return is_players_game(ram) && ghosts::in_play(ram); }

}  // namespace

bool waits_at_full_maze(const board::State& state) {
    constexpr std::array<u8, 3> kReadyStates{0x02, 0x0a, 0x24};
    const ghosts::RamDump ram = state.dump_ram();
    return is_players_game(ram) && ghosts::dots_eaten(ram) == 0 &&
           std::ranges::count(kReadyStates, ghosts::byte_at(ram, ghosts::address::kPlayState)) > 0;
}

void PlayLog::frame_ended(const board::State& state, bool aided) {
    using namespace ghosts;
    const RamDump ram = state.dump_ram();
    const bool in_maze = is_in_maze(ram);
    now_ = state.frame;
    if (!std::exchange(was_in_maze_, in_maze) && in_maze) {
        lives_.push_back({now_, byte_at(ram, address::kCurrentPlayer), level(ram),
                          byte_at(ram, address::kDifficulty), dots_eaten(ram) == 0, score(ram),
                          pacman_direction(ram)});
    }
    if (lives_.empty() || lives_.back().end) return;

    Life& life = lives_.back();
    if (in_maze) life.last_score = score(ram);
    if (!life.aided_from && (aided || (state.buttons & board::button::kRackTest) != 0))
        life.aided_from = now_;
    if (!in_maze) {
        const u8 play_state = byte_at(ram, address::kPlayState);
        life.end = now_;
        life.cleared =
            is_players_game(ram) && play_state >= kFirstClearedState && play_state <= kLastClearedState;
        if (life.cleared) life.last_score = score(ram);
    } else if (const Direction way = pacman_direction(ram);
               !dying(ram) && way != (life.turns.empty() ? life.first_way : life.turns.back().way)) {
        life.turns.push_back({now_ - life.first, pacman_tile(ram), way});
    }
}

void PlayLog::jumped_to(const board::State& state) {
    const ghosts::RamDump ram = state.dump_ram();
    if (state.frame > now_) lives_.clear();
    now_ = state.frame;
    was_in_maze_ = is_in_maze(ram);
    while (!lives_.empty() && lives_.back().first > now_) lives_.pop_back();
    if (lives_.empty() || (lives_.back().end && *lives_.back().end <= now_)) return;

    Life& life = lives_.back();
    life.end.reset();
    life.cleared = false;
    life.last_score = ghosts::score(ram);
    if (life.aided_from > now_) life.aided_from.reset();
    while (!life.turns.empty() && life.first + life.turns.back().after > now_) life.turns.pop_back();
}

std::optional<LevelResult> PlayLog::result_at(std::size_t index) const {
    const Life& last = lives_.at(index);
    LevelResult result{.level = last.level, .difficulty = last.difficulty, .cleared = last.cleared};
    for (std::size_t i = index + 1; i-- > 0;) {
        const Life& life = lives_[i];
        if (life.player != last.player) continue;
        if (life.level != last.level) break;
        result.frames += life.end.value_or(now_) - life.first;
        result.aided |= life.aided_from.has_value();
        if (!life.on_full_maze) continue;
        constexpr int kScoreWrap = 1'000'000;
        result.started = life.first;
        result.points = (last.last_score - life.first_score + kScoreWrap) % kScoreWrap;
        return result;
    }
    return std::nullopt;
}

}  // namespace waka::cabinet
