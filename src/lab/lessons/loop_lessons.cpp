#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "ghosts/sandbox/survey.hpp"
#include "lab/lessons/lessons.hpp"
#include "lab/lessons/places.hpp"

namespace waka::lab::lessons {
namespace {

using namespace ghosts;

/// The one that players of the original know. It is tried first, and checked like any other.
constexpr Tile kFamousSpot{15, 23};
constexpr int kProofMinutes = 2, kFramesPerMinute = 3637;

/// Finds the loop that each ghost has been round twice.
class Laps {
public:
    /// True once all four have one.
    bool observe(const RamDump& ram) {
        for (const Ghost ghost : kGhosts) {
            std::vector<Tile>& tiles = tiles_[index_of(ghost)];
            if (!tiles.empty() && tiles.back() == look_ahead(ram, ghost)) continue;
            tiles.push_back(look_ahead(ram, ghost));
            lengths_[index_of(ghost)] = repeating_tail(tiles);
        }
        return std::ranges::count(lengths_, 0) == 0;
    }

    /// Such as "Blinky's is 18 tiles long, Pinky's 18, Inky's 34 and Clyde's 34".
    [[nodiscard]] std::string lengths() const {
        return fmt::format("Blinky's is {} tiles long, Pinky's {}, Inky's {} and Clyde's {}", lengths_[0],
                           lengths_[1], lengths_[2], lengths_[3]);
    }

private:
    static int repeating_tail(std::span<const Tile> tiles) {
        for (std::size_t length = 4; 2 * length <= tiles.size(); ++length) {
            if (std::ranges::equal(tiles.last(length), tiles.last(2 * length).first(length)))
                return static_cast<int>(length);
        }
        return 0;
    }

    std::array<std::vector<Tile>, 4> tiles_;
    std::array<int, 4> lengths_{};
};

bool survives(const Take& scene, int frames) {
    board::Machine copy = quiet_copy(scene.machine());
    for (; frames > 0 && copy.peek(address::kDeathState) == 0; --frames) copy.run_frame();
    return frames == 0 && in_play(copy.state().dump_ram());
}

/// Where he can stand with no help from the lab, since he faces a wall.
std::vector<Pose> spots_to_try(const Take& take) {
    constexpr std::size_t kMostSpots = 40;
    std::vector<Pose> spots;
    for (const Tile tile : take.maze().tiles()) {
        if (!take.maze().is_open({tile, Direction::Up})) spots.push_back({tile, Direction::Up});
    }
    std::ranges::stable_sort(spots, {}, [](Pose spot) { return squared_distance(spot.tile, kFamousSpot); });
    spots.resize(std::min(spots.size(), kMostSpots));
    return spots;
}

bool hide_on(Take& take, Survey& survey, Pose spot, int tries) {
    std::vector<MazeMap> maps;
    for (const Ghost ghost : {Ghost::Blinky, Ghost::Pinky, Ghost::Clyde}) {
        maps.push_back(survey.quick_map({ghost, spot}));
        if (maps.back().loops.empty()) return false;
    }
    return take.try_scenes(tries, [&](Take& scene, Dice& dice) {
        scene.place_pacman(spot);
        for (const MazeMap& map : maps)
            scene.place(map.question.ghost, dice.pick(dice.pick(map.loops).steps));
        scene.place(Ghost::Inky, dice.pick(starts_around(scene, spot.tile, 3, 12)));
        if (!survives(scene, kProofMinutes * kFramesPerMinute)) return false;
        scene.say(fmt::format("Pac-Man stands on {} and faces up. All four ghosts are in chase.",
                              words_for(spot.tile)));
        Laps laps;
        if (!scene.run_until(1500, [&] { return laps.observe(scene.ram()); })) return false;
        scene.pause_on(
            fmt::format("Each has now gone twice round a loop that misses him: {}. Inky's target moves with "
                        "Blinky, so those two must keep in step.",
                        laps.lengths()));
        scene.say(fmt::format(
            "A copy of this machine has run on for {} minutes, and he was never caught. The ghosts "
            "must start in the right places, though: of Blinky's {} starts, {} catch him.",
            kProofMinutes, maps.front().starts.size(), maps.front().starts_with(MazeMap::kCaught)));
        return scene.run(600);
    });
}

}  // namespace

void scatter_loops(Take& take) {
    take.start_with({Ghost::Blinky, Ghost::Pinky, Ghost::Inky, Ghost::Clyde}, Mode::Scatter);
    take.show({}, {Layer::Paths, Layer::Targets});
    take.find_scene(
        30, "its ghosts do not settle into loops while they scatter", [](Take& scene, Dice& dice) {
            const Tile pacman = dice.pick(inner_tiles(scene));
            scene.stand_pacman({pacman, Direction::Left});
            for (const Ghost ghost : kGhosts)
                scene.place(ghost, dice.pick(starts_around(scene, kHouseDoor, 2, 8)));
            scene.say("The lab holds the scatter phase, which in a real game ends after a few seconds.");
            Laps laps;
            if (!scene.run_until(1500, [&] { return laps.observe(scene.ram()); })) return false;
            scene.pause_on(fmt::format(
                "Each has now gone twice round its loop: {}. No loop is written in the program. They "
                "follow from the corners, the walls and the one rule.",
                laps.lengths()));
            return scene.run(120);
        });
}

void safe_spot(Take& take) {
    take.start_with({Ghost::Blinky, Ghost::Pinky, Ghost::Inky, Ghost::Clyde}, Mode::Chase);
    take.show({}, {Layer::Paths, Layer::Targets});
    Survey survey(take.machine(), "lesson");
    for (const Pose spot : spots_to_try(take)) {
        if (hide_on(take, survey, spot, spot.tile == kFamousSpot ? 300 : 20)) return;
    }
    throw CannotShow("the ghosts caught Pac-Man on every tile that was tried");
}

}  // namespace waka::lab::lessons
