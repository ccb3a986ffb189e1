#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "expr/c/program.hpp"
#include "frontends/dap/debuggee.hpp"

namespace waka::dap::requests {
namespace {

/// `n` and `x + 1` may be commands too, but looking at a variable does no harm.
bool is_command(const debug::Engine& engine, const std::string& line, const expr::c::StackFrame& frame) {
    if (debug::command_of(line) == nullptr) return false;
    const auto& program = engine.symbols().program();
    if (!program || !program->find(line.substr(0, line.find_first_of(" \t[(")), engine.machine(), frame))
        return true;
    try {
        expr::Expression::parse(expr::in_c(line), engine.symbols());
        return false;
    } catch (const UserError&) {
        return true;
    }
}

}  // namespace

std::optional<Json> run_in_console(Debuggee& debuggee, const std::string& line,
                                   const expr::c::StackFrame& frame) {
    if (!line.empty() && !is_command(debuggee.engine, line, frame)) return std::nullopt;
    const debug::Reply reply = debug::execute(debuggee.engine, line);
    debuggee.report(reply);
    if (!reply.error.empty()) throw Refusal(reply.error);
    if (!line.empty() && !debug::command_of(line)->only_looks() && !debuggee.engine.busy())
        debuggee.editor.invalidate();
    return Json{{"result", reply.text.substr(0, reply.text.find_last_not_of('\n') + 1)},
                {"variablesReference", 0}};
}

Json completions(Debuggee& debuggee, const Arguments& arguments) {
    const int first_column = debuggee.editor.first_column();
    const std::string typed =
        arguments.text("text").substr(0, arguments.number("column", first_column, INT32_MAX) - first_column);
    Json targets = Json::array();
    const auto offer = [&](const std::string& prefix, const char* type) {
        const debug::Completions found = debug::complete(debuggee.engine, prefix + typed);
        for (const std::string& word : found.words) {
            targets.push_back(
                {{"label", word}, {"type", type}, {"length", prefix.size() + typed.size() - found.start}});
        }
    };
    const bool is_first_word = typed.find_first_of(" \t") == std::string::npos;
    offer("", is_first_word ? "keyword" : "variable");
    if (is_first_word || debug::command_of(typed) == nullptr) offer("print ", "variable");
    return {{"targets", targets}};
}

}  // namespace waka::dap::requests
