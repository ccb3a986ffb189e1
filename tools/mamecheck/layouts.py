"""The known sets' files, and how a program is scrambled for each kit."""

import functools
import re
from dataclasses import dataclass

from . import PROJECT

# MAME loads the files by a table of its own, so a mistake in waka's shows as a difference.
SET_TABLE = PROJECT / "src/roms/catalog/known_sets.inc"
CHIP_LIST = re.compile(r"constexpr Chip (\w+)\[\] = \{(.*?)\n\};", re.DOTALL)
CHIP = re.compile(r'\{"([^"]+)", (0x\w+), 0x\w+, (\w+), (0x\w+)')
SET = re.compile(r'\{"(\w+)", "\w*", ".*", \w+, &k(\w+)Kit, [\w:]+, (0x\w+), (\w+), (\w+)[,}]')


@dataclass(frozen=True)
class Chip:
    name: str
    size: int
    job: str  # Program, Graphics, Palette, Lookup, Waves or Timing
    offset: int


@dataclass(frozen=True)
class Layout:
    name: str
    kit: str
    dsw: int
    chips: list[Chip]

    def split(self, by_job: dict[str, bytes]) -> dict[str, bytes]:
        """Each file's contents."""
        return {chip.name: by_job[chip.job][chip.offset :][: chip.size] for chip in self.chips}


@functools.cache
def layouts() -> dict[str, Layout]:
    table = SET_TABLE.read_text()
    chips = {
        group: [Chip(name, int(size, 16), job, int(at, 16)) for name, size, job, at in CHIP.findall(rows)]
        for group, rows in CHIP_LIST.findall(table)
    }
    return {
        name: Layout(name, kit, int(dsw, 16), chips[eproms] + chips[proms])
        for name, kit, dsw, eproms, proms in SET.findall(table)
    }


def pick(value: int, *bits: int) -> int:
    """The number whose bits, from the highest down, are these bits of `value`."""
    return sum((value >> bit & 1) << place for place, bit in enumerate(reversed(bits)))


def inverse(table: list[int]) -> list[int]:
    return sorted(range(len(table)), key=table.__getitem__)


def encrypt_for_pacplus(program: bytearray) -> None:
    plain, first, second = (7, 6, 5, 4, 3, 2, 1, 0), (6, 1, 3, 2, 5, 7, 0, 4), (0, 3, 7, 6, 4, 2, 1, 5)
    methods = [(plain, 0), (plain, 0x28), (first, 0x96), ((6, 1, 5, 2, 3, 7, 0, 4), 0xBE)]
    methods += [(second, 0xD5), ((0, 3, 4, 6, 7, 2, 1, 5), 0xDD)]
    tables = [inverse([pick(byte, *bits) ^ mask for byte in range(256)]) for bits, mask in methods]
    for address in range(0x4000):
        method = int("02424042202240422240424004044242"[pick(address, 9, 7, 5, 2, 0)]) + (address >> 11 & 1)
        program[address] = tables[method][program[address]]


def put_in_mspacman_kit(program: bytearray, address: int, code: bytes) -> None:
    """Scrambles `code` into u5, u6 or u7, so that it shows at `address` while the kit decodes."""
    stored = inverse([pick(byte, 0, 4, 5, 7, 6, 3, 2, 1) for byte in range(256)])
    for at, byte in enumerate(code, address):
        if 0x8000 <= at < 0x8800:
            offset = 0x8000 + pick(at, 8, 7, 5, 9, 10, 6, 3, 4, 2, 1, 0)
        else:
            offset = (0xB000 if at < 0x4000 else 0x9000) + pick(at, 11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0)
        program[offset] = stored[byte]
