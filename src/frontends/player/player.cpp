#include "frontends/player/player.hpp"

#include <imgui.h>

#include <chrono>
#include <thread>

#include "frontends/gui/caption_view.hpp"
#include "frontends/gui/notices_view.hpp"
#include "host/exit_hook.hpp"

namespace waka::player {
namespace {

using cabinet::Action;
using Seconds = std::chrono::duration<double>;

constexpr int kPointerFrames = 120;

/// SDL's scancodes are USB usage numbers, so a key is known by its place whatever the layout.
cabinet::Control control_of(const SDL_Keysym& key) {
    using namespace cabinet::modifier;
    const int modifiers = ((key.mod & KMOD_CTRL) != 0 ? kCtrl : 0) | ((key.mod & KMOD_ALT) != 0 ? kAlt : 0) |
                          ((key.mod & KMOD_SHIFT) != 0 ? kShift : 0);
    return {cabinet::Control::Device::Keyboard, static_cast<u16>(key.scancode), static_cast<u8>(modifiers)};
}

}  // namespace

double Player::SteadyClock::now() {
    return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void Player::SteadyClock::sleep_until(double time) { std::this_thread::sleep_for(Seconds(time - now())); }

Player::Player(cabinet::Cabinet& cabinet, MakeTakeover make_takeover)
    : cabinet_(cabinet),
      window_(cabinet.view().shape),
      speaker_(cabinet.notices(), cabinet.settings().buffer_ms),
      pads_(cabinet.notices()),
      menu_(cabinet),
      make_takeover_(std::move(make_takeover)) {
    // Otherwise an input method would take the letter keys.
    SDL_StopTextInput();
    cabinet_.before_changing_game([this] {
        if (taken_over_) toggle_takeover();
        takeover_.reset();
    });
    apply_settings();
}

void Player::run() {
    const auto finish_anyway = [this] { cabinet_.notices().attempt([this] { cabinet_.finish(); }); };
    const ExitHook exit_hook(finish_anyway);
    try {
        while (!cabinet_.wants_to_quit() && InterruptGuard::signal() == 0) turn(pacer_.wait());
    } catch (...) {
        finish_anyway();
        throw;
    }
    if (taken_over_) toggle_takeover();
    cabinet_.finish();
}

void Player::turn(bool draw) {
    // The wait is over, so the controls are read as late as they can be.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    cabinet_.notices().tick();
    speaker_.tick();
    had_sounded_ = std::exchange(has_sounded_, false);
    if (taken_over_) {
        if (!takeover_->update()) toggle_takeover();
    } else if (menu_.is_open()) {
        menu_.tick();
    } else if (cabinet_.is_kiosk() && cabinet_.serve_kiosk()) {
        menu_.open();
        cabinet_.release_all();
    } else if (cabinet_.tick()) {
        play_sound(cabinet_.samples());
    }
    apply_settings();
    if (draw && window_.visible()) present();
}

void Player::play_sound(std::span<const i16, board::kSamplesPerFrame> samples) {
    cabinet::SoundPath* path = speaker_.path();
    if (path == nullptr) return;
    has_sounded_ = true;
    if (cabinet_.take_sound_break() || !had_sounded_) path->start_afresh();
    path->loudspeaker().turn(cabinet_.settings().loudspeaker);
    path->amplifier().set_gain(cabinet_.gain());
    path->play(samples, pacer_.frames_per_second());
}

void Player::toggle_takeover() {
    if (!make_takeover_) return cabinet_.notices().show("This build has no debugger");
    if (menu_.is_open()) menu_.close();
    cabinet_.bench().close_all();
    make_room_for_caption(false);
    if (!takeover_ && !cabinet_.notices().attempt([this] { takeover_ = make_takeover_(*this); })) return;
    taken_over_ = !taken_over_;
    cabinet_.release_all();
    if (taken_over_) {
        SDL_StartTextInput();
        takeover_->enter();
    } else {
        SDL_StopTextInput();
        takeover_->leave();
        cabinet_.game().note_jump();
    }
}

void Player::handle(const SDL_Event& event) {
    imgui_.handle(event);
    speaker_.handle(event);
    for (const ControlChange& change : pads_.handle(event, cabinet_.settings().dead_zone)) handle(change);
    const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
    const bool is_drop = event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT;
    if (cabinet_.is_kiosk() && !is_key && !is_drop) return;
    switch (event.type) {
        case SDL_QUIT: cabinet_.perform(Action::Quit); break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.keysym.scancode == SDL_SCANCODE_UNKNOWN) break;
            if (event.key.repeat == 0) {
                handle({control_of(event.key.keysym), event.type == SDL_KEYDOWN});
            } else if (!taken_over_ && !menu_.is_open()) {
                cabinet_.repeat(control_of(event.key.keysym));
            }
            break;
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            pointer_frames_left_ = kPointerFrames;
            if (!taken_over_) handle_pointer(event);
            break;
        case SDL_DROPFILE: drop(event.drop.file); [[fallthrough]];
        case SDL_DROPTEXT: SDL_free(event.drop.file); break;
        default: break;
    }
}

void Player::handle(ControlChange change) {
    if (!change.down) {
        menu_.release(change.control);
        return cabinet_.release(change.control);
    }
    if (menu_.is_open() && menu_.press(change.control)) return;
    const auto action = cabinet_.settings().bindings.action_for(change.control);
    if (!action) return;
    if (cabinet_.is_kiosk() && !menu_.is_open()) return cabinet_.press(change.control);
    if (cabinet_.is_kiosk() && action != Action::Menu) return;
    if (action == Action::Debugger) return is_held() ? void() : toggle_takeover();
    if (action == Action::ZoomIn || action == Action::ZoomOut) return cabinet_.perform(*action);
    if (taken_over_) {
        const bool typing = change.control.is_key() && ImGui::GetIO().WantTextInput;
        const bool is_button = info_of(*action).button != 0;
        if (!typing && is_button) cabinet_.press(change.control);
        // F11 and Shift+F11 are the debugger's.
        if (action == Action::FullScreen && (change.control.modifiers & cabinet::modifier::kAlt) != 0)
            cabinet_.press(change.control);
    } else if (action == Action::Menu) {
        // Alt+Tab is the desktop's.
        if ((change.control.modifiers & cabinet::modifier::kAlt) != 0) return;
        menu_.is_open() ? menu_.close() : menu_.open();
        cabinet_.release_all();
    } else if (!menu_.is_open() || action == Action::FullScreen || action == Action::Quit) {
        cabinet_.press(change.control);
    }
}

void Player::handle_pointer(const SDL_Event& event) {
    const auto point_at = [this](int x, int y) {
        const float density = static_cast<float>(window_.pixels().width) /
                              static_cast<float>(std::max(window_.size().width, 1));
        return screen_.point_under(static_cast<float>(x) * density, static_cast<float>(y) * density);
    };
    if (event.type == SDL_MOUSEMOTION) return cabinet_.drag(point_at(event.motion.x, event.motion.y));
    const SDL_MouseButtonEvent& click = event.button;
    // On release, so that the same click does not land in the menu.
    if (click.button == SDL_BUTTON_RIGHT && click.state == SDL_RELEASED) {
        menu_.is_open() ? menu_.back() : menu_.open();
        cabinet_.release_all();
    }
    if (click.button != SDL_BUTTON_LEFT) return;
    if (click.state == SDL_RELEASED) return cabinet_.drop();
    if (menu_.is_open()) return;
    const cabinet::PicturePoint point = point_at(click.x, click.y);
    if ((SDL_GetModState() & KMOD_SHIFT) == 0) {
        cabinet_.grab(point);
    } else if (const std::optional<ghosts::Actor> actor = cabinet_.actor_under(point)) {
        cabinet_.toggle_still(*actor);
    }
}

void Player::drop(const char* path) {
    if (!is_held() && !cabinet_.is_kiosk() && cabinet_.open_file(path) && menu_.is_open()) menu_.close();
}

void Player::apply_settings() {
    const cabinet::Settings& settings = cabinet_.settings();
    const char* doing = taken_over_                     ? " (debugger)"
                        : menu_.is_open()               ? " (menu)"
                        : cabinet_.is_on(Action::Pause) ? " (paused)"
                                                        : "";
    window_.set_title(cabinet_.game().set().title + doing + " - waka");
    window_.set_full_screen(cabinet_.is_on(Action::FullScreen));
    window_.set_vsync(settings.vsync || settings.lock_to_display);
    Window::allow_screen_saver(taken_over_ ? takeover_->is_paused()
                                           : menu_.is_open() || cabinet_.is_on(Action::Pause));
    pacer_.lock_to_display(settings.lock_to_display ? window_.refresh_rate() : 0);
    speaker_.set_buffer(settings.buffer_ms);
    if (!taken_over_) make_room_for_caption(cabinet_.caption().has_value());
}

void Player::make_room_for_caption(bool needed) {
    if (needed == width_without_caption_.has_value()) return;
    const cabinet::Size size = window_.size();
    window_.set_width(needed ? std::max(size.width, size.height * 3 / 2) : *width_without_caption_);
    width_without_caption_ = needed ? std::optional(size.width) : std::nullopt;
}

void Player::present() {
    SDL_SetRenderDrawColor(window_.renderer(), 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(window_.renderer());
    pointer_frames_left_ = std::max(pointer_frames_left_ - 1, 0);
    imgui_.begin_frame(static_cast<float>(cabinet_.settings().zoom) / 100,
                       taken_over_ || menu_.is_open() || pointer_frames_left_ > 0);
    float strip = 0;
    if (taken_over_) {
        takeover_->draw();
    } else {
        strip = draw_game();
    }
    gui::draw_notices(cabinet_.notices(), fonts(), strip);
    imgui_.end_frame();
    SDL_RenderPresent(window_.renderer());
    pacer_.shown();
}

float Player::draw_game() {
    const ImGuiIO& io = ImGui::GetIO();
    const cabinet::Cabinet::View view = cabinet_.view();
    cabinet::Size room = window_.pixels();
    if (const std::optional<cabinet::Caption> caption = cabinet_.caption()) {
        const gui::Box box = gui::caption_box(io.DisplaySize);
        gui::draw_caption(*caption, cabinet_.caption_hints(), box, fonts());
        (box.left > 0 ? room.width : room.height) =
            static_cast<int>(std::max(box.left, box.top) * io.DisplayFramebufferScale.x);
    }
    const cabinet::Readout readout = cabinet_.readout();
    const float strip = gui::ReadoutView::height_for(readout, fonts());
    room.height = std::max(room.height - static_cast<int>(strip * io.DisplayFramebufferScale.y), 1);
    const cabinet::Settings& settings = cabinet_.settings();
    screen_.draw(view.picture, {view.shape, settings.scanlines, view.overlay, settings.glow}, room);
    if (!menu_.is_open()) draw_badge(view);
    const gui::Box foot{0, io.DisplaySize.y - strip, io.DisplaySize.x, io.DisplaySize.y};
    if (const auto share = readout_view_.draw(readout, foot, fonts(), !menu_.is_open()))
        cabinet_.seek(*share);
    if (menu_.is_open()) {
        menu_view_.draw(menu_, fonts(),
                        [this](const auto& picture) { return screen_.thumbnail_of(picture); });
    }
    return strip;
}

void Player::draw_badge(const cabinet::Cabinet::View& view) {
    // The scores have the first two rows of tiles, and the lab's timers the third.
    const float rows = view.overlay != nullptr && view.overlay->shows_lab ? 3 : 2;
    const cabinet::Rect area = screen_.area();
    const float density = ImGui::GetIO().DisplayFramebufferScale.y;
    const float x = static_cast<float>(area.x) + static_cast<float>(area.width) / 2;
    const float y =
        static_cast<float>(area.y) + static_cast<float>(area.height) * rows / board::Picture::kCellsPerBand;
    const std::string status = cabinet_.status();
    gui::draw_status(status.empty() ? cabinet_.offer() : status, fonts(), {x / density, y / density});
}

}  // namespace waka::player
