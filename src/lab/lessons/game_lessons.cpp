#include <fmt/format.h>

#include <algorithm>

#include "lab/lessons/lessons.hpp"
#include "lab/lessons/places.hpp"

namespace waka::lab::lessons {
namespace {

using namespace ghosts;

constexpr int kFramesCompared = 600;
constexpr int kKillScreen = 256;

/// One frame of a game.
struct Beat {
    std::optional<Direction> stick;
    std::array<Pair, 4> ghosts;  // at its end
};

std::array<Pair, 4> ghost_pixels(const Take& scene) {
    std::array<Pair, 4> all;
    for (const Ghost ghost : kGhosts) all[index_of(ghost)] = pixels(scene.ram(), ghost);
    return all;
}

/// Plays by way of an energizer. Empty if that ends badly, or no ghost has to choose at random.
std::vector<Beat> play_first_game(Take& scene, Dice& dice) {
    std::vector<Beat> beats;
    Tile goal = dice.pick(energizers(scene));
    std::optional<Direction> stick;
    bool chose_at_random = false;
    while (beats.size() < kFramesCompared) {
        if (pacman_tile(scene.ram()) == goal) goal = dice.pick(scene.maze().tiles());
        if (const auto way = scene.maze().way_to(pacman_tile(scene.ram()), goal)) stick = way;
        scene.push_stick(stick);
        // The original times the pause for an eaten ghost by a clock that runs on from game to game.
        if (!scene.run(1) || byte_at(scene.ram(), address::kHitGhost) != 0) return {};
        beats.push_back({stick, ghost_pixels(scene)});
        const Turn* turn = scene.turn_now(Ghost::Blinky);
        chose_at_random = chose_at_random || (turn != nullptr && !turn->target && turn->open_ways() > 1);
    }
    return chose_at_random ? beats : std::vector<Beat>();
}

void lose_game(Take& scene) {
    constexpr int kMostFrames = 1200;
    const u64 first = scene.frame();
    const Pose anywhere = scene.maze().starts().front();
    scene.push_stick({});
    scene.change(replay::Poke{address::kLives, 1});
    scene.stand_pacman(anywhere);
    scene.place(Ghost::Blinky, anywhere);
    while (scene.frame() < first + kMostFrames && byte_at(scene.ram(), address::kGameState) == kPlayingState)
        scene.run(1);
    scene.cut_from(first);
}

int count_tiles(const auto& test) {
    int count = 0;
    for (int y = kMazeTop; y <= kMazeBottom; ++y) {
        for (int x = 0; x < kMazeWidth; ++x) count += test(Tile{x, y}) ? 1 : 0;
    }
    return count;
}

int dots_in(const RamDump& ram) {
    return count_tiles([&](Tile tile) { return is_dot(byte_at(ram, tile_address(tile))); });
}

/// A maze that is meant to be there is its own mirror image.
int lopsided_walls(const RamDump& ram) {
    return count_tiles([&](Tile tile) {
        return is_wall(ram, tile) != is_wall(ram, {kMazeWidth - 1 - tile.x, tile.y});
    });
}

}  // namespace

void same_moves(Take& take) {
    take.start_game();
    take.show({}, {Layer::Paths, Layer::Timers});
    take.find_scene(40, "the same moves gave other ghosts in a second game", [](Take& scene, Dice& dice) {
        scene.say("The lab plays ten seconds of a game, with an energizer, and notes where the ghosts go.");
        const u64 first_start = scene.frame();
        const std::vector<Beat> beats = play_first_game(scene, dice);
        if (beats.empty()) return false;
        scene.pause_on(
            "Note where the ghosts are now. The lab ends this game and starts another, with no reset.");
        lose_game(scene);
        scene.start_game();
        scene.say(fmt::format("This game begins {} frames after the first, and gets the same moves.",
                              scene.frame() - first_start));
        for (const Beat& beat : beats) {
            scene.push_stick(beat.stick);
            if (!scene.run(1) || ghost_pixels(scene) != beat.ghosts) return false;
        }
        scene.pause_on(
            fmt::format("In all {} frames each ghost was on the same pixel as before, even while frightened: "
                        "the sequence behind its random turns starts again with each life.",
                        beats.size()));
        return true;
    });
}

void kill_screen(Take& take) {
    Take before = take;
    before.start_game(kKillScreen - 1);
    take.start_game(kKillScreen);
    const int dots = dots_in(take.ram()), usual = dots_in(before.ram());
    if (level(take.ram()) != kKillScreen || lopsided_walls(take.ram()) <= lopsided_walls(before.ram()) ||
        dots >= usual)
        throw CannotShow("it has none, for its level 256 is a maze like any other");
    const int spoilt = count_tiles([&](Tile tile) {
        return byte_at(take.ram(), tile_address(tile)) != byte_at(before.ram(), tile_address(tile));
    });
    take.show({}, {Layer::Paths, Layer::Targets});
    take.pause_on(
        fmt::format("This is level 256. Of its tiles, {} differ from level 255's. Only {} of the {} dots are "
                    "left, so the level can never be finished.",
                    spoilt, dots, usual));
    take.say("The ghosts take the rubbish for walls and ways, and steer through it by the usual rule.");
    take.run(240);
}

}  // namespace waka::lab::lessons
