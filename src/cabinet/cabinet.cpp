#include "cabinet/cabinet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cabinet/wording.hpp"
#include "roms/dips.hpp"
#include "roms/probe.hpp"

namespace waka::cabinet {
namespace {

using board::button::kCocktail, board::button::kRackTest, board::button::kService;

constexpr board::Buttons kCoinsAndStarts =
    board::button::kCoin1 | board::button::kCoin2 | board::button::kStart1 | board::button::kStart2;

/// Slow enough at first to find a moment, and then quick enough to cross a level.
u64 rewind_speed(int ticks_held) { return std::min(2 + ticks_held / 90 * 2, 16); }

}  // namespace

void Cabinet::press(Control control) {
    const auto action = settings_.bindings.action_for(control);
    if (!action || (info_of(*action).button & board::button::kNotOnPacMan & ~fitted_buttons()) != 0) return;
    if (is_kiosk() && !Kiosk::allows(*action)) {
        if (action == Action::Menu) held_.press(control, *action);
        return;
    }
    held_.press(control, *action);
    panel_.set_held(held_.buttons());
    const bool is_button = info_of(*action).button != 0;
    if (action == Action::Quit ? caption().has_value() : is_button && bench_.map) return close_caption();
    if (!is_button) return perform(*action);
    played_ = true;
    paid_ = paid_ || (info_of(*action).button & kCoinsAndStarts) != 0;
    paused_ = paused_ && !is_kiosk();  // which has no key to play on
    take_over();
}

void Cabinet::repeat(Control control) {
    const auto action = settings_.bindings.action_for(control);
    if (action && is_kiosk() && !Kiosk::allows(*action)) return;
    if (action == Action::Slower || action == Action::Faster || action == Action::FrameAdvance ||
        action == Action::HalfFrame || action == Action::HalfFrameBack || action == Action::VolumeDown ||
        action == Action::VolumeUp)
        perform(*action);
}

void Cabinet::release(Control control) {
    held_.release(control);
    panel_.set_held(held_.buttons());
}

void Cabinet::release_all() {
    held_.release_all();
    panel_ = {};
}

void Cabinet::perform(Action action) {
    switch (action) {
        case Action::RackTest: return flip_switch(kRackTest, "Rack test");
        case Action::Service: return flip_switch(kService, "Service mode");
        case Action::Reset:
            game_->act(replay::Reset{});
            booting_ = true;
            return notices_.show("Reset");
        case Action::Pause: paused_ = !paused_; break;
        case Action::FrameAdvance:
            step_pending_ = paused_;
            paused_ = true;
            break;
        case Action::SaveState: save_slot(slot_); break;
        case Action::LoadState: load_slot(slot_); break;
        case Action::PreviousSlot: return choose_slot(-1);
        case Action::NextSlot: return choose_slot(1);
        case Action::RestartLevel: return restart_level();
        case Action::Slower: return turn_speed(-1);
        case Action::Faster: return turn_speed(1);
        case Action::GoOn: return go_on();
        case Action::UndoLoad: return undo_load();
        case Action::SaveRecording: return save_recording();
        case Action::Screenshot: return save_screenshot();
        case Action::SaveVideo: return save_video();
        case Action::Ghosts: return toggle_overlay();
        case Action::NextGhost: return show_next_ghost();
        case Action::HalfFrame: return step_half_frame(1);
        case Action::HalfFrameBack: return step_half_frame(-1);
        case Action::FullScreen:
            settings_.full_screen = !is_on(action);
            options_.full_screen = false;
            break;
        case Action::ZoomOut: return turn_zoom(-1);
        case Action::ZoomIn: return turn_zoom(1);
        case Action::VolumeDown: return turn_volume(-1);
        case Action::VolumeUp: return turn_volume(1);
        case Action::Mute: muted_ = !muted_; return notices_.show(muted_ ? "Muted" : "Sound on", "volume");
        case Action::Quit: quit_ = true; break;
        default: break;  // the others last while they are held
    }
}

bool Cabinet::is_on(Action action) const {
    switch (action) {
        case Action::RackTest: return (switches_ & kRackTest) != 0;
        case Action::Service: return (switches_ & kService) != 0;
        case Action::Pause: return paused_;
        case Action::Ghosts: return bench_.overlay_is_on();
        case Action::Mute: return muted_;
        case Action::FullScreen: return settings_.full_screen || options_.full_screen || is_kiosk();
        default: return held_.holds(action);
    }
}

void Cabinet::flip_switch(board::Buttons which, std::string_view name) {
    game_->take_over();
    switches_ ^= which;
    notices_.show(fmt::format("{} {}", name, (switches_ & which) != 0 ? "on" : "off"), std::string(name));
}

void Cabinet::adopt_switches() { switches_ = game_->state().buttons & (kRackTest | kService); }

void Cabinet::turn_volume(int by) {
    muted_ = false;
    settings_.volume = std::clamp(settings_.volume + by * kPercentRange.step, 0, kPercentRange.most);
    notices_.show(fmt::format("Volume {}%", settings_.volume), "volume");
}

void Cabinet::turn_zoom(int by) {
    settings_.zoom = std::clamp(settings_.zoom + by * kZoomRange.step, kZoomRange.least, kZoomRange.most);
    notices_.show(fmt::format("Zoom {}%", settings_.zoom), "zoom");
}

void Cabinet::turn_speed(int by) { set_speed(speed_ + by * 2 * kSpeedRange.step); }

void Cabinet::choose_slot(int by) {
    slot_ = (slot_ - 1 + by + kSlotCount) % kSlotCount + 1;
    const SlotSummary slot = summary_of(slot_);
    notices_.show(
        fmt::format("Slot {}: {}{}{}", slot_, slot.description, slot.detail.empty() ? "" : ", ", slot.detail),
        "slot");
}

void Cabinet::set_speed(int percent) { speed_ = std::clamp(percent, kSpeedRange.least, kSpeedRange.most); }

void Cabinet::set_switches(board::Switches dsw) {
    game_->act(replay::MoveDips{dsw});
    settings_.switches[game_->set().name] = dsw;
    if (dsw == game_->set().default_dsw) settings_.switches.erase(game_->set().name);
}

int Cabinet::cheat_option(std::size_t cheat) const {
    const replay::Cheat::Option* chosen =
        cheats_.at(cheat).chosen_in(game_->timeline().alterations().cheats());
    return chosen == nullptr ? -1 : static_cast<int>(chosen - cheats_[cheat].options.data());
}

void Cabinet::set_cheat_option(std::size_t cheat, int option) {
    notices_.attempt([&] {
        const replay::Cheat& chosen = cheats_.at(cheat);
        game_->set_cheats(chosen.choose(option < 0 ? nullptr : &chosen.options.at(option),
                                        game_->timeline().alterations().cheats()));
    });
}

bool Cabinet::tick() {
    keep_safe();
    if (wants_to_quit() || bench_.holds_game()) return false;
    if (sought_frame_) {
        go_on_seeking();
        return false;
    }
    if (held_.holds(Action::Rewind)) {
        rewind();
        return false;
    }
    rewind_ticks_ = 0;
    if (paused_ && !std::exchange(step_pending_, false)) return false;

    sounds_slow_ = !paused_ && !held_.holds(Action::FastForward) && speed_ < kSpeedRange.most;
    if (!sounds_slow_) return run_due_frames();
    slow_progress_ += speed_;
    if (slow_progress_ >= kSpeedRange.most) {
        slow_progress_ -= kSpeedRange.most;
        slow_frame_sounded_ = run_due_frames();
    }
    slow_sound_.sustain(game_->timeline().machine());
    return slow_frame_sounded_;
}

bool Cabinet::take_sound_break() {
    const bool jumped = game_->take_sound_break();
    return std::exchange(sounded_slow_, sounds_slow_) != sounds_slow_ || (jumped && !sounds_slow_);
}

bool Cabinet::run_due_frames() {
    const bool hurried = !paused_ && held_.holds(Action::FastForward);
    if (lab::Playback* lesson = bench_.lesson(); lesson != nullptr && game_->scripted()) {
        if (hurried || paused_) lesson->end_pause();
        const u64 frames = lesson->frames_due(game_->state().frame);
        advance(frames);
        return frames == 1;
    }
    advance(hurried ? settings_.fast_forward : 1);
    if (std::exchange(booting_, false) && settings_.fast_boot) advance(game_->frames_until_booted());
    return true;
}

void Cabinet::advance(u64 frames) {
    const bool was_replaying = game_->replaying();
    for (; frames > 0 && !wants_to_quit(); --frames) {
        game_->advance(next_buttons(), speed_ < kSpeedRange.most);
        if (auto news = coach().follow(*game_, notices_); news && shows_times())
            notices_.show(std::move(*news), "level");
        if (options_.frames) --*options_.frames;
    }
    if (played_ && !game_->is_practice() && game_->score_was_passed_over() &&
        !std::exchange(said_passed_over_, true))
        notices_.show(
            "This score will not be kept: the game had pokes, cheats or slow motion, or was not played here "
            "from its start");
    for (std::string& warning : game_->faults().take_warnings()) {
        if (!is_kiosk() && !roms::holds_probe(game_->set())) notices_.problem(std::move(warning));
    }
    for (std::string& refusal : game_->timeline().take_refusals()) notices_.problem(std::move(refusal));
    bench_.follow_lesson(*game_);
    if (!was_replaying || bench_.lesson() != nullptr) return;
    adopt_switches();
    if (!game_->replaying()) notices_.show("The script has ended: the controls are yours", "replay");
}

void Cabinet::rewind() {
    if (game_->rewind(paused_ ? 1 : rewind_speed(rewind_ticks_++))) adopt_switches();
    bench_.follow_lesson(*game_);
}

board::Buttons Cabinet::next_buttons() { return buttons_from(panel_); }

board::Buttons Cabinet::buttons_from(Panel& panel) const {
    return roms::through_panel(game_->set(), panel.next_frame(game_->set().image.panel->has_diagonals)) |
           switches_ | (settings_.cocktail ? kCocktail : 0);
}

board::Buttons Cabinet::coming_buttons() const {
    if (!paused_ || game_->scripted()) return game_->state().buttons;
    Panel panel = panel_;
    return buttons_from(panel);
}

Cabinet::View Cabinet::view() {
    // The overlay is drawn from this frame's RAM, so it would not fit a later picture.
    const ghosts::Overlay* overlay = bench_.overlay(*game_, coming_buttons());
    const bool look_ahead = !paused_ && overlay == nullptr && !held_.holds(Action::Rewind);
    const int ahead = look_ahead ? settings_.run_ahead : 0;
    if (auto guide = coach().pattern_drawing(*game_, ahead)) {
        guided_ = overlay != nullptr ? *overlay : ghosts::Overlay{.lab = game_->lab(), .shows_lab = false};
        guided_.guide = std::move(guide);
        overlay = &guided_;
    }
    PictureShape shape = settings_.shape;
    shape.rotation = (shape.rotation + game_->timeline().machine().roms().turn()) % 360;
    if (settings_.keep_upright && game_->state().latch[board::Latch::Flip]) {
        shape.rotation = (shape.rotation + 180) % 360;
    }
    if (const board::Picture* posed = bench_.posed_picture(*game_)) return {*posed, shape, overlay};
    return {game_->timeline().look_ahead(ahead), shape, overlay};
}

float Cabinet::gain() const {
    // Squared, so that equal steps sound about equal.
    const float share = muted_ ? 0 : static_cast<float>(settings_.volume) / 100;
    return share * share;
}

std::string Cabinet::status() const {
    const u64 frame = game_->state().shown_frame();
    const replay::Alterations& altered = game_->timeline().alterations();
    const bool hurried = held_.holds(Action::FastForward);
    std::vector<std::string> parts;
    if (held_.holds(Action::Rewind)) {
        parts.push_back("Rewinding: " + length_text(frame));
    } else if (paused_) {
        parts.push_back(fmt::format("Paused at frame {}", frame));
    } else if (hurried) {
        parts.push_back(fmt::format("Fast forward {}×", settings_.fast_forward));
    }
    if (game_->is_practice()) parts.emplace_back("Practice");
    if (!altered.cheats().on.empty() || !altered.frozen().empty()) parts.emplace_back("Cheats");
    if (speed_ < kSpeedRange.most) parts.push_back(fmt::format("Slow motion {}%", speed_));
    return fmt::format("{}", fmt::join(parts, " · "));
}

std::string Cabinet::offer() const {
    if (!offers_to_go_on_ || !can_go_on() || played_ || is_kiosk()) return "";
    const std::string key = settings_.bindings.key_label(Action::GoOn);
    return fmt::format("{}: go on with your last game", key.empty() ? "Menu" : key);
}

std::string Cabinet::key_hints() const {
    std::vector<std::string> hints;
    for (const Action action :
         {Action::Coin1, Action::Start1, Action::Button1, Action::Rewind, Action::Menu}) {
        const std::string key = settings_.bindings.key_label(action);
        if (!key.empty() && (info_of(action).button & ~fitted_buttons()) == 0)
            hints.push_back(fmt::format("{}: {}", info_of(action).label, key));
    }
    return fmt::format("{}", fmt::join(hints, "     "));
}

}  // namespace waka::cabinet
