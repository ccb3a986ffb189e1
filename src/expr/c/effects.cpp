#include "expr/c/effects.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace waka::expr::c {
namespace {

using Base = Pointers::Half::Base;
using Cells = std::vector<Cell>;

constexpr int kLongestUnknownCopy = 8;  // the largest variable that the compiler may spill

bool is_among(std::string_view word, std::string_view list) {
    return std::ranges::count(split_words(list), word) > 0;
}

Cell pair_cell(std::string_view name) {
    constexpr std::array<std::string_view, 6> kPairs{"af", "bc", "de", "hl", "iy", "ix"};
    const auto found = std::ranges::find(kPairs, name);
    return found == kPairs.end() ? kNoCell : static_cast<Cell>(2 * (found - kPairs.begin()));
}

/// Works from the disassembler's text, which has already sorted out the prefixes and the operands.
class EffectFinder {
public:
    explicit EffectFinder(Pointers& pointers) : before_(pointers), after_(pointers) {}

    Effect find(const z80::Instruction& instruction, const Callee& callee) {
        const std::string_view text = instruction.text;
        const std::size_t space = std::min(text.find(' '), text.size());
        const std::vector<std::string_view> operands = split(trim(text.substr(space)), ',');
        if (instruction.flow == z80::Instruction::Flow::Call) {
            call(callee);
        } else {
            run(text.substr(0, space), operands.front(), operands.back(), operands);
        }
        // An interrupt may come at any time, and overwrite what lies below the stack.
        for (int offset = before_.sp.value_or(0); before_.sp && offset < after_.sp.value_or(offset); ++offset)
            copy(slot_at(offset), kNoCell);
        return std::move(effect_);
    }

private:
    void run(std::string_view name, std::string_view first, std::string_view last,
             std::span<const std::string_view> operands) {
        if (name == "ld") return load(first, last);
        if (name == "push" || name == "pop") return use_stack(name == "push", pair_cell(first));
        if (name == "ex" || name == "exx") return exchange(first, last);
        if (is_among(name, "inc dec") && is_wide(first)) return count(first, name == "inc" ? 1 : -1);
        if (is_among(name, "add adc sbc") && is_wide(first)) return add_words(name, first, last);
        if (is_among(name, "add adc sbc sub and xor or cp")) return calculate(name, last);
        if (is_among(name, "bit out jp")) {
            for (const std::string_view operand : operands)
                read(name == "jp" ? pointer_in(operand) : cells_of(operand));
        } else if (is_among(name, "inc dec rlc rrc rl rr sla sra sll srl set res")) {
            for (const std::string_view operand : operands) change(cells_of(operand));
        } else if (is_among(name, "rlca rrca rla rra daa cpl neg rld rrd")) {
            change({kA});
            if (name == "rld" || name == "rrd") change(cells_of("(hl)"));
        } else if (name == "in") {
            read(cells_of(last));
            write(cells_of(first));
        } else if (name == "djnz") {
            change({kBc + 1});
        } else if (is_among(name, "ldi ldd ldir lddr")) {
            copy_block(name[2] == 'i' ? 1 : -1, name.ends_with('r'));
        } else if (is_among(name, "cpi cpd cpir cpdr ini ind inir indr outi outd otir otdr")) {
            read({kA});
            change({kBc, kBc + 1, kHl, kHl + 1});
        }
    }

    static bool is_wide(std::string_view operand) { return operand == "sp" || pair_cell(operand) != kNoCell; }

    /// The registers in `(hl)`, `(ix+$04)` or `(c)`.
    static Cells pointer_in(std::string_view operand) {
        const Cell pair = operand.starts_with('(') ? pair_cell(operand.substr(1, 2)) : kNoCell;
        return pair != kNoCell ? Cells{pair, pair + 1} : operand == "(c)" ? Cells{kBc} : Cells{};
    }

    /// The low byte first. It notes the reading of any registers that form an address.
    Cells cells_of(std::string_view operand) {
        if (const Cell pair = pair_cell(operand); pair != kNoCell) return {pair, pair + 1};
        if (!operand.starts_with('(')) return {register_cell(operand)};
        const Cells pointer = pointer_in(operand);
        read(pointer);
        const std::optional<int> base =
            pointer.size() == 2 ? before_.word(pointer[0], Base::Stack) : std::nullopt;
        if (!base) return {kNoCell};
        const bool is_indexed = operand.size() > std::string_view("(hl)").size();
        const int distance = is_indexed ? static_cast<int>(parse_hex(operand.substr(4, 3)).value_or(0)) : 0;
        return {slot_at(*base + (operand[3] == '-' ? -distance : distance))};
    }

    [[nodiscard]] std::optional<int> word_of(std::string_view operand, Base base) const {
        if (operand == "sp") return base == Base::Stack ? before_.sp : std::nullopt;
        if (pair_cell(operand) != kNoCell) return before_.word(pair_cell(operand), base);
        const std::optional<u64> number = operand.starts_with('$') ? parse_hex(operand) : std::nullopt;
        return number && base == Base::Zero ? std::optional<int>(static_cast<i16>(*number)) : std::nullopt;
    }

    void read(const Cells& cells) {
        std::ranges::copy_if(cells, std::back_inserter(effect_.reads),
                             [](Cell cell) { return cell != kNoCell; });
    }

    void write(const Cells& cells) {
        for (const Cell cell : cells) copy(cell, kNoCell);
    }

    void change(const Cells& cells) {
        read(cells);
        write(cells);
    }

    void copy(Cell to, Cell from) {
        if (to == kF) from = kNoCell;  // most instructions change it
        if (to == kNoCell) return read({from});
        std::erase_if(effect_.copies, [to](const Effect::Copy& each) { return each.to == to; });
        effect_.copies.push_back({to, from});
        after_.cells.erase(to);
        if (const auto known = before_.cells.find(from); known != before_.cells.end())
            after_.cells[to] = known->second;
    }

    void load(std::string_view to, std::string_view from) {
        Cells targets = cells_of(to), sources = cells_of(from);
        const std::size_t width = std::max(targets.size(), sources.size());
        targets.resize(width, kNoCell);
        sources.resize(width, kNoCell);
        for (std::size_t i = 0; i < width; ++i) copy(targets[i], sources[i]);
        if (to == "sp") after_.sp = word_of(from, Base::Stack);
        if (const auto number = word_of(from, Base::Zero); number && pair_cell(to) != kNoCell)
            after_.set_word(pair_cell(to), Base::Zero, *number);
    }

    [[nodiscard]] Cell on_stack(int offset) const {
        return before_.sp ? slot_at(*before_.sp + offset) : kNoCell;
    }

    void use_stack(bool pushes, Cell pair) {
        for (const int i : {0, 1}) pushes ? copy(on_stack(i - 2), pair + i) : copy(pair + i, on_stack(i));
        if (after_.sp) *after_.sp += pushes ? -2 : 2;
    }

    void exchange(std::string_view first, std::string_view last) {
        if (first == "af") return change({kA});
        if (first.empty()) return change({kBc, kBc + 1, kDe, kDe + 1, kHl, kHl + 1});
        for (const int i : {0, 1}) {
            const Cell one = first == "de" ? kDe + i : on_stack(i), other = pair_cell(last) + i;
            copy(one, other);
            copy(other, one);
        }
    }

    void count(std::string_view operand, int step) {
        if (operand == "sp") {
            if (after_.sp) *after_.sp += step;
            return;
        }
        change(cells_of(operand));
        for (const Base base : {Base::Zero, Base::Stack}) {
            if (const auto value = word_of(operand, base))
                after_.set_word(pair_cell(operand), base, *value + step);
        }
    }

    void add_words(std::string_view name, std::string_view to, std::string_view from) {
        const Cells sum = cells_of(to);
        if (name == "sbc" && to == from) return write(sum);  // it spreads the carry
        read(cells_of(from));
        change(sum);
        for (const auto& [pointer, number] : {std::pair(to, from), std::pair(from, to)}) {
            const auto base = word_of(pointer, Base::Stack), distance = word_of(number, Base::Zero);
            if (name == "add" && base && distance)
                after_.set_word(sum[0], Base::Stack, static_cast<i16>(*base + *distance));
        }
    }

    void calculate(std::string_view name, std::string_view operand) {
        const bool is_with_itself = operand == "a";
        if (is_with_itself && is_among(name, "xor sub sbc")) return write({kA});
        if (is_with_itself && name == "cp") return;
        read(cells_of(operand));
        name == "cp" || (is_with_itself && is_among(name, "and or")) ? read({kA}) : change({kA});
    }

    void copy_block(int step, bool repeats) {
        const int length = repeats ? before_.word(kBc, Base::Zero).value_or(kLongestUnknownCopy) : 1;
        const auto to = before_.word(kDe, Base::Stack), from = before_.word(kHl, Base::Stack);
        for (int i = 0; i < std::min(length, kEndOfSlots - kLowestSlot); ++i) {
            if (from) read({slot_at(*from + step * i)});
            if (to) write({slot_at(*to + step * i)});
        }
        change({kBc, kBc + 1, kDe, kDe + 1, kHl, kHl + 1});
        if (to && !repeats) after_.set_word(kDe, Base::Stack, *to + step);
        if (from && !repeats) after_.set_word(kHl, Base::Stack, *from + step);
    }

    /// SDCC's routines keep IX, even if they use it.
    void call(const Callee& callee) {
        for (Cell cell = 0; cell < static_cast<Cell>(callee.reads.size()); ++cell) {
            const bool is_argument = is_slot(cell) && offset_of(cell) >= 2;
            if (callee.reads[cell] && cell < kIx) read({cell});
            if (callee.reads[cell] && is_argument) read({on_stack(offset_of(cell) - 2)});
        }
        for (Cell cell = 0; cell < kIx; ++cell) {
            if (!callee.keeps[cell]) copy(cell, kNoCell);
        }
        if (callee.frame && before_.sp) after_.set_word(kIx, Base::Stack, *before_.sp - 2 + *callee.frame);
        after_.sp = before_.sp && callee.pops ? std::optional(*before_.sp + *callee.pops) : std::nullopt;
    }

    const Pointers before_;
    Pointers& after_;
    Effect effect_;
};

}  // namespace

Pointers Pointers::at_entry() {
    Pointers pointers{.sp = 0};
    pointers.set_word(slot_at(0), Base::ReturnAddress, 0);
    return pointers;
}

std::optional<int> Pointers::word(Cell low, Half::Base base) const {
    const auto first = cells.find(low), second = cells.find(low + 1);
    if (first == cells.end() || second == cells.end()) return std::nullopt;
    const int offset = first->second.offset;
    const bool is_whole = first->second == Half{base, offset} && second->second == Half{base, offset, true};
    return is_whole ? std::optional(offset) : std::nullopt;
}

void Pointers::set_word(Cell low, Half::Base base, int offset) {
    cells[low] = {base, offset};
    cells[low + 1] = {base, offset, true};
}

bool Pointers::meet(const Pointers& other) {
    const bool gains_sp = !sp && other.sp;
    if (gains_sp) sp = other.sp;
    const auto differs = [&](const auto& each) {
        const auto found = other.cells.find(each.first);
        return found == other.cells.end() || found->second != each.second;
    };
    return std::erase_if(cells, differs) > 0 || gains_sp;
}

Effect effect_of(const z80::Instruction& instruction, const Callee& callee, Pointers& pointers) {
    return EffectFinder(pointers).find(instruction, callee);
}

}  // namespace waka::expr::c
