#pragma once

#include <utility>

#include "cabinet/high_score.hpp"
#include "cabinet/practice/play_log.hpp"
#include "ghosts/lab.hpp"
#include "replay/fault_watch.hpp"
#include "replay/launch.hpp"
#include "replay/state_file.hpp"

namespace waka::cabinet {

/// A recording on its way to its end.
struct Replaying {
    replay::Timeline timeline;
    u64 end;  // the frame before which it stops
};

/// One set being played: its timeline, and what has to follow the timeline wherever it goes.
class Game {
public:
    Game(replay::Launch launch, int high_score);

    [[nodiscard]] const roms::RomSet& set() const { return set_; }
    [[nodiscard]] const roms::Request& request() const { return request_; }
    [[nodiscard]] const board::State& state() const { return timeline_.state(); }
    [[nodiscard]] const ghosts::Lab& lab() const { return lab_; }
    [[nodiscard]] const PlayLog& play_log() const { return play_log_; }
    [[nodiscard]] replay::FaultWatch& faults() { return faults_; }
    [[nodiscard]] int high_score() const { return high_score_.best(); }
    void set_high_score(int score) { high_score_.set_best(score); }

    /// Points that are scored from here count for the high score.
    [[nodiscard]] bool counts() const { return high_score_.counts(state(), log()); }
    [[nodiscard]] bool has_cheats() const { return high_score_.has_cheats(state(), log(), false); }
    /// A level has been chosen or restarted in this run.
    [[nodiscard]] bool is_practice() const { return timeline_.alterations().start_level().has_value(); }
    [[nodiscard]] bool score_was_passed_over() const { return high_score_.passed_over(); }

    /// For a run that has just been started from a state: its game so far was played for.
    void vouch() { high_score_.start_at(state(), true); }

    enum class Progress : u8 { Starting, InGame, BetweenGames };
    /// A program that never shows where it is may always be in a game.
    Progress progress();
    bool shows_progress();

    /// The DIP switches, with any move that the next frame will bring.
    [[nodiscard]] board::Switches dsw() const;

    /// Whoever moves the machine through this calls `note_jump` afterwards.
    [[nodiscard]] replay::Timeline& timeline() { return timeline_; }
    void note_jump();

    /// A script has the controls, and has yet to reach its end.
    [[nodiscard]] bool replaying() const { return scripted_ && state().frame < script_end_; }

    /// A script has the controls, even past its end.
    [[nodiscard]] bool scripted() const { return scripted_; }

    /// The frame at which it ends, if that script is a recording.
    [[nodiscard]] std::optional<u64> end_of_recording() const {
        return scripted_ && is_recording_ ? std::optional(script_end_) : std::nullopt;
    }

    /// Drops the rest of the script. Until then `advance` ignores its buttons, even past the script's end.
    void take_over();

    /// Runs one frame. In slow motion, the game under way ceases to count for the high score.
    void advance(board::Buttons buttons, bool slowed = false);

    /// False if it is at the start already.
    bool rewind(u64 frames);

    /// To the start of that frame, in either direction.
    void go_to(u64 frame);

    /// Takes over, and acts at the next frame's start.
    void act(const replay::Change& change);

    /// Takes over, and makes this run practice. Its games start on `level` from now on.
    void practise(int level);

    void set_cheats(const replay::SetCheats& cheats);
    /// Takes over, and acts now. If that does not fit the game, it throws a UserError and changes nothing.
    void arrange(const ghosts::Arrangement& arrangement);

    /// Takes over, and goes to `target` if this run passes through it. If not, nothing changes.
    bool seek_to(const board::State& target);

    /// Starts a new run, whose rewind and recordings reach back no further.
    void restart_at(const replay::SavedState& origin);

    /// A recording of this set, at its start.
    [[nodiscard]] Replaying replay_of(const replay::Script& recording,
                                      const std::optional<replay::SavedState>& origin) const;

    /// Starts a new run at the recording's end, with all of that as its past. Lines for the very next frame
    /// act at once.
    void resume(Replaying recording);

    /// How long the self-test still takes, found on a copy. 0 if the program never shows that it has ended.
    [[nodiscard]] int frames_until_booted() const;

    [[nodiscard]] std::span<const i16, board::kSamplesPerFrame> samples() const {
        return timeline_.machine().samples();
    }

    /// Whether the last frame's sound fails to follow from that at the last call.
    bool take_sound_break();

    /// What a state of this set shows on the screen.
    [[nodiscard]] board::Picture picture_of(const board::State& state) const;

private:
    [[nodiscard]] RunLog log() const { return {timeline_.inputs(), timeline_.edits()}; }
    void adopt(replay::Timeline timeline);
    [[nodiscard]] board::Machine machine_at(const board::State& state) const;

    roms::Request request_;
    roms::RomSet set_;
    replay::Timeline timeline_;
    HighScore high_score_;
    ghosts::Lab lab_;
    PlayLog play_log_;
    replay::FaultWatch faults_;
    bool scripted_;
    bool future_is_stale_ = false;  // what was rewound over stays until play goes on, for `seek_to`
    bool is_recording_;             // as against a script written by hand
    std::optional<bool> shows_progress_;
    u64 script_end_;
    u64 next_sound_frame_ = 0;
};

}  // namespace waka::cabinet
