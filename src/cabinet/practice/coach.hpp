#pragma once

#include <functional>

#include "cabinet/game.hpp"
#include "cabinet/notices.hpp"
#include "cabinet/practice/level_bests.hpp"
#include "cabinet/practice/pattern.hpp"
#include "cabinet/storage.hpp"

namespace waka::cabinet {

/// One level of the table of times, in words.
struct LevelTimes {
    int level;
    std::string latest, best;  // either may be empty
};

/// Watches one program being played, and compares that with a pattern and with the player's best.
class Coach {
public:
    Coach() = default;
    Coach(const roms::RomSet& set, const Storage& storage, Notices& notices);

    [[nodiscard]] u32 program_crc() const { return program_crc_; }

    /// The program is asked once.
    bool takes_start_level(Game& game);

    /// Call it after each frame. If that cleared a level, it keeps any new best, and says how the level went.
    std::optional<std::string> follow(const Game& game, Notices& notices);

    /// The level under way, beside its best.
    [[nodiscard]] std::string times_line(const Game& game) const;
    /// Each level that has a best or was cleared in this run.
    [[nodiscard]] std::vector<LevelTimes> table(const Game& game) const;

    std::optional<Pattern> pattern;

    /// How the latest life compares with the pattern.
    [[nodiscard]] std::string pattern_line(const Game& game) const;
    /// What draws the pattern over a picture from `ahead` frames on. Empty while there is nothing to draw.
    [[nodiscard]] std::function<void(ghosts::Canvas&)> pattern_drawing(const Game& game, int ahead) const;

private:
    [[nodiscard]] std::string best_text(const LevelResult& result) const;

    u32 program_crc_ = 0;
    Path bests_file_;  // empty for a user with no home
    LevelBests bests_;
    std::optional<bool> takes_start_level_;
};

}  // namespace waka::cabinet
