#include "base/text.hpp"
#include "expr/c/locals.hpp"
#include "expr/expression.hpp"
#include "expr/symbol_file.hpp"

using namespace waka;

/// Four parts with a form feed between them: a .cdb, its C, an expression, and the machine code.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    std::vector<std::string_view> parts = split(text_of({data, size}), '\f');
    if (parts.size() < 4) return 0;
    board::RomImage image;
    const ByteView code =
        ByteView(data, size).subspan(parts[0].size() + parts[1].size() + parts[2].size() + 3);
    std::copy_n(code.begin(), std::min(code.size(), image.program.size()), image.program.begin());
    const board::Machine machine(std::make_shared<board::Roms>(image), board::Timing::Board);
    const expr::Context context(machine);
    const std::vector<std::string_view> views = split(parts[1], '\n');
    const std::vector<std::string> lines(views.begin(), views.end());
    const expr::c::Tokens tokens(lines);
    try {
        const expr::Symbols symbols = expr::parse_symbols(parts[0], "fuzz.cdb").symbols;
        if (!symbols.program()) return 0;
        expr::c::FlowFinder flows(symbols.program()->records());
        for (const auto& [start, function] : symbols.program()->records().functions) {
            const expr::c::Flow& flow = flows.flow_from(start, [&](u16 at) { return machine.peek(at); });
            expr::c::Locals locals(
                function, flow,
                outline_of(tokens, function.name, function.heading, [](auto) { return false; }), "");
            for (const auto& [address, line] : function.lines) {
                for (const expr::c::Local* local : locals.in_scope(address))
                    (void)format_object(locals.object_of(*local, machine, {{.pc = address}}),
                                        expr::memory_of(context));
            }
        }
        for (const auto& [name, object] : symbols.program()->globals())
            (void)(format_object(object, expr::memory_of(context), &symbols) + type_name(object));
        const auto expression = expr::Expression::parse(parts[2], symbols);
        (void)expression.warnings(expr::Use::Expectation);
        (void)expression.explain(context);
        (void)expression.evaluate(context);
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}
