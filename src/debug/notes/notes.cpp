#include "debug/notes/notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "debug/breakpoints.hpp"
#include "expr/expression.hpp"

namespace waka::debug {
namespace {

constexpr std::string_view kNotesHeading = "# waka notes 1";

class NotesReader {
public:
    explicit NotesReader(std::string_view file) : file_(file) {}

    Notes read(std::string_view text) {
        for (const std::string_view line : split(text, '\n')) {
            ++line_;
            read_line(trim(line));
        }
        return std::move(notes_);
    }

private:
    static std::string_view take_word(std::string_view& text) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t"));
        text = trim(text.substr(word.size()));
        return word;
    }

    [[noreturn]] void fail(std::string_view cause, std::string_view remedy) const {
        throw UserError(place_of(file_, line_), cause, remedy);
    }

    void read_line(std::string_view line) {
        static constexpr std::array<std::string_view, 10> kWords{"label",   "comment", "display", "pane",
                                                                 "break",   "watch",   "rwatch",  "catch",
                                                                 "uncatch", "disabled"};
        if (line.empty() || line == kNotesHeading) return;
        const std::string_view tag = kNotesHeading.substr(0, kNotesHeading.size() - 1);
        if (line.starts_with(tag) && parse_digits(line.substr(tag.size()), 10))
            fail("these notes come from a newer waka", "Open them with that.");
        if (line.starts_with('#')) return notes_.remarks.push_back(std::string(line));

        std::string_view rest = line;
        const std::string word = lower_case(take_word(rest));
        if (std::ranges::count(kWords, word) == 0) {
            fail(fmt::format("{} starts no note", quote(word)),
                 fmt::format("{}Use one of {}, or put `#` before the line.", did_you_mean(word, kWords),
                             fmt::join(kWords, ", ")));
        }
        if (rest.empty()) fail(fmt::format("nothing follows `{}`", word), "Complete the line, or remove it.");
        if (word == "label" || word == "comment") return read_note(word == "label", rest);
        if (word == "pane") return read_pane(rest);
        const bool is_watch = word == "display";
        std::vector<std::string>& list = is_watch ? notes_.watches : notes_.stops;
        const std::size_t most = is_watch ? kMostWatches : 2 * kMostBreakpoints;
        if (list.size() == most)
            fail(fmt::format("this passes the limit of {} such lines", most), "Remove some.");
        list.emplace_back(is_watch ? rest : line);
    }

    void read_note(bool is_label, std::string_view rest) {
        const std::optional<u64> address = parse_hex(take_word(rest));
        if (!address || *address > 0xffff || rest.empty())
            fail("cannot read this note",
                 "Write an address in hex and then its text, as in `label 4e14 lives`.");
        if (is_label) {
            rest = trim(rest.substr(0, rest.find('#')));
            if (const std::string objection = objection_to_label(rest); !objection.empty())
                fail(objection, "Choose another name.");
            if (!names_.emplace(rest).second)
                fail(quote(rest) + " is given twice", "Rename or remove one of them.");
        }
        if (!(is_label ? notes_.labels : notes_.comments).emplace(*address, rest).second)
            fail(fmt::format("{:04x} has a {} already", *address, is_label ? "label" : "comment"),
                 "Keep one of the two.");
    }

    void read_pane(std::string_view rest) {
        const std::string name(take_word(rest));
        const u64 share = parse_digits(rest, 10).value_or(0);
        if (share == 0 || share >= 1000)
            fail("cannot read this pane's share", "Give thousandths, as in `pane game_width 260`.");
        notes_.panes[name] = static_cast<int>(share);
    }

    std::string_view file_;
    std::size_t line_ = 0;
    Notes notes_;
    std::set<std::string_view> names_;
};

}  // namespace

void Notes::set_label(u16 address, const std::string& name) {
    std::erase_if(labels, [&](const auto& label) { return label.second == name; });
    labels[address] = name;
}

void Notes::add_labels_to(expr::Symbols& symbols) const {
    expr::Symbols own;
    for (const auto& [address, name] : labels) own.add({name, address});
    symbols.merge(own);
}

std::string objection_to_label(std::string_view name) {
    static const std::vector<std::string_view> kReserved = expr::reserved_names();
    const auto is_letter = [](u8 c) { return c < 0x80 && (std::isalnum(c) != 0 || c == '_' || c == '.'); };
    if (name.empty() || name.size() > kLongestLabel || !std::ranges::all_of(name, is_letter) ||
        std::isdigit(name.front()) != 0)
        return fmt::format("{} is no name, which has up to {} letters, digits and `_`, and no digit first",
                           quote(name), kLongestLabel);
    return std::ranges::count(kReserved, lower_case(name)) > 0
               ? quote(name) + " has another meaning in expressions"
               : "";
}

Notes parse_notes(std::string_view text, std::string_view file) { return NotesReader(file).read(text); }

std::string format_notes(const Notes& notes) {
    std::string text = fmt::format("{}\n", kNotesHeading);
    for (const std::string& remark : notes.remarks) text += remark + '\n';
    std::map<u16, std::string> by_address;
    for (const auto& [address, name] : notes.labels)
        by_address[address] = fmt::format("label {:04x} {}\n", address, name);
    for (const auto& [address, comment] : notes.comments)
        by_address[address] += fmt::format("comment {:04x} {}\n", address, comment);
    for (const auto& [address, lines] : by_address) text += lines;
    for (const std::string& stop : notes.stops) text += stop + '\n';
    for (const std::string& watch : notes.watches) text += fmt::format("display {}\n", watch);
    for (const auto& [name, share] : notes.panes) text += fmt::format("pane {} {}\n", name, share);
    return text;
}

}  // namespace waka::debug
