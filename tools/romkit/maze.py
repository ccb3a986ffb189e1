"""maze.txt: the plan of the maze, and the checks that the game can be played in it."""

from collections.abc import Iterator
from dataclasses import dataclass

from .text import BuildError, Line, Source

WIDTH = 28
TOP = 3
HEIGHT = 31
DOTS = 244
TUNNEL_ROW = 17

ROCK, DOOR, DEN = "#", "-", "o"
PEARL, STAR, WATER, NO_TURN, TUNNEL = ".", "*", "_", "=", "~"
OPEN = PEARL + STAR + WATER + NO_TURN + TUNNEL

Tile = tuple[int, int]
# In the order in which the chasers break ties.
UP, LEFT, DOWN, RIGHT = STEPS = ((0, -1), (-1, 0), (0, 1), (1, 0))
DEN_PLAN = {(x, y): cell for y, row in enumerate(["###--###"] + ["#oooooo#"] * 3 + ["########"], 15)
            for x, cell in enumerate(row, 10)}
DOORSTEP = ((13, 14), (14, 14))
START = ((13, 26), (14, 26))
# The program puts someone or something on these, moving sideways.
KEPT_OPEN = {"the way out of the den": [(x, 14) for x in range(11, 17)],
             "the treasure's place": [(13, 20), (14, 20)],
             "the player's start": list(START),
             "the tunnel's mouth": [(x, TUNNEL_ROW) for x in (0, 1, WIDTH - 2, WIDTH - 1)]}


def moved(tile: Tile, step: Tile) -> Tile:
    return (tile[0] + step[0]) % WIDTH, tile[1] + step[1]


@dataclass
class Maze:
    """Cells by screen tile: x from the left, y from the top of the screen."""

    cells: dict[Tile, str]
    lines: list[Line]

    def is_open(self, tile: Tile) -> bool:
        return self.cells.get(tile, ROCK) in OPEN

    def open_tiles(self) -> Iterator[Tile]:
        return filter(self.is_open, self.cells)

    def exits(self, tile: Tile) -> list[Tile]:
        return [step for step in STEPS if self.is_open(moved(tile, step))]

    def error(self, tile: Tile, cause: str, remedy: str) -> BuildError:
        return self.lines[tile[1] - TOP].error(f"column {tile[0] + 1}: {cause}", remedy)


def read_cells(source: Source) -> Maze:
    cells = {}
    for y, line in enumerate(source.lines, TOP):
        for x, cell in enumerate(line.text):
            if cell not in OPEN + ROCK + DOOR + DEN:
                raise line.error(f"column {x + 1}: {cell!r} is not a cell", "Use one of # . * _ = ~ - o")
            cells[x, y] = cell
        if len(line.text) != WIDTH:
            raise line.error(f"this row has {len(line.text)} cells", f"Give it {WIDTH}.")
    if len(source.lines) != HEIGHT:
        raise source.error(f"the maze has {len(source.lines)} rows", f"Give it {HEIGHT}.")
    return Maze(cells, source.lines)


def check_fixtures(maze: Maze) -> None:
    for (x, y), cell in maze.cells.items():
        if (cell in DOOR + DEN or (x, y) in DEN_PLAN) and cell != DEN_PLAN.get((x, y)):
            raise maze.error((x, y), "the den has changed", "Put it back: the program knows its place.")
        on_border = y in (TOP, TOP + HEIGHT - 1) or (x in (0, WIDTH - 1) and y != TUNNEL_ROW)
        if on_border and cell != ROCK:
            raise maze.error((x, y), "the border has a gap", "Close it with #: only the tunnel leads out.")
        if cell == TUNNEL and y != TUNNEL_ROW:
            raise maze.error((x, y), "this is off the tunnel's row", "Use _: crabs slow down only there.")
    for what, tiles in KEPT_OPEN.items():
        for tile in tiles:
            if not maze.is_open(tile):
                raise maze.error(tile, f"rock blocks {what}", "Open this cell.")


def check_corridors(maze: Maze) -> None:
    for tile in maze.open_tiles():
        exits = maze.exits(tile)
        if len(exits) < 2:
            raise maze.error(tile, "this is a dead end", "Join it up or fill it in: crabs cannot turn back.")
        if maze.cells[tile] == NO_TURN or tile[0] in (0, WIDTH - 1):
            for step in exits:
                if step not in maze.exits(moved(tile, step)):
                    raise maze.error(tile, "a crab that may not turn here would run into rock",
                                     "Let each way out of this cell run straight for two cells.")


def check_rock(maze: Maze) -> None:
    for (x, y), cell in maze.cells.items():
        if cell == ROCK and any(maze.is_open((x - dx, y - dy)) and maze.is_open((x + dx, y + dy))
                                for dx, dy in (DOWN, RIGHT)):
            raise maze.error((x, y), "this rock is too thin to be seen", "Make it two cells thick.")


def check_reachable(maze: Maze) -> None:
    reached = {START[0]}
    frontier = [START[0]]
    while frontier:
        tile = frontier.pop()
        fresh = {moved(tile, step) for step in maze.exits(tile)} - reached
        reached |= fresh
        frontier += fresh
    for tile in maze.open_tiles():
        if tile not in reached:
            raise maze.error(tile, "the player cannot get here", "Join it to the rest or fill it in.")


def finds_home(maze: Maze, tile: Tile, step: Tile, known_ways_home: set[tuple[Tile, Tile]]) -> bool:
    """Follows an eaten crab, which takes the turn that looks nearest to the door and may circle for ever."""
    door_x, door_y = DOORSTEP[0]
    seen = set()
    while (tile, step) not in seen:
        seen.add((tile, step))
        previous, tile = tile, moved(tile, step)
        if (previous in DOORSTEP and tile in DOORSTEP) or (previous, step) in known_ways_home:
            known_ways_home |= seen
            return True
        ways = [way for way in maze.exits(tile) if way != (-step[0], -step[1])]
        step = min(ways, key=lambda way: (tile[0] + way[0] - door_x)**2 + (tile[1] + way[1] - door_y)**2)
    return False


def check_ways_home(maze: Maze) -> None:
    known: set[tuple[Tile, Tile]] = set()
    for tile in maze.open_tiles():
        if not all(finds_home(maze, tile, step, known) for step in maze.exits(tile)):
            raise maze.error(tile, "a crab eaten here would circle for ever",
                             "Open a more direct way from here to the den's door.")


def parse_maze(source: Source) -> Maze:
    maze = read_cells(source)
    for check in (check_fixtures, check_corridors, check_rock, check_reachable, check_ways_home):
        check(maze)
    dots = sum(cell in PEARL + STAR for cell in maze.cells.values())
    if dots != DOTS:
        raise source.error(f"the maze has {dots} pearls and stars, but a level ends at {DOTS}",
                           f"Change {dots - DOTS} of the . to _" if dots > DOTS
                           else f"Change {DOTS - dots} of the _ to .")
    return maze
