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

Path SourceFiles::path_of(const std::string& file) const {
    for (const Path& folder : folders_) {
        // Only the name counts, so that a symbol file cannot have just any file on the disk shown.
        Path path = folder / Path(file).filename();
        if (std::error_code error; std::filesystem::is_regular_file(path, error)) return path;
    }
    return {};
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

}  // namespace waka::debug
