#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "regress/reports/markup.hpp"
#include "regress/reports/reports.hpp"
#include "regress/reports/spool.hpp"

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

/// Jenkins takes what follows the last dot for the class, so there must be none.
std::string class_name_of(const Path& test) {
    std::string name = test.lexically_normal().replace_extension().generic_string();
    while (name.starts_with("../")) name.erase(0, 3);
    std::ranges::replace(name, '.', '_');
    return name;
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
    xml.attribute("classname", class_name_of(result.path));
    xml.attribute("file", result.path.string());
    xml.attribute("time", fmt::format("{:.3f}", result.seconds));
    if (result.status == Result::Status::Failed) write_verdict(xml, "failure", failures);
    if (result.status == Result::Status::Broken) write_verdict(xml, "error", result.reason);
    if (result.status == Result::Status::Skipped) write_verdict(xml, "skipped", result.reason);
    write_output(xml, "system-out", attachments);
    write_output(xml, "system-err", fmt::to_string(fmt::join(result.warnings, "\n")));
    xml.close();
}

/// All before the first case. The last tag stays open, and the writer ends it with whatever comes next.
std::string open_suite(XmlWriter& xml, const Tally& tally) {
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.open(element);
        xml.attribute("name", "waka");
        xml.attribute("tests", std::to_string(tally.total()));
        xml.attribute("failures", std::to_string(tally.failed));
        xml.attribute("errors", std::to_string(tally.broken));
        xml.attribute("skipped", std::to_string(tally.skipped));
        xml.attribute("time", fmt::format("{:.3f}", tally.seconds));
    }
    return xml.take();
}

class JunitReport : public Report {
public:
    /// The true opening is known only at the end.
    JunitReport() { open_suite(xml_, {}); }

    void add(const Result& result) override {
        write_case(xml_, result);
        cases_.add(xml_.take());
    }

    void write(const Tally& tally, OutputFile& output) override {
        XmlWriter opening;
        output.write(open_suite(opening, tally));
        cases_.copy_to(output);
        output.write(xml_.finish());
    }

private:
    XmlWriter xml_;
    Spool cases_;
};

}  // namespace

std::unique_ptr<Report> make_junit_report() { return std::make_unique<JunitReport>(); }

}  // namespace waka::regress
