#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "board/video/sprites.hpp"
#include "debug/listing.hpp"
#include "expr/c/program.hpp"
#include "frontends/dap/variable_tree.hpp"

namespace waka::dap {
namespace {

using Rows = std::vector<Row>;

Row number_row(std::string name, u64 value) { return {std::move(name), std::to_string(value)}; }
Row byte_row(std::string name, u8 value) { return {std::move(name), fmt::format("0x{:02x}", value)}; }

/// Its value sums up its parts.
Row group(std::string name, const Rows& parts) {
    std::string summary;
    for (const Row& part : parts)
        summary += fmt::format("{}{} = {}", summary.empty() ? "" : ", ", part.name, part.value);
    return {.name = std::move(name), .value = "{" + summary + "}", .parts = [parts] { return parts; }};
}

Rows rows_of(const debug::Engine& engine, const std::vector<expr::c::NamedObject>& variables) {
    Rows rows;
    for (const auto& [name, object] : variables)
        rows.push_back(row_of(engine, name, object, name.find(' ') == std::string::npos ? name : ""));
    return rows;
}

Row register_row(const expr::Register& each, const z80::Registers& cpu) {
    const u16 value = each.get(cpu);
    return {.name = std::string(each.name),
            .value = each.largest < 0xff ? std::to_string(value)
                                         : fmt::format("0x{:0{}x}", value, each.largest == 0xff ? 2 : 4),
            .expression = std::string(each.name),
            .cpu_register = &each,
            .address = each.largest == 0xffff ? std::optional(value) : std::nullopt};
}

Row latch_row(const board::Latch& latch) {
    constexpr std::array kOutputs{"interrupt", "sound", "unused",         "flip",
                                  "lamp1",     "lamp2", "coins_accepted", "coin_counter"};
    Rows rows;
    for (int bit = 0; const char* name : kOutputs)
        rows.push_back(number_row(name, latch.outputs >> bit++ & 1));
    return group("latch", rows);
}

Row sprites_row(const board::State& state) {
    Rows rows;
    for (int number = board::first_sprite(state.timing); number <= board::last_sprite(state.timing);
         ++number) {
        const board::Sprite sprite = board::Sprite::read(state, number);
        rows.push_back(group(fmt::format("[{}]", number),
                             {number_row("picture", sprite.picture()), number_row("colour", sprite.colour),
                              number_row("across", sprite.across), number_row("along", sprite.along),
                              number_row("mirrored_across", sprite.mirrored_across() ? 1 : 0),
                              number_row("mirrored_along", sprite.mirrored_along() ? 1 : 0)}));
    }
    return group("sprites", rows);
}

Row voices_row(const board::Wsg& sound) {
    Rows rows;
    for (int voice = 0; voice < board::Wsg::kVoices; ++voice) {
        rows.push_back(group(fmt::format("[{}]", voice + 1), {number_row("wave", sound.waveform(voice)),
                                                              number_row("frequency", sound.frequency(voice)),
                                                              number_row("volume", sound.volume(voice))}));
    }
    return group("voices", rows);
}

}  // namespace

Row row_of(const debug::Engine& engine, std::string name, const expr::c::Object& object,
           std::string expression) {
    const expr::Context context = engine.context();
    const expr::c::Peek peek = expr::memory_of(context);
    const bool is_pointer = object.is_pointer_to || object.is(expr::c::Type::Kind::Pointer);
    Row row{.name = std::move(name),
            .value = format_object(object, peek, &engine.symbols()),
            .expression = std::move(expression),
            .object = object};
    if (is_pointer && object.is_known()) row.address = number_of(object, peek);
    if (!is_pointer && object.form == expr::c::Object::Form::InMemory) row.address = object.address;
    const int count = count_parts(object, peek);
    if (count == 0) return row;
    // The program is kept for the sake of its types.
    row.parts = [&engine, object, peek, is_pointer, whole = row.expression,
                 program = engine.symbols().program()] {
        const bool is_plain = whole.find_first_of(" *&+") == std::string::npos;
        Rows rows;
        for (int i = 0; i < count_parts(object, peek); ++i) {
            const auto [part_name, part] = part_of(object, i, peek);
            const char* sign = part_name.starts_with('[') ? "" : is_pointer ? "->" : ".";
            rows.push_back(row_of(
                engine, part_name, part,
                whole.empty()
                    ? ""
                    : fmt::format("{}{}{}", is_plain ? whole : fmt::format("({})", whole), sign, part_name)));
        }
        return rows;
    };
    return row;
}

Rows local_rows(const debug::Engine& engine, const expr::c::StackFrame& frame) {
    const auto& program = engine.symbols().program();
    return program ? rows_of(engine, program->locals(engine.machine(), frame)) : Rows();
}

Rows global_rows(const debug::Engine& engine) {
    const auto& program = engine.symbols().program();
    Rows rows = program ? rows_of(engine, program->globals()) : Rows();
    // Assembly gives no types, so each of its labels in RAM shows a byte.
    static const expr::c::Type kByte{.kind = expr::c::Type::Kind::Integer, .size = 1};
    for (const auto& [name, symbol] : engine.symbols().by_name()) {
        const bool is_in_ram = symbol.kind != expr::Symbol::Kind::Constant &&
                               board::region_of(symbol.value).on_write == board::Device::WorkRam;
        if (!is_in_ram ||
            (program && name.starts_with('_') && !program->variables_named(name.substr(1)).empty()))
            continue;
        rows.push_back(row_of(engine, name, {.type = &kByte, .address = static_cast<u16>(symbol.value)},
                              "[sym." + name + "]"));
    }
    return rows;
}

Rows register_rows(const debug::Engine& engine) {
    const z80::Registers& cpu = engine.machine().state().cpu;
    const auto rows_named = [&](std::string_view names) {
        Rows rows;
        for (const std::string_view name : split_words(names))
            rows.push_back(
                register_row(*std::ranges::find(expr::all_registers(), name, &expr::Register::name), cpu));
        return rows;
    };
    Rows rows = rows_named("pc sp a f b c d e h l af bc de hl ix iy af' bc' de' hl' i r im iff1 iff2");
    rows.insert(rows.begin() + 2,
                {.name = "flags", .value = debug::flag_letters(cpu.f), .parts = [&engine] {
                     Rows flags;
                     for (const expr::Register& each : expr::all_registers()) {
                         if (each.name.starts_with("f."))
                             flags.push_back(register_row(each, engine.machine().state().cpu));
                     }
                     return flags;
                 }});
    return rows;
}

Rows board_rows(const debug::Engine& engine) {
    const board::State& state = engine.machine().state();
    return {{"frame", std::to_string(state.shown_frame()), "frame"},
            {"cycle", std::to_string(state.clock), "cycle"},
            {"scanline", std::to_string(board::scanline_at(state.clock)), "scanline"},
            group("interrupt", {number_row("requested", state.interrupt.requested ? 1 : 0),
                                byte_row("vector", state.interrupt.vector)}),
            number_row("watchdog", state.watchdog.count),
            latch_row(state.latch),
            group("inputs", {byte_row("in0", engine.machine().peek(0x5000)),
                             byte_row("in1", engine.machine().peek(0x5040)), byte_row("dsw", state.dsw)}),
            sprites_row(state),
            voices_row(state.sound)};
}

Rows ghost_rows(const debug::Engine& engine, const std::string& prefix) {
    const ghosts::Watcher& watcher = *engine.context().watcher;
    if (!watcher.in_play()) return {{"maze", "none in play"}};
    Rows rows;
    for (const std::string_view name : ghosts::known_names()) {
        const std::optional<ghosts::Field> field =
            name.starts_with(prefix) ? ghosts::Field::named(name) : std::nullopt;
        const std::string word(
            name.substr(0, name.find('.', prefix.size())).substr(field ? prefix.size() : 0));
        if (!field || word == "path" || std::ranges::count(rows, word, &Row::name) > 0) continue;
        if (prefix.size() + word.size() < name.size()) {
            rows.push_back(group(word, ghost_rows(engine, prefix + word + '.')));
            continue;
        }
        const expr::Value value = field->read(watcher);
        const std::string_view meaning = value ? field->word_for(*value) : "absent";
        rows.push_back(
            {word, meaning.empty() ? std::to_string(*value) : std::string(meaning), std::string(name)});
    }
    return rows;
}

}  // namespace waka::dap
