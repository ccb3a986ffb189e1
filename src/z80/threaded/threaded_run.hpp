#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>
#include <utility>

#include "z80/opcodes.hpp"
#include "z80/threaded/predecoded.hpp"
#include "z80/threaded/run_host.hpp"

namespace waka::z80 {

/// Runs an instruction whose form is known at compile time, so that only its case of a table is compiled.
template <Bus B>
class KnownInstruction : public Opcodes<B> {
public:
    using Opcodes<B>::Opcodes;

    template <Form Known>
    WAKA_INLINE void execute() {
        constexpr Page kPage = page_of(Known);
        constexpr std::integral_constant<u8, opcode_of(Known)> kOpcode;
        [[maybe_unused]] const u8 first = this->fetch();
        if constexpr (kPage == Page::Plain) {
            this->execute_plain(kOpcode, std::exchange(this->last_op, 0));
        } else if constexpr (Known != kIdlePrefix) {
            this->last_op = 0;
            [[maybe_unused]] const u8 second = this->fetch();
            if constexpr (kPage == Page::Cb && kOpcode % 8 == 6) {
                this->execute_cb(kOpcode);
            } else if constexpr (kPage == Page::Cb) {
                this->operate_on_register_bits(kOpcode, second & 7);
            } else if constexpr (kPage == Page::Ed) {
                this->execute_ed(kOpcode);
            } else if constexpr (kPage == Page::Indexed) {
                this->execute_indexed(kOpcode, this->index_register(first));
            } else {
                this->execute_indexed_cb(this->index_register(first), kOpcode);
            }
        }
    }
};

/// A shortcut: the same instructions as `Cpu`, as a function for each form, which ends by jumping to the
/// next. The clock, PC, F and R travel in the arguments, and so stay in host registers.
///
/// The time goes on the jumps that the host mispredicts. So an instruction takes one jump even with
/// prefixes, and its target is looked up an instruction early, so that a wrong guess comes to light at once.
template <class Host>
class ThreadedRun {
public:
    /// Runs one instruction, and perhaps more until `until` or a stop. False if there is no form for the
    /// first, and so nothing was run. The caller sees to HALT and interrupts.
    static bool run(Host& host, u64 until) {
        // This bounds the stack in a build that lacks WAKA_TAIL_CALL and makes those jumps as calls.
        constexpr u64 kLongestRun = 4096;
        const u64 start = host.clock;
        host.deadline = std::min(until, start + kLongestRun);
        const u16 pc = host.registers.pc;
        handler_at(host, pc).run(host, pc, start, host.registers.f, 0, handler_after(host, pc));
        return host.clock != start;
    }

private:
    /// PC and F travel in whole words, which spares each function from extending them again.
    using Wide = std::size_t;
    template <class T>
    WAKA_INLINE static T narrow(Wide value) {
        if (value > std::numeric_limits<T>::max()) __builtin_unreachable();
        return static_cast<T>(value);
    }

    struct Handler {
        void (*run)(Host& host, Wide pc, u64 clock, Wide f, unsigned refreshes, Handler following);
    };

    WAKA_INLINE static Handler handler_at(Host& host, u16 pc) { return kHandlers[host.code().at(pc).form]; }
    WAKA_INLINE static Handler handler_after(Host& host, u16 pc) {
        return kHandlers[host.code().at(pc).following];
    }

    template <Form Known>
    WAKA_INLINE static Hot execute(Host& host, Hot before, u64& clock) {
        typename Host::CpuBus bus{host, clock};
        KnownInstruction<typename Host::CpuBus> instruction(host.registers, before, bus, host.quirks);
        instruction.template execute<Known>();
        clock = bus.clock;
        host.registers.last_op = instruction.hot().last_op;
        return instruction.hot();
    }

    template <Form Known>
    static void run_form(Host& host, Wide pc, u64 clock, Wide f, unsigned refreshes, Handler following) {
        const Hot hot =
            execute<Known>(host, {narrow<u16>(pc), narrow<u8>(f), host.registers.last_op, refreshes}, clock);
        constexpr int kLength = length_of(Known);
        const bool jumped = hot.pc != static_cast<u16>(pc + kLength);
        if (Known != kIdlePrefix && (clock >= host.deadline || (jumped && host.stops_at(hot.pc))))
            [[unlikely]] {
            WAKA_TAIL_CALL return leave(host, hot.pc, clock, hot.f, hot.refreshes, following);
        }
        if (!jumped) {
            WAKA_TAIL_CALL return following.run(host, hot.pc, clock, hot.f, hot.refreshes,
                                                handler_after(host, hot.pc));
        }
        const Handler target = handler_at(host, hot.pc);
        WAKA_TAIL_CALL return target.run(host, hot.pc, clock, hot.f, hot.refreshes,
                                         handler_after(host, hot.pc));
    }

    [[gnu::noinline]] static void leave(Host& host, Wide pc, u64 clock, Wide f, unsigned refreshes,
                                        Handler /*following*/) {
        Hot{narrow<u16>(pc), narrow<u8>(f), host.registers.last_op, refreshes}.put_back(host.registers);
        host.clock = clock;
    }

    template <Form Known>
    static constexpr Handler handler_for() {
        constexpr bool kOnlyPrefix = page_of(Known) == Page::Plain && is_prefix(opcode_of(Known));
        if constexpr (kOnlyPrefix || Known == kNoForm) {
            return {&leave};
        } else {
            return {&run_form<Known>};
        }
    }

    template <std::size_t... Forms>
    static constexpr std::array<Handler, kFormCount> handlers_for(std::index_sequence<Forms...> /*all*/) {
        return {handler_for<representative(Forms)>()...};
    }

    static const std::array<Handler, kFormCount> kHandlers;
};

template <class Host>
constinit const std::array<typename ThreadedRun<Host>::Handler, kFormCount> ThreadedRun<Host>::kHandlers =
    handlers_for(std::make_index_sequence<kFormCount>());

}  // namespace waka::z80
