#pragma once

#include <optional>

#include "z80/opcodes.hpp"

namespace waka::z80 {

/// The Z80, running some Registers on a Bus. It is a short-lived view: PC, F, R and `last_op` reach the
/// Registers only when it ends, so write `Cpu(registers, bus).step()` or keep one inside a run loop.
/// Each use of `step` or `run_while` expands to the whole opcode table, so have one for each Bus.
template <Bus B>
class Cpu : private Opcodes<B> {
public:
    WAKA_INLINE Cpu(Registers& registers, B& plugged_into, Quirks followed = Quirks::Silicon)
        : Opcodes<B>(registers, Hot::taken_from(registers), plugged_into, followed) {}
    WAKA_INLINE ~Cpu() { this->hot().put_back(r); }

    /// One instruction, or one fetch of a HALT. With `interrupt`, which the caller gives when INT is low and
    /// `Registers::accepts_interrupt`, the entry into the handler instead.
    WAKA_INLINE void step(bool interrupt = false) {
        std::optional<u8> opcode;
        if (interrupt) {
            opcode = enter_interrupt();
        } else if (r.halted) {
            fetch_and_discard();
        } else {
            opcode = fetch();
        }
        if (opcode) execute(*opcode);
    }

    /// Runs one instruction, and more while both tests hold. The caller sees to HALT and interrupts.
    WAKA_INLINE void run_while(auto has_time, auto may_run_at) {
        do {
            execute(fetch());
        } while (has_time() && may_run_at(pc));
    }

    void enter_nmi() {
        r.iff1 = r.halted = false;
        fetch_and_discard();
        call(0x0066);
    }

    /// What accepting an interrupt does in every mode. MAME does no more for a vector of 00 in IM 0 [MAME].
    WAKA_INLINE void accept_interrupt() {
        // LD A,I and LD A,R copy IFF2 so late that they see it cleared [Z80].
        if (quirks == Quirks::Silicon && (last_op & kAfterLoadFromIr) != 0) f &= ~flag::kParity;
        r.iff1 = r.iff2 = r.halted = false;
        if (quirks == Quirks::Mame) r.wz = pc;
        last_op = kAfterEntry;
        ++this->refreshes;
    }

private:
    using Base = Opcodes<B>;
    using Base::bus, Base::f, Base::call, Base::fetch, Base::jump, Base::pc, Base::push, Base::r,
        Base::last_op;
    using Cycles<B>::quirks;

    WAKA_INLINE void execute(u8 opcode) {
        const u8 previous_op = std::exchange(last_op, 0);
        // In a run of DD and FD prefixes, the last one counts [Z80].
        while (!this->execute_plain(opcode, previous_op)) {
            const Pair index = this->index_register(opcode);
            opcode = fetch();
            if (this->execute_indexed(opcode, index)) return;
        }
    }

    /// A HALT keeps fetching the byte after it, and R keeps counting [Z80].
    WAKA_INLINE void fetch_and_discard() {
        bus.fetch(pc);
        last_op = 0;
        ++this->refreshes;
    }

    /// Gives the opcode to execute, in IM 0 [Z80]. MAME takes any byte for a restart [MAME].
    /// In IM 2 all eight bits of the vector count, whatever Zilog's manual says of bit 0 [Z80].
    WAKA_INLINE std::optional<u8> enter_interrupt() {
        accept_interrupt();
        const u8 vector = bus.acknowledge();
        if (r.im == 0 && quirks == Quirks::Silicon) return vector;
        push(pc);
        jump(r.im == 2 ? this->read_word(word(r.i, vector)) : r.im == 1 ? 0x38 : vector & 0x38);
        return std::nullopt;
    }
};

}  // namespace waka::z80
