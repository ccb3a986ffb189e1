#include "expr/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "expr/tree.hpp"

namespace waka::expr {
namespace {

std::string_view word_of(const Tree& tree, const Node& node, Value value) {
    return value && node.op == Op::GhostField ? tree.ghost_fields[node.value].word_for(*value) : "";
}

std::string describe_node(const Tree& tree, const Node& node, const Context& context) {
    try {
        const std::optional<c::Object> object = evaluate_object(tree, node, context);
        if (object && object->is(c::Type::Kind::Struct) && context.machine != nullptr)
            return c::format_object(*object, memory_of(context));
        const Value value = evaluate_node(tree, node, context);
        if (node.op >= Op::Less && node.op <= Op::Or) return value != 0 ? "true" : "false";
        const std::string_view word = word_of(tree, node, value);
        return word.empty() ? format_value(value) : std::string(word);
    } catch (const UserError&) {
        return "undefined";  // the whole may have skipped it
    }
}

Tree parse_whole(std::string_view text, const Symbols* symbols, std::string_view place) {
    const Source source{std::string(text), std::string(place)};
    std::size_t position = 0;
    Tree tree = parse_tree(source, position, symbols);
    if (position < text.size()) {
        throw source.error(
            {position, position + 1}, "the expression should end here",
            text[position] == '=' ? "To compare, write `==`."
            : text[position] == '['
                ? "Only an array or a pointer of C's takes an index. For a byte, write [NAME + INDEX]."
                : "Join its parts with one of C's operators.");
    }
    return tree;
}

}  // namespace

std::string format_value(Value value) { return value ? fmt::format("{0:#x} ({0})", *value) : "absent"; }

Expression Expression::parse(std::string_view text, const Symbols& symbols, std::string_view place) {
    return Expression(std::make_shared<Tree>(parse_whole(text, &symbols, place)));
}

void Expression::check_syntax(std::string_view text, std::string_view place) {
    parse_whole(text, nullptr, place);
}

Expression Expression::parse_from(const Source& source, std::size_t& position, const Symbols& symbols) {
    return Expression(std::make_shared<Tree>(parse_tree(source, position, &symbols)));
}

Value Expression::evaluate(const Context& context) const {
    return evaluate_node(*tree_, tree_->root(), context);
}

std::optional<c::Object> Expression::object(const Context& context) const {
    return evaluate_object(*tree_, tree_->root(), context);
}

bool Expression::is_fixed_object() const { return tree_->root().is_object && tree_->root().is_fixed; }

std::optional<c::Object> as_variable(const Expression& target, const Symbols& symbols,
                                     const Context& context) {
    const std::optional<c::Object> object = target.object(context);
    return object ? object : Expression::parse(in_c(target.text()), symbols).object(context);
}

c::Peek memory_of(const Context& context) {
    return [machine = context.machine](u16 address) { return machine->peek(address); };
}

std::string_view Expression::text() const { return tree_->source.at(tree_->whole); }

bool Expression::is_constant() const { return !tree_->root().varies; }

bool Expression::uses_frame() const { return std::ranges::count(tree_->nodes, Op::Frame, &Node::op) > 0; }

const std::vector<std::string>& Expression::ghost_fields() const { return tree_->ghost_names; }

bool Expression::uses_aims() const {
    return std::ranges::any_of(tree_->ghost_fields, &ghosts::Field::needs_aims);
}

bool Expression::has_ghost_field(std::size_t index, const Context& context) const {
    if (context.watcher == nullptr) return false;
    if (tree_->ghost_names[index] == "pass_through") return context.watcher->in_play();
    return tree_->ghost_fields[index].read(*context.watcher).has_value();
}

std::vector<Expression::Part> Expression::explain(const Context& context) const {
    std::vector<Part> parts;
    for (const Node& node : tree_->nodes) {
        if (!node.varies || (&node == &tree_->root() && node.op > Op::Word)) continue;
        const std::string_view part = tree_->source.at(node.span);
        // `players` in `players[0].x` says nothing, and the sum within it has no text of its own.
        if (node.is_object && ((node.is_fixed && node.is_opened) || node.op > Op::Word || part.empty()))
            continue;
        if (std::ranges::find(parts, part, &Part::text) != parts.end()) continue;
        parts.push_back({std::string(part), describe_node(*tree_, node, context)});
    }
    return parts;
}

std::string_view Expression::word_for(Value value) const { return word_of(*tree_, tree_->root(), value); }

}  // namespace waka::expr
