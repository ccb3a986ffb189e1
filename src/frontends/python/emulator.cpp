#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <functional>

#include "frontends/python/binding.hpp"
#include "waka/mazes.hpp"

namespace waka::python {

/// Any whole number but an Action, whose numbers would mean other switches.
struct Switches {
    std::int64_t bits;
};

}  // namespace waka::python

namespace nanobind::detail {

template <>
struct type_caster<waka::python::Switches> {
    NB_TYPE_CASTER(waka::python::Switches, const_name("Input | int"))

    bool from_python(handle source, uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
        waka::Mazes::Action action{};
        return !try_cast(source, action, false) && try_cast(source, value.bits);
    }
};

}  // namespace nanobind::detail

namespace waka::python {
namespace {

using namespace nb::literals;
using std::int64_t;
using File = std::pair<Path, std::optional<nb::bytes>>;
using Place = std::variant<int64_t, std::string>;

/// Ctrl-C is heard between slices of this many frames.
constexpr int64_t kSlice = 2048, kMostFrames = 1'000'000'000'000;

std::span<const std::uint8_t> view_of(const nb::bytes& bytes) {
    return {static_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

nb::bytes to_bytes(const std::vector<std::uint8_t>& bytes) { return nb::bytes(bytes.data(), bytes.size()); }

Emulator::File file_of(const File& file) {
    return {file.first, file.second ? std::optional(view_of(*file.second)) : std::nullopt};
}

Inputs inputs_of(Switches inputs) { return static_cast<Inputs>(up_to(0xffff, inputs.bits, "the inputs")); }

std::uint16_t address_of(const Emulator& emulator, const Place& place) {
    const auto* name = std::get_if<std::string>(&place);
    return name != nullptr ? emulator.address_of(*name)
                           : up_to(0xffff, std::get<int64_t>(place), "an address");
}

Emulator::Registers registers_of(const nb::kwargs& keywords) {
    Emulator::Registers values;
    for (const auto& [key, value] : keywords) {
        std::string name;
        int64_t number = 0;
        if (!nb::try_cast(key, name) || !nb::try_cast(value, number))
            throw nb::type_error("a register takes an int");
        values[name] = up_to(0xffff, number, name);
    }
    return values;
}

/// Until `run_slice` returns true.
void run_in_slices(Game& game, int64_t frames, const auto& run_slice) {
    // A number that the library will refuse goes to it whole.
    const int64_t most = frames > kMostFrames ? frames : kSlice;
    for (;; frames -= most) {
        const bool is_done =
            game.use([&](Emulator& emulator) { return run_slice(emulator, std::min(frames, most)); });
        if (is_done || frames <= most) return;
        if (PyErr_CheckSignals() != 0) nb::raise_python_error();
    }
}

void bind_inputs(nb::module_& module) {
    using namespace input;
    nb::enum_<Inputs> type(module, "Input", "The switches that are closed. Join them with `|`.",
                           nb::is_flag(), nb::is_arithmetic());
    type.value("NONE", kNone)
        .value("UP", kUp)
        .value("LEFT", kLeft)
        .value("RIGHT", kRight)
        .value("DOWN", kDown);
    type.value("COIN1", kCoin1).value("COIN2", kCoin2).value("CREDIT", kCredit);
    type.value("START1", kStart1).value("START2", kStart2);
    type.value("UP2", kUp2).value("LEFT2", kLeft2).value("RIGHT2", kRight2).value("DOWN2", kDown2);
    type.value("RACK_TEST", kRackTest).value("SERVICE", kService).value("COCKTAIL", kCocktail);
}

void load(Game* game, const File& roms, const std::vector<File>& patches, const std::string& set,
          bool is_mame, std::optional<int64_t> dsw, const std::vector<std::string>& dips, bool picture,
          bool sound) {
    Emulator::Options options{
        set, is_mame ? Emulator::Timing::Mame : Emulator::Timing::Board, {}, dips, picture, sound};
    if (dsw) options.dsw = up_to(0xff, *dsw, "dsw");
    const Emulator::File main = file_of(roms);
    std::vector<Emulator::File> files(patches.size());
    std::ranges::transform(patches, files.begin(), file_of);
    new (game) Game(without_gil([&] { return Emulator::load(main, files, options); }));
}

void bind_making(nb::class_<Game>& type) {
    type.def("__init__", load, "roms"_a, "patches"_a, "set"_a, "is_mame"_a, "dsw"_a.none(), "dips"_a,
             "picture"_a, "sound"_a);
    type.def(
        "__init__",
        [](Game* game, Game& other) { new (game) Game(other.glance([](Emulator& e) { return e; })); },
        "other"_a);
    type.def(
        "__init__",
        [](Game* game, const nb::bytes& packed) {
            new (game) Game(without_gil([bytes = view_of(packed)] { return Emulator::unpack(bytes); }));
        },
        "packed"_a);
    type.def(
        "pack", [](Game& game) { return to_bytes(game.use(std::mem_fn(&Emulator::pack))); },
        "All of the emulator, with its ROMs, symbols and recording. It is what `pickle` stores.");
    type.def_prop_ro(
        "set_name", [](Game& game) { return to_str(game.glance(std::mem_fn(&Emulator::set_name))); },
        "MAME's name for the set, or \"builtin\".");
    type.def_prop_ro(
        "warnings", [](Game& game) { return to_strs(game.glance(std::mem_fn(&Emulator::warnings))); },
        "What will go wrong with these ROMs, symbols or state.");
}

void bind_running(nb::class_<Game>& type) {
    type.def(
        "run",
        [](Game& game, int64_t frames, Switches inputs) {
            int64_t resets = 0;
            run_in_slices(game, frames, [&](Emulator& emulator, int64_t slice) {
                resets += emulator.run(slice, inputs_of(inputs));
                return false;
            });
            return resets;
        },
        "frames"_a, "inputs"_a.sig("Input.NONE") = 0,
        "Runs that many frames with these switches closed. Returns how often the watchdog reset the board.");
    type.def(
        "start_game", [](Game& game, int level) { game.use([&](Emulator& e) { e.start_game(level); }); },
        "level"_a = 1, "Puts in a coin, presses start, and runs to the first frame of the maze.");
    type.def_prop_ro(
        "frame", [](Game& game) { return game.glance(std::mem_fn(&Emulator::frame)); },
        "How many frames have run since power-on, which is also the number of the next.");
    type.def(
        "save_state", [](Game& game) { return to_bytes(game.use(std::mem_fn(&Emulator::save_state))); },
        "The contents of a state file, as `waka run --load-state` reads it.");
    type.def(
        "load_state",
        [](Game& game, const nb::bytes& state) {
            game.use([bytes = view_of(state)](Emulator& e) { e.load_state(bytes); });
        },
        "state"_a);
    type.def(
        "save_recording",
        [](Game& game, const Path& path) {
            return to_str(game.use([&](Emulator& e) { return e.save_recording(path); }));
        },
        "path"_a,
        "Writes the run so far as a recording. Returns the `waka debug` command that opens this moment.");
}

void bind_outputs(nb::class_<Game>& type) {
    type.def_prop_ro(
        "ram",
        [](Game& game) {
            const auto ram = game.glance(std::mem_fn(&Emulator::ram));
            return Array<const std::uint8_t>(ram.data(), {ram.size()}, nb::find(&game));
        },
        "4000-4fff, so index 0 is address 0x4000. It is a live view, and read-only: use `poke` to write.");
    type.def(
        "picture",
        [](Game& game) {
            return to_array<std::uint8_t>(game.use(std::mem_fn(&Emulator::picture)),
                                          {Emulator::kHeight, Emulator::kWidth, 3});
        },
        "The last frame, upright: 288 rows of 224 pixels of red, green and blue.");
    type.def(
        "sound",
        [](Game& game) {
            return to_array<std::int16_t>(game.glance(std::mem_fn(&Emulator::sound)),
                                          {Emulator::kSamplesPerFrame});
        },
        "The last frame's 1,584 samples: mono, unfiltered, at 96 kHz. It needs `sound=True`.");
    type.def(
        "screenshot", [](Game& game) { return to_bytes(game.use(std::mem_fn(&Emulator::screenshot))); },
        "The last frame as a PNG file's contents.");
    type.def(
        "save_screenshot",
        [](Game& game, const Path& path) { game.use([&](Emulator& e) { e.save_screenshot(path); }); },
        "path"_a, "Writes that to a file.");
    type.def(
        "trace", [](Game& game) { return game.use(std::mem_fn(&Emulator::trace)); },
        "The last frame's line of `waka run --trace-frames`.");
}

void bind_memory(nb::class_<Game>& type) {
    type.def(
        "peek",
        [](Game& game, const Place& place) {
            return game.glance([&](Emulator& e) { return e.peek(address_of(e, place)); });
        },
        "address"_a, "What the CPU would read at an address or symbol, with no side effects.");
    type.def(
        "poke",
        [](Game& game, const Place& place, int64_t value) {
            game.glance([&](Emulator& e) { e.poke(address_of(e, place), up_to(0xff, value, "a byte")); });
        },
        "address"_a, "value"_a, "Writes as the CPU would, in no time. ROM does not change.");
    type.def(
        "add_symbols",
        [](Game& game, const Path& file) { game.use([&](Emulator& e) { e.add_symbols(file); }); }, "file"_a,
        "Adds the names in an assembler's or compiler's file.");
    type.def(
        "symbols",
        [](Game& game) {
            nb::typed<nb::dict, nb::str, int> values = nb::dict();
            for (const auto& [name, value] : game.use(std::mem_fn(&Emulator::symbols)))
                values[to_str(name)] = value;
            return values;
        },
        "Every name, with its value.");
    type.def(
        "address_of",
        [](Game& game, const std::string& place) {
            return game.glance([&](Emulator& e) { return e.address_of(place); });
        },
        "place"_a,
        "Of a symbol, an expression of symbols, a line such as \"main.c:20\", or a variable of C's.");
    type.def(
        "evaluate",
        [](Game& game, const std::string& expression) {
            return game.glance([&](Emulator& e) { return e.evaluate(expression); });
        },
        "expression"_a,
        "Such as \"[credits]\" or \"pinky.target.x\". None stands for a ghost field that is absent.");
}

void bind_ghosts(nb::class_<Game>& type) {
    type.def(
        "watch_ghosts", [](Game& game) { game.use(std::mem_fn(&Emulator::watch_ghosts)); },
        "Follows the ghosts from now on, in an emulator that was made with `ghosts=False`.");
    type.def(
        "ghosts",
        [](Game& game) {
            return nb::module_::import_("json").attr("loads")(game.glance(std::mem_fn(&Emulator::ghosts)));
        },
        nb::sig("def ghosts(self) -> dict[str, typing.Any]"),
        "What `waka run --ghosts` gives for the last frame that ended: modes, tiles, targets and paths.");
    type.def(
        "arrange",
        [](Game& game, const std::string& line) { game.use([&](Emulator& e) { e.arrange(line); }); },
        "line"_a, "A line of the sandbox, such as \"still pacman\", \"remove inky\" or \"phase chase\".");
}

void bind_cpu(nb::class_<Game>& type) {
    type.def(
        "registers", [](Game& game) { return game.glance(std::mem_fn(&Emulator::registers)); },
        "By their names in expressions, such as \"a\", \"hl\", \"hl'\" and \"f.z\".");
    type.def(
        "set_registers",
        [](Game& game, const nb::kwargs& keywords) {
            game.glance([values = registers_of(keywords)](Emulator& e) { e.set_registers(values); });
        },
        nb::sig("def set_registers(self, **values: int) -> None"),
        "Those that are not named keep their values.");
    type.def(
        "step", [](Game& game) { return game.glance(std::mem_fn(&Emulator::step)); },
        "Runs one instruction, interrupt entry or fetch of a HALT. Returns its T-states.");
    type.def(
        "run_to",
        [](Game& game, const Place& place, int64_t frames, Switches inputs) {
            bool is_there = false;
            run_in_slices(game, frames, [&](Emulator& emulator, int64_t slice) {
                return is_there = emulator.run_to(address_of(emulator, place), slice, inputs_of(inputs));
            });
            return is_there;
        },
        "address"_a, "frames"_a = 3600, "inputs"_a.sig("Input.NONE") = 0,
        "Runs on until the instruction there is next. False if that many frames pass first.");
    type.def(
        "call",
        [](Game& game, const Place& place, const nb::kwargs& keywords) {
            return game.use([&, given = registers_of(keywords)](Emulator& e) {
                return e.call(address_of(e, place), given);
            });
        },
        "routine"_a, "given"_a, nb::sig("def call(self, routine: int | str, **given: int) -> Return"),
        "Calls a routine with those registers, and with interrupts off. Memory keeps what it wrote, while "
        "the "
        "emulator's own registers and time stay as they were.");
}

}  // namespace

void bind_emulator(nb::module_& module) {
    bind_inputs(module);
    module.attr("WIDTH") = Emulator::kWidth;
    module.attr("HEIGHT") = Emulator::kHeight;
    module.attr("SAMPLE_RATE") = Emulator::kSampleRate;
    module.attr("SAMPLES_PER_FRAME") = Emulator::kSamplesPerFrame;
    module.attr("FRAMES_PER_SECOND") = Emulator::kFramesPerSecond;
    nb::class_<Emulator::Return>(module, "Return", "How a routine ended.")
        .def(nb::init<int64_t, Emulator::Registers>(), "cycles"_a, "registers"_a)
        .def("__reduce__",
             [](const Emulator::Return& result) {
                 return nb::make_tuple(nb::type<Emulator::Return>(),
                                       nb::make_tuple(result.cycles, result.registers));
             })
        .def_ro("cycles", &Emulator::Return::cycles, "T-states, with the RET but not the CALL.")
        .def_ro("registers", &Emulator::Return::registers)
        .def("__repr__", [](const Emulator::Return& result) {
            return nb::str("Return(cycles={}, registers={})").format(result.cycles, result.registers);
        });
    nb::class_<Game> type(module, "Emulator");
    for (const auto bind : {bind_making, bind_running, bind_outputs, bind_memory, bind_ghosts, bind_cpu})
        bind(type);
}

}  // namespace waka::python
