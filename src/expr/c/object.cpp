#include "expr/c/object.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "expr/symbols.hpp"

namespace waka::expr::c {
namespace {

using Form = Object::Form;
using Kind = Type::Kind;

constexpr int kMostPartsInText = 16, kDeepestText = 4;
constexpr std::size_t kLongestText = 400;  // roughly

u64 bytes_in(const Object& object, const Peek& peek) {
    u64 bits = object.bits;
    for (int i = 0; object.form == Form::InMemory && i < object.type->size; ++i)
        bits |= u64{peek(static_cast<u16>(object.address + i))} << 8 * i;
    return bits;
}

int width_of(const Type& type) { return type.bits > 0 ? type.bits : 8 * type.size; }

u64 mask_of(const Type& type) { return ~u64{0} >> (64 - width_of(type)); }

Object moved_to(const Object& whole, const Type* type, i64 address) {
    return {.type = type,
            .form = whole.is_known() ? Form::InMemory : whole.form,
            .address = static_cast<u16>(address),
            .why = whole.why};
}

/// The struct or array whose parts it shows, or its one target.
std::optional<Object> opened(const Object& object, const Peek& peek) {
    if (!object.is_known()) return std::nullopt;
    if (object.is(Kind::Struct) || object.is(Kind::Array)) return object;
    std::optional<Object> target = element_of(object, 0, peek);
    return target && target->address != 0 && target->type->size > 0 ? target : std::nullopt;
}

class Writer {
public:
    Writer(const Peek& peek, const Symbols* symbols, bool in_hex)
        : peek_(peek), symbols_(symbols), in_hex_(in_hex) {}

    void write(const Object& object, int depth) {
        if (!object.is_known()) {
            text += object.form == Form::Absent ? "absent" : "<" + object.why + ">";
        } else if (object.is(Kind::Struct) || object.is(Kind::Array)) {
            write_parts(object, depth);
        } else if (object.is(Kind::Float)) {
            text += fmt::format("{}", std::bit_cast<float>(static_cast<u32>(bytes_in(object, peek_))));
        } else {
            write_number(object, number_of(object, peek_).value_or(0));
        }
    }

    std::string text;

private:
    void write_parts(const Object& object, int depth) {
        text += object.is(Kind::Struct) && object.type->members.empty() ? "{<SDCC lists no members>" : "{";
        for (int i = 0; i < count_parts(object, peek_); ++i) {
            if (i > 0) text += ", ";
            if (i == kMostPartsInText || depth == kDeepestText || text.size() > kLongestText) {
                text += "...";
                break;
            }
            const NamedObject part = part_of(object, i, peek_);
            if (object.is(Kind::Struct)) text += part.name + " = ";
            write(part.object, depth + 1);
        }
        text += '}';
    }

    void write_number(const Object& object, i64 value) {
        if (object.is(Kind::Bool) && value <= 1) {
            text += value != 0 ? "true" : "false";
        } else if (object.is(Kind::Integer) || object.is(Kind::Bool)) {
            const u64 bits = static_cast<u64>(value) & mask_of(*object.type);
            text += in_hex_                  ? fmt::format("0x{:0{}x}", bits, 2 * object.type->size)
                    : object.type->is_signed ? std::to_string(value)
                                             : std::to_string(bits);
        } else {
            const std::string name =
                symbols_ != nullptr && value != 0 ? symbols_->describe(static_cast<u16>(value)) : "";
            text += fmt::format("0x{:04x}", value) +
                    (name.empty() ? "" : " <" + name.substr(name.starts_with('_') ? 1 : 0) + ">");
        }
    }

    const Peek& peek_;
    const Symbols* symbols_;
    bool in_hex_;
};

}  // namespace

Object object_at(const Type& type, u16 address) {
    if (type.kind != Kind::Void) return {.type = &type, .address = address};
    return {
        .type = &type, .form = Form::Unknown, .why = fmt::format("at {:#06x}; SDCC lists no type", address)};
}

std::string type_name(const Object& object) {
    if (object.type == nullptr) return "";
    return name_of(object.is_pointer_to ? Type{.kind = Kind::Pointer, .target = object.type} : *object.type);
}

std::optional<Object> member_of(const Object& object, std::string_view name) {
    const std::vector<Member>& members = object.type->members;
    const auto member = std::ranges::find(members, name, &Member::name);
    if (!object.is(Kind::Struct) || member == members.end()) return std::nullopt;
    return moved_to(object, member->type, object.address + member->offset);
}

std::optional<Object> element_of(const Object& object, i64 index, const Peek& peek) {
    if (!object.is_pointer_to && !object.is(Kind::Array) && !object.is(Kind::Pointer)) return std::nullopt;
    const Type* type = object.is_pointer_to ? object.type : object.type->target;
    return moved_to(object, type,
                    number_of(object, peek).value_or(0) + (index & 0xffff) * std::max(type->size, 1));
}

Object pointer_to(Object object) {
    object.is_pointer_to = true;
    return object;
}

std::optional<i64> number_of(const Object& object, const Peek& peek) {
    if (!object.is_known() || object.is(Kind::Struct) || object.is(Kind::Float) || object.is(Kind::Void))
        return std::nullopt;
    if (object.is_pointer_to || object.is(Kind::Array) || object.is(Kind::Function)) return object.address;
    const Type& type = *object.type;
    const u64 bits = bytes_in(object, peek) >> type.first_bit & mask_of(type);
    const bool is_negative = type.is_signed && (bits >> (width_of(type) - 1)) != 0;
    return static_cast<i64>(is_negative ? bits | ~mask_of(type) : bits);
}

int count_parts(const Object& object, const Peek& peek) {
    const std::optional<Object> whole = opened(object, peek);
    if (!whole) return 0;
    return whole->is(Kind::Struct)  ? static_cast<int>(whole->type->members.size())
           : object.is(Kind::Array) ? object.type->count
                                    : 1;
}

NamedObject part_of(const Object& object, int index, const Peek& peek) {
    const Object whole = *opened(object, peek);
    if (object.is(Kind::Array)) return {fmt::format("[{}]", index), *element_of(whole, index, peek)};
    if (!whole.is(Kind::Struct)) return {"[0]", whole};
    const Member& member = whole.type->members[index];
    return {member.name, moved_to(whole, member.type, whole.address + member.offset)};
}

std::string format_object(const Object& object, const Peek& peek, const Symbols* symbols, bool in_hex) {
    Writer writer(peek, symbols, in_hex);
    writer.write(object, 0);
    return std::move(writer.text);
}

Store store_in(const Object& object, i64 value, const board::Machine& machine, std::string_view place) {
    if (!object.is_known())
        throw UserError(place, "it cannot be changed here: " + object.why,
                        "Step to a line that uses it, or make it volatile.");
    if (!object.is(Kind::Integer) && !object.is(Kind::Bool) && !object.is(Kind::Pointer) &&
        !object.is(Kind::Float)) {
        throw UserError(place, fmt::format("a {} cannot be given a number", type_name(object)),
                        "Name one of its members or elements.");
    }
    if (object.form == Form::InCells && object.places.empty()) {
        throw UserError(
            place,
            "it cannot be changed here: its register is saved by a call, or serves another variable too",
            "Step on, or make it volatile.");
    }
    const Type& type = *object.type;
    const int width = object.is(Kind::Bool) ? 1 : width_of(type);
    const i64 most = width < 63 ? (i64{1} << width) - 1 : INT64_MAX,
              least = object.is(Kind::Bool) ? 0 : -(most / 2) - 1;
    if (!object.is(Kind::Float) && width < 64 && (value < least || value > most))
        throw UserError(place, fmt::format("{} does not fit in a {}", value, type_name(object)),
                        fmt::format("It goes from {} to {}.", least, most));

    const u64 given =
        object.is(Kind::Float) ? std::bit_cast<u32>(static_cast<float>(value)) : static_cast<u64>(value);
    const u64 mask = mask_of(type) << type.first_bit;
    const u64 bits = (bytes_in(object, [&](u16 at) { return machine.peek(at); }) & ~mask) |
                     (given << type.first_bit & mask);
    Store store{machine.state().cpu};
    for (int i = 0; object.form == Form::InMemory && i < type.size; ++i)
        store.bytes.emplace_back(object.address + i, bits >> 8 * i);
    for (const auto& [byte, cell, address] : object.places) {
        if (is_slot(cell)) store.bytes.emplace_back(address, bits >> 8 * byte);
        if (!is_slot(cell)) store.cpu.*kRegisterCells[cell].field = static_cast<u8>(bits >> 8 * byte);
    }
    return store;
}

}  // namespace waka::expr::c
