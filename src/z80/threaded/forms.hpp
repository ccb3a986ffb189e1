#pragma once

#include "base/types.hpp"

namespace waka::z80 {

/// An instruction's prefixes and opcode as one number, so that it can be chosen with one branch.
/// The high byte is the Page.
using Form = u16;

enum class Page : u8 { Plain, Cb, Ed, Ix, Iy, IxCb, IyCb };

constexpr Form form_on(Page page, u8 opcode) {
    return static_cast<Form>(static_cast<int>(page) << 8 | opcode);
}
constexpr Page page_of(Form form) { return static_cast<Page>(form >> 8); }
constexpr u8 opcode_of(Form form) { return static_cast<u8>(form); }

constexpr int kFormCount = form_on(Page::IyCb, 0xff) + 1;

/// A DD or FD that does not affect the opcode after it, taken by itself.
constexpr Form kIdlePrefix = form_on(Page::Ix, 0x00);
/// What is left to `Cpu`: a run of DD and FD prefixes.
constexpr Form kNoForm = form_on(Page::Ix, 0xdd);

constexpr bool is_index_prefix(u8 byte) { return byte == 0xdd || byte == 0xfd; }
constexpr bool is_prefix(u8 byte) { return byte == 0xcb || byte == 0xed || is_index_prefix(byte); }

/// Whether an opcode with no prefix has (HL) for an operand.
constexpr bool uses_memory_at_hl(u8 opcode) {
    if (opcode < 0x40) return opcode >= 0x34 && opcode <= 0x36;
    return opcode < 0xc0 && opcode != 0x76 && ((opcode & 7) == 6 || (opcode & 0xf8) == 0x70);
}

/// Whether DD and FD change what an opcode does.
constexpr bool takes_index(u8 opcode) {
    const bool to_h_or_l = (opcode & 0x30) == 0x20, from_h_or_l = (opcode & 6) == 4;
    if (uses_memory_at_hl(opcode)) return true;
    switch (opcode >> 6) {
        case 0: return (opcode & 0x0f) == 9 || (to_h_or_l && (opcode & 7) != 0 && (opcode & 7) != 7);
        case 1: return to_h_or_l || from_h_or_l;
        case 2: return from_h_or_l;
        default:
            return opcode == 0xe1 || opcode == 0xe3 || opcode == 0xe5 || opcode == 0xe9 || opcode == 0xf9;
    }
}

/// From an instruction's first, second and fourth bytes.
constexpr Form form_of(u8 first, u8 second, u8 fourth) {
    if (first == 0xcb) return form_on(Page::Cb, second);
    if (first == 0xed) return form_on(Page::Ed, second);
    if (!is_index_prefix(first)) return first;
    if (second == 0xcb) return form_on(first == 0xdd ? Page::IxCb : Page::IyCb, fourth);
    return form_on(first == 0xdd ? Page::Ix : Page::Iy, second);
}

/// The one form that stands for all those that can share its code. After CB, they differ in the register.
constexpr Form representative(Form form) {
    const u8 opcode = opcode_of(form);
    switch (page_of(form)) {
        case Page::Plain: return is_prefix(opcode) ? kNoForm : form;
        case Page::Ed: return opcode >> 6 == 1 || (opcode & 0xe4) == 0xa0 ? form : form_on(Page::Ed, 0);
        case Page::Ix:
        case Page::Iy: return is_index_prefix(opcode) ? kNoForm : takes_index(opcode) ? form : kIdlePrefix;
        default: return (opcode & 7) == 6 ? form : form & ~7;
    }
}

constexpr bool uses_refresh(Form form) {
    return form == form_on(Page::Ed, 0x4f) || form == form_on(Page::Ed, 0x5f);
}

/// False only for one that is sure to use no memory but its own bytes, and to write no port.
constexpr bool may_use_bus(Form form) {
    const u8 opcode = opcode_of(form);
    if (page_of(form) == Page::Cb) return (opcode & 7) == 6;
    if (page_of(form) == Page::Ed || page_of(form) >= Page::IxCb) return !uses_refresh(form);
    const int column = opcode & 0xc7;
    return uses_memory_at_hl(opcode) || column == 0x02 ||
           (opcode >= 0xc0 && column != 0xc2 && column != 0xc6);
}

/// Whether it is common, and its data nearly always in RAM: a variable, a field or the stack.
constexpr bool expects_ram(Form form) {
    const bool uses_stack = form == 0xc9 || form == 0xcd || (form & 0xffc7) == 0xc0 ||
                            (form & 0xffcb) == 0xc1 || (form & 0xffc7) == 0xc7;
    return uses_stack || (form & 0xffe7) == 0x22 || form == 0x77 || form == form_on(Page::Ix, 0x77) ||
           form == form_on(Page::Ix, 0x7e);
}

/// In bytes, for a representative.
constexpr int length_of(Form form) {
    const u8 opcode = opcode_of(form);
    const int column = opcode & 0xc7;
    const bool byte_follows =
        column == 0x06 || column == 0xc6 || (column == 0x00 && opcode >= 0x10) || (opcode & 0xf7) == 0xd3;
    const bool word_follows = (opcode & 0xcf) == 0x01 || (opcode & 0xe7) == 0x22 || column == 0xc2 ||
                              column == 0xc4 || opcode == 0xc3 || opcode == 0xcd;
    const int plain = word_follows ? 3 : byte_follows ? 2 : 1;
    switch (page_of(form)) {
        case Page::Plain: return plain;
        case Page::Cb: return 2;
        case Page::Ed: return column == 0x43 ? 4 : 2;
        case Page::Ix:
        case Page::Iy: return form == kIdlePrefix ? 1 : plain + (uses_memory_at_hl(opcode) ? 2 : 1);
        default: return 4;
    }
}

}  // namespace waka::z80
