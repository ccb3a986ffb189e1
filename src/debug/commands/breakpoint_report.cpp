#include "debug/commands/breakpoint_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "debug/listing.hpp"

namespace waka::debug {

std::string describe_breakpoint(const Breakpoint& breakpoint, const expr::Symbols& symbols) {
    using Kind = Breakpoint::Kind;
    if (breakpoint.kind == Kind::When)
        return fmt::format("break when {}{}", breakpoint.condition->text(), describe_actions(breakpoint));
    std::string text = breakpoint.kind == Kind::Code    ? "break "
                       : breakpoint.kind == Kind::Write ? "watch "
                                                        : "rwatch ";
    text += named_address(breakpoint.first, symbols, breakpoint.kind == Kind::Write);
    if (breakpoint.last != breakpoint.first) text += fmt::format(" to {:04x}", breakpoint.last);
    if (const expr::SourceLine* line =
            breakpoint.kind == Kind::Code ? symbols.line_at(breakpoint.first) : nullptr) {
        text += fmt::format(" at {}:{}", line->file, line->line);
    }
    if (breakpoint.condition) text += fmt::format(" if {}", breakpoint.condition->text());
    return text + describe_actions(breakpoint);
}

std::string describe_actions(const Breakpoint& breakpoint) {
    std::vector<std::string> actions = breakpoint.actions;
    if (breakpoint.goes_on) actions.emplace_back("continue");
    return actions.empty() ? "" : fmt::format(" do {}", fmt::join(actions, "; "));
}

std::string describe_changes(std::span<const BreakpointChange> changes, const expr::Symbols& symbols) {
    std::string text;
    for (const auto& [kind, breakpoint] : changes) {
        text +=
            kind == BreakpointChange::Kind::Moved
                ? fmt::format("{} is now: {}\n", breakpoint.number, describe_breakpoint(breakpoint, symbols))
                : fmt::format("{} is disabled, because a name or a line in it has gone\n", breakpoint.number);
    }
    return text;
}

}  // namespace waka::debug
