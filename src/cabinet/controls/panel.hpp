#pragma once

#include <array>
#include <vector>

#include "board/inputs.hpp"

namespace waka::cabinet {

constexpr double kDefaultDeadZone = 0.3;

/// Turns an analogue stick into one direction at a time, as the cabinet's gate does.
class AnalogueStick {
public:
    /// `x` grows rightward and `y` downward, from -1 to 1. Returns one of player 1's directions, or 0.
    board::Buttons move(double x, double y, double dead_zone = kDefaultDeadZone);

    /// The RetroArch core's states hold this.
    void visit(auto& fields) { fields(direction_); }

private:
    board::Buttons direction_ = 0;
};

/// Stands between what the player holds and the board's ports. Each stick shows only its newest
/// direction, and every press lasts until the game can have read it.
class Panel {
public:
    /// The original program ignores the stick for up to 3.5 frames while Pac-Man eats an energizer,
    /// and wants a coin switch open for two frames and closed for two.
    static constexpr int kShortestPress = 4;
    static constexpr int kShortestGap = 3;

    /// Call this for every change, so that a tap between two frames is not missed.
    void set_held(board::Buttons held);

    /// What the ports show during the next frame. Sticks `with_diagonals` show two directions at once.
    board::Buttons next_frame(bool with_diagonals = false);

    /// The RetroArch core's states hold these, in this order.
    void visit(auto& fields) { fields(held_, sticks_, buttons_); }

private:
    class Stick {
    public:
        void press(board::Buttons direction);
        void release(board::Buttons direction);
        board::Buttons next_frame();
        /// The newest direction that is held at a right angle to the one shown, or 0.
        [[nodiscard]] board::Buttons across() const;
        void visit(auto& fields) { fields(held_, unseen_, shown_, frames_owed_); }

    private:
        std::vector<board::Buttons> held_;    // oldest first
        std::vector<board::Buttons> unseen_;  // pressed since the last frame
        board::Buttons shown_ = 0;
        int frames_owed_ = 0;
    };

    class PushButton {
    public:
        void press();
        bool next_frame(bool held);
        void visit(auto& fields) { fields(unseen_presses_, closed_, frames_owed_); }

    private:
        int unseen_presses_ = 0;
        bool closed_ = false;
        int frames_owed_ = 0;
    };

    board::Buttons held_ = 0;
    board::Buttons tapped_ = 0;  // action buttons pressed since the last frame
    std::array<Stick, 2> sticks_;
    std::array<PushButton, 5> buttons_;
};

}  // namespace waka::cabinet
