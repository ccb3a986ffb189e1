#include <fmt/format.h>
#include <fmt/ranges.h>

#include "regress/reports/markup.hpp"
#include "regress/reports/reports.hpp"

namespace waka::regress {
namespace {

void write_verdict(XmlWriter& xml, const char* element, std::string_view text) {
    xml.open(element);
    xml.attribute("message", text.substr(0, text.find('\n')));
    xml.text(text);
    xml.close();
}

void write_output(XmlWriter& xml, const char* element, std::string_view text) {
    if (text.empty()) return;
    xml.open(element);
    xml.text(text);
    xml.close();
}

void write_case(XmlWriter& xml, const Result& result) {
    std::string failures, attachments;
    for (const Failure& failure : result.failures) {
        failures += fmt::format("{}\n", fmt::join(describe(failure), "\n"));
        // Jenkins and GitLab show the files that are named in this way.
        if (!failure.comparison_file.empty()) {
            attachments += fmt::format("[[ATTACHMENT|{}]]\n", failure.comparison_file.string());
        }
    }
    xml.open("testcase");
    xml.attribute("name", result.name);
    xml.attribute("classname", result.path.string());
    xml.attribute("file", result.path.string());
    xml.attribute("time", fmt::format("{:.3f}", result.seconds));
    if (result.status == Result::Status::Failed) write_verdict(xml, "failure", failures);
    if (result.status == Result::Status::Broken) write_verdict(xml, "error", result.reason);
    if (result.status == Result::Status::Skipped) write_verdict(xml, "skipped", result.reason);
    write_output(xml, "system-out", attachments);
    write_output(xml, "system-err", fmt::to_string(fmt::join(result.warnings, "\n")));
    xml.close();
}

}  // namespace

std::string junit_report(std::span<const Result> results) {
    const Tally tally(results);
    double seconds = 0;
    for (const Result& result : results) seconds += result.seconds;
    XmlWriter xml;
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.open(element);
        xml.attribute("name", "waka");
        xml.attribute("tests", std::to_string(results.size()));
        xml.attribute("failures", std::to_string(tally.failed));
        xml.attribute("errors", std::to_string(tally.broken));
        xml.attribute("skipped", std::to_string(tally.skipped));
        xml.attribute("time", fmt::format("{:.3f}", seconds));
    }
    for (const Result& result : results) write_case(xml, result);
    return xml.finish();
}

}  // namespace waka::regress
