#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/call_stack.hpp"
#include "debug/handler_watch.hpp"
#include "debug/listing.hpp"
#include "regress/checks/check.hpp"
#include "regress/checks/kinds.hpp"
#include "regress/review.hpp"

namespace waka::regress {
namespace {

constexpr auto kFaultNames = std::to_array<std::string_view>({"rom-write", "stack", "overrun"});

bool forbids(const Assignment& assignment, std::string_view fault) {
    const std::vector<std::string_view> names = split_words(assignment.expectation.value);
    return std::ranges::find(names, fault) != names.end();
}

bool is_in_sprite_registers(const board::Machine& machine, u16 address) {
    const int block = machine.without_mirrors(address) & ~0xf;
    return block == board::kSpriteAttributes || block == board::kSpriteXy;
}

class ForbidCheck : public Check {
public:
    explicit ForbidCheck(const Assignment& assignment)
        : symbols_(assignment.symbols),
          rom_write_(forbids(assignment, "rom-write")),
          stack_(forbids(assignment, "stack")),
          overrun_(forbids(assignment, "overrun")),
          floor_(stack_floor_of(assignment.test, assignment.expectation, assignment.symbols)),
          last_(assignment.frames.last) {}

    /// A handler may have begun long before the first frame that counts.
    [[nodiscard]] Needs needs() const override { return {.steps = true, .earlier_steps = overrun_}; }

    void mark_steps(board::Marks& marks, const board::Machine& machine) override {
        marks_ = &marks;
        if (overrun_) debug::HandlerWatch::mark_instructions(marks);
        for (u32 address = 0; address < 0x10000; ++address) {
            if (rom_write_ && !board::is_on_shared_bus(address))
                marks.add(board::Marks::Kind::Write, address);
            if (stack_ && fault_of_push(address, machine) != PushFault::None)
                marks.add(board::Marks::Kind::Push, address);
        }
    }

    void observe_earlier_step(const board::Step& step, const board::Machine& machine) override {
        if (!first_step_) first_step_ = step.start;
        were_interrupts_on_ = were_interrupts_on_ || machine.state().cpu.iff1;
        were_interrupts_on_ = handler_.observe(step, machine.state().cpu) || were_interrupts_on_;
        if (step.kind == board::Step::Kind::Interrupt) handler_.mark_stack(*marks_);
    }

    void observe_step(const board::Step& step, const board::Machine& machine) override {
        if (overrun_) observe_earlier_step(step, machine);
        for (const board::Access& access : step.accesses()) {
            if (access.kind == board::Access::Kind::Write && !failure_) check_write(step, access, machine);
        }
    }

    std::optional<Failure> observe_frame(FrameEnd& frame) override {
        if (failure_) return failure_;
        const board::State& state = frame.machine.state();
        if (const auto& handler = handler_.running()) {
            const u64 began = handler->clock / board::kFrameLength;
            return Failure{"the interrupt handler is still running as the frame ends",
                           {fmt::format("it began at {} on scanline {}{}, and has reached {}",
                                        named(handler->start), board::scanline_at(handler->clock),
                                        began < frame.number() ? fmt::format(" of frame {}", began) : "",
                                        named(state.cpu.pc))}};
        }
        if (!overrun_ || frame.number() != last_ || !seems_stuck_since_state(state)) return std::nullopt;
        return Failure{"the interrupt handler seems to have been running since before the state was saved",
                       {fmt::format("interrupts are set up, but have been off ever since; pc is {}",
                                    named(state.cpu.pc))}};
    }

private:
    enum class PushFault : u8 { None, Sprites, Floor, OpenBus };

    /// A state does not say whether it was saved in a handler, so only the lasting lack of interrupts can.
    [[nodiscard]] bool seems_stuck_since_state(const board::State& state) const {
        constexpr u64 kLongEnough = u64{8} * board::kFrameLength;
        if (were_interrupts_on_ || state.cpu.iff1 || state.cpu.im == 0) return false;
        // With no step at all, the CPU has been halted from the state on.
        return !first_step_ || (*first_step_ > 0 && state.clock - *first_step_ >= kLongEnough);
    }

    void check_write(const board::Step& step, const board::Access& write, const board::Machine& machine) {
        if (rom_write_ && !board::is_on_shared_bus(write.address)) {
            failure_ = blame("the program writes to ROM", step, write);
        } else if (stack_ && debug::is_push(step)) {
            check_push(step, write, machine);
        }
    }

    [[nodiscard]] PushFault fault_of_push(u16 address, const board::Machine& machine) const {
        if (is_in_sprite_registers(machine, address)) return PushFault::Sprites;
        if (floor_ && machine.without_mirrors(address) < *floor_) return PushFault::Floor;
        return board::region_of(address).on_read == board::Device::OpenBus ? PushFault::OpenBus
                                                                           : PushFault::None;
    }

    void check_push(const board::Step& step, const board::Access& write, const board::Machine& machine) {
        const PushFault fault = fault_of_push(write.address, machine);
        if (fault == PushFault::Sprites) {
            failure_ = blame("the stack reaches the sprite registers", step, write);
        } else if (fault == PushFault::Floor) {
            failure_ = blame("the stack goes below its floor, " + named(*floor_), step, write);
        } else if (fault == PushFault::OpenBus && debug::stack_use_of(step) == debug::StackUse::Call) {
            failure_ = blame("the stack has run out of RAM", step, write);
        }
    }

    [[nodiscard]] Failure blame(std::string summary, const board::Step& step,
                                const board::Access& write) const {
        return {std::move(summary),
                {fmt::format("the {} at {} writes {:02x} to {} at cycle {}",
                             step.kind == board::Step::Kind::Interrupt ? "interrupt" : "instruction",
                             named(step.pc), write.data, named(write.address), write.time())}};
    }

    [[nodiscard]] std::string named(u16 address) const { return debug::named_address(address, symbols_); }

    const expr::Symbols& symbols_;
    bool rom_write_, stack_, overrun_;
    std::optional<u16> floor_;
    u64 last_;
    debug::HandlerWatch handler_;
    board::Marks* marks_ = nullptr;
    std::optional<u64> first_step_;  // its T-state, which is 0 unless the test starts from a state
    bool were_interrupts_on_ = false;
    std::optional<Failure> failure_;
};

}  // namespace

void validate_faults(std::string_view value, std::string_view place) {
    const std::string choices = fmt::format("The faults are: {}.", fmt::join(kFaultNames, ", "));
    if (value.empty()) throw UserError(place, "`forbid` lists nothing", choices);
    for (const std::string_view name : split_words(value)) {
        if (std::ranges::find(kFaultNames, name) != kFaultNames.end()) continue;
        throw UserError(place, quote(name) + " cannot be forbidden",
                        did_you_mean(name, kFaultNames) + choices);
    }
}

std::unique_ptr<Check> make_forbid_check(const Assignment& assignment) {
    return std::make_unique<ForbidCheck>(assignment);
}

}  // namespace waka::regress
