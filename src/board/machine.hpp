#pragma once

#include <memory>
#include <span>
#include <vector>

#include "board/fast/idle_history.hpp"
#include "board/roms.hpp"
#include "board/state.hpp"
#include "board/step.hpp"
#include "board/video/picture.hpp"
#include "board/write_watch.hpp"

namespace waka::board {

class IdleWatch;
class Marks;
class Scheduler;
class SoundTrack;
class Video;

/// What a Machine produces as it runs. None of it changes the State, and what is off costs nothing.
struct Outputs {
    bool picture = false;
    bool sound = false;
};

struct Poke {
    u16 address;
    u8 data;

    bool operator==(const Poke&) const = default;
};

/// The board: a State, the ROMs that it runs, and the caches that make its picture and sound.
///
/// A frame is: change the inputs or poke, then `run_frame`; or `step` until one says that it ended the frame.
/// The two can be mixed. Machines share nothing but their ROMs, so each thread can run its own.
class Machine {
public:
    /// A board at power-on.
    Machine(std::shared_ptr<const Roms> roms, Timing timing, Switches dsw = kDefaultDsw);
    Machine(const Machine& other);
    Machine& operator=(const Machine& other);
    Machine(Machine&&) noexcept;
    Machine& operator=(Machine&&) noexcept;
    ~Machine();

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Roms& roms() const { return *roms_; }
    [[nodiscard]] const std::shared_ptr<const Roms>& shared_roms() const { return roms_; }

    /// Changes the chips while it runs. They must have the same kit and palette.
    void set_roms(std::shared_ptr<const Roms> roms);
    /// A copy that runs the same, but makes no picture or sound and watches nothing.
    [[nodiscard]] Machine bare_copy() const;

    /// The picture and the sound are whole again from the next frame that starts.
    void restore(const State& state);

    /// Takes effect at once; turned on in mid-frame, an output is whole from the next frame.
    void set_outputs(Outputs outputs);
    [[nodiscard]] Outputs outputs() const { return {video_ != nullptr, track_ != nullptr}; }

    /// Turns off every shortcut. All results stay the same.
    void set_every_cycle(bool on);
    [[nodiscard]] bool every_cycle() const { return every_cycle_; }

    /// From now on, lists the CPU's writes to those bytes of RAM.
    void watch_writes(std::span<const u16> addresses) {
        watch_ = std::make_unique<WriteWatch>(addresses, roms_->access_map);
    }

    /// Those of the frame under way, or between frames of the last one.
    [[nodiscard]] std::span<const WriteWatch::Write> watched_writes() const {
        return watch_ ? watch_->writes() : std::span<const WriteWatch::Write>();
    }

    /// Both drop what the game's cabinet has no place for.
    void set_buttons(Buttons buttons) {
        state_.buttons = buttons & (roms_->image.panel->fitted() | ~button::kNotOnPacMan);
    }
    void set_dsw(Switches dsw);
    void set_registers(const z80::Registers& registers) { state_.cpu = registers; }

    /// A CPU write that takes no time: mirrors, the latch, the watchdog and a kit's traps respond.
    void poke(u16 address, u8 data);

    /// These are poked as each frame starts. Like the ROMs, they are no part of the State.
    void freeze(std::vector<Poke> pokes) { frozen_ = std::move(pokes); }
    [[nodiscard]] const std::vector<Poke>& frozen() const { return frozen_; }
    /// Resets the board as the watchdog does: between frames, that is as the next one begins.
    void reset();

    /// What the CPU would read, without switching a kit's bank.
    [[nodiscard]] u8 peek(u16 address) const;
    [[nodiscard]] u16 peek_word(u16 address) const { return z80::word(peek(address + 1), peek(address)); }

    /// The lowest address of the same byte or register. With a kit, ROM at 8000 is no mirror.
    [[nodiscard]] u16 without_mirrors(u16 address) const;

    /// Starts the next frame, unless one is under way. True if the watchdog reset the board.
    /// `run_frame` and `step` call it; call it first to see the machine before the frame's first instruction.
    bool begin_frame();

    /// Runs to the end of the frame. True if it began with a watchdog reset.
    bool run_frame();

    /// The same for a frame that nobody will look at. It draws nothing, but unlike turning the picture off it
    /// keeps what has been drawn, so the next frame redraws only what differs.
    bool skip_frame();

    /// Runs one instruction, interrupt entry or HALT fetch. The result lasts until the next call.
    const Step& step();

    /// A shortcut for a watcher, within a frame: passes over steps that touch none of `marks`. It may stop
    /// sooner, or not move at all. True if the frame has no steps left, and then `run_frame` ends it.
    bool run_to_mark(Marks& marks);

    /// Whether the next `step` of the frame under way enters an interrupt.
    [[nodiscard]] bool interrupt_is_next() const { return state_.interrupt_is_next(); }

    /// The CPU is halted, and the board will not wake it before the frame ends, so a watcher may look away.
    /// That is a shortcut, so with every cycle the answer is no.
    [[nodiscard]] bool sleeps_to_frame_end() const {
        return may_idle() && state_.cpu.halted && !interrupt_is_next();
    }

    /// Ask after each `step`: whether the rest of the frame only repeats steps that `watch` has seen, so that
    /// it needs no watching. With every cycle, likewise never.
    bool is_idle(IdleWatch& watch) const;

    /// The last frame's picture; in mid-frame with board timing, the new one as far as the beam has come.
    /// It turns the picture on, and until a frame has run shows the RAM as it stands.
    const Picture& picture();

    /// The cells of `picture` that changed since the last call; all of them at first.
    CellMask take_changed_cells();

    /// The last frame's sound, unfiltered. Silence unless the sound is on.
    [[nodiscard]] std::span<const i16, kSamplesPerFrame> samples() const;

    /// T-states that were skipped as idle, for benchmarks and tests.
    [[nodiscard]] u64 skipped_t_states() const { return idle_.skipped; }

private:
    Scheduler scheduler(WriteWatch* watch);
    void follow_bank();
    /// A kit's timer would end a wait before the frame does.
    [[nodiscard]] bool may_idle() const {
        return !every_cycle_ && roms_->program.kit().interrupt_period == 0;
    }

    State state_;
    std::shared_ptr<const Roms> roms_;
    std::unique_ptr<Video> video_;
    std::unique_ptr<SoundTrack> track_;
    std::unique_ptr<WriteWatch> watch_;
    std::vector<Poke> frozen_;
    IdleHistory idle_;
    bool every_cycle_ = false;
    Step step_;
};

}  // namespace waka::board
