#include "debug/analysis/usage.hpp"

#include <algorithm>
#include <array>

#include "debug/call_stack.hpp"

namespace waka::debug {

void Usage::note(const board::Step& step, const board::Machine& after) {
    if (step.kind == board::Step::Kind::Halted) {
        halted += step.end - step.start;
        return;
    }
    const auto at = [&](u16 address) -> Address& { return by_address[after.without_mirrors(address)]; };
    const u16 pc_after = after.state().cpu.pc;
    Address& here = at(step.kind == board::Step::Kind::Interrupt ? pc_after : step.pc);
    here.t_states += step.end - step.start;
    if (step.kind == board::Step::Kind::Instruction) {
        if (here.runs++ == 0) ++discoveries;
        here.opcode = step.log[0].data;
    }
    if (stack_use_of(step) == StackUse::Call) ++at(pc_after).calls;
    for (const board::Access& access : step.accesses()) {
        using enum board::Access::Kind;
        if (access.kind == Fetch || access.kind == Operand) at(access.address).is_code = true;
        if (access.kind == Read && !board::is_on_shared_bus(access.address))
            rom_reads[step.pc].set(board::offset_in_bank(after.without_mirrors(access.address)));
    }
    inline_data.observe(step, after);
}

void Usage::add(const Usage& other) {
    for (std::size_t at = 0; at < by_address.size(); ++at) {
        by_address[at].runs += other.by_address[at].runs;
        by_address[at].is_code |= other.by_address[at].is_code;
    }
    for (const auto& [reader, read] : other.rom_reads) rom_reads[reader] |= read;
}

void Usage::add(const board::Tally& tally, const board::Machine& machine) {
    for (u32 at = 0; at < by_address.size(); ++at) {
        if (!tally.code[at]) continue;
        Address& here = by_address[machine.without_mirrors(at)];
        here.runs += tally.runs[at];
        here.is_code = true;
        if (!tally.rom_reads[at]) continue;
        RomBytes& read = rom_reads[at];
        for (u32 address = 0; address < by_address.size(); ++address) {
            if ((*tally.rom_reads[at])[address])
                read.set(board::offset_in_bank(machine.without_mirrors(address)));
        }
    }
}

/// Leaves out the reads of instructions that sweep the ROM whatever it holds, as a checksum or a source of
/// random numbers does. They give themselves away by reading code, or by adding up more than a table.
Usage::RomBytes Usage::data(const board::Machine& machine) const {
    constexpr std::size_t kMostCodeBytes = 7, kLongestSummedTable = 0x100;
    constexpr auto kSums = std::to_array<u8>({0x86, 0x8e, 0x96, 0x9e, 0xae});  // add, adc, sub, sbc, xor (hl)
    RomBytes code, data;
    for (u32 address = 0; address < by_address.size(); ++address) {
        if (by_address[address].is_code && !board::is_on_shared_bus(address))
            code.set(board::offset_in_bank(address));
    }
    for (const auto& [reader, read] : rom_reads) {
        const bool sums = std::ranges::count(kSums, machine.peek(reader)) > 0;
        if ((read & code).count() <= kMostCodeBytes && (!sums || read.count() <= kLongestSummedTable))
            data |= read;
    }
    return data;
}

}  // namespace waka::debug
