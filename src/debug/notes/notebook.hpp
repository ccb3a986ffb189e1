#pragma once

#include <functional>
#include <optional>
#include <string>

#include "debug/notes/notes.hpp"
#include "host/files.hpp"
#include "roms/rom_set.hpp"

namespace waka::debug {

/// Notes, and the file that follows every change to them.
class Notebook {
public:
    /// The file need not exist. With none, the notes last as long as this does. Throws a UserError if it is
    /// bad.
    explicit Notebook(Path file = {});

    [[nodiscard]] const Notes& notes() const { return notes_; }
    [[nodiscard]] const Path& file() const { return file_; }

    /// What an editor or another debugger has written meanwhile is read first, and so stays.
    /// Throws a UserError if the file has become bad, or cannot be written.
    void change(const std::function<void(Notes&)>& edit);

private:
    void catch_up();

    Path file_;
    std::string text_;  // as it was last read or written
    Notes notes_;
};

/// `NAME.notes` if the current folder has that, and else a file among the user's data, if there is any place
/// for those.
Path default_notes_file(const roms::RomSet& set, const std::optional<Path>& data_folder);

}  // namespace waka::debug
