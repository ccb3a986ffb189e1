#include "expr/c/cdb.hpp"

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace waka::expr::c {
namespace {

using Kind = Type::Kind;
using Fields = std::vector<std::string_view>;

constexpr int kLargestObject = 0x10000, kLargestFrame = -kLowestSlot;

int small_number(std::string_view text) {
    const bool is_negative = text.starts_with('-');
    const u64 value = parse_digits(text.substr(is_negative ? 1 : 0), 10).value_or(0);
    return static_cast<int>(std::min<u64>(value, kLargestObject)) * (is_negative ? -1 : 1);
}

/// `SCOPE$NAME$LEVEL$BLOCK({SIZE}CHAIN:SIGN),SPACE,...`. The scope is `G`, `Fmodule` or `Lmodule.function`.
struct SymbolRecord {
    std::string_view scope, name, chain;
    int level = 0, block = 0, size = 0;
    bool is_signed = false;
    Fields rest;

    static std::optional<SymbolRecord> parse(std::string_view text) {
        const std::size_t open = text.find("({"), brace = text.find('}', open), colon = text.find(':', brace);
        if (colon == std::string_view::npos || text.size() < colon + 4) return std::nullopt;
        const Fields key = split(text.substr(0, open), '$');
        if (key.size() != 4 || key[0].empty() || key[1].empty()) return std::nullopt;
        return SymbolRecord{key[0],
                            key[1],
                            text.substr(brace + 1, colon - brace - 1),
                            small_number(split(key[2], '_')[0]),
                            small_number(key[3]),
                            std::max(small_number(text.substr(open + 2, brace - open - 2)), 0),
                            text[colon + 1] == 'S',
                            split(text.substr(colon + 4), ',')};
    }
};

class CdbReader {
public:
    Records read(std::span<const std::string_view> lines, const Symbols& symbols) {
        // Types and addresses come after the records that need them.
        for (const std::string_view line : lines) {
            if (line.starts_with("L:")) read_address(trim(line.substr(2)));
            if (line.starts_with("T:F")) note_struct(trim(line.substr(3)));
        }
        for (const std::string_view line : lines) {
            if (line.starts_with("M:")) module_ = trim(line.substr(2));
            const bool is_function = line.starts_with("F:");
            if (!is_function && !line.starts_with("S:")) continue;
            const auto record = SymbolRecord::parse(trim(line.substr(2)));
            if (!record) continue;
            typed_.insert({record->scope, record->name, record->block});
            is_function ? read_function(*record) : read_variable(*record);
        }
        add_untyped();
        while (!unfilled_.empty()) fill_next_struct();
        for (Type& type : records_.types) {  // elements come before their arrays
            if (type.kind == Kind::Array) type.size = bounded(i64{type.count} * type.target->size);
        }
        for (auto& [key, global] : globals_) records_.globals.push_back(std::move(global));
        for (auto& [start, function] : records_.functions) sort_out_locals(function);
        give_lines(symbols);
        return std::move(records_);
    }

private:
    using StructKey = std::pair<std::string_view, std::string_view>;         // tag and module
    using AddressKey = std::tuple<std::string_view, std::string_view, int>;  // scope, name and block

    struct StructRecord {
        std::string_view members;
        int size = 0;
        Type* type = nullptr;
    };

    static int bounded(i64 size) { return static_cast<int>(std::clamp<i64>(size, 0, kLargestObject)); }

    void read_address(std::string_view text) {
        const std::size_t colon = text.rfind(':');
        const Fields key = split(text.substr(0, colon), '$');
        const auto value = parse_digits(text.substr(colon + 1), 16);
        if (key.size() == 4 && value && *value <= 0xffff)
            addresses_[{key[0], key[1], small_number(key[3])}] = static_cast<u16>(*value);
    }

    [[nodiscard]] std::optional<u16> address_of(const SymbolRecord& record) const {
        const auto found = addresses_.find({record.scope, record.name, record.block});
        return found == addresses_.end() ? std::nullopt : std::optional(found->second);
    }

    /// `MODULE$TAG[({OFFSET}S:RECORD)...]`
    void note_struct(std::string_view text) {
        const std::size_t dollar = text.find('$'), open = text.find('[', dollar);
        if (open == std::string_view::npos || text.find("({", open) == std::string_view::npos) return;
        StructRecord& record = structs_[{text.substr(dollar + 1, open - dollar - 1), text.substr(0, dollar)}];
        record = {text.substr(open)};
        for_each_member(record.members, [&](int offset, const SymbolRecord& member) {
            record.size = std::max(record.size, bounded(offset + member.size));
        });
    }

    static void for_each_member(std::string_view list, const auto& visit) {
        for (std::size_t mark = 0; (mark = list.find("}S:", mark)) != std::string_view::npos;) {
            const std::size_t open = list.rfind('{', mark) + 1;
            const int offset = bounded(small_number(list.substr(open, mark - open)));
            mark += 3;
            const std::string_view member = list.substr(mark, list.find("}S:", mark) - mark);
            if (const auto record = SymbolRecord::parse(member)) visit(offset, *record);
        }
    }

    /// A module that only points to a struct may not say what is in it, and none does for one that is defined
    /// in a function, whose tag another may have too.
    const Type* struct_type(std::string_view tag, int size) {
        const bool is_nameless = tag.starts_with("__");
        auto found = structs_.find({tag, module_});
        if (found == structs_.end() && !is_nameless) found = structs_.lower_bound({tag, ""});
        const int listed_size = found != structs_.end() && found->first.first == tag ? found->second.size : 0;
        const bool is_known = listed_size > 0 && (size == 0 || size == listed_size);
        if (is_known && found->second.type != nullptr) return found->second.type;
        Type& type = add({.kind = Kind::Struct,
                          .size = is_known ? listed_size : size,
                          .tag = std::string(is_nameless ? "" : tag)});
        if (!is_known) return &type;
        unfilled_.push_back(found->first);
        return found->second.type = &type;
    }

    /// One at a time, since structs may point to each other without end.
    void fill_next_struct() {
        const StructKey key = unfilled_.back();
        unfilled_.pop_back();
        module_ = key.second;
        const StructRecord& record = structs_[key];
        for_each_member(record.members, [&](int offset, const SymbolRecord& member) {
            if (const Type* type = type_of(member))
                record.type->members.push_back({std::string(member.name), offset, type});
        });
    }

    Type& add(Type type) { return records_.types.emplace_back(std::move(type)); }

    /// `size` is 0 if it is not known.
    const Type* plain_type(std::string_view code, int size, bool is_signed) {
        if (code.starts_with("ST")) return struct_type(code.substr(2), size);
        if (code.empty() || code == "SX") return &add({.kind = Kind::Bool, .size = 1});
        if (code == "SV") return &add({});
        if (code == "SF") return &add({.kind = Kind::Float, .size = 4});
        Type type{.kind = Kind::Integer, .is_signed = is_signed};
        if (const Fields field = split(code.substr(std::min<std::size_t>(code.size(), 2)), '$');
            code.starts_with("SB") && field.size() == 2) {
            type.first_bit = std::clamp(small_number(field[0]), 0, 7);
            type.bits = std::clamp(small_number(field[1]), 1, 56);
            type.size = (type.first_bit + type.bits + 7) / 8;
        } else {
            // A long long is listed as an int.
            type.size = code == "SC" ? 1 : code == "SL" ? 4 : code == "SI" || code == "SS" ? 2 : 0;
            if (type.size == 2 && size == 8) type.size = 8;
        }
        return type.size > 0 ? &add(type) : nullptr;
    }

    /// The chain reads from the outside in, as `DA3d,DG,SC` for an array of three pointers to char.
    const Type* type_of(const SymbolRecord& record) {
        const Fields chain = split(record.chain, ',');
        if (chain.size() > kLongestTypeChain) return nullptr;
        const auto count_in = [](std::string_view link) {
            return bounded(small_number(link.substr(2, link.find('d') - 2)));
        };
        int size = record.size;
        for (const std::string_view link : std::span(chain).first(chain.size() - 1))
            size = link.starts_with("DA") ? size / std::max(count_in(link), 1) : 0;
        const Type* type = plain_type(chain.back(), size, record.is_signed);
        for (auto link = chain.rbegin() + 1; type != nullptr && link != chain.rend(); ++link) {
            type = &add(link->starts_with("DA")
                            ? Type{.kind = Kind::Array, .count = count_in(*link), .target = type}
                        : *link == "DF" ? Type{.kind = Kind::Function, .target = type}
                                        : Type{.kind = Kind::Pointer, .size = 2, .target = type});
        }
        return type;
    }

    /// After the space come: on the stack, the frame's size, is an interrupt.
    void read_function(const SymbolRecord& record) {
        const std::optional<u16> start = address_of(record);
        const Type* type = type_of(record);
        if (!start || type == nullptr || type->kind != Kind::Function || record.rest.size() < 4) return;
        Function& function = records_.functions[*start];
        function = {.name = std::string(record.name),
                    .module = std::string(module_),
                    .start = *start,
                    .result_size = type->target->size,
                    .frame_size = small_number(record.rest[2]),
                    .is_interrupt = record.rest[3] == "1"};
        functions_["L" + function.module + "." + function.name] = &function;
    }

    /// After the space come: on the stack, the offset, and for registers their list.
    void read_variable(const SymbolRecord& record) {
        const bool is_function = record.chain.starts_with("DF");
        if (is_function) records_.function_names.emplace(record.name);
        if (is_function || record.rest.size() < 3 || record.rest[0] == "I") return;  // that is a port
        const bool is_local = record.scope.starts_with('L');
        Variable variable{.name = std::string(record.name), .level = record.level, .block = record.block};
        if (record.rest[1] == "1") {
            variable.offset = small_number(record.rest[2]);
        } else if (record.rest[0] == "R") {
            for (std::string_view name : std::span(record.rest).subspan(3)) {
                name.remove_prefix(name.starts_with('[') ? 1 : 0);
                variable.registers.push_back(register_cell(name.substr(0, name.find(']'))));
            }
        } else {
            variable.address = address_of(record);
        }
        if (is_local) return add_local(record, std::move(variable));
        if (!variable.address || record.name.starts_with("__")) return;
        // Each module that declares it lists it, perhaps without its length.
        const std::pair key(record.name, record.scope);
        if (globals_.contains(key) && record.size <= sizes_[key]) return;
        variable.type = type_of(record);
        variable.module = record.scope.substr(1);
        if (variable.type == nullptr) return;
        globals_[key] = std::move(variable);
        sizes_[key] = record.size;
    }

    /// Most `const` tables have an address and no record. They must still hide their namesakes.
    void add_untyped() {
        const Type* type = &add({});
        for (const auto& [key, address] : addresses_) {
            const auto& [scope, name, block] = key;
            if (typed_.contains(key) || name.starts_with("__")) continue;
            Variable variable{.name = std::string(name), .type = type, .block = block, .address = address};
            if (const auto function = functions_.find(scope); function != functions_.end()) {
                function->second->locals.push_back(std::move(variable));
            } else if (scope == "G" || scope.starts_with('F')) {
                variable.module = scope.substr(1);
                globals_.try_emplace({name, scope}, std::move(variable));
            }
        }
    }

    void add_local(const SymbolRecord& record, Variable variable) {
        const auto function = functions_.find(record.scope);
        variable.type = function != functions_.end() ? type_of(record) : nullptr;
        if (variable.type == nullptr) return;
        if (std::ssize(variable.registers) != record.size ||
            std::ranges::count(variable.registers, kNoCell) > 0)
            variable.registers.clear();
        function->second->locals.push_back(std::move(variable));
    }

    /// The compiler lists its own variables too: `sloc0` for a spill, and `__131072` within inline code.
    static void sort_out_locals(Function& function) {
        std::vector<u8> users(2 * kLargestFrame);
        const auto slots_of = [&](const Variable& each) {
            const int first = std::clamp(each.offset.value_or(kLargestFrame), -kLargestFrame, kLargestFrame) +
                              kLargestFrame;
            return std::span(users).subspan(first, std::min(each.type->size, 2 * kLargestFrame - first));
        };
        for (const Variable& each : function.locals) {
            for (u8& count : slots_of(each)) count = std::min(count + 1, 2);
        }
        for (Variable& each : function.locals) each.shares_slots = std::ranges::count(slots_of(each), 2) > 0;
        std::erase_if(function.locals, [](const Variable& each) {
            return (each.level == 0 && each.name.starts_with("sloc")) || each.name.starts_with("__");
        });
        // Arguments are counted as if IX were pushed, in some functions that do not push it. The first always
        // lies above the return address, and above the pointer for a long result.
        int lowest = kLargestObject;
        for (const Variable& each : function.locals)
            lowest = each.offset > 0 ? std::min(lowest, *each.offset) : lowest;
        for (Variable& each : function.locals) {
            if (each.offset > 0) *each.offset += (function.result_size > 4 ? 4 : 2) - lowest;
        }
        std::ranges::stable_sort(function.locals, {}, &Variable::block);
    }

    void give_lines(const Symbols& symbols) {
        std::vector<const SourceLine*> lines;
        for (const SourceLine& line : symbols.lines()) {
            if (!line.is_one_instruction) lines.push_back(&line);
        }
        std::ranges::stable_sort(lines, {},
                                 [](const SourceLine* line) { return std::pair(line->address, line->line); });
        auto line = lines.begin();
        for (auto at = records_.functions.begin(); at != records_.functions.end(); ++at) {
            Function& function = at->second;
            const u32 next = std::next(at) == records_.functions.end() ? 0x10000 : std::next(at)->first;
            function.end = std::min(next, symbols.end_of_function(function.start));
            while (line != lines.end() && (*line)->address < function.start) ++line;
            for (; line != lines.end() && (*line)->address < function.end; ++line) {
                if (function.lines.empty())
                    std::tie(function.file, function.heading) = std::pair((*line)->file, (*line)->line);
                if ((*line)->file == function.file) function.lines[(*line)->address] = (*line)->line;
            }
            if (function.lines.empty()) continue;
            // A line's label may be defined twice, and only the last is listed: at the end of a one-line
            // function.
            function.lines.emplace(function.start, function.heading);
            const auto body = std::ranges::find_if(
                function.lines, [&](const auto& each) { return each.second != function.heading; });
            function.body = body == function.lines.end() ? function.start : body->first;
        }
        std::erase_if(records_.functions, [](const auto& each) { return each.second.lines.empty(); });
    }

    Records records_;
    std::string_view module_;
    std::map<AddressKey, u16> addresses_;
    std::set<AddressKey> typed_;
    std::map<StructKey, StructRecord> structs_;
    std::vector<StructKey> unfilled_;
    std::map<std::string, Function*, std::less<>> functions_;  // by the scope of their locals
    std::map<std::pair<std::string_view, std::string_view>, Variable> globals_;  // by name and scope
    std::map<std::pair<std::string_view, std::string_view>, int> sizes_;
};

}  // namespace

Records read_cdb(std::span<const std::string_view> lines, const Symbols& symbols) {
    return CdbReader().read(lines, symbols);
}

}  // namespace waka::expr::c
