#pragma once

#include "regress/checks/check.hpp"

/// What can be said of a test's expressions before it runs. An error in one is a UserError.
namespace waka::regress {

/// The warnings about expectations that cannot fail, or that mix things up.
std::vector<std::string> review(const TestFile& test, const expr::Symbols& symbols,
                                std::optional<FrameRange> frames);

/// The same for a test whose set is missing. A name is unknown only if no set could have given it.
std::vector<std::string> review_without_set(const TestFile& test);

/// An expectation's `stack_floor`, if it has one.
std::optional<u16> stack_floor_of(const TestFile& test, const Expectation& expectation,
                                  const expr::Symbols& symbols);

/// The value of `at` or `routine`: an expression of symbols, or `file.c:20`. Throws a UserError that blames
/// `place`.
u16 code_address(const std::string& text, const expr::Symbols& symbols, const std::string& place);

}  // namespace waka::regress
