#include <fmt/format.h>

#include <algorithm>

#include "regress/checks/check.hpp"
#include "regress/checks/kinds.hpp"

namespace waka::regress {
namespace {

class SilenceCheck : public Check {
public:
    explicit SilenceCheck(const Assignment& assignment)
        : wants_silence_(assignment.expectation.value == "true"), frames_(assignment.frames) {}

    [[nodiscard]] Needs needs() const override { return {.sound = !heard_}; }

    std::optional<Failure> observe_frame(FrameEnd& frame) override {
        // A stopped voice holds a steady level, which nobody hears.
        const auto [low, high] = std::ranges::minmax(frame.machine.samples());
        heard_ = heard_ || low != high;
        if (wants_silence_ && heard_) {
            return Failure{"there is sound where there must be silence",
                           {fmt::format("the samples run from {} to {}", low, high)}};
        }
        if (!wants_silence_ && !heard_ && frame.number() == frames_.last) {
            return Failure{"there is no sound in " + frames_.text()};
        }
        return std::nullopt;
    }

private:
    bool wants_silence_;
    FrameRange frames_;
    bool heard_ = false;
};

}  // namespace

std::unique_ptr<Check> make_silence_check(const Assignment& assignment) {
    return std::make_unique<SilenceCheck>(assignment);
}

}  // namespace waka::regress
