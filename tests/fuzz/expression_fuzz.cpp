#include "expr/expression.hpp"

using namespace waka;

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
    static const board::Machine machine(std::make_shared<board::Roms>(board::RomImage{}),
                                        board::Timing::Board);
    static const board::RamDump dump = machine.state().dump_ram();
    expr::Symbols symbols;
    symbols.add({"lives", 0x4e14});
    try {
        const auto expression = expr::Expression::parse(text_of({data, size}), symbols);
        using enum expr::Use;
        for (const expr::Use use : {Expectation, Condition, Measure, Address}) (void)expression.warnings(use);
        (void)expression.decided_by_frames(5, 10);
        (void)expression.evaluate(expr::Context(machine));
        (void)expression.explain(expr::Context(dump, 0));
    } catch (const UserError&) {
        return 0;
    }
    return 0;
}
