#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::expr {

constexpr std::size_t kLargestSourceFile = 16 * kMiB;
constexpr std::size_t kMostFilesSearched = 10'000;  // below each folder

/// A file's name without its folders, as SDCC spells it: `my_game.c` for `src/my-game.c`.
std::string plain_file_name(std::string_view file);

/// The text of the sources that the symbols name.
class SourceFiles {
public:
    /// It looks beside each symbol file, in the folder above that, in a `src` there, and in the current
    /// folder; and then below all of those but the folders above.
    explicit SourceFiles(std::span<const Path> symbol_files = {});

    /// From now on it looks in these first.
    void look_in(std::span<const Path> folders);

    /// Empty if it is nowhere to be found.
    [[nodiscard]] Path path_of(const std::string& file);
    /// Line N is element N - 1. Empty if the file is nowhere to be found.
    const std::vector<std::string>& lines_of(const std::string& file);

    /// It was saved after the last symbol file, so the program may have been built from other text.
    [[nodiscard]] bool is_newer_than_symbols(const std::string& file);

private:
    void list_trees();

    std::vector<Path> first_, folders_, trees_;
    std::optional<std::filesystem::file_time_type> built_;
    std::optional<std::map<std::string, Path>> in_trees_;  // by plain name
    std::map<std::string, std::vector<std::string>> files_;
};

}  // namespace waka::expr
