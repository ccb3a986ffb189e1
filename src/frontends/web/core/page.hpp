#pragma once

#include <optional>

#include "cabinet/debugging.hpp"
#include "cabinet/pacer.hpp"
#include "frontends/web/core/inputs.hpp"
#include "frontends/web/core/lab_view.hpp"
#include "frontends/web/core/screen.hpp"

namespace waka::web {

/// To a web page what Player is to a window: it drives a cabinet, or the debugger in its place. The browser
/// calls it for each refresh of the display, and it never takes much longer than one.
class Page {
public:
    /// The frames that the last refresh brought.
    struct Sound {
        std::vector<i16> samples;
        bool is_spliced = false;
    };

    Page();

    [[nodiscard]] cabinet::Cabinet& cabinet() { return cabinet_; }
    [[nodiscard]] Inputs& inputs() { return inputs_; }
    [[nodiscard]] LabView& lab_view() { return lab_view_; }
    [[nodiscard]] const Sound& sound() const { return sound_; }

    /// `now` is in seconds from any start.
    void refresh(double now);

    /// The page is out of sight, and may never come back.
    void hide();

    /// Each rises when there is something new to show.
    [[nodiscard]] u32 picture_revision() const { return picture_revision_; }
    [[nodiscard]] u32 game_revision() const { return game_revision_; }

    /// An overlay is drawn at `scale` times the picture's size.
    const Screen& draw(int scale);
    /// Whether that picture takes scanlines and glow, which would spoil the lab's overlay.
    [[nodiscard]] bool drew_plain_picture() const { return drew_plain_picture_; }
    /// That picture's, if it takes one.
    [[nodiscard]] const Screen& glow() const { return glow_; }
    /// For a change to how the picture looks.
    void redraw() { ++picture_revision_; }

    /// Both take as many refreshes as they need, during which there is `progress`.
    void go_on();
    void skip_to(u64 frame);
    [[nodiscard]] std::optional<double> progress() const;
    void cancel() { catching_up_.reset(); }

    void set_debugging(bool on);

    /// Null unless it is in charge.
    [[nodiscard]] debug::Session* debugger() { return is_debugging_ ? &debugging_->session() : nullptr; }

private:
    struct CatchingUp {
        std::optional<u64> frame;  // of the script that is playing; otherwise it is the unfinished game
        double share = 0;
    };

    void tick();
    void catch_up();
    void play(std::span<const i16, board::kSamplesPerFrame> samples);
    void note_changes();

    cabinet::Cabinet cabinet_;
    Inputs inputs_{cabinet_};
    cabinet::RefreshPacer pacer_;
    Screen screen_, glow_;
    bool drew_plain_picture_ = false;
    bool has_sounded_ = false, had_sounded_ = false;  // in this tick, and in the last
    LabView lab_view_;
    Sound sound_;
    std::optional<CatchingUp> catching_up_;
    std::optional<cabinet::Debugging> debugging_;  // kept for its breakpoints until the game changes
    bool is_debugging_ = false;

    board::State shown_state_;
    bool shown_overlay_ = false;
    u64 shown_view_ = 0;
    u32 picture_revision_ = 0, game_revision_ = 0;
};

}  // namespace waka::web
