#pragma once

#include <array>
#include <vector>

#include "expr/expression.hpp"

namespace waka::expr {

// clang-format off
enum class Op : u8 {
    Number,      // `value`; symbols too
    Register,    // `value` indexes all_registers()
    GhostField,  // `value` indexes Tree::ghost_fields
    Frame, Cycle, Scanline,
    Variable,    // `value` indexes Tree::variables
    Member,      // `value` indexes Tree::members
    Pointee, AddressOf,
    Byte, Word,
    Negate, Complement, Not,
    Multiply, Divide, Remainder, Add,
    Subtract,    // `value` is 1 between two pointers
    ShiftLeft, ShiftRight, BitAnd, BitXor, BitOr,
    Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual,
    And, Or, Choose,
};
// clang-format on

/// What a leaf stands for. It matters only to warnings.
enum class Sort : u8 {
    Number,
    Mode,
    Direction,
    Variable,  // a symbol for an address in RAM or a device
    Label,     // one for an address in ROM
    Constant,  // any other
};

/// The first address after the devices, mirrors aside.
constexpr u16 kEndOfDevices = 0x5100;

struct Node {
    Op op = Op::Number;
    bool varies = false;     // it depends on the machine
    bool is_object = false;  // it has a type of C's: a variable, a part of one, or a sum with a pointer
    bool is_fixed = false;   // that object lies at one address all the time
    bool is_opened = false;  // only a part of it is used
    Sort sort = Sort::Number;
    std::array<u32, 3> operands{};
    i64 value = 0;
    Span span;
};

/// A name of C's. Which variable it is depends on where the program stands.
struct VariableName {
    std::string name;
    std::optional<Node> otherwise;  // the register, word or symbol that it is where none is in scope
};

/// A parsed expression. Operands come before what uses them, so the root is last.
struct Tree {
    [[nodiscard]] const Node& root() const { return nodes.back(); }
    [[nodiscard]] const Node& operand(const Node& node, int which) const {
        return nodes[node.operands[which]];
    }

    Source source;
    Span whole;  // with any brackets around the root
    std::vector<Node> nodes;
    std::vector<std::string> ghost_names;
    std::vector<ghosts::Field> ghost_fields;
    std::shared_ptr<const c::Program> program;
    std::vector<VariableName> variables;
    std::vector<std::string> members;
};

/// Without `symbols`, any name will do.
Tree parse_tree(const Source& source, std::size_t& position, const Symbols* symbols);

Value evaluate_node(const Tree& tree, const Node& node, const Context& context);

/// Nothing unless the node is an object here.
std::optional<c::Object> evaluate_object(const Tree& tree, const Node& node, const Context& context);

/// The leaf for a register, a word or a symbol, if `span` holds one.
std::optional<Node> find_name(Tree& tree, Span span, const Symbols* symbols);

/// Says that it holds none of them.
[[noreturn]] void refuse_name(const Source& source, Span span, const Symbols& symbols);

}  // namespace waka::expr
