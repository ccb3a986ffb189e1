#pragma once

#include "regress/result.hpp"

namespace waka::regress {

/// One test's lines for the terminal. Why a test is broken is left to the log.
std::string console_report(const Result& result);

/// A file that is told of each result in turn, and keeps few of them in memory.
class Report {
public:
    virtual ~Report() = default;

    virtual void add(const Result& result) = 0;

    /// Once, after the last result.
    virtual void write(const Tally& tally, OutputFile& output) = 0;
};

std::unique_ptr<Report> make_junit_report();

/// One page that needs no other file, and runs no script.
std::unique_ptr<Report> make_html_report();

/// `pass`, `FAIL`, `ERROR` or `skip`.
std::string_view label_of(Result::Status status);

}  // namespace waka::regress
