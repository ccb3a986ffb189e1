#include "expr/source_files.hpp"

#include <algorithm>
#include <chrono>
#include <deque>
#include <functional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/log.hpp"

namespace waka::expr {
namespace {

namespace fs = std::filesystem;

/// A folder that is copied or checked out gets its times in any order.
constexpr std::chrono::seconds kTimeToCopy{5};

bool is_plain_file(const Path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

/// In order of name. What cannot be read is left out.
std::vector<fs::directory_entry> entries_of(const Path& folder, std::size_t most) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end && entries.size() < most;
         at.increment(error))
        entries.push_back(*at);
    std::sort(entries.begin(), entries.end());
    return entries;
}

}  // namespace

std::string plain_file_name(std::string_view file) {
    std::string name(file.substr(file.find_last_of("/\\") + 1));
    const auto is_kept = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.';
    };
    std::ranges::replace_if(name, std::not_fn(is_kept), '_');
    return name;
}

SourceFiles::SourceFiles(std::span<const Path> symbol_files) {
    for (const Path& file : symbol_files) {
        for (const char* folder : {".", "..", "../src"}) folders_.push_back(file.parent_path() / folder);
        for (const char* folder : {".", "../src"}) trees_.push_back(file.parent_path() / folder);
        std::error_code error;
        if (const auto time = fs::last_write_time(file, error); !error)
            built_ = std::max(built_.value_or(time), time);
    }
    folders_.emplace_back(".");
    trees_.emplace_back(".");
}

void SourceFiles::look_in(std::span<const Path> folders) {
    first_.assign(folders.begin(), folders.end());
    files_.clear();
}

void SourceFiles::list_trees() {
    in_trees_.emplace();
    for (const Path& tree : trees_) {
        std::size_t room = kMostFilesSearched;
        for (std::deque<Path> folders{tree}; !folders.empty() && room > 0; folders.pop_front()) {
            for (const fs::directory_entry& entry : entries_of(folders.front(), room)) {
                --room;
                const std::string name = entry.path().filename().string();
                std::error_code error;
                if (entry.is_regular_file(error)) in_trees_->emplace(plain_file_name(name), entry.path());
                if (entry.is_directory(error) && !entry.is_symlink(error) && !name.starts_with('.'))
                    folders.push_back(entry.path());
            }
        }
    }
}

Path SourceFiles::path_of(const std::string& file) {
    std::string with_slashes = file;
    std::ranges::replace(with_slashes, '\\', '/');
    const Path named = Path(with_slashes).lexically_normal();
    // No path may lead out of those folders, so that a symbol file cannot have just any file shown.
    const bool stays_inside = !named.has_root_path() && !named.string().starts_with("..");
    for (const Path& relative : {stays_inside ? named : named.filename(), named.filename()}) {
        for (const std::vector<Path>* folders : {&first_, &folders_}) {
            const auto found = std::ranges::find_if(
                *folders, [&](const Path& each) { return is_plain_file(each / relative); });
            if (found != folders->end()) return *found / relative;
        }
    }
    if (!in_trees_) list_trees();
    const auto found = in_trees_->find(plain_file_name(file));
    return found == in_trees_->end() ? Path() : found->second;
}

const std::vector<std::string>& SourceFiles::lines_of(const std::string& file) {
    const auto [entry, is_new] = files_.try_emplace(file);
    const Path path = is_new ? path_of(file) : Path();
    try {
        if (path.empty()) return entry->second;
        const std::string text = read_text_file(path, kLargestSourceFile);
        for (const std::string_view line : split(text, '\n')) entry->second.emplace_back(line);
    } catch (const UserError& unreadable) {
        log::warn("{}", unreadable.what());
    }
    return entry->second;
}

bool SourceFiles::is_newer_than_symbols(const std::string& file) {
    std::error_code error;
    const auto saved = fs::last_write_time(path_of(file), error);
    return !error && built_ && saved > *built_ + kTimeToCopy;
}

}  // namespace waka::expr
