#pragma once

#include <map>
#include <optional>

#include "host/files.hpp"

namespace waka::cabinet {

constexpr std::size_t kMostBestsBytes = 64 * kKiB;

/// The quickest time and the most points, which need not come from one game.
struct LevelBest {
    u64 frames;
    int points;
    bool operator==(const LevelBest&) const = default;
};

/// By the level, and then by the program's own measure of its difficulty, which the DIP switch moves.
using LevelBests = std::map<std::pair<int, int>, LevelBest>;

std::string format_bests(const LevelBests& bests);

/// Nothing if the text is damaged.
std::optional<LevelBests> parse_bests(std::string_view text);

/// None if there is no file. A damaged one is renamed, and then a UserError says so.
LevelBests read_bests(const Path& path);

/// Keeps the better half of each pair.
void merge_bests(LevelBests& bests, const LevelBests& more);

}  // namespace waka::cabinet
