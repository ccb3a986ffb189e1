#pragma once

#include <vector>

#include "cabinet/high_score.hpp"

namespace waka::libretro {

/// Keeps a program's high score in a file, by the cabinet's rules.
///
/// The front end writes cheats straight into RAM, and loads states without saying whether it is rewinding.
/// So this remembers a checksum of each frame's RAM, and any other RAM was not played for.
class ScoreKeeper {
public:
    /// Throws a UserError if the file is damaged.
    ScoreKeeper(const Path& folder, u32 program_crc);

    void before_frame(board::Machine& machine);
    void after_frame(const board::State& state);
    void jumped_to(const board::State& state);

    /// Only if the score has risen. Throws a UserError.
    void save();

private:
    static constexpr std::size_t kFramesRemembered = 1 << 18;  // over an hour

    [[nodiscard]] bool was_played(const board::State& state) const;

    Path file_;
    int saved_;
    cabinet::HighScore score_;
    std::vector<u32> ram_sums_ = std::vector<u32>(kFramesRemembered);
};

}  // namespace waka::libretro
