#include "board/bus.hpp"

#include "board/video/video.hpp"

namespace waka::board {

u8 Machine::peek(u16 address) const {
    switch (region_of(address).on_read) {
        case Device::Rom: return roms_->program.read(address, state_.kit_decodes);
        case Device::In0: return ~z80::low_byte(state_.buttons);
        case Device::In1: return ~z80::high_byte(state_.buttons);
        case Device::Dsw: return state_.dsw;
        case Device::None: return 0;
        default: return state_.ram[address & 0xfff];
    }
}

Sound Wiring::sound() const {
    return {state_, machine_.roms_->waves, machine_.track_.get(), machine_.every_cycle_};
}

void Wiring::spring_trap(u16 address) {
    if (program().has_traps()) state_.kit_decodes = Program::decodes_after(address, state_.kit_decodes);
}

u8 Wiring::read(u16 address) {
    if (is_on_shared_bus(address)) return machine_.peek(address);
    spring_trap(address);
    return program().read(address, state_.kit_decodes);
}

void Wiring::write(u16 address, u8 data, u64 time) {
    const int offset = address & 0xfff;
    Video* const video = beam();
    switch (region_of(address).on_write) {
        case Device::TileRam:
        case Device::ColourRam:
            if (video != nullptr && state_.ram[offset] != data)
                video->before_tile_write(state_, time, offset & 0x3ff);
            state_.ram[offset] = data;
            break;
        case Device::WorkRam:
            if (video != nullptr && offset >= (kSpriteAttributes & 0xfff) && state_.ram[offset] != data) {
                video->before_write(state_, time);
            }
            state_.ram[offset] = data;
            break;
        case Device::SpriteXy:
            if (video != nullptr && state_.sprite_xy[address & 0xf] != data)
                video->before_write(state_, time);
            state_.sprite_xy[address & 0xf] = data;
            break;
        case Device::Sound:
            sound().write({time, static_cast<u8>(address & 0x1f), static_cast<u8>(data & 0xf)});
            break;
        case Device::Latch:
            write_latch(static_cast<Latch::Output>(address & 7), (data & 1) != 0, time);
            break;
        case Device::Watchdog:
            catch_up_vblank(time);
            state_.watchdog.feed();
            break;
        default: spring_trap(address);
    }
}

void Wiring::write_latch(Latch::Output output, bool on, u64 time) {
    if (state_.latch[output] == on) return;
    if (output == Latch::Interrupt) {
        catch_up_vblank(time);
        // Nothing else clears the flip-flop: not the acknowledge, nor the end of VBLANK.
        if (!on) state_.interrupt = state_.interrupt_rising = false;
    } else if (output == Latch::Sound) {
        sound().write({time, Wsg::kEnable, on});
    } else if (output == Latch::Flip && beam() != nullptr) {
        beam()->before_write(state_, time);
    }
    state_.latch.set(output, on);
}

void Wiring::out(u16 port, u8 data) {
    if (state_.timing == Timing::Board || z80::low_byte(port) == 0) state_.vector = data;
}

void Wiring::vblank_rises() {
    ++state_.vblanks;
    if (state_.latch[Latch::Interrupt]) state_.interrupt_rising = true;
    state_.watchdog.on_vblank();
}

void Wiring::catch_up_vblank(u64 time) {
    while (state_.timing == Timing::Board && time >= (state_.vblanks + 1) * kFrameLength) vblank_rises();
}

void Wiring::reset(u64 time) {
    catch_up_vblank(time);
    const u8 mode = state_.cpu.im;
    state_.cpu.reset();
    if (state_.timing == Timing::Mame) state_.cpu.im = mode;
    for (int output = 0; output < 8; ++output) write_latch(static_cast<Latch::Output>(output), false, time);
    state_.watchdog = {};
    state_.reset_requested = false;
}

}  // namespace waka::board
