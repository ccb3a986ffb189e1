#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "z80/threaded/idioms.hpp"
#include "z80/threaded/known_instruction.hpp"

namespace waka::z80 {

/// A shortcut: the same instructions as `Cpu`, as a Handler for each form and idiom.
template <class Host>
class ThreadedRun {
public:
    static const Handlers kHandlers;

    /// Runs one instruction, and perhaps more until `until` or a stop, unless it meets obstacles. The caller
    /// sees to HALT and interrupts, and to the instruction that has those: at once, since it may have an idle
    /// prefix behind it.
    static Obstacles run(Host& host, u64 until) {
        // This bounds the Counter, and the stack in a build that makes the handlers' jumps as calls.
#if defined(__wasm__) && !defined(__wasm_tail_call__)
        constexpr u64 kLongestRun = 160;  // a host predicts only so many returns
#else
        constexpr u64 kLongestRun = 4096;
#endif
        const u64 even_now = host.clock & ~u64{1};
        host.deadline = std::clamp(until, even_now, even_now + kLongestRun);
        const Decoded* at = &host.code->at(host.registers.pc);
        return at->handler(host, at, static_cast<Counter>(host.clock - host.deadline) * kTState,
                           host.registers.f);
    }

private:
    static constexpr Form kLdir = form_on(Page::Ed, 0xb0);
    static constexpr const auto& kIdioms = idiom::kAll<Host::kCommonForms>;
    static constexpr std::size_t kIdiomCount = kIdioms.size();

    template <Form Known, bool InRam>
    WAKA_INLINE static Obstacles obstacles_to(const Host& host, const Decoded* at, Hot hot) {
        Registers copy = host.registers;
        TrialBus<Host, InRam> bus{host, at->bytes.data()};
        // A copy to a register that is chosen at run time would keep the compiler from dropping `copy`.
        constexpr Form kWithoutCopy = page_of(Known) >= Page::IxCb ? (Known & ~7) | 6 : Known;
        KnownInstruction<decltype(bus)>(copy, hot, bus, Quirks::Silicon).template execute<kWithoutCopy>();
        return bus.found;
    }

    template <Form Known, class B>
    WAKA_INLINE static Hot execute(Host& host, B& bus, Hot before) {
        KnownInstruction<B> instruction(host.registers, before, bus, host.quirks);
        instruction.template execute<Known>();
        host.registers.last_op = instruction.hot().last_op;
        return instruction.hot();
    }

    template <Form Known, Form Second = kNoForm, Form Third = kNoForm, bool InRam = expects_ram(Known)>
    WAKA_INLINE static Obstacles run_forms(RunHost& base, const Decoded* at, Counter counter, unsigned f) {
        auto& host = static_cast<Host&>(base);
        if (f > 0xff) __builtin_unreachable();
        Hot before{at->address, static_cast<u8>(f), host.registers.last_op};
        if constexpr (uses_refresh(Known)) {
            before.refreshes = counter & (kTState - 1);
            counter &= -kTState;
            host.refresh_used = true;
        }
        if constexpr (may_use_bus(Known)) {
            if (const Obstacles found = obstacles_to<Known, InRam>(host, at, before)) [[unlikely]] {
                if constexpr (InRam) {
                    WAKA_TAIL_CALL return run_anywhere<Known>(host, at, counter, f);
                } else {
                    return leave_for(host, at, counter, f, found);
                }
            }
        }
        if constexpr (Known == kLdir) counter = copy_in_bulk(host, at, counter);
        PlainBus<Host, InRam> bus{host, *at, counter};
        const Hot after = execute<Known>(host, bus, before);
        counter = bus.counter + static_cast<Counter>(after.refreshes);
        if (bus.has_jumped) {
            const Decoded* target = &host.code->at(after.pc);
            if (counter >= 0 || bus.ends_run || host.heeds_jump_to(after.pc)) [[unlikely]] {
                const Decoded* passed_over = at + length_of(Known);
                return bus.ends_run ? land<true>(host, target, counter, after.f, passed_over)
                                    : land<false>(host, target, counter, after.f, passed_over);
            }
            WAKA_TAIL_CALL return target->handler(host, target, counter, after.f);
        }
        at += length_of(Known);  // what is decoded never runs past the end of memory
        if (Known != kIdlePrefix && (counter >= 0 || bus.ends_run)) [[unlikely]] {
            WAKA_TAIL_CALL return leave<0>(host, at, counter, after.f);
        }
        if constexpr (Second != kNoForm) {
            WAKA_TAIL_CALL return run_forms<Second, Third>(host, at, counter, after.f);
        } else {
            WAKA_TAIL_CALL return at->handler(host, at, counter, after.f);
        }
    }

    /// Makes the passes of an LDIR that another is sure to follow, which then sets the flags.
    WAKA_INLINE static Counter copy_in_bulk(Host& host, const Decoded* at, Counter counter) {
        constexpr int kLongestPass = 22;
        Registers& r = host.registers;
        const u16 from = r.hl(), to = r.de(), most = r.bc() - 1;
        u16 done = 0;
        for (; done < most && counter < -kLongestPass * kTState; ++done) {
            if ((host.obstacles_to_read(from + done + 1) | host.obstacles_to_write(to + done + 1, false)) !=
                0)
                break;
            PlainBus<Host, false> bus{host, *at, counter + 2};
            bus.idle(8);
            bus.write(to + done, bus.read(from + done));
            bus.idle(7);
            counter = bus.counter;
        }
        if (done > 0) r.wz = at->address + 1;
        r.set_hl(from + done);
        r.set_de(to + done);
        r.set_bc(most + 1 - done);
        (void)host.stops_after_jumps(at[2], *at, done);
        return counter;
    }

    template <bool EndsRun>
    WAKA_APART static Obstacles land(Host& host, const Decoded* at, Counter counter, unsigned f,
                                     const Decoded* passed_over) {
        const bool stops = host.stops_after_jumps(*passed_over, *at, 1) || EndsRun || counter >= 0;
        return stops ? leave<0>(host, at, counter, f) : at->handler(host, at, counter, f);
    }

    template <std::size_t Index>
    WAKA_APART static Obstacles run_idiom(RunHost& host, const Decoded* at, Counter counter, unsigned f) {
        constexpr idiom::Idiom kForms = kIdioms[Index];
        WAKA_TAIL_CALL return run_forms<kForms[0], kForms[1], kForms[2]>(host, at, counter, f);
    }

    template <Form Known>
    WAKA_APART static Obstacles run_anywhere(RunHost& host, const Decoded* at, Counter counter, unsigned f) {
        WAKA_TAIL_CALL return run_forms<Known, kNoForm, kNoForm, false>(host, at, counter, f);
    }

    WAKA_APART static Obstacles leave_for(RunHost& host, const Decoded* at, Counter counter, unsigned f,
                                          Obstacles found) {
        const auto refreshes = static_cast<unsigned>(counter & (kTState - 1));
        Hot{at->address, static_cast<u8>(f), host.registers.last_op, refreshes}.put_back(host.registers);
        host.clock = host.time_at(counter);
        return found;
    }

    template <Obstacles Found>
    WAKA_APART static Obstacles leave(RunHost& host, const Decoded* at, Counter counter, unsigned f) {
        return leave_for(host, at, counter, f, Found);
    }

    template <Form Known>
    static constexpr Handler handler_for() {
        if constexpr (Known == kNoForm) {
            return &leave<kUndecoded>;
        } else {
            return &run_forms<Known>;
        }
    }

    template <std::size_t... Forms>
    static constexpr std::array<Handler, kFormCount> by_form(std::index_sequence<Forms...> /*all*/) {
        return {handler_for<representative(Forms)>()...};
    }

    template <std::size_t... Indices>
    static constexpr std::array<Handler, kIdiomCount> by_idiom(std::index_sequence<Indices...> /*all*/) {
        return {&run_idiom<Indices>...};
    }

    static const std::array<Handler, kIdiomCount> kByIdiom;
};

template <class Host>
constinit const std::array<Handler, ThreadedRun<Host>::kIdiomCount> ThreadedRun<Host>::kByIdiom =
    by_idiom(std::make_index_sequence<kIdiomCount>());

template <class Host>
constinit const Handlers ThreadedRun<Host>::kHandlers{by_form(std::make_index_sequence<kFormCount>()),
                                                      kIdioms, kByIdiom};

}  // namespace waka::z80
