#include "regress/checks/check.hpp"
#include "regress/checks/expression_judge.hpp"
#include "regress/checks/kinds.hpp"

namespace waka::regress {
namespace {

class ExpressionCheck : public Check {
public:
    explicit ExpressionCheck(const Assignment& assignment)
        : judge_(assignment.test, assignment.expectation, assignment.symbols),
          last_(assignment.frames.last) {}

    [[nodiscard]] Needs needs() const override {
        return {.ghosts = judge_.uses_ghosts(), .aims = judge_.uses_aims()};
    }

    std::optional<Failure> observe_frame(FrameEnd& frame) override {
        return judge_.observe(expr::Context(frame.machine, &frame.watcher), frame.number() == last_);
    }

private:
    ExpressionJudge judge_;
    u64 last_;
};

}  // namespace

std::unique_ptr<Check> make_expression_check(const Assignment& assignment) {
    if (!assignment.expectation.at.empty()) return make_instruction_check(assignment);
    return std::make_unique<ExpressionCheck>(assignment);
}

}  // namespace waka::regress
