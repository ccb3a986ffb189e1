#include "learning/environment.hpp"

namespace waka::learning {
namespace {

/// Six digits are shown, and they roll over.
int gain_between(int before, int after) {
    constexpr int kScores = 1'000'000;
    return after - before + (after - before < -kScores / 2 ? kScores : 0);
}

u8 ram_byte(const automation::Driver& game, u16 address) {
    return game.state().ram[address - board::kTileRam];
}

}  // namespace

Environment::Environment(std::shared_ptr<const automation::Driver> start, const Rules& rules)
    : start_(std::move(start)), rules_(rules), game_(*start_), observer_(rules.observation) {
    constexpr u16 kIsGameForTwo = 0x4e70;
    if (ram_byte(game_, kIsGameForTwo) != 0)
        throw UserError("Mazes", "a game for two players is under way", "Start one for a single player.");
    read_game();
}

void Environment::seed(u64 seed) {
    random_ = Random(seed);
    outcome_.frames = 0;
}

void Environment::reset() {
    game_ = *start_;
    observer_.forget();
    held_ = Action::None;
    outcome_ = {.frames = outcome_.frames};
    for (u64 left = random_.between(0, rules_.most_idle_frames); left > 0 && !outcome_.terminated; --left)
        run_frame(left == 1);
    read_game();
}

void Environment::step(Action action) {
    const int score = outcome_.score;
    u64 left = random_.between(rules_.least_frame_skip, rules_.most_frame_skip);
    for (; left > 0 && !outcome_.is_over(); --left) {
        if (!random_.chance(rules_.repeat_probability)) held_ = action;
        ++outcome_.frames;
        outcome_.truncated = ++outcome_.episode_frames == rules_.most_frames;
        run_frame(left == 1 || outcome_.truncated);
    }
    read_game();
    outcome_.reward = gain_between(score, outcome_.score);
}

void Environment::run_frame(bool is_last) {
    using namespace board::button;
    using namespace ghosts::address;
    constexpr auto kSticks = std::to_array<board::Buttons>({0, kUp, kRight, kLeft, kDown});
    const bool had_lives = ram_byte(game_, kLives) > 0;
    game_.hold((start_->state().buttons & board::button::kCocktail) | kSticks[static_cast<int>(held_)]);
    const bool watchdog_reset = is_last ? game_.run_frame() : game_.skip_frame();
    outcome_.terminated = watchdog_reset || ram_byte(game_, kGameState) != ghosts::kPlayingState ||
                          (had_lives && ram_byte(game_, kLives) == 0);
}

void Environment::read_game() {
    const board::RamDump ram = game_.state().dump_ram();
    // A program that has left its game may have cleared the score.
    if (ram_byte(game_, ghosts::address::kGameState) == ghosts::kPlayingState)
        outcome_.score = ghosts::score(ram);
    outcome_.lives = ghosts::lives(ram);
    outcome_.level = ghosts::level(ram);
}

}  // namespace waka::learning
