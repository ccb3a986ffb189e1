#include "expr/symbol_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <ranges>
#include <set>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "board/memory_map.hpp"
#include "expr/c/cdb.hpp"
#include "expr/c/program.hpp"
#include "expr/expression.hpp"
#include "expr/line_records.hpp"
#include "expr/routine_ends.hpp"
#include "host/log.hpp"

namespace waka::expr {
namespace {

using Words = std::vector<std::string_view>;
using enum Symbol::Kind;

constexpr std::size_t kLongestName = 256;
constexpr std::string_view kFormatsRemedy =
    "Give the symbols of pasmo, z80asm or sjasmplus, its .sld, SDCC's .noi, .map or .cdb, z88dk's .map, or "
    "what nm "
    "prints.";

/// Numbers as assemblers write them, where leading zeros are only padding.
std::optional<u64> parse_value(std::string_view text) {
    if (text.starts_with('#') || text.starts_with('&')) return parse_digits(text.substr(1), 16);
    if (const auto number = parse_number(text)) return number;
    return parse_digits(text, 10);
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool has_lower_case(std::string_view name) {
    return std::ranges::any_of(name, [](char c) { return c >= 'a' && c <= 'z'; });
}

/// The bounds of sections, which each linker lists among the symbols, and pasmo's numbered locals.
bool is_bookkeeping(std::string_view name) {
    const auto starts = [&](std::string_view prefix) { return name.starts_with(prefix); };
    const auto ends = [&](std::string_view suffix) { return name.ends_with(suffix); };
    constexpr std::array kGnuBounds{"__Ltext", "__Htext", "__Ldata", "__Hdata",
                                    "__Lbss",  "__Hbss",  "__Labs",  "__Habs"};
    return is_digit(name.front()) || starts("s__") || starts("l__") || starts(".__.") ||
           (starts("__") && (ends("_head") || ends("_tail") || ends("_size"))) ||
           std::ranges::find(kGnuBounds, name) != kGnuBounds.end();
}

/// What z88dk puts at the start of each line of source.
bool is_line_marker(std::string_view name) {
    return name.starts_with("__C_LINE_") || name.starts_with("__ASM_LINE_") ||
           name.starts_with("__CDBINFO__");
}

/// The last guess between two names of one address: a quantity's, such as `max_hp`, or one that z88dk's
/// compilers made up, such as `l_main_00101` or `i_2`.
bool is_unlikely_label(std::string_view name) {
    constexpr auto kQuantities =
        std::to_array<std::string_view>({"max", "min", "num", "count", "size", "len", "length", "width",
                                         "height", "mask", "bit", "flag", "none", "offset", "speed", "id"});
    const std::string lower = lower_case(name);
    const Words words = split(lower, '_');
    if ((words.front() == "l" || words.front() == "i") && parse_digits(words.back(), 10)) return true;
    return std::ranges::find_first_of(words, kQuantities) != words.end();
}

/// Each `read_` function returns whether the line was in its format.
class SymbolReader {
public:
    SymbolReader(bool is_linker_map, const Definitions& source)
        : is_linker_map_(is_linker_map), source_(source) {}

    bool read_line(std::string_view line) {
        is_sld_ = is_sld_ || line.starts_with("|SLD.data.version|");
        if (is_sld_) return read_sld(trim(line));
        const std::size_t semicolon = line.find(';');
        const std::string_view code = trim(line.substr(0, semicolon));
        if (code.empty() || code.starts_with('#') || code.starts_with("//")) return true;
        if (is_linker_map_) {
            for (const std::string_view column : split(code, '|')) read_map(split_words(column));
            return true;  // most of a map is headings
        }
        const std::string_view note =
            semicolon == std::string_view::npos ? "" : trim(line.substr(semicolon + 1));
        const Words words = split_words(code);
        return read_cdb(code) || read_noi(words) || read_equate(code, note) || read_nm(words) ||
               read_map(words);
    }

    /// Where a file has names in both cases, those in capitals are by custom its constants.
    Symbols finish(SourceFiles& sources) {
        line_records_.add_to(symbols_, sources);
        const bool mixed = std::ranges::any_of(found_, has_lower_case, &Symbol::name);
        put_best_names_first();
        for (Symbol& symbol : found_) {
            if (symbol.kind == Label && symbol.value < board::kTileRam && definition_of(symbol).is_equate)
                symbol.kind = symbol.value < 0x100 ? Constant : Doubtful;
            if (symbol.kind == Label && mixed && !has_lower_case(symbol.name)) {
                const bool is_restart = symbol.value == 0 || symbol.value == 0x38 || symbol.value == 0x66;
                symbol.kind = symbol.value < 0x100 && !is_restart ? Constant : Doubtful;
            }
            symbols_.add(std::move(symbol));
        }
        return std::move(symbols_);
    }

    [[nodiscard]] bool is_unlinked_z88dk() const { return has_z88dk_notes_ && !has_sections_; }

private:
    [[nodiscard]] Definitions::Definition definition_of(const Symbol& symbol) const {
        if (const auto found = source_.by_name.find(symbol.name); found != source_.by_name.end())
            return found->second;
        const auto line = lines_.find(symbol.name);
        return {.order = line == lines_.end() ? 0 : line->second};
    }

    /// Of the names of one address in ROM, the code belongs to the last: the others name something empty.
    void put_best_names_first() {
        using Rank = std::tuple<bool, bool, std::size_t>;
        std::vector<std::pair<Rank, Symbol>> ranked;
        std::set<std::string> seen;  // a name that comes again takes the new value
        for (const Symbol& symbol : std::views::reverse(found_)) {
            if (!seen.insert(symbol.name).second) continue;
            const Rank rank{with_code_.contains(symbol.name),
                            source_.by_name.contains(symbol.name) || !is_unlikely_label(symbol.name),
                            definition_of(symbol).order};
            ranked.emplace_back(board::is_on_shared_bus(static_cast<u16>(symbol.value)) ? Rank() : rank,
                                symbol);
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<Rank, Symbol>::first);
        found_.clear();
        for (const auto& each : std::views::reverse(ranked)) found_.push_back(each.second);
    }

    void add(std::string_view name, u64 value, Symbol::Kind kind = Label) {
        if (is_line_marker(name)) kind = Constant;
        if (name.empty() || name.size() > kLongestName) return;
        if (name.find('$') != std::string_view::npos) return add_debug_record(name, value);
        if (is_bookkeeping(name)) {
            has_sections_ = has_sections_ || name.starts_with("__");
            return;
        }
        if (std::ranges::any_of(name, [](char c) { return static_cast<u8>(c) <= ' ' || c == 0x7f; })) return;
        found_.push_back({std::string(name), static_cast<i64>(value), kind});
    }

    /// SDCC's `C$file$line$..`, `A$module$line`, `G$global$..`, `Fmodule$static$..`, and an `X` before a
    /// function's end.
    void add_debug_record(std::string_view name, u64 value) {
        const Words parts = split(name, '$');
        const auto address = static_cast<u16>(value);
        if (parts.size() == 3 && parts[0] == "A" && value <= 0xffff)
            line_records_.add_sdas(parts[1], parts[2], address);
        if (parts.size() < 4 || value > 0xffff) return;
        if (parts[0] == "C") {
            const auto line = parse_digits(parts[2], 10);
            if (line && parts.size() == 5)
                symbols_.add_line({std::string(parts[1]), static_cast<u32>(*line), address});
        } else if (parts[0].starts_with('X')) {
            symbols_.end_function(address);
            with_code_.insert("_" + std::string(parts[1]));
        } else if ((parts[0] == "G" || parts[0].starts_with('F')) && !parts[1].starts_with("__")) {
            add("_" + std::string(parts[1]), address);
        }
    }

    bool read_cdb(std::string_view code) {
        if (code.size() < 3 || code[1] != ':' || code.find_first_of(" \t=") != std::string_view::npos)
            return false;
        if (code[0] != 'L') return std::string_view("MFST").find(code[0]) != std::string_view::npos;
        const std::size_t colon = code.rfind(':');
        const auto value = parse_digits(code.substr(colon + 1), 16);
        if (!value || colon < 2) return false;
        add(code.substr(2, colon - 2), *value);
        return true;
    }

    /// `FILE|LINE|FILE|LINE|PAGE|VALUE|KIND|DATA`, where the second place is within a macro.
    bool read_sld(std::string_view line) {
        if (line.empty() || line.starts_with('|')) return true;  // the version, or a comment
        const Words fields = split(line, '|');
        if (fields.size() < 8) return false;
        const std::string_view kind = fields[6];
        const auto value = parse_digits(fields[5], 10), number = parse_digits(split(fields[1], ':')[0], 10);
        if (!value || !number) return kind != "T";
        if (kind == "T")
            symbols_.add_line(
                {std::string(fields[0]), static_cast<u32>(*number), static_cast<u16>(*value), true});
        if (kind == "F" || kind == "D")
            add(fields[7], *value, kind == "F" ? Label : kind_of_constant(*value));
        if (kind == "L") read_sld_label(split(fields[7], ','), *value);
        return true;
    }

    /// `MODULE,LABEL,LOCAL,+TRAIT...`
    void read_sld_label(const Words& parts, u64 value) {
        const auto has = [&](std::string_view trait) { return std::ranges::count(parts, trait) > 0; };
        if (parts.size() < 3 || parts[1].empty() || has("+macro") || has("+module") || has("+endmod")) return;
        Words names(parts.begin(), parts.begin() + 3);
        std::erase(names, "");
        add(fmt::format("{}", fmt::join(names, ".")), value,
            has("+equ") || has("+struct_def") ? kind_of_constant(value) : Label);
    }

    bool read_noi(const Words& words) {
        const std::string keyword = lower_case(words[0]);
        if (keyword == "load") return words.size() > 1 && lower_case(words[1]) != "equ" && words[1] != "=";
        const auto value = keyword == "def" && words.size() == 3 ? parse_value(words[2]) : std::nullopt;
        if (!value || lower_case(words[1]) == "equ" || words[1] == "=") return false;
        add(words[1], *value);
        return true;
    }

    /// `name: equ value` or `name = value`. z88dk's note says whether it is an `addr` or a `const`.
    bool read_equate(std::string_view code, std::string_view note) {
        const std::size_t end = std::min(code.find_first_of(" \t:="), code.size());
        std::string_view rest = trim(code.substr(end));
        if (rest.starts_with(':')) rest = trim(rest.substr(1));
        const std::string start = lower_case(rest.substr(0, 4));
        const std::size_t keyword = start.starts_with('=')     ? 1
                                    : start.starts_with("equ") ? 3
                                    : start == ".equ"          ? 4
                                                               : 0;
        const auto value = parse_value(trim(rest.substr(keyword)));
        if (keyword == 0 || !value) return false;
        const bool is_constant = note.starts_with("const,");
        has_z88dk_notes_ = has_z88dk_notes_ || note.starts_with("addr,");
        if (const auto line = parse_digits(note.substr(note.rfind(':') + 1), 10);
            line && note.starts_with("addr,"))
            lines_[std::string(code.substr(0, end))] = *line;
        if (note.starts_with("addr,"))
            line_records_.add_z88dk(code.substr(0, end), note, static_cast<u16>(*value));
        add(code.substr(0, end), *value, is_constant ? kind_of_constant(*value) : Label);
        return true;
    }

    bool read_nm(const Words& words) {
        if (words.size() == 2 && (words[0] == "U" || words[0] == "w")) return true;  // undefined
        if (words.size() == 1 && words[0].ends_with(':')) return true;               // an object file's name
        if (words.size() != 3 && words.size() != 4) return false;                    // `nm -S` adds the size
        const std::string_view type = words[words.size() - 2];
        const auto value = parse_digits(words[0], 16);
        if (!value || type.size() != 1 || std::isalpha(static_cast<u8>(type[0])) == 0) return false;
        const bool is_section = words.back().starts_with('.');
        if (!is_section)
            add(words.back(), *value, lower_case(type) == "a" ? kind_of_constant(*value) : Label);
        return true;
    }

    bool read_map(const Words& words) {
        if (words.size() != 2 && words.size() != 3) return false;
        const auto value = words[0].size() >= 4 ? parse_digits(words[0], 16) : std::nullopt;
        if (!value) return false;
        add(words[1], *value);
        return true;
    }

    /// A constant may still be the address of a variable or a hardware register.
    static Symbol::Kind kind_of_constant(u64 value) { return value >= 0x4000 ? Doubtful : Constant; }

    bool is_linker_map_;
    const Definitions& source_;
    std::set<std::string> with_code_;           // the C functions that have an end
    std::map<std::string, std::size_t> lines_;  // where z88dk says that each name was defined
    bool has_z88dk_notes_ = false;
    bool has_sections_ = false;
    bool is_sld_ = false;
    LineRecords line_records_;
    std::vector<Symbol> found_;
    Symbols symbols_;
};

/// A variable called `level` or `frame` would otherwise be misread without a word.
void warn_of_hidden_names(SymbolFile& result, std::string_view file) {
    const auto& names = result.symbols.by_name();
    Words hidden = reserved_names();
    std::erase_if(hidden, [&](std::string_view word) {
        return !names.contains(word) && !names.contains("_" + std::string(word));
    });
    if (hidden.empty()) return;
    result.warnings.push_back(
        fmt::format("{}: expressions have their own `{}`; for the symbol, write `sym.{}`", file,
                    fmt::join(hidden, "`, `"), hidden.front()));
}

}  // namespace

SymbolFile parse_symbols(std::string_view text, std::string_view file, const Definitions& source,
                         SourceFiles sources) {
    const auto has = [&](std::string_view words) { return text.find(words) != std::string_view::npos; };
    if (has("ASxxxx Assembler")) {
        throw UserError(file, "comes from SDCC's assembler, so its addresses are not final",
                        "Give the .noi, .map or .cdb file that the linker wrote.");
    }
    SymbolReader reader(has("ASxxxx Linker") || has("Global Defined In Module"), source);
    std::size_t number = 0, understood = 0, unread = 0, first_unread = 0;
    const Words lines = split(text, '\n');
    for (const std::string_view line : lines) {
        ++number;
        if (reader.read_line(line)) {
            understood += trim(line).empty() ? 0 : 1;
        } else if (unread++ == 0) {
            first_unread = number;
        }
    }

    SymbolFile result{reader.finish(sources), {}};
    if (c::Records records = c::read_cdb(lines, result.symbols);
        !records.functions.empty() || !records.globals.empty())
        result.symbols.set_program(std::make_shared<c::Program>(std::move(records), std::move(sources)));
    if (unread > 0) {
        const std::string place = place_of(file, first_unread);
        const std::string cause = fmt::format("{} is not a symbol", quote(trim(lines[first_unread - 1])));
        if (unread > understood || result.symbols.empty()) throw UserError(place, cause, kFormatsRemedy);
        result.warnings.push_back(fmt::format("{}: {}; lines skipped: {}", place, cause, unread));
    }
    if (result.symbols.empty()) throw UserError(file, "holds no symbols", kFormatsRemedy);
    if (reader.is_unlinked_z88dk() && lower_case(file).ends_with(".sym")) {
        result.warnings.push_back(fmt::format(
            "{}: z88dk's .sym counts from the start of each section; its .map has the addresses", file));
    }
    warn_of_hidden_names(result, file);
    return result;
}

SymbolFile parse_symbols_at(const Path& file, std::string_view text) {
    return parse_symbols(text, file.string(), definitions_beside(file), SourceFiles({&file, 1}));
}

Symbols load_symbols(const Path& file) {
    SymbolFile loaded = parse_symbols_at(file, read_text_file(file, kLargestSymbolFile));
    for (const std::string& warning : loaded.warnings) log::warn("{}", warning);
    return std::move(loaded.symbols);
}

Symbols symbols_for(const roms::RomSet& set, std::span<const Path> files) {
    Symbols symbols = automatic_symbols(set);
    for (const Path& file : files) symbols.merge(load_symbols(file));
    find_routine_ends(symbols, set);
    return symbols;
}

}  // namespace waka::expr
