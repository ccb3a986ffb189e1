#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "board/timing.hpp"
#include "lab/lessons/lessons.hpp"
#include "lab/lessons/places.hpp"

namespace waka::lab::lessons {
namespace {

using namespace ghosts;

constexpr int kDotsInMaze = 244;
constexpr u64 kMostFramesToCentre = 40;

double seconds_of(int frames) { return frames / board::kFramesPerSecond; }

void place_all_around(Take& scene, Dice& dice, Tile pacman, int nearest, int farthest) {
    const std::vector<Pose> starts = starts_around(scene, pacman, nearest, farthest);
    for (const Ghost ghost : kGhosts) scene.place(ghost, dice.pick(starts));
}

/// Runs until each ghost has turned back.
bool all_turn_back(Take& scene) {
    std::array<Direction, 4> ways{};
    std::array<bool, 4> turned{};
    const auto look = [&] {
        for (const Ghost ghost : kGhosts) {
            const Direction now = direction(scene.ram(), ghost);
            if (std::exchange(ways[index_of(ghost)], now) == opposite(now)) turned[index_of(ghost)] = true;
        }
        return std::ranges::count(turned, false) == 0;
    };
    look();
    turned = {};
    return scene.run_until(kMostFramesToCentre, look);
}

bool run_to_phase(Take& scene, Mode wanted) {
    const int frames = phase(scene.ram()).frames_left.value_or(0);
    return scene.run_until(frames + 1, [&] { return phase(scene.ram()).mode == wanted; });
}

/// Steers Pac-Man at a blue ghost, and gives the one that he eats.
std::optional<Ghost> hunt(Take& scene) {
    const auto distance = [&](Ghost ghost) {
        return squared_distance(tile(scene.ram(), ghost), pacman_tile(scene.ram()));
    };
    const auto is_eaten = [&](Ghost ghost) { return was_hit(scene.ram(), ghost); };
    const bool caught_one = scene.run_until(fright_frames_left(scene.ram()), [&] {
        scene.steer_to(tile(scene.ram(), std::ranges::min(kGhosts, {}, distance)));
        return std::ranges::any_of(kGhosts, is_eaten);
    });
    return caught_one ? std::optional(*std::ranges::find_if(kGhosts, is_eaten)) : std::nullopt;
}

bool follow_home(Take& scene, Ghost ghost) {
    const auto aims_at_door = [](const Turn& turn) {
        return turn.mode == Mode::Eaten && turn.target == kHouseDoor;
    };
    scene.show(ghost, {Layer::Paths, Layer::Targets, Layer::Timers});
    if (scene.run_to_turn(ghost, 120, aims_at_door) == nullptr ||
        squared_distance(tile(scene.ram(), ghost), kHouseDoor) < 50)
        return false;
    scene.pause_on(fmt::format(
        "{} has been eaten. The eyes know no way home: they aim at {}, just outside the door, and "
        "steer by the usual rule.",
        title_of(ghost), words_for(kHouseDoor)));
    if (!scene.run_until(400, [&] { return !is_eyes(scene.ram(), ghost); }) || is_blue(scene.ram(), ghost))
        return false;
    scene.say(fmt::format("In the house {} revives, and is dangerous at once.", title_of(ghost)));
    return scene.run(90);
}

/// Pixels in 32 frames, or 0 if the run ends.
int measure_blinky(Take& scene) {
    int travelled = 0;
    for (int frame = 0; frame < 32; ++frame) {
        const Tile from = screen_pixel(pixels(scene.ram(), Ghost::Blinky));
        if (!scene.run(1)) return 0;
        const Tile to = screen_pixel(pixels(scene.ram(), Ghost::Blinky));
        travelled += std::abs(to.x - from.x) + std::abs(to.y - from.y);
    }
    return travelled;
}

}  // namespace

void phases(Take& take) {
    take.start_game();
    take.show({}, {Layer::Targets, Layer::Timers});
    const Phase first = phase(take.ram());
    if (first.mode != Mode::Scatter || !first.length)
        throw CannotShow("its ghosts do not begin by scattering");
    take.find_scene(
        100, "its ghosts did not all turn back at each change of phase", [&](Take& scene, Dice& dice) {
            const Tile pacman = dice.pick(inner_tiles(scene));
            scene.stand_pacman({pacman, Direction::Left});
            place_all_around(scene, dice, pacman, 6, 12);
            scene.say(fmt::format(
                "Each life begins with {:.0f} seconds of scatter, which the timer at the top counts down.",
                seconds_of(*first.length)));
            if (!run_to_phase(scene, Mode::Chase)) return false;
            const Phase second = phase(scene.ram());
            scene.pause_on(fmt::format(
                "Time is up, and a chase of {:.0f} seconds begins. Watch each ghost turn back, as "
                "soon as it is on the middle of a tile.",
                seconds_of(second.length.value_or(0))));
            if (!all_turn_back(scene) || !scene.run(40)) return false;

            constexpr int kFramesLeft = 50;
            const int timer = word_at(scene.ram(), address::kPhaseTimer) +
                              phase(scene.ram()).frames_left.value_or(0) - kFramesLeft;
            scene.change(replay::Poke{address::kPhaseTimer, static_cast<u8>(timer)});
            scene.change(replay::Poke{address::kPhaseTimer + 1, static_cast<u8>(timer >> 8)});
            scene.say("The lab winds the timer on to the end of the chase.");
            if (!run_to_phase(scene, Mode::Scatter)) return false;
            scene.pause_on(
                "Scatter again, and again they all turn back. A ghost never does that by choice, so it tells "
                "a "
                "player that the phase has changed.");
            return all_turn_back(scene) && scene.run(120);
        });
}

void fright(Take& take) {
    take.start_with({Ghost::Blinky, Ghost::Pinky, Ghost::Inky, Ghost::Clyde}, Mode::Chase);
    take.show({}, {Layer::Paths, Layer::Targets, Layer::Timers});
    take.find_scene(200, "no ghost was frightened, eaten and brought home", [](Take& scene, Dice& dice) {
        const Tile energizer = dice.pick(energizers(scene));
        scene.place_pacman(dice.pick(starts_around(scene, energizer, 4, 5)));
        place_all_around(scene, dice, energizer, 8, 18);
        scene.say("Pac-Man makes for an energizer.");
        if (!eat_energizer(scene, energizer)) return false;
        scene.pause_on(fmt::format("For {:.0f} seconds the ghosts are frightened. First they all turn back.",
                                   seconds_of(fright_length(scene.ram()))));
        const auto is_random = [](const Turn& turn) { return turn.open_ways() > 1 && !turn.target; };
        const Turn* turn = all_turn_back(scene) ? scene.run_to_turn(Ghost::Blinky, 60, is_random) : nullptr;
        if (turn == nullptr) return false;
        scene.pause_on(
            fmt::format("At {} Blinky chose {}, with no target. The choice comes from a fixed sequence of "
                        "numbers, so a copy of the machine can still foresee the paths.",
                        words_for(turn->tile), name_of(turn->taken)));
        const std::optional<Ghost> eaten = hunt(scene);
        scene.push_stick({});
        return eaten && follow_home(scene, *eaten);
    });
}

void elroy(Take& take) {
    take.start_with({Ghost::Blinky}, Mode::Scatter);
    take.show(Ghost::Blinky, {Layer::Paths, Layer::Targets, Layer::Timers});
    take.find_scene(
        60, "its Blinky did not speed up and give up scattering as the dots ran out",
        [](Take& scene, Dice& dice) {
            const Tile pacman = dice.pick(scene.maze().tiles());
            scene.stand_pacman({pacman, Direction::Left});
            scene.place(Ghost::Blinky, dice.pick(starts_around(scene, pacman, 14, 40)));
            scene.say("The lab holds the scatter phase.");
            int speed = scene.run(40) ? measure_blinky(scene) : 0;
            if (speed == 0 || scene.watcher().aimed(Ghost::Blinky) == pacman) return false;
            scene.pause_on(fmt::format("Blinky is scattering, at {} pixels in 32 frames.", speed));
            for (const int stage : {1, 2}) {
                const int left = byte_at(scene.ram(), address::kElroyDots + stage - 1);
                scene.change(replay::Poke{address::kDotsEaten, static_cast<u8>(kDotsInMaze - left)});
                scene.say(fmt::format("The lab sets the game's count to {} dots left.", left));
                const int slower = std::exchange(speed, scene.run(40) ? measure_blinky(scene) : 0);
                if (speed <= slower || speed > slower + 8 || ghosts::elroy(scene.ram()) != stage ||
                    scene.watcher().aimed(Ghost::Blinky) != pacman)
                    return false;
                scene.pause_on(
                    stage == 1
                        ? fmt::format("With {} dots left he makes {} pixels, and aims at Pac-Man although "
                                      "the phase is still scatter.",
                                      left, speed)
                        : fmt::format("With {} left he speeds up again, to {} pixels.", left, speed));
            }
            return scene.run(20);
        });
}

}  // namespace waka::lab::lessons
