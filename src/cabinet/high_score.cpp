#include "cabinet/high_score.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cabinet/stored_file.hpp"
#include "ghosts/facts.hpp"

namespace waka::cabinet {
namespace {

constexpr int kHighestScore = 999'999;
constexpr std::string_view kScoreFileTag = "waka-high-score";

constexpr u8 kInGame = 3;
constexpr int kScoreBytes = 3, kScoreDigits = 6;

int score_at(const board::State& state, int address) {
    int score = 0;
    for (int i = 2; i >= 0; --i) {
        const u8 byte = state.ram[address - 0x4000 + i];
        if (byte >> 4 > 9 || (byte & 15) > 9) return 0;
        score = score * 100 + (byte >> 4) * 10 + (byte & 15);
    }
    return score;
}

std::array<int, 2> players_scores(const board::State& state) {
    return {score_at(state, ghosts::address::kScores), score_at(state, ghosts::address::kScores + 4)};
}

bool is_to_high_score(const replay::Poke& poke) {
    const auto within = [&](int first, int count) {
        return poke.address >= first && poke.address < first + count;
    };
    return within(ghosts::address::kHighScore, kScoreBytes) ||
           within(ghosts::address::kHighScoreTiles, kScoreDigits);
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

int read_score_file(const Path& path) { return read_stored(path, kMostScoreFileBytes, parse_score_file); }

void raise_score_file(const Path& path, int score, OutputFile::Sync sync) {
    const auto write = [&] {
        make_folders(path.parent_path());
        OutputFile file(path, FileKind::Stored);
        file.write(format_score_file(score));
        file.commit(sync);
    };
    try {
        if (read_score_file(path) >= score) return;
    } catch (const UserError&) {
        if (std::error_code error; !std::filesystem::exists(path, error)) write();
        throw;
    }
    write();
}

std::string score_file_name(u32 program_crc) { return fmt::format("{:08x}.score", program_crc); }

bool keeps_high_score(const board::State& state) { return ghosts::booted(state.dump_ram()); }

bool is_in_game(const board::State& state) {
    return state.ram[ghosts::address::kGameState - 0x4000] == kInGame && keeps_high_score(state);
}

int high_score_in(const board::State& state) { return score_at(state, ghosts::address::kHighScore); }

std::vector<replay::Poke> high_score_pokes(int score) {
    std::vector<replay::Poke> pokes;
    for (int i = 0, rest = score; i < kScoreBytes; ++i, rest /= 100) {
        pokes.push_back({static_cast<u16>(ghosts::address::kHighScore + i),
                         static_cast<u8>(rest / 10 % 10 << 4 | rest % 10)});
    }
    // The program draws these only when the record is beaten.
    for (int i = 0, rest = score; i < kScoreDigits; ++i, rest /= 10) {
        pokes.push_back({static_cast<u16>(ghosts::address::kHighScoreTiles + i),
                         rest == 0 ? ghosts::kBlankTile : static_cast<u8>(rest % 10)});
    }
    return pokes;
}

void HighScore::start_at(const board::State& state, bool played_for) {
    *this = HighScore(best_);
    standings_ = {{state.frame, played_for, state.frame}};
    jumped_to(state);
}

void HighScore::frame_ended(const board::State& state, bool earned, RunLog log) {
    const u64 now = state.frame;
    std::erase_if(start_frames_, [&](u64 frame) { return frame >= now; });
    while (standings_.size() > 1 && standings_.back().frame >= now) standings_.pop_back();
    Standing& first = standings_.front();
    first.frame = first.pokes_from = std::min(first.frame, now - 1);

    const bool running = keeps_high_score(state), in_game = is_in_game(state);
    const int high_score = high_score_in(state);
    const std::array<int, 2> scores = players_scores(state);
    int points = 0;
    if (running && !was_running_) {
        start_frames_.push_back(now);
        if (scores == std::array{0, 0}) standings_.push_back({now, true, now});
    } else if (in_game && !was_in_game_) {
        standings_.push_back({now, true, standings_.back().pokes_from});
    } else if (running) {
        if (high_score > last_high_score_ && !starts_at(now - 1)) points = high_score;
        // The high score in RAM may be someone else's, and out of the player's reach.
        for (std::size_t i = 0; in_game && i < scores.size(); ++i) {
            if (scores[i] > last_scores_[i]) points = std::max(points, std::min(scores[i], high_score));
        }
    }
    jumped_to(state);

    if (points > 0 && !earned) {
        if (standings_.back().played_for) standings_.push_back({now, false, standings_.back().pokes_from});
    } else if (points > best_) {
        if (counts(state, log)) best_ = points;
        passed_over_ = best_ != points;
    }
}

void HighScore::jumped_to(const board::State& state) {
    was_running_ = keeps_high_score(state);
    was_in_game_ = is_in_game(state);
    last_high_score_ = high_score_in(state);
    last_scores_ = players_scores(state);
}

void HighScore::disown(const board::State& state) {
    if (players_scores(state) == std::array{0, 0}) return;
    const u64 pokes_from = standing_at(state.frame).pokes_from;
    while (standings_.size() > 1 && standings_.back().frame > state.frame) standings_.pop_back();
    if (standings_.back().played_for) standings_.push_back({state.frame, false, pokes_from});
}

HighScore::Standing HighScore::standing_at(u64 frame) const {
    const auto later = std::ranges::upper_bound(standings_, frame, {}, &Standing::frame);
    return later == standings_.begin() ? *later : *std::prev(later);
}

bool HighScore::starts_at(u64 frame) const { return std::ranges::binary_search(start_frames_, frame); }

bool HighScore::is_cheat(const replay::Change& change, u64 frame, u64 pokes_from) const {
    if (const auto* poke = std::get_if<replay::Poke>(&change)) {
        const std::vector<replay::Poke> clearing =
            is_to_high_score(*poke) ? high_score_pokes(0) : std::vector<replay::Poke>();
        const bool is_ours =
            !clearing.empty() && (starts_at(frame) || std::ranges::find(clearing, *poke) != clearing.end());
        return frame >= pokes_from && !is_ours;
    }
    if (const auto* cheats = std::get_if<replay::SetCheats>(&change)) return *cheats != replay::SetCheats{};
    if (std::holds_alternative<replay::SetRegisters>(change)) return frame >= pokes_from;
    return !std::holds_alternative<replay::Hold>(change) &&
           !std::holds_alternative<replay::MoveDips>(change) &&
           !std::holds_alternative<replay::Reset>(change);
}

bool HighScore::counts(const board::State& state, RunLog log) const {
    return standing_at(state.frame).played_for && !has_cheats(state, log, true);
}

bool HighScore::has_cheats(const board::State& state, RunLog log, bool with_practice) const {
    const auto matters = [&](const replay::Change& change) {
        return with_practice || !std::holds_alternative<replay::StartLevel>(change);
    };
    const Standing standing = standing_at(state.frame);
    const auto cheats = [&](const replay::Input& input) {
        return input.frame < replay::next_frame_start(state) && matters(input.change) &&
               is_cheat(input.change, input.frame, standing.pokes_from);
    };
    const auto meddles = [&](const replay::Edit& edit) {
        return edit.moment <= replay::Moment::of(state) && matters(edit.change) &&
               is_cheat(edit.change, edit.moment.frame, standing.pokes_from);
    };
    return std::ranges::any_of(log.inputs, cheats) || std::ranges::any_of(log.edits, meddles);
}

std::vector<replay::Poke> HighScore::pokes_due(const board::State& state) const {
    if (!starts_at(state.frame) || !keeps_high_score(state) || high_score_in(state) >= best_) return {};
    return high_score_pokes(best_);
}

}  // namespace waka::cabinet
