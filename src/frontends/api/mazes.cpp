#include "waka/mazes.hpp"

#include <algorithm>
#include <numeric>
#include <thread>

#include "frontends/api/parts.hpp"
#include "host/thread_pool.hpp"
#include "learning/environment.hpp"

namespace waka {
inline namespace v1 {
namespace {

constexpr i64 kMostMazes = 16'384, kMostThreads = 1024, kMostFramesInStep = 10'000;

static_assert(static_cast<int>(Mazes::Action::Down) == static_cast<int>(learning::Action::Down));
static_assert(static_cast<int>(Mazes::Observation::Grid) == static_cast<int>(learning::Observation::Grid));
static_assert(static_cast<int>(Mazes::Plane::Eaten) == static_cast<int>(learning::Plane::Eaten));

template <class Number>
Number within(Number value, Number least, Number most, std::string_view name) {
    if (value >= least && value <= most) return value;
    api::refuse("Mazes", fmt::format("{} cannot be {}", name, value),
                fmt::format("Give a number from {} to {}.", least, most));
}

learning::Rules rules_of(const Mazes::Options& options) {
    const auto count = [](i64 value, i64 least, i64 most, std::string_view name) {
        return static_cast<u64>(within(value, least, most, name));
    };
    within(static_cast<int>(options.observation), 0, static_cast<int>(Mazes::Observation::Grid),
           "the observation");
    return {
        static_cast<learning::Observation>(options.observation),
        count(options.least_frame_skip, 1, kMostFramesInStep, "the frame skip"),
        count(options.most_frame_skip, options.least_frame_skip, kMostFramesInStep, "the largest frame skip"),
        within(options.repeat_action_probability, 0.0, 1.0, "repeat_action_probability"),
        count(options.noop_max, 0, kMostFramesInStep, "noop_max"),
        count(options.max_episode_frames, 0, replay::kMaxFrames, "an episode's most frames")};
}

std::size_t threads_for(i64 wanted, i64 count) {
    within<i64>(wanted, 0, kMostThreads, "the number of threads");
    return std::min<i64>(wanted == 0 ? std::thread::hardware_concurrency() : wanted, count);
}

}  // namespace

struct Mazes::Parts {
    Parts(const automation::Driver& game, i64 count, const Options& options)
        : rules(rules_of(options)),
          autoreset(options.autoreset),
          shape(learning::shape_of(rules.observation)),
          observation_size(std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies())),
          outcomes(within<i64>(count, 1, kMostMazes, "the number of games")),
          pool(threads_for(options.threads, count)) {
        const auto start = std::make_shared<automation::Driver>(
            game.copy_with({.picture = needs_picture(rules.observation)}));
        start->start_game(options.level, "Mazes");
        games.reserve(outcomes.size());
        for (std::size_t index = 0; index < outcomes.size(); ++index)
            games.emplace_back(start, rules).seed(index);
    }

    void check_count(std::size_t given, std::size_t each, std::string_view what) const {
        if (given == each * games.size()) return;
        api::refuse("Mazes", fmt::format("got {} {} for {} games", given, what, games.size()),
                    fmt::format("Give {} for each game.", each));
    }

    learning::Environment& game_at(std::size_t index) {
        return games[within<std::size_t>(index, 0, games.size() - 1, "a game's index")];
    }

    std::span<const Outcome> advance(std::span<u8> observations, const auto& action) {
        check_count(observations.size(), observation_size, "bytes of observations");
        pool.run(games.size(), [&](std::size_t index, std::size_t /*thread*/) {
            learning::Environment& game = games[index];
            action(game, index);
            game.observe(observations.subspan(index * observation_size, observation_size));
            const learning::Outcome& now = game.outcome();
            outcomes[index] = {now.reward,
                               now.terminated,
                               now.truncated,
                               now.score,
                               now.lives,
                               now.level,
                               static_cast<i64>(now.episode_frames),
                               static_cast<i64>(now.frames)};
        });
        return outcomes;
    }

    learning::Rules rules;
    bool autoreset;
    std::vector<std::size_t> shape;
    std::size_t observation_size;
    std::vector<Outcome> outcomes;
    std::vector<learning::Environment> games;
    ThreadPool pool;
};

Mazes::Mazes(const Emulator& game, i64 count, const Options& options)
    : parts_(api::with_public_errors(
          [&] { return std::make_unique<Parts>(game.parts_->driver, count, options); })) {}

Mazes::Mazes(const Mazes& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
Mazes& Mazes::operator=(const Mazes& other) { return *this = Mazes(other); }
Mazes::Mazes(Mazes&& other) noexcept = default;
Mazes& Mazes::operator=(Mazes&& other) noexcept = default;
Mazes::~Mazes() = default;

std::size_t Mazes::size() const { return parts_->games.size(); }
std::vector<std::size_t> Mazes::shape() const { return parts_->shape; }
void Mazes::seed(std::size_t index, u64 seed) { parts_->game_at(index).seed(seed); }

std::span<const Mazes::Outcome> Mazes::reset(std::span<u8> observations, std::span<const bool> chosen) {
    if (!chosen.empty()) parts_->check_count(chosen.size(), 1, "flags");
    return parts_->advance(observations, [&](learning::Environment& game, std::size_t index) {
        if (chosen.empty() || chosen[index]) game.reset();
    });
}

std::span<const Mazes::Outcome> Mazes::step(std::span<const Action> actions, std::span<u8> observations) {
    parts_->check_count(actions.size(), 1, "actions");
    for (const Action action : actions)
        within(static_cast<int>(action), 0, learning::kActions - 1, "an action");
    return parts_->advance(observations, [&](learning::Environment& game, std::size_t index) {
        if (parts_->autoreset && game.outcome().is_over()) return game.reset();
        game.step(static_cast<learning::Action>(actions[index]));
    });
}

Emulator Mazes::emulator(std::size_t index) const {
    return Emulator(Emulator::Parts{parts_->game_at(index).game().copy_with({.picture = true})});
}

}  // namespace v1
}  // namespace waka
