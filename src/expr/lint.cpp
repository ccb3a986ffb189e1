#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "expr/ranges.hpp"
#include "expr/registers.hpp"

namespace waka::expr {
namespace {

bool is_equality(Op op) { return op == Op::Equal || op == Op::NotEqual; }
bool is_read(Op op) { return op == Op::Byte || op == Op::Word; }
bool has_words(Sort sort) { return sort == Sort::Mode || sort == Sort::Direction; }
bool is_symbol(Sort sort) { return sort == Sort::Constant || sort == Sort::Label || sort == Sort::Variable; }

std::string_view name_of_sort(Sort sort) {
    return sort == Sort::Mode ? "a mode" : sort == Sort::Direction ? "a direction" : "a number";
}

std::string words_of_sort(Sort sort) {
    return sort == Sort::Mode
               ? fmt::format("The modes are: {}.", fmt::join(ghosts::kModeNames, ", "))
               : fmt::format("The directions are: {}.", fmt::join(ghosts::kDirectionNames, ", "));
}

/// Looks for what parses, but is unlikely to be what its author meant. Each `check_` function returns
/// whether it has settled a node, after which the nodes around that are not blamed for its effects.
class Linter {
public:
    Linter(const Tree& tree, Use use) : tree_(tree), use_(use), ranges_(tree) {}

    std::vector<std::string> run() {
        const Node& root = tree_.root();
        if (use_ == Use::Address) {
            check_place(root);
        } else if (use_ == Use::Measure) {
            if (!check(root, nullptr)) check_measure(root);
        } else if (use_ == Use::Expectation || root.op != Op::Number || root.sort != Sort::Number) {
            check_condition(root, nullptr);  // elsewhere a lone 0 or 1 is plainly meant
        }
        return std::move(warnings_);
    }

private:
    struct Change {
        Span span;
        std::string text;
    };

    [[nodiscard]] const Node& left(const Node& node) const { return tree_.operand(node, 0); }
    [[nodiscard]] const Node& right(const Node& node) const { return tree_.operand(node, 1); }
    [[nodiscard]] std::string_view text(const Node& node) const { return tree_.source.at(node.span); }
    [[nodiscard]] std::string shown(const Node& node) const { return fmt::format("`{}`", text(node)); }

    /// Whether an operand has no round brackets of its own.
    static bool is_bare(const Node& operand, const Node& whole) {
        return operand.span.begin == whole.span.begin || operand.span.end == whole.span.end;
    }

    [[nodiscard]] bool contains(const Node& node, bool (*is_wanted)(const Node&)) const {
        bool found = is_wanted(node);
        for (int i = 0; i < operand_count(node.op) && !found; ++i)
            found = contains(tree_.operand(node, i), is_wanted);
        return found;
    }

    /// `changes` are from left to right.
    [[nodiscard]] std::string suggest(const Node& node, const std::vector<Change>& changes) const {
        std::string meant;
        std::size_t at = node.span.begin;
        for (const Change& change : changes) {
            meant += tree_.source.at({at, change.span.begin});
            meant += change.text;
            at = change.span.end;
        }
        return fmt::format("Did you mean `{}{}`?", meant, tree_.source.at({at, node.span.end}));
    }

    bool warn(std::string_view cause, std::string_view remedy) {
        std::string warning = fmt::format("{}: {}. {}", tree_.source.place, cause, remedy);
        if (std::ranges::find(warnings_, warning) == warnings_.end()) warnings_.push_back(std::move(warning));
        return true;
    }

    [[nodiscard]] std::string verdict(const Node& node) const {
        if (ranges_.of(node).truth() != true) return shown(node) + " is never true";
        const bool may_be_absent = contains(node, [](const Node& each) { return each.op == Op::GhostField; });
        return shown(node) + (may_be_absent ? " is always true in play" : " is always true");
    }

    bool check(const Node& node, const Node* parent) {
        if (check_chain(node) || check_precedence(node) || check_sorts(node) || check_read(node)) return true;
        bool settled = false;
        for (int i = 0; i < operand_count(node.op); ++i) {
            const Node& operand = tree_.operand(node, i);
            const bool is_condition = is_logic(node.op) || (node.op == Op::Choose && i == 0);
            settled = (is_condition ? check_condition(operand, &node) : check(operand, &node)) || settled;
        }
        if (settled || is_spare_bound(node, parent)) return settled;
        return (is_comparison(node.op) || is_logic(node.op)) && check_verdict(node, parent);
    }

    /// A node that is taken as true or false.
    bool check_condition(const Node& node, const Node* parent) {
        if (has_words(node.sort)) {
            return warn(fmt::format("{} is {}, not a condition", shown(node), name_of_sort(node.sort)),
                        repeated_subject(node, parent).value_or("Compare it. " + words_of_sort(node.sort)));
        }
        return check(node, parent) || (!is_comparison(node.op) && check_verdict(node, parent));
    }

    /// For the `2` of `x == 1 || 2`.
    [[nodiscard]] std::optional<std::string> repeated_subject(const Node& node, const Node* parent) const {
        if (node.varies || parent == nullptr || (parent->op != Op::And && parent->op != Op::Or))
            return std::nullopt;
        const Node& first = left(*parent);
        if (&first == &node || !is_equality(first.op)) return std::nullopt;
        const std::string_view sign = first.op == Op::Equal ? "==" : "!=";
        return suggest(*parent, {{node.span, fmt::format("{} {} {}", text(left(first)), sign, text(node))}});
    }

    bool check_chain(const Node& node) {
        if (!is_comparison(node.op)) return false;
        const Node& first = left(node);
        if (!is_comparison(first.op) || !is_bare(first, node) ||
            is_equality(first.op) != is_equality(node.op))
            return false;
        const Node& middle = right(first);
        const std::string again =
            " && " + (middle.span.end == first.span.end ? std::string(text(middle))
                                                        : fmt::format("({})", text(middle)));
        const std::string subject = ranges_.of(node).truth() ? verdict(node) + ": it" : shown(node);
        return warn(
            fmt::format("{} compares the 0 or 1 of {} with {}", subject, shown(first), shown(right(node))),
            suggest(node, {{{first.span.end, first.span.end}, again}}));
    }

    /// `x & 4 == 4`, and its mirror image.
    bool check_precedence(const Node& node) {
        if (node.op != Op::BitAnd && node.op != Op::BitXor && node.op != Op::BitOr) return false;
        for (const int side : {0, 1}) {
            const Node &test = tree_.operand(node, side), &other = tree_.operand(node, 1 - side);
            if (!is_comparison(test.op) || !is_bare(test, node)) continue;
            if (test.varies && ranges_.of(other).is_flag() && other.varies) continue;  // it stands for `&&`
            const Span meant = side == 1 ? Span{node.span.begin, left(test).span.end}
                                         : Span{right(test).span.begin, node.span.end};
            return warn(fmt::format("in {}, {} is worked out first", shown(node), shown(test)),
                        suggest(node, {{meant, fmt::format("({})", tree_.source.at(meant))}}));
        }
        return false;
    }

    bool check_sorts(const Node& node) {
        if (!is_comparison(node.op)) return false;
        for (const int side : {0, 1}) {
            const Node &one = tree_.operand(node, side), &other = tree_.operand(node, 1 - side);
            // Memory and plain numbers may hold anything, but a ghost field is of one sort.
            const bool is_typed = other.op == Op::GhostField || has_words(other.sort);
            if (has_words(one.sort) && is_typed && one.sort != other.sort) return warn_of_sorts(node);
            if (one.sort == Sort::Variable && other.op == Op::GhostField && !is_in_capitals(one) &&
                !ranges_.of(node).truth()) {
                return warn_of_addresses(node, {&one}, shown(node) + " compares that address");
            }
            if (one.op == Op::Register && (all_registers()[one.value].name == "pc") && other.op == Op::Byte) {
                return warn(fmt::format("{} compares an address with a byte of memory", shown(node)),
                            suggest(node, {{other.span, std::string(text(left(other)))}}));
            }
        }
        return false;
    }

    /// Such a symbol may well be a number that only looks like an address.
    [[nodiscard]] bool is_in_capitals(const Node& node) const {
        return std::ranges::none_of(text(node), [](char c) { return c >= 'a' && c <= 'z'; });
    }

    bool warn_of_sorts(const Node& node) {
        const bool field_is_first = left(node).varies || !right(node).varies;
        const Node& field = field_is_first ? left(node) : right(node);
        const Node& other = field_is_first ? right(node) : left(node);
        std::string remedy = words_of_sort(has_words(field.sort) ? field.sort : other.sort);
        if (field.op == Op::GhostField && has_words(other.sort)) {
            const std::string& name = tree_.ghost_names[field.value];
            const std::string meant =
                name.substr(0, name.find('.')) + (other.sort == Sort::Mode ? ".mode" : ".direction");
            if (ghosts::Field::named(meant)) remedy = suggest(node, {{field.span, meant}}) + ' ' + remedy;
        }
        return warn(fmt::format("{} compares {} with {}", shown(node), name_of_sort(left(node).sort),
                                name_of_sort(right(node).sort)),
                    remedy);
    }

    bool check_read(const Node& node) {
        if (!is_read(node.op)) return false;
        const Node& address = left(node);
        if (address.op == Op::GhostField) {
            return warn(
                fmt::format("{} is a ghost field, not an address", shown(address)),
                fmt::format("Did you mean {}, or the symbol `[sym.{}]`?", shown(address), text(address)));
        }
        if (address.op == Op::Byte) {
            return warn(fmt::format("{} takes a byte for an address", shown(node)),
                        suggest(node, {{address.span, fmt::format("w{}", text(address))}}));
        }
        const std::optional<u64> as_hex = parse_digits(text(address), 16);
        if (address.op != Op::Number || address.sort != Sort::Number || !as_hex || use_ == Use::Breakpoint)
            return false;
        return *as_hex >= board::kTileRam && *as_hex < kEndOfDevices &&
               warn(fmt::format("{} is decimal, so {} reads ROM at {:#06x}", shown(address), shown(node),
                                address.value),
                    suggest(node, {{address.span, fmt::format("{:#x}", *as_hex)}}));
    }

    /// The first half of `x >= 0 && x <= 5` says nothing, and does no harm.
    [[nodiscard]] bool is_spare_bound(const Node& node, const Node* parent) const {
        if (!is_comparison(node.op) || is_equality(node.op) || parent == nullptr) return false;
        const std::optional<bool> truth = ranges_.of(node).truth();
        if (!truth || parent->op != (*truth ? Op::And : Op::Or)) return false;
        const Node& subject = left(node).varies ? left(node) : right(node);
        const Range &range = ranges_.of(subject),
                    &bound = ranges_.of(left(node).varies ? right(node) : left(node));
        const auto uses = std::ranges::count_if(
            tree_.nodes, [&](const Node& each) { return ranges_.alike(each, subject); });
        return uses > 1 && bound.is_exact() && (bound.least == range.least || bound.least == range.most);
    }

    bool check_verdict(const Node& node, const Node* parent) {
        if (!ranges_.of(node).truth()) return false;
        if (const auto addresses = stray_addresses(node); !addresses.empty())
            return warn_of_addresses(node, addresses, verdict(node));
        // What symbols alone decide can still fail, in the program's next build.
        if (!node.varies && contains(node, [](const Node& each) { return is_symbol(each.sort); }))
            return true;
        if (const auto remedy = repeated_subject(node, parent)) return warn(verdict(node), *remedy);
        if (!node.varies) return warn(verdict(node), "Test a register, a ghost field or [ADDR].");
        if (is_comparison(node.op)) return warn_of_range(node);
        if (node.op != Op::And && node.op != Op::Or)
            return warn(verdict(node),
                        node.op == Op::BitOr ? "To test bits, use `&`." : "Check its numbers.");
        return warn(verdict(node), node.op == Op::And ? "Did you mean `||` for `&&`, or other numbers?"
                                                      : "Did you mean `&&` for `||`, or other numbers?");
    }

    bool warn_of_range(const Node& node) {
        if (ranges_.alike(left(node), right(node)))
            return warn(verdict(node) + ": its sides are the same", "Change one of them.");
        const bool is_first = !ranges_.of(left(node)).is_exact() || !right(node).varies;
        const Node& subject = is_first ? left(node) : right(node);
        const Node& other = is_first ? right(node) : left(node);
        const Range &range = ranges_.of(subject), &number = ranges_.of(other);
        if (number.is_exact() && number.least > range.least && number.least < range.most) {
            return warn(
                fmt::format("{}: {} has only the bits {:#x}", verdict(node), shown(subject), range.bits),
                suggest(node, {{other.span, fmt::format("{:#x}", range.bits)}}));
        }
        const std::string values = has_words(subject.sort)
                                       ? fmt::format("is one of {}", fmt::join(words_within(subject), ", "))
                                   : range.most > Ranges::kEndOfTime / 2
                                       ? fmt::format("is at least {}", range.least)
                                       : fmt::format("goes from {} to {}", range.least, range.most);
        return warn(fmt::format("{}: {} {}", verdict(node), shown(subject), values),
                    remedy_for_range(node, subject, other));
    }

    [[nodiscard]] std::span<const std::string_view> words_within(const Node& node) const {
        using Words = std::span<const std::string_view>;
        const Range& range = ranges_.of(node);
        return (node.sort == Sort::Mode ? Words(ghosts::kModeNames) : Words(ghosts::kDirectionNames))
            .subspan(range.least, range.most - range.least + 1);
    }

    [[nodiscard]] std::string remedy_for_range(const Node& node, const Node& subject,
                                               const Node& other) const {
        const Range &range = ranges_.of(subject), &number = ranges_.of(other);
        if (subject.op == Op::Not && is_bare(subject, node))
            return fmt::format("Did you mean `!({})`?", text(node).substr(1));
        if (is_read(subject.op) && number.least > range.most) {
            const Range& address = ranges_.of(left(subject));
            if (address.is_exact() && address.least == ghosts::address::kScores)
                return suggest(node, {{subject.span, "game.score"}}) + " A score is three bytes of BCD.";
            if (subject.op == Op::Byte && number.least > 0x100 && number.least <= 0xffff)
                return suggest(node, {{subject.span, fmt::format("w{}", text(subject))}});
        }
        const bool is_unsigned = (is_read(subject.op) || subject.op == Op::Register) && range.most >= 0xff;
        if (is_unsigned && number.is_exact() && number.least <= 0 && number.least >= -range.most) {
            return number.least < 0 && is_equality(node.op)
                       ? suggest(node, {{other.span, fmt::format("{:#x}", number.least & range.most)}})
                       : fmt::format("It has no sign: a negative number reads as {:#x} or more.",
                                     range.most / 2 + 1);
        }
        return "Compare it with a value in that range.";
    }

    /// The symbols in a condition that cannot vary which probably stand for their contents.
    [[nodiscard]] std::vector<const Node*> stray_addresses(const Node& node) const {
        std::vector<const Node*> found;
        if (!is_comparison(node.op)) {
            if (node.sort == Sort::Label) return {&node};
            if (!is_logic(node.op)) collect_variables(node, found);
            return found;
        }
        for (const int side : {0, 1}) {
            const Node &one = tree_.operand(node, side), &other = tree_.operand(node, 1 - side);
            if (is_written_as_address(other)) return {};  // a check of where things lie
            if (one.sort == Sort::Label && !is_in_capitals(one) && ranges_.of(other).most <= 0xff)
                found.push_back(&one);
            collect_variables(one, found);
        }
        return found;
    }

    [[nodiscard]] bool is_written_as_address(const Node& node) const {
        return node.op == Op::Number && node.sort == Sort::Number && node.value >= board::kTileRam &&
               node.value <= kEndOfDevices && !parse_digits(text(node), 10);
    }

    void collect_variables(const Node& node, std::vector<const Node*>& found) const {
        if (node.sort == Sort::Variable) found.push_back(&node);
        const bool is_distance = node.op == Op::Subtract && left(node).sort == Sort::Variable &&
                                 right(node).sort == Sort::Variable;
        if (is_read(node.op) || is_distance) return;
        for (int i = 0; i < operand_count(node.op); ++i) collect_variables(tree_.operand(node, i), found);
    }

    bool warn_of_addresses(const Node& node, const std::vector<const Node*>& addresses,
                           std::string_view effect) {
        const auto is_wide = [](const Node& side) {
            return side.op == Op::Number && side.sort == Sort::Number && side.value > 0xff;
        };
        const bool wants_word = is_comparison(node.op) && (is_wide(left(node)) || is_wide(right(node)));
        std::vector<Change> changes;
        changes.reserve(addresses.size());
        for (const Node* each : addresses)
            changes.push_back({each->span, fmt::format("{}[{}]", wants_word ? "w" : "", text(*each))});
        const Node& first = *addresses.front();
        return warn(fmt::format("{} is the address {:#06x}, not its contents, so {}", shown(first),
                                first.value, effect),
                    suggest(node, changes));
    }

    void check_measure(const Node& node) {
        if (!ranges_.of(node).is_exact()) return;
        std::vector<const Node*> addresses;
        collect_variables(node, addresses);
        const std::string effect = shown(node) + " never changes";
        if (addresses.empty()) {
            warn(effect, "Measure a register, a ghost field or [ADDR].");
        } else {
            warn_of_addresses(node, addresses, effect);
        }
    }

    void check_place(const Node& node) {
        if (node.op == Op::Byte) {
            warn(fmt::format("{} is the byte there, which is taken for an address", shown(node)),
                 fmt::format("Did you mean {}?", shown(left(node))));
        } else if (is_comparison(node.op) || is_logic(node.op)) {
            warn(fmt::format("{} is 0 or 1, which is taken for an address", shown(node)),
                 "A condition goes after `if`, or after `break when`.");
        }
    }

    const Tree& tree_;
    Use use_;
    Ranges ranges_;
    std::vector<std::string> warnings_;
};

}  // namespace

std::vector<std::string> Expression::warnings(Use use) const { return Linter(*tree_, use).run(); }

std::optional<bool> Expression::decided_by_frames(u64 first, u64 last) const {
    const auto reads_the_machine = [](const Node& node) {
        return node.op > Op::Number && node.op <= Op::Word && node.op != Op::Frame;
    };
    if (std::ranges::none_of(tree_->nodes, reads_the_machine) || Ranges(*tree_).of(tree_->root()).truth())
        return std::nullopt;
    const Range frames = Range::between(static_cast<i64>(first), static_cast<i64>(last));
    return Ranges(*tree_, frames).of(tree_->root()).truth();
}

}  // namespace waka::expr
