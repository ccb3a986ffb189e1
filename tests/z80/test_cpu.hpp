#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "z80_checker/recording_bus.hpp"

namespace waka::z80 {

inline void PrintTo(const Registers& r, std::ostream* out) {
    *out << fmt::format(
        "af={:04x} bc={:04x} de={:04x} hl={:04x} ix={:04x} iy={:04x} sp={:04x} pc={:04x} wz={:04x} "
        "af'={:04x} bc'={:04x} de'={:04x} hl'={:04x} i={:02x} r={:02x} im={} iff={:d}{:d} halted={:d} "
        "last_op={}",
        r.af(), r.bc(), r.de(), r.hl(), r.ix(), r.iy(), r.sp, r.pc, r.wz, r.af_alt, r.bc_alt, r.de_alt,
        r.hl_alt, r.i, r.r, r.im, r.iff1, r.iff2, r.halted, r.last_op);
}

/// A CPU with some code at its PC.
struct TestCpu {
    explicit TestCpu(const Bytes& code, Registers initial = {.sp = 0x8000, .pc = 0x1000},
                     Quirks followed = Quirks::Silicon)
        : regs(initial), quirks(followed) {
        for (std::size_t n = 0; n < code.size(); ++n) bus.memory[static_cast<u16>(regs.pc + n)] = code[n];
    }

    void step() { bus.step(regs, false, quirks); }
    void step_with_int_low() { bus.step(regs, true, quirks); }
    [[nodiscard]] u16 top_of_stack() const { return word(bus.memory[regs.sp + 1], bus.memory[regs.sp]); }

    Registers regs;
    Quirks quirks;
    z80_checker::RecordingBus bus;
};

/// Every opcode of the seven pages, up to its last opcode byte. `offset` is the one inside DD CB and FD CB.
inline std::vector<Bytes> every_opcode(u8 offset) {
    const std::vector<Bytes> pages = {
        {}, {0xdd}, {0xfd}, {0xcb}, {0xed}, {0xdd, 0xcb, offset}, {0xfd, 0xcb, offset}};
    std::vector<Bytes> opcodes;
    for (const Bytes& page : pages) {
        const bool may_be_prefix = page.empty() || page == Bytes{0xdd} || page == Bytes{0xfd};
        for (int last = 0; last < 256; ++last) {
            if (may_be_prefix && (last == 0xcb || last == 0xdd || last == 0xed || last == 0xfd)) continue;
            opcodes.push_back(page);
            opcodes.back().push_back(static_cast<u8>(last));
        }
    }
    return opcodes;
}

inline std::string hex_of(const Bytes& code) { return fmt::format("{:02x}", fmt::join(code, " ")); }

}  // namespace waka::z80
