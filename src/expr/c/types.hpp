#pragma once

#include <string>
#include <vector>

#include "base/types.hpp"

/// What SDCC's `.cdb` says of a program in C, and the values of its variables.
namespace waka::expr::c {

struct Type;

struct Member {
    std::string name;
    int offset = 0;
    const Type* type = nullptr;
};

/// The file keeps no typedefs, enums or qualifiers, and lists a union as a struct.
struct Type {
    enum class Kind : u8 { Void, Bool, Integer, Float, Pointer, Array, Struct, Function };

    Kind kind = Kind::Void;
    int size = 0;
    bool is_signed = false;
    int first_bit = 0, bits = 0;   // of a bit field
    int count = 0;                 // of an array
    const Type* target = nullptr;  // what it points to, holds or returns
    std::string tag;               // of a struct that has one
    std::vector<Member> members;

    [[nodiscard]] bool has_parts() const { return kind == Kind::Array || kind == Kind::Struct; }
};

/// Such as `uint8_t[3]` or `struct pos*`.
std::string name_of(const Type& type);

}  // namespace waka::expr::c
