#pragma once

#include "cabinet/game.hpp"
#include "cabinet/lab/dragging.hpp"
#include "cabinet/lab/map_show.hpp"
#include "lab/overlay_maker.hpp"
#include "lab/playback.hpp"

namespace waka::cabinet {

/// What stands beside the game during a lesson or a map.
struct Caption {
    std::string title, introduction, text;
    std::string progress;  // such as "2 of 5"
};

/// The ghost lab as a player uses it: the overlay, and whichever of a lesson, a map, a drag and the magnifier
/// is going on. The Cabinet moves the game, and tells it.
class LabBench {
public:
    [[nodiscard]] bool overlay_is_on() const { return on_; }
    void turn_overlay(bool on);
    [[nodiscard]] ghosts::OverlayStyle& style() { return maker_.style; }

    /// See OverlayMaker.
    void limit_work(int frames) { maker_.most_work = frames; }

    /// Null if there is none. It lasts until the next call.
    const ghosts::Overlay* overlay(Game& game, board::Buttons stick);

    /// The picture to show in place of the game's, while its sprites have not followed an arrangement.
    [[nodiscard]] const board::Picture* posed_picture(const Game& game) const;
    void note_arrangement(Game& game);

    [[nodiscard]] std::optional<Caption> caption(const Game& game) const;

    /// One frame's time has passed. True if the game must wait, for a map or a drag.
    bool holds_game();

    // A lesson. It sets the style until it is closed.

    void begin_lesson(lab::Lesson lesson);
    [[nodiscard]] lab::Playback* lesson() { return lesson_ ? &*lesson_ : nullptr; }

    /// Call it when the game has moved.
    void follow_lesson(const Game& game);

    /// Ends the map if there is one, and else the lesson. False if there is neither.
    bool close();
    void close_all();

    std::optional<MapShow> map;
    std::optional<Dragging> dragging;

    /// It is shown until the game moves.
    void magnify(const Game& game, const ghosts::HalfFrame& half) { magnified_ = {game.state().frame, half}; }
    [[nodiscard]] const ghosts::HalfFrame* magnified(const Game& game) const;

private:
    bool on_ = false;
    lab::OverlayMaker maker_;
    ghosts::Overlay overlay_;
    std::optional<std::pair<board::State, board::Picture>> posed_;
    std::optional<std::pair<u64, ghosts::HalfFrame>> magnified_;

    std::optional<lab::Playback> lesson_;
    std::optional<std::size_t> step_shown_;
    std::pair<bool, ghosts::OverlayStyle> before_lesson_;
};

}  // namespace waka::cabinet
