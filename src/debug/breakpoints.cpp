#include "debug/breakpoints.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"

namespace waka::debug {
namespace {

/// The address lines that make no difference to this kind of access.
u16 mirror_bits(const board::Machine& machine, u16 address, bool written) {
    using enum board::Device;
    if (!board::is_on_shared_bus(address)) return machine.roms().program.kit().decodes_a15() ? 0 : 0x8000;
    const board::Region& region = board::region_of(address);
    switch (written ? region.on_write : region.on_read) {
        case In0:
        case In1:
        case Dsw:
        case Watchdog: return region.ignored | 0x3f;
        case Latch: return region.ignored | 0x38;
        default: return region.ignored;
    }
}

/// Calls `visit` with each address that reaches the same byte or register.
void for_each_mirror(const board::Machine& machine, u16 address, bool written, const auto& visit) {
    const u16 bits = mirror_bits(machine, address, written);
    for (u16 subset = bits;; subset = (subset - 1) & bits) {
        visit(static_cast<u16>((address & ~bits) | subset));
        if (subset == 0) return;
    }
}

/// An expression is parsed again, since it holds the values that its names had.
std::pair<u16, u16> look_up(Location& location, bool is_watched, const expr::Symbols& symbols,
                            const expr::Context& context) {
    expr::Value address;
    if (const auto* place = std::get_if<FileLine>(&location)) {
        if (const expr::SourceLine* line = symbols.find_line(place->file, place->line))
            address = line->address;
    } else {
        auto& expression = std::get<expr::Expression>(location);
        expression = expr::Expression::parse(expression.text(), symbols, "breakpoint");
        if (const auto extent = is_watched ? extent_of(expression, context) : std::nullopt) return *extent;
        address = expression.evaluate(context);
    }
    if (!address || *address < 0 || *address > 0xffff)
        throw UserError("breakpoint", "its place has no address", "Set it again.");
    return {*address, *address};
}

}  // namespace

bool is_fixed(const Location& location) {
    const auto* expression = std::get_if<expr::Expression>(&location);
    return expression == nullptr || expression->is_constant() || expression->is_fixed_object();
}

std::optional<std::pair<u16, u16>> extent_of(const expr::Expression& expression,
                                             const expr::Context& context) {
    const std::optional<expr::c::Object> object = expression.object(context);
    if (!object || object->is_pointer_to) return std::nullopt;
    if (object->form != expr::c::Object::Form::InMemory) {
        throw UserError(expression.text(), "has no place of its own in memory",
                        "Make it volatile or static to watch it.");
    }
    return std::pair<u16, u16>(object->address,
                               std::min(object->address + std::max(object->type->size, 1) - 1, 0xffff));
}

void Breakpoint::rebind(const expr::Symbols& symbols, const expr::Context& context) {
    Breakpoint bound = *this;
    if (!bound.locations.empty()) {
        bound.first = look_up(bound.locations.front(), kind != Kind::Code, symbols, context).first;
        bound.last = look_up(bound.locations.back(), kind != Kind::Code, symbols, context).second;
        if (bound.last < bound.first)
            throw UserError("breakpoint", "its range ends before it starts", "Set it again.");
        bound.find_copies(symbols);
        if (!std::ranges::all_of(bound.locations, is_fixed)) bound.locations.clear();
    }
    if (condition) bound.condition = expr::Expression::parse(condition->text(), symbols, "condition");
    *this = std::move(bound);
}

void Breakpoint::find_copies(const expr::Symbols& symbols) {
    if (kind == Kind::Code && std::holds_alternative<FileLine>(locations.front()))
        copies = symbols.copies_of_line_at(first);
}

bool Breakpoint::covers(const board::Machine& machine, u16 address) const {
    if ((first <= address && address <= last) || std::ranges::count(copies, address) > 0) return true;
    if (first == last) return ((address ^ first) & ~mirror_bits(machine, address, kind == Kind::Write)) == 0;
    bool covered = false;
    for_each_mirror(machine, address, kind == Kind::Write,
                    [&](u16 mirror) { covered = covered || (first <= mirror && mirror <= last); });
    return covered;
}

void mark_covered(const Breakpoint& breakpoint, const board::Machine& machine, std::span<u8, 0x10000> marks,
                  u8 bit) {
    for (const u16 copy : breakpoint.copies)
        for_each_mirror(machine, copy, false, [&](u16 mirror) { marks[mirror] |= bit; });
    for (u32 address = breakpoint.first; address <= breakpoint.last; ++address) {
        if ((marks[address] & bit) != 0) continue;  // and so are its mirrors
        for_each_mirror(machine, address, breakpoint.kind == Breakpoint::Kind::Write,
                        [&](u16 mirror) { marks[mirror] |= bit; });
    }
}

const Breakpoint& Breakpoints::add(Breakpoint breakpoint) {
    if (list_.size() == kMostBreakpoints) {
        throw UserError("break", fmt::format("there are {} breakpoints already", kMostBreakpoints),
                        "`delete` some.");
    }
    ++revision_;
    breakpoint.number = ++last_number_;
    breakpoint.last = std::max(breakpoint.first, breakpoint.last);
    return list_.emplace_back(std::move(breakpoint));
}

void Breakpoints::remove(int number) {
    ++revision_;
    std::erase_if(list_, [&](const Breakpoint& each) { return each.number == number; });
}

const Breakpoint* Breakpoints::find(int number) const {
    const auto found = std::ranges::find(list_, number, &Breakpoint::number);
    return found == list_.end() ? nullptr : &*found;
}

Breakpoint* Breakpoints::edit(int number) {
    ++revision_;
    const auto found = std::ranges::find(list_, number, &Breakpoint::number);
    return found == list_.end() ? nullptr : &*found;
}

bool Breakpoints::count_hit(int number) {
    Breakpoint& breakpoint = *std::ranges::find(list_, number, &Breakpoint::number);
    ++breakpoint.hits;
    if (breakpoint.ignore > 0) {
        --breakpoint.ignore;
        return false;
    }
    breakpoint.ignore = breakpoint.period == 0 ? UINT64_MAX : breakpoint.period - 1;
    return true;
}

void Breakpoints::set_catches(const Catches& catches) {
    ++revision_;
    catches_ = catches;
}

}  // namespace waka::debug
