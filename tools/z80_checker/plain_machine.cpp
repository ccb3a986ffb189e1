#include "z80_checker/plain_machine.hpp"

#include "z80/cpu.hpp"
#include "z80/threaded/threaded_run.hpp"

namespace waka::z80_checker {

struct PlainMachine::Bus {
    PlainMachine& machine;
    u64 clock;

    // clang-format off
    WAKA_INLINE u8 fetch(u16 address) { clock += 4; return machine.memory[address]; }
    WAKA_INLINE u8 operand(u16 address) { return read(address); }
    WAKA_INLINE u8 read(u16 address) { clock += 3; return machine.memory[address]; }
    WAKA_INLINE void write(u16 address, u8 data) { clock += 3; machine.memory[address] = data; }
    WAKA_INLINE u8 in(u16 /*port*/) { clock += 4; return 0xff; }
    WAKA_INLINE void out(u16 /*port*/, u8 /*data*/) { clock += 4; }
    WAKA_INLINE u8 acknowledge() { clock += 6; return 0xff; }
    WAKA_INLINE void idle(int length) { clock += length; }
    WAKA_INLINE void on_control_change() { machine.deadline = 0; }
    // clang-format on
};

void PlainMachine::step() {
    Bus bus{*this, clock};
    z80::Cpu(registers, bus).step();
    clock = bus.clock;
}

void PlainMachine::run_until(u64 until) {
    do {
        if (!z80::ThreadedRun<PlainMachine>::run(*this, until)) step();
    } while (clock < until && !registers.halted && registers.pc > kBdosEntry);
}

}  // namespace waka::z80_checker
