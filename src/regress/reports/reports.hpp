#pragma once

#include "regress/result.hpp"

namespace waka::regress {

/// One test's lines for the terminal. Why a test is broken is left to the log.
std::string console_report(const Result& result);

std::string junit_report(std::span<const Result> results);

/// One page that needs no other file, and runs no script.
std::string html_report(std::span<const Result> results);

/// `pass`, `FAIL`, `ERROR` or `skip`.
std::string_view label_of(Result::Status status);

}  // namespace waka::regress
