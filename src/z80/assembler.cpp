#include "z80/assembler.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "z80/disassembler.hpp"

namespace waka::z80 {

// It knows no opcodes of its own: it learns each instruction's spelling from the disassembler.
namespace {

struct Operand {
    enum class Kind : u8 { Word, Value, Memory, IndexedByX, IndexedByY };

    Kind kind;
    std::string text;  // a word in lower case, or an expression
};

struct Statement {
    std::string mnemonic;
    std::vector<Operand> operands;
};

/// Registers and conditions. They are in order.
bool is_reserved(std::string_view word) {
    static const std::vector<std::string_view> kWords = split_words(
        "(bc) (c) (de) (hl) (ix) (iy) (sp) a af af' b bc c d de e f h hl i ix ixh ixl iy iyh iyl l m nc nz p "
        "pe po r sp z");
    return std::ranges::binary_search(kWords, word);
}

/// The first place at which `wanted` stands outside all brackets and quotes.
std::size_t find_outside(std::string_view text, char wanted) {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (depth == 0 && c == wanted) return at;
        if (c == '"') at = std::min(text.find('"', at + 1), text.size());
        depth += c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0;
    }
    return text.size();
}

Operand operand_of(std::string_view text) {
    using enum Operand::Kind;
    text = trim(text);
    if (std::string word = lower_case(fmt::to_string(fmt::join(split_words(text), ""))); is_reserved(word))
        return {Word, std::move(word)};
    if (!text.starts_with('(') || find_outside(text.substr(1), ')') != text.size() - 2)
        return {Value, std::string(text)};
    const std::string_view inside = trim(text.substr(1, text.size() - 2));
    const std::string index = lower_case(inside.substr(0, 2));
    const std::string_view offset = trim(inside.substr(index.size()));
    if ((index != "ix" && index != "iy") || offset.find_first_of("+-") != 0)
        return {Memory, std::string(inside)};
    return {index == "ix" ? IndexedByX : IndexedByY,
            std::string(offset.substr(offset.starts_with('+') ? 1 : 0))};
}

Statement statement_of(std::string_view text) {
    text = trim(text.substr(0, find_outside(text, ';')));
    Statement statement{lower_case(text.substr(0, text.find_first_of(" \t(")))};
    text = trim(text.substr(statement.mnemonic.size()));
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t length = find_outside(text.substr(start), ',');
        statement.operands.push_back(operand_of(text.substr(start, length)));
        start += length + 1;
    }
    return statement;
}

/// An instruction with its operands left open.
struct Pattern {
    /// What an operand that is not a word puts into the bytes.
    enum class Field : u8 { Nothing, Byte, Word, Offset, Relative };

    std::vector<Operand> operands;
    std::vector<Field> fields;
    Bytes bytes;
    std::size_t first_field;  // among the bytes
};

using Patterns = std::multimap<std::string, Pattern, std::less<>>;

/// Any operand that changes with the bytes after the opcode comes from them.
void learn(Patterns& patterns, Bytes opcode, std::optional<u8> last_byte = {}) {
    const auto bytes_with = [&](u8 filler) {
        Bytes bytes = opcode;
        bytes.insert(bytes.end(), {filler, last_byte.value_or(filler), filler});
        return bytes;
    };
    const auto read = [](const Bytes& bytes) { return disassemble(0, [&](u16 at) { return bytes[at]; }); };
    const Instruction instruction = read(bytes_with(1));
    const Statement one = statement_of(instruction.text), other = statement_of(read(bytes_with(2)).text);
    Pattern pattern{one.operands, {}, bytes_with(0), opcode.size()};
    pattern.bytes.resize(instruction.length);
    for (std::size_t i = 0; i < one.operands.size(); ++i) {
        using enum Pattern::Field;
        const Operand& operand = one.operands[i];
        pattern.fields.push_back(operand.text == other.operands[i].text                  ? Nothing
                                 : operand.kind >= Operand::Kind::IndexedByX             ? Offset
                                 : one.mnemonic == "jr" || one.mnemonic == "djnz"        ? Relative
                                 : operand.text.size() == std::string_view("$01").size() ? Byte
                                                                                         : Word);
    }
    patterns.emplace(one.mnemonic, std::move(pattern));
}

/// Of two that are spelt alike, the usual one comes first.
const Patterns& all_patterns() {
    static const Patterns patterns = [] {
        Patterns all;
        for (const Bytes& prefix : {Bytes{}, Bytes{0xcb}, Bytes{0xed}, Bytes{0xdd}, Bytes{0xfd}}) {
            const bool takes_prefixes = prefix != Bytes{0xcb} && prefix != Bytes{0xed};
            for (int opcode = 0; opcode < 0x100; ++opcode) {
                if (takes_prefixes && (opcode == 0xcb || opcode == 0xed || (opcode | 0x20) == 0xfd)) continue;
                Bytes bytes = prefix;
                bytes.push_back(opcode);
                learn(all, bytes);
            }
        }
        // In each eight, the documented one is the seventh.
        for (const u8 index : {0xdd, 0xfd}) {
            for (int opcode = 0; opcode < 0x100; ++opcode) learn(all, {index, 0xcb}, opcode ^ 6);
        }
        all.erase("db");
        return all;
    }();
    return patterns;
}

/// Brings other assemblers' habits to the disassembler's spelling.
void respell(Statement& statement) {
    auto& [mnemonic, operands] = statement;
    const auto is_among = [&name = mnemonic](std::string_view list) {
        return std::ranges::count(split_words(list), name) > 0;
    };
    if (is_among("sli sl1")) mnemonic = "sll";
    if (is_among("sub and xor or cp") && operands.size() == 2 && operands[0].text == "a")
        operands.erase(operands.begin());
    if (is_among("add adc sbc") && operands.size() == 1)
        operands.insert(operands.begin(), {Operand::Kind::Word, "a"});
    for (Operand& operand : operands) {
        if (mnemonic == "jp" || (operand.text != "(ix)" && operand.text != "(iy)")) continue;
        operand = {operand.text == "(ix)" ? Operand::Kind::IndexedByX : Operand::Kind::IndexedByY, "0"};
    }
}

class Assembler {
public:
    Assembler(u16 address, const Evaluate& evaluate, std::string_view place)
        : address_(address), evaluate_(evaluate), place_(place) {}

    [[nodiscard]] Bytes data(const Statement& statement, int size) const {
        if (statement.operands.empty())
            throw UserError(place_, "this lists nothing", "Give values, with commas between them.");
        Bytes bytes;
        for (const Operand& operand : statement.operands) {
            const std::string& text = operand.text;
            if (size == 1 && text.size() >= 2 && text.starts_with('"') && text.ends_with('"')) {
                bytes.insert(bytes.end(), text.begin() + 1, text.end() - 1);
                continue;
            }
            const i64 value =
                size == 1 ? within(evaluate_(text), -0x80, 0xff) : within(evaluate_(text), -0x8000, 0xffff);
            for (int i = 0; i < size; ++i) bytes.push_back(static_cast<u8>(value >> 8 * i));
        }
        return bytes;
    }

    [[nodiscard]] Bytes instruction(const Statement& statement, std::string_view text) const {
        const auto [first, last] = all_patterns().equal_range(statement.mnemonic);
        for (auto each = first; each != last; ++each) {
            if (fits(each->second, statement)) return encode(each->second, statement);
        }
        if (first != last)
            throw UserError(place_, "the Z80 has no " + quote(trim(text)),
                            "Check the operands. Brackets mean memory.");
        std::vector<std::string_view> mnemonics;
        for (const auto& [mnemonic, pattern] : all_patterns()) mnemonics.push_back(mnemonic);
        throw UserError(
            place_, quote(statement.mnemonic) + " is not an instruction",
            did_you_mean(statement.mnemonic, mnemonics) + "Use Zilog's names, or `db` for bytes.");
    }

private:
    [[nodiscard]] bool fits(const Pattern& pattern, const Statement& statement) const {
        const auto is_alike = [](const Operand& a, const Operand& b) {
            return a.kind == b.kind && (a.kind != Operand::Kind::Word || a.text == b.text);
        };
        if (!std::ranges::equal(pattern.operands, statement.operands, is_alike)) return false;
        for (std::size_t i = 0; i < pattern.fields.size(); ++i) {
            // A bit's number, a restart or an interrupt mode is part of the opcode.
            if (pattern.operands[i].kind == Operand::Kind::Word ||
                pattern.fields[i] != Pattern::Field::Nothing)
                continue;
            if (parse_number(pattern.operands[i].text) !=
                static_cast<u64>(evaluate_(statement.operands[i].text)))
                return false;
        }
        return true;
    }

    [[nodiscard]] Bytes encode(const Pattern& pattern, const Statement& statement) const {
        using enum Pattern::Field;
        Bytes bytes = pattern.bytes;
        std::size_t at = pattern.first_field;
        for (std::size_t i = 0; i < pattern.fields.size(); ++i) {
            const Pattern::Field field = pattern.fields[i];
            if (field == Nothing) continue;
            const i64 value = evaluate_(statement.operands[i].text);
            if (field == Byte) bytes[at++] = within(value, -0x80, 0xff);
            if (field == Offset) bytes[at++] = within(value, -0x80, 0x7f);
            if (field == Relative) bytes[at++] = distance_to(within(value, 0, 0xffff));
            if (field == Word) bytes[at++] = within(value, -0x8000, 0xffff);
            if (field == Word) bytes[at++] = value >> 8;
        }
        return bytes;
    }

    [[nodiscard]] i64 within(i64 value, i64 least, i64 most) const {
        if (least <= value && value <= most) return value;
        throw UserError(place_, fmt::format("{} does not fit there", value),
                        fmt::format("It goes from {} to {}.", least, most));
    }

    [[nodiscard]] i64 distance_to(i64 target) const {
        const auto distance = static_cast<i16>(target - address_ - 2);
        if (-0x80 <= distance && distance <= 0x7f) return distance;
        throw UserError(place_,
                        fmt::format("{:04x} is too far for a relative jump from {:04x}", target, address_),
                        "Use `jp`.");
    }

    u16 address_;
    const Evaluate& evaluate_;
    std::string_view place_;
};

}  // namespace

Bytes assemble(std::string_view text, u16 address, const Evaluate& evaluate, std::string_view place) {
    Statement statement = statement_of(text);
    const Assembler assembler(address, evaluate, place);
    if (statement.mnemonic == "db" || statement.mnemonic == "defb") return assembler.data(statement, 1);
    if (statement.mnemonic == "dw" || statement.mnemonic == "defw") return assembler.data(statement, 2);
    respell(statement);
    return assembler.instruction(statement, text);
}

}  // namespace waka::z80
