#pragma once

#include "expr/tree.hpp"

namespace waka::expr {

/// Checks the C in an expression as it is parsed. Which variable a name is depends on where the program will
/// stand, so a part is right if it fits any variable of that name.
class ObjectTypes {
public:
    explicit ObjectTypes(Tree& tree) : tree_(tree) {}

    [[nodiscard]] bool has_variable(std::string_view name) const;

    /// Whether a variable has all that follows the dots in a word such as `game.score`.
    [[nodiscard]] bool has_members(std::string_view word) const;

    /// Works out the types of the tree's last node, and marks it if it is an object. Throws a UserError.
    void note_last();

    /// Throws one unless that node is an array or a pointer.
    void expect_elements(u32 node) const;

private:
    using Objects = std::vector<c::Object>;

    [[nodiscard]] Objects variables(std::string_view name) const;
    [[nodiscard]] Objects elements(u32 node) const;
    [[nodiscard]] Objects members(const Node& node) const;
    Objects sum(Node& node) const;

    Tree& tree_;
    std::vector<Objects> objects_;  // that each node may be; only their types count
};

}  // namespace waka::expr
