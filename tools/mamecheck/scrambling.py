"""What a kit's chips must hold for the CPU to read a given byte: the reverse of src/board/kits."""

import functools
from collections.abc import Callable
from typing import NamedTuple

Lines = tuple[int, ...]
STRAIGHT = (7, 6, 5, 4, 3, 2, 1, 0)


class Reading(NamedTuple):
    """How the CPU comes to read a byte."""

    address: int
    is_opcode: bool = False
    key: int = 0  # of Epos's four


Cipher = Callable[[Reading, int], int]


def pick(value: int, *bits: int) -> int:
    """The number whose bits, from the highest down, are these bits of `value`."""
    return sum((value >> bit & 1) << place for place, bit in enumerate(reversed(bits)))


@functools.cache
def undoing(lines: Lines, before: int = 0, after: int = 0) -> list[int]:
    """For each byte, the one that gives it once inverted by `before`, crossed, and inverted by `after`."""
    return sorted(range(256), key=lambda stored: pick(stored ^ before, *lines) ^ after)


def crossed(*lines: int) -> Cipher:
    return lambda _, byte: undoing(lines)[byte]


def module(choices: str, *methods: tuple[Lines, int]) -> Cipher:
    def cipher(reading: Reading, byte: int) -> int:
        lines, mask = methods[int(choices[pick(reading.address, 9, 7, 5, 2, 0)]) ^ pick(reading.address, 11)]
        return undoing(lines, after=mask)[byte]

    return cipher


PAC_PLUS = module(
    "02424042202240422240424004044242",
    *((STRAIGHT, 0), (STRAIGHT, 0x28), ((6, 1, 3, 2, 5, 7, 0, 4), 0x96), ((6, 1, 5, 2, 3, 7, 0, 4), 0xBE)),
    *(((0, 3, 7, 6, 4, 2, 1, 5), 0xD5), ((0, 3, 4, 6, 7, 2, 1, 5), 0xDD)),
)
JUMP_SHOT = module(
    "02444202202442025351535315155353",
    *((STRAIGHT, 0), ((7, 6, 3, 4, 5, 2, 1, 0), 0x20), ((5, 0, 4, 3, 7, 1, 2, 6), 0xA4)),
    *(((5, 0, 4, 3, 7, 1, 2, 6), 0x8C), ((2, 3, 1, 7, 4, 6, 0, 5), 0x6E), ((2, 3, 4, 7, 1, 6, 0, 5), 0x4E)),
)


def epos(*keys: str) -> Cipher:
    """Each key is the inverted bits in hex, a space, and the order of the PAL's six lines."""

    def cipher(reading: Reading, byte: int) -> int:
        mask, lines = keys[reading.key].split()
        return undoing((*map(int, lines), 2, 5), before=int(mask, 16))[byte]

    return cipher


def twin(reading: Reading, byte: int) -> int:
    if reading.address % 2 == 0:
        return undoing((4, 5, 6, 7, 0, 1, 2, 3) if reading.is_opcode else (0, 1, 2, 3, 4, 5, 6, 7))[byte]
    if reading.is_opcode:
        return undoing((6, 4, 5, 7, 2, 0, 3, 1), before=0x9A)[byte]
    return undoing((2, 4, 6, 3, 7, 0, 5, 1), before=0xA3)[byte]


def encrypt_for_pacplus(program: bytearray) -> None:
    for address in range(0x4000):
        program[address] = PAC_PLUS(Reading(address), program[address])


def put_in_mspacman_kit(program: bytearray, address: int, code: bytes) -> None:
    """Scrambles `code` into u5, u6 or u7, so that it shows at `address` while the kit decodes."""
    stored = undoing((0, 4, 5, 7, 6, 3, 2, 1))
    for at, byte in enumerate(code, address):
        if 0x8000 <= at < 0x8800:
            offset = 0x8000 + pick(at, 8, 7, 5, 9, 10, 6, 3, 4, 2, 1, 0)
        else:
            offset = (0xB000 if at < 0x4000 else 0x9000) + pick(at, 11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0)
        program[offset] = stored[byte]
