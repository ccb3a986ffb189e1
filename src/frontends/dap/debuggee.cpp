#include "frontends/dap/debuggee.hpp"

#include "debug/commands/stop_report.hpp"
#include "debug/forward.hpp"

namespace waka::dap {

Debuggee::Debuggee(debug::Engine& attached, Editor& its_editor, BreakpointList& its_breakpoints)
    : engine(attached), editor(its_editor), breakpoints(its_breakpoints) {
    keep_up();
}

void Debuggee::start(bool stops_on_entry) {
    if (!stops_on_entry) return run(debug::run_from_power_on(engine));
    seems_to_run_ = false;
    editor.event("stopped", {{"reason", "entry"}, {"threadId", kThread}, {"allThreadsStopped", true}});
}

void Debuggee::reload() {
    engine.reload(debug::Engine::Place::Start);
    while (engine.busy()) engine.advance({});
    breakpoints.unbind(engine);
    variables.clear();
    seems_to_run_ = false;
    keep_up();
    editor.event("continued", {{"threadId", kThread}, {"allThreadsContinued", true}});
}

void Debuggee::run(std::unique_ptr<debug::Job> job) {
    engine.start(std::move(job));
    variables.clear();
    seems_to_run_ = true;
}

void Debuggee::report(const std::optional<debug::JobResult>& result) {
    editor.print("stdout", engine.take_output());
    debug::Reply reply = reply_to(engine, result);
    if (reply.stop_reason.empty()) editor.print("stdout", reply.text);
    editor.print("stderr", reply.error);
    report(reply);
}

void Debuggee::report(const debug::Reply& reply) {
    for (const std::string& warning : reply.warnings) editor.print("console", "warning: " + warning);
    wants_to_end = wants_to_end || reply.quit;
    if (engine.busy() || reply.stop_reason.empty()) return keep_up();
    seems_to_run_ = false;
    keep_up();
    announce(*engine.last_stop());
}

/// With what a command in the console has done.
void Debuggee::keep_up() {
    if (std::exchange(symbols_revision_, engine.symbols_revision()) != engine.symbols_revision())
        breakpoints.bind(engine);
    if (std::exchange(seems_to_run_, engine.busy()) == engine.busy()) return;
    if (!engine.busy()) return announce({debug::StopReason::Interrupted});
    variables.clear();
    editor.event("continued", {{"threadId", kThread}, {"allThreadsContinued", true}});
}

void Debuggee::announce(const debug::Stop& stop) {
    constexpr std::array kReasons{"breakpoint", "function breakpoint", "instruction breakpoint",
                                  "data breakpoint"};
    variables.clear();
    const std::string reason = describe_reason(engine, stop);
    Json body{{"reason", stop.reason == debug::StopReason::Interrupted       ? "pause"
                         : stop.reason == debug::StopReason::StartOfTimeline ? "entry"
                                                                             : "step"},
              {"threadId", kThread},
              {"allThreadsStopped", true}};
    using enum debug::StopReason;
    const bool is_plain = stop.reason == Stepped || stop.reason == SteppedOver ||
                          stop.reason == ReachedLine || stop.reason == Interrupted;
    if (!is_plain) body["description"] = "Paused: " + reason;
    for (const debug::Hit& hit : stop.hits) {
        const std::optional<BreakpointList::Found> found = breakpoints.find(hit.breakpoint);
        body["reason"] = hit.breakpoint == 0 ? "exception"
                         : found             ? kReasons[static_cast<int>(found->kind)]
                                             : kReasons[hit.access ? 3 : 0];
        if (hit.breakpoint == 0) body["text"] = reason;
        if (found) body["hitBreakpointIds"].push_back(found->id);
    }
    editor.event("stopped", std::move(body));
}

std::vector<expr::c::StackFrame> Debuggee::frames() const {
    return debug::stack_frames(engine.machine().state().cpu, engine.inspector().calls_under_way());
}

expr::c::StackFrame Debuggee::frame(const Arguments& arguments) const {
    const i64 id = arguments.number("frameId", 0, INT32_MAX, 1);
    if (id <= 1) return {engine.machine().state().cpu};
    const std::vector<expr::c::StackFrame> all = frames();
    if (id > std::ssize(all))
        throw UserError(arguments.place(), "there is no such frame", "Ask for the stack again.");
    return all[id - 1];
}

std::optional<u32> Debuggee::line_of_hit() const {
    if (!engine.last_stop() || engine.busy()) return std::nullopt;
    for (const debug::Hit& hit : engine.last_stop()->hits) {
        const std::optional<BreakpointList::Found> found = breakpoints.find(hit.breakpoint);
        if (found && found->line != 0 && hit.pc == engine.machine().state().cpu.pc) return found->line;
    }
    return std::nullopt;
}

}  // namespace waka::dap
