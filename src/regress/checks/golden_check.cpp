#include "regress/checks/golden_check.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "host/output_guard.hpp"

namespace waka::regress {

GoldenCheck::GoldenCheck(const Assignment& assignment)
    : assignment_(assignment),
      update_{.path = assignment.test.resolve(assignment.expectation.value), .place = assignment.place()} {
    const auto refusal = [&](std::string_view cause, std::string_view remedy) {
        return UserError(update_.place, fmt::format("the golden file {} {}", golden().string(), cause),
                         remedy);
    };
    std::error_code error;
    if (!std::filesystem::exists(golden(), error)) {
        if (!assignment.settings.update) throw refusal("is missing", "`waka test --update` writes it.");
        update_.change = "new";
    } else if (!std::filesystem::is_regular_file(golden(), error)) {
        throw refusal("is not an ordinary file", "Choose another name.");
    } else if (assignment.settings.update) {
        if (const auto cause = OutputGuard::objection(golden(), FileKind::Golden))
            throw refusal(*cause,
                          "Choose another name: no file that is a test or one of its inputs is updated.");
    }
}

std::optional<Failure> GoldenCheck::observe_frame(FrameEnd& frame) {
    if (!assignment_.settings.update) return compare(frame);
    draft(frame);
    return std::nullopt;
}

std::streambuf& GoldenCheck::golden_bytes() {
    if (!file_.is_open() && file_.open(golden(), std::ios::in | std::ios::binary) == nullptr) {
        throw UserError(golden().string(), "cannot be read", "Check that it is a file that you may read.");
    }
    return file_;
}

void GoldenCheck::draft(FrameEnd& frame) {
    if (!update_.draft) update_.draft = std::make_unique<Draft>(golden());
    update_.draft->write(render(frame));
    try {
        if (update_.change.empty() && compare(frame)) {
            update_.change = fmt::format("differed at frame {}", frame.number());
        }
    } catch (const UserError&) {
        update_.change = "was damaged";
    }
    if (frame.number() != frames().last) return;
    update_.checksum = update_.draft->close();
    if (update_.change.empty()) update_.draft.reset();
    assignment_.result.updates.push_back(std::move(update_));
}

}  // namespace waka::regress
