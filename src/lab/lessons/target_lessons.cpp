#include <fmt/format.h>

#include <algorithm>

#include "ghosts/sandbox/survey.hpp"
#include "lab/lessons/lessons.hpp"
#include "lab/lessons/places.hpp"

namespace waka::lab::lessons {
namespace {

using namespace ghosts;

constexpr u64 kFramesToSettle = 20, kFramesToWatch = 70;

/// Runs to the ghost's next choice, once the eye has found it. Throws if the rules would aim elsewhere.
std::optional<Tile> run_to_aim(Take& scene, Ghost ghost) {
    const Turn* turn =
        scene.run(kFramesToSettle) ? scene.run_to_turn(ghost, 90, [](auto&) { return true; }) : nullptr;
    if (turn == nullptr) return std::nullopt;
    const std::optional<Tile> aimed = scene.watcher().aimed(ghost), by_rule = target(scene.ram(), ghost);
    if (!aimed || !by_rule)
        throw CannotShow(fmt::format("its {} was not seen to aim at anything", title_of(ghost)));
    if (aimed == by_rule) return aimed;
    throw CannotShow(fmt::format("with Pac-Man on {} facing {}, its {} aimed at {}, not {}",
                                 words_for(pacman_tile(scene.ram())), name_of(pacman_direction(scene.ram())),
                                 title_of(ghost), words_for(*aimed), words_for(*by_rule)));
}

/// Brings one ghost on, far from a still Pac-Man, and goes on with `rest` at its first choice.
void present(Take& take, Ghost ghost, const std::function<bool(Take&, Tile)>& rest) {
    take.place(ghost, take.maze().starts().front());
    take.show(ghost, {Layer::Paths, Layer::Targets});
    take.find_scene(
        200, fmt::format("{} caught Pac-Man too soon", title_of(ghost)), [&](Take& scene, Dice& dice) {
            const Tile pacman = dice.pick(inner_tiles(scene));
            scene.stand_pacman({pacman, Direction::Left});
            scene.place(ghost, dice.pick(starts_around(scene, pacman, 12, 16)));
            if (ghost == Ghost::Inky)
                scene.place(Ghost::Blinky, dice.pick(starts_around(scene, pacman, 7, 10)));
            scene.say(fmt::format("Here is {}.", title_of(ghost)));
            const std::optional<Tile> aimed = run_to_aim(scene, ghost);
            return aimed && is_in_maze_area(*aimed) && rest(scene, *aimed) && scene.run(kFramesToWatch);
        });
}

bool clyde_shies_away(Take& scene) {
    const auto aims_at_corner = [](const Turn& turn) {
        return turn.target == kCorners[index_of(Ghost::Clyde)];
    };
    const Turn* turn = scene.run_to_turn(Ghost::Clyde, 200, aims_at_corner);
    return turn != nullptr && turn->target == target(scene.ram(), Ghost::Clyde);
}

std::string sum_for(const RamDump& ram) {
    const int tile = word_at(ram, address::kPacmanTile), vector = word_at(ram, address::kPacmanVector);
    return fmt::format("{:04x} + 4 × {:04x} = {:04x} + {:04x} = {:04x}", tile, vector, tile,
                       kPinkyLead * vector & 0xffff, (tile + kPinkyLead * vector) & 0xffff);
}

/// The first tile, of some, whose map passes the test.
std::optional<MazeMap> find_clyde_map(Survey& survey, std::span<const Tile> tiles,
                                      bool (*test)(const MazeMap&)) {
    constexpr std::size_t kMostMaps = 30;
    for (const Tile tile : tiles.first(std::min(tiles.size(), kMostMaps))) {
        if (MazeMap map = survey.quick_map({Ghost::Clyde, {tile, Direction::Left}}); test(map)) return map;
    }
    return std::nullopt;
}

}  // namespace

void targets(Take& take) {
    take.start_with({Ghost::Blinky}, Mode::Chase);
    present(take, Ghost::Blinky, [](Take& scene, Tile aimed) {
        scene.pause_on(
            fmt::format("Blinky aims at Pac-Man's own tile, {}. So he follows.", words_for(aimed)));
        return true;
    });
    take.arrange(Remove{Ghost::Blinky});
    present(take, Ghost::Pinky, [](Take& scene, Tile aimed) {
        scene.pause_on(
            fmt::format("Pinky aims four tiles ahead of him, at {}. So she cuts him off.", words_for(aimed)));
        return true;
    });
    take.arrange(Remove{Ghost::Pinky});
    take.place(Ghost::Blinky, take.maze().starts().back());
    present(take, Ghost::Inky, [](Take& scene, Tile aimed) {
        scene.pause_on(
            fmt::format("Inky draws a line from Blinky to the tile two ahead of Pac-Man, and goes as far "
                        "again, to {}. So the two close in from both sides.",
                        words_for(aimed)));
        return true;
    });
    for (const Ghost ghost : {Ghost::Blinky, Ghost::Inky}) take.arrange(Remove{ghost});
    present(take, Ghost::Clyde, [](Take& scene, Tile aimed) {
        if (aimed != pacman_tile(scene.ram())) return false;
        scene.pause_on(
            "From outside the circle, 8 tiles or more away, Clyde aims at Pac-Man as Blinky does.");
        if (!clyde_shies_away(scene)) return false;
        scene.pause_on("Inside it he aims at his corner, at the bottom left. So he seems to lose his nerve.");
        return true;
    });
}

void overflow(Take& take) {
    take.start_with({Ghost::Pinky}, Mode::Chase);
    take.show(Ghost::Pinky, {Layer::Targets});
    take.find_scene(200, "Pinky caught Pac-Man too soon", [](Take& scene, Dice& dice) {
        const Tile pacman = dice.pick(inner_tiles(scene));
        scene.place(Ghost::Pinky, dice.pick(starts_around(scene, pacman, 14, 24)));
        scene.say("Pac-Man stands still, and looks about.");
        const auto look = [&](Direction way) {
            scene.stand_pacman({pacman, way});
            return run_to_aim(scene, Ghost::Pinky);
        };
        std::optional<Tile> aimed = look(Direction::Down);
        if (!aimed) return false;
        scene.pause_on(
            fmt::format("A tile is two bytes: across, counted leftward, and down. The game adds them as "
                        "one word. Down is 0001, so {}, which is {}: four tiles down.",
                        sum_for(scene.ram()), words_for(*aimed)));
        aimed = look(Direction::Up);
        if (!aimed) return false;
        scene.pause_on(
            fmt::format("Up is 00ff, where ff stands for -1. But {}. The low byte falls by 4, as it "
                        "should. The high byte gains 3 and a carry, so Pinky aims at {}: four up and four "
                        "left.",
                        sum_for(scene.ram()), words_for(*aimed)));
        return scene.run(kFramesToWatch);
    });
}

void head_fake(Take& take) {
    constexpr int kToJunction = 3, kToPacman = 5;
    take.start_with({Ghost::Pinky}, Mode::Chase);
    const std::vector<Pose> starts = corridors(take, kToPacman);
    take.show(Ghost::Pinky, {Layer::Paths, Layer::Targets, Layer::Distances});
    take.find_scene(400, "facing Pinky did not turn her away at any junction", [&](Take& scene, Dice& dice) {
        const Pose start = dice.pick(starts);
        const Tile junction = ahead_of(start, kToJunction);
        const auto meet = [&](Direction facing) {
            scene.stand_pacman({ahead_of(start, kToPacman), facing});
            scene.place(Ghost::Pinky, start);
            return scene.run_to_turn(Ghost::Pinky, 40,
                                     [&](const Turn& turn) { return turn.tile == junction; });
        };
        scene.say("Pinky is coming straight at Pac-Man, with one junction between them.");
        const Turn* turn = meet(opposite(start.way));
        if (turn == nullptr || turn->taken == start.way || !turn->target ||
            turn->target != target(scene.ram(), Ghost::Pinky))
            return false;
        scene.pause_on(
            fmt::format("He faces her, so her target, {}, is behind her. The side way is nearer to it than "
                        "straight on, and she turns {}.",
                        words_for(*turn->target), name_of(turn->taken)));
        turn = scene.run(kFramesToWatch) ? meet(start.way) : nullptr;
        if (turn == nullptr || turn->taken != start.way) return false;
        scene.pause_on(
            "The same again, but he faces away. Now her target is beyond him, and she comes straight on.");
        return !scene.run(60) && dying(scene.ram());
    });
}

void clyde(Take& take) {
    take.start_with({Ghost::Clyde}, Mode::Chase);
    take.show(Ghost::Clyde, {Layer::Paths, Layer::Targets});
    Survey survey(take.machine(), "lesson");
    std::vector<Tile> by_corner = take.maze().tiles();
    std::ranges::stable_sort(by_corner, {},
                             [](Tile tile) { return squared_distance(tile, kCorners.back()); });
    std::vector<Tile> inner = inner_tiles(take);
    std::ranges::stable_sort(inner, std::greater{},
                             [](Tile tile) { return squared_distance(tile, kCorners.back()); });
    const auto safe = find_clyde_map(survey, inner, [](const MazeMap& map) {
        return 4 * map.starts_with(MazeMap::kCaught) < std::ssize(map.starts);
    });
    const auto fatal = find_clyde_map(survey, by_corner, [](const MazeMap& map) {
        return map.starts_with(MazeMap::kCaught) == std::ssize(map.starts);
    });
    if (!safe || !fatal)
        throw CannotShow("its Clyde is no more dangerous near the bottom left than elsewhere");

    const auto set_up = [](Take& scene, Dice& dice, const MazeMap& map, std::string_view where) {
        const Pose pacman = map.question.pacman;
        scene.stand_pacman(pacman);
        scene.place(Ghost::Clyde, dice.pick(starts_around(scene, pacman.tile, 12, 20)));
        scene.say(fmt::format(
            "Pac-Man stands on {}, {}. The lab has tried all {} places and ways for Clyde to start, "
            "and {} of them catch him.",
            words_for(pacman.tile), where, map.starts.size(), map.starts_with(MazeMap::kCaught)));
        return clyde_shies_away(scene);
    };
    take.find_scene(100, "its Clyde does not shy away from Pac-Man", [&](Take& scene, Dice& dice) {
        if (!set_up(scene, dice, *safe, "far from the corner")) return false;
        scene.pause_on(
            "Clyde has crossed the circle, so he turns for his corner. Outside it he will turn for Pac-Man "
            "again, and so on for ever.");
        return scene.run(420);
    });
    take.find_scene(100, "its Clyde did not reach Pac-Man in his corner", [&](Take& scene, Dice& dice) {
        if (!set_up(scene, dice, *fatal, "in the corner")) return false;
        scene.pause_on(
            "Clyde gives up the chase as before. But here, running away leads him straight to Pac-Man.");
        return !scene.run(400) && dying(scene.ram());
    });
}

}  // namespace waka::lab::lessons
