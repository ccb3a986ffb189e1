#include "waka/testing.hpp"

#include "frontends/api/parts.hpp"
#include "host/text.hpp"
#include "regress/reports/reports.hpp"
#include "regress/selection.hpp"
#include "regress/suite.hpp"

namespace waka {
inline namespace v1 {

static_assert(static_cast<int>(TestResult::Status::Skipped) ==
              static_cast<int>(regress::Result::Status::Skipped));

bool is_test_file(const Path& file) { return regress::looks_like_test(file); }

TestResult run_test(const Path& file, const Path& failures, const std::function<bool()>& may_go_on) {
    TestResult outcome{TestResult::Status::Broken, "interrupted"};
    const auto on_result = [&](const regress::Result& result) {
        outcome = {static_cast<TestResult::Status>(result.status),
                   result.reason.empty() ? regress::console_report(result) : printable(result.reason),
                   result.warnings};
    };
    const auto on_progress = [&](std::size_t /*tests*/, u64 /*frames*/) { return !may_go_on || may_go_on(); };
    const regress::Settings settings{.folders = roms::default_folders(),
                                     .failure_folder = failures,
                                     .saves_first_failure = !failures.empty()};
    api::with_public_errors([&] { regress::run_suite({&file, 1}, settings, 1, {on_result, on_progress}); });
    return outcome;
}

}  // namespace v1
}  // namespace waka
