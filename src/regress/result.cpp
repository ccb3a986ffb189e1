#include "regress/result.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace waka::regress {

Tally::Tally(std::span<const Result> results) {
    const auto count = [&](Result::Status status) {
        return std::ranges::count(results, status, &Result::status);
    };
    passed = count(Result::Status::Passed);
    failed = count(Result::Status::Failed);
    broken = count(Result::Status::Broken);
    skipped = count(Result::Status::Skipped);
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
    lines.push_back("  " + failure.debug_command);
    return lines;
}

}  // namespace waka::regress
