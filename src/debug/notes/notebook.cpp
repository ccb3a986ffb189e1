#include "debug/notes/notebook.hpp"

#include <fmt/format.h>

#include "base/crc32.hpp"
#include "host/text.hpp"
#include "roms/identify/assembly.hpp"

namespace waka::debug {

Notebook::Notebook(Path file) : file_(std::move(file)) { catch_up(); }

void Notebook::catch_up() {
    if (std::error_code error; file_.empty() || !std::filesystem::exists(file_, error)) return;
    // Not read_text_file, which would make it an input that nothing may replace.
    std::string text = clean_text(read_file(file_, kMaxNotesSize));
    if (text != text_) notes_ = parse_notes(text, file_.string());
    text_ = std::move(text);
}

void Notebook::change(const std::function<void(Notes&)>& edit) {
    catch_up();
    Notes changed = notes_;
    edit(changed);
    if (changed == notes_) return;
    std::string text = format_notes(changed);
    if (text.size() > kMaxNotesSize)
        throw UserError(file_.string(), fmt::format("would pass the limit of {} MiB", kMaxNotesSize / kMiB),
                        "Remove some notes.");
    notes_ = std::move(changed);
    if (file_.empty()) return;
    make_folders(file_.parent_path());
    OutputFile file(file_, FileKind::Notes);
    file.write(text);
    file.commit();
    text_ = std::move(text);
}

Path default_notes_file(const roms::RomSet& set, const std::optional<Path>& data_folder) {
    // A known program has the same notes wherever it lies. Any other changes with each build, so it goes by
    // its place.
    const bool is_known =
        set.source == roms::kBuiltinName ||
        (set.family != roms::Family::Unknown && (set.program_is_exact() || !set.patches.empty()));
    const std::string name = is_known ? set.name : roms::stem_of(set.source);
    if (std::error_code error; std::filesystem::exists(name + ".notes", error)) return name + ".notes";
    if (!data_folder) return {};
    const u32 place = crc32_of(bytes_of((real_path(set.source) / "").string()));
    return *data_folder / "notes" /
           (is_known ? name + ".notes" : fmt::format("{}-{:08x}.notes", name, place));
}

}  // namespace waka::debug
