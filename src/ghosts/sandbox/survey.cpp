#include "ghosts/sandbox/survey.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"

namespace waka::ghosts {
namespace {

/// Through a tunnel, a step takes 20 frames at the survey's pace.
constexpr int kMostFramesPerStep = 64;

board::Machine stage_for(const board::Machine& machine, std::string_view place) {
    std::optional<board::Machine> stage = empty_stage(machine);
    if (!stage || Maze(stage->state().dump_ram()).starts().empty())
        throw UserError(place, "no maze is in play", "Wait until the actors move.");
    return std::move(*stage);
}

/// Follows each start until it is caught, is lost or comes round.
void find_fates(MazeMap& map) {
    constexpr int kUnknown = -3, kOnThisWalk = -4;
    map.fate.assign(map.starts.size(), kUnknown);
    std::vector<int> walk;
    for (int first = 0; first < std::ssize(map.starts); ++first) {
        walk.clear();
        int at = first;
        for (; at >= 0 && map.fate[at] == kUnknown; at = map.next[at]) {
            map.fate[at] = kOnThisWalk;
            walk.push_back(at);
        }
        int fate = at < 0 ? at : map.fate[at];
        if (fate == kOnThisWalk) {
            fate = static_cast<int>(map.loops.size());
            MazeMap::Loop& loop = map.loops.emplace_back();
            for (const int step : std::span(std::ranges::find(walk, at), walk.end()))
                loop.steps.push_back(map.starts[step]);
        }
        for (const int step : walk) map.fate[step] = fate;
        if (fate >= 0) map.loops[fate].starts += static_cast<int>(walk.size());
    }
}

void rank_loops(MazeMap& map) {
    std::vector<int> order(map.loops.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int loop) { return map.loops[loop].starts; });
    std::ranges::stable_sort(map.loops, std::greater{}, &MazeMap::Loop::starts);
    for (int& fate : map.fate) {
        if (fate >= 0) fate = static_cast<int>(std::ranges::find(order, fate) - order.begin());
    }
}

}  // namespace

int MazeMap::starts_with(int outcome) const { return static_cast<int>(std::ranges::count(fate, outcome)); }

int MazeMap::caught_tiles() const {
    int count = 0;
    std::optional<Tile> counted;
    for (std::size_t i = 0; i < starts.size(); ++i) {
        if (fate[i] != kCaught || counted == starts[i].tile) continue;
        counted = starts[i].tile;
        ++count;
    }
    return count;
}

int DangerMap::tiles_caught_from(int count) const {
    return static_cast<int>(std::ranges::count(caught, count));
}

Survey::Survey(const board::Machine& machine, std::string_view place)
    : stage_(stage_for(machine, place)), empty_(stage_.state()), maze_(empty_.dump_ram()) {}

MazeMap Survey::quick_map(const MazeMap::Question& question) {
    set_scene(question);
    MazeMap map{.question = question,
                .tiles = static_cast<int>(maze_.tiles().size()),
                .starts = maze_.starts(),
                .next = steps_from_scene(question)};
    find_fates(map);
    rank_loops(map);
    return map;
}

MazeMap Survey::map(const MazeMap::Question& question) {
    MazeMap map = quick_map(question);
    map.varies = varies(map);
    set_scene(question);
    if (question.phase == Mode::Scatter) poke_word(stage_, address::kPacmanPixels, 0);
    map.picture = bare_picture();
    return map;
}

DangerMap Survey::begin_danger(Ghost ghost, Direction facing, Tile blinky) {
    const bool chooses_at_random =
        varies(quick_map({ghost, {maze_.tiles().front(), facing}, Mode::Chase, blinky}));
    stage_.restore(empty_);
    poke_word(stage_, address::kPacmanPixels, 0);
    return {.ghost = ghost,
            .facing = facing,
            .blinky = blinky,
            .tiles = maze_.tiles(),
            .starts = static_cast<int>(maze_.starts().size()),
            .varies = chooses_at_random,
            .picture = bare_picture()};
}

void Survey::add_tile(DangerMap& danger) {
    const Pose pacman{danger.tiles[danger.caught.size()], danger.facing};
    danger.caught.push_back(
        quick_map({danger.ghost, pacman, Mode::Chase, danger.blinky}).starts_with(MazeMap::kCaught));
}

void Survey::set_scene(const MazeMap::Question& question) {
    stage_.restore(empty_);
    hold_phase(stage_, question.phase);
    if (question.phase == Mode::Scatter) {
        // As Elroy, Blinky would go on chasing.
        poke_word(stage_, address::kElroyFlags, 0);
        poke_word(stage_, address::kElroyDots, 0);
    }
    put(stage_, Actor::Pacman, question.pacman);
    if (question.ghost == Ghost::Inky)
        poke_word(stage_, address::kLookAhead, pair_of(question.blinky).word());
}

std::vector<int> Survey::steps_from_scene(const MazeMap::Question& question) {
    set_pace(stage_, actor_of(question.ghost), Pace::EveryHalfFrame);
    const board::State scene = stage_.state();
    std::vector<int> next;
    next.reserve(maze_.starts().size());
    for (const Pose start : maze_.starts()) {
        stage_.restore(scene);
        next.push_back(step_from(start, question));
    }
    return next;
}

int Survey::step_from(Pose start, const MazeMap::Question& question) {
    const Ghost ghost = question.ghost;
    put(stage_, actor_of(ghost), start);
    if (question.phase == Mode::Scatter && start.tile == question.pacman.tile) {
        const std::vector<Tile>& tiles = maze_.tiles();
        put(stage_, Actor::Pacman, {start.tile == tiles.front() ? tiles.back() : tiles.front()});
    }
    for (int frame = 0; frame < kMostFramesPerStep; ++frame) {
        stage_.run_frame();
        const RamDump ram = stage_.state().dump_ram();
        if (dying(ram)) return MazeMap::kCaught;
        const Tile ahead = look_ahead(ram, ghost);
        if (ahead == start.tile || !is_in_maze_area(ahead)) continue;
        const auto next = maze_.index_of_start({ahead, next_direction(ram, ghost)});
        return next ? static_cast<int>(*next) : MazeMap::kLost;
    }
    return MazeMap::kLost;
}

/// Without the dots, which would only clutter a map.
board::Picture Survey::bare_picture() {
    for (const Tile tile : maze_.tiles()) {
        const auto place = static_cast<u16>(tile_address(tile));
        if (is_dot(stage_.peek(place))) stage_.poke(place, kBlankTile);
    }
    return posed_picture(stage_);
}

bool Survey::varies(const MazeMap& map) {
    set_scene(map.question);
    stage_.run_frame();
    // Ms. Pac-Man takes her random numbers from R, which a frame may happen to leave as it was.
    z80::Registers registers = stage_.state().cpu;
    registers.r = empty_.cpu.r ^ 0x36;
    stage_.set_registers(registers);
    poke_word(stage_, address::kRandomIndex, stage_.peek_word(address::kRandomIndex) ^ 0x555);
    return steps_from_scene(map.question) != map.next;
}

}  // namespace waka::ghosts
