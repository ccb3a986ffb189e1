#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/types.hpp"

namespace waka::expr {

struct Symbol {
    /// Most assemblers list constants and labels alike. The better kind names an address that has both.
    enum class Kind : u8 {
        Label,
        Doubtful,  // names its own address, but nothing after it
        Constant,  // only for expressions
    };

    std::string name;
    i64 value = 0;
    Kind kind = Kind::Label;
};

/// Where the code of one line of source starts.
struct SourceLine {
    std::string file;
    u32 line = 0;
    u16 address = 0;
    bool is_one_instruction = false;  // of assembly; a line of C lasts until the next one starts

    [[nodiscard]] bool is_same_as(const SourceLine& other) const {
        return line == other.line && file == other.file;
    }
};

namespace c {
class Program;
}

/// Names for addresses, the lines that they came from, and the variables of a program in C.
class Symbols {
public:
    /// A name that is added again takes the new value.
    void add(Symbol symbol);
    void add_line(SourceLine line);

    /// Marks the last byte of a C function, after which its lines and its name no longer apply.
    void end_function(u16 last);

    /// The first address after the function that starts there, as far as those marks tell.
    [[nodiscard]] u32 end_of_function(u16 start) const;

    void set_program(std::shared_ptr<const c::Program> program);

    /// Null without a `.cdb`.
    [[nodiscard]] const std::shared_ptr<const c::Program>& program() const { return program_; }

    /// Adds all of `other`, whose names then come first for an address.
    void merge(const Symbols& other);

    /// Where A15 is not decoded, `describe` names 8000-bfff after the ROM that shows there again.
    void set_rom_mirrored(bool mirrored) { rom_mirrored_ = mirrored; }

    /// The addresses, as flags, that are no part of the routine whose label comes before them.
    void set_strays(std::vector<bool> strays) { strays_ = std::move(strays); }

    /// By exact name; failing that as a C name, which compilers give a `_`; failing that in any letter case.
    [[nodiscard]] const Symbol* find(std::string_view name) const;

    /// The name of exactly this address, or nothing. Hardware registers have one name for reading, listed
    /// first, and one for writing.
    [[nodiscard]] std::string_view name_at(u16 address, bool written = false) const;

    /// The label at or before an address, if one is near enough to be its routine or its table.
    [[nodiscard]] const Symbol* enclosing(u16 address) const;

    /// `name`, `name+0x1c`, or nothing.
    [[nodiscard]] std::string describe(u16 address, bool written = false) const;

    /// The line whose code holds an address.
    [[nodiscard]] const SourceLine* line_at(u16 address) const;

    /// The line whose code starts there, unless that is a function's prologue. Steps by line stop at these.
    [[nodiscard]] const SourceLine* statement_at(u16 address) const;

    /// The first statement of the function that starts there, or else the address itself.
    [[nodiscard]] u16 past_prologue(u16 address) const;

    /// How the symbols spell the name of a file, or nothing. Folders count only between files of one name.
    [[nodiscard]] std::string_view find_file(std::string_view file) const;

    /// The start of `line`, or of the next line of that file that has code.
    [[nodiscard]] const SourceLine* find_line(std::string_view file, u32 line) const;

    /// Where the line at that address starts in other functions. A header's has a copy in each module.
    [[nodiscard]] std::vector<u16> copies_of_line_at(u16 address) const;

    [[nodiscard]] const std::map<std::string, Symbol, std::less<>>& by_name() const { return by_name_; }
    [[nodiscard]] const std::vector<SourceLine>& lines() const { return lines_; }
    [[nodiscard]] const std::set<std::string, std::less<>>& files() const { return files_; }
    [[nodiscard]] bool empty() const { return by_name_.empty() && lines_.empty(); }

private:
    static constexpr std::size_t kNoLine = SIZE_MAX;

    std::map<std::string, Symbol, std::less<>> by_name_;
    std::multimap<u16, Symbol> by_address_;
    std::vector<SourceLine> lines_;
    std::map<u16, std::size_t> line_starts_;  // indices of lines_; kNoLine from a function's end
    std::set<std::string, std::less<>> files_;
    std::shared_ptr<const c::Program> program_;
    std::vector<bool> strays_;
    bool rom_mirrored_ = false;
};

}  // namespace waka::expr
