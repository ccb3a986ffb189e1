#include "regress/reports/reports.hpp"

#include <fmt/format.h>

#include "host/text.hpp"

namespace waka::regress {

std::string_view label_of(Result::Status status) {
    constexpr auto kLabels = std::to_array<std::string_view>({"pass", "FAIL", "ERROR", "skip"});
    return kLabels[static_cast<std::size_t>(status)];
}

std::string console_report(const Result& result) {
    std::string text =
        fmt::format("{:5} {}: {}\n", label_of(result.status), result.path.string(), result.name);
    if (result.status == Result::Status::Skipped) text += fmt::format("  {}\n", result.reason);
    for (const Failure& failure : result.failures) {
        for (const std::string& line : describe(failure)) text += fmt::format("  {}\n", line);
    }
    return printable(text);
}

}  // namespace waka::regress
