#include "expr/c/types.hpp"

#include <fmt/format.h>

namespace waka::expr::c {
namespace {

std::string declare(const Type& type, const std::string& declarator) {
    const std::string bracketed = declarator.starts_with('*') ? "(" + declarator + ")" : declarator;
    switch (type.kind) {
        case Type::Kind::Void: return "void" + declarator;
        case Type::Kind::Bool: return "bool" + declarator;
        case Type::Kind::Float: return "float" + declarator;
        case Type::Kind::Integer:
            if (type.bits > 0) return fmt::format("{}:{}", type.is_signed ? "signed" : "unsigned", type.bits);
            return fmt::format("{}int{}_t{}", type.is_signed ? "" : "u", 8 * type.size, declarator);
        case Type::Kind::Pointer: return declare(*type.target, "*" + declarator);
        case Type::Kind::Array: return declare(*type.target, fmt::format("{}[{}]", bracketed, type.count));
        case Type::Kind::Function: return declare(*type.target, bracketed + "()");
        case Type::Kind::Struct: break;
    }
    return (type.tag.empty() ? "struct" : "struct " + type.tag) + declarator;
}

}  // namespace

std::string name_of(const Type& type) { return declare(type, ""); }

}  // namespace waka::expr::c
