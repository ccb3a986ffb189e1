#include "debug/analysis/inline_data.hpp"

#include <algorithm>

#include "debug/call_stack.hpp"

namespace waka::debug {
namespace {

constexpr u16 kFarthestRead = 0x200;  // a table of 256 addresses
constexpr std::size_t kMostOpenCalls = 64, kMostBorrowed = 4, kReadsKept = 8;

}  // namespace

void InlineDataWatch::enter(const board::Machine& machine) {
    const board::State& state = machine.state();
    if (calls_.size() == kMostOpenCalls) calls_.erase(calls_.begin());
    calls_.push_back(
        {machine.without_mirrors(state.cpu.pc), machine.peek_word(state.cpu.sp), state.cpu.sp, state.clock});
}

void InlineDataWatch::observe(const board::Step& step, const board::Machine& after) {
    const StackUse use = stack_use_of(step);
    for (const board::Access& access : step.accesses()) {
        if (access.kind != board::Access::Kind::Read) continue;
        for (Entry& call : borrowed_) {
            const u16 offset = access.address - call.return_address;
            if (offset >= kFarthestRead) continue;
            if (call.reads.size() == kReadsKept) call.reads.erase(call.reads.begin());
            call.reads.push_back(offset);
            if (offset == 0) readers_.insert(call.routine);
        }
        if (use == StackUse::Return || calls_.empty() || access.address != calls_.back().slot) continue;
        if (borrowed_.size() == kMostBorrowed) borrowed_.erase(borrowed_.begin());
        if (!board::is_on_shared_bus(calls_.back().return_address))
            borrowed_.emplace_back(calls_.back()).clock = step.start;
        calls_.pop_back();
    }
    const u16 sp = after.state().cpu.sp;
    u64 ended_call_clock = 0;
    for (; !calls_.empty() && static_cast<i16>(sp - calls_.back().slot) > 0; calls_.pop_back())
        ended_call_clock = calls_.back().clock;
    if (use == StackUse::Call) enter(after);
    if (use != StackUse::Return && use != StackUse::IndirectJump) return;
    std::erase_if(borrowed_, [&](const Entry& call) {
        if (ended_call_clock > call.clock)
            return false;  // only a helper of its own, or an interrupt, has returned
        return step.start - call.clock > CallStack::kPatience * board::kFrameLength || settle(call, after);
    });
}

/// False while the routine is still at work.
bool InlineDataWatch::settle(const Entry& call, const board::Machine& after) {
    const z80::Registers& cpu = after.state().cpu;
    const u16 start = after.without_mirrors(call.return_address), skipped = cpu.pc - call.return_address;
    const auto was_read = [&](int offset) { return std::ranges::count(call.reads, offset) > 0; };
    for (const u16 offset : call.reads) {
        if (offset % 2 != 0 || !was_read(offset + 1) || after.peek_word(start + offset) != cpu.pc) continue;
        InlineData& table = found_.try_emplace(start, InlineData{InlineData::Kind::Table, 0}).first->second;
        table.length = std::max<u16>(table.length, offset + 2);
        readers_.insert(call.routine);
        return true;
    }
    if (static_cast<i16>(cpu.sp - call.slot) <= 0) return false;
    if (skipped > 0 && skipped < kFarthestRead && !call.reads.empty() &&
        std::ranges::min(call.reads) < skipped) {
        found_.try_emplace(start, InlineData{InlineData::Kind::Arguments, skipped});
        readers_.insert(call.routine);
    } else if (skipped == 0 && !call.reads.empty()) {
        found_.try_emplace(start, InlineData{InlineData::Kind::Arguments, 0});
    }
    return true;
}

}  // namespace waka::debug
