"""Dresses a maze in tiles and colours. Its wall tiles are made from the samples in walls.txt."""

from dataclasses import dataclass

from . import maze as plan
from .art import TILE_SIZE, Picture, Sheet, cut_pictures
from .maze import Maze, Tile
from .text import Source

# The program takes any tile from this code up for a wall.
FIRST_WALL = 0xc0
COLUMN_TOP = 2
COLUMN_HEIGHT = 32
SAMPLE_TILES = {"island": 9, "hollows": 4, "door": 2}
# The names, in tiles.txt and palette.txt, of what each kind of cell shows. None is a wall tile.
LOOKS = {plan.ROCK: (None, "rock"), plan.DOOR: (None, "door"), plan.DEN: ("blank", "den"),
         plan.PEARL: ("pearl", "floor"), plan.STAR: ("star", "star"), plan.WATER: ("blank", "floor"),
         plan.NO_TURN: ("blank", "no_turn"), plan.TUNNEL: ("blank", "tunnel")}

Samples = dict[str, list[Picture]]


@dataclass
class Scenery:
    """The maze in the order of video RAM: column by column from the right, each from the top."""

    tiles: list[int]
    colours: list[int]
    star_offsets: list[int]


def parse_walls(source: Source) -> Samples:
    samples: Samples = {}
    for block in source.blocks(*SAMPLE_TILES):
        name = block.head.new_name(block.head.words[0], samples)
        samples[name] = cut_pictures(block, TILE_SIZE)
        if len(samples[name]) != SAMPLE_TILES[name]:
            raise block.head.error(f"'{name}' has {len(samples[name])} tiles", f"Draw {SAMPLE_TILES[name]}.")
    for name in SAMPLE_TILES:
        if name not in samples:
            raise source.error(f"'{name}' is missing", "Copy it from the built-in game's walls.txt.")
    return samples


def rock_picture(maze: Maze, tile: Tile, samples: Samples) -> Picture:
    """Lays the samples for each side and corner that meets water over each other; the lowest pen shows."""
    def is_water(dx: int, dy: int) -> bool:
        return maze.is_open((min(max(tile[0] + dx, 0), plan.WIDTH - 1), tile[1] + dy))

    def island(dx: int, dy: int) -> Picture:
        return samples["island"][3 * (dy + 1) + dx + 1]

    layers = []
    for hollow, (dx, dy) in zip(samples["hollows"], [(1, 1), (-1, 1), (1, -1), (-1, -1)]):
        beside, beyond = is_water(dx, 0), is_water(0, dy)
        if beside or beyond:
            layers.append(island(dx * beside, dy * beyond))
        elif is_water(dx, dy):
            layers.append(hollow)
    return tuple(tuple(map(min, zip(*rows))) for rows in zip(*(layers or [island(0, 0)])))


def wall_code(maze: Maze, tile: Tile, samples: Samples, sheet: Sheet) -> int:
    """Adds the wall's picture to the sheet if it is new. There are 47 shapes at most, so they all fit."""
    is_door = maze.cells[tile] == plan.DOOR
    picture = samples["door"][tile[0] - plan.DOORSTEP[0][0]] if is_door else rock_picture(maze, tile, samples)
    code = FIRST_WALL
    while sheet.pictures.setdefault(code, picture) != picture:
        code += 1
    return code


def dress(maze: Maze, samples: Samples, sheet: Sheet, colours: dict[str, int]) -> Scenery:
    scenery = Scenery([], [], [])
    for x in reversed(range(plan.WIDTH)):
        for y in range(COLUMN_TOP, COLUMN_TOP + COLUMN_HEIGHT):
            cell = maze.cells.get((x, y), plan.WATER)
            tile, colour = LOOKS[cell]
            if cell == plan.STAR:
                scenery.star_offsets.append(len(scenery.tiles))
            scenery.tiles.append(sheet.names[tile] if tile else wall_code(maze, (x, y), samples, sheet))
            scenery.colours.append(colours[colour])
    return scenery
