#include "debug/breakpoints.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "debug/listing.hpp"

namespace waka::debug {
namespace {

/// The address lines that make no difference to this kind of access.
u16 mirror_bits(const board::Machine& machine, u16 address, bool written) {
    using enum board::Device;
    if (!board::is_on_shared_bus(address)) return machine.roms().program.decodes_a15() ? 0 : 0x8000;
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

}  // namespace

std::string Breakpoint::describe(const expr::Symbols& symbols) const {
    if (kind == Kind::When) return fmt::format("break when {}", condition->text());
    std::string text = kind == Kind::Code ? "break " : kind == Kind::Write ? "watch " : "rwatch ";
    text += named_address(first, symbols, kind == Kind::Write);
    if (last != first) text += fmt::format(" to {:04x}", last);
    if (const expr::SourceLine* line = kind == Kind::Code ? symbols.line_at(first) : nullptr) {
        text += fmt::format(" at {}:{}", line->file, line->line);
    }
    return condition ? fmt::format("{} if {}", text, condition->text()) : text;
}

bool Breakpoint::covers(const board::Machine& machine, u16 address) const {
    if (first <= address && address <= last) return true;
    if (first == last) return ((address ^ first) & ~mirror_bits(machine, address, kind == Kind::Write)) == 0;
    bool covered = false;
    for_each_mirror(machine, address, kind == Kind::Write,
                    [&](u16 mirror) { covered = covered || (first <= mirror && mirror <= last); });
    return covered;
}

void mark_covered(const Breakpoint& breakpoint, const board::Machine& machine, std::span<u8, 0x10000> marks,
                  u8 bit) {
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
    if (breakpoint.ignore == 0) return true;
    --breakpoint.ignore;
    return false;
}

void Breakpoints::set_catches(const Catches& catches) {
    ++revision_;
    catches_ = catches;
}

}  // namespace waka::debug
