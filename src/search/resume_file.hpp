#pragma once

#include <string>

#include "host/files.hpp"
#include "search/progress.hpp"

/// The file of `waka find --resume`. docs/search.md gives the layout.
namespace waka::search {

constexpr std::size_t kMaxResumeFileSize = 64 * kMiB;

struct SavedSearch {
    u32 problem = 0;  // a checksum of where the search starts and what it is asked
    Progress progress;

    bool operator==(const SavedSearch&) const = default;
};

std::string format_saved_search(const SavedSearch& saved);

/// Throws a UserError that blames `name`.
SavedSearch parse_saved_search(std::string_view text, std::string_view name);

/// Adds the last line, which is a checksum of the others.
std::string with_checksum(std::string text);

/// A fresh start if the file is missing or empty. Throws a UserError if it is for another problem.
Progress read_progress(const Path& path, u32 problem);
void write_progress(const Path& path, u32 problem, const Progress& progress);

}  // namespace waka::search
