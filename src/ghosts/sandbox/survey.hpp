#pragma once

#include "ghosts/sandbox/pokes.hpp"
#include "ghosts/steering.hpp"

/// Answers about a whole maze, from the program's own code.
///
/// With Pac-Man still, where a ghost goes next depends only on its tile and the way that it leaves. So one
/// step is run from each start, and the rest follows from that graph. Inky also depends on Blinky, who stands
/// still.
namespace waka::ghosts {

/// Where a ghost ends up from each start.
struct MazeMap {
    struct Question {
        Ghost ghost;
        Pose pacman;
        Mode phase = Mode::Chase;  // in Scatter, nobody is caught
        Tile blinky = kHouseDoor;  // for Inky
    };

    /// Besides the index of a start or of a loop. Lost: it went where no start is, or nowhere.
    static constexpr int kCaught = -1, kLost = -2;

    struct Loop {
        std::vector<Pose> steps;
        int starts = 0;  // that lead into it
    };

    Question question;
    int tiles = 0;
    std::vector<Pose> starts;
    std::vector<int> next, fate;  // for each start: the start after it, and its loop
    std::vector<Loop> loops;      // the one with most starts first
    bool varies = false;          // a second survey differed, so the program chooses at random
    board::Picture picture;

    [[nodiscard]] int starts_with(int outcome) const;
    [[nodiscard]] int caught_tiles() const;
};

/// For each tile on which Pac-Man might stand, how many of a ghost's starts catch him.
struct DangerMap {
    Ghost ghost;
    Direction facing;
    Tile blinky = kHouseDoor;  // for Inky

    std::vector<Tile> tiles;
    int starts = 0;
    std::vector<int> caught;  // for the tiles that are done
    bool varies = false;
    board::Picture picture;

    [[nodiscard]] bool is_done() const { return caught.size() == tiles.size(); }
    [[nodiscard]] int tiles_caught_from(int count) const;
};

class Survey {
public:
    /// Of the maze that is in play. Throws a UserError, blaming `place`, if there is none.
    Survey(const board::Machine& machine, std::string_view place);

    [[nodiscard]] const Maze& maze() const { return maze_; }

    /// The tiles of the question must be the maze's.
    MazeMap map(const MazeMap::Question& question);

    /// Only the starts, their fates and the loops, in half the time.
    MazeMap quick_map(const MazeMap::Question& question);

    /// A danger map is made a tile at a time, so that it can show progress.
    DangerMap begin_danger(Ghost ghost, Direction facing, Tile blinky = kHouseDoor);
    void add_tile(DangerMap& danger);

private:
    void set_scene(const MazeMap::Question& question);
    std::vector<int> steps_from_scene(const MazeMap::Question& question);
    int step_from(Pose start, const MazeMap::Question& question);
    board::Picture bare_picture();
    bool varies(const MazeMap& map);

    board::Machine stage_;
    board::State empty_;
    Maze maze_;
};

}  // namespace waka::ghosts
