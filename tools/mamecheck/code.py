"""Just enough of an assembler, and the frame that every generated program shares."""

from collections.abc import Callable
from random import Random

INTERRUPT_ON, SOUND_ON, FLIP, WATCHDOG = 0x5000, 0x5001, 0x5003, 0x50C0
STACK = 0x4FC0
FRAME_COUNT, BOOT_COUNT, LOG_POINTER, HANDLER_NOTES = 0x4C00, 0x4C01, 0x4C02, 0x4C10
LOG = 0x4D00  # a ring of 256 bytes
MAIN = 0x0200
VECTOR_PAGE = 0x3B
ENTRIES = (*range(8, 0x40, 8), 0x3A3A, 0x3A3D, 0x3D3A, 0x3D3D)  # where an interrupt can lead
END_OF_CODE = 0x3A00

NOP, HALT, DI, EI, RET, EXX = 0x00, 0x76, 0xF3, 0xFB, 0xC9, 0xD9
PUSH_AF, PUSH_BC, PUSH_DE, PUSH_HL, POP_AF, POP_BC, POP_HL = 0xF5, 0xC5, 0xD5, 0xE5, 0xF1, 0xC1, 0xE1
INC_A, OR_A, LD_A_AT_HL, INC_AT_HL = 0x3C, 0xB7, 0x7E, 0x34
LD_A, LD_B, CP, AND, OUT, IN = 0x3E, 0x06, 0xFE, 0xE6, 0xD3, 0xDB  # a byte follows
JR, JR_NZ, JR_Z, JR_C, DJNZ = 0x18, 0x20, 0x28, 0x38, 0x10  # an offset follows
LD_BC, LD_DE, LD_HL, LD_SP, JP, CALL = 0x01, 0x11, 0x21, 0x31, 0xC3, 0xCD  # a word follows
LOAD_A, STORE_A, LOAD_HL, STORE_HL = 0x3A, 0x32, 0x2A, 0x22  # an address follows
LD_A_R, LD_A_I, LD_I_A, LDIR = (0xED, 0x5F), (0xED, 0x57), (0xED, 0x47), (0xED, 0xB0)
IM = ((0xED, 0x46), (0xED, 0x56), (0xED, 0x5E))


class Code:
    """Writes into a 64 KB image of random bytes, so that whatever is read outside the code is data."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.image = bytearray(rng.randbytes(0x10000))
        self.here = 0

    def emit(self, *values: int) -> None:
        self.image[self.here : self.here + len(values)] = bytes(values)
        self.here += len(values)

    def with_word(self, opcode: int, word: int) -> None:
        self.emit(opcode, word & 0xFF, word >> 8 & 0xFF)

    def loop(self, opcode: int, target: int) -> None:
        self.emit(opcode, (target - self.here - 2) & 0xFF)

    def store(self, address: int, value: int) -> None:
        self.emit(LD_A, value)
        self.with_word(STORE_A, address)

    def kick(self) -> None:
        self.with_word(STORE_A, WATCHDOG)

    def count(self, address: int) -> None:
        self.with_word(LOAD_A, address)
        self.emit(INC_A)
        self.with_word(STORE_A, address)

    def copy(self, source: int, destination: int, size: int) -> None:
        for opcode, word in ((LD_HL, source), (LD_DE, destination), (LD_BC, size)):
            self.with_word(opcode, word)
        self.emit(*LDIR)

    def log_a(self) -> None:
        """Adds A to the next byte of the log, so that one wrong value spoils every later frame. Uses HL."""
        self.with_word(LOAD_HL, LOG_POINTER)
        self.emit(0x26, LOG >> 8, 0x86, 0x77, 0x2C)  # ld h,n; add a,(hl); ld (hl),a; inc l
        self.with_word(STORE_HL, LOG_POINTER)

    def delay(self, t_states: int) -> None:
        """Spends roughly that long. Uses A and BC."""
        self.with_word(LD_BC, t_states // 26 + 1)
        self.emit(0x0B, 0x78, 0xB1, JR_NZ, 0xFB)  # dec bc; ld a,b; or c

    def wait_for_frame(self) -> None:
        self.store(INTERRUPT_ON, 1)
        self.emit(EI, HALT)

    def fill_until(self, end: int, piece: Callable[[], None]) -> None:
        """Adds pieces until `end` is passed, then jumps back to the first."""
        start = self.here
        while self.here < end:
            piece()
        self.with_word(JP, start)

    def handler(self, number: int) -> None:
        """Notes where and when the interrupt came, then clears the request."""
        notes = HANDLER_NOTES + 8 * number
        self.emit(0xE3)  # ex (sp),hl
        self.with_word(STORE_HL, notes)
        self.emit(0xE3, PUSH_AF, *LD_A_R)
        self.with_word(STORE_A, notes + 2)
        self.count(FRAME_COUNT)
        self.store(INTERRUPT_ON, 0)
        self.store(INTERRUPT_ON, 1)
        self.emit(POP_AF, EI, 0xED, 0x4D)  # reti

    def start_up(self, mode: int | None = None) -> None:
        """Handlers for any mode and vector, a screen of random tiles, and interrupts on. Ends in MAIN."""
        self.here = 0x40
        handlers = []
        for number in range(4):
            handlers.append(self.here)
            self.handler(number)
        for number, self.here in enumerate(ENTRIES):
            self.with_word(JP, handlers[number % 4])
        self.here = VECTOR_PAGE << 8
        self.emit(*self.rng.choices((0x3A, 0x3D), k=257))
        self.here = 0
        self.with_word(JP, MAIN)
        self.here = MAIN
        self.with_word(LD_SP, STACK)
        self.count(BOOT_COUNT)
        self.copy(self.rng.randrange(0x2000, 0x3000), 0x4000, 0x800)
        self.emit(LD_A, VECTOR_PAGE, *LD_I_A, LD_A, self.rng.randrange(256) | 8, OUT, 0)
        self.emit(*IM[self.rng.randrange(3) if mode is None else mode])
        self.store(SOUND_ON, 1)
        self.store(INTERRUPT_ON, 1)
        self.emit(EI)
