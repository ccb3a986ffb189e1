#pragma once

#include <array>
#include <optional>

#include "z80/block_instructions.hpp"

namespace waka::z80 {

/// The opcodes after CB, ED, DD and FD. They are rarer, so they are decoded by their fields:
/// bits 2-0 and 5-3 each name a register, and bits 5-4 a pair.
template <Bus B>
class PrefixedOpcodes : public BlockInstructions<B> {
public:
    using BlockInstructions<B>::BlockInstructions;

protected:
    using Base = BlockInstructions<B>;
    using Base::add_to_pair, Base::block_compare, Base::block_input, Base::block_load, Base::block_output,
        Base::carry_into_hl, Base::operate_on_bits, Base::decrement, Base::displaced,
        Base::exchange_with_stack, Base::fetch, Base::increment, Base::input_at_c, Base::is_bit_test,
        Base::load_a_special, Base::load_sp, Base::load_word, Base::operand, Base::operand_word,
        Base::operate, Base::operate_on_memory_bits, Base::output_at_c, Base::pop, Base::push,
        Base::refresh_register, Base::return_from_interrupt, Base::rotate_digits, Base::step_memory,
        Base::step_pair, Base::store_a_special, Base::store_word, Base::take;
    using Base::bus, Base::f, Base::pc, Base::r;

    WAKA_INLINE void execute_cb(u8 opcode) {
        if ((opcode & 7) == kMemory) [[unlikely]] {
            operate_on_memory_bits(opcode, r.hl());
        } else {
            operate_on_register_bits(opcode, opcode & 7);
        }
    }

    WAKA_INLINE void operate_on_register_bits(u8 opcode, int number) {
        u8& value = byte_register(number);
        value = operate_on_bits(opcode, value, value);
    }

    /// The undocumented opcodes repeat their neighbours, and OUT (C),0 sends 00 on an NMOS chip [Z80].
    WAKA_INLINE void execute_ed(auto opcode) {
        constexpr std::array<u8, 4> kModes{0, 0, 1, 2};
        const int y = opcode >> 3 & 7;
        // clang-format off
        switch (opcode) {
            case 0x40: case 0x48: case 0x50: case 0x58: case 0x60: case 0x68: case 0x70: case 0x78:
                input_at_c(y == kMemory ? nullptr : &byte_register(y)); break;    // in r,(c)
            case 0x41: case 0x49: case 0x51: case 0x59: case 0x61: case 0x69: case 0x71: case 0x79:
                output_at_c(y == kMemory ? 0 : byte_register(y)); break;          // out (c),r
            case 0x42: case 0x52: case 0x62: case 0x72:
                carry_into_hl(word_register(y / 2), false); break;                // sbc hl,rr
            case 0x4a: case 0x5a: case 0x6a: case 0x7a:
                carry_into_hl(word_register(y / 2), true); break;                 // adc hl,rr
            case 0x43: case 0x53: case 0x63: case 0x73:
                store_word(word_register(y / 2)); break;                          // ld (nn),rr
            case 0x4b: case 0x5b: case 0x6b:
                pair(y / 2).set(load_word()); break;                              // ld rr,(nn)
            case 0x7b: r.sp = load_word(); break;                                 // ld sp,(nn)
            case 0x44: case 0x4c: case 0x54: case 0x5c: case 0x64: case 0x6c: case 0x74: case 0x7c:
                r.a = take(alu::subtract(0, r.a)); break;                         // neg
            case 0x45: case 0x4d: case 0x55: case 0x5d: case 0x65: case 0x6d: case 0x75: case 0x7d:
                return_from_interrupt(); break;                                   // retn, reti
            case 0x46: case 0x4e: case 0x56: case 0x5e: case 0x66: case 0x6e: case 0x76: case 0x7e:
                r.im = kModes[y % 4]; break;                                      // im
            case 0x47: store_a_special(r.i); break;                               // ld i,a
            case 0x4f: store_a_special(refresh_register()); break;                // ld r,a
            case 0x57: load_a_special(r.i); break;                                // ld a,i
            case 0x5f: load_a_special(refresh_register()); break;                 // ld a,r
            case 0x67: case 0x6f: rotate_digits(opcode == 0x6f); break;           // rrd, rld
            case 0xa0: case 0xa8: case 0xb0: case 0xb8: block_load(opcode); break;
            case 0xa1: case 0xa9: case 0xb1: case 0xb9: block_compare(opcode); break;
            case 0xa2: case 0xaa: case 0xb2: case 0xba: block_input(opcode); break;
            case 0xa3: case 0xab: case 0xb3: case 0xbb: block_output(opcode); break;
            default: break;                                                       // the rest do nothing
        }
        // clang-format on
    }

    /// Runs `opcode` with IX or IY for HL. False if it does not use HL, so that the prefix means nothing.
    WAKA_INLINE bool execute_indexed(auto opcode, Pair index) {
        const int y = opcode >> 3 & 7;
        const int z = opcode & 7;
        // clang-format off
        switch (opcode) {
            case 0x09: case 0x19: case 0x39: add_to_pair(index, word_register(y / 2)); break;  // add ix,rr
            case 0x29: add_to_pair(index, index.get()); break;                    // add ix,ix
            case 0x21: index.set(operand_word()); break;                          // ld ix,nn
            case 0x22: store_word(index.get()); break;                            // ld (nn),ix
            case 0x2a: index.set(load_word()); break;                             // ld ix,(nn)
            case 0x23: step_pair(index, +1); break;                               // inc ix
            case 0x2b: step_pair(index, -1); break;                               // dec ix
            case 0x24: case 0x2c: increment(half_of(index, y)); break;            // inc ixh, ixl
            case 0x25: case 0x2d: decrement(half_of(index, y)); break;            // dec ixh, ixl
            case 0x26: case 0x2e: half_of(index, y) = operand(); break;           // ld ixh,n; ld ixl,n
            case 0x34: step_memory(displaced(index), +1); break;                  // inc (ix+d)
            case 0x35: step_memory(displaced(index), -1); break;                  // dec (ix+d)
            case 0x36: store_indexed_operand(index); break;                       // ld (ix+d),n
            case 0x46: case 0x4e: case 0x56: case 0x5e: case 0x66: case 0x6e: case 0x7e:
                byte_register(y) = bus.read(displaced(index)); break;             // ld r,(ix+d)
            case 0x70: case 0x71: case 0x72: case 0x73: case 0x74: case 0x75: case 0x77:
                bus.write(displaced(index), byte_register(z)); break;             // ld (ix+d),r
            case 0x44: case 0x45: case 0x4c: case 0x4d: case 0x54: case 0x55: case 0x5c: case 0x5d:
            case 0x7c: case 0x7d:
                byte_register(y) = half_of(index, z); break;                      // ld r,ixh; ld r,ixl
            case 0x60: case 0x61: case 0x62: case 0x63: case 0x67: case 0x68: case 0x69: case 0x6a:
            case 0x6b: case 0x6f:
                half_of(index, y) = byte_register(z); break;                      // ld ixh,r; ld ixl,r
            case 0x64: case 0x65: case 0x6c: case 0x6d:
                half_of(index, y) = half_of(index, z); break;                     // ld ixh,ixl and so on
            case 0x84: case 0x85: case 0x8c: case 0x8d: case 0x94: case 0x95: case 0x9c: case 0x9d:
            case 0xa4: case 0xa5: case 0xac: case 0xad: case 0xb4: case 0xb5: case 0xbc: case 0xbd:
                operate(static_cast<Operation>(y), half_of(index, z)); break;     // add a,ixh and so on
            case 0x86: case 0x8e: case 0x96: case 0x9e: case 0xa6: case 0xae: case 0xb6: case 0xbe:
                operate(static_cast<Operation>(y), bus.read(displaced(index))); break;  // add a,(ix+d)
            case 0xcb: execute_indexed_cb(index); break;
            case 0xe1: index.set(pop()); break;                                   // pop ix
            case 0xe3: exchange_with_stack(index); break;                         // ex (sp),ix
            case 0xe5: push(index.get()); break;                                  // push ix
            case 0xe9: this->go_to(index.get()); break;                           // jp (ix)
            case 0xf9: load_sp(index.get()); break;                               // ld sp,ix
            default: return false;
        }
        // clang-format on
        return true;
    }

    /// The opcode comes last, as a plain read. If it names a register, that gets a copy of the result [Z80].
    /// A caller that has looked ahead can give its bits 7-3, which say what it does, and whether it names
    /// one.
    WAKA_INLINE void execute_indexed_cb(Pair index, std::optional<u8> foreseen = std::nullopt) {
        const u16 address = displaced(index, 0);
        const u8 opcode = operand();
        const u8 operation = foreseen.value_or(opcode);
        bus.idle(2);
        const u8 result = operate_on_memory_bits(operation, address);
        if (!is_bit_test(operation) && (operation & 7) != kMemory) byte_register(opcode & 7) = result;
    }

    /// IX for the prefix DD, IY for FD.
    WAKA_INLINE Pair index_register(u8 prefix) {
        static constexpr std::array kHigh{&Registers::ixh, &Registers::iyh};
        static constexpr std::array kLow{&Registers::ixl, &Registers::iyl};
        return {r.*kHigh[prefix >> 5 & 1], r.*kLow[prefix >> 5 & 1]};
    }

private:
    static constexpr int kMemory = 6;  // the register number that means (HL)

    WAKA_INLINE u8& byte_register(int number) {
        using R = Registers;
        static constexpr std::array kByNumber{&R::b, &R::c, &R::d, &R::e, &R::h, &R::l, &R::f, &R::a};
        return r.*kByNumber[number];
    }

    WAKA_INLINE Pair pair(int number) { return {byte_register(2 * number), byte_register(2 * number + 1)}; }
    WAKA_INLINE u16 word_register(int number) { return number == 3 ? r.sp : pair(number).get(); }

    /// What the register numbers of H and L stand for after a prefix.
    WAKA_INLINE static u8& half_of(Pair index, int number) { return number == 4 ? index.high : index.low; }

    WAKA_INLINE void store_indexed_operand(Pair index) {
        const u16 address = displaced(index, 0);
        const u8 value = operand();
        bus.idle(2);
        bus.write(address, value);
    }
};

}  // namespace waka::z80
