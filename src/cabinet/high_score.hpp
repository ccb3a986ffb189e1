#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/event.hpp"
#include "host/files.hpp"

namespace waka::cabinet {

constexpr std::size_t kMostScoreFileBytes = 1 * kKiB;

std::string format_score_file(int score);

/// Nothing if the text is damaged.
std::optional<int> parse_score_file(std::string_view text);

/// The score in a file, or 0 if there is no file. A damaged one is renamed, and then a UserError says so.
int read_score_file(const Path& path);

/// The program is past its self-test, and keeps its high score where the original does.
bool keeps_high_score(const board::State& state);

/// Follows one program's high score. It only ever rises, whatever is rewound or loaded.
class HighScore {
public:
    explicit HighScore(int best = 0) : best_(best) {}

    [[nodiscard]] int best() const { return best_; }

    /// Call at each frame's end. A score that a recording made is not the player's: pass false for it.
    void frame_ended(const board::State& state, bool earned = true);

    /// Call instead when the machine has moved by other means than running on.
    void jumped_to(const board::State& state);

    /// What to write before the next frame: the best score and its tiles, if the program has just started.
    [[nodiscard]] std::vector<replay::Poke> pokes_due(const board::State& state) const;

private:
    int best_;
    int unearned_ = 0;
    bool was_running_ = false;
    std::vector<u64> start_frames_;  // remembered, since a rewind to one undoes its pokes
};

}  // namespace waka::cabinet
