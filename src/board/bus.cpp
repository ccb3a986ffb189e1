#include "board/bus.hpp"

#include "base/inlining.hpp"
#include "board/vblank.hpp"
#include "board/video/video.hpp"

namespace waka::board {
namespace {

u8 read_input(const State& state, Device device) {
    switch (device) {
        case Device::In0: return in0_of(state.buttons);
        case Device::In1: return in1_of(state.buttons);
        case Device::Dsw: return state.dsw;
        default: return 0;  // no second bank of switches is fitted; the real value is unknown [MAME]
    }
}

}  // namespace

u8 peek(const State& state, const Program& program, u16 address) {
    const Region& region = region_of(address);
    if (region.on_read == Device::Rom) return program.peek(address, state.kit);
    if (is_in_ram_block(region.on_read)) return state.ram[address & 0xfff];
    const u8 plain = read_input(state, region.on_read);
    const Kit& kit = program.kit();
    return kit.read_io != nullptr ? kit.read_io(state.kit, address & ~region.ignored, plain) : plain;
}

u16 without_mirrors(const Kit& kit, u16 address) {
    if (!is_on_shared_bus(address) && kit.decodes_a15()) return address;
    return address & ~region_of(address).ignored;
}

u8 Bus::read(u16 address) {
    return is_on_shared_bus(address) ? peek(state_, roms_.program, address)
                                     : roms_.program.read(address, state_.kit);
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
        default:
            write_register(device, address, data, time);
            if (const auto on_write = roms_.program.kit().on_write)
                on_write(state_.kit, without_mirrors(roms_.program.kit(), address), data);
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
    if (state_.timing == Timing::Mame && z80::low_byte(port) != 0) return;
    const Kit& kit = roms_.program.kit();
    state_.interrupt.vector = kit.map_vector != nullptr ? kit.map_vector(data) : data;
}

void Bus::clear_latch(u64 time) {
    for (int output = 0; output < 8; ++output) write_latch(static_cast<Latch::Output>(output), false, time);
}

void Bus::finish_frame() {
    sound().finish_frame();
    if (video_ != nullptr) video_->finish_frame(state_);
}

}  // namespace waka::board
