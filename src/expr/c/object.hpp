#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "board/machine.hpp"
#include "expr/c/cells.hpp"
#include "expr/c/types.hpp"

namespace waka::expr {
class Symbols;
}

namespace waka::expr::c {

using Peek = std::function<u8(u16)>;

/// A variable, a part of one, or a pointer that was worked out.
struct Object {
    enum class Form : u8 {
        InMemory,  // at `address`
        InCells,   // `bits`, as found in `places`
        Unknown,   // `why` says why not
        Absent,    // it depends on a ghost field that is
    };

    /// Where a copy of one of its bytes is.
    struct Place {
        int byte;
        Cell cell;    // a register, or else
        u16 address;  // on the stack
    };

    const Type* type = nullptr;
    Form form = Form::InMemory;
    u16 address = 0;
    u64 bits = 0;
    std::vector<Place> places;  // none if it cannot be changed
    std::string why;

    /// It is no variable, but the address of the one that is described here.
    bool is_pointer_to = false;

    [[nodiscard]] bool is(Type::Kind kind) const { return !is_pointer_to && type->kind == kind; }
    [[nodiscard]] bool is_known() const { return form != Form::Unknown && form != Form::Absent; }
};

struct NamedObject {
    std::string name;
    Object object;
};

/// A variable with a fixed address. One of type void has no known value.
Object object_at(const Type& type, u16 address);

std::string type_name(const Object& object);

/// Nothing if it has no such member.
std::optional<Object> member_of(const Object& object, std::string_view name);

/// What a pointer points to, or an array's first element, moved on by `index`. Nothing for anything else.
std::optional<Object> element_of(const Object& object, i64 index, const Peek& peek);

/// For one that is in memory.
Object pointer_to(Object object);

/// An array or a function stands for its address. Nothing for a struct, a float, or what is not known.
std::optional<i64> number_of(const Object& object, const Peek& peek);

/// How many members or elements it has. A pointer has those of its struct, or else its one target.
int count_parts(const Object& object, const Peek& peek);
NamedObject part_of(const Object& object, int index, const Peek& peek);

/// On one line, such as `{x = 1, home = 0x4c10 <den>}`. A long one is cut short.
std::string format_object(const Object& object, const Peek& peek, const Symbols* symbols = nullptr,
                          bool in_hex = false);

/// What gives an object a new value.
struct Store {
    z80::Registers cpu;
    std::vector<std::pair<u16, u8>> bytes;
};

/// Throws a UserError that blames `place` if it cannot be changed, or the value does not fit.
Store store_in(const Object& object, i64 value, const board::Machine& machine, std::string_view place);

}  // namespace waka::expr::c
