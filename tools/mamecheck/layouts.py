"""The known sets' files and DIP switches, from waka's catalog."""

import functools
import re
from dataclasses import dataclass

from . import PROJECT

# MAME loads the files by a table of its own, so a mistake in waka's shows as a difference.
CATALOG = PROJECT / "src/roms/catalog"
LATER_SETS = "// From later releases"  # the rows after this are not in the MAME that is compared with
PIECE_LIST = re.compile(r"constexpr Piece (\w+)\[\] = \{(.*?)\};", re.DOTALL)
PIECE = re.compile(r"\{(0x\w+), (0x\w+), (0x\w+)\}")
CHIP_LIST = re.compile(r"constexpr Chip (\w+)\[\] = \{(.*?)\n\};", re.DOTALL)
CHIP = re.compile(r'\{"([^"]+)", (0x\w+), 0x\w+, (\w+), (0x\w+)(?:, (\w+))?\}')
SET = re.compile(
    r'\{"(\w+)", "\w*", ".*", (\w+), &board::k(\w+)Kit, switches::(\w+), (0x\w+), (\w+), (\w+)[,}]'
)
DIP = re.compile(r'constexpr Dip (\w+)\{"[^"]*", "[^"]*", (0x\w+)')
DIP_LIST = re.compile(r"constexpr Dip (\w+)\[\] = \{(.*?)\};", re.DOTALL)


@dataclass(frozen=True)
class Chip:
    name: str
    size: int
    job: str  # Program, Graphics, Palette, Lookup, Waves or Timing
    pieces: list[tuple[int, ...]]  # where in the file, where on the board, and how many bytes

    def cut_from(self, image: bytes) -> bytes:
        contents = bytearray(self.size)
        # Where the board shows a piece twice, its first place counts.
        for start, offset, size in reversed(self.pieces):
            contents[start : start + size] = image[offset : offset + size].ljust(size, b"\0")
        return bytes(contents)


@dataclass(frozen=True)
class Layout:
    name: str
    kit: str
    dsw: int
    named_switches: int  # a mask
    is_wired_as_pacman: bool
    chips: list[Chip]

    def size_of(self, job: str) -> int:
        return max(offset + size for chip in self.chips if chip.job == job for _, offset, size in chip.pieces)

    def split(self, by_job: dict[str, bytes]) -> dict[str, bytes]:
        """Each file's contents."""
        return {chip.name: chip.cut_from(by_job[chip.job]) for chip in self.chips}


def chip_lists() -> dict[str, list[Chip]]:
    table = (CATALOG / "chips.inc").read_text()
    pieces = {
        name: [tuple(int(number, 16) for number in piece) for piece in PIECE.findall(rows)]
        for name, rows in PIECE_LIST.findall(table)
    }
    return {
        group: [
            Chip(name, int(size, 16), job, pieces[parts] if parts else [(0, int(at, 16), int(size, 16))])
            for name, size, job, at, parts in CHIP.findall(rows)
        ]
        for group, rows in CHIP_LIST.findall(table)
    }


def switch_masks() -> dict[str, int]:
    table = (CATALOG / "switches.hpp").read_text() + (CATALOG / "other_switches.inc").read_text()
    masks = {name: int(mask, 16) for name, mask in DIP.findall(table)}
    return {
        name: sum(masks.get(dip, 0) for dip in re.findall(r"\w+", row))
        for name, row in DIP_LIST.findall(table)
    }


@functools.cache
def layouts() -> dict[str, Layout]:
    chips, masks = chip_lists(), switch_masks()
    rows = SET.findall((CATALOG / "known_sets.inc").read_text().partition(LATER_SETS)[0])
    familiar = ("No", "MsPacman", "MsPacmanBootleg", "PacPlus")
    return {
        name: Layout(
            name,
            kit,
            int(dsw, 16),
            masks[dips],
            kit in familiar and family != "Other",
            chips[eproms] + chips[proms],
        )
        for name, family, kit, dips, dsw, eproms, proms in rows
    }
