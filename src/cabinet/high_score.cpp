#include "cabinet/high_score.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ghosts/facts.hpp"
#include "base/crc32.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace waka::cabinet {
namespace {

constexpr int kHighestScore = 999'999;
constexpr std::string_view kScoreFileTag = "waka-high-score";

/// 0 if the bytes are not BCD.
int high_score_in(const board::State& state) {
    int score = 0;
    for (int i = 2; i >= 0; --i) {
        const u8 byte = state.ram[ghosts::address::kHighScore - 0x4000 + i];
        if (byte >> 4 > 9 || (byte & 15) > 9) return 0;
        score = score * 100 + (byte >> 4) * 10 + (byte & 15);
    }
    return score;
}

}  // namespace

std::string format_score_file(int score) {
    const std::string body = fmt::format("{} 1 {}", kScoreFileTag, score);
    return fmt::format("{} {:08x}\n", body, crc32_of(bytes_of(body)));
}

std::optional<int> parse_score_file(std::string_view text) {
    const auto words = split_words(text);
    const auto score = words.size() == 4 ? parse_digits(words[2], 10) : std::nullopt;
    if (!score || *score > kHighestScore) return std::nullopt;
    const int value = static_cast<int>(*score);
    return trim(format_score_file(value)) == trim(text) ? std::optional(value) : std::nullopt;
}

int read_score_file(const Path& path) {
    std::error_code error;
    if (!std::filesystem::exists(path, error)) return 0;
    if (std::filesystem::file_size(path, error) <= kMostScoreFileBytes || error) {
        if (const auto score = parse_score_file(read_text_file(path, kMostScoreFileBytes))) return *score;
    }
    Path aside = path.string() + ".damaged";
    for (int n = 2; std::filesystem::exists(aside, error); ++n)
        aside = fmt::format("{}.damaged{}", path.string(), n);
    std::filesystem::rename(path, aside, error);
    throw UserError(path.string(), "is damaged, or comes from a newer waka",
                    error ? "Delete it to start afresh."
                          : fmt::format("It is set aside as {}.", aside.filename().string()));
}

bool keeps_high_score(const board::State& state) { return ghosts::booted(state.dump_ram()); }

void HighScore::frame_ended(const board::State& state, bool earned) {
    const bool running = keeps_high_score(state);
    std::erase_if(start_frames_, [&](u64 frame) { return frame >= state.frame; });
    if (running && !was_running_) start_frames_.push_back(state.frame);
    was_running_ = running;
    if (!running) return;
    const int score = high_score_in(state);
    if (!earned) unearned_ = score;
    if (score != unearned_) best_ = std::max(best_, score);
}

void HighScore::jumped_to(const board::State& state) { was_running_ = keeps_high_score(state); }

std::vector<replay::Poke> HighScore::pokes_due(const board::State& state) const {
    const bool just_started = std::ranges::find(start_frames_, state.frame) != start_frames_.end();
    if (!just_started || !keeps_high_score(state) || high_score_in(state) >= best_) return {};
    std::vector<replay::Poke> pokes;
    for (int i = 0, rest = best_; i < 3; ++i, rest /= 100) {
        pokes.push_back({static_cast<u16>(ghosts::address::kHighScore + i),
                         static_cast<u8>(rest / 10 % 10 << 4 | rest % 10)});
    }
    // The program draws these only when the record is beaten.
    for (int i = 0, rest = best_; i < 6; ++i, rest /= 10) {
        pokes.push_back({static_cast<u16>(ghosts::address::kHighScoreTiles + i),
                         rest == 0 ? ghosts::kBlankTile : static_cast<u8>(rest % 10)});
    }
    return pokes;
}

}  // namespace waka::cabinet
