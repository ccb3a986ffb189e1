#include <fmt/format.h>

#include "debug/listing.hpp"
#include "regress/checks/check.hpp"
#include "regress/checks/expression_judge.hpp"
#include "regress/checks/kinds.hpp"
#include "regress/review.hpp"

namespace waka::regress {
namespace {

/// An expression that is judged each time one instruction is about to run.
class InstructionCheck : public Check {
public:
    explicit InstructionCheck(const Assignment& assignment)
        : judge_(assignment.test, assignment.expectation, assignment.symbols),
          address_(code_address(assignment.expectation.at, assignment.symbols,
                                assignment.test.place(assignment.expectation.at_line))),
          name_(debug::named_address(address_, assignment.symbols)),
          frames_(assignment.frames) {}

    [[nodiscard]] Needs needs() const override {
        return {.ghosts = judge_.uses_ghosts(), .aims = judge_.uses_aims(), .steps = true};
    }

    void mark_steps(board::Marks& marks, const board::Machine& /*machine*/) override {
        for (const u16 mirror : {0x0000, 0x8000}) marks.add(board::Marks::Kind::Code, address_ ^ mirror);
    }

    void before_instruction(const FrameEnd& last_frame) override {
        const board::Machine& machine = last_frame.machine;
        const u16 pc = machine.state().cpu.pc;
        if (failure_ || ((pc ^ address_) & 0x0fff) != 0 ||
            machine.without_mirrors(pc) != machine.without_mirrors(address_))
            return;
        ++runs_;
        failure_ = judge_.observe(expr::Context(machine, &last_frame.watcher), false);
        if (!failure_) return;
        failure_->summary += " at " + name_;
        failure_->details.push_back(
            fmt::format("that was its run number {}, at cycle {}", runs_, machine.state().clock));
    }

    std::optional<Failure> observe_frame(FrameEnd& frame) override {
        if (failure_ || frame.number() != frames_.last) return failure_;
        if (runs_ == 0) return Failure{fmt::format("{} never runs in {}", name_, frames_.text())};
        const std::optional<std::string> verdict =
            judge_.final_verdict(fmt::format("the {} runs of {}", runs_, name_));
        return verdict ? std::optional(Failure{*verdict}) : std::nullopt;
    }

private:
    ExpressionJudge judge_;
    u16 address_;
    std::string name_;
    FrameRange frames_;
    u64 runs_ = 0;
    std::optional<Failure> failure_;
};

}  // namespace

std::unique_ptr<Check> make_instruction_check(const Assignment& assignment) {
    return std::make_unique<InstructionCheck>(assignment);
}

}  // namespace waka::regress
