"""All of a game's assets: the ROMs that hold them, and the C that names them."""

import textwrap
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from .art import SPRITE_SIZE, TILE_SIZE, Sheet, parse_sheet
from .maze import parse_maze
from .palette import Palette, parse_palette
from .scenery import FIRST_WALL, Scenery, dress, parse_walls
from .sound import Sound, Sounds, parse_sounds
from .text import Source

SPRITES = 64
# Names that the maze is dressed with, and codes that the ghost lab reads. None leaves the code free.
REQUIRED_TILES = {"digits": 0x00, "pearl": 0x10, "star": 0x14, "blank": 0x40, "letters": 0x41}
REQUIRED_COLOURS = {"no_turn": 0x1a, "tunnel": 0x1b, "rock": None, "door": None, "den": None, "floor": None,
                    "star": None}
NOTICE = "// Made by tools/build-game from the text files in assets/. Edit those.\n"


@dataclass
class Assets:
    palette: Palette
    tiles: Sheet
    sprites: Sheet
    scenery: Scenery
    sounds: Sounds

    def roms(self) -> dict[str, bytes]:
        """Under MAME's names. The last PROM sequences the sound circuit, and no emulator reads it."""
        return {"pacman.5e": self.tiles.rom(), "pacman.5f": self.sprites.rom(),
                "82s123.7f": bytes(self.palette.ink_prom), "82s126.4a": bytes(self.palette.colour_prom),
                "82s126.1m": self.sounds.wave_prom(), "82s126.3m": bytes(256)}

    def c_header(self) -> str:
        groups = {"COLOUR": self.palette.colours, "TILE": self.tiles.names, "SPRITE": self.sprites.names}
        lines = [NOTICE, "#pragma once", '#include "sound.h"']
        lines += [f"#define {prefix}_{name.upper()} {code:#04x}"
                  for prefix, names in groups.items() for name, code in names.items()]
        lines += [f"#define STAR_COUNT {len(self.scenery.star_offsets)}",
                  "extern const u8 maze_tiles[];", "extern const u8 maze_colours[];",
                  "extern const u16 star_offsets[];"]
        lines += [f"extern const Sound sound_{name};" for name in self.sounds.sounds]
        return "\n".join(lines) + "\n"

    def c_source(self) -> str:
        parts = [NOTICE, '#include "assets.h"',
                 c_array("const u8 maze_tiles", self.scenery.tiles),
                 c_array("const u8 maze_colours", self.scenery.colours),
                 c_array("const u16 star_offsets", self.scenery.star_offsets or [0])]
        parts += [c_sound(name, sound) for name, sound in self.sounds.sounds.items()]
        return "\n".join(parts) + "\n"


def c_array(declaration: str, items: Iterable[object]) -> str:
    body = textwrap.fill(", ".join(map(str, items)), 100, initial_indent="    ", subsequent_indent="    ")
    return f"{declaration}[] = {{\n{body}\n}};"


def c_sound(name: str, sound: Sound) -> str:
    notes = c_array(f"static const Note notes_{name}",
                    (f"{{{note.frames},{note.pitch},{note.slide}}}" for note in sound.notes))
    settings = sound.settings
    return (f"{notes}\nconst Sound sound_{name} = {{.voice = {settings['voice'] - 1}, .wave = {sound.wave}, "
            f".level = {16 * settings['volume'] + 15}, .fade = {settings['fade']}, "
            f".loops = {settings['loop']}, .length = {len(sound.notes)}, .notes = notes_{name}}};")


def require(source: Source, names: dict[str, int], required: Iterable[tuple[str, int | None]]) -> None:
    for name, code in required:
        if name not in names or code not in (None, names[name]):
            where = "" if code is None else f" at code {code:#04x}"
            raise source.error(f"there is no '{name}'{where}", "Put it back: the program relies on it.")


def load_assets(read: Callable[[str], Source]) -> Assets:
    """`read` gives the asset file of that name."""
    palette_source, tile_source = read("palette.txt"), read("tiles.txt")
    palette = parse_palette(palette_source)
    require(palette_source, palette.colours, REQUIRED_COLOURS.items())
    tiles = parse_sheet(tile_source, TILE_SIZE, FIRST_WALL)
    require(tile_source, tiles.names, REQUIRED_TILES.items())
    scenery = dress(parse_maze(read("maze.txt")), parse_walls(read("walls.txt")), tiles, palette.colours)
    sprites = parse_sheet(read("sprites.txt"), SPRITE_SIZE, SPRITES)
    return Assets(palette, tiles, sprites, scenery, parse_sounds(read("sounds.txt")))
