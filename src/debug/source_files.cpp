#include "debug/source_files.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "host/log.hpp"

namespace waka::debug {

SourceFiles::SourceFiles(std::span<const Path> symbol_files) {
    for (const Path& file : symbol_files) {
        for (const char* folder : {".", "..", "../src"}) folders_.push_back(file.parent_path() / folder);
    }
    folders_.emplace_back(".");
}

const std::vector<std::string>& SourceFiles::lines_of(const std::string& file) {
    const auto [entry, is_new] = files_.try_emplace(file);
    if (!is_new) return entry->second;
    for (const Path& folder : folders_) {
        // Only the name counts, so that a symbol file cannot have just any file on the disk shown.
        const Path path = folder / Path(file).filename();
        std::error_code error;
        if (!std::filesystem::is_regular_file(path, error)) continue;
        try {
            const std::string text = read_text_file(path, kLargestSourceFile);
            for (const std::string_view line : split(text, '\n')) entry->second.emplace_back(line);
            break;
        } catch (const UserError& unreadable) {
            log::warn("{}", unreadable.what());
        }
    }
    return entry->second;
}

}  // namespace waka::debug
