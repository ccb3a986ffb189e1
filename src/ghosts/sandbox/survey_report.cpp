#include "ghosts/sandbox/survey_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

// Like the ghost line, the JSON holds only numbers and our own words, so it needs no escaping.
namespace waka::ghosts {
namespace {

std::string caveats(Ghost ghost, Tile blinky, bool varies) {
    std::string text;
    if (ghost == Ghost::Inky)
        text += fmt::format("This assumes that Blinky stands still on {}, and harms nobody.\n",
                            words_for(blinky));
    if (varies) text += "This program chooses at random here, so that is only one outcome.\n";
    return text;
}

std::string tile_members(Tile tile) { return fmt::format(R"("x":{},"y":{})", tile.x, tile.y); }

std::string caveat_members(Ghost ghost, Tile blinky, bool varies) {
    const std::string assumed = ghost == Ghost::Inky ? fmt::format("{{{}}}", tile_members(blinky)) : "null";
    return fmt::format(R"("blinky_still_on":{},"varies":{})", assumed, varies);
}

char letter_of(int fate) {
    constexpr int kCapitals = 26;
    if (fate < 0) return fate == MazeMap::kCaught ? 'x' : '?';
    return fate < kCapitals ? static_cast<char>('A' + fate) : '#';
}

class Chart {
public:
    char& at(Tile tile) { return rows_[tile.y - kMazeTop][2 * tile.x]; }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (int y = kMazeTop + 1; y < kMazeBottom; ++y) {
            const std::string row = fmt::format("{:2}  {}", y, rows_[y - kMazeTop]);
            text.append(row, 0, row.find_last_not_of(' ') + 1).append("\n");
        }
        return text;
    }

private:
    std::vector<std::string> rows_{kMazeBottom - kMazeTop + 1, std::string(2 * kMazeWidth, ' ')};
};

}  // namespace

std::string summary(const MazeMap& map) {
    const MazeMap::Question& question = map.question;
    std::string text = fmt::format("{} in {}, from {} starts on {} tiles", title_of(question.ghost),
                                   name_of(question.phase), map.starts.size(), map.tiles);
    text += question.phase == Mode::Scatter
                ? ", with Pac-Man out of the way.\n"
                : fmt::format(", with Pac-Man still on {} facing {}.\n{} starts, on {} tiles, catch him.\n",
                              words_for(question.pacman.tile), name_of(question.pacman.way),
                              map.starts_with(MazeMap::kCaught), map.caught_tiles());
    for (int i = 0; i < std::ssize(map.loops); ++i) {
        const MazeMap::Loop& loop = map.loops[i];
        text += fmt::format("{} end in loop {}, of {} tiles, which goes {} from {}.\n", loop.starts,
                            letter_of(i), loop.steps.size(), name_of(loop.steps.front().way),
                            words_for(loop.steps.front().tile));
    }
    if (const int lost = map.starts_with(MazeMap::kLost))
        text += fmt::format("{} leave the maze, or stop.\n", lost);
    return text + caveats(question.ghost, question.blinky, map.varies);
}

std::string summary(const DangerMap& danger) {
    return fmt::format(
        "{} in chase, from {} starts, with Pac-Man still and facing {}.\n"
        "Of the {} tiles on which he might stand, he is caught from every start on {}.\n{}",
        title_of(danger.ghost), danger.starts, name_of(danger.facing), danger.tiles.size(),
        danger.tiles_caught_from(danger.starts), caveats(danger.ghost, danger.blinky, danger.varies));
}

std::string chart_of(const MazeMap& map) {
    Chart chart;
    for (std::size_t i = 0; i < map.starts.size(); ++i) {
        char& mark = chart.at(map.starts[i].tile);
        mark = map.fate[i] == MazeMap::kCaught || mark == 'x' ? 'x' : '.';
    }
    for (int i = static_cast<int>(map.loops.size()) - 1; i >= 0; --i) {
        for (const Pose step : map.loops[i].steps) chart.at(step.tile) = letter_of(i);
    }
    if (map.question.phase == Mode::Scatter) return chart.text();
    chart.at(map.question.pacman.tile) = '@';
    return chart.text() + "@ is Pac-Man, a capital is a loop, and some start on x catches him.\n";
}

std::string chart_of(const DangerMap& danger) {
    Chart chart;
    for (std::size_t i = 0; i < danger.caught.size(); ++i) {
        chart.at(danger.tiles[i]) = danger.caught[i] == danger.starts
                                        ? 'X'
                                        : static_cast<char>('0' + 10 * danger.caught[i] / danger.starts);
    }
    return chart.text() +
           "A digit is the share of the starts that catch him there, in whole tenths. X is all.\n";
}

std::string json_of(const MazeMap& map) {
    std::vector<std::string> loops;
    loops.reserve(map.loops.size());
    for (const MazeMap::Loop& loop : map.loops) {
        std::vector<std::string> tiles(loop.steps.size());
        std::ranges::transform(loop.steps, tiles.begin(),
                               [](Pose step) { return fmt::format("{{{}}}", tile_members(step.tile)); });
        loops.push_back(fmt::format(R"({{"tiles":[{}],"starts":{}}})", fmt::join(tiles, ","), loop.starts));
    }
    const MazeMap::Question& question = map.question;
    return fmt::format(R"({{"ghost":"{}","phase":"{}",{},"tiles":{},"starts":{},"caught_starts":{},)"
                       R"("caught_tiles":{},"lost_starts":{},"loops":[{}]}})"
                       "\n",
                       name_of(question.ghost), name_of(question.phase),
                       caveat_members(question.ghost, question.blinky, map.varies), map.tiles,
                       map.starts.size(), map.starts_with(MazeMap::kCaught), map.caught_tiles(),
                       map.starts_with(MazeMap::kLost), fmt::join(loops, ","));
}

std::string json_of(const DangerMap& danger) {
    std::vector<std::string> shares;
    shares.reserve(danger.caught.size());
    for (std::size_t i = 0; i < danger.caught.size(); ++i) {
        shares.push_back(fmt::format(R"({{{},"caught_starts":{},"share":{:.4f}}})",
                                     tile_members(danger.tiles[i]), danger.caught[i],
                                     static_cast<double>(danger.caught[i]) / danger.starts));
    }
    return fmt::format(
        R"({{"ghost":"{}","facing":"{}",{},"tiles":{},"starts":{},"always_caught":{},"shares":[{}]}})"
        "\n",
        name_of(danger.ghost), name_of(danger.facing),
        caveat_members(danger.ghost, danger.blinky, danger.varies), danger.tiles.size(), danger.starts,
        danger.tiles_caught_from(danger.starts), fmt::join(shares, ","));
}

}  // namespace waka::ghosts
