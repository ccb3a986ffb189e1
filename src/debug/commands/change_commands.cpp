#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/handlers.hpp"
#include "expr/registers.hpp"
#include "ghosts/overlay/overlay.hpp"
#include "host/output_guard.hpp"
#include "media/png.hpp"
#include "replay/recording.hpp"
#include "replay/state_file.hpp"

namespace waka::debug::handlers {
namespace {

Path only_file(Arguments& arguments) {
    Path file = arguments.file();
    arguments.expect_end();
    return file;
}

Reply wrote(const Path& file) { return {fmt::format("Wrote {}.\n", file.string())}; }

}  // namespace

u16 assigned_value(Arguments& arguments, u16 largest) {
    if (!arguments.take_sign("=")) arguments.refuse("`=` should follow this", "");
    const i64 least = largest >= 0xff ? -(largest / 2 + 1) : 0;
    const i64 value = arguments.value("the value", least, largest);
    arguments.expect_end();
    return static_cast<u16>(value < 0 ? value & largest : value);
}

Reply set_register(Engine& engine, Arguments& arguments) {
    const std::string name = lower_case(arguments.word("a register", "="));
    const auto all = expr::all_registers();
    const auto target = std::ranges::find(all, name, &expr::Register::name);
    if (target == all.end()) {
        arguments.refuse(fmt::format("{} is not a register", quote(name)),
                         "For a variable, write `set [NAME] = VALUE`.");
    }
    z80::Registers cpu = engine.machine().state().cpu;
    target->set(cpu, assigned_value(arguments, target->largest));
    if (name == "pc") cpu.halted = false;
    engine.edit(replay::SetRegisters{cpu});
    return {};
}

Reply hold(Engine& engine, Arguments& arguments) {
    board::Buttons buttons = 0;
    if (!arguments.take_word("-")) {
        do {
            buttons |= 1U << arguments.choice("a button", board::kButtonNames);
        } while (!arguments.at_end());
    }
    arguments.expect_end();
    engine.hold(buttons);
    return {};
}

Reply reset(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    return reply_to(engine, engine.reset());
}

Reply reload(Engine& engine, Arguments& arguments) {
    const Path roms = arguments.at_end() ? Path() : only_file(arguments);
    const std::vector<BreakpointChange> changes = engine.reload(Engine::Place::Same, roms);
    return {describe_changes(changes, engine.symbols())};
}

Reply restart(Engine& engine, Arguments& arguments) {
    arguments.expect_end();
    const std::vector<BreakpointChange> changes = engine.reload(Engine::Place::Start);
    return {describe_changes(changes, engine.symbols())};
}

Reply autoreload(Engine& engine, Arguments& arguments) {
    constexpr std::array<std::string_view, 2> kSettings{"off", "on"};
    const bool on = arguments.choice("a setting", kSettings) == 1;
    arguments.expect_end();
    engine.watch_files(on);
    return {};
}

Reply restore(Engine& engine, Arguments& arguments) {
    const Path file = arguments.file();
    const bool anyway = arguments.take_word("anyway");
    arguments.expect_end();
    const replay::SavedState saved = replay::read_state(file);
    if (!anyway && saved.program_crc != engine.set().program_crc &&
        saved.program_crc != engine.edited_set().program_crc) {
        throw UserError(
            file.string(),
            fmt::format("was saved from another program, {:08x} of {}", saved.program_crc, quote(saved.set)),
            "To run it on this one all the same, add `anyway`.");
    }
    return reply_to(engine, engine.restore(saved));
}

Reply load_symbols(Engine& engine, Arguments& arguments) {
    const std::vector<BreakpointChange> changes = engine.add_symbols(only_file(arguments));
    return {fmt::format("{}There are now {} symbols.\n", describe_changes(changes, engine.symbols()),
                        engine.symbols().by_name().size())};
}

Reply trace(Engine& engine, Arguments& arguments) {
    if (arguments.take_word("off")) {
        arguments.expect_end();
        engine.end_trace();
        return {};
    }
    const Path file = only_file(arguments);
    engine.start_trace(file);
    return {fmt::format("Tracing; {} appears at `trace off` or `quit`.\n", file.string())};
}

Reply screenshot(Engine& engine, Arguments& arguments) {
    constexpr int kOverlayScale = 3;
    const Path file = arguments.file();
    const bool with_overlay = arguments.take_word("overlay");
    arguments.expect_end();
    const board::Picture picture = engine.picture();
    if (with_overlay) {
        std::vector<u32> pixels(board::Picture::kWidth * board::Picture::kHeight * kOverlayScale *
                                kOverlayScale);
        ghosts::draw_overlay(picture, engine.overlay(), kOverlayScale, pixels);
        media::write_png(file,
                         media::from_argb(pixels, board::Picture::kWidth * kOverlayScale, picture.turn));
    } else {
        media::write_png(file, media::to_image(picture));
    }
    return wrote(file);
}

Reply save(Engine& engine, Arguments& arguments) {
    const Path file = only_file(arguments);
    replay::write_state(file, engine.history().timeline(), engine.edited_set());
    return wrote(file);
}

Reply record(Engine& engine, Arguments& arguments) {
    const Path file = only_file(arguments);
    auto recording = replay::Recording::of(engine.history().timeline(), engine.set());
    Reply reply = wrote(file);
    if (OutputGuard::is_script(file)) reply.warnings.push_back(replay::keep_old_script(file));
    recording.write(file);
    return reply;
}

}  // namespace waka::debug::handlers
