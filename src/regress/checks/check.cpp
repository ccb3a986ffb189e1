#include "regress/checks/check.hpp"

#include <fmt/format.h>

namespace waka::regress {

std::string FrameRange::text() const {
    return first == last ? fmt::format("frame {}", first) : fmt::format("frames {} to {}", first, last);
}

const media::FrameTrace& FrameEnd::trace() {
    if (!tracer_) tracer_ = std::make_unique<media::FrameTracer>(machine);
    if (!trace_ || trace_->frame != number()) trace_ = tracer_->trace(machine);
    return *trace_;
}

Failure checksum_failure(const media::FrameTrace& expected, const media::FrameTrace& actual,
                         std::string_view source) {
    const std::string_view what = expected.ram == actual.ram           ? "the picture differs"
                                  : expected.picture == actual.picture ? "the RAM differs"
                                                                       : "the RAM and the picture differ";
    return {fmt::format("{} from {}", what, source),
            {"expected " + expected.line(), "actual   " + actual.line()}};
}

}  // namespace waka::regress
