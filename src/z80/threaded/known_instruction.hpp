#pragma once

#include <type_traits>
#include <utility>

#include "z80/opcodes.hpp"
#include "z80/threaded/predecoded.hpp"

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
        constexpr u8 kPrefix = kPage == Page::Ix || kPage == Page::IxCb ? 0xdd : 0xfd;
        this->fetch();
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
            } else if constexpr (kPage == Page::Ix || kPage == Page::Iy) {
                this->execute_indexed(kOpcode, this->index_register(kPrefix));
            } else {
                this->execute_indexed_cb(this->index_register(kPrefix), kOpcode);
            }
        }
    }
};

/// For a trial of an instruction on a copy of the registers, which finds what stands in its way and does
/// nothing. No address depends on what the same instruction has read, so the compiler keeps little but the
/// tests.
template <class Host, bool InRam>
struct TrialBus {
    const Host& host;
    const u8* code;
    Obstacles found = 0;

    WAKA_INLINE u8 fetch(u16 /*address*/) { return *code++; }
    WAKA_INLINE u8 operand(u16 /*address*/) { return *code++; }

    WAKA_INLINE u8 read(u16 address) {
        found |= InRam ? !host.template is_ram_to_read<u8>(address) : host.obstacles_to_read(address);
        return 0;
    }

    WAKA_INLINE u16 read_word(u16 address)
        requires InRam
    {
        found |= !host.template is_ram_to_read<u16>(address);
        return 0;
    }

    WAKA_INLINE void write(u16 address, u8 /*data*/) {
        found |= InRam ? !host.template is_ram_to_write<u8>(address, false)
                       : host.obstacles_to_write(address, false);
    }

    WAKA_INLINE void write_word(u16 address, u16 /*value*/, Order order) {
        const bool is_push = order == Order::Push;
        found |=
            InRam ? !host.template is_ram_to_write<u16>(address, is_push)
                  : host.obstacles_to_write(address, is_push) | host.obstacles_to_write(address + 1, is_push);
    }

    WAKA_INLINE u8 in(u16 /*port*/) { return 0; }
    WAKA_INLINE void out(u16 /*port*/, u8 /*data*/) { found |= host.obstacles_to_out(); }
    WAKA_INLINE u8 acknowledge() { return 0; }
    WAKA_INLINE void idle(int /*t_states*/) {}
};

/// For an instruction that has passed its trial.
template <class Host, bool InRam>
struct PlainBus {
    Host& host;
    const Decoded& decoded;
    Counter counter;
    const u8* code = decoded.bytes.data();
    bool has_jumped = false, ends_run = false;

    WAKA_INLINE u8 fetch(u16 /*address*/) {
        idle(4);
        return *code++;
    }

    WAKA_INLINE u8 operand(u16 /*address*/) {
        idle(3);
        return *code++;
    }

    WAKA_INLINE u8 read(u16 address) {
        read_cycle(InRam ? host.wait_in_ram() : host.wait_at(address));
        return InRam ? host.template read_ram<u8>(address) : host.read(address, decoded);
    }

    WAKA_INLINE u16 read_word(u16 address)
        requires InRam
    {
        read_cycle(host.wait_in_ram());
        read_cycle(host.wait_in_ram());
        return host.template read_ram<u16>(address);
    }

    WAKA_INLINE void write(u16 address, u8 data) {
        InRam ? host.write_ram(address, data) : host.write(address, data, counter);
        idle(3);
    }

    WAKA_INLINE void write_word(u16 address, u16 value, Order /*order*/)
        requires InRam
    {
        host.write_ram(address, value);
        idle(6);
    }

    WAKA_INLINE u8 in(u16 /*port*/) {
        idle(4);
        return Host::kPortValue;
    }

    WAKA_INLINE void out(u16 port, u8 data) {
        host.out(port, data);
        idle(4);
    }

    WAKA_INLINE u8 acknowledge() { return 0; }
    WAKA_INLINE void idle(int t_states) { counter += t_states * kTState; }
    WAKA_INLINE void read_cycle(Counter wait) { counter = (counter | wait) + 3 * kTState; }
    WAKA_INLINE void on_jump() { has_jumped = true; }
    WAKA_INLINE void on_control_change() { ends_run = true; }
};

}  // namespace waka::z80
