#include "automation/inspection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "expr/expression.hpp"
#include "expr/registers.hpp"
#include "expr/typed_address.hpp"
#include "regress/review.hpp"
#include "regress/routine_call.hpp"

namespace waka::automation {
namespace {

const expr::Register& register_named(std::string_view name, std::string_view place) {
    const std::string lower = lower_case(name);
    std::vector<std::string_view> names;
    for (const expr::Register& each : expr::all_registers()) {
        if (each.name == lower) return each;
        names.push_back(each.name);
    }
    throw UserError(place, quote(name) + " is not a register",
                    fmt::format("Use one of: {}.", fmt::join(names, " ")));
}

}  // namespace

RegisterValues values_of(const z80::Registers& cpu) {
    RegisterValues values;
    for (const expr::Register& each : expr::all_registers()) values.emplace(each.name, each.get(cpu));
    return values;
}

z80::Registers with_values(z80::Registers cpu, const RegisterValues& values, std::string_view place) {
    // The widest first, so that a flag or a half wins over its pair.
    std::multimap<int, std::pair<const expr::Register*, u16>, std::greater<>> by_width;
    for (const auto& [name, value] : values) {
        const expr::Register& target = register_named(name, place);
        if (value > target.largest) {
            throw UserError(place,
                            fmt::format("{} does not fit in {}", expr::format_value(value), target.name),
                            fmt::format("It goes up to {}.", target.largest));
        }
        if (target.name == "pc") cpu.halted = false;  // or the new code would wait for an interrupt
        by_width.insert({target.largest, {&target, value}});
    }
    for (const auto& [width, setting] : by_width) setting.first->set(cpu, setting.second);
    return cpu;
}

const ghosts::Watcher& watched_ghosts(const Driver& driver, std::string_view place) {
    if (driver.ghosts() == nullptr)
        throw UserError(place, "the ghosts are not watched", "Call watch_ghosts first.");
    return *driver.ghosts();
}

std::optional<i64> evaluate(const Driver& driver, std::string_view text, std::string_view place) {
    const auto expression = expr::Expression::parse(text, driver.program().symbols, place);
    return expression.evaluate(
        expr::Context(driver.machine(), expression.uses_ghosts() ? &watched_ghosts(driver, place) : nullptr));
}

u16 address_of(const Driver& driver, std::string_view text, std::string_view place) {
    const expr::Symbols& symbols = driver.program().symbols;
    if (symbols.program() && text.find(':') == std::string_view::npos && !expr::is_bare_hex(text, symbols)) {
        const auto variable =
            expr::Expression::parse(text, symbols, place).object(expr::Context(driver.machine()));
        if (variable && variable->form == expr::c::Object::Form::InMemory) return variable->address;
    }
    return regress::code_address(std::string(text), symbols, std::string(place));
}

Return call(Driver& driver, u16 address, const RegisterValues& given, std::string_view place) {
    for (const auto& [name, value] : given) {
        if (lower_case(name) == "pc")
            throw UserError(place, "the PC cannot be given", "The routine gives it.");
    }
    board::Machine copy = regress::ready_for_call(driver.machine());
    copy.set_registers(with_values(copy.state().cpu, given, place));
    const u64 start = copy.state().clock;

    std::map<u16, u8> written;
    const auto note_writes = [&](const board::Step& step) {
        for (const board::Access& access : step.accesses()) {
            if (access.kind == board::Access::Kind::Write)
                written[copy.without_mirrors(access.address)] = access.data;
        }
    };
    if (const auto failure = regress::call_routine(copy, address, driver.program().symbols, note_writes)) {
        throw UserError(place, fmt::format("{}; {}", failure->summary, fmt::join(failure->details, "; ")),
                        "Check the registers and the memory that it expects. It runs with interrupts off.");
    }
    for (const auto& [target, data] : written) driver.poke(target, data);
    return {copy.state().clock - start, copy.state().cpu};
}

}  // namespace waka::automation
