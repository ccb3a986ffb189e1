#include "frontends/dap/breakpoint_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/arguments.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/commands.hpp"

namespace waka::dap {
namespace {

constexpr std::array<std::string_view, debug::kEventCount> kEventLabels{
    "Interrupt",      "Write to a port", "Scanline",
    "Watchdog reset", "Write to ROM",    "Stack in the sprite registers"};

/// `5` or `>= 5` stops from the fifth hit on, `== 5` only at it, and `% 5` at every fifth.
void set_hit_rule(debug::Breakpoint& breakpoint, std::string_view text) {
    text = trim(text);
    if (text.empty()) return;
    const std::string_view sign = text.substr(0, text.find_first_not_of("<>=%"));
    const std::optional<u64> count = parse_number(trim(text.substr(sign.size())));
    const bool is_once = sign == "==" || sign == "=";
    if (!count || (*count == 0 && sign != ">") ||
        !(sign.empty() || is_once || sign == ">" || sign == ">=" || sign == "%"))
        throw UserError("hit count", quote(text) + " is no count",
                        "Write it as `5`, `> 5`, `== 5` or `% 5`.");
    breakpoint.ignore = sign == ">" ? *count : *count - 1;
    breakpoint.period = is_once ? 0 : sign == "%" ? *count : 1;
}

/// The same for each `{EXPR}` or `{EXPR:x}` of a log message.
std::string message_as_meant(std::string_view text, const expr::Symbols& symbols) {
    std::string meant;
    while (!text.empty()) {
        const std::size_t close =
            text.starts_with('{') && !text.starts_with("{{") ? text.find('}') : std::string_view::npos;
        const std::size_t length = close != std::string_view::npos
                                       ? close - (text.substr(0, close).ends_with(":x") ? 2 : 0)
                                   : text.starts_with("{{") ? 2
                                                            : 1;
        meant += close != std::string_view::npos
                     ? "{" + as_the_editor_means(text.substr(1, length - 1), symbols)
                     : std::string(text.substr(0, length));
        text.remove_prefix(length);
    }
    return meant;
}

}  // namespace

std::string as_the_editor_means(std::string_view expression, const expr::Symbols& symbols) {
    return symbols.program() ? expr::in_c(expression) : std::string(expression);
}

void note_source(const Path& path, debug::Engine& engine) {
    const std::string file(engine.symbols().find_file(path.string()));
    if (file.empty() || !path.is_absolute() || !may_read(path)) return;
    if (real_path(engine.source_files().path_of(file)) != real_path(path))
        engine.add_source_folder(path.parent_path());
}

Json BreakpointList::event_filters() {
    Json filters = Json::array();
    for (std::size_t i = 0; i < debug::kEventCount; ++i) {
        filters.push_back({{"filter", debug::kEventNames[i]},
                           {"label", kEventLabels[i]},
                           {"default", debug::Catches().on[i]}});
    }
    filters[static_cast<int>(debug::HardwareEvent::Scanline)].update(
        {{"supportsCondition", true}, {"conditionDescription", "The line's number, from 0 to 263"}});
    return filters;
}

Json BreakpointList::replace_events(const Arguments& arguments, debug::Engine* engine) {
    std::vector<std::pair<std::string, std::string>> wanted;
    for (const std::string& name : arguments.texts("filters")) wanted.emplace_back(name, "");
    for (const Arguments& each : arguments.objects("filterOptions"))
        wanted.emplace_back(each.text("filterId"), each.text("condition", ""));
    debug::Catches catches{.on = {}};
    Json states = Json::array();
    for (const auto& [name, condition] : wanted) {
        const auto event = std::ranges::find(debug::kEventNames, name);
        const std::optional<u64> line = trim(condition).empty() ? 0 : parse_number(trim(condition));
        const bool is_good = event != debug::kEventNames.end() && line && *line < board::kLinesPerFrame;
        states.push_back({{"verified", is_good}});
        if (!is_good) {
            states.back()["message"] = event == debug::kEventNames.end()
                                           ? quote(name) + " is no event."
                                           : "A scanline is a number from 0 to 263.";
            continue;
        }
        const auto chosen = static_cast<debug::HardwareEvent>(event - debug::kEventNames.begin());
        catches[chosen] = true;
        if (chosen == debug::HardwareEvent::Scanline) catches.scanline = static_cast<int>(*line);
    }
    catches_ = catches;
    if (engine != nullptr) engine->breakpoints().set_catches(catches);
    return {{"breakpoints", states}};
}

BreakpointList::Wish BreakpointList::read_wish(Kind kind, const Arguments& each, const std::string& file) {
    return {.kind = kind,
            .place = kind == Kind::Function ? each.text("name")
                     : kind == Kind::Data   ? each.text("dataId")
                                            : file,
            .position = kind == Kind::Line          ? editor_.line_in(each, "line")
                        : kind == Kind::Instruction ? each.address("instructionReference")
                                                    : 0,
            .access = each.text("accessType", "write"),
            .condition = each.text("condition", ""),
            .hit_condition = each.text("hitCondition", ""),
            .log_message = each.text("logMessage", "")};
}

Json BreakpointList::replace(Kind kind, const Arguments& arguments, debug::Engine* engine) {
    const std::string file = kind == Kind::Line ? editor_.path_in(arguments).string() : "";
    std::vector<Wish> wishes;
    for (const Arguments& each : arguments.objects("breakpoints"))
        wishes.push_back(read_wish(kind, each, file));
    if (entries_.size() + wishes.size() > kLongestList)
        throw UserError(arguments.place(), "there are too many breakpoints", "Remove some.");

    // One that stays keeps its count of hits.
    const auto is_kept = [&](const Entry& entry) {
        return entry.wish.kind != kind || (kind == Kind::Line && entry.wish.place != file);
    };
    const auto replaced = std::stable_partition(entries_.begin(), entries_.end(), is_kept);
    std::vector<Entry> old(replaced, entries_.end());
    entries_.erase(replaced, entries_.end());
    for (Entry& entry : old) {
        if (std::ranges::count(wishes, entry.wish) > 0) continue;
        for (const int number : std::exchange(entry.numbers, {})) engine->breakpoints().remove(number);
    }
    Json states = Json::array();
    for (const Wish& wish : wishes) {
        const auto same = std::ranges::find(old, wish, &Entry::wish);
        entries_.push_back(same != old.end() ? *same : Entry{wish, ++last_id_});
        if (same != old.end()) old.erase(same);
        bind(entries_.back(), engine);
        states.push_back(entries_.back().state);
    }
    for (const Entry& twin : old) {
        for (const int number : twin.numbers) engine->breakpoints().remove(number);
    }
    return {{"breakpoints", states}};
}

debug::Breakpoint BreakpointList::locate(Entry& entry, debug::Engine& engine) {
    const Wish& wish = entry.wish;
    const expr::Symbols& symbols = engine.symbols();
    debug::Breakpoint breakpoint;
    if (wish.kind == Kind::Line) {
        note_source(wish.place, engine);
        const std::string name = Path(wish.place).filename().string();
        const expr::SourceLine* line = symbols.find_line(wish.place, static_cast<u32>(wish.position));
        if (symbols.find_file(wish.place).empty())
            throw UserError(name, "the symbols have no lines of it", debug::kRemedyForNoLines);
        if (line == nullptr)
            throw UserError(name, "no code comes from this line or any after it", "Give an earlier line.");
        breakpoint.first = symbols.past_prologue(line->address);
        breakpoint.copies = symbols.copies_of_line_at(breakpoint.first);
        entry.line = breakpoint.first == line->address ? line->line : symbols.line_at(breakpoint.first)->line;
    } else if (wish.kind == Kind::Instruction) {
        if (wish.position < 0 || wish.position > 0xffff)
            throw UserError("breakpoint", "this is no address", "Addresses go from 0 to 0xffff.");
        breakpoint.first = static_cast<u16>(wish.position);
    } else {
        const expr::Symbol* function = wish.kind == Kind::Function ? symbols.find(wish.place) : nullptr;
        debug::Arguments words(
            {function != nullptr ? std::to_string(function->value) : wish.place, "breakpoint"}, 0, engine);
        if (wish.kind == Kind::Data)
            breakpoint.kind =
                wish.access == "read" ? debug::Breakpoint::Kind::Read : debug::Breakpoint::Kind::Write;
        words.place_into(breakpoint);
        words.expect_end();
        breakpoint.locations.clear();
        if (wish.kind == Kind::Function)
            breakpoint.last = breakpoint.first = symbols.past_prologue(breakpoint.first);
    }
    breakpoint.last = std::max(breakpoint.first, breakpoint.last);
    return breakpoint;
}

void BreakpointList::bind(Entry& entry, debug::Engine* engine) {
    const Wish& wish = entry.wish;
    entry.line = 0;
    entry.state = {{"id", entry.id}, {"verified", false}};
    if (wish.kind == Kind::Line) entry.state["line"] = editor_.line_out(static_cast<u32>(wish.position));
    if (engine == nullptr)
        return entry.state.update({{"reason", "pending"}, {"message", "The program has not started yet."}});
    debug::Breakpoints& breakpoints = engine->breakpoints();
    try {
        debug::Breakpoint breakpoint = locate(entry, *engine);
        const expr::Symbols& symbols = engine->symbols();
        if (!trim(wish.condition).empty())
            breakpoint.condition =
                expr::Expression::parse(as_the_editor_means(wish.condition, symbols), symbols, "condition");
        if (!wish.log_message.empty())
            set_log_message(breakpoint, message_as_meant(wish.log_message, symbols), *engine, "log message");
        set_hit_rule(breakpoint, wish.hit_condition);
        std::erase_if(entry.numbers, [&](int number) {
            return breakpoints.find(number) == nullptr;
        });  // deleted in the console
        for (std::size_t i = 0; i < (wish.kind == Kind::Data && wish.access == "readWrite" ? 2U : 1U); ++i) {
            if (i == 1) breakpoint.kind = debug::Breakpoint::Kind::Read;
            if (i == entry.numbers.size()) entry.numbers.push_back(breakpoints.add(breakpoint).number);
            debug::Breakpoint& bound = *breakpoints.edit(entry.numbers[i]);
            std::tie(breakpoint.number, breakpoint.hits, breakpoint.ignore) =
                std::tie(bound.number, bound.hits, bound.ignore);
            bound = breakpoint;
        }
        entry.state["verified"] = true;
        if (wish.kind == Kind::Line) entry.state["line"] = editor_.line_out(entry.line);
        if (wish.kind != Kind::Data) entry.state["instructionReference"] = memory_reference(breakpoint.first);
    } catch (const UserError& error) {
        for (const int number : std::exchange(entry.numbers, {})) breakpoints.remove(number);
        entry.state.update({{"reason", "failed"}, {"message", error.what()}});
    }
}

void BreakpointList::bind(debug::Engine& engine) {
    if (catches_) engine.breakpoints().set_catches(*catches_);
    for (Entry& entry : entries_) {
        const Json before = entry.state;
        bind(entry, &engine);
        if (entry.state != before)
            editor_.event("breakpoint", {{"reason", "changed"}, {"breakpoint", entry.state}});
    }
}

void BreakpointList::unbind(debug::Engine& engine) {
    for (Entry& entry : entries_) {
        for (const int number : std::exchange(entry.numbers, {})) engine.breakpoints().remove(number);
    }
}

std::optional<BreakpointList::Found> BreakpointList::find(int number) const {
    for (const Entry& entry : entries_) {
        if (std::ranges::count(entry.numbers, number) > 0)
            return Found{entry.wish.kind, entry.id, entry.line};
    }
    return std::nullopt;
}

}  // namespace waka::dap
