#pragma once

#include "board/roms.hpp"
#include "board/sound/synthesizer.hpp"
#include "board/state.hpp"
#include "board/write_watch.hpp"
#include "z80/bus.hpp"

namespace waka::board {

class Video;

/// The bus controller (NVC285) gives the CPU the shared bus in even T-states, and makes a read that starts
/// in one wait [FPGA]. MAME has no wait states.
constexpr unsigned wait_states(u16 address, u64 start, Timing timing) {
    return address >> 14 & ~start & (timing == Timing::Board ? 1 : 0);  // a branch would be hard to predict
}

/// The T-state in which the board sees a write whose cycle starts at `start` [FPGA].
constexpr u64 write_time(u64 start, Timing timing) {
    return timing == Timing::Board ? (start + 2) & ~u64{1} : start;
}

/// What the CPU would read, without switching a kit's bank.
u8 peek(const State& state, const Roms& roms, u16 address);

/// The same on the plain board's side of a kit's decoder.
u8 peek_board(const State& state, const Roms& roms, u16 address);

/// The lowest address of the same byte or register.
u16 without_mirrors(const Program& program, u16 address);

/// Takes each access to the device that the memory map names. It is a short-lived view of a machine's parts.
class Bus {
public:
    /// `video`, `track` and `watch` are null where they are off.
    Bus(State& state, const Roms& roms, Video* video, SoundTrack* track, WriteWatch* watch, bool every_cycle)
        : state_(state),
          roms_(roms),
          video_(video),
          track_(track),
          watch_(watch),
          every_cycle_(every_cycle) {}

    [[nodiscard]] State& state() const { return state_; }
    [[nodiscard]] const Roms& roms() const { return roms_; }
    [[nodiscard]] z80::Quirks quirks() const {
        return state_.timing == Timing::Mame ? z80::Quirks::Mame : z80::Quirks::Silicon;
    }

    /// The video, if it is following the beam and so must hear of writes as they happen.
    [[nodiscard]] Video* beam() const { return state_.timing == Timing::Board ? video_ : nullptr; }

    [[nodiscard]] WriteWatch* watch() const { return watch_; }

    [[nodiscard]] bool kit_follows_bus() const { return roms_.program.kit_follows_bus(); }

    /// The plain board, with a kit's banks and traps.
    u8 read(u16 address);
    void write(u16 address, u8 data, u64 time);

    /// No port drives the bus. This is MAME's value [MAME]; what a real board gives is unknown.
    static constexpr u8 kPortValue = 0;

    /// The same by way of a kit that follows the bus.
    u8 read_through_kit(u16 address, bool is_opcode);
    void write_through_kit(u16 address, u8 data, u64 time);
    u8 in(u16 port);

    /// The board decodes no port address [FPGA], while MAME wants 00 in its low byte [MAME].
    void out(u16 port, u8 data);

    /// The RESET line, which clears the latch and may reach a kit.
    void reset(u64 time);

    /// Lets the video and the sound catch up with the end of the frame.
    void finish_frame();

private:
    [[nodiscard]] Synthesizer sound() const { return {state_, roms_.waves, track_, every_cycle_}; }
    void write_register(Device device, u16 address, u8 data, u64 time);
    void change_kit(const KitState& kit, u64 time);
    void write_latch(Latch::Output output, bool on, u64 time);

    State& state_;
    const Roms& roms_;
    Video* video_;
    SoundTrack* track_;
    WriteWatch* watch_;
    bool every_cycle_;
};

}  // namespace waka::board
