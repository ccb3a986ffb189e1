#pragma once

#include <memory>

#include "base/random.hpp"
#include "learning/observers.hpp"

namespace waka::learning {

/// The conventions are those of Machado et al., "Revisiting the Arcade Learning Environment" (2018).
struct Rules {
    Observation observation = Observation::Rgb;
    u64 least_frame_skip = 4, most_frame_skip = 4;
    double repeat_probability = 0.25;  // in each frame, that the stick stays as it was
    u64 most_idle_frames = 30;         // at an episode's start
    u64 most_frames = 108'000;         // after those, at which an episode is cut short
};

struct Outcome {
    int reward = 0;
    bool terminated = false, truncated = false;
    int score = 0, lives = 0, level = 0;
    u64 episode_frames = 0, frames = 0;  // the latter since it was seeded

    [[nodiscard]] bool is_over() const { return terminated || truncated; }
};

/// One maze game after another, each from the same start.
class Environment {
public:
    /// `start` is in play. Throws a UserError if that is a game for two.
    Environment(std::shared_ptr<const automation::Driver> start, const Rules& rules);

    void seed(u64 seed);
    void reset();
    /// Once the episode is over it runs no more.
    void step(Action action);

    [[nodiscard]] const Outcome& outcome() const { return outcome_; }
    [[nodiscard]] const automation::Driver& game() const { return game_; }
    void observe(std::span<u8> out) { observer_.observe(game_, out); }

private:
    void run_frame(bool is_last);
    void read_game();

    std::shared_ptr<const automation::Driver> start_;
    Rules rules_;
    automation::Driver game_;
    Observer observer_;
    Random random_{0};
    Action held_ = Action::None;
    Outcome outcome_;
};

}  // namespace waka::learning
