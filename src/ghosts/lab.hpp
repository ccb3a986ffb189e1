#pragma once

#include "ghosts/steering.hpp"
#include "ghosts/watcher.hpp"

namespace waka::ghosts {

/// One choice of a ghost: what the rules weigh, and what the program did.
struct Turn {
    u64 frame;
    Mode mode;
    Tile tile;
    Direction incoming;
    std::optional<Tile> target;
    Candidates ways;
    Direction taken;
    bool uncertain;  // the rule may have changed after the choice, so RAM cannot say which held

    [[nodiscard]] int open_ways() const;

    /// Absent for a random choice.
    [[nodiscard]] std::optional<Direction> predicted() const;

    /// It took the predicted way, or for a random choice any open one.
    [[nodiscard]] bool follows_rules() const;
};

/// A fright began or ended, or the ghost was eaten, in the watcher's frame. It must know the frame before.
bool rule_may_have_changed(const Watcher& watcher, Ghost ghost);

/// The choice that the ghost made in the watcher's frame, if it made one.
std::optional<Turn> turn_in(const Watcher& watcher, Ghost ghost);

struct Tally {
    u64 checked = 0, missed = 0;

    /// Too many misses to be put down to pokes.
    [[nodiscard]] bool differs() const;
};

struct PassThrough {
    u64 frame;
    Ghost ghost;
    Tile pacman_from, pacman_to;
};

/// A Watcher with a memory: the last turns, the last pass-through, and how well the rules have predicted.
///
/// A plain value, fed as a Watcher is. Going back in time drops the turns and the pass-through that lie
/// ahead. To explain a moment reached by a jump, replay the kLabMemory frames before it into a Lab.
class Lab {
public:
    void observe(u64 frame, const RamDump& ram, const std::optional<Aims>& aims = {});
    void observe(const board::State& state, const std::optional<Aims>& aims = {}) {
        observe(state.shown_frame(), state.dump_ram(), aims);
    }

    [[nodiscard]] const Watcher& watcher() const { return watcher_; }
    [[nodiscard]] const std::optional<Turn>& last_turn(Ghost ghost) const { return turns_[index_of(ghost)]; }

    /// The last turn with more than one open way.
    [[nodiscard]] const std::optional<Turn>& last_fork(Ghost ghost) const { return forks_[index_of(ghost)]; }
    [[nodiscard]] const std::optional<PassThrough>& last_pass_through() const { return pass_through_; }

    [[nodiscard]] bool ever_booted() const { return ever_booted_; }
    [[nodiscard]] bool ever_in_play() const { return ever_in_play_; }

    [[nodiscard]] Tally tally(Ghost ghost, Mode mode) const;
    [[nodiscard]] Tally tally() const;

    /// Some ghost, in some mode, does not aim or turn as the rules say.
    [[nodiscard]] bool follows_other_rules() const;

    /// All that later overlays depend on. The RetroArch core's states hold these, in this order.
    void visit(auto& fields) { fields(watcher_, pass_through_, tallies_, first_uncounted_); }

private:
    void forget_from(u64 frame);
    void note(Ghost ghost, const Turn& turn, bool count);

    Watcher watcher_;
    std::array<std::optional<Turn>, 4> turns_, forks_;
    std::optional<PassThrough> pass_through_;
    std::array<std::array<Tally, kModeNames.size()>, 4> tallies_{};
    u64 first_uncounted_ = 0;  // so that frames seen twice count once
    bool ever_booted_ = false, ever_in_play_ = false;
};

/// Frames enough for any ghost in the maze to have passed a fork, pauses included.
constexpr u64 kLabMemory = 600;

}  // namespace waka::ghosts
