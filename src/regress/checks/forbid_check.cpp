#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "debug/call_stack.hpp"
#include "debug/listing.hpp"
#include "regress/checks/check.hpp"
#include "regress/checks/kinds.hpp"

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
          overrun_(forbids(assignment, "overrun")) {}

    [[nodiscard]] Needs needs() const override { return {.steps = true}; }

    void observe_step(const board::Step& step, const board::Machine& machine) override {
        if (overrun_) follow_handler(step, machine.state().cpu);
        for (const board::Access& access : step.accesses()) {
            if (access.kind == board::Access::Kind::Write && !failure_) check_write(step, access, machine);
        }
    }

    std::optional<Failure> observe_frame(FrameEnd& frame) override {
        if (failure_ || !handler_) return failure_;
        return Failure{
            "the interrupt handler is still running as the frame ends",
            {fmt::format("it began at {} on scanline {}, and has reached {}", named(handler_->start),
                         board::scanline_at(handler_->clock), named(frame.machine.state().cpu.pc))}};
    }

private:
    struct Handler {
        u16 start;
        u16 return_slot;
        u64 clock;
    };

    /// A handler is over once its return address is popped. One that never returns is over when it has
    /// enabled interrupts again, and either waits for one or has dropped that address.
    void follow_handler(const board::Step& step, const z80::Registers& cpu) {
        if (!handler_) {
            if (step.kind == board::Step::Kind::Interrupt) handler_ = Handler{cpu.pc, cpu.sp, step.start};
            return;
        }
        const auto risen = static_cast<i16>(cpu.sp - handler_->return_slot);
        if (risen == 2 || (cpu.iff1 && (cpu.halted || risen > 0))) handler_.reset();
    }

    void check_write(const board::Step& step, const board::Access& write, const board::Machine& machine) {
        if (rom_write_ && !board::is_on_shared_bus(write.address)) {
            failure_ = blame("the program writes to ROM", step, write);
        } else if (stack_ && is_in_sprite_registers(machine, write.address) && debug::is_push(step)) {
            failure_ = blame("the stack reaches the sprite registers", step, write);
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
    std::optional<Handler> handler_;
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
