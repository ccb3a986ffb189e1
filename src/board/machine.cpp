#include "board/machine.hpp"

#include "board/fast/idle_loop.hpp"
#include "board/marks.hpp"
#include "board/scheduler.hpp"
#include "board/video/video.hpp"

namespace waka::board {

Machine::Machine(std::shared_ptr<const Roms> roms, Timing timing, Switches dsw) : roms_(std::move(roms)) {
    const Kit& kit = roms_->program.kit();
    state_.timing = timing;
    state_.kit_ram.resize(kit.ram_size);
    if (kit.map_vector != nullptr) state_.interrupt.vector = kit.map_vector(0);
    state_.sound.enabled = kit.is_sound_always_on;
    state_.latch.set(Latch::Sound, kit.is_sound_always_on);
    set_dsw(dsw);
}

Machine::Machine(const Machine& other)
    : state_(other.state_),
      roms_(other.roms_),
      video_(other.video_ ? std::make_unique<Video>(*other.video_) : nullptr),
      track_(other.track_ ? std::make_unique<SoundTrack>(*other.track_) : nullptr),
      watch_(other.watch_ ? std::make_unique<WriteWatch>(*other.watch_) : nullptr),
      frozen_(other.frozen_),
      idle_(other.idle_),
      every_cycle_(other.every_cycle_),
      step_(other.step_) {}

Machine& Machine::operator=(const Machine& other) { return *this = Machine(other); }
Machine::Machine(Machine&&) noexcept = default;
Machine& Machine::operator=(Machine&&) noexcept = default;
Machine::~Machine() = default;

void Machine::set_roms(std::shared_ptr<const Roms> roms) {
    roms_ = std::move(roms);
    if (video_) video_->set_graphics(roms_->graphics_for(state_.kit));
}

void Machine::follow_bank() {
    if (video_) video_->follow_bank(roms_->graphics_for(state_.kit));
}

void Machine::set_dsw(Switches dsw) {
    const Kit& kit = roms_->program.kit();
    state_.dsw = kit.has_second_switches ? dsw : z80::low_byte(dsw);
    // Until the first frame begins, the board is still held in reset.
    if (kit.on_reset == nullptr || state_.clock > 0 || state_.in_frame) return;
    kit.on_reset(state_.kit, state_.dsw);
    follow_bank();
}

Machine Machine::bare_copy() const {
    Machine copy(roms_, state_.timing);
    copy.state_ = state_;
    copy.frozen_ = frozen_;
    return copy;
}

void Machine::restore(const State& state) {
    state_ = state;
    if (state_.kit.bank >= roms_->program.banks().size()) state_.kit = {};  // saved with another kit
    state_.kit_ram.resize(roms_->program.kit().ram_size);
    follow_bank();
    if (video_) video_->restart();
    if (track_) track_->sums.fill(0);
    if (watch_) watch_->clear();
}

void Machine::set_outputs(Outputs outputs) {
    if (!outputs.picture) video_.reset();
    if (!outputs.sound) track_.reset();
    if (outputs.picture && !video_) video_ = std::make_unique<Video>(roms_->graphics_for(state_.kit));
    if (outputs.sound && !track_) track_ = std::make_unique<SoundTrack>();
    set_every_cycle(every_cycle_);
}

void Machine::set_every_cycle(bool on) {
    every_cycle_ = on;
    if (video_) video_->set_every_cycle(on);
}

Scheduler Machine::scheduler(WriteWatch* watch) {
    return Scheduler({state_, *roms_, video_.get(), track_.get(), watch, every_cycle_});
}

void Machine::poke(u16 address, u8 data) { scheduler(nullptr).poke(address, data); }

void Machine::reset() { scheduler(nullptr).request_reset(); }

u8 Machine::peek(u16 address) const { return board::peek(state_, *roms_, address); }

u16 Machine::without_mirrors(u16 address) const { return board::without_mirrors(roms_->program, address); }

bool Machine::begin_frame() {
    if (state_.in_frame) return false;
    for (const Poke& each : frozen_) poke(each.address, each.data);
    if (watch_) watch_->clear();
    return scheduler(nullptr).begin_frame();
}

bool Machine::run_frame() {
    const bool watchdog_reset = begin_frame();
    if (every_cycle_ || roms_->program.kit_follows_bus()) {
        scheduler(watch_.get()).run_frame();
    } else {
        scheduler(watch_.get()).run_frame_with_shortcuts(idle_);
    }
    return watchdog_reset;
}

bool Machine::skip_frame() {
    std::unique_ptr<Video> video = std::move(video_);
    const bool watchdog_reset = run_frame();
    video_ = std::move(video);
    follow_bank();
    if (video_) video_->restart();
    return watchdog_reset;
}

bool Machine::run_to_mark(Marks& marks) {
    if (every_cycle_ || roms_->program.kit_follows_bus() || is_on_shared_bus(state_.cpu.pc)) return false;
    return scheduler(watch_.get()).run_to_mark(idle_, marks.laid_on(roms_, watch_.get()));
}

const Step& Machine::step() {
    begin_frame();
    scheduler(watch_.get()).step(step_);
    return step_;
}

bool Machine::is_idle(IdleWatch& watch) const {
    return may_idle() && (sleeps_to_frame_end() || watch.closes_loop(step_, state_));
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
