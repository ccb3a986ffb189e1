#include <fmt/format.h>

#include "regress/reports/reports.hpp"

namespace waka::regress {
namespace {

std::string junit_element(std::string_view tag, std::string_view text) {
    return fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n", tag,
                       escape_markup(text.substr(0, text.find('\n'))), escape_markup(text));
}

std::string junit_case(const Result& result) {
    std::string failures, attachments, body;
    for (const Failure& failure : result.failures) {
        failures += fmt::format("{}\n", fmt::join(describe(failure), "\n"));
        // Jenkins and GitLab show the files that are named in this way.
        if (!failure.comparison_file.empty()) {
            attachments += fmt::format("[[ATTACHMENT|{}]]\n", failure.comparison_file.string());
        }
    }
    if (result.status == Result::Status::Failed) body += junit_element("failure", failures);
    if (result.status == Result::Status::Broken) body += junit_element("error", result.reason);
    if (result.status == Result::Status::Skipped) body += junit_element("skipped", result.reason);
    if (!attachments.empty())
        body += fmt::format("      <system-out>{}</system-out>\n", escape_markup(attachments));
    if (!result.warnings.empty()) {
        body += fmt::format("      <system-err>{}</system-err>\n",
                            escape_markup(fmt::to_string(fmt::join(result.warnings, "\n"))));
    }
    return fmt::format("    <testcase name=\"{0}\" classname=\"{1}\" file=\"{1}\" time=\"{2:.3f}\"{3}\n",
                       escape_markup(result.name), escape_markup(result.path.string()), result.seconds,
                       body.empty() ? "/>" : ">\n" + body + "    </testcase>");
}

}  // namespace

std::string junit_report(std::span<const Result> results) {
    const Tally tally(results);
    double seconds = 0;
    std::string cases;
    for (const Result& result : results) {
        seconds += result.seconds;
        cases += junit_case(result);
    }
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  </testsuite>\n"
        "</testsuites>\n",
        fmt::format(R"(name="waka" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}")",
                    results.size(), tally.failed, tally.broken, tally.skipped, seconds),
        cases);
}

}  // namespace waka::regress
