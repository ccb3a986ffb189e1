#pragma once

#include <optional>

#include "cabinet/pacer.hpp"
#include "frontends/gui/menu_view.hpp"
#include "frontends/gui/readout_view.hpp"
#include "frontends/player/imgui_layer.hpp"
#include "frontends/player/pads.hpp"
#include "frontends/player/speaker.hpp"
#include "frontends/player/takeover.hpp"
#include "host/signals.hpp"

namespace waka::player {

/// A Cabinet in a window, with keys, pads, sound and the menu.
class Player final : public Stage {
public:
    /// Throws a UserError if there is no display.
    explicit Player(cabinet::Cabinet& cabinet, MakeTakeover make_takeover = {});

    /// Plays until the player quits, or a signal asks it to, and then finishes the Cabinet.
    void run();

    /// One turn of `run`, without its wait.
    void turn(bool draw = true);

    /// What `turn` does with each of SDL's events.
    void handle(const SDL_Event& event);

    /// Puts the Takeover in charge, or relieves it.
    void toggle_takeover();

    [[nodiscard]] gui::Menu& menu() { return menu_; }
    [[nodiscard]] const Speaker& speaker() const { return speaker_; }

    Window& window() override { return window_; }
    Screen& screen() override { return screen_; }
    cabinet::Cabinet& cabinet() override { return cabinet_; }
    [[nodiscard]] const gui::Fonts& fonts() const override { return imgui_.fonts(); }
    void play_sound(std::span<const i16, board::kSamplesPerFrame> samples) override;

private:
    class SteadyClock : public cabinet::Clock {
        double now() override;
        void sleep_until(double time) override;
    };

    [[nodiscard]] bool is_held() const { return taken_over_ && !takeover_->may_leave(); }
    void handle(ControlChange change);
    void handle_pointer(const SDL_Event& event);
    void drop(const char* path);
    void apply_settings();
    void present();
    /// Gives the height of the strip below the picture.
    float draw_game();
    void draw_badge(const cabinet::Cabinet::View& view);
    void make_room_for_caption(bool needed);

    InterruptGuard interrupt_guard_;  // first, since a signal may come as soon as the window shows
    cabinet::Cabinet& cabinet_;
    Window window_;
    ImGuiLayer imgui_{window_};
    Screen screen_{window_};
    Speaker speaker_;
    Pads pads_;
    gui::Menu menu_;
    gui::MenuView menu_view_;
    gui::ReadoutView readout_view_;
    SteadyClock clock_;
    cabinet::Pacer pacer_{clock_};
    int pointer_frames_left_ = 0;
    bool has_sounded_ = false, had_sounded_ = false;  // in this turn, and in the last
    std::optional<int> width_without_caption_;

    MakeTakeover make_takeover_;
    std::unique_ptr<Takeover> takeover_;
    bool taken_over_ = false;
};

}  // namespace waka::player
