#pragma once

#include "waka/waka.hpp"

#define WAKA_EXPORT __attribute__((visibility("default")))

namespace waka {
inline namespace v1 {

/// Games for learning agents, stepped together on several threads. It takes any program with Pac-Man's RAM
/// layout. A game's results depend only on its seed and actions. docs/python.md describes the observations
/// and the rules.
///
/// It needs one thread at a time. One that was moved from can only be assigned to or destroyed.
class WAKA_EXPORT Mazes {
public:
    enum class Action : std::uint8_t { None, Up, Right, Left, Down };
    enum class Observation { Rgb, Grey, Ram, Grid };
    /// Those of Observation::Grid.
    enum class Plane { Wall, Dot, Energizer, Fruit, Pacman, Blinky, Pinky, Inky, Clyde, Frightened, Eaten };

    struct Options {
        Observation observation = Observation::Rgb;
        int level = 1;
        std::int64_t least_frame_skip = 4, most_frame_skip = 4;  ///< each step draws its length from these
        double repeat_action_probability = 0.25;                 ///< that the stick stays put, in each frame
        std::int64_t noop_max = 30;                 ///< an episode starts with 0 to this many frames
        std::int64_t max_episode_frames = 108'000;  ///< after those; 0 for no limit
        bool autoreset = true;  ///< the step after an episode's last starts another, and ignores its action
        std::int64_t threads = 0;  ///< 0 for one on each core
    };

    struct Outcome {
        std::int64_t reward;  ///< the score's gain
        bool terminated;      ///< the game is over
        bool truncated;       ///< it has reached `max_episode_frames`
        std::int64_t score, lives, level;
        std::int64_t episode_frames;
        std::int64_t frames;  ///< in all episodes since it was seeded
    };

    /// Every episode starts where `start_game` brings a copy of `game`. Game N has the seed N.
    Mazes(const Emulator& game, std::int64_t count, const Options& options);

    /// A copy goes on from the same moment, with the same luck to come.
    Mazes(const Mazes& other);
    Mazes& operator=(const Mazes& other);
    Mazes(Mazes&& other) noexcept;
    Mazes& operator=(Mazes&& other) noexcept;
    ~Mazes();

    [[nodiscard]] std::size_t size() const;

    /// Of one game's observation, which is bytes, with the outermost dimension first.
    [[nodiscard]] std::vector<std::size_t> shape() const;

    void seed(std::size_t index, std::uint64_t seed);

    /// Both fill `observations` with each game's in turn. The outcomes last until the next call.
    /// `reset` starts an episode in every game, or if `chosen` has a flag for each, in those.
    std::span<const Outcome> reset(std::span<std::uint8_t> observations, std::span<const bool> chosen = {});
    std::span<const Outcome> step(std::span<const Action> actions, std::span<std::uint8_t> observations);

    /// A clone of one game as it stands, with its picture on and its episode's recording.
    [[nodiscard]] Emulator emulator(std::size_t index) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace v1
}  // namespace waka

#undef WAKA_EXPORT
