#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/commands.hpp"

namespace waka::debug {

// Breakpoints and catches are kept in the notes as the commands that set them.
namespace {

constexpr std::string_view kDisabled = "disabled ";

std::string text_of_location(const Location& location) {
    const auto* place = std::get_if<FileLine>(&location);
    return place != nullptr ? fmt::format("{}:{}", place->file, place->line)
                            : std::string(std::get<expr::Expression>(location).text());
}

std::string command_for(const Breakpoint& breakpoint) {
    constexpr std::array kVerbs{"break", "watch", "rwatch", "break when"};
    std::string line =
        fmt::format("{}{} ", breakpoint.enabled ? "" : kDisabled, kVerbs[static_cast<int>(breakpoint.kind)]);
    if (breakpoint.kind != Breakpoint::Kind::When) {
        const std::vector<Location>& places = breakpoint.locations;
        line += places.empty() ? fmt::format("${:04x}", breakpoint.first) : text_of_location(places.front());
        if (breakpoint.last != breakpoint.first && places.size() != 1)
            line += places.empty() ? fmt::format("..${:04x}", breakpoint.last)
                                   : ".." + text_of_location(places.back());
        if (breakpoint.condition) line += " if ";
    }
    if (breakpoint.condition) line += breakpoint.condition->text();
    return line + describe_actions(breakpoint);
}

std::vector<std::string> commands_for(const Breakpoints& breakpoints) {
    std::vector<std::string> lines;
    for (const Breakpoint& each : breakpoints.all()) {
        if (std::string line = command_for(each); std::ranges::count(lines, line) == 0)
            lines.push_back(std::move(line));
    }
    const Catches& catches = breakpoints.catches();
    for (std::size_t i = 0; i < kEventCount; ++i) {
        if (catches.on[i] == Catches().on[i]) continue;
        lines.push_back(fmt::format("{} {}", catches.on[i] ? "catch" : "uncatch", kEventNames[i]));
        if (static_cast<HardwareEvent>(i) == HardwareEvent::Scanline)
            lines.back() += fmt::format(" {}", catches.scanline);
    }
    return lines;
}

}  // namespace

Reply resume_notes(Engine& engine) {
    Reply reply;
    Engine::KeptStops kept;
    const std::string place = engine.notebook().file().string();
    for (const std::string& line : engine.notes().stops) {
        const bool is_disabled = lower_case(line).starts_with(kDisabled);
        const std::string_view command = std::string_view(line).substr(is_disabled ? kDisabled.size() : 0);
        const Command* known = command_of(command);
        const bool sets_breakpoint =
            known != nullptr && (known->name == "break" || known->name.ends_with("watch"));
        const std::string error = is_disabled && !sets_breakpoint
                                      ? place + ": only a breakpoint can be disabled"
                                      : execute(engine, command, place).error;
        if (!error.empty()) {
            reply.warnings.push_back(error);
            kept.unusable.push_back(line);
        } else if (is_disabled) {
            engine.breakpoints().edit(engine.breakpoints().all().back().number)->enabled = false;
        }
    }
    kept.watches = engine.watches = engine.notes().watches;
    kept.revision = engine.breakpoints().revision();
    engine.kept_stops = std::move(kept);
    if (const std::size_t count = engine.breakpoints().all().size(); count > 0)
        reply.text = fmt::format("Breakpoints from last time: {}. `breakpoints` lists them.\n", count);
    return reply;
}

void keep_stops_in_notes(Engine& engine) {
    std::optional<Engine::KeptStops>& kept = engine.kept_stops;
    if (!kept || (kept->revision == engine.breakpoints().revision() && kept->watches == engine.watches))
        return;
    engine.change_notes([&](Notes& notes) {
        notes.stops = commands_for(engine.breakpoints());
        notes.stops.insert(notes.stops.end(), kept->unusable.begin(), kept->unusable.end());
        notes.watches = engine.watches;
    });
    kept->revision = engine.breakpoints().revision();
    kept->watches = engine.watches;
}

}  // namespace waka::debug
