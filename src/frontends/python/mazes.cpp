#include "waka/mazes.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <numeric>

#include "frontends/python/binding.hpp"

namespace waka::python {
namespace {

using namespace nb::literals;
using Batch = Guarded<Mazes>;

/// The observations, and a table with a row for each field of an Outcome and a column for each game.
using Results = std::pair<Array<std::uint8_t>, Array<std::int64_t>>;

Results results_of(Batch& batch, const auto& advance) {
    constexpr std::size_t kFields = 8;
    std::vector<std::size_t> shape;
    std::unique_ptr<std::uint8_t[]> observations;  // a vector would first fill them with zeros
    std::vector<std::int64_t> table;
    batch.use([&](Mazes& mazes) {
        shape = mazes.shape();
        shape.insert(shape.begin(), mazes.size());
        const std::size_t size = std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
        observations = std::make_unique_for_overwrite<std::uint8_t[]>(size);
        table.resize(kFields * mazes.size());
        std::int64_t* column = table.data();
        for (const Mazes::Outcome& each : advance(mazes, std::span(observations.get(), size))) {
            const std::array<std::int64_t, kFields> fields{each.reward, each.terminated ? 1 : 0, each.truncated ? 1 : 0,
                each.score, each.lives, each.level, each.episode_frames, each.frames};
            for (std::size_t row = 0; row < kFields; ++row) column[row * mazes.size()] = fields[row];
            ++column;
        }
    });
    return {to_array<std::uint8_t>(std::move(observations), shape),
            to_array<std::int64_t>(std::move(table), {kFields, shape.front()})};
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
    nb::enum_<Mazes::Plane> plane(module, "Plane", "The first index of a grid observation.", nb::is_arithmetic());
    plane.value("WALL", Wall).value("DOT", Dot).value("ENERGIZER", Energizer).value("FRUIT", Fruit);
    plane.value("PACMAN", Pacman).value("BLINKY", Blinky).value("PINKY", Pinky).value("INKY", Inky);
    plane.value("CLYDE", Clyde).value("FRIGHTENED", Frightened).value("EATEN", Eaten);
}

void make(Batch* batch, Game& game, std::int64_t count, Mazes::Observation observation, int level,
          std::pair<std::int64_t, std::int64_t> frame_skips, double repeat_probability, std::int64_t noop_max,
          std::int64_t max_frames, bool autoreset, std::int64_t threads) {
    const Mazes::Options options{observation, level, frame_skips.first, frame_skips.second, repeat_probability,
                                 noop_max, max_frames, autoreset, threads};
    new (batch) Batch(game.use([&](Emulator& emulator) { return Mazes(emulator, count, options); }));
}

Results reset(Batch& batch, const std::vector<bool>& chosen) {
    const auto flags = std::make_unique<bool[]>(chosen.size());
    std::copy(chosen.begin(), chosen.end(), flags.get());
    return results_of(batch, [&](Mazes& mazes, auto out) { return mazes.reset(out, {flags.get(), chosen.size()}); });
}

Results step(Batch& batch, const std::vector<std::int64_t>& numbers) {
    std::vector<Mazes::Action> actions(numbers.size());
    std::ranges::transform(numbers, actions.begin(), [](std::int64_t number) {
        return static_cast<Mazes::Action>(up_to(static_cast<int>(Mazes::Action::Down), number, "an action"));
    });
    return results_of(batch, [&](Mazes& mazes, auto out) { return mazes.step(actions, out); });
}

}  // namespace

void bind_mazes(nb::module_& module) {
    bind_enums(module);
    nb::class_<Batch> type(module, "Mazes");
    type.def("__init__", make, "game"_a, "count"_a, "observation"_a, "level"_a, "frame_skips"_a,
             "repeat_probability"_a, "noop_max"_a, "max_frames"_a, "autoreset"_a, "threads"_a);
    type.def("shape", [](Batch& batch) { return batch.glance([](Mazes& mazes) { return mazes.shape(); }); });
    type.def("seed", [](Batch& batch, std::size_t index, std::uint64_t seed) {
        batch.glance([&](Mazes& mazes) { mazes.seed(index, seed); });
    }, "index"_a, "seed"_a);
    type.def("reset", reset, "chosen"_a).def("step", step, "actions"_a);
    type.def("emulator", [](Batch& batch, std::int64_t index) {
        const auto place = static_cast<std::size_t>(up_to(INT64_MAX, index, "a game's index"));
        return new Game(batch.use([&](Mazes& mazes) { return mazes.emulator(place); }));
    }, "index"_a, nb::rv_policy::take_ownership);
}

}  // namespace waka::python
