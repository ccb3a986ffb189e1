#pragma once

#include <optional>
#include <vector>

#include "expr/expression.hpp"

namespace waka::search {

/// All that a search knows: where it starts, and three expressions that are read at each frame's end.
struct Problem {
    board::Machine start;  // between frames
    expr::Expression until;
    std::optional<expr::Expression> avoid, maximize;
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

    void restore(const board::State& state);

    /// A frame in which both `avoid` and `until` hold is Avoided.
    [[nodiscard]] Verdict verdict() const;

    /// Runs to the frame before `end` with those of `moves` that fall due, or until a verdict.
    Verdict follow(std::span<const Move> moves, u64 end);

    /// The value of `maximize`, if there is one and it is not absent.
    [[nodiscard]] expr::Value value() const;
    [[nodiscard]] const board::State& state() const { return machine_.state(); }
    [[nodiscard]] u64 frames_run() const { return frames_run_; }

private:
    const Problem& problem_;
    board::Machine machine_;
    bool watches_ghosts_;
    ghosts::Watcher watcher_;
    u64 frames_run_ = 0;
};

}  // namespace waka::search
