"""A program that loads an emulator as the original game does, for benchmarks where there is no ROM.

It is drawn at random to fit a profile of the original in play, and holds nothing of its code."""

from collections import Counter
from collections.abc import Callable

from . import code as z
from .code import Code
from .typical import VARIABLES, poll_for_tasks, start_with_no_tasks

CASE = "load-0"  # the one that the benchmark runs
# Outside the idle loop, in each frame.
INSTRUCTIONS, ADDRESSES, INSTRUCTIONS_PER_JUMP = 2190, 1070, 4.7
PER_CENT = {
    int(opcode, 16): float(share)
    for opcode, share in (pair.split(":") for pair in """
        3a:8.3 a7:6.6 cd:4.8 c9:3.8 edb0:3.1 ca:2.4 2c:2.4 7e:2.3 cb24:2.3 20:2.2 2a:1.8 c0:1.8 dd7e:1.8
        fe:1.7 6f:1.7 67:1.7 21:1.6 dd21:1.6 22:1.6 28:1.4 dd77:1.3 d6:1.3 3e:1.2 32:1.2 10:1.2 cb3f:1.1
        c8:1.1 87:1.1 01:1.0 09:1.0 06:1.0 c2:0.9 cb10:0.9 29:0.9 23:0.9 0f:0.8 5f:0.8 7c:0.8 eb:0.8
        e1:0.7 7d:0.7 c3:0.7 e6:0.7 56:0.7 d7:0.7 85:0.7 8c:0.7 e9:0.7""".split())
}
# The profile does not name the other fifth, so these share it.
OTHERS = (0x07, 0x0C, 0x11, 0x13, 0x16, 0x17, 0x19, 0x1A, 0x1E, 0x26, 0x2B, 0x2F, 0x3C, 0x3D, 0x47, 0x4F,
          0x57, 0x78, 0x79, 0x7A, 0x7B, 0x80, 0x86, 0x90, 0xAF, 0xB0, 0xB8, 0xBE, 0xC6, 0xEE, 0xF6, 0xCB7F,
          0xDD86, 0xDD36, 0xED52)

AND_A, RET_NZ, RET_Z, JP_NZ, JP_Z, LD_IX = 0xA7, 0xC0, 0xC8, 0xC2, 0xCA, 0xDD21
BRANCHES = (JP_Z, JP_NZ, z.JR_Z, z.JR_NZ)
# The structure makes these, and the rest are drawn to fill it.
STRUCTURAL = (*BRANCHES, RET_NZ, RET_Z, z.CALL, z.RET, z.DJNZ, z.LOAD_A, z.CP, AND_A, 0xEDB0, 0xE1, 0xD7,
              0xE9)
TAKES_A_BYTE = (0x06, 0x16, 0x1E, 0x26, 0x3E, 0xC6, 0xD6, 0xE6, 0xEE, 0xF6)
CHANGES_B = (0x01, 0x06, 0x47, 0xCB10)

SHADOWS, ZEROS, ONES, DICE = 0x4C20, 0x4D00, 0x4D40, 0x4D80
DICE_COUNT = 8
ADD_A_TO_HL = 0x0010
BY_CHANCE = 0.2  # of the branches, which go either way from frame to frame


class Writer:
    """Spends each opcode's share of a frame."""

    def __init__(self, code: Code) -> None:
        self.code, self.rng = code, code.rng
        shares = PER_CENT | dict.fromkeys(OTHERS, (100 - sum(PER_CENT.values())) / len(OTHERS))
        self.left = Counter({opcode: round(share * INSTRUCTIONS / 100) for opcode, share in shares.items()})
        self.times = 1  # that what is being written runs in a frame

    def put(self, opcode: int, *operands: int, word: int | None = None) -> None:
        self.left[opcode] -= self.times
        self.code.emit(*opcode.to_bytes(1 + (opcode > 0xFF), "big"), *operands)
        if word is not None:
            self.code.emit(word & 0xFF, word >> 8)

    def draw(self, opcodes: list[int]) -> int:
        return self.rng.choices(opcodes, [max(self.left[each] - self.times + 1, 0.01) for each in opcodes])[0]

    def plain(self, opcode: int) -> None:
        if opcode in (z.STORE_A, z.LOAD_HL, z.STORE_HL, z.LD_HL, z.LD_DE, z.LD_BC, LD_IX):
            self.put(opcode, word=VARIABLES + self.rng.randrange(128))
        elif opcode == z.JP:
            self.put(opcode, word=self.code.here + 9)
            self.code.here += 6
        else:
            count = 2 if opcode == 0xDD36 else opcode >> 8 == 0xDD or opcode in TAKES_A_BYTE
            self.put(opcode, *(self.rng.randrange(32) for _ in range(count)))

    def test(self, gives_zero: bool | None) -> None:
        """With None, the result is left to the dice."""
        rng = self.rng
        self.put(z.LOAD_A, word=DICE + rng.randrange(DICE_COUNT) if gives_zero is None
                 else (ZEROS if gives_zero else ONES) + rng.randrange(64))
        self.put(AND_A) if self.draw([AND_A, z.CP]) == AND_A else self.put(z.CP, 0)

    def branch(self) -> int:
        """Gives how many instructions it runs."""
        opcode = self.draw(list(BRANCHES))
        by_chance, taken = self.rng.random() < BY_CHANCE, self.rng.random() < 0.75
        if self.left[z.LOAD_A] > 0 or by_chance:
            self.test(None if by_chance else taken == (opcode in (JP_Z, z.JR_Z)))
        skipped = 1 if by_chance or self.left[z.LOAD_A] <= 0 else self.rng.randrange(3, 24)
        self.put(opcode, word=self.code.here + 3 + skipped) if opcode > 0xC0 else self.put(opcode, skipped)
        if skipped == 1:
            self.code.emit(0x2C)  # inc l
        elif taken:
            self.code.here += skipped
        return 3

    def fill(self, count: int, keeps_b: bool = False) -> None:
        plain = [each for each in self.left if each not in STRUCTURAL and not (keeps_b and each in CHANGES_B)]
        while count > 0:
            weights = (sum(max(self.left[each], 0) for each in BRANCHES),
                       sum(max(self.left[each], 0) for each in plain) + 1)
            if self.rng.choices((True, False), weights)[0]:
                count -= self.branch()
            else:
                self.plain(self.draw(plain))
                count -= 1

    def routine(self, times: int, body: Callable[[], None]) -> int:
        """It ends in a return, which may be one that is always taken. Gives its address."""
        self.code.here += self.rng.randrange(60)
        start, self.times = self.code.here, times
        if self.rng.random() < 0.25:
            opcode = self.draw([RET_NZ, RET_Z])
            self.test(opcode == RET_NZ)
            self.put(opcode)
        body()
        opcode = self.draw([z.RET, RET_NZ, RET_Z])
        if opcode != z.RET:
            self.test(opcode == RET_Z)
        self.put(opcode)
        self.times = 1
        return start

    def loop(self, turns: int, length: int) -> None:
        self.put(z.LD_B, turns)
        start, self.times = self.code.here, turns
        self.fill(length, keeps_b=True)
        self.put(z.DJNZ, (start - self.code.here - 2) & 0xFF)
        self.times = 1

    def copy(self, source: int, destination: int, size: int) -> None:
        for opcode, word in ((z.LD_HL, source), (z.LD_DE, destination), (z.LD_BC, size)):
            self.put(opcode, word=word)
        self.code.emit(*z.LDIR)


def dispatcher(writer: Writer, times: int) -> int:
    """Jumps to entry A of the table that follows the call."""
    code, writer.times = writer.code, times
    start = code.here
    for opcode in (z.POP_HL, 0x87, 0xD7, z.LD_A_AT_HL, 0x23, 0x56, 0x5F, 0xEB, 0xE9):
        writer.put(opcode)
    end, code.here = code.here, ADD_A_TO_HL
    for opcode in (0x85, 0x6F, 0x8C, 0x95, 0x67, z.RET):
        writer.put(opcode)
    code.here, writer.times = end, 1
    return start


def routines(writer: Writer) -> list[int]:
    """Those that the handler calls: each runs once, and calls helpers or goes through a table of jumps."""
    code, rng = writer.code, writer.rng
    dispatch = dispatcher(writer, 15)
    calls = [helper for _ in range(10) for helper in [writer.routine(5, lambda: writer.fill(11))] * 5]
    rng.shuffle(calls)

    def body(number: int) -> None:
        writer.fill(rng.randrange(1, 9))
        for helper in calls[number::40]:
            writer.put(z.CALL, word=helper)
            writer.fill(rng.randrange(1, 9))
        if number % 14 == 0:
            writer.loop(9, 8)
        if number < 15:
            entry = rng.randrange(4)
            writer.put(z.LD_A, entry)
            writer.put(z.CALL, word=dispatch)
            code.emit(*(code.here + 8).to_bytes(2, "little") * 4)
        writer.fill(rng.randrange(1, 9))

    return [writer.routine(1, lambda: body(number)) for number in rng.sample(range(40), 40)]


def roll_dice(writer: Writer) -> None:
    """Each is 0 or 1, by a bit of the next byte of random ROM."""
    writer.put(z.LOAD_HL, word=z.LOG_POINTER)
    writer.put(0x23)  # inc hl
    writer.put(0x7C)  # ld a,h
    writer.put(z.AND, 0x07)
    writer.put(0xF6, 0x30)  # or n
    writer.put(0x67)  # ld h,a
    writer.put(z.STORE_HL, word=z.LOG_POINTER)
    writer.put(0x66)  # ld h,(hl)
    for number in range(DICE_COUNT):
        for opcode in (0xCB24, 0x9F):  # sla h; sbc a,a
            writer.put(opcode)
        writer.put(z.STORE_A, word=DICE + number)


def game_like(code: Code) -> None:
    """A handler that works, sounds a voice and changes a tile and three sprites; and a loop that polls."""
    start_with_no_tasks(code)
    code.copy(0x3000, SHADOWS, 0x40)
    code.store(SHADOWS + 10, 0)  # the second voice's volume, and the third's
    code.store(SHADOWS + 15, 0)
    code.store(ONES, 1)
    code.copy(ONES, ONES + 1, 63)
    poll_for_tasks(code)

    writer = Writer(code)
    called = routines(writer)
    handler = code.here
    for opcode in (z.PUSH_AF, z.PUSH_BC, z.PUSH_DE, z.PUSH_HL, 0xAF):  # xor a
        writer.put(opcode)
    for address in (z.INTERRUPT_ON, z.WATCHDOG, 0x5004, 0x5005, 0x5006, 0x5007, 0x5045, 0x504A, 0x504F):
        writer.put(z.STORE_A, word=address)
    writer.copy(SHADOWS, 0x5050, 16)
    writer.copy(SHADOWS + 0x10, SHADOWS + 0x40, 28)
    writer.copy(SHADOWS + 0x40, 0x4FF2, 12)
    writer.copy(SHADOWS + 0x50, 0x5062, 12)
    code.count(z.FRAME_COUNT)
    for address in (SHADOWS + 2, SHADOWS + 0x21, SHADOWS + 0x23, SHADOWS + 0x25, 0x4210):
        writer.put(z.STORE_A, word=address)
    roll_dice(writer)
    for address in called:
        writer.put(z.CALL, word=address)
    code.store(z.INTERRUPT_ON, 1)
    code.emit(z.POP_HL, 0xD1, z.POP_BC, z.POP_AF, z.EI, z.RET)
    for entry in z.ENTRIES:
        if entry > 0x100:
            code.here = entry
            code.with_word(z.JP, handler)
