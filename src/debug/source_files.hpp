#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::debug {

constexpr std::size_t kLargestSourceFile = 16 * kMiB;

/// The text of the C files that the symbols name.
class SourceFiles {
public:
    /// It looks beside each symbol file, in the folder above that, in a `src` there, and in the current
    /// folder.
    explicit SourceFiles(std::span<const Path> symbol_files = {});

    /// Empty if it is nowhere to be found.
    [[nodiscard]] Path path_of(const std::string& file) const;
    /// Line N is element N - 1. Empty if the file is nowhere to be found.
    const std::vector<std::string>& lines_of(const std::string& file);

private:
    std::vector<Path> folders_;
    std::map<std::string, std::vector<std::string>> files_;
};

}  // namespace waka::debug
