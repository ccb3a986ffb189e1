#include "ghosts/observing/forecast.hpp"

namespace waka::ghosts {

Paths Forecast::paths(const board::Machine& machine, board::Buttons buttons, int most_work) {
    const RamDump ram = machine.state().dump_ram();
    if (!in_play(ram) || dying(ram)) return {};
    if (!catch_up_with(machine, buttons)) {
        copy_ = machine.bare_copy();
        buttons_ = buttons;
        ahead_.clear();
    }
    start_ = machine.state();
    const auto has_ended = [&] {
        return !ahead_.empty() && (!ahead_.back().in_play || ahead_.back().catcher);
    };
    for (; most_work > 0 && ahead_.size() < kFrames && !has_ended(); --most_work) run_frame();

    Paths paths;
    for (const FrameEnd& frame : ahead_) {
        if (!frame.in_play) break;
        for (std::size_t g = 0; g < kGhosts.size(); ++g) paths.of_ghost[g].push_back(frame.pixels[g]);
        paths.catcher = frame.catcher;
    }
    return paths;
}

/// False if the machine has not gone as forecast.
bool Forecast::catch_up_with(const board::Machine& machine, board::Buttons buttons) {
    if (!copy_ || copy_->shared_roms() != machine.shared_roms() || buttons != buttons_) return false;
    if (copy_->frozen() != machine.frozen()) return false;
    if (machine.state() == start_) return true;
    const u64 passed = machine.state().frame - start_.frame;
    if (passed == 0 || passed > ahead_.size() || ahead_[passed - 1].state != machine.state()) return false;
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(passed));
    return true;
}

void Forecast::run_frame() {
    if (!copy_->state().in_frame) copy_->set_buttons(buttons_);
    copy_->run_frame();
    const RamDump ram = copy_->state().dump_ram();
    FrameEnd frame{.state = copy_->state(), .in_play = in_play(ram)};
    for (const Ghost ghost : kGhosts) {
        frame.pixels[index_of(ghost)] = pixels(ram, ghost);
        if (dying(ram) && was_hit(ram, ghost)) frame.catcher = ghost;
    }
    ahead_.push_back(frame);
}

}  // namespace waka::ghosts
