#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "expr/object_types.hpp"
#include "expr/tree.hpp"

namespace waka::expr {
namespace {

struct BinaryOperator {
    std::string_view text;
    int precedence;
    Op op;
};

// C's table. An operator comes before any shorter one that starts it.
// clang-format off
constexpr auto kBinaryOperators = std::to_array<BinaryOperator>({
    {"||", 1, Op::Or},          {"&&", 2, Op::And},
    {"|", 3, Op::BitOr},        {"^", 4, Op::BitXor},           {"&", 5, Op::BitAnd},
    {"==", 6, Op::Equal},       {"!=", 6, Op::NotEqual},
    {"<<", 8, Op::ShiftLeft},   {">>", 8, Op::ShiftRight},
    {"<=", 7, Op::LessOrEqual}, {">=", 7, Op::GreaterOrEqual},  {"<", 7, Op::Less},  {">", 7, Op::Greater},
    {"+", 9, Op::Add},          {"-", 9, Op::Subtract},
    {"*", 10, Op::Multiply},    {"/", 10, Op::Divide},          {"%", 10, Op::Remainder},
});
// clang-format on

constexpr std::string_view kOperandRemedy =
    "Write a number, a register, a symbol, or [ADDR] for a byte of memory.";

bool starts_number(char c) { return (c >= '0' && c <= '9') || c == '$'; }

bool starts_name(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.' || c == '@';
}

/// Recursive descent. Each `parse_` function returns the index of the node that it added last.
class Parser {
public:
    Parser(const Source& source, std::size_t position, const Symbols* symbols)
        : source_(source), text_(source.text), at_(position), symbols_(symbols) {}

    Tree parse(std::size_t& position) {
        if (text_.size() > kLongestExpression) {
            fail({kLongestExpression, text_.size()},
                 fmt::format("this is over {} characters long", kLongestExpression),
                 "Split it into shorter ones.");
        }
        tree_.source = source_;
        if (symbols_ != nullptr) tree_.program = symbols_->program();
        skip_blanks();
        tree_.whole.begin = at_;
        parse_choice();
        tree_.whole.end = end_;
        skip_blanks();
        position = at_;
        return std::move(tree_);
    }

private:
    [[noreturn]] void fail(Span span, std::string_view cause, std::string_view remedy) const {
        throw source_.error(span, cause, remedy);
    }

    void skip_blanks() { at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size()); }

    bool take(std::string_view token) {
        skip_blanks();
        const bool found = text_.substr(at_).starts_with(token);
        if (found) end_ = at_ += token.size();
        return found;
    }

    void expect(std::string_view token, std::string_view opener) {
        if (take(token)) return;
        const bool is_assignment = text_.substr(at_).starts_with('=');
        fail({at_, at_ + 1}, fmt::format("`{}` is missing here", token),
             is_assignment ? "To compare, write `==`."
                           : fmt::format("Each `{}` needs its `{}`.", opener, token));
    }

    u32 add(Node node) {
        tree_.nodes.push_back(node);
        if (symbols_ != nullptr) types_.note_last();
        return static_cast<u32>(tree_.nodes.size() - 1);
    }

    u32 combine(Op op, std::size_t begin, std::initializer_list<u32> operands) {
        Node node{.op = op, .varies = op == Op::Byte || op == Op::Word, .span = {begin, end_}};
        std::ranges::copy(operands, node.operands.begin());
        for (const u32 operand : operands) node.varies = node.varies || tree_.nodes[operand].varies;
        return add(node);
    }

    u32 nested(u32 (Parser::*parse_inner)()) {
        if (++depth_ > kDeepestNesting) {
            fail({at_, at_ + 1}, fmt::format("this is nested more than {} deep", kDeepestNesting),
                 "Write it with fewer brackets.");
        }
        const u32 node = (this->*parse_inner)();
        --depth_;
        return node;
    }

    /// In C's own notation a variable's name stands for its value, and within `[ ]` a name is an address
    /// again.
    u32 nested(u32 (Parser::*parse_inner)(), bool in_c) {
        const bool was_in_c = std::exchange(in_c_, in_c);
        const u32 node = nested(parse_inner);
        in_c_ = was_in_c;
        return node;
    }

    u32 parse_choice() {
        skip_blanks();
        const std::size_t begin = at_;
        const u32 condition = parse_binary(1);
        if (!take("?")) return condition;
        const u32 if_true = nested(&Parser::parse_choice);
        expect(":", "?");
        const u32 if_false = nested(&Parser::parse_choice);
        return combine(Op::Choose, begin, {condition, if_true, if_false});
    }

    u32 parse_binary(int lowest) {
        skip_blanks();
        const std::size_t begin = at_;
        for (u32 left = parse_unary();;) {
            skip_blanks();
            const auto next = std::ranges::find_if(kBinaryOperators, [&](const BinaryOperator& each) {
                return text_.substr(at_).starts_with(each.text);
            });
            if (next == kBinaryOperators.end() || next->precedence < lowest) return left;
            take(next->text);
            const u32 right = parse_binary(next->precedence + 1);
            left = combine(next->op, begin, {left, right});
        }
    }

    u32 parse_unary() {
        skip_blanks();
        const std::size_t begin = at_;
        if (take("+")) return nested(&Parser::parse_unary);
        if (take("-")) return combine(Op::Negate, begin, {nested(&Parser::parse_unary)});
        if (take("~")) return combine(Op::Complement, begin, {nested(&Parser::parse_unary)});
        if (take("!")) return combine(Op::Not, begin, {nested(&Parser::parse_unary)});
        if (take("*")) return combine(Op::Pointee, begin, {nested(&Parser::parse_unary, true)});
        if (take("&")) return combine(Op::AddressOf, begin, {nested(&Parser::parse_unary, true)});
        if (take("[")) return parse_read(Op::Byte, begin);
        const bool is_array = in_c_ && types_.has_variable(text_.substr(at_, 1));
        if (!is_array && (take("w[") || take("W["))) return parse_read(Op::Word, begin);
        const bool asks_for_c = take("var(");
        if (!asks_for_c && !take("(")) return parse_parts(parse_word(), begin);
        const u32 inner = nested(&Parser::parse_choice, asks_for_c || in_c_ || has_part_after_bracket());
        expect(")", "(");
        return parse_parts(inner, begin);
    }

    /// `->`, or with no space before it `[` or `.`, since `x table [count]` has two arguments.
    [[nodiscard]] bool starts_part(std::size_t at) const {
        const std::string_view rest = text_.substr(std::min(at, text_.size()));
        const bool is_member = rest.starts_with('.') && rest.size() > 1 && rest[1] != '.';
        return is_member || rest.starts_with('[') || trim(rest).starts_with("->");
    }

    [[nodiscard]] bool has_part_after_bracket() const {
        std::size_t at = at_;
        for (int open = 1; at < text_.size() && open > 0; ++at)
            open += text_[at] == '(' ? 1 : text_[at] == ')' ? -1 : 0;
        return tree_.program && starts_part(at);
    }

    u32 parse_parts(u32 whole, std::size_t begin) {
        for (int count = 0; starts_part(at_); ++count) {
            if (text_[at_] == '[' && symbols_ != nullptr && !tree_.nodes[whole].is_object) break;
            if (count == kDeepestNesting)
                fail({at_, at_ + 1}, fmt::format("this has over {} parts", count), "Make it shorter.");
            if (take("[")) {
                const u32 index = nested(&Parser::parse_choice, true);
                expect("]", "[");
                types_.expect_elements(whole);
                whole = combine(Op::Pointee, begin, {combine(Op::Add, begin, {whole, index})});
                continue;
            }
            if (!take(".")) {
                take("->");
                whole = combine(Op::Pointee, begin, {whole});
                tree_.nodes[whole].span = {begin, begin};  // `p->` is no part that could be shown
            }
            skip_blanks();
            const std::string_view name = word_at(at_).substr(0, word_at(at_).find('.'));
            if (name.empty())
                fail({at_, at_ + 1}, "a member's name is missing here",
                     "Write it as `p->dir` or `players[0].x`.");
            take(name);
            whole = add({.op = Op::Member,
                         .varies = true,
                         .operands = {whole},
                         .value = index_of(name, tree_.members),
                         .span = {begin, end_}});
        }
        return whole;
    }

    static i64 index_of(std::string_view name, std::vector<std::string>& names) {
        const i64 index = std::ranges::find(names, name) - names.begin();
        if (index == std::ssize(names)) names.emplace_back(name);
        return index;
    }

    u32 parse_read(Op op, std::size_t begin) {
        const u32 address = nested(&Parser::parse_choice, false);
        // Sums wrap as the CPU's do, but a number that is too large is a slip.
        if (const Node& node = tree_.nodes[address];
            node.op == Op::Number && static_cast<u64>(node.value) > 0xffff) {
            fail(node.span, "this is not an address", "Addresses go from 0 to 0xffff.");
        }
        expect("]", "[");
        return combine(op, begin, {address});
    }

    [[nodiscard]] std::string_view word_at(std::size_t begin) const {
        std::size_t end = begin;
        while (end < text_.size() && !text_.substr(end).starts_with("..") &&
               (starts_name(text_[end]) || starts_number(text_[end])))
            ++end;
        if (end > begin && text_.substr(end).starts_with('\'')) ++end;  // af'
        return text_.substr(begin, end - begin);
    }

    /// A name means what it would without C's variables, unless it has no such meaning or C's notation is in
    /// use.
    u32 parse_word() {
        const std::string_view word = word_at(at_);
        if (at_ == text_.size()) fail({at_, at_}, "a value is missing here", kOperandRemedy);
        if (word.empty()) fail({at_, at_ + 1}, "a value should start here", kOperandRemedy);
        const Span span{at_, at_ + word.size()};
        if (starts_number(word[0])) {
            take(word);
            return add({.value = read_number(span), .span = span});
        }
        const std::string_view head = word.substr(0, word.find('.'));
        const std::optional<Node> plain = find_name(tree_, span, symbols_);
        const bool may_be_c = types_.has_variable(head) && (!plain || types_.has_members(word));
        if (may_be_c && (!plain || in_c_ || starts_part(span.end)))
            return add_variable(head, head == word && !starts_part(span.end) ? plain : std::nullopt);
        if (!plain) refuse_name(source_, span, *symbols_);
        take(word);
        return add(*plain);
    }

    u32 add_variable(std::string_view name, const std::optional<Node>& otherwise) {
        const Span span{at_, at_ + name.size()};
        take(name);
        auto known = std::ranges::find_if(tree_.variables, [&](const VariableName& each) {
            return each.name == name && each.otherwise.has_value() == otherwise.has_value();
        });
        if (known == tree_.variables.end())
            known = tree_.variables.insert(known, {std::string(name), otherwise});
        return add(
            {.op = Op::Variable, .varies = true, .value = known - tree_.variables.begin(), .span = span});
    }

    [[nodiscard]] i64 read_number(Span span) const {
        const std::string_view word = source_.at(span);
        if (const auto number = parse_number(word)) return static_cast<i64>(*number);
        const std::string_view digits = word.substr(std::min(word.find_first_not_of('0'), word.size() - 1));
        const std::string cause = fmt::format("{} is not a number", quote(word));
        if (parse_digits(word, 10)) {
            fail(span, fmt::format("{} could be hex, decimal or octal", quote(word)),
                 fmt::format("Write 0x{0} or {0}.", digits));
        }
        if (parse_digits(word, 16)) fail(span, cause, fmt::format("For hex, write 0x{}.", digits));
        fail(span, cause, "Numbers look like 20, 0x14, $14 or 14h, and fit in 64 bits.");
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_;
    std::size_t end_ = 0;  // of the last token taken
    int depth_ = 0;
    const Symbols* symbols_;
    Tree tree_;
    ObjectTypes types_{tree_};
    bool in_c_ = false;
};

}  // namespace

Tree parse_tree(const Source& source, std::size_t& position, const Symbols* symbols) {
    return Parser(source, position, symbols).parse(position);
}

}  // namespace waka::expr
