#include "expr/symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "board/memory_map.hpp"
#include "expr/c/program.hpp"
#include "expr/source_files.hpp"

namespace waka::expr {
namespace {

constexpr int kLongestRoutine = 0x800;
constexpr int kLongestTable = 0x400;
constexpr int kLongestVariable = 0x100;
constexpr u16 kMirrorLine = 0x8000;
constexpr u16 kFirstHardwareRegister = 0x5000;

/// How many characters at their ends two paths share.
std::ptrdiff_t common_ending(std::string_view one, std::string_view other) {
    const auto is_alike = [](char a, char b) { return (a == '\\' ? '/' : a) == (b == '\\' ? '/' : b); };
    return std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend(), is_alike).first -
           one.rbegin();
}

bool is_within_reach(u16 label, u16 address) {
    if (!board::is_on_shared_bus(address)) {
        return !board::is_on_shared_bus(label) && address - label < kLongestRoutine;
    }
    const bool is_variable = label >= board::kWorkRam && label < kFirstHardwareRegister;
    if (is_variable && address - label >= kLongestVariable) return false;
    return label / kLongestTable == address / kLongestTable;  // each RAM chip holds 1 KB
}

}  // namespace

void Symbols::add(Symbol symbol) {
    if (const auto old = by_name_.find(symbol.name); old != by_name_.end()) {
        const auto [first, last] = by_address_.equal_range(static_cast<u16>(old->second.value));
        const auto place =
            std::find_if(first, last, [&](const auto& at) { return at.second.name == old->first; });
        if (place != last) by_address_.erase(place);
    }
    if (symbol.value < 0 || symbol.value > 0xffff) symbol.kind = Symbol::Kind::Constant;
    if (symbol.kind != Symbol::Kind::Constant) {
        constexpr int kMostNamesForAnAddress = 16;  // further ones are still found by name
        const auto address = static_cast<u16>(symbol.value);
        if (by_address_.count(address) < kMostNamesForAnAddress) by_address_.emplace(address, symbol);
    }
    by_name_[symbol.name] = symbol;
}

void Symbols::add_line(SourceLine line) {
    // A function's heading shares its address with its first statement, which is the one to show.
    const auto [start, is_new] = line_starts_.emplace(line.address, lines_.size());
    if (!is_new && (start->second == kNoLine || lines_[start->second].file != line.file ||
                    lines_[start->second].line < line.line)) {
        start->second = lines_.size();
    }
    files_.insert(line.file);
    lines_.push_back(std::move(line));
}

void Symbols::end_function(u16 last) { line_starts_.emplace(static_cast<u16>(last + 1), kNoLine); }

u32 Symbols::end_of_function(u16 start) const {
    const auto end = std::find_if(line_starts_.upper_bound(start), line_starts_.end(), [&](const auto& each) {
        return each.second == kNoLine || lines_[each.second].is_one_instruction;
    });
    return end == line_starts_.end() ? 0x10000 : end->first;
}

void Symbols::set_program(std::shared_ptr<const c::Program> program) {
    program_ = std::move(program);
    for (const auto& [start, function] : program_->records().functions) {
        const SourceLine* listed = line_at(start);
        if (listed == nullptr || listed->address != start) add_line({function.file, function.heading, start});
    }
}

void Symbols::merge(const Symbols& other) {
    if (other.program_) program_ = other.program_;
    for (const auto& [address, symbol] : other.by_address_) {
        if (symbol.kind == Symbol::Kind::Label) by_address_.erase(address);
    }
    for (const auto& [name, symbol] : other.by_name_) add({name, symbol.value, Symbol::Kind::Constant});
    for (const auto& [address, symbol] : other.by_address_) add(symbol);
    for (const auto& [address, index] : other.line_starts_) {
        if (index == kNoLine) line_starts_.emplace(address, kNoLine);
    }
    for (const SourceLine& line : other.lines_) add_line(line);
}

const Symbol* Symbols::find(std::string_view name) const {
    if (const auto exact = by_name_.find(name); exact != by_name_.end()) return &exact->second;
    if (const auto c_name = by_name_.find("_" + std::string(name)); c_name != by_name_.end()) {
        return &c_name->second;
    }
    const std::string lower = lower_case(name);
    const Symbol* match = nullptr;
    for (const auto& [other, symbol] : by_name_) {
        if (other.size() != lower.size() || lower_case(other) != lower) continue;
        if (match != nullptr) return nullptr;
        match = &symbol;
    }
    return match;
}

std::string_view Symbols::name_at(u16 address, bool written) const {
    const bool last_wins = written && address >= kFirstHardwareRegister && board::is_on_shared_bus(address);
    const Symbol* best = nullptr;
    for (auto [at, end] = by_address_.equal_range(address); at != end; ++at) {
        const Symbol& symbol = at->second;
        if (best == nullptr || symbol.kind < best->kind || (last_wins && symbol.kind == best->kind)) {
            best = &symbol;
        }
    }
    return best != nullptr ? std::string_view(best->name) : std::string_view();
}

const Symbol* Symbols::enclosing(u16 address) const {
    if (address < strays_.size() && strays_[address]) return nullptr;
    const Symbol* best = nullptr;
    for (auto at = std::make_reverse_iterator(by_address_.upper_bound(address)); at != by_address_.rend();
         ++at) {
        if (!is_within_reach(at->first, address) || (best != nullptr && best->value != at->first)) break;
        if (at->second.kind == Symbol::Kind::Label) best = &at->second;
    }
    return best;
}

std::string Symbols::describe(u16 address, bool written) const {
    if (rom_mirrored_ && !board::is_on_shared_bus(address) && enclosing(address) == nullptr &&
        name_at(address).empty()) {
        address &= ~kMirrorLine;
    }
    if (const std::string_view name = name_at(address, written); !name.empty()) return std::string(name);
    const Symbol* label = enclosing(address);
    if (label == nullptr) return "";
    const i64 offset = address - label->value;
    const std::string_view name = name_at(static_cast<u16>(label->value), written);
    return offset < 10 ? fmt::format("{}+{}", name, offset) : fmt::format("{}+{:#x}", name, offset);
}

const SourceLine* Symbols::line_at(u16 address) const {
    auto start = line_starts_.upper_bound(address);
    if (start == line_starts_.begin()) return nullptr;
    --start;
    if (start->second == kNoLine || !is_within_reach(start->first, address)) return nullptr;
    const SourceLine& line = lines_[start->second];
    return line.is_one_instruction && line.address != address ? nullptr : &line;
}

const SourceLine* Symbols::statement_at(u16 address) const {
    const auto start = line_starts_.find(address);
    if (start == line_starts_.end() || start->second == kNoLine) return nullptr;
    return past_prologue(address) == address ? &lines_[start->second] : nullptr;
}

u16 Symbols::past_prologue(u16 address) const {
    const c::Function* function = program_ ? program_->function_at(address) : nullptr;
    return function != nullptr && function->start == address ? function->body : address;
}

std::string_view Symbols::find_file(std::string_view file) const {
    const std::string name = plain_file_name(file);
    std::string_view best;
    for (const std::string& each : files_) {
        if (plain_file_name(each) == name &&
            (best.empty() || common_ending(each, file) > common_ending(best, file)))
            best = each;
    }
    return best;
}

const SourceLine* Symbols::find_line(std::string_view file, u32 line) const {
    const std::string_view known = find_file(file);
    const SourceLine* best = nullptr;
    for (const SourceLine& each : lines_) {
        if (each.line < line || each.file != known) continue;
        if (best == nullptr || std::tie(each.line, each.address) < std::tie(best->line, best->address))
            best = &each;
    }
    return best;
}

std::vector<u16> Symbols::copies_of_line_at(u16 address) const {
    const SourceLine* line = line_at(address);
    if (line == nullptr || !program_) return {};
    std::map<const c::Function*, u16> starts;
    for (const SourceLine& each : lines_) {
        if (!each.is_same_as(*line)) continue;
        u16& start = starts.try_emplace(program_->function_at(each.address), each.address).first->second;
        start = std::min(start, each.address);
    }
    std::vector<u16> copies;
    for (const auto& [function, start] : starts) {
        if (function != program_->function_at(address)) copies.push_back(start);
    }
    return copies;
}

}  // namespace waka::expr
