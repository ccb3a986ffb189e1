#include "debug/engine.hpp"

#include <fmt/core.h>

#include "debug/commands/arguments.hpp"
#include "debug/commands/stop_report.hpp"
#include "expr/symbol_file.hpp"
#include "host/log.hpp"

namespace waka::debug {
namespace {

/// Looks a breakpoint's names up again. Throws if one has gone.
void rebind(Breakpoint& breakpoint, Engine& engine) {
    Breakpoint bound = breakpoint;
    if (!bound.place.empty()) Arguments({bound.place, "breakpoint"}, 0, engine).place_into(bound);
    if (bound.condition)
        bound.condition = expr::Expression::parse(bound.condition->text(), engine.symbols(), "condition");
    breakpoint = bound;
}

}  // namespace

Engine::Engine(replay::Timeline& timeline, Setup setup)
    : setup_(std::move(setup)),
      history_(timeline),
      symbols_(expr::symbols_for(setup_.set, setup_.symbol_files)),
      source_files_(setup_.symbol_files) {
    attach();
}

Engine::~Engine() {
    try {
        end_trace();
    } catch (const UserError& error) {
        log::error("{}", error.what());
    }
}

void Engine::attach() {
    job_.reset();
    stop_ = {};
    stops_at_starts_.clear();
    inspector_.forget_from(0);
    history_.go_to(history_.position());
}

Reply Engine::advance(std::chrono::microseconds budget) {
    if (!busy()) return {};
    if (playing()) inspector_.forget_from(history_.position().frame + 1);  // a player may have taken over
    const auto deadline = std::chrono::steady_clock::now() + budget;
    try {
        do {
            if (const std::optional<Ending> ending = job_->advance()) return stop(*ending);
        } while (std::chrono::steady_clock::now() < deadline);
        return {};
    } catch (const UserError& error) {  // a file could not be written
        if (playing()) trace_.reset();
        Reply reply = playing() ? stop({.reason = "the trace failed"}) : Reply();
        job_.reset();
        reply.error = error.what();
        return reply;
    }
}

Reply Engine::interrupt() { return busy() ? stop(job_->interrupt()) : Reply(); }

Reply Engine::stop(const Ending& ending) {
    job_.reset();
    if (ending.report) return {.text = *ending.report};

    const Position now = history_.position();
    const bool is_at_start = now.in_frame && now.clock == history_.last_frame_end().clock;
    if (is_at_start) stops_at_starts_.insert(now.frame);
    if (!now.in_frame) stops_at_starts_.erase(now.frame);

    stop_ = {ending.hits.empty() ? ending.reason : describe_hits(*this, ending.hits), ending.hits};
    Reply reply{.text = describe_place(*this) + stopped_line(machine().state(), stop_.reason)};
    for (const Hit& hit : ending.hits) {
        if (!hit.error.empty()) reply.error = hit.error;
    }
    return reply;
}

void Engine::seek(u64 frame) {
    job_.reset();
    history_.rewind(std::min(frame + 1, history_.last_frame()));
    stop_ = {.reason = "end of frame"};
}

void Engine::edit(const replay::Change& change) {
    history_.edit(change);
    inspector_.forget_from(history_.position().frame + 1);
}

void Engine::hold(board::Buttons buttons) {
    history_.timeline().hold(buttons);
    inspector_.forget_from(history_.position().frame + 1);
}

board::Picture Engine::picture() {
    board::Machine& drawer = history_.timeline().machine();
    const board::Outputs outputs = drawer.outputs();
    if (outputs.picture) return drawer.picture();
    drawer.set_outputs({.picture = true, .sound = outputs.sound});
    { const History::Detour redraw(history_); }
    const board::Picture picture = drawer.picture();
    drawer.set_outputs(outputs);
    return picture;
}

std::string Engine::add_symbols(const Path& file) {
    expr::Symbols symbols = symbols_;
    symbols.merge(expr::load_symbols(file));
    setup_.symbol_files.push_back(file);
    return adopt(std::move(symbols));
}

std::string Engine::reload() {
    if (!setup_.reload)
        throw UserError("reload", "these ROMs did not come from files", "Use `waka debug ROMS`.");
    expr::Symbols from_files;
    for (const Path& file : setup_.symbol_files) from_files.merge(expr::load_symbols(file));
    setup_.set = setup_.reload();
    attach();
    expr::Symbols symbols = expr::automatic_symbols(setup_.set);
    symbols.merge(from_files);
    return adopt(std::move(symbols));
}

std::string Engine::adopt(expr::Symbols symbols) {
    symbols_ = std::move(symbols);
    source_files_ = SourceFiles(setup_.symbol_files);
    std::string notes;
    for (const Breakpoint& each : breakpoints_.all()) {
        Breakpoint& breakpoint = *breakpoints_.edit(each.number);
        const u16 was = breakpoint.first;
        try {
            rebind(breakpoint, *this);
            if (breakpoint.first != was)
                notes += fmt::format("{} is now: {}\n", each.number, each.describe(symbols_));
        } catch (const UserError&) {
            breakpoint.enabled = false;
            notes += fmt::format("{} is disabled, because a name or a line in it has gone\n", each.number);
        }
    }
    return notes;
}

void Engine::start_trace(const Path& file) {
    end_trace();
    trace_ = std::make_unique<OutputFile>(file);
}

void Engine::end_trace() {
    if (const std::unique_ptr<OutputFile> file = std::move(trace_)) file->commit();
}

}  // namespace waka::debug
