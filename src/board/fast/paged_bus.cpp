#include "board/fast/paged_bus.hpp"

#include <algorithm>

#include "board/logging_bus.hpp"
#include "z80/cpu.hpp"
#include "z80/threaded/threaded_run.hpp"

namespace waka::board {

/// Lives in host registers. No read is a call, which would make the compiler save them first.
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
            write_device(run, address, data, clock);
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
        return run.state_.vector;
    }

    WAKA_INLINE void idle(int t_states) { clock += t_states; }
    WAKA_INLINE void on_control_change() { run.deadline = 0; }
    WAKA_INLINE void on_refresh_used() { run.refresh_used_ = true; }

private:
    WAKA_INLINE u8 read_code(u16 address, int length) {
        if (!Predecoded) return read_anywhere(address, length);
        clock += length;
        return run.code_->byte(address);
    }

    /// Which memory answers is hard to predict, so this finds it without a branch.
    WAKA_INLINE u8 read_anywhere(u16 address, int length) {
        const ReadPage& page = run.read_pages_[address >> 12];
        clock += length + (page.may_wait & ~clock);
        if (page.bytes == nullptr) [[unlikely]]
            return read_past_traps(address);
        return page.bytes[address & page.mask];
    }

    WAKA_INLINE u8 read_past_traps(u16 address) {
        bool& decodes = run.state_.kit_decodes;
        if (Program::flips(address, decodes)) {
            decodes = !decodes;
            run.deadline = 0;
        }
        return run.program_.read(address, decodes);
    }

    [[gnu::noinline]] static void write_device(FastRun& run, u16 address, u8 data, u64 start) {
        run.wiring_.write(address, data, write_time(start, run.state_.timing));
        if (!is_on_shared_bus(address)) run.deadline = 0;  // it may have sprung a trap
    }
};

FastRun::FastRun(Wiring& wiring)
    : RunHost{.quirks = wiring.quirks()},
      wiring_(wiring),
      state_(wiring.state()),
      program_(wiring.program()) {
    for (std::size_t port = 0; port < ports_.size(); port += 0x40)
        std::fill_n(&ports_[port], 0x40, wiring.read(0x5000 + port));

    const Program::Map& rom = program_.map(true);
    for (unsigned address = 0; address < 0x10000; address += 0x1000) {
        const bool is_ports = (address & 0x5000) == 0x5000;
        const u8* const bytes = is_ports                    ? ports_.data()
                                : is_on_shared_bus(address) ? state_.ram.data()
                                : program_.has_traps()      ? nullptr
                                                            : &rom[Program::offset_of(address)];
        read_pages_[address >> 12] = {bytes, is_ports ? 0xffU : 0xfff,
                                      wait_states(address, 0, state_.timing)};
    }

    const bool beam_is_watching = wiring.beam() != nullptr;
    const u32 plain_video = beam_is_watching ? 0 : 0x400;
    const u32 plain_work = beam_is_watching ? kSpriteAttributes - kWorkRam : 0x400;
    const u32 plain_rom = program_.has_traps() ? 0 : 0x400;
    const std::array<WritePage, 8> shared_bus{{{&state_.ram[0x000], plain_video},
                                               {&state_.ram[0x400], plain_video},
                                               {ignored_writes_.data(), 0x400},
                                               {&state_.ram[0xc00], plain_work}}};
    for (unsigned page = 0; page < write_pages_.size(); ++page) {
        write_pages_[page] = is_on_shared_bus(page << 10) ? shared_bus[page % 8]
                                                          : WritePage{ignored_writes_.data(), plain_rom};
    }
}

void FastRun::run(u64 until, StopAddress stop) {
    stop_ = stop;
    do {
        // INT can only rise between frames, so the inner loop need not look at it: only an instruction that
        // enables interrupts or halts can make it matter, and those end that loop.
        if (state_.cpu.halted || (state_.interrupt && state_.cpu.iff1)) {
            Step step;
            run_one_step(wiring_, step);
            if (step.kind != Step::Kind::Halted) refresh_used_ = true;
        } else {
            code_ = &wiring_.code();
            registers = state_.cpu;
            clock = state_.clock;
            if (!z80::ThreadedRun<FastRun>::run(*this, until)) run_undecoded(until);
            state_.cpu = registers;
            state_.clock = clock;
        }
    } while (state_.clock < until && !stop.is_at(state_.cpu.pc) && !state_.cpu.halted);
}

/// For code in RAM, at the end of a ROM or on a trap, and for runs of prefixes.
void FastRun::run_undecoded(u64 until) noexcept {
    deadline = until;
    PagedBus<false> bus{*this, clock};
    z80::Cpu cpu(registers, bus, quirks);
    cpu.run_while([&] { return bus.clock < deadline; },
                  [&](u16 pc) { return !stop_.is_at(pc) && code_->at(pc).form == z80::kNoForm; });
    clock = bus.clock;
}

}  // namespace waka::board
