#include "board/logging_bus.hpp"

#include "z80/cpu.hpp"

namespace waka::board {
namespace {

/// What the CPU is plugged into when it takes no shortcut: it counts the T-states, and notes each access.
class LoggingBus {
public:
    LoggingBus(Bus& bus, Step& step)
        : bus_(bus),
          step_(step),
          clock_(bus.state().clock),
          timing_(bus.state().timing),
          has_kit_(bus.kit_follows_bus()) {}

    u8 fetch(u16 address) {
        // A long run of prefixes must leave room for the instruction's own accesses.
        constexpr std::size_t kMostFetches = Step::kMaxAccesses - 6;
        step_.count = std::min(step_.count, kMostFetches - 1);
        return read_cycle(Access::Kind::Fetch, address, 4);
    }

    u8 operand(u16 address) { return read_cycle(Access::Kind::Operand, address, 3); }
    u8 read(u16 address) { return read_cycle(Access::Kind::Read, address, 3); }

    [[gnu::noinline]] void write(u16 address, u8 data) {
        const u64 time = write_time(clock_, timing_);
        has_kit_ ? bus_.write_through_kit(address, data, time) : bus_.write(address, data, time);
        log({clock_, address, Access::Kind::Write, data, 0, static_cast<u8>(time - clock_)}, 3);
    }

    u8 in(u16 port) { return log({clock_, port, Access::Kind::In, bus_.in(port), 0, 2}, 4); }

    void out(u16 port, u8 data) {
        bus_.out(port, data);
        log({clock_, port, Access::Kind::Out, data, 0, 2}, 4);
    }

    u8 acknowledge(int length = 6) {
        return log({clock_, step_.pc, Access::Kind::Acknowledge, bus_.state().interrupt.vector, 0, 0},
                   length);
    }

    void idle(int t_states) { clock_ += t_states; }

private:
    WAKA_FLATTEN u8 read_cycle(Access::Kind kind, u16 address, int length) {
        if (has_kit_) [[unlikely]]
            return kit_read_cycle(kind, address, length);
        return log_read(kind, address, bus_.read(address), wait_states(address, clock_, timing_), length);
    }

    /// Only what the kit passes on to the shared bus can be made to wait [guess].
    [[gnu::noinline]] u8 kit_read_cycle(Access::Kind kind, u16 address, int length) {
        const Destination found = bus_.roms().program.decoder().of_read(address);
        const u8 waits = found.to == To::Board ? wait_states(found.address, clock_, timing_) : 0;
        return log_read(kind, address, bus_.read_through_kit(address, kind == Access::Kind::Fetch), waits,
                        length);
    }

    u8 log_read(Access::Kind kind, u16 address, u8 data, u8 waits, int length) {
        return log({clock_, address, kind, data, waits, static_cast<u8>(1 + waits)}, length);
    }

    u8 log(const Access& access, int length) {
        step_.log[step_.count++] = access;
        clock_ += length + access.waits;
        return access.data;
    }

    Bus& bus_;
    Step& step_;
    u64& clock_;
    Timing timing_;
    bool has_kit_;
};

}  // namespace

WAKA_FLATTEN void run_one_step(Bus& bus, Step& step) {
    State& state = bus.state();
    const bool interrupt = state.interrupt_is_next();
    step.kind = interrupt          ? Step::Kind::Interrupt
                : state.cpu.halted ? Step::Kind::Halted
                                   : Step::Kind::Instruction;
    step.pc = state.cpu.pc;
    step.start = state.clock;
    step.count = 0;

    LoggingBus logging(bus, step);
    z80::Cpu cpu(state.cpu, logging, bus.quirks());
    if (interrupt && state.timing == Timing::Mame && state.cpu.im == 0 && state.interrupt.vector == 0) {
        // MAME takes that for a NOP of 2 T [MAME].
        cpu.accept_interrupt();
        logging.acknowledge(2);
    } else {
        cpu.step(interrupt);
    }
    step.end = state.clock;
}

}  // namespace waka::board
