#include "board/fast/paged_bus.hpp"

#include <algorithm>

#include "board/logging_bus.hpp"
#include "z80/cpu.hpp"
#include "z80/threaded/threaded_run.hpp"

namespace waka::board {

/// For an instruction that has obstacles.
struct FastRun::CarefulBus {
    FastRun& run;
    u64 clock;

    WAKA_INLINE u8 fetch(u16 address) { return read(address, 4); }
    WAKA_INLINE u8 operand(u16 address) { return read(address); }

    WAKA_INLINE u8 read(u16 address, int length = 3) {
        if ((run.access_bits_[address] & AccessMap::kTrap) != 0) [[unlikely]]
            touch(run, address);
        clock = (clock | (run.wait_at(address) != 0 ? 1 : 0)) + length;
        return run.read(address);
    }

    WAKA_INLINE void write(u16 address, u8 data) {
        if (run.is_ram_to_write<u8>(address, false)) {
            run.write_ram(address, data);
        } else {
            run.write_through_bus(address, data, clock);
            if (run.state_.kit.bank != run.mapped_bank_) run.map_pages();
        }
        clock += 3;
    }

    WAKA_INLINE u8 in(u16 /*port*/) {
        clock += 4;
        return kPortValue;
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
    WAKA_INLINE void on_refresh_used() { run.refresh_used = true; }

private:
    [[gnu::noinline]] static void touch(FastRun& run, u16 address) {
        if (run.bus_.roms().program.touch(address, run.state_.kit)) run.map_pages();
    }
};

const z80::Handlers& FastRun::handlers() { return z80::ThreadedRun<FastRun>::kHandlers; }

FastRun::FastRun(Bus& bus, MarkedCode* marked)
    : RunHost{.quirks = bus.quirks()},
      ram_(bus.state().ram.data()),
      bus_(bus),
      state_(bus.state()),
      marked_(marked) {
    const AccessMap& map = marked != nullptr        ? marked->access_map
                           : bus.watch() != nullptr ? *bus.watch()->access_map()
                                                    : bus.roms().access_map;
    access_bits_ = map.bits.data();
    slow_writes_ = AccessMap::kSlowWrite | (bus.beam() != nullptr ? AccessMap::kVideo : 0);
    not_plain_writes_ = 0x101 * (slow_writes_ | AccessMap::kNotRam | AccessMap::kMarkedWrite);
    not_plain_pushes_ = not_plain_writes_ | 0x101 * AccessMap::kMarkedPush;
    for (const Region& region : kMemoryMap) {
        if (source_of(region) != ReadSource::Io) continue;
        std::fill_n(&io_[region.first % kIoSize], region.last + 1 - region.first,
                    peek_board(state_, bus_.roms(), region.first));
    }
    map_pages();
}

[[gnu::noinline]] void FastRun::map_pages() {
    mapped_bank_ = state_.kit.bank;
    code = &(marked_ != nullptr ? marked_->banks : bus_.roms().predecoded)[mapped_bank_];
    if (marked_ != nullptr && marked_->tally != nullptr) flows_ = marked_->flows[mapped_bank_].data();
    const Bank& bank = bus_.roms().program.banks()[mapped_bank_];
#pragma GCC unroll 16
    for (std::size_t page = 0; page < kReadPages.size(); ++page) {
        const u16 address = page * kReadPageSize;
        const ReadSource source = *kReadPages[page];
        pages_[page] = source == ReadSource::Rom   ? &bank[offset_in_bank(address)]
                       : source == ReadSource::Ram ? ram_
                                                   : io_.data();
        masks_[page] = (source == ReadSource::Io ? kIoSize : kReadPageSize) - 1;
        waits_[page] = wait_states(address, 0, state_.timing) != 0 ? z80::kTState : 0;
    }
}

[[gnu::noinline]] void FastRun::write_through_bus(u16 address, u8 data, u64 start) {
    bus_.write(address, data, write_time(start, state_.timing));
}

bool FastRun::run(u64 until, StopAddress stop) {
    stop_ = stop;
    heeded_ = is_counting() ? StopAddress::anywhere() : stop;
    if (state_.timing == Timing::Board)
        until += until % 2;  // waits count back from it, and frames end on even ones
    do {
        // INT can only rise between frames, so the inner loop need not look at it: only an instruction that
        // enables interrupts or halts can make it matter, and those end that loop.
        if (state_.cpu.halted || (state_.interrupt.requested && state_.cpu.iff1)) {
            if (marked_ != nullptr && (!state_.cpu.halted || state_.interrupt_is_next())) return false;
            Step step;
            run_one_step(bus_, step);
            if (step.kind != Step::Kind::Halted) refresh_used = true;
            if (state_.kit.bank != mapped_bank_) map_pages();
        } else {
            registers = state_.cpu;
            clock = state_.clock;
            const bool met_no_mark = run_instructions(until);
            state_.cpu = registers;
            state_.clock = clock;
            if (!met_no_mark) return false;
        }
    } while (state_.clock < until && !stop.is_at(state_.cpu.pc) && !state_.cpu.halted);
    return true;
}

bool FastRun::run_instructions(u64 until) {
    while (const z80::Obstacles obstacles = run_threaded(until)) {
        if (marked_ != nullptr && (obstacles & marked_->stops) != 0) return false;
        run_carefully(until);
        if (clock >= deadline || stop_.is_at(registers.pc)) break;
    }
    return true;
}

z80::Obstacles FastRun::run_threaded(u64 until) {
    if (!is_counting()) return z80::ThreadedRun<FastRun>::run(*this, until);
    flows_[registers.pc] += weight_;
    const z80::Obstacles obstacles = z80::ThreadedRun<FastRun>::run(*this, until);
    flows_[registers.pc] -= weight_;
    marked_->take_reads();
    return obstacles;
}

/// One instruction. Without marks it goes on through code that is not decoded, as in RAM or on a trap.
void FastRun::run_carefully(u64 until) noexcept {
    deadline = until;
    CarefulBus careful{*this, clock};
    z80::Cpu(registers, careful, quirks)
        .run_while([&] { return careful.clock < deadline; },
                   [&](u16 pc) {
                       return marked_ == nullptr && !stop_.is_at(pc) && code->at(pc).form == z80::kNoForm;
                   });
    clock = careful.clock;
}

}  // namespace waka::board
