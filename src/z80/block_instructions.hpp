#pragma once

#include "z80/instructions.hpp"

namespace waka::z80 {

/// LDI, CPI, INI, OUTI and their downward and repeating forms. Each call is one pass; a repeat points PC
/// at the instruction again, so an interrupt can come between passes.
template <Bus B>
class BlockInstructions : public Instructions<B> {
public:
    using Instructions<B>::Instructions;

protected:
    using Base = Cycles<B>;
    using Base::bus, Base::f, Base::carry, Base::is_set, Base::pc, Base::quirks, Base::r, Base::set_flags;

    WAKA_INLINE void block_load(u8 opcode) {
        const u8 value = bus.read(next_hl(opcode));
        bus.write(r.de(), value);
        bus.idle(2);
        r.set_de(r.de() + direction_of(opcode));
        const unsigned more = count_down_bc();
        set_flags((f & (flag::kSign | flag::kZero | flag::kCarry)) | alu::block_bits53(value + r.a) | more);
        if (repeats(opcode) && more != 0) repeat_on_memory();
    }

    WAKA_INLINE void block_compare(u8 opcode) {
        const alu::Result result = alu::subtract(r.a, bus.read(next_hl(opcode)));
        bus.idle(5);
        r.wz += direction_of(opcode);
        const unsigned more = count_down_bc();
        const unsigned half_borrow = (result.flags & flag::kHalf) != 0 ? 1 : 0;
        set_flags((result.flags & (flag::kSign | flag::kZero | flag::kHalf | flag::kSubtract)) |
                  alu::block_bits53(result.value - half_borrow) | more | carry());
        if (repeats(opcode) && more != 0 && !is_set(flag::kZero)) repeat_on_memory();
    }

    WAKA_INLINE void block_input(u8 opcode) {
        bus.idle(1);
        const u8 value = bus.in(r.bc());
        r.wz = r.bc() + direction_of(opcode);
        --r.b;
        bus.write(next_hl(opcode), value);
        finish_io(opcode, value, r.c + direction_of(opcode));
    }

    WAKA_INLINE void block_output(u8 opcode) {
        bus.idle(1);
        const u8 value = bus.read(next_hl(opcode));
        --r.b;
        bus.out(r.bc(), value);
        r.wz = r.bc() + direction_of(opcode);
        finish_io(opcode, value, r.l);
    }

private:
    static constexpr int direction_of(u8 opcode) { return (opcode & 0x08) != 0 ? -1 : 1; }
    static constexpr bool repeats(u8 opcode) { return (opcode & 0x10) != 0; }

    /// Gives HL, and then steps it.
    WAKA_INLINE u16 next_hl(u8 opcode) {
        const u16 address = r.hl();
        r.set_hl(address + direction_of(opcode));
        return address;
    }

    /// Gives the P/V flag: set while bytes remain.
    WAKA_INLINE unsigned count_down_bc() {
        const u16 left = r.bc() - 1;
        r.set_bc(left);
        return left != 0 ? flag::kParity : 0;
    }

    /// A repeat puts PC through the ALU, which shows in flag bits 5 and 3 [Z80]. MAME leaves them [MAME].
    WAKA_INLINE void rewind() {
        bus.idle(5);
        this->go_to(pc - 2);
        if (quirks == Quirks::Silicon) set_flags((f & ~flag::kBits53) | (high_byte(pc) & flag::kBits53));
    }

    WAKA_INLINE void repeat_on_memory() {
        rewind();
        r.wz = pc + 1;
    }

    WAKA_INLINE void finish_io(u8 opcode, u8 value, u8 addend) {
        set_flags(alu::block_io_flags(value, value + addend, r.b));
        if (!repeats(opcode) || r.b == 0) return;
        rewind();
        if (quirks == Quirks::Mame) return;  // its repeats set the flags and WZ as a single pass does [MAME]
        r.wz = pc + 1;
        set_flags(alu::repeated_io_flags(f, r.b));
    }
};

}  // namespace waka::z80
