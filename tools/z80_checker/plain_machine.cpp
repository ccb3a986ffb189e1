#include "z80_checker/plain_machine.hpp"

#include <algorithm>

#include "z80/cpu.hpp"
#include "z80/threaded/threaded_run.hpp"

namespace waka::z80_checker {

struct PlainMachine::CpuBus {
    PlainMachine& machine;
    u64 clock;

    // clang-format off
    WAKA_INLINE u8 fetch(u16 address) { clock += 4; return machine.memory[address]; }
    WAKA_INLINE u8 operand(u16 address) { return read(address); }
    WAKA_INLINE u8 read(u16 address) { clock += 3; return machine.memory[address]; }
    WAKA_INLINE u8 in(u16 /*port*/) { clock += 4; return 0xff; }
    WAKA_INLINE void out(u16 /*port*/, u8 /*data*/) { clock += 4; }
    WAKA_INLINE u8 acknowledge() { clock += 6; return 0xff; }
    WAKA_INLINE void idle(int length) { clock += length; }
    WAKA_INLINE void on_control_change() { machine.deadline = 0; }
    // clang-format on

    WAKA_INLINE void write(u16 address, u8 data) {
        clock += 3;
        if (machine.is_predecoded_[address]) [[unlikely]]
            return machine.write_over_code(address, data);
        machine.memory[address] = data;
    }
};

PlainMachine::PlainMachine() { code_.emplace_back(z80::ThreadedRun<PlainMachine>::kHandlers); }

void PlainMachine::predecode(u16 first, std::size_t size) {
    code_[0].add(first, std::span(memory).subspan(first, size));
    std::fill_n(&is_predecoded_[first], size, true);
}

void PlainMachine::write_over_code(u16 address, u8 data) {
    if (memory[address] == data) return;
    memory[address] = data;
    code_[0].forget(address);
    is_predecoded_[address] = false;
}

void PlainMachine::run_undecoded(u64 until) {
    deadline = until;
    CpuBus bus{*this, clock};
    z80::Cpu(registers, bus)
        .run_while([&] { return bus.clock < deadline; },
                   [&](u16 pc) { return pc > kBdosEntry && form_at(pc) == z80::kNoForm; });
    clock = bus.clock;
}

void PlainMachine::run_until(u64 until) {
    code = code_.data();
    do {
        const u64 start = clock;
        if (z80::ThreadedRun<PlainMachine>::run(*this, until) != 0 &&
            (clock == start || registers.pc > kBdosEntry))
            run_undecoded(until);
    } while (clock < until && !registers.halted && registers.pc > kBdosEntry);
}

}  // namespace waka::z80_checker
