#include "z80_checker/plain_machine.hpp"

#include "z80/cpu.hpp"

namespace waka::z80_checker {
namespace {

struct PlainBus {
    u8* memory;
    u64 now;
    u64 deadline;

    // clang-format off
    WAKA_INLINE u8 fetch(u16 address) { now += 4; return memory[address]; }
    WAKA_INLINE u8 operand(u16 address) { return read(address); }
    WAKA_INLINE u8 read(u16 address) { now += 3; return memory[address]; }
    WAKA_INLINE void write(u16 address, u8 data) { now += 3; memory[address] = data; }
    WAKA_INLINE u8 in(u16 /*port*/) { now += 4; return 0xff; }
    WAKA_INLINE void out(u16 /*port*/, u8 /*data*/) { now += 4; }
    WAKA_INLINE u8 acknowledge() { now += 6; return 0xff; }
    WAKA_INLINE void idle(int length) { now += length; }
    WAKA_INLINE void on_control_change() { deadline = 0; }
    // clang-format on
};

}  // namespace

WAKA_FLATTEN void PlainMachine::run_until(u64 deadline) {
    PlainBus bus{memory.data(), t_states, deadline};
    z80::Cpu cpu(registers, bus);
    cpu.run_while([&] { return bus.now < bus.deadline; }, [](u16 pc) { return pc > kBdosEntry; });
    t_states = bus.now;
}

}  // namespace waka::z80_checker
