#pragma once

#include "z80/prefixed_opcodes.hpp"

namespace waka::z80 {

/// The table of opcodes with no prefix. Each has a case of its own, so that running one takes one branch.
template <Bus B>
class Opcodes : public PrefixedOpcodes<B> {
public:
    using PrefixedOpcodes<B>::PrefixedOpcodes;

protected:
    using Base = PrefixedOpcodes<B>;
    using Base::add_to_pair, Base::call, Base::call_if, Base::carry, Base::complement,
        Base::count_down_and_jump, Base::decrement, Base::enable_interrupts, Base::exchange,
        Base::exchange_alternates, Base::exchange_de_hl, Base::exchange_with_stack, Base::execute_cb,
        Base::execute_ed, Base::fetch, Base::halt, Base::increment, Base::input_a, Base::is_set, Base::jump,
        Base::jump_if, Base::jump_relative_if, Base::load_a, Base::load_sp, Base::load_word, Base::operand,
        Base::operand_word, Base::operate, Base::output_a, Base::pop, Base::push, Base::return_if,
        Base::rotate_a, Base::set_carry, Base::step_memory, Base::step_pair, Base::stepped, Base::store_a,
        Base::store_word, Base::take;
    using Base::bus, Base::f, Base::pc, Base::r, Base::last_op;

    /// False for DD and FD, which only say how to read the next opcode. `before` is the old `last_op`.
    /// `opcode` is a byte, or a std::integral_constant for which the compiler drops every other case.
    WAKA_INLINE bool execute_plain(auto opcode, u8 before) {
        using namespace flag;
        using enum Operation;
        const Pair bc{r.b, r.c}, de{r.d, r.e}, hl{r.h, r.l};
        // clang-format off
        switch (opcode) {
            case 0x00: break;                                              // nop
            case 0x01: bc.set(operand_word()); break;                      // ld bc,nn
            case 0x02: store_a(r.bc()); break;                             // ld (bc),a
            case 0x03: step_pair(bc, +1); break;                           // inc bc
            case 0x04: increment(r.b); break;                              // inc b
            case 0x05: decrement(r.b); break;                              // dec b
            case 0x06: r.b = operand(); break;                             // ld b,n
            case 0x07: rotate_a(alu::Shift::Rlc); break;                   // rlca
            case 0x08: exchange({r.a, f}, r.af_alt); break;                // ex af,af'
            case 0x09: add_to_pair(hl, r.bc()); break;                     // add hl,bc
            case 0x0a: load_a(r.bc()); break;                              // ld a,(bc)
            case 0x0b: step_pair(bc, -1); break;                           // dec bc
            case 0x0c: increment(r.c); break;                              // inc c
            case 0x0d: decrement(r.c); break;                              // dec c
            case 0x0e: r.c = operand(); break;                             // ld c,n
            case 0x0f: rotate_a(alu::Shift::Rrc); break;                   // rrca
            case 0x10: count_down_and_jump(); break;                       // djnz e
            case 0x11: de.set(operand_word()); break;                      // ld de,nn
            case 0x12: store_a(r.de()); break;                             // ld (de),a
            case 0x13: step_pair(de, +1); break;                           // inc de
            case 0x14: increment(r.d); break;                              // inc d
            case 0x15: decrement(r.d); break;                              // dec d
            case 0x16: r.d = operand(); break;                             // ld d,n
            case 0x17: rotate_a(alu::Shift::Rl); break;                    // rla
            case 0x18: jump_relative_if(true); break;                      // jr e
            case 0x19: add_to_pair(hl, r.de()); break;                     // add hl,de
            case 0x1a: load_a(r.de()); break;                              // ld a,(de)
            case 0x1b: step_pair(de, -1); break;                           // dec de
            case 0x1c: increment(r.e); break;                              // inc e
            case 0x1d: decrement(r.e); break;                              // dec e
            case 0x1e: r.e = operand(); break;                             // ld e,n
            case 0x1f: rotate_a(alu::Shift::Rr); break;                    // rra
            case 0x20: jump_relative_if(!is_set(kZero)); break;            // jr nz,e
            case 0x21: hl.set(operand_word()); break;                      // ld hl,nn
            case 0x22: store_word(r.hl()); break;                          // ld (nn),hl
            case 0x23: step_pair(hl, +1); break;                           // inc hl
            case 0x24: increment(r.h); break;                              // inc h
            case 0x25: decrement(r.h); break;                              // dec h
            case 0x26: r.h = operand(); break;                             // ld h,n
            case 0x27: r.a = take(alu::decimal_adjust(r.a, f)); break;     // daa
            case 0x28: jump_relative_if(is_set(kZero)); break;             // jr z,e
            case 0x29: add_to_pair(hl, r.hl()); break;                     // add hl,hl
            case 0x2a: hl.set(load_word()); break;                         // ld hl,(nn)
            case 0x2b: step_pair(hl, -1); break;                           // dec hl
            case 0x2c: increment(r.l); break;                              // inc l
            case 0x2d: decrement(r.l); break;                              // dec l
            case 0x2e: r.l = operand(); break;                             // ld l,n
            case 0x2f: complement(); break;                                // cpl
            case 0x30: jump_relative_if(!is_set(kCarry)); break;           // jr nc,e
            case 0x31: r.sp = operand_word(); break;                       // ld sp,nn
            case 0x32: store_a(operand_word()); break;                     // ld (nn),a
            case 0x33: r.sp = stepped(r.sp, +1); break;                    // inc sp
            case 0x34: step_memory(r.hl(), +1); break;                     // inc (hl)
            case 0x35: step_memory(r.hl(), -1); break;                     // dec (hl)
            case 0x36: bus.write(r.hl(), operand()); break;                // ld (hl),n
            case 0x37: set_carry(true, false, before); break;              // scf
            case 0x38: jump_relative_if(is_set(kCarry)); break;            // jr c,e
            case 0x39: add_to_pair(hl, r.sp); break;                       // add hl,sp
            case 0x3a: load_a(operand_word()); break;                      // ld a,(nn)
            case 0x3b: r.sp = stepped(r.sp, -1); break;                    // dec sp
            case 0x3c: increment(r.a); break;                              // inc a
            case 0x3d: decrement(r.a); break;                              // dec a
            case 0x3e: r.a = operand(); break;                             // ld a,n
            case 0x3f: set_carry(!carry(), carry(), before); break;        // ccf
            case 0x40: break;                                              // ld b,b
            case 0x41: r.b = r.c; break;                                   // ld b,c
            case 0x42: r.b = r.d; break;                                   // ld b,d
            case 0x43: r.b = r.e; break;                                   // ld b,e
            case 0x44: r.b = r.h; break;                                   // ld b,h
            case 0x45: r.b = r.l; break;                                   // ld b,l
            case 0x46: r.b = bus.read(r.hl()); break;                      // ld b,(hl)
            case 0x47: r.b = r.a; break;                                   // ld b,a
            case 0x48: r.c = r.b; break;                                   // ld c,b
            case 0x49: break;                                              // ld c,c
            case 0x4a: r.c = r.d; break;                                   // ld c,d
            case 0x4b: r.c = r.e; break;                                   // ld c,e
            case 0x4c: r.c = r.h; break;                                   // ld c,h
            case 0x4d: r.c = r.l; break;                                   // ld c,l
            case 0x4e: r.c = bus.read(r.hl()); break;                      // ld c,(hl)
            case 0x4f: r.c = r.a; break;                                   // ld c,a
            case 0x50: r.d = r.b; break;                                   // ld d,b
            case 0x51: r.d = r.c; break;                                   // ld d,c
            case 0x52: break;                                              // ld d,d
            case 0x53: r.d = r.e; break;                                   // ld d,e
            case 0x54: r.d = r.h; break;                                   // ld d,h
            case 0x55: r.d = r.l; break;                                   // ld d,l
            case 0x56: r.d = bus.read(r.hl()); break;                      // ld d,(hl)
            case 0x57: r.d = r.a; break;                                   // ld d,a
            case 0x58: r.e = r.b; break;                                   // ld e,b
            case 0x59: r.e = r.c; break;                                   // ld e,c
            case 0x5a: r.e = r.d; break;                                   // ld e,d
            case 0x5b: break;                                              // ld e,e
            case 0x5c: r.e = r.h; break;                                   // ld e,h
            case 0x5d: r.e = r.l; break;                                   // ld e,l
            case 0x5e: r.e = bus.read(r.hl()); break;                      // ld e,(hl)
            case 0x5f: r.e = r.a; break;                                   // ld e,a
            case 0x60: r.h = r.b; break;                                   // ld h,b
            case 0x61: r.h = r.c; break;                                   // ld h,c
            case 0x62: r.h = r.d; break;                                   // ld h,d
            case 0x63: r.h = r.e; break;                                   // ld h,e
            case 0x64: break;                                              // ld h,h
            case 0x65: r.h = r.l; break;                                   // ld h,l
            case 0x66: r.h = bus.read(r.hl()); break;                      // ld h,(hl)
            case 0x67: r.h = r.a; break;                                   // ld h,a
            case 0x68: r.l = r.b; break;                                   // ld l,b
            case 0x69: r.l = r.c; break;                                   // ld l,c
            case 0x6a: r.l = r.d; break;                                   // ld l,d
            case 0x6b: r.l = r.e; break;                                   // ld l,e
            case 0x6c: r.l = r.h; break;                                   // ld l,h
            case 0x6d: break;                                              // ld l,l
            case 0x6e: r.l = bus.read(r.hl()); break;                      // ld l,(hl)
            case 0x6f: r.l = r.a; break;                                   // ld l,a
            case 0x70: bus.write(r.hl(), r.b); break;                      // ld (hl),b
            case 0x71: bus.write(r.hl(), r.c); break;                      // ld (hl),c
            case 0x72: bus.write(r.hl(), r.d); break;                      // ld (hl),d
            case 0x73: bus.write(r.hl(), r.e); break;                      // ld (hl),e
            case 0x74: bus.write(r.hl(), r.h); break;                      // ld (hl),h
            case 0x75: bus.write(r.hl(), r.l); break;                      // ld (hl),l
            case 0x76: halt(); break;                                      // halt
            case 0x77: bus.write(r.hl(), r.a); break;                      // ld (hl),a
            case 0x78: r.a = r.b; break;                                   // ld a,b
            case 0x79: r.a = r.c; break;                                   // ld a,c
            case 0x7a: r.a = r.d; break;                                   // ld a,d
            case 0x7b: r.a = r.e; break;                                   // ld a,e
            case 0x7c: r.a = r.h; break;                                   // ld a,h
            case 0x7d: r.a = r.l; break;                                   // ld a,l
            case 0x7e: r.a = bus.read(r.hl()); break;                      // ld a,(hl)
            case 0x7f: break;                                              // ld a,a
            case 0x80: operate(Add, r.b); break;                           // add a,b
            case 0x81: operate(Add, r.c); break;                           // add a,c
            case 0x82: operate(Add, r.d); break;                           // add a,d
            case 0x83: operate(Add, r.e); break;                           // add a,e
            case 0x84: operate(Add, r.h); break;                           // add a,h
            case 0x85: operate(Add, r.l); break;                           // add a,l
            case 0x86: operate(Add, bus.read(r.hl())); break;              // add a,(hl)
            case 0x87: operate(Add, r.a); break;                           // add a,a
            case 0x88: operate(Adc, r.b); break;                           // adc a,b
            case 0x89: operate(Adc, r.c); break;                           // adc a,c
            case 0x8a: operate(Adc, r.d); break;                           // adc a,d
            case 0x8b: operate(Adc, r.e); break;                           // adc a,e
            case 0x8c: operate(Adc, r.h); break;                           // adc a,h
            case 0x8d: operate(Adc, r.l); break;                           // adc a,l
            case 0x8e: operate(Adc, bus.read(r.hl())); break;              // adc a,(hl)
            case 0x8f: operate(Adc, r.a); break;                           // adc a,a
            case 0x90: operate(Sub, r.b); break;                           // sub b
            case 0x91: operate(Sub, r.c); break;                           // sub c
            case 0x92: operate(Sub, r.d); break;                           // sub d
            case 0x93: operate(Sub, r.e); break;                           // sub e
            case 0x94: operate(Sub, r.h); break;                           // sub h
            case 0x95: operate(Sub, r.l); break;                           // sub l
            case 0x96: operate(Sub, bus.read(r.hl())); break;              // sub (hl)
            case 0x97: operate(Sub, r.a); break;                           // sub a
            case 0x98: operate(Sbc, r.b); break;                           // sbc a,b
            case 0x99: operate(Sbc, r.c); break;                           // sbc a,c
            case 0x9a: operate(Sbc, r.d); break;                           // sbc a,d
            case 0x9b: operate(Sbc, r.e); break;                           // sbc a,e
            case 0x9c: operate(Sbc, r.h); break;                           // sbc a,h
            case 0x9d: operate(Sbc, r.l); break;                           // sbc a,l
            case 0x9e: operate(Sbc, bus.read(r.hl())); break;              // sbc a,(hl)
            case 0x9f: operate(Sbc, r.a); break;                           // sbc a,a
            case 0xa0: operate(And, r.b); break;                           // and b
            case 0xa1: operate(And, r.c); break;                           // and c
            case 0xa2: operate(And, r.d); break;                           // and d
            case 0xa3: operate(And, r.e); break;                           // and e
            case 0xa4: operate(And, r.h); break;                           // and h
            case 0xa5: operate(And, r.l); break;                           // and l
            case 0xa6: operate(And, bus.read(r.hl())); break;              // and (hl)
            case 0xa7: operate(And, r.a); break;                           // and a
            case 0xa8: operate(Xor, r.b); break;                           // xor b
            case 0xa9: operate(Xor, r.c); break;                           // xor c
            case 0xaa: operate(Xor, r.d); break;                           // xor d
            case 0xab: operate(Xor, r.e); break;                           // xor e
            case 0xac: operate(Xor, r.h); break;                           // xor h
            case 0xad: operate(Xor, r.l); break;                           // xor l
            case 0xae: operate(Xor, bus.read(r.hl())); break;              // xor (hl)
            case 0xaf: operate(Xor, r.a); break;                           // xor a
            case 0xb0: operate(Or, r.b); break;                            // or b
            case 0xb1: operate(Or, r.c); break;                            // or c
            case 0xb2: operate(Or, r.d); break;                            // or d
            case 0xb3: operate(Or, r.e); break;                            // or e
            case 0xb4: operate(Or, r.h); break;                            // or h
            case 0xb5: operate(Or, r.l); break;                            // or l
            case 0xb6: operate(Or, bus.read(r.hl())); break;               // or (hl)
            case 0xb7: operate(Or, r.a); break;                            // or a
            case 0xb8: operate(Cp, r.b); break;                            // cp b
            case 0xb9: operate(Cp, r.c); break;                            // cp c
            case 0xba: operate(Cp, r.d); break;                            // cp d
            case 0xbb: operate(Cp, r.e); break;                            // cp e
            case 0xbc: operate(Cp, r.h); break;                            // cp h
            case 0xbd: operate(Cp, r.l); break;                            // cp l
            case 0xbe: operate(Cp, bus.read(r.hl())); break;               // cp (hl)
            case 0xbf: operate(Cp, r.a); break;                            // cp a
            case 0xc0: return_if(!is_set(kZero)); break;                   // ret nz
            case 0xc1: r.set_bc(pop()); break;                             // pop bc
            case 0xc2: jump_if(!is_set(kZero)); break;                     // jp nz,nn
            case 0xc3: jump_if(true); break;                               // jp nn
            case 0xc4: call_if(!is_set(kZero)); break;                     // call nz,nn
            case 0xc5: push(r.bc()); break;                                // push bc
            case 0xc6: operate(Add, operand()); break;                     // add a,n
            case 0xc7: call(0x00); break;                                  // rst 00h
            case 0xc8: return_if(is_set(kZero)); break;                    // ret z
            case 0xc9: jump(pop()); break;                                 // ret
            case 0xca: jump_if(is_set(kZero)); break;                      // jp z,nn
            case 0xcb: execute_cb(fetch()); break;                         // prefix
            case 0xcc: call_if(is_set(kZero)); break;                      // call z,nn
            case 0xcd: call(operand_word()); break;                        // call nn
            case 0xce: operate(Adc, operand()); break;                     // adc a,n
            case 0xcf: call(0x08); break;                                  // rst 08h
            case 0xd0: return_if(!is_set(kCarry)); break;                  // ret nc
            case 0xd1: r.set_de(pop()); break;                             // pop de
            case 0xd2: jump_if(!is_set(kCarry)); break;                    // jp nc,nn
            case 0xd3: output_a(); break;                                  // out (n),a
            case 0xd4: call_if(!is_set(kCarry)); break;                    // call nc,nn
            case 0xd5: push(r.de()); break;                                // push de
            case 0xd6: operate(Sub, operand()); break;                     // sub n
            case 0xd7: call(0x10); break;                                  // rst 10h
            case 0xd8: return_if(is_set(kCarry)); break;                   // ret c
            case 0xd9: exchange_alternates(); break;                       // exx
            case 0xda: jump_if(is_set(kCarry)); break;                     // jp c,nn
            case 0xdb: input_a(); break;                                   // in a,(n)
            case 0xdc: call_if(is_set(kCarry)); break;                     // call c,nn
            case 0xde: operate(Sbc, operand()); break;                     // sbc a,n
            case 0xdf: call(0x18); break;                                  // rst 18h
            case 0xe0: return_if(!is_set(kParity)); break;                 // ret po
            case 0xe1: r.set_hl(pop()); break;                             // pop hl
            case 0xe2: jump_if(!is_set(kParity)); break;                   // jp po,nn
            case 0xe3: exchange_with_stack(hl); break;                     // ex (sp),hl
            case 0xe4: call_if(!is_set(kParity)); break;                   // call po,nn
            case 0xe5: push(r.hl()); break;                                // push hl
            case 0xe6: operate(And, operand()); break;                     // and n
            case 0xe7: call(0x20); break;                                  // rst 20h
            case 0xe8: return_if(is_set(kParity)); break;                  // ret pe
            case 0xe9: this->go_to(r.hl()); break;                         // jp (hl)
            case 0xea: jump_if(is_set(kParity)); break;                    // jp pe,nn
            case 0xeb: exchange_de_hl(); break;                            // ex de,hl
            case 0xec: call_if(is_set(kParity)); break;                    // call pe,nn
            case 0xed: execute_ed(fetch()); break;                         // prefix
            case 0xee: operate(Xor, operand()); break;                     // xor n
            case 0xef: call(0x28); break;                                  // rst 28h
            case 0xf0: return_if(!is_set(kSign)); break;                   // ret p
            case 0xf1: Pair{r.a, f}.set(pop()); break;                     // pop af
            case 0xf2: jump_if(!is_set(kSign)); break;                     // jp p,nn
            case 0xf3: r.iff1 = r.iff2 = false; break;                     // di
            case 0xf4: call_if(!is_set(kSign)); break;                     // call p,nn
            case 0xf5: push(word(r.a, f)); break;                          // push af
            case 0xf6: operate(Or, operand()); break;                      // or n
            case 0xf7: call(0x30); break;                                  // rst 30h
            case 0xf8: return_if(is_set(kSign)); break;                    // ret m
            case 0xf9: load_sp(r.hl()); break;                             // ld sp,hl
            case 0xfa: jump_if(is_set(kSign)); break;                      // jp m,nn
            case 0xfb: enable_interrupts(); break;                         // ei
            case 0xfc: call_if(is_set(kSign)); break;                      // call m,nn
            case 0xfe: operate(Cp, operand()); break;                      // cp n
            case 0xff: call(0x38); break;                                  // rst 38h
            default:   return false;                                       // dd and fd
        }
        // clang-format on
        return true;
    }
};

}  // namespace waka::z80
