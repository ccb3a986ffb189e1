#include "waka/mazes.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <numeric>

#include "frontends/python/binding.hpp"

namespace waka::python {
namespace {

using namespace nb::literals;
using Batch = Guarded<Mazes>;

constexpr std::size_t kFields = 8;
using Fields = std::array<std::int64_t, kFields>;

Fields fields_of(const Mazes::Outcome& outcome) {
    return {outcome.reward,
            outcome.terminated ? 1 : 0,
            outcome.truncated ? 1 : 0,
            outcome.score,
            outcome.lives,
            outcome.level,
            outcome.episode_frames,
            outcome.frames};
}

/// What a reset or a step gave, before any of it is Python's.
struct Results {
    Results(Mazes& mazes, const auto& advance) : shape(mazes.shape()) {
        const std::size_t size = std::reduce(shape.begin(), shape.end(), mazes.size(), std::multiplies());
        observations = std::make_unique_for_overwrite<std::uint8_t[]>(size);
        const std::span<const Mazes::Outcome> given = advance(std::span(observations.get(), size));
        outcomes.assign(given.begin(), given.end());
    }

    std::vector<std::size_t> shape;
    std::unique_ptr<std::uint8_t[]> observations;  // a vector would first fill them with zeros
    std::vector<Mazes::Outcome> outcomes;
};

/// The observations, and a table with a row for each field and a column for each game.
std::pair<Array<std::uint8_t>, Array<std::int64_t>> to_arrays(Results results) {
    const std::size_t count = results.outcomes.size();
    std::vector<std::int64_t> table(kFields * count);
    for (std::size_t game = 0; game < count; ++game) {
        const Fields fields = fields_of(results.outcomes[game]);
        for (std::size_t row = 0; row < kFields; ++row) table[row * count + game] = fields[row];
    }
    results.shape.insert(results.shape.begin(), count);
    return {to_array<std::uint8_t>(std::move(results.observations), results.shape),
            to_array<std::int64_t>(std::move(table), {kFields, count})};
}

void bind_enums(nb::module_& module) {
    using Action = Mazes::Action;
    nb::enum_<Action> action(module, "Action", "What an agent can do with the stick.", nb::is_arithmetic());
    action.value("NOOP", Action::None).value("UP", Action::Up).value("RIGHT", Action::Right);
    action.value("LEFT", Action::Left).value("DOWN", Action::Down);

    using Observation = Mazes::Observation;
    nb::enum_<Observation> observation(module, "Observation");
    observation.value("rgb", Observation::Rgb).value("grayscale", Observation::Grey);
    observation.value("ram", Observation::Ram).value("grid", Observation::Grid);

    using enum Mazes::Plane;
    nb::enum_<Mazes::Plane> plane(module, "Plane", "The first index of a grid observation.",
                                  nb::is_arithmetic());
    plane.value("WALL", Wall).value("DOT", Dot).value("ENERGIZER", Energizer).value("FRUIT", Fruit);
    plane.value("PACMAN", Pacman).value("BLINKY", Blinky).value("PINKY", Pinky).value("INKY", Inky);
    plane.value("CLYDE", Clyde).value("FRIGHTENED", Frightened).value("EATEN", Eaten);
}

void make(Batch* batch, Game& game, std::int64_t count, Mazes::Observation observation, int level,
          std::pair<std::int64_t, std::int64_t> frame_skips, double repeat_probability, std::int64_t noop_max,
          std::int64_t max_frames, bool autoreset, std::int64_t threads) {
    const Mazes::Options options{
        observation, level,  frame_skips.first, frame_skips.second, repeat_probability, noop_max, max_frames,
        autoreset,   threads};
    new (batch) Batch(game.use([&](Emulator& emulator) { return Mazes(emulator, count, options); }));
}

auto reset(Batch& batch, const std::vector<bool>& chosen) {
    const auto flags = std::make_unique<bool[]>(chosen.size());
    std::copy(chosen.begin(), chosen.end(), flags.get());
    return to_arrays(batch.use([&](Mazes& mazes) {
        return Results(mazes, [&](auto out) { return mazes.reset(out, {flags.get(), chosen.size()}); });
    }));
}

Mazes::Action action_of(std::int64_t number) {
    return static_cast<Mazes::Action>(up_to(static_cast<int>(Mazes::Action::Down), number, "an action"));
}

Results step_with(Batch& batch, std::span<const Mazes::Action> actions) {
    return batch.use(
        [&](Mazes& mazes) { return Results(mazes, [&](auto out) { return mazes.step(actions, out); }); });
}

auto step(Batch& batch, const std::vector<std::int64_t>& numbers) {
    std::vector<Mazes::Action> actions(numbers.size());
    std::ranges::transform(numbers, actions.begin(), action_of);
    return to_arrays(step_with(batch, actions));
}

/// For a lone game, whose step is so short that a second array would show.
std::pair<Array<std::uint8_t>, Fields> step_one(Batch& batch, std::int64_t number) {
    Results results = step_with(batch, std::array{action_of(number)});
    return {to_array<std::uint8_t>(std::move(results.observations), results.shape),
            fields_of(results.outcomes.front())};
}

}  // namespace

void bind_mazes(nb::module_& module) {
    bind_enums(module);
    nb::class_<Batch> type(module, "Mazes");
    type.def("__init__", make, "game"_a, "count"_a, "observation"_a, "level"_a, "frame_skips"_a,
             "repeat_probability"_a, "noop_max"_a, "max_frames"_a, "autoreset"_a, "threads"_a);
    type.def(
        "__deepcopy__",
        [](Batch& batch, const nb::object& /*memo*/) {
            return new Batch(batch.glance([](Mazes& mazes) { return mazes; }));
        },
        "memo"_a, nb::rv_policy::take_ownership);
    type.def("shape", [](Batch& batch) { return batch.glance([](Mazes& mazes) { return mazes.shape(); }); });
    type.def(
        "seed",
        [](Batch& batch, std::size_t index, std::uint64_t seed) {
            batch.glance([&](Mazes& mazes) { mazes.seed(index, seed); });
        },
        "index"_a, "seed"_a);
    type.def("reset", reset, "chosen"_a).def("step", step, "actions"_a).def("step_one", step_one, "action"_a);
    type.def(
        "emulator",
        [](Batch& batch, std::int64_t index) {
            const auto place = static_cast<std::size_t>(up_to(INT64_MAX, index, "a game's index"));
            return new Game(batch.use([&](Mazes& mazes) { return mazes.emulator(place); }));
        },
        "index"_a, nb::rv_policy::take_ownership);
}

}  // namespace waka::python
