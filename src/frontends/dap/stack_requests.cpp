#include <fmt/format.h>

#include <set>

#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/stop_report.hpp"
#include "expr/c/program.hpp"
#include "frontends/dap/debuggee.hpp"

namespace waka::dap::requests {
namespace {

using FrameKind = expr::c::StackFrame::Kind;

const expr::c::Function* function_of(const expr::c::StackFrame& frame, const expr::Symbols& symbols) {
    return symbols.program() ? symbols.program()->function_at(frame.cpu.pc) : nullptr;
}

Json describe_frame(Debuggee& debuggee, const expr::c::StackFrame& frame, i64 id) {
    const expr::Symbols& symbols = debuggee.engine.symbols();
    const u16 pc = frame.cpu.pc;
    const expr::c::Function* function = function_of(frame, symbols);
    std::string name = function != nullptr ? function->name : symbols.describe(pc);
    if (name.empty()) name = memory_reference(pc);
    if (frame.kind == FrameKind::Interrupted) name += " (interrupted)";
    if (frame.kind == FrameKind::Guessed) name += " (by the look of the stack)";
    Json json{{"id", id},
              {"name", name},
              {"line", 0},
              {"column", 0},
              {"instructionPointerReference", memory_reference(pc)}};
    const expr::SourceLine* line = symbols.line_at(pc);
    Json source = line != nullptr ? debuggee.editor.source_out(debuggee.engine, line->file) : Json();
    if (line == nullptr) return json;
    json["source"] = source.is_null() ? Json{{"name", line->file}, {"presentationHint", "deemphasize"}}
                                      : std::move(source);
    json["line"] =
        debuggee.editor.line_out(id == 1 ? debuggee.line_of_hit().value_or(line->line) : line->line);
    json["column"] = debuggee.editor.first_column();
    return json;
}

}  // namespace

Json stack_trace(Debuggee& debuggee, const Arguments& arguments) {
    const std::vector<expr::c::StackFrame> frames = debuggee.frames();
    const i64 first = arguments.number("startFrame", 0, INT32_MAX, 0),
              levels = arguments.number("levels", 0, INT32_MAX, 0);
    Json listed = Json::array();
    for (i64 i = first; i < std::ssize(frames) && (levels == 0 || i < first + levels); ++i)
        listed.push_back(describe_frame(debuggee, frames[i], i + 1));
    return {{"stackFrames", listed}, {"totalFrames", frames.size()}};
}

Json scopes(Debuggee& debuggee, const Arguments& arguments) {
    const debug::Engine& engine = debuggee.engine;
    const expr::c::StackFrame frame = debuggee.frame(arguments);
    Json all = Json::array();
    const auto add = [&](const char* name, const char* hint, std::function<std::vector<Row>()> rows) {
        all.push_back({{"name", name},
                       {"variablesReference", debuggee.variables.reference_to(std::move(rows))},
                       {"expensive", false}});
        if (hint != nullptr) all.back()["presentationHint"] = hint;
    };
    if (function_of(frame, engine.symbols()) != nullptr) {
        add("Locals", "locals", [&engine, frame] {  // the registers may have been changed since
            return local_rows(engine, frame.kind == FrameKind::Running
                                          ? expr::c::StackFrame{engine.machine().state().cpu}
                                          : frame);
        });
    }
    const auto add_registers = [&] {
        add("Registers", "registers", [&engine] { return register_rows(engine); });
    };
    const bool is_in_c = !all.empty();
    if (!is_in_c) add_registers();  // an editor opens the first
    add("Globals", nullptr, [&engine] { return global_rows(engine); });
    if (is_in_c) add_registers();
    add("Board", nullptr, [&engine] { return board_rows(engine); });
    add("Ghosts", nullptr, [&engine] { return ghost_rows(engine); });
    return {{"scopes", all}};
}

Json exception_info(Debuggee& debuggee, const Arguments& /*arguments*/) {
    const std::optional<debug::Stop>& stop = debuggee.engine.last_stop();
    for (const debug::Hit& hit : stop ? std::span(stop->hits) : std::span<const debug::Hit>()) {
        if (hit.breakpoint != 0) continue;
        return {{"exceptionId", debug::kEventNames[static_cast<int>(hit.event)]},
                {"description", describe_reason(debuggee.engine, {debug::StopReason::Hit, {hit}})},
                {"breakMode", "always"}};
    }
    throw UserError("exceptionInfo", "no event has stopped the program",
                    "Ask after a stop whose reason is an exception.");
}

Json breakpoint_locations(Debuggee& debuggee, const Arguments& arguments) {
    const expr::Symbols& symbols = debuggee.engine.symbols();
    const std::string_view file = symbols.find_file(debuggee.editor.path_in(arguments).string());
    const u32 first = debuggee.editor.line_in(arguments, "line");
    const u32 last = arguments.has("endLine") ? debuggee.editor.line_in(arguments, "endLine") : first;
    std::set<u32> lines;
    for (const expr::SourceLine& line : symbols.lines()) {
        if (line.line >= first && line.line <= last && line.file == file) lines.insert(line.line);
    }
    Json places = Json::array();
    for (const u32 line : lines) places.push_back({{"line", debuggee.editor.line_out(line)}});
    return {{"breakpoints", places}};
}

}  // namespace waka::dap::requests
