#pragma once

#include <string>

#include "debug/analysis/coverage.hpp"
#include "debug/analysis/profile.hpp"
#include "expr/symbols.hpp"

namespace waka::debug {

/// Two tables of the costliest routines: by their own time, and by their inclusive time.
std::string profile_report(const Profile& profile, const expr::Symbols& symbols);

/// The totals, and the names that were never reached.
std::string coverage_report(const Coverage& coverage, const expr::Symbols& symbols);

/// What `coverage FILE` writes: a line for each range, such as `0020-0028 code main`.
std::string coverage_map(const Coverage& coverage, const expr::Symbols& symbols);

}  // namespace waka::debug
