#pragma once

#include <optional>
#include <vector>

#include "expr/expression.hpp"

namespace waka::search {

/// How far a program with the original's RAM layout has come, as it numbers that.
enum class Stage : u8 { StartUp, Attract, Credited, Game };

Stage stage_of(const board::Machine& machine);

/// All that a search knows: where it starts, and three expressions that are read at each frame's end.
struct Problem {
    board::Machine start;  // between frames
    expr::Expression until;
    std::optional<expr::Expression> avoid, maximize;
    /// The frame that falls back before this stage ends the game, and no route goes on from there.
    Stage least_stage = Stage::StartUp;
    std::optional<ghosts::Aims> aims;  // at the start, if an expression needs them

    /// The goal without its terms about `maximize`. The search tries to meet the goal as soon as this holds.
    std::optional<expr::Expression> milestone;
    bool is_thorough = false;  // each maze is played as well as it can be
    bool is_pattern = false;   // the moves are for a person

    [[nodiscard]] bool any_expression(bool (expr::Expression::*test)() const) const;
};

/// From this frame on, the stick is held this way.
struct Move {
    u64 frame;
    board::Buttons buttons;
    bool operator==(const Move&) const = default;
};

/// A way from the start.
struct Route {
    std::vector<Move> moves;
    u64 end = 0;  // the frame after its last

    /// Its start, up to an earlier end.
    [[nodiscard]] Route until(u64 frame) const;
    bool operator==(const Route&) const = default;
};

enum class Verdict : u8 { Open, Reached, Avoided };

/// A machine that runs a frame at a time, and judges each by the problem's expressions.
class Runner {
public:
    explicit Runner(const Problem& problem);

    /// Without `aims`, no ghost has chosen yet.
    void restore(const board::State& state, const std::optional<ghosts::Aims>& aims = {});

    /// A frame in which both `avoid` and `until` hold is Avoided. So is the game's last, unless it reaches
    /// the goal.
    [[nodiscard]] Verdict verdict() const;
    [[nodiscard]] bool game_is_over() const { return stage_of(machine_) < problem_.least_stage; }

    /// Runs to the frame before `end` with those of `moves` that fall due, or until a verdict.
    Verdict follow(std::span<const Move> moves, u64 end);

    [[nodiscard]] bool holds(const expr::Expression& expression) const {
        return expression.holds(expr::Context(machine_, &watcher_));
    }

    /// The value of `maximize`, if there is one and it is not absent.
    [[nodiscard]] expr::Value value() const;
    [[nodiscard]] const board::State& state() const { return machine_.state(); }
    [[nodiscard]] const std::optional<ghosts::Aims>& aims() const { return aims_; }
    [[nodiscard]] u64 frames_run() const { return frames_run_; }

private:
    const Problem& problem_;
    board::Machine machine_;
    bool watches_ghosts_;
    std::optional<ghosts::Aims> aims_;
    ghosts::Watcher watcher_;
    u64 frames_run_ = 0;
};

}  // namespace waka::search
