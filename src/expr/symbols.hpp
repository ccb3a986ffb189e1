#pragma once

#include <functional>
#include <map>
#include <optional>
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

/// Where the code of one line of C starts.
struct SourceLine {
    std::string file;
    u32 line = 0;
    u16 address = 0;
};

/// Names for addresses, and the C lines that they came from.
class Symbols {
public:
    /// A name that is added again takes the new value.
    void add(Symbol symbol);
    void add_line(SourceLine line);

    /// Marks the last byte of a C function, after which its lines and its name no longer apply.
    void end_function(u16 last);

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

    /// The C line whose code holds an address.
    [[nodiscard]] const SourceLine* line_at(u16 address) const;

    /// The start of `line`, or of the next line of that file that has code. Folders do not count.
    [[nodiscard]] const SourceLine* find_line(std::string_view file, u32 line) const;

    [[nodiscard]] const std::map<std::string, Symbol, std::less<>>& by_name() const { return by_name_; }
    [[nodiscard]] const std::vector<SourceLine>& lines() const { return lines_; }
    [[nodiscard]] bool empty() const { return by_name_.empty() && lines_.empty(); }

private:
    static constexpr std::size_t kNoLine = SIZE_MAX;

    std::map<std::string, Symbol, std::less<>> by_name_;
    std::multimap<u16, Symbol> by_address_;
    std::vector<SourceLine> lines_;
    std::map<u16, std::size_t> line_starts_;  // indices of lines_; kNoLine from a function's end
    std::vector<bool> strays_;
    bool rom_mirrored_ = false;
};

}  // namespace waka::expr
