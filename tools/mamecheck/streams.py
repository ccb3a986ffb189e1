"""Programs of random instructions that stay on course, so that each is run and its flags are seen."""

from . import code as z
from .code import Code

BYTE_FOLLOWS = {*range(0x06, 0x40, 8), *range(0xC6, 0x100, 8), z.OUT, z.IN}
WORD_FOLLOWS = {z.LD_BC, z.LD_DE, z.LD_HL, z.LOAD_A, z.STORE_A, z.LOAD_HL, z.STORE_HL}
USES_MEMORY = {0x34, 0x35, 0x36, *range(0x46, 0xC0, 8), *range(0x70, 0x78)}
STACK_OPCODES = {0x33, 0x3B, 0xE3, *range(0xC1, 0x100, 16), *range(0xC5, 0x100, 16)}
# No jump, call, return, prefix, HALT or load of SP.
STRAIGHT = sorted(
    set(range(0xC0)) - {z.HALT, z.LD_SP, *range(0x10, 0x40, 8)}
    | BYTE_FOLLOWS
    | STACK_OPCODES
    | {z.EXX, 0xEB, z.DI, z.EI}
)
# No return, repeat, or load of SP or I; and few of the 176 that do nothing.
EXTENDED = sorted(
    {*range(0x40, 0x80), *range(0xA0, 0xB0), 0x00, 0x3F, 0x80, 0xCB, 0xDD, 0xED, 0xFF}
    - {*range(0x45, 0x80, 8), 0x7B, 0x47}
)
REPEATS = (0xB0, 0xB1, 0xB2, 0xB3, 0xB8, 0xB9, 0xBA, 0xBB)
EDGE_BYTES = (0x00, 0x01, 0x0F, 0x10, 0x7F, 0x80, 0x99, 0xFF)


def some_byte(code: Code) -> int:
    return code.rng.choice(EDGE_BYTES) if code.rng.random() < 0.3 else code.rng.randrange(256)


def some_word(code: Code) -> list[int]:
    return [some_byte(code), code.rng.choice((some_byte(code), code.rng.randrange(0x40, 0x51)))]


def straight_instruction(code: Code) -> list[int]:
    rng = code.rng
    page = rng.choices(("main", "index", "cb", "index cb", "ed"), (55, 15, 10, 6, 14))[0]
    prefix = [rng.choice((0xDD, 0xFD))] if "index" in page else []
    if "cb" in page:
        return [*prefix, 0xCB, *rng.randbytes(1 + len(prefix))]
    if page == "ed":
        opcode = rng.choice(EXTENDED)
        return [0xED, opcode, *(some_word(code) if opcode & 0xC7 == 0x43 else [])]
    opcode = rng.choice(STRAIGHT)
    offset = [some_byte(code)] if prefix and opcode in USES_MEMORY else []
    operand = some_word(code) if opcode in WORD_FOLLOWS else [some_byte(code)] * (opcode in BYTE_FOLLOWS)
    return [*prefix, opcode, *offset, *operand]


def branch(code: Code) -> None:
    """Some change of flow that may skip one instruction, or a block instruction that repeats."""
    rng = code.rng
    skipped = straight_instruction(code)
    condition = rng.randrange(8) << 3
    match rng.randrange(7):
        case 0 | 1:
            code.emit(rng.randrange(z.DJNZ, 0x40, 8), len(skipped))
        case 2:
            code.with_word(rng.choice((z.JP, 0xC2 | condition)), code.here + 3 + len(skipped))
        case 3:
            code.with_word(rng.choice((z.CALL, 0xC4 | condition)), code.here + 3 + len(skipped))
        case 4:
            code.with_word(z.LD_DE, code.here + 6 + len(skipped))
            returns = ((z.NOP, z.RET), (z.NOP, 0xC0 | condition), (0xED, 0x45 | condition))
            code.emit(z.PUSH_DE, *rng.choice(returns))
        case 5:
            prefix = rng.choice((z.NOP, 0xDD, 0xFD))
            code.emit(prefix)
            code.with_word(z.LD_HL, code.here + 5 + len(skipped))
            code.emit(prefix, 0xE9)  # jp (hl)
        case _:
            opcode, count = rng.choice(REPEATS), rng.randrange(1, 12)
            code.with_word(z.LD_BC, count << 8 if opcode & 2 else count)
            code.emit(0xED, opcode)
    code.emit(*skipped)


def random_instruction(code: Code) -> None:
    if code.rng.random() < 0.1:
        branch(code)
    else:
        code.emit(*straight_instruction(code))


def paragraph(code: Code, mode: int, pushes: float) -> None:
    """Repairs what the last one may have broken, then goes on. The stack is in video RAM, for all to see."""
    rng = code.rng
    code.with_word(z.LD_SP, rng.randrange(0x4080, 0x47C0))
    code.store(z.INTERRUPT_ON, 1)
    code.kick()
    code.emit(*z.IM[mode], z.EI)
    for _ in range(40):
        random_instruction(code)
        if rng.random() < pushes:
            code.emit(rng.choice((z.PUSH_AF,) * 5 + (z.PUSH_BC, z.PUSH_DE, z.PUSH_HL)))


def under_interrupts(code: Code, mode: int) -> None:
    code.start_up(mode)
    code.fill_until(z.END_OF_CODE - 0x200, lambda: paragraph(code, mode, pushes=0.5))


def busy(code: Code) -> None:
    """Never idle, and with nothing added for the sake of checking: the benchmark's hardest case."""
    code.start_up(2)
    code.fill_until(z.END_OF_CODE - 0x200, lambda: paragraph(code, 2, pushes=0))


def from_ram(code: Code) -> None:
    """Copies paragraphs to RAM and runs them there, through any mirror. They may overwrite themselves."""
    rng = code.rng

    def piece() -> None:
        place = 0x4E00 | rng.choice((0, 0x2000, 0x8000, 0xA000))
        code.copy(code.here + 14, place, 0x100)
        code.with_word(z.JP, place)
        end = code.here + 0x80
        while code.here < end:
            code.emit(*straight_instruction(code), z.PUSH_AF)
        code.with_word(z.JP, code.here + 3)
        paragraph(code, rng.randrange(3), pushes=0.5)

    code.start_up()
    code.fill_until(z.END_OF_CODE - 0x400, piece)


def noise(code: Code) -> None:
    """Random bytes. Half of the sets have no HALT or restart, which keeps them running for longer."""
    if code.rng.random() < 0.5:
        for address, byte in enumerate(code.image):
            if byte == z.HALT or byte & 0xC7 == 0xC7:
                code.image[address] = code.rng.choice((z.PUSH_AF, z.EI, 0xED, 0xCB, 0x50))
