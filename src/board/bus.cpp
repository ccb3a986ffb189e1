#include "board/bus.hpp"

#include "base/inlining.hpp"
#include "board/vblank.hpp"
#include "board/video/video.hpp"

namespace waka::board {
namespace {

u8 read_input(const State& state, const ControlPanel& panel, Device device) {
    switch (device) {
        case Device::In0: return z80::low_byte(panel.ports(state.buttons));
        case Device::In1: return z80::high_byte(panel.ports(state.buttons));
        case Device::Dsw: return z80::low_byte(state.dsw);
        default:
            return z80::high_byte(state.dsw);  // 00 with no second bank; the real value is unknown [MAME]
    }
}

Sensed sensed_in(const State& state, const Roms& roms) {
    return {state.buttons, state.dsw, state.latch, roms.image.program};
}

u8 read_with_kit(const State& state, KitState& memory, const Roms& roms, u16 address) {
    const auto [to, target] = roms.program.decoder().of_read(address);
    const u8 plain = to == To::Board    ? peek_board(state, roms, target)
                     : to == To::KitRam ? state.kit_ram[target]
                                        : 0;
    const auto on_read = roms.program.kit().on_read;
    return on_read != nullptr ? on_read(memory, sensed_in(state, roms), address, plain) : plain;
}

}  // namespace

u8 peek_board(const State& state, const Roms& roms, u16 address) {
    const Device device = region_of(address).on_read;
    if (device == Device::Rom) return roms.program.peek(address, state.kit);
    return is_in_ram_block(device) ? state.ram[address & 0xfff]
                                   : read_input(state, *roms.image.panel, device);
}

u8 peek(const State& state, const Roms& roms, u16 address) {
    if (!roms.program.kit_follows_bus()) return peek_board(state, roms, address);
    KitState scratch = state.kit;
    return read_with_kit(state, scratch, roms, address);
}

u16 without_mirrors(const Program& program, u16 address) {
    const auto is_unmoved = [&](Destination found) {
        return found.to == To::Board && found.address == address;
    };
    if (!is_unmoved(program.decoder().of_read(address))) return address;
    if (!is_on_shared_bus(address) && program.kit().decodes_a15()) return address;
    return address & ~region_of(address).ignored;
}

u8 Bus::read(u16 address) {
    return is_on_shared_bus(address) ? peek_board(state_, roms_, address)
                                     : roms_.program.read(address, state_.kit);
}

u8 Bus::read_through_kit(u16 address, bool is_opcode) {
    const auto on_fetch = roms_.program.kit().on_fetch;
    if (is_opcode && on_fetch != nullptr) return on_fetch(sensed_in(state_, roms_), address);
    return read_with_kit(state_, state_.kit, roms_, address);
}

void Bus::write_through_kit(u16 address, u8 data, u64 time) {
    const Kit& kit = roms_.program.kit();
    const auto [to, target] = roms_.program.decoder().of_write(address);
    if (to == To::KitRam) state_.kit_ram[target] = data;
    if (to == To::Board) {
        if (beam() != nullptr && (target & 0x5ff0) == kit.sprites.attributes)
            beam()->before_write(state_, time);
        const bool draws = kit.draws_before_tile_writes && video_ != nullptr && beam() == nullptr;
        if (draws && region_of(target).on_write == Device::TileRam) video_->draw_until(state_, time);
        write(target, data, time);
    }
    if (kit.on_write == nullptr) return;
    KitState after = state_.kit;
    kit.on_write(after, address, data);
    change_kit(after, time);
}

u8 Bus::in(u16 port) {
    const auto on_in = roms_.program.kit().on_in;
    return on_in != nullptr ? on_in(state_.kit, sensed_in(state_, roms_), port) : kPortValue;
}

/// A new bank may bring new art.
void Bus::change_kit(const KitState& kit, u64 time) {
    if (video_ != nullptr && kit.bank != state_.kit.bank) {
        if (state_.in_frame) video_->before_write(state_, time);
        video_->follow_bank(roms_.graphics_for(kit));
    }
    state_.kit = kit;
}

void Bus::write(u16 address, u8 data, u64 time) {
    const int offset = address & 0xfff;
    Video* const video = beam();
    switch (const Device device = region_of(address).on_write) {
        case Device::TileRam:
        case Device::ColourRam:
            if (video != nullptr && state_.ram[offset] != data)
                video->before_tile_write(state_, time, offset & 0x3ff);
            state_.ram[offset] = data;
            if (watch_ != nullptr) [[unlikely]]
                watch_->note(address, data);
            break;
        case Device::WorkRam:
            if (video != nullptr && offset >= (kSpriteAttributes & 0xfff) && state_.ram[offset] != data) {
                video->before_write(state_, time);
            }
            state_.ram[offset] = data;
            if (watch_ != nullptr) [[unlikely]]
                watch_->note(address, data);
            break;
        default: write_register(device, address, data, time);
    }
}

WAKA_INLINE void Bus::write_register(Device device, u16 address, u8 data, u64 time) {
    switch (device) {
        case Device::SpriteXy:
            if (beam() != nullptr && state_.sprite_xy[address & 0xf] != data)
                beam()->before_write(state_, time);
            state_.sprite_xy[address & 0xf] = data;
            break;
        case Device::Sound:
            sound().write({time, static_cast<u8>(address & 0x1f), static_cast<u8>(data & 0xf)});
            break;
        case Device::Latch:
            write_latch(static_cast<Latch::Output>(address & 7), (data & 1) != 0, time);
            break;
        case Device::Watchdog:
            catch_up_vblank(state_, time);
            state_.watchdog.feed();
            break;
        default: roms_.program.touch(address, state_.kit);
    }
}

void Bus::write_latch(Latch::Output output, bool on, u64 time) {
    if (state_.latch[output] == on) return;
    if (output == Latch::Interrupt) {
        catch_up_vblank(state_, time);
        if (!on) state_.interrupt.clear();
    } else if (output == Latch::Sound) {
        sound().write({time, Wsg::kEnable, on});
    } else if (output == Latch::Flip && beam() != nullptr) {
        beam()->before_write(state_, time);
    }
    state_.latch.set(output, on);
}

void Bus::out(u16 port, u8 data) {
    const Kit& kit = roms_.program.kit();
    if (state_.timing == Timing::Mame && z80::low_byte(port) != 0 && !kit.takes_any_port) return;
    state_.interrupt.vector = kit.map_vector != nullptr ? kit.map_vector(data) : data;
}

void Bus::reset(u64 time) {
    const Kit& kit = roms_.program.kit();
    for (int output = 0; output < 8; ++output)
        write_latch(static_cast<Latch::Output>(output), output == Latch::Sound && kit.is_sound_always_on,
                    time);
    if (kit.on_reset == nullptr) return;
    KitState after = state_.kit;
    kit.on_reset(after, state_.dsw);
    change_kit(after, time);
}

void Bus::finish_frame() {
    sound().finish_frame();
    if (video_ != nullptr) video_->finish_frame(state_);
}

}  // namespace waka::board
