#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "expr/symbols.hpp"

namespace waka::debug {

constexpr std::size_t kMaxNotesSize = 4 * kMiB;
constexpr std::size_t kLongestLabel = 64;
constexpr std::size_t kMostWatches = 200;

/// What someone has found out about a program, and how they left the debugger. docs/workshop.md has the file.
struct Notes {
    std::vector<std::string> remarks;  // the file's own `#` lines
    std::map<u16, std::string> labels, comments;
    std::vector<std::string> stops;  // commands that set the breakpoints and catches
    std::vector<std::string> watches;
    std::map<std::string, int> panes;  // the share of each split, in thousandths

    /// A name stands for one address, so it leaves any other.
    void set_label(u16 address, const std::string& name);
    /// Adds the labels, which then come first.
    void add_labels_to(expr::Symbols& symbols) const;

    bool operator==(const Notes&) const = default;
};

/// Why an expression could not name it, or nothing.
std::string objection_to_label(std::string_view name);

/// Throws a UserError that blames a line of `file`.
Notes parse_notes(std::string_view text, std::string_view file);
std::string format_notes(const Notes& notes);

}  // namespace waka::debug
