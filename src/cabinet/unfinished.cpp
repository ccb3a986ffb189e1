#include "cabinet/unfinished.hpp"

#include <fmt/format.h>

#include <map>
#include <ranges>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka::cabinet::unfinished {
namespace {

constexpr std::string_view kUnderWay = "game.input", kOver = "finished.input", kCounts = "counts";

std::vector<Path> entries_of(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        entries.push_back(entry->path());
    return entries;
}

std::map<u64, Path> runs_in(const Path& shelf) {
    std::map<u64, Path> runs;
    for (const Path& entry : entries_of(shelf)) {
        if (const auto number = parse_digits(entry.filename().string(), 10)) runs[*number] = entry;
    }
    return runs;
}

bool is_there(const Path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error);
}

}  // namespace

std::optional<Path> latest(const Path& shelf) {
    const std::map<u64, Path> runs = runs_in(shelf);
    // A kill may have left a folder with nothing in it yet.
    for (const auto& run : std::views::reverse(runs)) {
        if (is_there(run.second / kUnderWay)) return run.second / kUnderWay;
        if (is_there(run.second / kOver)) break;
    }
    return std::nullopt;
}

bool counts(const Path& recording) { return is_there(recording.parent_path() / kCounts); }

Path begin(const Path& shelf) {
    make_folders(shelf);
    std::map<u64, Path> runs = runs_in(shelf);
    u64 number = runs.empty() ? 0 : runs.rbegin()->first;
    std::error_code error;
    Path folder;
    do {
        folder = shelf / fmt::format("{:04}", ++number);
    } while (!std::filesystem::create_directory(folder, error) && !error);
    if (error)
        throw UserError(folder.string(), "cannot be made: " + error.message(),
                        "Check that the disk has room.");
    for (; runs.size() >= kMostKept; runs.erase(runs.begin()))
        std::filesystem::remove_all(runs.begin()->second, error);
    return folder / kUnderWay;
}

void keep(const Path& path, replay::Recording recording, bool counting) {
    const Path folder = path.parent_path();
    std::error_code error;
    make_folders(folder);
    if (!counting) std::filesystem::remove(folder / kCounts, error);
    recording.write(path);
    if (counting && !counts(path)) write_file(folder / kCounts, "");
    for (const Path& entry : entries_of(folder)) {
        const bool is_stale = entry.extension() == ".state" && entry.filename() != recording.script.state;
        if (is_stale || entry.filename() == kOver) std::filesystem::remove(entry, error);
    }
}

void finish(const Path& recording) {
    std::error_code error;
    std::filesystem::rename(recording, recording.parent_path() / kOver, error);
}

}  // namespace waka::cabinet::unfinished
