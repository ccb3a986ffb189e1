#include "cabinet/library/folder_listing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cabinet/wording.hpp"
#include "host/text.hpp"
#include "replay/script.hpp"

namespace waka::cabinet {
namespace {

constexpr auto kOpenedEndings =
    std::to_array<std::string_view>({".zip", ".7z", ".bin", ".rom", ".hex", ".ihx", ".mra", ".input",
                                     ".state", ".ips", ".bps", ".ini", ".cht", ".xml"});

std::string ending_of(const Path& file) { return lower_case(file.extension().string()); }

/// Where the system has drive letters, the other drives lie beside a root.
void add_other_drives(const Path& folder, std::vector<Path>& folders) {
    if (!folder.has_root_name() || folder.has_relative_path()) return;
    for (char letter = 'C'; letter <= 'Z'; ++letter) {
        const Path drive = Path(fmt::format("{}:/", letter)).make_preferred();
        if (std::error_code error; drive != folder && std::filesystem::exists(drive, error))
            folders.push_back(drive);
    }
}

/// Nothing if it is another set's.
std::optional<std::string> describe_recording(const Path& file, const roms::RomSet& set) {
    try {
        const replay::Script script =
            replay::parse_script(clean_text(read_file(file, replay::kMaxScriptSize)), file.string());
        if (script.set != set.name && script.program_crc != set.program_crc) return std::nullopt;
        std::string text = length_text(script.frames.value_or(0));
        for (const replay::Input& input : script.inputs) {
            const auto* start = std::get_if<replay::StartLevel>(&input.change);
            if (start == nullptr) continue;
            text += fmt::format(" from level {}", start->level);
            break;
        }
        return fmt::format("{}, {}", text, age_of(file));
    } catch (const UserError&) {
        return file.filename().string().starts_with(set.name + '-') ? std::optional("Cannot be read")
                                                                    : std::nullopt;
    }
}

}  // namespace

FolderListing list_folder(const Path& folder) {
    FolderListing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (listing.folders.size() + listing.files.size() == kMostFolderEntries) {
            listing.problem = fmt::format("Only {} of its entries are shown", kMostFolderEntries);
            break;
        }
        if (entry->path().filename().string().starts_with('.')) continue;
        if (std::error_code unknown; entry->is_directory(unknown)) {
            listing.folders.push_back(entry->path());
        } else if (entry->is_regular_file(unknown) &&
                   std::ranges::count(kOpenedEndings, ending_of(entry->path())) > 0) {
            listing.files.push_back(entry->path());
        }
    }
    if (error) listing.problem = "It cannot be read: " + error.message();
    for (std::vector<Path>* paths : {&listing.folders, &listing.files})
        std::ranges::sort(*paths, {}, [](const Path& path) { return lower_case(path.string()); });
    add_other_drives(folder, listing.folders);
    return listing;
}

std::vector<ListedRecording> list_recordings(const Path& folder, const roms::RomSet& set) {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> files;
    for (const Path& file : list_folder(folder).files) {
        if (std::error_code error; ending_of(file) == ".input")
            files.emplace_back(std::filesystem::last_write_time(file, error), file);
    }
    std::ranges::sort(files, std::greater());
    std::vector<ListedRecording> recordings;
    for (const auto& [time, file] : files) {
        if (recordings.size() == kMostListedRecordings) break;
        if (auto description = describe_recording(file, set))
            recordings.push_back({file, std::move(*description)});
    }
    return recordings;
}

}  // namespace waka::cabinet
