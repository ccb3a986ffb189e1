#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/commands.hpp"
#include "debug/editing/writes.hpp"
#include "frontends/dap/debuggee.hpp"

namespace waka::dap::requests {
namespace {

expr::Expression parse_for_editor(const debug::Engine& engine, std::string_view text) {
    return expr::Expression::parse(as_the_editor_means(text, engine.symbols()), engine.symbols());
}

Row evaluated(const debug::Engine& engine, const std::string& text, const expr::c::StackFrame& frame) {
    expr::Context context = engine.context();
    if (frame.kind != expr::c::StackFrame::Kind::Running) context.caller = &frame;
    const expr::Expression expression = parse_for_editor(engine, text);
    if (const std::optional<expr::c::Object> object = expression.object(context))
        return row_of(engine, text, *object, text);
    const expr::Value value = expression.evaluate(context);
    const std::string_view word = expression.word_for(value);
    Row row{text, word.empty() ? expr::format_value(value) : std::string(word), text};
    if (value >= 0 && value <= 0xffff && word.empty()) row.address = *value;
    return row;
}

/// Registers and bare memory are set as at the prompt.
void assign(Debuggee& debuggee, const Row& target, const std::string& text,
            const expr::c::StackFrame& frame) {
    debug::Engine& engine = debuggee.engine;
    expr::Context context = engine.context();
    if (frame.kind != expr::c::StackFrame::Kind::Running) context.caller = &frame;
    const std::string_view given = trim(text);
    const expr::Value value = given == "true"    ? 1
                              : given == "false" ? 0
                                                 : parse_for_editor(engine, given).evaluate(context);
    if (!value) throw UserError(target.name, "the value is absent", "Give a number.");
    if (target.object) {
        engine.edit(debug::variable_writes(engine.history().timeline(), *target.object, *value, target.name));
    } else {
        if (target.expression.empty())
            throw UserError(target.name, "cannot be changed here",
                            "Write to its register, as in `set [0x5003] = 1`.");
        const debug::Reply reply =
            debug::execute(engine, fmt::format("set {} = {}", target.expression, *value), target.name);
        debuggee.report(reply);
        if (!reply.error.empty()) throw Refusal(reply.error);
    }
    debuggee.editor.invalidate();
}

/// What `watch` takes for it, so that it is looked up again after a rebuild where that can be done.
std::optional<std::string> place_to_watch(const debug::Engine& engine, const Row& row) {
    if (!row.object || row.object->form != expr::c::Object::Form::InMemory || row.object->is_pointer_to)
        return std::nullopt;
    if (!row.expression.empty() && parse_for_editor(engine, row.expression).is_fixed_object())
        return expr::in_c(row.expression);
    return fmt::format("0x{:04x}..0x{:04x}", row.object->address,
                       std::min(row.object->address + std::max(row.object->type->size, 1) - 1, 0xffff));
}

}  // namespace

Json variables(Debuggee& debuggee, const Arguments& arguments) {
    const std::vector<Row> rows = debuggee.variables.rows(arguments);
    const std::string filter = arguments.text("filter", "");
    const i64 first = arguments.number("start", 0, INT32_MAX, 0),
              count = arguments.number("count", 0, INT32_MAX, 0);
    Json all = Json::array();
    for (i64 i = first; i < std::ssize(rows) && (count == 0 || i < first + count); ++i) {
        if (filter == (rows[i].name.starts_with('[') ? "named" : "indexed")) continue;
        all.push_back(debuggee.variables.describe(rows[i], "value", arguments));
        all.back()["name"] = rows[i].name;
        if (!rows[i].expression.empty()) all.back()["evaluateName"] = rows[i].expression;
    }
    return {{"variables", all}};
}

Json set_variable(Debuggee& debuggee, const Arguments& arguments) {
    assign(debuggee, debuggee.variables.row(arguments), arguments.text("value"), debuggee.frame(arguments));
    return debuggee.variables.describe(debuggee.variables.row(arguments), "value", arguments);
}

Json set_expression(Debuggee& debuggee, const Arguments& arguments) {
    const auto row = [&] {
        return evaluated(debuggee.engine, arguments.text("expression"), debuggee.frame(arguments));
    };
    assign(debuggee, row(), arguments.text("value"), debuggee.frame(arguments));
    Json body = debuggee.variables.describe(row(), "value", arguments);
    body.erase("presentationHint");
    return body;
}

Json evaluate(Debuggee& debuggee, const Arguments& arguments) {
    const std::string text(trim(arguments.text("expression"))), use = arguments.text("context", "");
    const expr::c::StackFrame frame = debuggee.frame(arguments);
    if (std::optional<Json> answer = use == "repl" ? run_in_console(debuggee, text, frame) : std::nullopt)
        return std::move(*answer);
    Row row = evaluated(debuggee.engine, text, frame);
    const bool is_label = !row.object && row.address && debuggee.engine.symbols().find(text) != nullptr &&
                          board::is_on_shared_bus(*row.address);
    if (use == "hover" && is_label)
        row.value = fmt::format("{}, which holds {}", memory_reference(*row.address),
                                expr::format_value(debuggee.engine.machine().peek(*row.address)));
    Json body = debuggee.variables.describe(row, "result", arguments);
    body.erase("presentationHint");
    return body;
}

Json data_breakpoint_info(Debuggee& debuggee, const Arguments& arguments) {
    const bool is_listed = arguments.number("variablesReference", 0, INT32_MAX, 0) != 0;
    const Row row = is_listed ? debuggee.variables.row(arguments)
                              : evaluated(debuggee.engine, arguments.text("name"), debuggee.frame(arguments));
    std::optional<std::string> place =
        arguments.flag("asAddress", false) ? std::nullopt : place_to_watch(debuggee.engine, row);
    if (!place && !is_listed && row.address && (!row.object || arguments.flag("asAddress", false)))
        place =
            fmt::format("0x{:04x}..0x{:04x}", *row.address,
                        std::min<i64>(*row.address + arguments.number("bytes", 1, 0x10000, 1) - 1, 0xffff));
    if (!place)
        return {{"dataId", nullptr}, {"description", row.name + " has no place of its own in memory"}};
    return {{"dataId", *place},
            {"description", row.expression.empty() ? row.name : row.expression},
            {"accessTypes", {"read", "write", "readWrite"}},
            {"canPersist", place->starts_with("var(")}};
}

}  // namespace waka::dap::requests
