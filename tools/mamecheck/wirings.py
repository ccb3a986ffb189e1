"""What a generated program must know of each kit: where the devices are, and what is worth touching."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from . import scrambling
from .scrambling import Cipher, crossed, epos

ANY_BYTE = range(256)


@dataclass(frozen=True)
class Wiring:
    cipher: Cipher = crossed(*scrambling.STRAIGHT)
    inverted_lines: int = 0  # of the ROMs' addresses
    banks: Sequence[int] = (0,)  # where each copy of the program goes among the chips
    first_count: int = 0  # of Epos's counter, if it has one
    shift: int = 0  # of RAM and the registers, from their usual addresses
    moved: dict[range, int] = field(default_factory=dict)  # usual addresses, and where the first of them is
    reads: Sequence[Sequence[int]] = ()  # groups of addresses that the kit answers
    writes: Sequence[tuple[Sequence[int], Sequence[int]]] = ()  # the same, each with the bytes to try
    read_from: tuple[int, Sequence[int]] | None = None  # where an instruction must end, and what it reads
    has_trackball: bool = False

    def place_of(self, usual: int) -> int:
        for block, first in self.moved.items():
            if usual in block:
                return first + usual - block.start
        return usual + self.shift if 0x4000 <= usual < 0x5100 else usual


def one(address: int) -> range:
    return range(address, address + 1)


EYES = Wiring(crossed(7, 6, 3, 4, 5, 2, 1, 0))
PROTECTED = [range(0x5080, 0x5091), range(0x50C0, 0x50D1), (0x50DD, 0x50FF)]
CHAMPION = Wiring(banks=(0, 0x8000))
CLUB_READS = [(0x50C0, 0xF7E1), (0x5000, 0x5040)]
CLUB_WRITES = [((0x5080, 0x71BF), ANY_BYTE), ((0x5004, 0x5005), ANY_BYTE)]
GAP, PENGO_RAM = (0x4800, 0x4801, 0x4BFF, 0x6800, 0xC801), (0x8800, 0x8BFF, 0xF000, 0xF400, 0xFFFF)
ALI_BABA_RAM = (0x9000, 0x93FF, 0x9400, 0x9FFF)
PENGO_READS, PENGO_WRITES = [PENGO_RAM], [(PENGO_RAM, ANY_BYTE)]

# By the kit's name in the catalog. One that is not here needs nothing special.
WIRINGS = {
    "PacPlus": Wiring(scrambling.PAC_PLUS),
    "JumpShot": Wiring(scrambling.JUMP_SHOT),
    "ShootTheBull": Wiring(scrambling.JUMP_SHOT, has_trackball=True),
    "Eyes": EYES,
    "Piranha": EYES,
    "NaughtyMouse": EYES,
    "MissPackman": Wiring(crossed(7, 6, 5, 3, 4, 2, 1, 0)),
    "InvertedAddress": Wiring(inverted_lines=0xFF),
    "CrushRoller": Wiring(reads=PROTECTED, writes=[((0x5004,) * 7 + (0x500C,), (1,) * 12 + (0, 0, 3))]),
    "MagicBrush": Wiring(reads=PROTECTED),
    "Orca": Wiring(reads=[range(0x504B, 0x5051), range(0x506E, 0x5072), (0x514D, 0x514E)]),
    "CannonBall": Wiring(
        reads=[GAP, (0x3000, 0x3001, 0x3004, 0x3004, 0x3105, 0x3107, 0xB001)],
        writes=[(GAP, ANY_BYTE)],
        read_from=(0x2B97, (0x3001,)),
    ),
    "Glob": Wiring(epos("fc 370641", "f6 170346", "7d 304671", "77 104376"), first_count=0xA),
    "Casino": Wiring(epos("b5 167340", "a7 761340", "fc 107643", "ee 701643"), first_count=0xB),
    "Eeekk": Wiring(epos("fd 761304", "bf 714306", "75 761034", "37 714036"), first_count=0x9),
    "Champion": CHAMPION,
    "TwtCrush": CHAMPION,
    "SuperAbc": Wiring(
        banks=range(0, 0x80000, 0x10000),
        reads=[GAP, (0x2000, 0x8000, 0xA000)],
        writes=[(GAP, ANY_BYTE), ((0x5002, 0x5006, 0xD33A), ANY_BYTE)],
    ),
    "SharedStickClub": Wiring(reads=CLUB_READS, writes=CLUB_WRITES),
    "Club": Wiring(crossed(6, 7, 5, 4, 3, 2, 1, 0), reads=CLUB_READS, writes=CLUB_WRITES),
    "Twin": Wiring(scrambling.twin, reads=CLUB_READS, writes=CLUB_WRITES),
    "AliBaba": Wiring(
        moved={
            one(0x5000): 0x50C2,
            one(0x5001): 0x50C0,
            one(0x5003): 0x50C1,
            one(0x50C0): 0x5000,
            range(0x4FF0, 0x5000): 0x4EF0,
            range(0x5050, 0x5060): 0x5060,
            range(0x5060, 0x5070): 0x5050,
        },
        reads=[ALI_BABA_RAM, (0x50C0, 0x50C1, 0x50C1, 0xF1C1, 0x50C2)],
        writes=[(ALI_BABA_RAM, ANY_BYTE)],
    ),
    "Birdiy": Wiring(moved={one(0x5000): 0x5001, one(0x5001): 0x5002, range(0x5040, 0x5070): 0x5080}),
    "Pengo": Wiring(shift=0x4000, reads=PENGO_READS, writes=PENGO_WRITES),
    "InvertedPengo": Wiring(inverted_lines=0xFF, shift=0x4000, reads=PENGO_READS, writes=PENGO_WRITES),
    "BigBucks": Wiring(writes=[(one(0x6000), range(6))]),
    "RockTrivia": Wiring(
        reads=[range(0x5FE0, 0x5FF0, 4), (0x5FE1, 0x5FFF, 0x7FEE, 0x7FFE)],
        writes=[(range(0x5FE0, 0x5FE4), ANY_BYTE), (one(0x5FF0), range(8))],
    ),
}


def wiring_of(kit: str) -> Wiring:
    return WIRINGS.get(kit, Wiring())
