#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka {

/// Reads lines from a terminal, with editing, history and completion. Only one may exist at a time.
/// It is a target of its own, waka_line_editor, so that only the command line links libedit.
class LineEditor {
public:
    struct Completions {
        std::size_t start = 0;  // where the word that they replace begins
        std::vector<std::string> words;
        bool wants_file = false;
    };

    /// It is given the line up to the cursor.
    using Completer = std::function<Completions(const std::string&)>;

    /// On Windows the console keeps the history, for as long as it is open.
    LineEditor(Completer complete, std::optional<Path> history_file);
    LineEditor(const LineEditor&) = delete;
    LineEditor& operator=(const LineEditor&) = delete;
    ~LineEditor();

    /// Nothing at the end of input. Ctrl-C gives up the line and starts another.
    std::optional<std::string> read_line(const char* prompt);

private:
    Completer complete_;
    std::optional<Path> history_file_;
};

}  // namespace waka
