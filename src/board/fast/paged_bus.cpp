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
        const WritePage& page = run.write_pages_[address / kWritePageSize];
        if (const u32 offset = address % kWritePageSize; offset < page.plain_size) [[likely]] {
            page.bytes[offset] = data;
        } else {
            write_device(run, address, data, clock);
        }
        clock += 3;
    }

    WAKA_INLINE u8 in(u16 /*port*/) {
        clock += 4;
        return Bus::kPortValue;
    }

    WAKA_INLINE void out(u16 port, u8 data) {
        run.bus_.out(port, data);
        clock += 4;
    }

    WAKA_INLINE u8 acknowledge() {
        clock += 6;
        return run.state_.interrupt.vector;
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
        const ReadPage& page = run.read_pages_[address / kReadPageSize];
        clock += length + (page.may_wait & ~clock);
        if (page.bytes == nullptr) [[unlikely]]
            return read_past_traps(address);
        return page.bytes[address & page.mask];
    }

    /// The predecoded copy of the bank is the one that takes fewest host registers to read.
    WAKA_INLINE u8 read_past_traps(u16 address) {
        if (run.program_.touch(address, run.state_.kit)) {
            run.deadline = 0;
            run.select_code();
        }
        return run.code_->byte(address);
    }

    /// Most writes that a watch has turned aside are only near a watched byte. They need no stack frame here.
    [[gnu::noinline]] static void write_device(FastRun& run, u16 address, u8 data, u64 start) {
        const u32 page = address / kWritePageSize, offset = address % kWritePageSize;
        if (run.watch_ != nullptr && offset < run.plain_but_for_watch_[page] &&
            !run.watch_->covers(address)) {
            run.write_pages_[page].bytes[offset] = data;
        } else {
            write_through_bus(run, address, data, start);
        }
    }

    [[gnu::noinline]] static void write_through_bus(FastRun& run, u16 address, u8 data, u64 start) {
        run.bus_.write(address, data, write_time(start, run.state_.timing));
        if (run.state_.kit.bank != run.mapped_bank_) run.deadline = 0;
    }
};

FastRun::FastRun(Bus& bus)
    : RunHost{.quirks = bus.quirks()},
      bus_(bus),
      state_(bus.state()),
      program_(bus.roms().program),
      watch_(bus.watch()),
      mapped_bank_(state_.kit.bank) {
    select_code();
    map_reads();
    map_writes();
    if (watch_ != nullptr) divert_watched_writes();
}

/// Traps switch banks often, and the pages that they lie in need no change.
void FastRun::follow_bank() {
    select_code();
    mapped_bank_ = state_.kit.bank;
}

void FastRun::map_reads() {
    const Kit& kit = program_.kit();
    for (const Region& region : kMemoryMap) {
        if (source_of(region) != ReadSource::Io) continue;
        std::fill_n(&io_[region.first % kIoSize], region.last + 1 - region.first,
                    peek_board(state_, bus_.roms(), region.first));
    }

    const Bank& bank = program_.banks()[state_.kit.bank];
#pragma GCC unroll 16
    for (std::size_t page = 0; page < kReadPages.size(); ++page) {
        const u16 address = page * kReadPageSize;
        ReadPage& entry = read_pages_[page];
        entry = {nullptr, kReadPageSize - 1, wait_states(address, 0, state_.timing)};
        switch (*kReadPages[page]) {
            case ReadSource::Rom:
                entry.bytes = kit.traps.empty() ? &bank[offset_in_bank(address)] : nullptr;
                break;
            case ReadSource::Ram: entry.bytes = state_.ram.data(); break;
            case ReadSource::Io: entry = {io_.data(), kIoSize - 1, entry.may_wait}; break;
        }
    }
}

void FastRun::map_writes() {
    const Kit& kit = program_.kit();
    const bool beam_is_watching = bus_.beam() != nullptr;
    const u32 plain_video = beam_is_watching ? 0 : kWritePageSize;
    const u32 plain_work = beam_is_watching ? kSpriteAttributes - kWorkRam : kWritePageSize;
    const u32 plain_nothing = !kit.traps.empty() ? 0 : kWritePageSize;
#pragma GCC unroll 64
    for (std::size_t page = 0; page < kWritePages.size(); ++page) {
        u8* const ram = &state_.ram[page * kWritePageSize % state_.ram.size()];
        const std::optional<Device> device = kWritePages[page];
        write_pages_[page] = device == Device::TileRam || device == Device::ColourRam
                                 ? WritePage{ram, plain_video}
                             : device == Device::WorkRam ? WritePage{ram, plain_work}
                             : device == Device::None    ? WritePage{ignored_writes_.data(), plain_nothing}
                                                         : WritePage{};
    }
}

void FastRun::divert_watched_writes() {
#pragma GCC unroll 64
    for (std::size_t page = 0; page < kWritePages.size(); ++page) {
        const bool is_ram = kWritePages[page] && is_in_ram_block(*kWritePages[page]);
        u32& plain_size = write_pages_[page].plain_size;
        plain_but_for_watch_[page] = is_ram ? plain_size : 0;
        if (is_ram)
            plain_size = watch_->unwatched_from(page * kWritePageSize % state_.ram.size(), plain_size);
    }
}

void FastRun::run(u64 until, StopAddress stop) {
    stop_ = stop;
    do {
        // INT can only rise between frames, so the inner loop need not look at it: only an instruction that
        // enables interrupts or halts can make it matter, and those end that loop.
        if (state_.cpu.halted || (state_.interrupt.requested && state_.cpu.iff1)) {
            Step step;
            run_one_step(bus_, step);
            if (step.kind != Step::Kind::Halted) refresh_used_ = true;
        } else {
            if (state_.kit.bank != mapped_bank_) follow_bank();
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
    PagedBus<false> paged{*this, clock};
    z80::Cpu cpu(registers, paged, quirks);
    cpu.run_while([&] { return paged.clock < deadline; },
                  [&](u16 pc) { return !stop_.is_at(pc) && code_->at(pc).form == z80::kNoForm; });
    clock = paged.clock;
}

}  // namespace waka::board
