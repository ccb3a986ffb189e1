#include "cabinet/practice/coach.hpp"

#include <fmt/format.h>

#include "cabinet/stored_file.hpp"
#include "cabinet/wording.hpp"
#include "replay/opening.hpp"

namespace waka::cabinet {
namespace {

std::string result_text(u64 frames, int points) {
    return fmt::format("{}, {} points", exact_length_text(frames), points_text(points));
}

}  // namespace

Coach::Coach(const roms::RomSet& set, const Storage& storage, Notices& notices)
    : program_crc_(set.program_crc), bests_file_(storage.data ? storage.bests_file(set) : Path()) {
    notices.attempt([this] { bests_ = read_bests(bests_file_); });
}

bool Coach::takes_start_level(Game& game) {
    if (!takes_start_level_) takes_start_level_ = replay::takes_start_level(game.timeline().power_on());
    return *takes_start_level_;
}

std::string Coach::best_text(const LevelResult& result) const {
    const auto best = bests_.find({result.level, result.difficulty});
    return best == bests_.end() ? "" : result_text(best->second.frames, best->second.points);
}

std::optional<std::string> Coach::follow(const Game& game, Notices& notices) {
    const std::vector<Life>& lives = game.play_log().lives();
    if (lives.empty() || !lives.back().cleared || lives.back().end != game.state().frame) return std::nullopt;
    const std::optional<LevelResult> result = game.play_log().latest_result();
    if (!result) return std::nullopt;

    const std::string best = best_text(*result);
    const std::string news =
        fmt::format("Level {} cleared: {}.", result->level, result_text(result->frames, result->points));
    const LevelBests before = bests_;
    if (!result->aided && !game.has_cheats())
        merge_bests(bests_, {{{result->level, result->difficulty}, {result->frames, result->points}}});
    if (bests_ == before) return best.empty() ? news : fmt::format("{} Your best: {}", news, best);
    if (!bests_file_.empty()) {
        // Another window may have added to them.
        notices.attempt([this] { merge_bests(bests_, read_bests(bests_file_)); });
        notices.attempt([this] { write_stored(bests_file_, format_bests(bests_)); });
    }
    return best.empty() ? news : fmt::format("{} A new best! Before: {}", news, best);
}

std::string Coach::times_line(const Game& game) const {
    std::optional<LevelResult> result = game.play_log().latest_result();
    if (waits_at_full_maze(game.state())) {
        const ghosts::RamDump ram = game.state().dump_ram();
        result = {.level = ghosts::level(ram),
                  .difficulty = ghosts::byte_at(ram, ghosts::address::kDifficulty)};
    }
    if (!result) return "The clock starts with the next level";
    const std::string best = best_text(*result);
    return fmt::format("Level {}: {}{}{}", result->level, result_text(result->frames, result->points),
                       best.empty() ? "" : ". Best: ", best);
}

std::vector<LevelTimes> Coach::table(const Game& game) const {
    std::map<std::pair<int, int>, LevelTimes> rows;
    for (const auto& [key, best] : bests_) rows[key] = {key.first, "", result_text(best.frames, best.points)};
    const PlayLog& log = game.play_log();
    for (std::size_t i = 0; i < log.lives().size(); ++i) {
        if (const auto result = log.lives()[i].cleared ? log.result_at(i) : std::nullopt)
            rows[{result->level, result->difficulty}] = {
                result->level, result_text(result->frames, result->points), best_text(*result)};
    }
    std::vector<LevelTimes> all;
    all.reserve(rows.size());
    for (auto& row : rows) all.push_back(std::move(row.second));
    return all;
}

std::string Coach::pattern_line(const Game& game) const {
    if (!pattern) return "";
    const std::vector<Life>& lives = game.play_log().lives();
    const auto life =
        std::find_if(lives.rbegin(), lives.rend(), [](const Life& each) { return each.on_full_maze; });
    if (life == lives.rend()) return "Follow the shadow along its line";
    const Route* route = pattern->route_for(life->level);
    if (route == nullptr)
        return fmt::format("The pattern starts on level {}", pattern->first_level().value_or(1));
    return describe_progress(*route, *life, life->end.value_or(game.state().frame) - life->first);
}

std::function<void(ghosts::Canvas&)> Coach::pattern_drawing(const Game& game, int ahead) const {
    if (!pattern) return {};
    const std::vector<Life>& lives = game.play_log().lives();
    const bool under_way = !lives.empty() && !lives.back().end && lives.back().on_full_maze;
    const Route* route = pattern->route_for(ghosts::level(game.lab().watcher().ram()));
    if (route == nullptr || (!under_way && !waits_at_full_maze(game.state()))) return {};
    const u64 played = under_way ? game.state().frame - lives.back().first + ahead : 0;
    return [route, played](ghosts::Canvas& canvas) { draw_route(canvas, *route, played); };
}

}  // namespace waka::cabinet
