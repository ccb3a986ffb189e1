#include <fmt/format.h>

#include "base/text.hpp"
#include "expr/c/program.hpp"
#include "expr/registers.hpp"
#include "expr/tree.hpp"

namespace waka::expr {
namespace {

/// Arithmetic wraps at 64 bits, so it is done unsigned.
class Evaluator {
public:
    Evaluator(const Tree& tree, const Context& context) : tree_(tree), context_(context) {}

    [[nodiscard]] Value value_of(const Node& node) const {
        if (node.is_object) return value_of_object(node);
        switch (node.op) {
            case Op::Number: return node.value;
            case Op::Register: return all_registers()[node.value].get(state_for(node).cpu);
            case Op::GhostField: return tree_.ghost_fields[node.value].read(watcher());
            case Op::Frame:
                return context_.machine != nullptr ? state_for(node).shown_frame() : context_.frame;
            case Op::Cycle: return state_for(node).clock;
            case Op::Scanline: return board::scanline_at(state_for(node).clock);
            case Op::And: return is_true(node, 0) && is_true(node, 1);
            case Op::Or: return is_true(node, 0) || is_true(node, 1);
            case Op::Choose: return operand(node, is_true(node, 0) ? 1 : 2);
            default: break;
        }
        const Value left = operand(node, 0);
        if (node.op < Op::Multiply) return left ? Value(unary(node, *left)) : std::nullopt;
        const Value right = operand(node, 1);
        if (left && right) return binary(node, *left, *right);
        return node.op >= Op::Less ? Value(0) : std::nullopt;  // any comparison with what is absent is false
    }

    /// Nothing for a name that is no variable here, and for a sum that turns out to have no pointer in it.
    [[nodiscard]] std::optional<c::Object> object_of(const Node& node) const {
        if (!node.is_object) return std::nullopt;
        if (node.op == Op::Variable) return variable(node);
        if (node.op > Op::Word) return sum_with_pointer(node);
        const Node& inner = tree_.operand(node, 0);
        const std::optional<c::Object> whole = object_of(inner);
        if (!whole)
            fail(inner, "this is no pointer, array or struct here", "`locals` lists what is in scope.");
        if (node.op == Op::AddressOf) {
            if (whole->form == c::Object::Form::InCells || whole->is_pointer_to)
                fail(inner, "this has no address", "Only what is in memory has one.");
            return c::pointer_to(*whole);
        }
        std::optional<c::Object> part = node.op == Op::Member
                                            ? c::member_of(*whole, tree_.members[node.value])
                                            : c::element_of(*whole, 0, memory_for(node));
        if (!part)
            fail(inner, fmt::format("here this is a {}", c::type_name(*whole)),
                 "Another variable of its name has that part.");
        return part;
    }

private:
    [[nodiscard]] c::Peek memory_for(const Node& node) const {
        return [this, &node](u16 address) { return byte_at(node, address); };
    }

    [[nodiscard]] std::optional<c::Object> variable(const Node& node) const {
        const auto& [name, otherwise] = tree_.variables[node.value];
        const c::Program& program = *tree_.program;
        std::optional<c::Object> found;
        bool is_in_c = false;
        if (context_.machine == nullptr) {
            found = program.find_global(name);
        } else {
            const c::StackFrame frame =
                context_.caller != nullptr ? *context_.caller : c::StackFrame{context_.machine->state().cpu};
            found = program.find(name, *context_.machine, frame);
            is_in_c = program.function_at(frame.cpu.pc) != nullptr;
        }
        // In a function of C, `i` is never meant for the register.
        if (!found && (!otherwise || (is_in_c && name.size() == 1)))
            fail(node, fmt::format("no variable {} is in scope here", quote(name)),
                 "A local can be used only while its function runs.");
        return found;
    }

    [[nodiscard]] std::optional<c::Object> sum_with_pointer(const Node& node) const {
        const std::optional<c::Object> left = object_of(tree_.operand(node, 0));
        if (!left || !c::element_of(*left, 0, memory_for(node))) return std::nullopt;
        const Value count = operand(node, 1);
        const auto steps = static_cast<u16>(count.value_or(0));
        c::Object moved = *c::element_of(*left, node.op == Op::Add ? steps : -steps, memory_for(node));
        if (!count && moved.is_known()) moved.form = c::Object::Form::Absent;
        return c::pointer_to(std::move(moved));
    }

    [[nodiscard]] Value value_of_object(const Node& node) const {
        const std::optional<c::Object> object = object_of(node);
        if (!object && node.op == Op::Variable) return value_of(*tree_.variables[node.value].otherwise);
        if (!object) {
            const Value left = operand(node, 0), right = operand(node, 1);
            return left && right ? Value(binary(node, *left, *right)) : std::nullopt;
        }
        if (object->form == c::Object::Form::Unknown)
            fail(node, "this has no value: " + object->why,
                 "Step to a line that uses it, or make it volatile.");
        const Value value = c::number_of(*object, memory_for(node));
        if (!value && object->is_known()) {
            fail(node, fmt::format("this is a {}, and no whole number", c::type_name(*object)),
                 object->is(c::Type::Kind::Struct) ? "Name one of its members." : "`print` shows it alone.");
        }
        return value;
    }

    /// As in C, two pointers are so many elements apart.
    [[nodiscard]] i64 element_size(const Node& node) const {
        const std::optional<c::Object> object = object_of(node);
        const auto element = object ? c::element_of(*object, 0, memory_for(node)) : std::nullopt;
        return element ? std::max(element->type->size, 1) : 1;
    }

    [[nodiscard]] Value operand(const Node& node, int which) const {
        const Node& inner = tree_.operand(node, which);
        return inner.op == Op::Number ? inner.value : value_of(inner);
    }

    [[nodiscard]] bool is_true(const Node& node, int which) const {
        return operand(node, which).value_or(0) != 0;
    }

    [[nodiscard]] const ghosts::Watcher& watcher() const {
        static const ghosts::Watcher kNoMaze;
        return context_.watcher != nullptr ? *context_.watcher : kNoMaze;
    }

    [[noreturn]] void fail(const Node& node, std::string_view cause, std::string_view remedy) const {
        throw tree_.source.error(node.span, cause, remedy);
    }

    [[nodiscard]] const board::State& state_for(const Node& node) const {
        if (context_.machine == nullptr)
            fail(node, "a RAM dump does not hold this", "Use memory or ghost fields.");
        return context_.machine->state();
    }

    [[nodiscard]] u8 byte_at(const Node& node, u64 wide_address) const {
        const auto address = static_cast<u16>(wide_address);
        if (context_.machine != nullptr) return context_.machine->peek(address);
        const board::Region& region = board::region_of(address);
        using enum board::Device;
        const board::Device device = region.on_write;
        if (device != TileRam && device != ColourRam && device != WorkRam && device != SpriteXy) {
            fail(node, fmt::format("a RAM dump does not hold {:#06x}", address),
                 "It holds 0x4000-0x47ff, 0x4c00-0x4fff and 0x5060-0x506f.");
        }
        return (*context_.ram)[board::dump_offset(address & ~region.ignored)];
    }

    [[nodiscard]] i64 unary(const Node& node, u64 value) const {
        switch (node.op) {
            case Op::Byte: return byte_at(node, value);
            case Op::Word: return z80::word(byte_at(node, value + 1), byte_at(node, value));
            case Op::Negate: return static_cast<i64>(-value);
            case Op::Complement: return static_cast<i64>(~value);
            default: return value == 0;
        }
    }

    [[nodiscard]] i64 binary(const Node& node, i64 left, i64 right) const {
        const auto bits = static_cast<u64>(left);
        switch (node.op) {
            case Op::Multiply: return static_cast<i64>(bits * static_cast<u64>(right));
            case Op::Add: return static_cast<i64>(bits + static_cast<u64>(right));
            case Op::Subtract:
                return static_cast<i64>(bits - static_cast<u64>(right)) /
                       (node.value != 0 ? element_size(tree_.operand(node, 0)) : 1);
            case Op::Divide:
            case Op::Remainder: return divide(node, left, right);
            case Op::ShiftLeft:
            case Op::ShiftRight: return shift(node, left, right);
            case Op::BitAnd: return left & right;
            case Op::BitXor: return left ^ right;
            case Op::BitOr: return left | right;
            case Op::Less: return left < right;
            case Op::LessOrEqual: return left <= right;
            case Op::Greater: return left > right;
            case Op::GreaterOrEqual: return left >= right;
            case Op::Equal: return left == right;
            default: return left != right;
        }
    }

    [[nodiscard]] i64 divide(const Node& node, i64 left, i64 right) const {
        if (right == 0) {
            fail(tree_.operand(node, 1), "division by zero",
                 "Test the divisor first, as in `b != 0 && a / b > 2`.");
        }
        // The host traps on the most negative number divided by -1.
        if (right == -1) return node.op == Op::Divide ? static_cast<i64>(-static_cast<u64>(left)) : 0;
        return node.op == Op::Divide ? left / right : left % right;
    }

    [[nodiscard]] i64 shift(const Node& node, i64 value, i64 count) const {
        if (count < 0) fail(tree_.operand(node, 1), "the shift count is negative", "Shift the other way.");
        if (node.op == Op::ShiftRight) return value >> std::min<i64>(count, 63);
        return count < 64 ? static_cast<i64>(static_cast<u64>(value) << count) : 0;
    }

    const Tree& tree_;
    const Context& context_;
};

}  // namespace

Value evaluate_node(const Tree& tree, const Node& node, const Context& context) {
    return Evaluator(tree, context).value_of(node);
}

std::optional<c::Object> evaluate_object(const Tree& tree, const Node& node, const Context& context) {
    return Evaluator(tree, context).object_of(node);
}

}  // namespace waka::expr
