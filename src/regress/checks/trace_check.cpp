#include <fmt/format.h>

#include "regress/checks/golden_check.hpp"
#include "regress/checks/golden_readers.hpp"
#include "regress/checks/kinds.hpp"

namespace waka::regress {
namespace {

class TraceCheck : public GoldenCheck {
public:
    using GoldenCheck::GoldenCheck;

    [[nodiscard]] Needs needs() const override { return {.picture = true}; }

private:
    Bytes render(FrameEnd& frame) override {
        const std::string line = frame.trace().line() + '\n';
        return {line.begin(), line.end()};
    }

    std::optional<Failure> compare(FrameEnd& frame) override {
        if (!reader_) reader_.emplace(golden_bytes(), golden().string());
        const std::optional<media::FrameTrace> expected = reader_->next();
        if (!expected) return wrong_frames(golden().string() + " ends before this frame");
        if (expected->frame != frame.number()) {
            return wrong_frames(fmt::format("{} has frame {} instead", reader_->place(), expected->frame));
        }
        if (*expected != frame.trace()) return checksum_failure(*expected, frame.trace(), reader_->place());
        if (frame.number() == frames().last && reader_->next()) {
            return wrong_frames(golden().string() + " goes on after this frame");
        }
        return std::nullopt;
    }

    [[nodiscard]] Failure wrong_frames(std::string summary) const {
        return {std::move(summary), {fmt::format("it must hold {}, a line each", frames().text())}};
    }

    std::optional<TraceReader> reader_;
};

}  // namespace

std::unique_ptr<Check> make_trace_check(const Assignment& assignment) {
    return std::make_unique<TraceCheck>(assignment);
}

}  // namespace waka::regress
