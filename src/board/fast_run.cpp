#include "board/fast_run.hpp"

#include <algorithm>

#include "board/stepper.hpp"
#include "z80/cpu.hpp"

namespace waka::board {

/// Lives in host registers for the length of a run. Without a kit's traps no read is a call, which leaves
/// the compiler twice as many of those registers.
template <bool HasTraps>
class FastRun::Bus {
public:
    WAKA_INLINE Bus(FastRun& run, u64 until)
        : clock(run.wiring_.state().clock), deadline(until), run_(run), rom_(run.read_pages_[0]) {}

    WAKA_INLINE u8 fetch(u16 address) { return read_code(address, 4); }
    WAKA_INLINE u8 operand(u16 address) { return read_code(address, 3); }

    WAKA_INLINE u8 read(u16 address) { return read_anywhere(address, 3); }

    WAKA_INLINE void write(u16 address, u8 data) {
        const WritePage& page = run_.write_pages_[address >> 10];
        if (const u32 offset = address & 0x3ff; offset < page.plain_size) [[likely]] {
            page.bytes[offset] = data;
        } else {
            write_device(run_.wiring_, address, data, clock);
        }
        clock += 3;
    }

    WAKA_INLINE u8 in(u16 /*port*/) {
        clock += 4;
        return 0;
    }

    WAKA_INLINE void out(u16 port, u8 data) {
        run_.wiring_.out(port, data);
        clock += 4;
    }

    WAKA_INLINE u8 acknowledge() {
        clock += 6;
        return run_.wiring_.state().vector;
    }

    WAKA_INLINE void idle(int t_states) { clock += t_states; }
    WAKA_INLINE void on_control_change() { deadline = 0; }
    WAKA_INLINE void on_refresh_used() { run_.refresh_used_ = true; }

    u64 clock;
    u64 deadline;

private:
    WAKA_INLINE u8 read_code(u16 address, int length) {
        if (HasTraps || address >= 0x4000) [[unlikely]]
            return read_anywhere(address, length);
        clock += length;
        return rom_[address];
    }

    /// Which memory answers is hard to predict, so this finds it without a branch.
    WAKA_INLINE u8 read_anywhere(u16 address, int length) {
        clock += length + wait_states(address, clock, run_.board_timing_);
        if (HasTraps && !is_on_shared_bus(address)) return read_through_kit(run_.wiring_, address);
        const std::size_t page = address >> 12;
        return run_.read_pages_[page][address & run_.read_masks_[page]];
    }

    WAKA_FLATTEN static u8 read_through_kit(Wiring& wiring, u16 address) { return wiring.read(address); }

    [[gnu::noinline]] static void write_device(Wiring& wiring, u16 address, u8 data, u64 start) {
        wiring.write(address, data, write_time(start, wiring.state().timing));
    }

    FastRun& run_;
    const u8* rom_;
};

FastRun::FastRun(Wiring& wiring)
    : wiring_(wiring),
      has_traps_(wiring.program().has_traps()),
      board_timing_(wiring.state().timing == Timing::Board ? 1 : 0) {
    State& state = wiring.state();
    for (std::size_t port = 0; port < ports_.size(); port += 0x40)
        std::fill_n(&ports_[port], 0x40, wiring.read(0x5000 + port));

    const Program::Map& rom = wiring.program().map(state.kit_decodes);
    for (unsigned address = 0; address < 0x10000; address += 0x1000) {
        const bool is_ports = (address & 0x5000) == 0x5000;
        read_pages_[address >> 12] = is_ports                    ? ports_.data()
                                     : is_on_shared_bus(address) ? state.ram.data()
                                                                 : &rom[Program::offset_of(address)];
        read_masks_[address >> 12] = is_ports ? 0xff : 0xfff;
    }

    const bool beam_is_watching = wiring.beam() != nullptr;
    const u32 plain_video = beam_is_watching ? 0 : 0x400;
    const u32 plain_work = beam_is_watching ? kSpriteAttributes - kWorkRam : 0x400;
    const std::array<WritePage, 8> shared_bus{{{&state.ram[0x000], plain_video},
                                               {&state.ram[0x400], plain_video},
                                               {ignored_writes_.data(), 0x400},
                                               {&state.ram[0xc00], plain_work}}};
    for (unsigned page = 0; page < write_pages_.size(); ++page) {
        write_pages_[page] = is_on_shared_bus(page << 10)
                                 ? shared_bus[page % 8]
                                 : WritePage{ignored_writes_.data(), has_traps_ ? 0U : 0x400};
    }
}

void FastRun::run(u64 until, int stop) {
    const State& state = wiring_.state();
    do {
        // INT can only rise between frames, so the inner loop need not look at it: only an instruction that
        // enables interrupts or halts can make it matter, and those end that loop.
        if (state.cpu.halted || (state.interrupt && state.cpu.iff1)) {
            Step step;
            run_one_step(wiring_, step);
            if (step.kind != Step::Kind::Halted) refresh_used_ = true;
        } else {
            has_traps_ ? run_instructions<true>(until, stop) : run_instructions<false>(until, stop);
        }
    } while (state.clock < until && state.cpu.pc != stop && !state.cpu.halted);
}

template <bool HasTraps>
void FastRun::run_instructions(u64 until, int stop) noexcept {
    State& state = wiring_.state();
    Bus<HasTraps> bus(*this, until);
    z80::Cpu cpu(state.cpu, bus, wiring_.quirks());
    cpu.run_while([&] { return bus.clock < bus.deadline; }, [&](u16 pc) { return pc != stop; });
    state.clock = bus.clock;
}

}  // namespace waka::board
