#pragma once

#include <utility>

#include "base/inlining.hpp"
#include "z80/alu.hpp"
#include "z80/bus.hpp"
#include "z80/registers.hpp"

namespace waka::z80 {

/// What nearly every instruction touches. It is held apart from the Registers during a run, where the
/// compiler can keep it in host registers.
struct Hot {
    u16 pc;
    u8 f;
    u8 last_op;
    unsigned refreshes = 0;  // still to be added to R

    WAKA_INLINE static Hot taken_from(const Registers& registers) {
        return {registers.pc, registers.f, registers.last_op};
    }

    WAKA_INLINE void put_back(Registers& registers) const {
        registers.pc = pc;
        registers.f = f;
        registers.last_op = last_op;
        registers.refresh(refreshes);
    }
};

/// The machine cycles that instructions are made of.
template <Bus B>
class Cycles {
public:
    WAKA_INLINE Cycles(Registers& registers, Hot hot, B& plugged_into, Quirks followed)
        : r(registers),
          bus(plugged_into),
          quirks(followed),
          pc(hot.pc),
          f(hot.f),
          last_op(hot.last_op),
          refreshes(hot.refreshes) {}
    Cycles(const Cycles&) = delete;
    Cycles& operator=(const Cycles&) = delete;

    [[nodiscard]] WAKA_INLINE Hot hot() const { return {pc, f, last_op, refreshes}; }

protected:
    WAKA_INLINE u8 fetch() {
        ++refreshes;
        return bus.fetch(pc++);
    }

    WAKA_INLINE u8 operand() { return bus.operand(pc++); }

    WAKA_INLINE u16 operand_word() {
        const u8 low = operand();
        return word(operand(), low);
    }

    WAKA_INLINE u16 read_word(u16 address) {
        if constexpr (requires { bus.read_word(address); }) {
            return bus.read_word(address);
        } else {
            const u8 low = bus.read(address);
            return word(bus.read(address + 1), low);
        }
    }

    WAKA_INLINE void write_word(u16 address, u16 value, Order order) {
        if constexpr (requires { bus.write_word(address, value, order); }) {
            bus.write_word(address, value, order);
        } else {
            if (order == Order::Push) bus.write(address + 1, high_byte(value));
            bus.write(address, low_byte(value));
            if (order == Order::LowFirst) bus.write(address + 1, high_byte(value));
        }
    }

    /// Every push follows one internal T-state, in which SP steps down.
    WAKA_INLINE void push(u16 value) {
        const u16 top = r.sp - 2;
        r.sp = top;
        bus.idle(1);
        write_word(top, value, Order::Push);
    }

    WAKA_INLINE u16 pop() {
        const u16 top = r.sp;
        r.sp = top + 2;
        return read_word(top);
    }

    WAKA_INLINE void go_to(u16 address) {
        pc = address;
        if constexpr (requires { bus.on_jump(); }) bus.on_jump();
    }

    WAKA_INLINE void jump(u16 address) { go_to(r.wz = address); }

    WAKA_INLINE void set_flags(unsigned flags) {
        f = static_cast<u8>(flags);
        last_op = kSetFlags;
    }

    /// Sets the flags of an operation and gives its byte.
    WAKA_INLINE u8 take(alu::Result result) {
        set_flags(result.flags);
        return static_cast<u8>(result.value);
    }

    [[nodiscard]] WAKA_INLINE unsigned carry() const { return f & flag::kCarry; }
    [[nodiscard]] WAKA_INLINE bool is_set(u8 flags) const { return (f & flags) != 0; }

    WAKA_INLINE void note_control_change() {
        if constexpr (requires { bus.on_control_change(); }) bus.on_control_change();
    }

    WAKA_INLINE u8& refresh_register() {
        if constexpr (requires { bus.on_refresh_used(); }) bus.on_refresh_used();
        r.refresh(std::exchange(refreshes, 0));
        return r.r;
    }

    Registers& r;
    B& bus;
    Quirks quirks;
    u16 pc;
    u8 f;
    u8 last_op;
    unsigned refreshes;
};

}  // namespace waka::z80
