#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "host/files.hpp"
#include "replay/event.hpp"

namespace waka::cabinet {

constexpr std::size_t kMostScoreFileBytes = 1 * kKiB;

std::string format_score_file(int score);

/// Nothing if the text is damaged.
std::optional<int> parse_score_file(std::string_view text);

/// The score in a file, or 0 if there is no file. A damaged one is renamed, and then a UserError says so.
int read_score_file(const Path& path);

/// Writes `score` unless the file holds a better one, as it may if another window is open.
/// It also takes the place of a damaged one, before the UserError says that that was set aside.
void raise_score_file(const Path& path, int score, OutputFile::Sync sync);

/// The name of a program's score file.
std::string score_file_name(u32 program_crc);

/// The program is past its self-test, and keeps its high score where the original does.
bool keeps_high_score(const board::State& state);

/// Such a program is between a game's start and its end.
bool is_in_game(const board::State& state);

/// 0 if the bytes are not BCD.
int high_score_in(const board::State& state);

/// What makes the program hold and show that high score.
std::vector<replay::Poke> high_score_pokes(int score);

/// All that was done to a run from outside.
struct RunLog {
    std::span<const replay::Input> inputs;
    std::span<const replay::Edit> edits;
};

/// Follows one program's high score, which nothing that is rewound or loaded makes fall. Only a score that
/// rises in play counts, and only in a game with no pokes or cheats that the player has played from its
/// start.
class HighScore {
public:
    explicit HighScore(int best = 0) : best_(best) {}

    [[nodiscard]] int best() const { return best_; }
    void set_best(int best) { best_ = best; }

    /// Call for a run that starts anywhere but at power-on. `played_for`: the game under way there counts.
    void start_at(const board::State& state, bool played_for);

    /// Call at each frame's end. A score that a recording made is not the player's: pass false for it.
    void frame_ended(const board::State& state, bool earned = true, RunLog log = {});

    /// Call instead when the machine has moved by other means than running on.
    void jumped_to(const board::State& state);

    /// Whatever has been scored in the game under way was not the player's work.
    void disown(const board::State& state);

    /// Whether points that are scored from here count.
    [[nodiscard]] bool counts(const board::State& state, RunLog log) const;

    /// The run has had pokes, cheats or edits that still matter; or, `with_practice`, a chosen level.
    [[nodiscard]] bool has_cheats(const board::State& state, RunLog log, bool with_practice) const;

    /// The player has beaten the record in a game that does not count.
    [[nodiscard]] bool passed_over() const { return passed_over_; }

    /// What to write before the next frame: the best score and its tiles, if the program has just started.
    [[nodiscard]] std::vector<replay::Poke> pokes_due(const board::State& state) const;

private:
    /// How things stand from a frame on. Those that are rewound over are dropped as play goes on.
    struct Standing {
        u64 frame = 0;
        bool played_for = true;
        u64 pokes_from = 0;  // the self-test has wiped out earlier ones
    };

    [[nodiscard]] Standing standing_at(u64 frame) const;
    [[nodiscard]] bool starts_at(u64 frame) const;
    [[nodiscard]] bool is_cheat(const replay::Change& change, u64 frame, u64 pokes_from) const;

    int best_;
    bool passed_over_ = false;
    bool was_running_ = false, was_in_game_ = false;
    int last_high_score_ = 0;
    std::array<int, 2> last_scores_{};
    std::vector<Standing> standings_{Standing{0, true, 0}};
    std::vector<u64> start_frames_;  // remembered, since a rewind to one undoes its pokes
};

}  // namespace waka::cabinet
