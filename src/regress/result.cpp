#include "regress/result.hpp"

#include <fmt/format.h>

namespace waka::regress {

void Tally::add(const Result& result) {
    switch (result.status) {
        case Result::Status::Passed: ++passed; break;
        case Result::Status::Failed: ++failed; break;
        case Result::Status::Broken: ++broken; break;
        case Result::Status::Skipped: ++skipped; break;
    }
    seconds += result.seconds;
}

std::string Tally::line() const {
    return fmt::format("{} passed, {} failed, {} skipped", passed, failed + broken, skipped);
}

std::vector<std::string> describe(const Failure& failure) {
    std::vector<std::string> lines{
        fmt::format("{}: frame {}: {}", failure.place, failure.frame, failure.summary)};
    for (const std::string& detail : failure.details) lines.push_back("  " + detail);
    if (!failure.comparison_file.empty()) {
        lines.push_back("  expected, actual and difference: " + failure.comparison_file.string());
    }
    if (!failure.screenshot_file.empty())
        lines.push_back("  screenshot: " + failure.screenshot_file.string());
    if (!failure.recording_file.empty()) lines.push_back("  recording: " + failure.recording_file.string());
    lines.push_back("  " + failure.debug_command);
    return lines;
}

}  // namespace waka::regress
