#pragma once

#include <optional>
#include <vector>

#include "board/machine.hpp"
#include "expr/c/stack_frame.hpp"

namespace waka::debug {

/// A call, restart or interrupt that has not returned.
struct Call {
    enum class Kind : u8 {
        Call,
        Interrupt,
        Guessed,  // from before the replay: a word on the stack that follows a CALL instruction
    };

    Kind kind = Kind::Call;
    u16 from = 0;  // the calling instruction, or the one that the interrupt put off
    u16 routine = 0;
    u16 slot = 0;  // where the return address lies
    u16 return_address = 0;
    u64 clock = 0;                            // when it was made; no two are alike
    std::optional<z80::Registers> registers;  // just after it, if it was seen

    bool operator==(const Call&) const = default;
};

/// The running routine's frame, and then those of the calls from the innermost out.
std::vector<expr::c::StackFrame> stack_frames(const z80::Registers& cpu, std::span<const Call> calls);

/// What an instruction does to the stack and the flow of control.
enum class StackUse : u8 { None, Call, Return, Push, IndirectJump, LoadPointer };
StackUse stack_use_of(const board::Step& step);

/// A push, a call or an interrupt.
inline bool is_push(const board::Step& step) {
    const StackUse use = stack_use_of(step);
    return use == StackUse::Call || use == StackUse::Push;
}

/// Follows calls by where their return addresses lie, so it stays right when code pops one to read the
/// bytes after the call, pushes it back, jumps through it, or borrows the stack pointer for a while.
/// Pushing a constant address and then jumping through a register, as dispatchers do, is a call too.
class CallStack {
public:
    static constexpr std::size_t kDeepest = 1024;  // beyond it the outermost calls are forgotten

    static constexpr u64 kPatience = 3;  // frames for which a popped address may still be used

    /// With no calls.
    explicit CallStack(u16 stack_pointer = 0) : sp_(stack_pointer) {}

    /// What the words on a machine's stack suggest.
    static CallStack guess(const board::Machine& machine);

    void observe(const board::Step& step, const z80::Registers& after);

    /// Those whose return addresses are on the stack, outermost first.
    [[nodiscard]] const std::vector<Call>& calls() const { return calls_; }

    /// With those whose return addresses are off the stack for now, as while a routine reads the bytes after
    /// its call. To tell them from addresses that were dropped, it runs a copy of `machine` on.
    [[nodiscard]] std::vector<Call> calls_under_way(const board::Machine& machine) const;

    enum class Status : u8 {
        OnStack,
        Popped,  // its return address is off the stack, but may yet be used
        Gone,
    };
    [[nodiscard]] Status status_of(const Call& call) const;

private:
    void enter(const board::Step& step, const z80::Registers& after);
    void add(const Call& call);
    void push(const board::Step& step, std::optional<u16> constant);
    bool put_back(u16 slot, u16 value);
    void jump_to(u16 target);
    void pop_passed_calls();
    void switch_stack(u16 from);

    u16 sp_;
    std::vector<Call> calls_;
    std::vector<Call> popped_;
    std::optional<u16> constant_;   // that the last step loaded into a register pair
    std::optional<Call> prepared_;  // a constant on the stack, which a jump will make a return address
    /// The calls of a stack that was left by loading SP, until SP is loaded with the same value.
    std::vector<Call> parked_;
    std::optional<u16> parked_sp_;
};

}  // namespace waka::debug
