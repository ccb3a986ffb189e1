#include "frontends/web/core/page.hpp"

#include <algorithm>

#include "cabinet/monitor.hpp"

namespace waka::web {
namespace {

using cabinet::Action;

/// Some tens of milliseconds' work.
constexpr u64 kFramesPerSlice = 1000;

}  // namespace

Page::Page() : cabinet_(replay::launch({}), {.remembers_games = false}) {
    // Nobody can mend this file in a browser, and until then no setting would be saved.
    if (const Path file = cabinet::Storage().settings_file(); !cabinet::read_settings(file).mistakes.empty())
        std::filesystem::remove(file);
    cabinet_.settings().fast_boot = true;
    cabinet_.bench().limit_work(kForecastFramesPerDraw);
    cabinet_.before_changing_game([this] {
        set_debugging(false);
        debugging_.reset();
        catching_up_.reset();
        ++game_revision_;
        ++picture_revision_;
    });
}

void Page::refresh(double now) {
    sound_.samples.clear();
    sound_.is_spliced = false;
    const int frames = pacer_.frames_due(now);
    if (catching_up_) {
        has_sounded_ = false;
        catch_up();
    } else {
        // A debugger that is not playing in real time takes as long for each tick as a refresh can spare.
        const bool is_paced = !is_debugging_ || (debugger()->engine().playing() && !debugger()->fast);
        for (int i = 0; i < (is_paced ? frames : 1); ++i) tick();
    }
    note_changes();
}

void Page::tick() {
    cabinet_.notices().tick();
    inputs_.tick();
    had_sounded_ = std::exchange(has_sounded_, false);
    if (!is_debugging_) {
        if (cabinet_.tick()) play(cabinet_.samples());
        return;
    }
    debugger()->overlay = cabinet_.is_on(Action::Ghosts);
    debugging_->tick([this](auto samples) { play(samples); });
    if (!debugger()->wants_to_quit()) return;
    set_debugging(false);
    debugging_.reset();
}

void Page::play(std::span<const i16, board::kSamplesPerFrame> samples) {
    has_sounded_ = true;
    if (cabinet_.take_sound_break() || !had_sounded_) sound_.is_spliced = true;
    sound_.samples.insert(sound_.samples.end(), samples.begin(), samples.end());
}

void Page::note_changes() {
    const bool moved = std::exchange(shown_state_, cabinet_.game().state()) != cabinet_.game().state();
    const bool overlay = cabinet_.is_on(Action::Ghosts);
    const u64 view = is_debugging_ ? debugger()->view().revision : 0;
    const bool lab = !is_debugging_ && lab_view_.needs_drawing(cabinet_, moved || overlay != shown_overlay_);
    if (moved || lab || overlay != shown_overlay_ || view != shown_view_) ++picture_revision_;
    shown_overlay_ = overlay;
    shown_view_ = view;
}

const Screen& Page::draw(int scale) {
    if (is_debugging_) {
        const debug::MachineView& view = debugger()->view();
        screen_.draw(view.picture, view.overlay ? &*view.overlay : nullptr, scale);
        drew_plain_picture_ = false;
    } else {
        const cabinet::Cabinet::View view = cabinet_.view();
        screen_.draw(view.picture, view.overlay, scale);
        drew_plain_picture_ = view.overlay == nullptr || !view.overlay->shows_lab;
        if (const int strength = cabinet_.settings().glow; drew_plain_picture_ && strength > 0)
            glow_.show(cabinet::glow_of(view.picture, strength), cabinet::kGlowWidth, view.picture.turn);
    }
    return screen_;
}

void Page::hide() {
    has_sounded_ = false;
    inputs_.release_all();
    if (is_debugging_) {
        debugger()->pause();
    } else if (!cabinet_.is_on(Action::Pause) &&
               cabinet_.game().progress() == cabinet::Game::Progress::InGame) {
        cabinet_.perform(Action::Pause);
    }
    cabinet_.save_now();
}

void Page::go_on() {
    if (cabinet_.can_go_on()) catching_up_ = CatchingUp{};
}

void Page::skip_to(u64 frame) {
    if (frame > cabinet_.game().state().frame) catching_up_ = CatchingUp{frame};
}

std::optional<double> Page::progress() const {
    return catching_up_ ? std::optional(catching_up_->share) : std::nullopt;
}

void Page::catch_up() {
    auto& [frame, share] = *catching_up_;
    cabinet::Game& game = cabinet_.game();
    if (frame) {
        game.timeline().seek(
            replay::Moment::before_frame(std::min(game.state().frame + kFramesPerSlice, *frame)));
        game.note_jump();
        share = game.replaying() ? static_cast<double>(game.state().frame) / static_cast<double>(*frame) : 1;
    } else {
        share = cabinet_.prepare_to_go_on(kFramesPerSlice);
        if (share >= 1 && cabinet_.can_go_on()) cabinet_.go_on();
    }
    if (share >= 1) catching_up_.reset();
}

void Page::set_debugging(bool on) {
    if (on == is_debugging_) return;
    if (!debugging_) debugging_.emplace(cabinet_);
    catching_up_.reset();
    inputs_.release_all();
    is_debugging_ = on;
    on ? debugging_->enter() : debugging_->leave();
}

}  // namespace waka::web
