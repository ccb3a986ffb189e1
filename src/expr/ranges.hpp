#pragma once

#include <limits>

#include "expr/tree.hpp"

namespace waka::expr {

/// The values that a part of an expression can have, if it is not absent. It may include some that it cannot.
struct Range {
    i64 least = std::numeric_limits<i64>::min(), most = std::numeric_limits<i64>::max();
    u64 bits = ~u64{0};  // those that can be set

    static Range between(i64 least, i64 most);
    static Range only(i64 value) { return {value, value, static_cast<u64>(value)}; }

    [[nodiscard]] bool is_exact() const { return least == most; }
    [[nodiscard]] bool is_flag() const { return least >= 0 && most <= 1; }

    /// Whether it counts as true, if that is the same for all its values.
    [[nodiscard]] std::optional<bool> truth() const;
};

constexpr bool is_comparison(Op op) { return op >= Op::Less && op <= Op::NotEqual; }
constexpr bool is_logic(Op op) { return op == Op::And || op == Op::Or || op == Op::Not; }

constexpr int operand_count(Op op) {
    return op < Op::Member ? 0 : op < Op::Multiply ? 1 : op == Op::Choose ? 3 : 2;
}

/// What can be known of each node of a tree without a machine.
class Ranges {
public:
    /// Beyond any frame or cycle, yet small enough to add to.
    static constexpr i64 kEndOfTime = i64{1} << 60;

    explicit Ranges(const Tree& tree, Range frames = Range::between(0, kEndOfTime));

    [[nodiscard]] const Range& of(const Node& node) const { return ranges_[index_of(node)]; }

    /// Whether two nodes say the same, however they are spelled.
    [[nodiscard]] bool alike(const Node& a, const Node& b) const {
        return shapes_[index_of(a)] == shapes_[index_of(b)];
    }

private:
    [[nodiscard]] std::size_t index_of(const Node& node) const { return &node - tree_.nodes.data(); }
    [[nodiscard]] Range work_out(const Node& node) const;
    [[nodiscard]] std::optional<bool> by_cases(const Node& node) const;
    [[nodiscard]] std::optional<bool> truth_if(const Node& node, const Node& subject, i64 value) const;
    bool collect_tests(const Node& node, std::vector<const Node*>& tests, int& room) const;

    const Tree& tree_;
    Range frames_;
    std::vector<Range> ranges_;
    std::vector<std::size_t> shapes_;
};

}  // namespace waka::expr
