#include "debug/call_stack.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace waka::debug {
namespace {

using board::Access;

constexpr std::size_t kMostPopped = 8;
constexpr u16 kLongestInlineData = 0x100;
constexpr u16 kLongestInlineArguments = 8;  // a jump further on is to a routine in a table

bool is_call_opcode(u8 opcode) { return opcode == 0xcd || (opcode & 0xc7) == 0xc4; }

/// Stacks may wrap around address 0.
bool is_above(u16 address, u16 other) { return static_cast<i16>(address - other) > 0; }

/// The word that a step wrote, high byte first as the CPU pushes it.
std::optional<u16> pushed_word(const board::Step& step) {
    std::optional<u16> word;
    for (const Access& access : step.accesses()) {
        if (access.kind == Access::Kind::Write) word = static_cast<u16>(word.value_or(0) << 8 | access.data);
    }
    return word;
}

/// The operand of `ld rr,nn`.
std::optional<u16> loaded_constant(const board::Step& step) {
    if (step.accesses().size() < 3) return std::nullopt;
    const auto last = step.accesses().last(3);
    const bool is_load = last[0].kind == Access::Kind::Fetch && (last[0].data & 0xcf) == 0x01 &&
                         last[2].kind == Access::Kind::Operand;
    return is_load ? std::optional(z80::word(last[2].data, last[1].data)) : std::nullopt;
}

/// The nearest value at or above SP that the program loads into it.
u16 likely_stack_top(const board::Machine& machine) {
    constexpr u8 kLoadSp = 0x31;
    const u16 sp = machine.state().cpu.sp;
    u16 top = (sp | 0x3ff) + 1;  // the end of its RAM chip
    for (u16 address = 0; address < board::kTileRam; ++address) {
        if (machine.peek(address) != kLoadSp) continue;
        if (const u16 value = machine.peek_word(address + 1); value >= sp && value < top) top = value;
    }
    return top;
}

}  // namespace

std::vector<expr::c::StackFrame> stack_frames(const z80::Registers& cpu, std::span<const Call> calls) {
    using enum expr::c::StackFrame::Kind;
    std::vector<expr::c::StackFrame> frames{{cpu}};
    for (const Call& call : std::views::reverse(calls)) {
        frames.push_back({call.registers.value_or(z80::Registers()), !call.registers ? Guessed
                                                                     : call.kind == Call::Kind::Interrupt
                                                                         ? Interrupted
                                                                         : Calling});
        frames.back().cpu.pc = call.from;
        frames.back().cpu.sp = call.slot + 2;
    }
    return frames;
}

StackUse stack_use_of(const board::Step& step) {
    const auto accesses = step.accesses();
    if (step.kind == board::Step::Kind::Interrupt) return pushed_word(step) ? StackUse::Call : StackUse::None;
    if (step.kind != board::Step::Kind::Instruction || accesses.empty()) return StackUse::None;
    std::size_t at = 0;
    while (at + 1 < accesses.size() && (accesses[at].data == 0xdd || accesses[at].data == 0xfd)) ++at;
    const u8 opcode = accesses[at].data;
    if (opcode == 0xed && at + 1 < accesses.size()) {
        const u8 second = accesses[at + 1].data;
        return (second & 0xc7) == 0x45 ? StackUse::Return
               : second == 0x7b        ? StackUse::LoadPointer
                                       : StackUse::None;
    }
    const Access::Kind last = accesses.back().kind;  // tells whether a condition held
    if ((is_call_opcode(opcode) || (opcode & 0xc7) == 0xc7) && last == Access::Kind::Write)
        return StackUse::Call;
    if ((opcode == 0xc9 || (opcode & 0xc7) == 0xc0) && last == Access::Kind::Read) return StackUse::Return;
    if ((opcode & 0xcf) == 0xc5) return StackUse::Push;
    if (opcode == 0xe9) return StackUse::IndirectJump;
    return opcode == 0x31 || opcode == 0xf9 ? StackUse::LoadPointer : StackUse::None;
}

CallStack CallStack::guess(const board::Machine& machine) {
    CallStack stack(machine.state().cpu.sp);
    const u16 top = likely_stack_top(machine);
    for (u16 slot = stack.sp_; is_above(top, slot + 1); ++slot) {
        const u16 word = machine.peek_word(slot);
        const u16 from = word - 3;
        if (board::is_on_shared_bus(from) || !is_call_opcode(machine.peek(from))) continue;
        // No call is made at so late a T-state, so these stay distinct from the real ones.
        stack.calls_.push_back(
            {Call::Kind::Guessed, from, machine.peek_word(from + 1), slot, word, ~u64{slot}});
        ++slot;
    }
    std::ranges::reverse(stack.calls_);
    return stack;
}

void CallStack::observe(const board::Step& step, const z80::Registers& after) {
    const u16 before = std::exchange(sp_, after.sp);
    const std::optional<u16> constant = std::exchange(constant_, loaded_constant(step));
    if (prepared_ && is_above(sp_, prepared_->slot)) prepared_.reset();
    switch (stack_use_of(step)) {
        case StackUse::Call: return enter(step, after);
        case StackUse::Push: return push(step, constant);
        case StackUse::LoadPointer: switch_stack(before); break;
        case StackUse::Return:
            while (!calls_.empty() && is_above(sp_, calls_.back().slot)) calls_.pop_back();
            std::erase_if(popped_, [&](const Call& call) { return is_above(before, call.slot); });
            return;
        case StackUse::IndirectJump: jump_to(after.pc); break;
        case StackUse::None: break;
    }
    pop_passed_calls();
}

std::vector<Call> CallStack::calls_under_way(const board::Machine& machine) const {
    std::vector<Call> under_way = calls_, undecided = popped_;
    if (undecided.empty()) return under_way;
    const auto keep = [&](Call call, u16 return_address) {
        call.return_address = return_address;
        const auto later = std::ranges::find_if(under_way, [&](const Call& other) {
            return std::pair(other.kind != Call::Kind::Guessed, other.clock) >
                   std::pair(call.kind != Call::Kind::Guessed, call.clock);
        });
        under_way.insert(later, call);
    };

    board::Machine copy = machine.bare_copy();
    const board::State& state = copy.state();
    CallStack future = *this;
    while (!undecided.empty() && state.frame < machine.state().frame + kPatience && !copy.begin_frame()) {
        const board::Step& step = copy.step();
        future.observe(step, state.cpu);
        std::erase_if(undecided, [&](const Call& call) {
            const Status status = future.status_of(call);
            if (status == Status::OnStack) keep(call, future.calls_.back().return_address);
            if (status == Status::Gone && stack_use_of(step) == StackUse::IndirectJump)
                keep(call, state.cpu.pc);
            return status != Status::Popped;
        });
    }
    return under_way;
}

CallStack::Status CallStack::status_of(const Call& call) const {
    const auto is_in = [&](const std::vector<Call>& list) {
        return std::any_of(list.rbegin(), list.rend(),
                           [&](const Call& each) { return each.clock == call.clock; });
    };
    return is_in(calls_) ? Status::OnStack : is_in(popped_) || is_in(parked_) ? Status::Popped : Status::Gone;
}

void CallStack::enter(const board::Step& step, const z80::Registers& after) {
    const auto kind = step.kind == board::Step::Kind::Interrupt ? Call::Kind::Interrupt : Call::Kind::Call;
    add({kind, step.pc, after.pc, sp_, *pushed_word(step), step.start, after});
}

void CallStack::add(const Call& call) {
    while (!calls_.empty() && !is_above(calls_.back().slot, call.slot)) calls_.pop_back();  // overwritten
    if (calls_.size() >= kDeepest) calls_.erase(calls_.begin(), calls_.begin() + kDeepest / 2);
    calls_.push_back(call);
}

void CallStack::push(const board::Step& step, std::optional<u16> constant) {
    const u16 word = *pushed_word(step);
    if (put_back(sp_, word) || word != constant || board::is_on_shared_bus(word)) return;
    prepared_ = Call{.from = step.pc, .slot = sp_, .return_address = word, .clock = step.start};
}

void CallStack::jump_to(u16 target) {
    const bool returns = std::ranges::any_of(popped_, [&](const Call& call) {
        return static_cast<u16>(target - call.return_address) < kLongestInlineArguments;
    });
    std::erase_if(popped_, [&](const Call& call) { return is_above(sp_, call.slot); });
    if (returns || !prepared_ || prepared_->slot != sp_) return;
    prepared_->routine = target;
    add(*prepared_);
    prepared_.reset();
}

/// The routine may have moved the address past the bytes that it read, and dropped its arguments.
bool CallStack::put_back(u16 slot, u16 value) {
    const auto popped = std::find_if(popped_.rbegin(), popped_.rend(), [&](const Call& call) {
        return !is_above(call.slot, slot) &&
               static_cast<u16>(value - call.return_address) < kLongestInlineData;
    });
    if (popped == popped_.rend()) return false;
    calls_.push_back(*popped);
    calls_.back().slot = slot;
    calls_.back().return_address = value;
    popped_.erase(std::prev(popped.base()));
    return true;
}

void CallStack::pop_passed_calls() {
    for (; !calls_.empty() && is_above(sp_, calls_.back().slot); calls_.pop_back()) {
        std::erase_if(popped_, [&](const Call& old) {  // dropped, since the same call has been made again
            return old.from == calls_.back().from && old.slot == calls_.back().slot;
        });
        if (popped_.size() == kMostPopped) popped_.erase(popped_.begin());
        popped_.push_back(calls_.back());
    }
}

void CallStack::switch_stack(u16 from) {
    if (parked_sp_ == sp_) {
        calls_ = std::exchange(parked_, {});
        std::erase_if(popped_, [&](const Call& call) { return std::ranges::count(calls_, call) > 0; });
        parked_sp_.reset();
    } else if (!calls_.empty() && is_above(sp_, calls_.back().slot)) {
        parked_ = calls_;
        parked_sp_ = from;
    }
}

}  // namespace waka::debug
