#include "regress/selection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/shell.hpp"
#include "regress/test_file.hpp"

namespace waka::regress {
namespace {

namespace fs = std::filesystem;

/// Links to folders are not followed, so there is no loop to fall into.
void collect_tests(const Path& folder, std::vector<Path>& files) {
    std::error_code error, ignored;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const Path& path = entry->path();
        if (path.filename().string().starts_with('.')) continue;
        if (entry->is_directory(ignored)) {
            if (!entry->is_symlink(ignored)) collect_tests(path, files);
        } else if (lower_case(path.extension().string()) == ".toml" && !entry->is_other(ignored)) {
            files.push_back(path);
        }
        if (files.size() > kMaxTestFiles) {
            throw UserError(folder.string(),
                            fmt::format("takes the tests past the limit of {}", kMaxTestFiles),
                            "Run a few folders at a time.");
        }
    }
    if (error) files.push_back(folder);
}

std::vector<Path> tests_at(const Path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return {path};
    std::vector<Path> files;
    collect_tests(path, files);
    if (path == ".") {
        for (Path& file : files) file = file.lexically_normal();
    }
    std::ranges::sort(files);
    return files;
}

bool text_matches(const std::string& text, const std::string& filter) {
    return lower_case(text).find(lower_case(filter)) != std::string::npos ||
           matches_wildcards(lower_case(text), lower_case("*" + filter + "*"));
}

/// A broken file has no name to go by, so all its text stands in: a filter must not hide its error.
std::string name_to_match(const Path& file) {
    std::string text;
    try {
        text = read_text_file(file, kMaxTestFileSize);
        return parse_test_file(text, file).name;
    } catch (const UserError&) {
        return text;
    }
}

bool passes_filters(const Path& file, const Path& root, std::span<const std::string> filters) {
    std::error_code error;
    if (filters.empty() || !fs::is_regular_file(file, error)) return true;
    // The folders above the root are the same for all its tests, so they count only if the filter has a `/`.
    const Path below_root = file == root ? file.filename() : file.lexically_relative(root);
    const std::string name = name_to_match(file);
    return std::ranges::any_of(filters, [&](const std::string& filter) {
        const std::string slashed = Path(filter).generic_string();
        const Path& path = slashed.find('/') == std::string::npos ? below_root : file;
        return text_matches(path.string(), filter) || text_matches(path.generic_string(), slashed) ||
               text_matches(name, filter);
    });
}

}  // namespace

Shard Shard::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    const auto index = parse_digits(parts.front(), 10), count = parse_digits(parts.back(), 10);
    if (parts.size() != 2 || !index || !count || *index < 1 || *index > *count) {
        throw UserError("--shard", quote(text) + " is not I/N with I from 1 to N",
                        "For three machines, give them 1/3, 2/3 and 3/3.");
    }
    return {*index, *count};
}

std::vector<Path> select_tests(const Selection& selection) {
    std::vector<Path> chosen;
    std::set<Path> seen;
    u64 place = 0;
    for (const Path& root : selection.paths) {
        for (const Path& file : tests_at(root)) {
            // Two links to one file are two tests, since each finds its other files beside itself.
            const Path identity = real_path("." / file.parent_path()) / file.filename();
            if (!seen.insert(identity).second || !passes_filters(file, root, selection.filters)) continue;
            if (place++ % selection.shard.count == selection.shard.index - 1) chosen.push_back(file);
        }
    }
    return chosen;
}

bool looks_like_test(const Path& file) {
    std::string text;
    try {
        text = read_text_file(file, kMaxTestFileSize);
    } catch (const UserError&) {
        return false;
    }
    bool is_in_table = false;
    for (const std::string_view line : split(text, '\n')) {
        const std::string start =
            fmt::to_string(fmt::join(split_words(line.substr(0, line.find_first_of("#="))), ""));
        if (start == "[[expect]]" || start == "[[call]]") return true;
        if (!is_in_table && (start == "roms" || start == "frames")) return true;
        is_in_table = is_in_table || start.starts_with('[');
    }
    return false;
}

}  // namespace waka::regress
