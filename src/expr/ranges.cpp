#include "expr/ranges.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "expr/registers.hpp"

namespace waka::expr {
namespace {

using Truth = std::optional<bool>;

/// Larger conditions are not taken apart into cases, which keeps the longest expression quick.
constexpr int kMostPartsInCases = 128;

Range range_of(Truth truth) { return truth ? Range::only(*truth ? 1 : 0) : Range::between(0, 1); }
Truth opposite_of(Truth truth) { return truth ? Truth(!*truth) : std::nullopt; }

bool fits_in(const Range& range, int bits) {
    return range.least >= -(i64{1} << bits) && range.most <= i64{1} << bits;
}

Range with_bits(Range range, u64 bits) {
    range.bits &= bits;
    if (static_cast<i64>(range.bits) < 0) return range;
    return {std::max<i64>(range.least, 0), std::min(range.most, static_cast<i64>(range.bits)), range.bits};
}

Truth compare_ranges(Op op, const Range& a, const Range& b) {
    switch (op) {
        case Op::Less:
            return a.most < b.least ? Truth(true) : a.least >= b.most ? Truth(false) : std::nullopt;
        case Op::Greater: return compare_ranges(Op::Less, b, a);
        case Op::LessOrEqual: return opposite_of(compare_ranges(Op::Less, b, a));
        case Op::GreaterOrEqual: return opposite_of(compare_ranges(Op::Less, a, b));
        case Op::NotEqual: return opposite_of(compare_ranges(Op::Equal, a, b));
        default: break;
    }
    const auto needs_other_bits = [](const Range& one, const Range& other) {
        return one.is_exact() && (static_cast<u64>(one.least) & ~other.bits) != 0;
    };
    if (a.most < b.least || b.most < a.least || needs_other_bits(a, b) || needs_other_bits(b, a))
        return false;
    return a.is_exact() && b.is_exact() ? Truth(true) : std::nullopt;
}

Truth join_truths(Op op, Truth a, Truth b) {
    const bool decides = op == Op::Or;
    if (a == decides || b == decides) return decides;
    return a && b ? Truth(!decides) : std::nullopt;
}

Range bitwise_range(Op op, const Range& a, const Range& b) {
    if (a.is_exact() && b.is_exact()) {
        return Range::only(op == Op::BitAnd  ? a.least & b.least
                           : op == Op::BitOr ? a.least | b.least
                                             : a.least ^ b.least);
    }
    Range range = with_bits({}, op == Op::BitAnd ? a.bits & b.bits : a.bits | b.bits);
    if (op == Op::BitOr && range.least == 0) range.least = std::max(a.least, b.least);
    return range;
}

Range shifted_range(Op op, const Range& a, const Range& count) {
    if (!count.is_exact() || count.least < 0 || count.least > 30) return {};
    const i64 by = count.least;
    if (op == Op::ShiftRight) return Range::between(a.least >> by, a.most >> by);
    return fits_in(a, 31) ? with_bits(Range::between(a.least << by, a.most << by), a.bits << by) : Range{};
}

/// Anything that might wrap may have any value.
Range arithmetic_range(Op op, const Range& a, const Range& b) {
    if (!fits_in(a, 61) || !fits_in(b, 61)) return {};
    if (op == Op::Add) return Range::between(a.least + b.least, a.most + b.most);
    if (op == Op::Subtract) return Range::between(a.least - b.most, a.most - b.least);
    if (op == Op::Multiply) {
        if (!fits_in(a, 31) || !fits_in(b, 31)) return {};
        const auto [least, most] =
            std::minmax({a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most});
        return Range::between(least, most);
    }
    if (!b.is_exact() || b.least <= 0) return {};
    if (op == Op::Divide) return Range::between(a.least / b.least, a.most / b.least);
    if (a.is_exact()) return Range::only(a.least % b.least);
    return Range::between(a.least < 0 ? 1 - b.least : 0, std::clamp<i64>(a.most, 0, b.least - 1));
}

}  // namespace

Range Range::between(i64 least, i64 most) {
    if (least == most) return only(least);
    return {least, most, least < 0 ? ~u64{0} : (u64{1} << std::bit_width(static_cast<u64>(most))) - 1};
}

std::optional<bool> Range::truth() const { return compare_ranges(Op::NotEqual, *this, only(0)); }

Ranges::Ranges(const Tree& tree, Range frames) : tree_(tree), frames_(frames) {
    std::map<std::array<i64, 5>, std::size_t> known_shapes;
    for (const Node& node : tree.nodes) {
        std::array<i64, 5> shape{static_cast<i64>(node.op), node.value};
        for (int i = 0; i < operand_count(node.op); ++i)
            shape[2 + i] = static_cast<i64>(shapes_[node.operands[i]]);
        shapes_.push_back(known_shapes.emplace(shape, known_shapes.size()).first->second);
        ranges_.push_back(work_out(node));
    }
}

Range Ranges::work_out(const Node& node) const {
    if (node.is_object) return {};
    switch (node.op) {
        case Op::Number: return Range::only(node.value);
        case Op::Register: return Range::between(0, all_registers()[node.value].largest);
        case Op::GhostField: {
            const ghosts::Field::Bounds bounds = tree_.ghost_fields[node.value].bounds();
            return Range::between(bounds.least, bounds.most);
        }
        case Op::Frame: return frames_;
        case Op::Cycle: return Range::between(0, kEndOfTime);
        case Op::Scanline: return Range::between(0, board::kLinesPerFrame - 1);
        case Op::Byte: return Range::between(0, 0xff);
        case Op::Word: return Range::between(0, 0xffff);
        default: break;
    }
    const Range& a = of(tree_.operand(node, 0));
    if (node.op == Op::Negate) return arithmetic_range(Op::Subtract, Range::only(0), a);
    if (node.op == Op::Complement) return Range::between(~a.most, ~a.least);
    if (node.op == Op::Not) return range_of(opposite_of(a.truth()));

    const Range& b = of(tree_.operand(node, 1));
    if (is_comparison(node.op)) {
        const bool same = alike(tree_.operand(node, 0), tree_.operand(node, 1));
        return range_of(compare_ranges(node.op, same ? Range::only(0) : a, same ? Range::only(0) : b));
    }
    switch (node.op) {
        case Op::And:
        case Op::Or: {
            const Truth truth = join_truths(node.op, a.truth(), b.truth());
            return range_of(truth ? truth : by_cases(node));
        }
        case Op::Choose: {
            const Range& c = of(tree_.operand(node, 2));
            if (const Truth truth = a.truth()) return *truth ? b : c;
            return Range::between(std::min(b.least, c.least), std::max(b.most, c.most));
        }
        case Op::BitAnd:
        case Op::BitXor:
        case Op::BitOr: return bitwise_range(node.op, a, b);
        case Op::ShiftLeft:
        case Op::ShiftRight: return shifted_range(node.op, a, b);
        default: return arithmetic_range(node.op, a, b);
    }
}

/// The operands that `&&`, `||` and `!` join. False if there is no room for them.
bool Ranges::collect_tests(const Node& node, std::vector<const Node*>& tests, int& room) const {
    if (--room < 0) return false;
    if (!is_logic(node.op)) {
        tests.push_back(&node);
        return true;
    }
    return collect_tests(tree_.operand(node, 0), tests, room) &&
           (node.op == Op::Not || collect_tests(tree_.operand(node, 1), tests, room));
}

/// Sees through `x != 1 || x != 2` and the like. Tests of x against numbers can change only at those
/// numbers, so it is enough to try them and their neighbours.
std::optional<bool> Ranges::by_cases(const Node& node) const {
    std::vector<const Node*> tests;
    int room = kMostPartsInCases;
    if (!collect_tests(node, tests, room)) return std::nullopt;

    std::map<std::size_t, std::pair<const Node*, std::vector<i64>>> subjects;
    const auto note = [&](const Node& subject, const Range& number) {
        if (!number.is_exact() || of(subject).is_exact()) return;
        auto& [noted, numbers] = subjects[shapes_[index_of(subject)]];
        noted = &subject;
        numbers.push_back(number.least);
    };
    for (const Node* test : tests) {
        note(*test, Range::only(0));
        if (!is_comparison(test->op)) continue;
        note(tree_.operand(*test, 0), of(tree_.operand(*test, 1)));
        note(tree_.operand(*test, 1), of(tree_.operand(*test, 0)));
    }
    for (const auto& [shape, noted] : subjects) {
        const auto& [subject, numbers] = noted;
        if (numbers.size() < 2) continue;
        const Range& range = of(*subject);
        const Truth first = truth_if(node, *subject, range.least);
        bool agree = first.has_value();
        for (const i64 number : numbers) {
            const i64 at = std::clamp(number, range.least, range.most);
            for (const i64 value : {at > range.least ? at - 1 : at, at, at < range.most ? at + 1 : at})
                agree = agree && truth_if(node, *subject, value) == first;
        }
        if (agree) return first;
    }
    return std::nullopt;
}

std::optional<bool> Ranges::truth_if(const Node& node, const Node& subject, i64 value) const {
    if (alike(node, subject)) return value != 0;
    if (node.op == Op::Not) return opposite_of(truth_if(tree_.operand(node, 0), subject, value));
    if (is_logic(node.op)) {
        return join_truths(node.op, truth_if(tree_.operand(node, 0), subject, value),
                           truth_if(tree_.operand(node, 1), subject, value));
    }
    if (is_comparison(node.op)) {
        const Node &left = tree_.operand(node, 0), &right = tree_.operand(node, 1);
        if (alike(left, subject) && of(right).is_exact())
            return compare_ranges(node.op, Range::only(value), of(right));
        if (alike(right, subject) && of(left).is_exact())
            return compare_ranges(node.op, of(left), Range::only(value));
    }
    return of(node).truth();
}

}  // namespace waka::expr
