#pragma once

#include <functional>
#include <random>

#include "ghosts/lab.hpp"
#include "lab/lesson.hpp"
#include "replay/timeline.hpp"

namespace waka::lab {

/// The same throws on every system: the standard fixes this engine, though not its distributions.
class Dice {
public:
    int below(std::size_t bound) { return static_cast<int>(engine_() % bound); }

    /// Throws CannotShow if there is nothing to pick.
    template <class T>
    T pick(const std::vector<T>& choices) {
        if (choices.empty()) throw CannotShow("its maze has no place for the scene");
        return choices[below(choices.size())];
    }

private:
    std::mt19937 engine_{1};
};

/// A lesson in the making: a run, and what has been said over it. To try a scene, copy the take.
class Take {
public:
    explicit Take(const board::Machine& power_on);

    // Looking.

    [[nodiscard]] const board::Machine& machine() const { return timeline_.machine(); }
    [[nodiscard]] const ghosts::Watcher& watcher() const { return lab_.watcher(); }
    [[nodiscard]] const ghosts::RamDump& ram() const { return watcher().ram(); }
    [[nodiscard]] u64 frame() const { return timeline_.state().frame; }
    [[nodiscard]] const ghosts::Maze& maze() const { return *maze_; }

    /// The choice that the ghost made in the last frame, or null.
    [[nodiscard]] const ghosts::Turn* turn_now(ghosts::Ghost ghost) const;

    // Setting the scene. Each shows at once.

    /// Starts a game unseen. Throws CannotShow.
    void start_game(int level = 1);

    /// The same, then holds the phase and removes the other ghosts.
    void start_with(std::initializer_list<ghosts::Ghost> cast, ghosts::Mode phase);

    void change(const replay::Change& change);
    void arrange(const ghosts::Arrangement& arrangement) { change(replay::Arrange{arrangement, "sandbox"}); }
    void place(ghosts::Ghost ghost, ghosts::Pose pose) { arrange(ghosts::Place{actor_of(ghost), pose}); }
    void place_pacman(ghosts::Pose pose) { arrange(ghosts::Place{ghosts::Actor::Pacman, pose}); }

    /// Places him, and keeps him still.
    void stand_pacman(ghosts::Pose pose);

    /// From the next frame on. Without a way, the stick is let go.
    void push_stick(std::optional<ghosts::Direction> way);
    void steer_to(ghosts::Tile goal);

    // Running. False if Pac-Man is caught, or play ends.

    bool run(u64 frames);

    /// Also false if that does not hold at the end of one of `most` frames.
    bool run_until(u64 most, const std::function<bool()>& is_there);

    /// The same, until the ghost makes a choice that passes the test.
    const ghosts::Turn* run_to_turn(ghosts::Ghost ghost, u64 most,
                                    const std::function<bool(const ghosts::Turn&)>& test);

    /// One frame, an instruction at a time.
    std::vector<ghosts::HalfFrame> run_by_half_frames();

    /// Runs a scene on copies until it returns true, and goes on from that copy.
    bool try_scenes(int tries, const std::function<bool(Take&, Dice&)>& scene);

    /// The same, but if none does, throws CannotShow with `failure`.
    void find_scene(int tries, std::string_view failure, const std::function<bool(Take&, Dice&)>& scene);

    // Telling.

    /// For the steps that follow. The legend is always there.
    void show(std::optional<ghosts::Ghost> only, std::initializer_list<ghosts::Layer> layers);
    void say(std::string text) { steps_.push_back({frame(), std::move(text), style_}); }
    void pause_on(std::string text, const std::optional<ghosts::HalfFrame>& magnified = {}) {
        steps_.push_back({frame(), std::move(text), style_, true, magnified});
    }

    /// The frames since that one are not shown.
    void cut_from(u64 first) { cuts_.push_back({first, frame()}); }

    [[nodiscard]] Lesson finish(const Topic& topic, const roms::RomSet& set) const;

private:
    void look() { lab_.observe(timeline_.state(), timeline_.aims()); }

    replay::Timeline timeline_;
    ghosts::Lab lab_;
    ghosts::HalfFrameWatch half_frames_;
    std::shared_ptr<const ghosts::Maze> maze_;
    ghosts::OverlayStyle style_;
    std::vector<Lesson::Step> steps_;
    std::vector<Lesson::Cut> cuts_;
};

}  // namespace waka::lab
