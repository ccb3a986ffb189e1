"""palette.txt: 16 inks, and 32 colours that each give an ink to the four pens."""

import re
from dataclasses import dataclass, field

from .text import Line, Source

INKS = 16
COLOURS = 32
# What the board's resistors make of each field of a palette byte.
RED_GREEN_LEVELS = (0, 33, 71, 104, 151, 184, 222, 255)
BLUE_LEVELS = (0, 81, 174, 255)


@dataclass
class Palette:
    inks: dict[str, int] = field(default_factory=dict)
    colours: dict[str, int] = field(default_factory=dict)
    ink_prom: bytearray = field(default_factory=lambda: bytearray(32))
    colour_prom: bytearray = field(default_factory=lambda: bytearray(256))


def nearest(levels: tuple[int, ...], value: int) -> int:
    return min(range(len(levels)), key=lambda index: abs(levels[index] - value))


def add_ink(palette: Palette, line: Line) -> None:
    if len(line.words) != 3 or not re.fullmatch(r"#[0-9a-f]{6}", line.words[2]):
        raise line.error("this is not an ink", "Write it as: ink NAME #rrggbb")
    if len(palette.inks) == INKS:
        raise line.error(f"the board has only {INKS} inks", "Remove one.")
    red, green, blue = bytes.fromhex(line.words[2][1:])
    index = len(palette.inks)
    palette.inks[line.new_name(line.words[1], palette.inks)] = index
    palette.ink_prom[index] = (nearest(RED_GREEN_LEVELS, red) | nearest(RED_GREEN_LEVELS, green) << 3
                               | nearest(BLUE_LEVELS, blue) << 6)


def add_colour(palette: Palette, line: Line) -> None:
    if len(line.words) != 7:
        raise line.error("this is not a colour", "Write it as: colour CODE NAME INK INK INK INK")
    code = line.integer(line.words[1], "a colour's code", 0, COLOURS - 1)
    if code in palette.colours.values():
        raise line.error(f"colour {code:#04x} is defined twice", "Give one of them another code.")
    palette.colours[line.new_name(line.words[2], palette.colours)] = code
    for pen, ink in enumerate(line.words[3:]):
        if ink not in palette.inks:
            raise line.error(f"there is no ink '{ink}'", f"Use one defined above: {', '.join(palette.inks)}.")
        palette.colour_prom[4 * code + pen] = palette.inks[ink]


def parse_palette(source: Source) -> Palette:
    palette = Palette()
    for line in source.lines:
        if line.words[0] == "ink":
            add_ink(palette, line)
        elif line.words[0] == "colour":
            add_colour(palette, line)
        else:
            raise line.error(f"'{line.words[0]}' starts nothing", "Start with ink or colour.")
    return palette
