#include "ghosts/observing/trial.hpp"

#include <algorithm>
#include <random>

#include "ghosts/observing/choices.hpp"
#include "ghosts/sandbox/pokes.hpp"
#include "ghosts/steering.hpp"

namespace waka::ghosts {
namespace {

constexpr int kChaseScenes = 144, kScatterScenes = 40, kEyesScenes = 8;
constexpr int kFirstDifficulty = 0x68, kDifficulties = 21;

/// Clyde changes his mind at one distance, which scenes drawn at random would seldom test.
constexpr auto kClydeOffsets = std::to_array<Tile>({{8, 0}, {0, 8}, {6, 5}, {5, 6}, {7, 4}, {7, 3}, {8, 1}});

/// The scenes are the same on every system: the standard fixes this engine, though not its distributions.
class Trial {
public:
    Trial(board::Machine stage, Deviations& found)
        : stage_(std::move(stage)), empty_(stage_.state()), maze_(empty_.dump_ram()), found_(found) {
        watch_choices(stage_);
        for (const Pose start : maze_.starts()) {
            const auto is_open = [&](Direction way) {
                return maze_.is_open({neighbour(start.tile, start.way), way});
            };
            if (std::ranges::count_if(kDirections, is_open) > 2) forks_.push_back(start);
        }
    }

    bool run() {
        if (maze_.starts().empty()) return false;
        for (int i = 0; i < kChaseScenes; ++i) play_scene(Mode::Chase);
        for (int i = 0; i < kScatterScenes; ++i) play_scene(Mode::Scatter);
        for (int i = 0; i < kEyesScenes; ++i) play_scene(Mode::Eaten);
        return std::ranges::count(has_chosen_, false) == 0;
    }

private:
    int below(std::size_t bound) { return static_cast<int>(random_() % bound); }
    Pose any_start() { return maze_.starts()[below(maze_.starts().size())]; }

    Pose start_for_clyde(Tile pacman) {
        for (int attempt = 0; attempt < 32; ++attempt) {
            const Tile offset = kClydeOffsets[below(kClydeOffsets.size())];
            const Tile ahead{pacman.x + offset.x * (2 * below(2) - 1),
                             pacman.y + offset.y * (2 * below(2) - 1)};
            const Direction way = direction_of(below(4));
            const Pose start{neighbour(ahead, opposite(way)), way};
            if (maze_.is_open(start)) return start;
        }
        return any_start();
    }

    /// Ties are as rare, and show in which order the ways are tried.
    Pose start_for_tie(Tile goal) {
        for (int attempt = 0; attempt < 100; ++attempt) {
            const Pose start = forks_[below(forks_.size())];
            const Tile fork = neighbour(start.tile, start.way);
            std::vector<int> distances;
            for (const Direction way : kDirections) {
                if (way != opposite(start.way) && maze_.is_open({fork, way}))
                    distances.push_back(squared_distance(neighbour(fork, way), goal));
            }
            if (std::ranges::count(distances, std::ranges::min(distances)) > 1) return start;
        }
        return any_start();
    }

    Pose start_for(Ghost ghost, Tile pacman) {
        if (ghost == Ghost::Clyde && below(2) == 0) return start_for_clyde(pacman);
        if (ghost == Ghost::Blinky && below(2) == 0 && !forks_.empty()) return start_for_tie(pacman);
        return any_start();
    }

    /// A hack may change its targets only as the game goes on.
    void vary_progress(Mode mode) {
        stage_.poke(address::kPhaseIndex, static_cast<u8>(2 * below(4) + (mode == Mode::Scatter ? 0 : 1)));
        if (below(2) == 0) return;
        stage_.poke(address::kLevelIndex, static_cast<u8>(below(below(4) == 0 ? 256 : 24)));
        stage_.poke(address::kDifficulty, static_cast<u8>(kFirstDifficulty + below(kDifficulties)));
        stage_.poke(address::kCurrentPlayer, static_cast<u8>(below(2)));
        stage_.poke(address::kDotsEaten, static_cast<u8>(below(240)));
        stage_.poke(address::kLives, static_cast<u8>(1 + below(5)));
        stage_.poke(address::kScores + 1, static_cast<u8>(0x11 * below(10)));
        stage_.poke(address::kScores + 2, static_cast<u8>(0x11 * below(3)));
        stage_.poke(address::kFrameCounter, static_cast<u8>(below(256)));
        poke_word(stage_, address::kPhaseTimer, below(5000));
        const int elroy_stage = below(3);
        stage_.poke(address::kElroyFlags, elroy_stage > 0);
        stage_.poke(address::kElroyFlags + 1, elroy_stage > 1);
    }

    void play_scene(Mode mode) {
        stage_.restore(empty_);
        vary_progress(mode);
        const Tile pacman = any_start().tile;
        put(stage_, Actor::Pacman, {pacman, direction_of(below(4))});
        std::array<Pose, 4> starts;
        for (const Ghost ghost : kGhosts) {
            const int g = index_of(ghost);
            starts[g] = start_for(ghost, pacman);
            put(stage_, actor_of(ghost), starts[g]);
            set_pace(stage_, actor_of(ghost), Pace::EveryHalfFrame);
            if (mode != Mode::Eaten) continue;
            stage_.poke(address::kBlue + g, 1);
            stage_.poke(address::kEyesState + g, kEyesGoingHome);
        }
        stage_.run_frame();
        judge(starts);
    }

    void judge(const std::array<Pose, 4>& starts) {
        const RamDump ram = stage_.state().dump_ram();
        if (!in_play(ram)) return;
        const ChoiceReader::Choices choices = ChoiceReader().read(stage_, ram);
        const bool stores_targets =
            std::ranges::any_of(choices, [](auto& each) { return each && each->target; });
        stores_targets_ = stores_targets_ || stores_targets;
        for (const Ghost ghost : kGhosts) {
            const Pose start = starts[index_of(ghost)];
            const auto& choice = choices[index_of(ghost)];
            // Where targets are stored, a missing choice is only one that the frame had no time for.
            const bool chose = choice || (!stores_targets_ && has_left(ram, ghost, start));
            if (!chose) continue;
            has_chosen_[index_of(ghost)] = true;
            found_.note(ram, ghost, choice ? choice->target : std::nullopt);
            if (choice && !choice->target) found_.note_own_target(ghost, mode(ram, ghost));
        }
    }

    static bool has_left(const RamDump& ram, Ghost ghost, Pose start) {
        return look_ahead(ram, ghost) == neighbour(start.tile, start.way) &&
               chooses_on_leaving(ram, start.tile, is_blue(ram, ghost));
    }

    board::Machine stage_;
    const board::State empty_;
    const Maze maze_;
    std::vector<Pose> forks_;  // the starts whose next tile is one
    Deviations& found_;
    std::mt19937 random_{1};
    std::array<bool, 4> has_chosen_{};
    bool stores_targets_ = false;
};

}  // namespace

void Deviations::note(const RamDump& ram, Ghost ghost, std::optional<Tile> aimed) {
    const std::optional<Tile> by_rule = target(ram, ghost);
    if (!by_rule || !steers(ram, ghost)) return;
    const Direction incoming = direction(ram, ghost);
    const Candidates ways = candidates(ram, look_ahead(ram, ghost), incoming);
    const bool took_nearest =
        next_direction(ram, ghost) == nearest_way(ways, aimed.value_or(*by_rule)).value_or(incoming);
    if (aimed ? aimed != by_rule : !took_nearest) note_own_target(ghost, mode(ram, ghost));
    if (aimed && !took_nearest) own_steering_ = true;
}

bool try_rules(const board::Machine& machine, Deviations& found) {
    std::optional<board::Machine> stage = empty_stage(machine);
    return stage && Trial(std::move(*stage), found).run();
}

}  // namespace waka::ghosts
