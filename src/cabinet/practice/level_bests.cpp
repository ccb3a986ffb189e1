#include "cabinet/practice/level_bests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cabinet/stored_file.hpp"

namespace waka::cabinet {
namespace {

constexpr std::string_view kBestsTag = "waka-level-bests 1";

}  // namespace

std::string format_bests(const LevelBests& bests) {
    std::string text = fmt::format("{}\n", kBestsTag);
    for (const auto& [key, best] : bests)
        text += fmt::format("{} {} {} {}\n", key.first, key.second, best.frames, best.points);
    return text;
}

std::optional<LevelBests> parse_bests(std::string_view text) {
    const auto lines = lines_under(kBestsTag, text);
    if (!lines) return std::nullopt;
    LevelBests bests;
    for (const std::string_view line : *lines) {
        const auto words = split_words(line);
        std::array<int, 4> numbers{};
        if (words.size() != numbers.size()) return std::nullopt;
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const std::optional<u64> number = parse_digits(words[i], 10);
            if (!number || *number > INT32_MAX) return std::nullopt;
            numbers[i] = static_cast<int>(*number);
        }
        bests[{numbers[0], numbers[1]}] = {static_cast<u64>(numbers[2]), numbers[3]};
    }
    return bests;
}

LevelBests read_bests(const Path& path) { return read_stored(path, kMostBestsBytes, parse_bests); }

void merge_bests(LevelBests& bests, const LevelBests& more) {
    for (const auto& [key, other] : more) {
        LevelBest& best = bests.try_emplace(key, other).first->second;
        best = {std::min(best.frames, other.frames), std::max(best.points, other.points)};
    }
}

}  // namespace waka::cabinet
