#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/handlers.hpp"
#include "debug/editing/writes.hpp"
#include "expr/c/program.hpp"

namespace waka::debug::handlers {
namespace {

const expr::c::Program& program_of(const Engine& engine, const Arguments& arguments) {
    if (engine.symbols().program()) return *engine.symbols().program();
    throw UserError(arguments.place(), "the symbols have no variables of C",
                    "Compile with `sdcc --debug`, and give the .cdb file with --symbols.");
}

Reply list_variables(const Engine& engine, std::span<const expr::c::NamedObject> variables,
                     std::string_view if_none) {
    const expr::Context context = engine.context();
    std::string text;
    for (const auto& [name, object] : variables) {
        text += fmt::format("{} = {}  ({})\n", name,
                            format_object(object, expr::memory_of(context), &engine.symbols()),
                            type_name(object));
    }
    return {text.empty() ? std::string(if_none) : text};
}

}  // namespace

Reply list_source(Engine& engine, Arguments& arguments) {
    constexpr u64 kLinesAround = 5;
    const u16 address = arguments.at_end() ? engine.machine().state().cpu.pc : arguments.address();
    arguments.expect_end();
    const expr::SourceLine* here = engine.symbols().line_at(address);
    if (here == nullptr)
        throw UserError("list", fmt::format("no line of source is known for {:04x}", address),
                        kRemedyForNoLines);
    const auto& lines = engine.source_files().lines_of(here->file);
    if (lines.empty())
        throw UserError(here->file, "was not found", "Put it beside the symbol file or in this folder.");
    std::string text;
    const u64 last = std::min<u64>(here->line + kLinesAround, lines.size());
    for (u64 number = std::max<u64>(here->line, kLinesAround + 1) - kLinesAround; number <= last; ++number) {
        text += fmt::format("{} {:4}  {}\n", number == here->line ? "=>" : "  ", number, lines[number - 1]);
    }
    return {text};
}

Reply locals(Engine& engine, Arguments& arguments) {
    const expr::c::Program& program = program_of(engine, arguments);
    // A backtrace takes a replay, which a breakpoint's action should not pay for.
    const std::vector<Call> calls =
        arguments.at_end() ? std::vector<Call>() : engine.inspector().calls_under_way();
    const i64 number = arguments.at_end() ? 0 : arguments.value("the call's number", 0, std::ssize(calls));
    arguments.expect_end();
    const expr::c::StackFrame frame = stack_frames(engine.machine().state().cpu, calls)[number];
    if (program.function_at(frame.cpu.pc) == nullptr)
        return {fmt::format("{:04x} is in no function of C.\n", frame.cpu.pc)};
    return list_variables(engine, program.locals(engine.machine(), frame), "There are no locals here.\n");
}

Reply globals(Engine& engine, Arguments& arguments) {
    std::vector<expr::c::NamedObject> variables = program_of(engine, arguments).globals();
    const std::string wanted = arguments.at_end() ? "" : lower_case(arguments.word("text"));
    arguments.expect_end();
    std::erase_if(variables,
                  [&](const auto& each) { return lower_case(each.name).find(wanted) == std::string::npos; });
    return list_variables(engine, variables, "There is no such variable.\n");
}

Reply set_variable(Engine& engine, Arguments& arguments) {
    const expr::Expression target = arguments.expression();
    const std::optional<expr::c::Object> variable =
        expr::as_variable(target, engine.symbols(), engine.context());
    if (!variable)
        arguments.refuse(fmt::format("{} is not a register or a variable", quote(target.text())),
                         "For memory, write `set [ADDR] = VALUE`.");
    if (!arguments.take_sign("=")) arguments.refuse("`=` should follow this", "");
    const i64 value = arguments.value("the value", INT64_MIN, INT64_MAX);
    arguments.expect_end();
    engine.edit(variable_writes(engine.history().timeline(), *variable, value, arguments.place()));
    return {};
}

}  // namespace waka::debug::handlers
