#include "regress/checks/check.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "regress/checks/golden_readers.hpp"
#include "regress/checks/kinds.hpp"

namespace waka::regress {
namespace {

media::FrameTrace parse_checksums(std::string_view value, std::string_view place) {
    const std::optional<media::FrameTrace> trace = parse_trace_line("0 " + std::string(value));
    if (!trace) {
        throw UserError(place, quote(value) + " is not two checksums",
                        "Copy the last two words of a trace line, such as \"72684a18 0bea7724\".");
    }
    return *trace;
}

class ChecksumsCheck : public Check {
public:
    explicit ChecksumsCheck(const Assignment& assignment)
        : expected_(parse_checksums(assignment.expectation.value, assignment.place())) {
        expected_.frame = assignment.frames.first;
    }

    [[nodiscard]] Needs needs() const override { return {.picture = true}; }

    std::optional<Failure> observe_frame(FrameEnd& frame) override {
        if (frame.trace() == expected_) return std::nullopt;
        return checksum_failure(expected_, frame.trace(), "the checksums");
    }

private:
    media::FrameTrace expected_;
};

}  // namespace

void validate_checksums(std::string_view value, std::string_view place) { parse_checksums(value, place); }

std::unique_ptr<Check> make_checksums_check(const Assignment& assignment) {
    return std::make_unique<ChecksumsCheck>(assignment);
}

}  // namespace waka::regress
