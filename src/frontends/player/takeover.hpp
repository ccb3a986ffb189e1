#pragma once

#include <functional>
#include <memory>
#include <span>

#include "cabinet/cabinet.hpp"
#include "frontends/gui/fonts.hpp"
#include "frontends/player/screen.hpp"
#include "frontends/player/window.hpp"

namespace waka::player {

/// What the player lends to a Takeover.
class Stage {
public:
    virtual ~Stage() = default;

    virtual Window& window() = 0;
    virtual Screen& screen() = 0;

    /// Its `game().timeline()` is the one timeline. Its `next_buttons()` is what the player holds.
    virtual cabinet::Cabinet& cabinet() = 0;

    /// Valid during `Takeover::draw`.
    [[nodiscard]] virtual const gui::Fonts& fonts() const = 0;

    /// At most once in each `Takeover::update`. Without it the sound fades out.
    virtual void play_sound(std::span<const i16, board::kSamplesPerFrame> samples) = 0;
};

/// Something that runs the machine and fills the window in the player's place: the debugger.
///
/// It is made when the debugger's key is first pressed, and kept until another game is loaded. While it is
/// in charge, the game's buttons still work unless Dear ImGui is taking text, but of the player's other keys
/// only those for the debugger, full screen and the zoom do.
class Takeover {
public:
    virtual ~Takeover() = default;

    /// It is put in charge, or relieved. It may leave the machine anywhere, even in mid-frame.
    virtual void enter() = 0;
    virtual void leave() = 0;

    /// Called at the board's frame rate. False hands the window back to the player.
    virtual bool update() = 0;

    /// Called after most updates, inside Dear ImGui's frame, on a cleared window.
    virtual void draw() = 0;

    /// True while it holds the machine still.
    [[nodiscard]] virtual bool is_paused() const { return false; }

    /// If not, it stays until the window closes, and no other game can be opened.
    [[nodiscard]] virtual bool may_leave() const { return true; }
};

using MakeTakeover = std::function<std::unique_ptr<Takeover>(Stage&)>;

}  // namespace waka::player
