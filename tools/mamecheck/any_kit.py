"""A program for any kit. It fits in the first 4 KB, shows the whole address space on the screen, and
meanwhile tries the kit's registers, banks and keys, its vector, the ports and the controls."""

from random import Random

from . import code as z
from .code import Code
from .scrambling import Reading
from .streams import BYTE_FOLLOWS, WORD_FOLLOWS
from .wirings import Wiring

HANDLERS, VECTORS = (0x0A0A, 0x0A0D, 0x0D0A, 0x0D0D), 0x0E00
SHOW_NEXT, LOG_A, NEXT_BLOCK = 0x0B00, 0x0C00, 0x4C04
# Each is a byte that some PAL changes, and what it makes of it.
MAPPED_VECTORS = ((0xFA, 0x78), (0xBF, 0x3C), (0xC6, 0x40), (0xFB, 0xFE))
JUMPS = {z.JR, z.JR_NZ, z.JR_Z, z.JR_C, z.DJNZ}
ADDRESSED = (z.LOAD_A, z.STORE_A, z.LOAD_HL, z.STORE_HL, z.LD_SP, z.LD_DE)


class KitCode(Code):
    """Writes for the plain board's addresses, and notes how the CPU will read each byte."""

    def __init__(self, rng: Random, wiring: Wiring) -> None:
        super().__init__(rng)
        self.wiring = wiring
        self.count_of_ins = wiring.first_count
        self.key = wiring.first_count % 4
        self.written: dict[int, tuple[Reading, int]] = {}

    def note(self, byte: int, is_opcode: bool) -> None:
        self.written[self.here] = (Reading(self.here, is_opcode, self.key), byte)
        self.here += 1

    def emit(self, *values: int) -> None:
        operands, is_prefixed = 0, False
        for byte in values:
            self.note(byte, is_opcode=operands == 0)
            if operands > 0 or is_prefixed:
                operands, is_prefixed = max(operands - 1, 0), False
            elif byte in WORD_FOLLOWS or byte in (z.JP, z.CALL, z.LD_SP):
                operands = 2
            else:
                operands, is_prefixed = int(byte in BYTE_FOLLOWS or byte in JUMPS), byte == 0xED

    def with_word(self, opcode: int, word: int) -> None:
        self.exactly(opcode, self.wiring.place_of(word) if opcode in ADDRESSED else word)

    def exactly(self, opcode: int, word: int) -> None:
        super().with_word(opcode, word)

    def log_a(self) -> None:
        self.with_word(z.CALL, LOG_A)

    def read_port(self, port: int) -> None:
        self.emit(z.LD_A, port >> 8, z.IN, port & 0xFF)
        if self.wiring.first_count:
            self.count_of_ins = (self.count_of_ins + (-1 if port % 2 else 1)) % 16
            self.key = self.count_of_ins % 4 if self.count_of_ins // 4 == 2 else self.key

    def chips(self, size: int) -> bytes:
        """The program chips' contents."""
        image = bytearray(self.rng.randbytes(max(size, 0x10000)))
        for reading, byte in self.written.values():
            offset = reading.address ^ self.wiring.inverted_lines
            for bank in self.wiring.banks:
                image[bank + offset] = self.wiring.cipher(reading, byte)
        return bytes(image)


def subroutines(code: KitCode) -> None:
    starts = []
    code.here = 0x40
    for number in range(4):
        starts.append(code.here)
        code.handler(number)
    for number, code.here in enumerate((*HANDLERS, *range(8, 0x40, 8))):
        code.with_word(z.JP, starts[number % 4])
    table = code.rng.choices((0x0A, 0x0D), k=257)
    for written, mapped in MAPPED_VECTORS:
        table[written], table[mapped] = 0x0A, 0x0D
    code.here = VECTORS
    for byte in table:
        code.note(byte, is_opcode=False)

    code.here = LOG_A
    code.with_word(z.LOAD_HL, z.LOG_POINTER)
    code.emit(0x26, code.wiring.place_of(z.LOG) >> 8)  # ld h,n
    code.emit(0x86, 0x77, 0x2C)  # add a,(hl); ld (hl),a; inc l
    code.with_word(z.STORE_HL, z.LOG_POINTER)
    code.emit(z.RET)

    code.here = SHOW_NEXT
    code.with_word(z.LOAD_HL, NEXT_BLOCK)
    code.with_word(z.LD_DE, 0x4000)
    code.with_word(z.LD_BC, 0x800)
    code.emit(*z.LDIR)
    code.with_word(z.STORE_HL, NEXT_BLOCK)
    code.kick()
    code.wait_for_frame()
    code.emit(z.RET)

    if code.wiring.read_from:
        code.here = code.wiring.read_from[0] - 3
        code.exactly(z.LOAD_A, code.rng.choice(code.wiring.read_from[1]))
        code.with_word(z.JP, LOG_A)


def access(code: KitCode, address: int, data: int | None) -> None:
    """A read, or a write of `data`, sometimes many times over."""
    code.emit(z.LD_B, code.rng.choice((1, code.rng.randrange(256))), z.LD_A, data or 0)
    again = code.here
    code.exactly(z.LOAD_A if data is None else z.STORE_A, address)
    code.loop(z.DJNZ, again)
    if data is None:
        code.log_a()


def change_keys(code: KitCode) -> None:
    """Walks Epos's counter about and back, reading the ROM at each count. Any other kit just sees IN."""
    rng = code.rng
    code.emit(z.DI, 0x0E, 0)  # ld c,n
    way, steps = rng.randrange(2), rng.choice((1, 2, 3, 5))
    for odd in (way,) * steps + (1 - way,) * steps:
        code.read_port(rng.randrange(256) << 8 | rng.choice((0, rng.randrange(128))) << 1 | odd)
        code.emit(0x81, 0x07)  # add a,c; rlca
        code.exactly(z.LD_HL, rng.randrange(0x4000))
        code.emit(0x86, 0x4F)  # add a,(hl); ld c,a
    code.log_a()
    code.emit(z.EI)


def action(code: KitCode) -> None:
    rng, wiring = code.rng, code.wiring
    near_registers = wiring.place_of(0x5000) & 0xFF00 | rng.randrange(256)
    near_registers |= rng.choice((0, rng.getrandbits(16) & 0xAF00))
    anywhere = rng.randrange(0x10000)
    match rng.choices(range(9), (6, 6, 3, 2, 2, 1, 1, 4, 1))[0]:
        case 0 if wiring.reads:
            access(code, rng.choice(rng.choice(wiring.reads)), None)
        case 1 if wiring.writes:
            addresses, values = rng.choice(wiring.writes)
            access(code, rng.choice(addresses), rng.choice(values))
        case 0 | 2:
            access(code, rng.choice((near_registers, near_registers & 0xFFC0, anywhere)), None)
        case 1 | 3:
            # The stack's page is spared.
            access(code, rng.choice((near_registers, anywhere & ~0x100)), rng.randrange(256))
        case 4:
            for target in rng.sample((0x4FF0, 0x5040, 0x5050, 0x5060), 2):
                code.copy(rng.randrange(z.MAIN, 0x1000), target, 16)
        case 5:
            code.store(rng.choice((z.FLIP, z.SOUND_ON)), rng.choice((0, 1, 1)))
        case 6:
            change_keys(code)
        case 7:
            vector = rng.choice((rng.choice(MAPPED_VECTORS)[0], rng.randrange(256)))
            code.emit(z.LD_A, vector, z.OUT, rng.choice((0, 0, rng.randrange(256))))
            code.with_word(z.CALL, SHOW_NEXT)
        case _:
            code.with_word(z.CALL, wiring.read_from[0] - 3 if wiring.read_from else SHOW_NEXT)


def program(rng: Random, wiring: Wiring) -> KitCode:
    code = KitCode(rng, wiring)
    subroutines(code)
    code.here = 0
    code.with_word(z.JP, z.MAIN)
    code.here = z.MAIN
    code.with_word(z.LD_SP, z.STACK)
    code.count(z.BOOT_COUNT)
    code.emit(z.LD_A, VECTORS >> 8, *z.LD_I_A, *z.IM[2])
    code.store(z.SOUND_ON, 1)
    code.fill_until(HANDLERS[0] - 0x100, lambda: action(code))
    return code
