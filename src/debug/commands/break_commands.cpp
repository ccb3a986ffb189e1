#include <fmt/format.h>

#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/commands.hpp"
#include "debug/commands/handlers.hpp"

namespace waka::debug::handlers {
namespace {

std::string listed(const Breakpoint& breakpoint, const Engine& engine) {
    std::string text =
        fmt::format("{}: {}", breakpoint.number, describe_breakpoint(breakpoint, engine.symbols()));
    if (!breakpoint.enabled) text += ", disabled";
    if (breakpoint.hits > 0) text += fmt::format(", hits: {}", breakpoint.hits);
    if (breakpoint.ignore > 0) text += fmt::format(", ignoring the next {}", breakpoint.ignore);
    return text + "\n";
}

std::string listed(const Catches& catches) {
    std::string events;
    for (std::size_t i = 0; i < kEventNames.size(); ++i) {
        if (!catches.on[i]) continue;
        events += fmt::format("{}{}", events.empty() ? "" : ", ", kEventNames[i]);
        if (static_cast<HardwareEvent>(i) == HardwareEvent::Scanline)
            events += fmt::format(" {}", catches.scanline);
    }
    return fmt::format("catching: {}\n", events.empty() ? "nothing" : events);
}

Reply add_breakpoint(Breakpoint::Kind kind, Engine& engine, Arguments& arguments) {
    Breakpoint breakpoint{.kind = kind};
    if (kind != Breakpoint::Kind::When) arguments.place_into(breakpoint);
    if (kind == Breakpoint::Kind::When || arguments.take_word("if"))
        breakpoint.condition = arguments.condition();
    if (arguments.take_word("do"))
        set_actions(breakpoint, arguments.rest("a command"), engine, arguments.place());
    arguments.expect_end();
    return {listed(engine.breakpoints().add(breakpoint), engine)};
}

/// Those that the arguments name, or all.
std::vector<int> chosen_breakpoints(Engine& engine, Arguments& arguments) {
    std::vector<int> numbers;
    while (!arguments.at_end()) numbers.push_back(arguments.breakpoint_number());
    if (numbers.empty()) {
        for (const Breakpoint& each : engine.breakpoints().all()) numbers.push_back(each.number);
    }
    return numbers;
}

Reply set_enabled(bool enabled, Engine& engine, Arguments& arguments) {
    for (const int number : chosen_breakpoints(engine, arguments))
        engine.breakpoints().edit(number)->enabled = enabled;
    return {};
}

Reply set_caught(bool caught, Engine& engine, Arguments& arguments) {
    Catches catches = engine.breakpoints().catches();
    const auto event = static_cast<HardwareEvent>(arguments.choice("an event", kEventNames));
    catches[event] = caught;
    if (event == HardwareEvent::Scanline && caught) {
        catches.scanline = static_cast<int>(arguments.value("the scanline", 0, board::kLinesPerFrame - 1));
    }
    arguments.expect_end();
    engine.breakpoints().set_catches(catches);
    return {listed(catches)};
}

}  // namespace

Reply break_at(Engine& engine, Arguments& arguments) {
    return add_breakpoint(arguments.take_word("when") ? Breakpoint::Kind::When : Breakpoint::Kind::Code,
                          engine, arguments);
}

Reply watch(Engine& engine, Arguments& arguments) {
    return add_breakpoint(Breakpoint::Kind::Write, engine, arguments);
}

Reply read_watch(Engine& engine, Arguments& arguments) {
    return add_breakpoint(Breakpoint::Kind::Read, engine, arguments);
}

Reply logpoint(Engine& engine, Arguments& arguments) {
    Breakpoint breakpoint;
    arguments.place_into(breakpoint);
    if (arguments.take_word("if")) breakpoint.condition = arguments.condition();
    const std::string_view text = arguments.rest("the text");
    if (!text.starts_with('"')) arguments.refuse("the text should be in quotes", "");
    set_actions(breakpoint, fmt::format("echo {}; continue", text), engine, arguments.place());
    return {listed(engine.breakpoints().add(breakpoint), engine)};
}

Reply actions(Engine& engine, Arguments& arguments) {
    Breakpoint& breakpoint = *engine.breakpoints().edit(arguments.breakpoint_number());
    set_actions(breakpoint, arguments.at_end() ? "" : arguments.rest("a command"), engine, arguments.place());
    return {listed(breakpoint, engine)};
}

Reply list_breakpoints(Engine& engine, Arguments& arguments) {
    for (const char* word : {"breakpoints", "break", "b"}) arguments.take_word(word);  // after `info`
    arguments.expect_end();
    std::string text;
    for (const Breakpoint& each : engine.breakpoints().all()) text += listed(each, engine);
    return {text + listed(engine.breakpoints().catches())};
}

Reply delete_breakpoints(Engine& engine, Arguments& arguments) {
    if (arguments.at_end() && engine.kept_stops)
        engine.kept_stops = {.revision = 0};  // and those that could not be set
    for (const int number : chosen_breakpoints(engine, arguments)) engine.breakpoints().remove(number);
    return {};
}

Reply enable(Engine& engine, Arguments& arguments) { return set_enabled(true, engine, arguments); }

Reply disable(Engine& engine, Arguments& arguments) { return set_enabled(false, engine, arguments); }

Reply condition(Engine& engine, Arguments& arguments) {
    Breakpoint& breakpoint = *engine.breakpoints().edit(arguments.breakpoint_number());
    std::optional<expr::Expression> expression;
    if (!arguments.at_end() || breakpoint.kind == Breakpoint::Kind::When) expression = arguments.condition();
    arguments.expect_end();
    breakpoint.condition = expression;
    return {listed(breakpoint, engine)};
}

Reply ignore(Engine& engine, Arguments& arguments) {
    Breakpoint& breakpoint = *engine.breakpoints().edit(arguments.breakpoint_number());
    const i64 count = arguments.value("the count", 0, Arguments::kLargestCount);
    arguments.expect_end();
    breakpoint.ignore = count;
    return {listed(breakpoint, engine)};
}

Reply catch_event(Engine& engine, Arguments& arguments) { return set_caught(true, engine, arguments); }

Reply uncatch_event(Engine& engine, Arguments& arguments) { return set_caught(false, engine, arguments); }

}  // namespace waka::debug::handlers
