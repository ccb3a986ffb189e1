#include "board/machine.hpp"

#include "board/fast/idle_skip.hpp"
#include "board/logging_bus.hpp"
#include "board/video/video.hpp"

namespace waka::board {

Machine::Machine(std::shared_ptr<const Roms> roms, Timing timing, u8 dsw) : roms_(std::move(roms)) {
    state_.timing = timing;
    state_.dsw = dsw;
}

Machine::Machine(const Machine& other)
    : state_(other.state_),
      roms_(other.roms_),
      video_(other.video_ ? std::make_unique<Video>(*other.video_) : nullptr),
      track_(other.track_ ? std::make_unique<SoundTrack>(*other.track_) : nullptr),
      idle_(other.idle_),
      every_cycle_(other.every_cycle_),
      step_(other.step_) {}

Machine& Machine::operator=(const Machine& other) { return *this = Machine(other); }
Machine::Machine(Machine&&) noexcept = default;
Machine& Machine::operator=(Machine&&) noexcept = default;
Machine::~Machine() = default;

void Machine::restore(const State& state) {
    state_ = state;
    if (video_) video_->restart();
    if (track_) track_->sums.fill(0);
}

void Machine::set_outputs(Outputs outputs) {
    if (!outputs.picture) video_.reset();
    if (!outputs.sound) track_.reset();
    if (outputs.picture && !video_) video_ = std::make_unique<Video>(roms_->graphics);
    if (outputs.sound && !track_) track_ = std::make_unique<SoundTrack>();
    set_every_cycle(every_cycle_);
}

void Machine::set_every_cycle(bool on) {
    every_cycle_ = on;
    if (video_) video_->set_every_cycle(on);
}

/// When a poke or a reset acts. Between frames, MAME's devices are at VBLANK even if its CPU has run past.
u64 Machine::outside_time() const {
    return state_.timing == Timing::Mame && !state_.in_frame ? state_.frame * kFrameLength : state_.clock;
}

void Machine::poke(u16 address, u8 data) { Wiring(*this).write(address, data, outside_time()); }

void Machine::reset() {
    state_.reset_requested = true;
    if (state_.in_frame) Wiring(*this).reset(outside_time());
}

u16 Machine::without_mirrors(u16 address) const {
    if (!is_on_shared_bus(address) && roms_->program.decodes_a15()) return address;
    return address & ~region_of(address).ignored;
}

/// The frame ends with the first instruction that ends here or later. On the board that is the first to see
/// INT fall; in MAME it is a T-state early, from rounding in its scheduler.
u64 Machine::frame_end() const {
    const u64 vblank = (state_.frame + 1) * kFrameLength;
    return state_.timing == Timing::Board ? vblank + 2 : vblank - 1;
}

bool Machine::frame_is_over() const {
    // MAME runs an interrupt's entry and the instruction after it without looking at the clock in between.
    const bool must_go_on = state_.timing == Timing::Mame && (state_.cpu.last_op & z80::kAfterEntry) != 0;
    return state_.clock >= frame_end() && !must_go_on;
}

bool Machine::begin_frame() {
    if (state_.in_frame) return false;
    Wiring wiring(*this);
    if (state_.timing == Timing::Mame && state_.frame > 0) wiring.vblank_rises();
    if (std::exchange(state_.interrupt_rising, false)) state_.interrupt = true;

    const bool watchdog_reset = state_.watchdog.reset_due;
    if (watchdog_reset || state_.reset_requested) wiring.reset(outside_time());
    state_.in_frame = true;
    return watchdog_reset;
}

void Machine::end_frame() {
    Wiring wiring(*this);
    wiring.catch_up_vblank(state_.clock - 2);
    wiring.sound().finish_frame();
    if (video_) video_->finish_frame(state_);
    ++state_.frame;
    state_.in_frame = false;
}

bool Machine::run_frame() {
    const bool watchdog_reset = begin_frame();
    Wiring wiring(*this);
    if (!every_cycle_) IdleSkip(wiring, idle_, frame_end()).run_frame();
    while (!frame_is_over()) run_one_step(wiring, step_);
    end_frame();
    return watchdog_reset;
}

const Step& Machine::step() {
    begin_frame();
    if (!frame_is_over()) {
        Wiring wiring(*this);
        run_one_step(wiring, step_);
    } else {
        step_ = {.pc = state_.cpu.pc, .start = state_.clock, .end = state_.clock};
    }
    step_.ended_frame = frame_is_over();
    if (step_.ended_frame) end_frame();
    return step_;
}

const Picture& Machine::picture() {
    if (!video_) set_outputs({.picture = true, .sound = track_ != nullptr});
    return video_->picture(state_);
}

CellMask Machine::take_changed_cells() {
    picture();
    return video_->take_changed_cells();
}

std::span<const i16, kSamplesPerFrame> Machine::samples() const {
    static constexpr std::array<i16, kSamplesPerFrame> kSilence{};
    return track_ ? track_->finished : kSilence;
}

}  // namespace waka::board
