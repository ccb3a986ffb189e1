#include "board/fast_run.hpp"

#include <algorithm>

#include "board/stepper.hpp"
#include "z80/cpu.hpp"
#include "z80/threaded_run.hpp"

namespace waka::board {

/// Lives in host registers. A predecoded program has no traps, so none of its reads is a call.
template <bool Predecoded>
struct FastRun::PagedBus {
    FastRun& run;
    u64 clock;

    WAKA_INLINE u8 fetch(u16 address) { return read_code(address, 4); }
    WAKA_INLINE u8 operand(u16 address) { return read_code(address, 3); }
    WAKA_INLINE u8 read(u16 address) { return read_anywhere(address, 3); }

    WAKA_INLINE void write(u16 address, u8 data) {
        const WritePage& page = run.write_pages_[address >> 10];
        if (const u32 offset = address & 0x3ff; offset < page.plain_size) [[likely]] {
            page.bytes[offset] = data;
        } else {
            write_device(run.wiring_, address, data, clock);
        }
        clock += 3;
    }

    WAKA_INLINE u8 in(u16 /*port*/) {
        clock += 4;
        return 0;
    }

    WAKA_INLINE void out(u16 port, u8 data) {
        run.wiring_.out(port, data);
        clock += 4;
    }

    WAKA_INLINE u8 acknowledge() {
        clock += 6;
        return run.wiring_.state().vector;
    }

    WAKA_INLINE void idle(int t_states) { clock += t_states; }
    WAKA_INLINE void on_control_change() { run.deadline = 0; }
    WAKA_INLINE void on_refresh_used() { run.refresh_used_ = true; }

private:
    WAKA_INLINE u8 read_code(u16 address, int length) {
        if (!Predecoded) return read_anywhere(address, length);
        clock += length;
        return run.code_.byte(address);
    }

    /// Which memory answers is hard to predict, so this finds it without a branch.
    WAKA_INLINE u8 read_anywhere(u16 address, int length) {
        const ReadPage& page = run.read_pages_[address >> 12];
        clock += length + (page.may_wait & ~clock);
        if (!Predecoded && !is_on_shared_bus(address)) return read_through_kit(run.wiring_, address);
        return page.bytes[address & page.mask];
    }

    WAKA_FLATTEN static u8 read_through_kit(Wiring& wiring, u16 address) { return wiring.read(address); }

    [[gnu::noinline]] static void write_device(Wiring& wiring, u16 address, u8 data, u64 start) {
        wiring.write(address, data, write_time(start, wiring.state().timing));
    }
};

FastRun::FastRun(Wiring& wiring) : RunHost{.quirks = wiring.quirks()}, wiring_(wiring), code_(wiring.code()) {
    State& state = wiring.state();
    for (std::size_t port = 0; port < ports_.size(); port += 0x40)
        std::fill_n(&ports_[port], 0x40, wiring.read(0x5000 + port));

    const Program::Map& rom = wiring.program().map(state.kit_decodes);
    for (unsigned address = 0; address < 0x10000; address += 0x1000) {
        const bool is_ports = (address & 0x5000) == 0x5000;
        const u8* const bytes = is_ports                    ? ports_.data()
                                : is_on_shared_bus(address) ? state.ram.data()
                                                            : &rom[Program::offset_of(address)];
        read_pages_[address >> 12] = {bytes, is_ports ? 0xffU : 0xfff, wait_states(address, 0, state.timing)};
    }

    const bool beam_is_watching = wiring.beam() != nullptr;
    const u32 plain_video = beam_is_watching ? 0 : 0x400;
    const u32 plain_work = beam_is_watching ? kSpriteAttributes - kWorkRam : 0x400;
    const u32 plain_rom = wiring.program().has_traps() ? 0 : 0x400;
    const std::array<WritePage, 8> shared_bus{{{&state.ram[0x000], plain_video},
                                               {&state.ram[0x400], plain_video},
                                               {ignored_writes_.data(), 0x400},
                                               {&state.ram[0xc00], plain_work}}};
    for (unsigned page = 0; page < write_pages_.size(); ++page) {
        write_pages_[page] = is_on_shared_bus(page << 10) ? shared_bus[page % 8]
                                                          : WritePage{ignored_writes_.data(), plain_rom};
    }
}

void FastRun::run(u64 until, Stop stop) {
    State& state = wiring_.state();
    stop_ = stop;
    do {
        // INT can only rise between frames, so the inner loop need not look at it: only an instruction that
        // enables interrupts or halts can make it matter, and those end that loop.
        if (state.cpu.halted || (state.interrupt && state.cpu.iff1)) {
            Step step;
            run_one_step(wiring_, step);
            if (step.kind != Step::Kind::Halted) refresh_used_ = true;
        } else {
            registers = state.cpu;
            clock = state.clock;
            if (!z80::ThreadedRun<FastRun>::run(*this, until)) run_undecoded(until);
            state.cpu = registers;
            state.clock = clock;
        }
    } while (state.clock < until && !stop.is_at(state.cpu.pc) && !state.cpu.halted);
}

/// For code in RAM, and all code under a kit with traps.
void FastRun::run_undecoded(u64 until) noexcept {
    deadline = until;
    PagedBus<false> bus{*this, clock};
    z80::Cpu cpu(registers, bus, quirks);
    const bool has_traps = wiring_.program().has_traps();
    cpu.run_while([&] { return bus.clock < deadline; },
                  [&](u16 pc) { return !stop_.is_at(pc) && (has_traps || is_on_shared_bus(pc)); });
    clock = bus.clock;
}

}  // namespace waka::board
