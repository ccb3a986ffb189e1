#pragma once

#include <utility>

#include "z80/cycles.hpp"

namespace waka::z80 {

/// A register pair by reference, so that one instruction serves BC, DE, HL, IX and IY.
struct Pair {
    u8& high;
    u8& low;

    [[nodiscard]] WAKA_INLINE u16 get() const { return word(high, low); }
    WAKA_INLINE void set(u16 value) const {
        high = high_byte(value);
        low = low_byte(value);
    }
};

/// In the order of their opcodes.
enum class Operation : u8 { Add, Adc, Sub, Sbc, And, Xor, Or, Cp };

/// What each instruction does after its opcode has been fetched.
template <Bus B>
class Instructions : public Cycles<B> {
public:
    using Cycles<B>::Cycles;

protected:
    using Base = Cycles<B>;
    using Base::bus, Base::f, Base::pc, Base::quirks, Base::r, Base::last_op;
    using Base::carry, Base::is_set, Base::jump, Base::operand, Base::operand_word, Base::pop, Base::push;
    using Base::note_control_change, Base::read_word, Base::set_flags, Base::take, Base::write_word;

    // Loads

    WAKA_INLINE void load_a(u16 address) {
        r.a = bus.read(address);
        r.wz = address + 1;
    }

    WAKA_INLINE void store_a(u16 address) {
        r.wz = word(r.a, address + 1);
        bus.write(address, r.a);
    }

    WAKA_INLINE u16 load_word() {
        const u16 address = operand_word();
        r.wz = address + 1;
        return read_word(address);
    }

    WAKA_INLINE void store_word(u16 value) {
        const u16 address = operand_word();
        r.wz = address + 1;
        write_word(address, value, Order::LowFirst);
    }

    WAKA_INLINE void load_sp(u16 value) {
        bus.idle(2);
        r.sp = value;
    }

    /// LD A,I and LD A,R.
    WAKA_INLINE void load_a_special(u8 value) {
        bus.idle(1);
        r.a = take({value, alu::kSz53[value] | (r.iff2 ? flag::kParity : 0) | carry()});
        last_op |= kAfterLoadFromIr;
    }

    /// LD I,A and LD R,A.
    WAKA_INLINE void store_a_special(u8& target) {
        bus.idle(1);
        target = r.a;
    }

    /// The address (IX+d) or (IY+d). LD (IX+d),n and DD CB spend three of its five T-states on a read.
    WAKA_INLINE u16 displaced(Pair index, int t_states = 5) {
        const u16 address = index.get() + static_cast<i8>(operand());
        bus.idle(t_states);
        return r.wz = address;
    }

    // Exchanges

    WAKA_INLINE static void exchange(Pair pair, u16& other) { pair.set(std::exchange(other, pair.get())); }

    WAKA_INLINE void exchange_de_hl() {
        std::swap(r.d, r.h);
        std::swap(r.e, r.l);
    }

    WAKA_INLINE void exchange_alternates() {
        exchange({r.b, r.c}, r.bc_alt);
        exchange({r.d, r.e}, r.de_alt);
        exchange({r.h, r.l}, r.hl_alt);
    }

    WAKA_INLINE void exchange_with_stack(Pair pair) {
        r.wz = read_word(r.sp);
        bus.idle(1);
        bus.write(r.sp + 1, pair.high);
        bus.write(r.sp, pair.low);
        bus.idle(2);
        pair.set(r.wz);
    }

    // Arithmetic on bytes

    WAKA_INLINE void operate(Operation operation, u8 value) {
        switch (operation) {
            case Operation::Add: r.a = take(alu::add(r.a, value)); break;
            case Operation::Adc: r.a = take(alu::add(r.a, value, carry())); break;
            case Operation::Sub: r.a = take(alu::subtract(r.a, value)); break;
            case Operation::Sbc: r.a = take(alu::subtract(r.a, value, carry())); break;
            case Operation::And: r.a = take(alu::logic(r.a & value, flag::kHalf)); break;
            case Operation::Xor: r.a = take(alu::logic(r.a ^ value)); break;
            case Operation::Or: r.a = take(alu::logic(r.a | value)); break;
            case Operation::Cp:
                set_flags((alu::subtract(r.a, value).flags & ~flag::kBits53) | (value & flag::kBits53));
                break;
        }
    }

    WAKA_INLINE void increment(u8& value) { set_flags(alu::kAfterIncrement[++value] | carry()); }
    WAKA_INLINE void decrement(u8& value) { set_flags(alu::kAfterDecrement[--value] | carry()); }

    /// INC (HL) and DEC (HL).
    WAKA_INLINE void step_memory(u16 address, int direction) {
        u8 value = bus.read(address);
        bus.idle(1);
        direction > 0 ? increment(value) : decrement(value);
        bus.write(address, value);
    }

    /// RLCA, RRCA, RLA and RRA.
    WAKA_INLINE void rotate_a(alu::Shift kind) {
        const alu::Result result = alu::shift(kind, r.a, carry());
        r.a = take(
            {result.value, (f & flag::kSignZeroParity) | (result.flags & (flag::kBits53 | flag::kCarry))});
    }

    WAKA_INLINE void complement() {
        r.a = ~r.a;
        set_flags((f & ~flag::kBits53) | (r.a & flag::kBits53) | flag::kHalf | flag::kSubtract);
    }

    /// SCF and CCF. Bits 5 and 3 show whether the instruction before computed flags [Z80].
    /// MAME takes them from A or F every time [MAME].
    WAKA_INLINE void set_carry(bool on, bool half, u8 previous_op) {
        const bool only_a = quirks == Quirks::Silicon && (previous_op & kSetFlags) != 0;
        set_flags((f & flag::kSignZeroParity) | ((only_a ? r.a : r.a | f) & flag::kBits53) |
                  (on ? flag::kCarry : 0) | (half ? flag::kHalf : 0));
    }

    /// RLD and RRD.
    WAKA_INLINE void rotate_digits(bool leftward) {
        const u8 value = bus.read(r.hl());
        bus.idle(4);
        bus.write(r.hl(), leftward ? value << 4 | (r.a & 0x0f) : r.a << 4 | value >> 4);
        r.a = take(alu::logic((r.a & 0xf0) | (leftward ? value >> 4 : value & 0x0f), carry()));
        r.wz = r.hl() + 1;
    }

    // Arithmetic on words

    WAKA_INLINE u16 stepped(u16 value, int direction) {
        bus.idle(2);
        return value + direction;
    }

    WAKA_INLINE void step_pair(Pair pair, int direction) { pair.set(stepped(pair.get(), direction)); }

    WAKA_INLINE void add_to_pair(Pair pair, u16 value) {
        const unsigned before = pair.get();
        const unsigned sum = before + value;
        set_flags((f & flag::kSignZeroParity) | (sum >> 8 & flag::kBits53) |
                  ((before ^ value ^ sum) >> 8 & flag::kHalf) | sum >> 16);
        finish_word_sum(pair, sum);
    }

    /// ADC HL and SBC HL.
    WAKA_INLINE void carry_into_hl(u16 value, bool adding) {
        const alu::Result result =
            adding ? alu::add_words(r.hl(), value, carry()) : alu::subtract_words(r.hl(), value, carry());
        set_flags(result.flags);
        finish_word_sum({r.h, r.l}, result.value);
    }

    WAKA_INLINE void finish_word_sum(Pair pair, u16 sum) {
        bus.idle(7);
        r.wz = pair.get() + 1;
        pair.set(sum);
    }

    // Shifts and single bits: the CB opcodes

    static constexpr bool is_bit_test(u8 opcode) { return opcode >> 6 == 1; }

    /// Gives the new value. BIT takes bits 5 and 3 from `leaked`: the register, or for memory WZ's high byte
    /// [Z80].
    WAKA_INLINE u8 operate_on_bits(u8 opcode, u8 value, u8 leaked) {
        using enum alu::Shift;
        const auto shifted = [&](alu::Shift kind) { return take(alu::shift(kind, value, carry())); };
        const auto bit = [&] { return 1 << (opcode >> 3 & 7); };
        // clang-format off
        switch (opcode >> 3) {
            case 0: return shifted(Rlc);
            case 1: return shifted(Rrc);
            case 2: return shifted(Rl);
            case 3: return shifted(Rr);
            case 4: return shifted(Sla);
            case 5: return shifted(Sra);
            case 6: return shifted(Sll);
            case 7: return shifted(Srl);
            case 8: case 9: case 10: case 11: case 12: case 13: case 14: case 15:
                set_flags((alu::kSz53p[value & bit()] & ~flag::kBits53) | (leaked & flag::kBits53) |
                          flag::kHalf | carry());
                return value;
            default: return (opcode & 0x40) != 0 ? value | bit() : value & ~bit();  // SET, RES
        }
        // clang-format on
    }

    /// Gives the byte that it leaves in memory.
    WAKA_INLINE u8 operate_on_memory_bits(u8 opcode, u16 address) {
        const u8 value = operate_on_bits(opcode, bus.read(address), high_byte(r.wz));
        bus.idle(1);
        if (!is_bit_test(opcode)) bus.write(address, value);
        return value;
    }

    // Jumps, calls and returns

    WAKA_INLINE void jump_if(bool taken) {
        r.wz = operand_word();
        if (taken) this->go_to(r.wz);
    }

    WAKA_INLINE void jump_relative_if(bool taken) {
        const auto offset = static_cast<i8>(operand());
        if (!taken) return;
        bus.idle(5);
        jump(pc + offset);
    }

    WAKA_INLINE void count_down_and_jump() {
        bus.idle(1);
        jump_relative_if(--r.b != 0);
    }

    WAKA_INLINE void call(u16 address) {
        push(pc);
        jump(address);
    }

    WAKA_INLINE void call_if(bool taken) {
        r.wz = operand_word();
        if (taken) call(r.wz);
    }

    WAKA_INLINE void return_if(bool taken) {
        bus.idle(1);
        if (taken) jump(pop());
    }

    // Interrupt control

    /// RETI copies IFF2 too, as RETN does [Z80].
    WAKA_INLINE void return_from_interrupt() {
        r.iff1 = r.iff2;
        jump(pop());
        note_control_change();
    }

    WAKA_INLINE void enable_interrupts() {
        r.iff1 = r.iff2 = true;
        last_op = kAfterEi;
        note_control_change();
    }

    WAKA_INLINE void halt() {
        r.halted = true;
        note_control_change();
    }

    // Ports

    WAKA_INLINE void input_a() {
        const u16 port = word(r.a, operand());
        r.a = bus.in(port);
        r.wz = port + 1;
    }

    WAKA_INLINE void output_a() {
        const u8 port = operand();
        bus.out(word(r.a, port), r.a);
        r.wz = word(r.a, port + 1);
    }

    /// IN r,(C). With no target it only sets the flags. WZ follows the old BC [Z80], or the new [MAME].
    WAKA_INLINE void input_at_c(u8* target) {
        const u16 port = r.bc();
        const u8 value = take(alu::logic(bus.in(port), carry()));
        if (target != nullptr) *target = value;
        r.wz = (quirks == Quirks::Mame ? r.bc() : port) + 1;
    }

    WAKA_INLINE void output_at_c(u8 value) {
        bus.out(r.bc(), value);
        r.wz = r.bc() + 1;
    }
};

}  // namespace waka::z80
