#pragma once

#include <z80ex/z80ex.h>

#include <array>
#include <vector>

#include "z80/registers.hpp"

namespace waka::z80_checker {

/// libz80ex on 64 KB of RAM: an independent CPU for the tests and the benchmark. waka itself never links it.
class Z80exMachine {
public:
    std::array<u8, 0x10000> memory{};
    u8 input = 0xff;  // from any port
    u8 vector = 0xff;
    std::vector<std::pair<u16, u8>> outputs;

    Z80exMachine() : cpu_(z80ex_create(read, this, write, this, in, this, out, this, acknowledge, this)) {}
    Z80exMachine(const Z80exMachine&) = delete;
    Z80exMachine& operator=(const Z80exMachine&) = delete;
    ~Z80exMachine() { z80ex_destroy(cpu_); }

    /// Each gives its T-states.
    int step() {
        int t_states = z80ex_step(cpu_);
        while (z80ex_last_op_type(cpu_) != 0) t_states += z80ex_step(cpu_);
        return t_states;
    }
    int step_opcode_or_prefix() { return z80ex_step(cpu_); }
    int interrupt() { return z80ex_int(cpu_); }
    int nmi() { return z80ex_nmi(cpu_); }

    /// The library gives no access to WZ, and has no Q.
    void load(const z80::Registers& r) {
        z80ex_reset(cpu_);
        const std::array<unsigned, regIFF2 + 1> values = {
            r.af(), r.bc(), r.de(), r.hl(), r.af_alt, r.bc_alt,    r.de_alt, r.hl_alt, r.ix(),
            r.iy(), r.pc,   r.sp,   r.i,    r.r,      r.r & 0x80U, r.im,     r.iff1,   r.iff2};
        for (std::size_t n = 0; n < values.size(); ++n)
            z80ex_set_reg(cpu_, static_cast<Z80_REG_T>(n), values[n]);
    }

    [[nodiscard]] z80::Registers registers() const {
        const auto get = [this](Z80_REG_T which) { return z80ex_get_reg(cpu_, which); };
        z80::Registers r{.sp = get(regSP),
                         .pc = get(regPC),
                         .af_alt = get(regAF_),
                         .bc_alt = get(regBC_),
                         .de_alt = get(regDE_),
                         .hl_alt = get(regHL_),
                         .i = static_cast<u8>(get(regI)),
                         .r = static_cast<u8>((get(regR) & 0x7f) | (get(regR7) & 0x80)),
                         .im = static_cast<u8>(get(regIM)),
                         .iff1 = get(regIFF1) != 0,
                         .iff2 = get(regIFF2) != 0,
                         .halted = z80ex_doing_halt(cpu_) != 0};
        r.set_af(get(regAF));
        r.set_bc(get(regBC));
        r.set_de(get(regDE));
        r.set_hl(get(regHL));
        r.set_ix(get(regIX));
        r.set_iy(get(regIY));
        if (r.halted) ++r.pc;  // the library leaves PC on the HALT
        return r;
    }

private:
    static Z80exMachine& of(void* self) { return *static_cast<Z80exMachine*>(self); }
    static u8 read(Z80EX_CONTEXT*, u16 address, int, void* self) { return of(self).memory[address]; }
    static void write(Z80EX_CONTEXT*, u16 address, u8 data, void* self) { of(self).memory[address] = data; }
    static u8 in(Z80EX_CONTEXT*, u16, void* self) { return of(self).input; }
    static void out(Z80EX_CONTEXT*, u16 port, u8 data, void* self) {
        of(self).outputs.emplace_back(port, data);
    }
    static u8 acknowledge(Z80EX_CONTEXT*, void* self) { return of(self).vector; }

    Z80EX_CONTEXT* cpu_;
};

}  // namespace waka::z80_checker
