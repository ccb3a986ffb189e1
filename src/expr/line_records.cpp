#include "expr/line_records.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace waka::expr {
namespace {

/// The records leave the ending out.
std::string source_of_module(const std::string& module, SourceFiles& sources) {
    for (const char* ending : {".s", ".asm", ".S", ".z80"}) {
        if (!sources.path_of(module + ending).empty()) return module + ending;
    }
    return module + ".s";
}

}  // namespace

void LineRecords::add_sdas(std::string_view module, std::string_view line, u16 address) {
    if (const auto number = parse_digits(line, 10))
        sdas_[std::string(module)][address] = static_cast<u32>(*number);
}

void LineRecords::add_z88dk(std::string_view name, std::string_view note, u16 address) {
    const std::vector<std::string_view> fields = split(note, ',');
    if (fields.size() < 6) return;
    const std::string module(trim(fields[3]));
    const bool is_c = name.starts_with("__C_LINE_");
    if (!is_c && !name.starts_with("__ASM_LINE_")) return z88dk_labels_[module].push_back(address);
    const std::string_view place = trim(fields[5]), section = trim(fields[4]);
    const std::string_view file = place.substr(0, std::min(place.find("::"), place.rfind(':')));
    const auto line = parse_digits(split(name.substr(name.find("LINE_") + 5), '_')[0], 10);
    // Lines of C outside any section of code are declarations.
    if (!line || *line == 0 || file.empty() ||
        (is_c &&
         (section.empty() || section.starts_with("bss") || section.find("data") != std::string_view::npos)))
        return;
    z88dk_.push_back({std::string(file), static_cast<u32>(*line), address, !is_c});
    if (is_c) z88dk_modules_in_c_.insert(module);
}

void LineRecords::add_to(Symbols& symbols, SourceFiles& sources) const {
    std::set<u16> lines_of_c;
    for (const SourceLine& line : symbols.lines()) {
        if (!line.is_one_instruction) lines_of_c.insert(line.address);
    }
    for (const auto& [module, lines] : sdas_) {
        // The optimiser often drops the mark at a function's end, and the library's code would seem part of
        // it.
        if (std::ranges::any_of(lines, [&](const auto& each) { return lines_of_c.contains(each.first); })) {
            symbols.end_function(lines.rbegin()->first);
            continue;
        }
        const std::string file = source_of_module(module, sources);
        for (const auto& [address, line] : lines) symbols.add_line({file, line, address, true});
    }

    for (const SourceLine& line : z88dk_) symbols.add_line(line);
    for (const auto& [module, labels] : z88dk_labels_) {
        if (z88dk_modules_in_c_.empty() || z88dk_modules_in_c_.contains(module)) continue;
        for (const u16 address : labels) symbols.end_function(address - 1);
    }
}

}  // namespace waka::expr
