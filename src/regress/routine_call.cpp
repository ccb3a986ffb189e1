#include "regress/routine_call.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "debug/listing.hpp"
#include "regress/checks/expression_judge.hpp"
#include "regress/review.hpp"

namespace waka::regress {
namespace {

void poke_ram(board::Machine& machine, i64 address, u8 data, std::string_view place) {
    if (address < 0 || address > 0xffff || board::region_of(address).on_write == board::Device::None)
        throw UserError(place, fmt::format("{} is not in RAM", expr::format_value(address)),
                        "To change the ROM, use `patches`.");
    machine.poke(address, data);
}

}  // namespace

board::Machine ready_for_call(const board::Machine& machine) {
    board::Machine copy = machine.bare_copy();
    copy.freeze({});
    copy.begin_frame();
    z80::Registers cpu = copy.state().cpu;
    cpu.iff1 = cpu.iff2 = cpu.halted = false;
    copy.set_registers(cpu);
    return copy;
}

std::optional<Failure> call_routine(board::Machine& machine, u16 address, const expr::Symbols& symbols,
                                    const std::function<void(const board::Step&)>& on_step) {
    // No code can lie in the gap between the RAMs, so only a return leads there.
    constexpr u16 kReturnAddress = 0x4a00, kWatchdog = 0x50c0;
    const board::State& state = machine.state();
    z80::Registers cpu = state.cpu;
    machine.poke(--cpu.sp, z80::high_byte(kReturnAddress));
    machine.poke(--cpu.sp, z80::low_byte(kReturnAddress));
    if (machine.peek_word(cpu.sp) != kReturnAddress) {
        return Failure{fmt::format("{} cannot be called: the stack, at {:04x}, is not in RAM",
                                   debug::named_address(address, symbols), cpu.sp),
                       {R"(run more frames first, or give "sp = 0x4fc0")"}};
    }
    cpu.pc = address;
    machine.set_registers(cpu);

    const u64 start = state.clock;
    while (state.cpu.pc != kReturnAddress && state.clock - start <= kMaxCallCycles) {
        if (!state.in_frame) machine.poke(kWatchdog, 0);
        on_step(machine.step());
    }
    if (state.cpu.pc == kReturnAddress) return std::nullopt;
    return Failure{debug::named_address(address, symbols) + " does not return",
                   {fmt::format("after {} cycles it is {} {}", state.clock - start,
                                state.cpu.halted ? "halted before" : "at",
                                debug::named_address(state.cpu.pc, symbols))}};
}

PreparedCall::PreparedCall(const TestFile& test, const RoutineCall& call, const expr::Symbols& symbols)
    : test_(test),
      call_(call),
      symbols_(symbols),
      address_(code_address(call.routine.text, symbols, test.place(call.routine.line))) {
    for (const auto& [text, line] : call.given)
        given_.push_back(parse_given(on_one_line(text), test.place(line), symbols));
    for (const auto& [text, line] : call.that)
        that_.push_back(expr::Expression::parse(on_one_line(text), symbols, test.place(line)));
}

PreparedCall::Given PreparedCall::parse_given(const std::string& text, const std::string& place,
                                              const expr::Symbols& symbols) {
    const std::size_t bracket = text.starts_with('[')                ? 0
                                : lower_case(text).starts_with("w[") ? 1
                                                                     : std::string::npos;
    std::optional<expr::Expression> address;
    std::size_t end = 0;
    if (bracket != std::string::npos)
        address = expr::Expression::parse_from({text, place}, end = bracket + 1, symbols);
    const std::size_t equals = text.find('=', end);
    const std::string name = lower_case(trim(std::string_view(text).substr(end, equals - end)));
    const auto registers = expr::all_registers();
    const auto target = std::ranges::find(registers, name, &expr::Register::name);
    if (!address && target == registers.end() && equals != std::string::npos && symbols.program()) {
        const auto variable =
            expr::Expression::parse(expr::in_c(trim(text.substr(0, equals))), symbols, place);
        if (!variable.is_constant() && text[equals + 1] != '=')
            return {nullptr, variable, 0, expr::Expression::parse(text.substr(equals + 1), symbols, place),
                    place};
    }
    if (equals == std::string::npos || text[equals + 1] == '=' ||
        (address ? name != "]" : target == registers.end() || name == "pc")) {
        throw UserError(
            place, quote(text) + " sets no register or memory",
            R"(Write it as "hl = 0x2020", "[lives] = 3" or "w[0x4d00] = 0x1234". `routine` gives the PC.)");
    }
    return {address ? nullptr : &*target, address, bracket == 0 ? 1 : 2,
            expr::Expression::parse(text.substr(equals + 1), symbols, place), place};
}

std::vector<std::string> PreparedCall::warnings() const {
    std::vector<std::string> all;
    for (const expr::Expression& that : that_) {
        for (std::string& warning : that.warnings(expr::Use::Expectation)) all.push_back(std::move(warning));
    }
    return all;
}

bool PreparedCall::uses_ghosts() const {
    return std::ranges::any_of(that_, &expr::Expression::uses_ghosts) ||
           std::ranges::any_of(given_, [](const Given& given) { return given.value.uses_ghosts(); });
}

void PreparedCall::set_variable(const Given& given, board::Machine& machine, const expr::Context& context) {
    const std::optional<expr::c::Object> variable = given.address->object(context);
    const expr::Value value = given.value.evaluate(context);
    if (!variable || !value)
        throw UserError(given.place, variable ? "the value is absent" : "this sets no variable",
                        R"(Write it as "players[0].x = 3".)");
    const expr::c::Store store = store_in(*variable, *value, machine, given.place);
    machine.set_registers(store.cpu);
    for (const auto& [address, data] : store.bytes) poke_ram(machine, address, data, given.place);
}

void PreparedCall::apply(const Given& given, board::Machine& machine, const ghosts::Watcher& watcher) {
    const expr::Context context(machine, &watcher);
    if (given.bytes == 0) return set_variable(given, machine, context);
    const i64 largest = given.target != nullptr ? given.target->largest : given.bytes == 1 ? 0xff : 0xffff;
    const expr::Value value = given.value.evaluate(context);
    if (!value || *value > largest || *value < (largest >= 0xff ? -(largest / 2 + 1) : 0))
        throw UserError(given.place, fmt::format("{} does not fit there", expr::format_value(value)),
                        fmt::format("It goes up to {}.", largest));
    if (given.target != nullptr) {
        z80::Registers cpu = machine.state().cpu;
        given.target->set(cpu, static_cast<u16>(*value < 0 ? *value & largest : *value));
        return machine.set_registers(cpu);
    }
    const i64 first = given.address->evaluate(context).value_or(-1);
    for (int i = 0; i < given.bytes; ++i)
        poke_ram(machine, first < 0 ? first : first + i, static_cast<u8>(*value >> 8 * i), given.place);
}

std::optional<Failure> PreparedCall::run(const board::Machine& machine, const ghosts::Watcher& watcher,
                                         debug::Usage* usage) const {
    board::Machine copy = ready_for_call(machine);
    for (const Given& given : given_) apply(given, copy, watcher);
    if (std::optional<Failure> failure = run_to_return(copy, usage)) return failure;

    for (const auto& [text, line] : call_.that) {
        ExpressionJudge judge(test_, {.kind = "that", .value = text, .line = line}, symbols_);
        std::optional<Failure> failure = judge.observe(expr::Context(copy, &watcher), true);
        if (!failure) continue;
        failure->summary += " after the call of " + debug::named_address(address_, symbols_);
        for (const RoutineCall::Text& given : call_.given)
            failure->details.push_back("given " + on_one_line(given.text));
        return failure;
    }
    return std::nullopt;
}

std::optional<Failure> PreparedCall::run_to_return(board::Machine& machine, debug::Usage* usage) const {
    const u64 start = machine.state().clock;
    const auto note = [&](const board::Step& step) {
        if (usage != nullptr) usage->note(step, machine);
    };
    if (std::optional<Failure> failure = call_routine(machine, address_, symbols_, note)) return failure;
    const u64 cycles = machine.state().clock - start;
    if (cycles <= call_.max_cycles.value_or(cycles)) return std::nullopt;
    return Failure{fmt::format("{} takes {} cycles, and `max_cycles` is {}",
                               debug::named_address(address_, symbols_), cycles, *call_.max_cycles)};
}

}  // namespace waka::regress
