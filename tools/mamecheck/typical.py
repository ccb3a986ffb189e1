"""A program that is shaped like a game: a handler that does the work, and a main loop that waits."""

from . import code as z
from .code import Code

INSTRUCTIONS_PER_FRAME = 1700
TASK_POINTER, NO_TASK, VARIABLES = 0x4C82, 0x4CC0, 0x4E00
REGISTER_OPCODES = [op for op in range(0x40, 0xC0) if op & 7 != 6 and op & 0xF8 != 0x70]


def start_with_no_tasks(code: Code) -> None:
    """Leaves interrupts off, and IX at VARIABLES."""
    code.start_up(2)
    code.emit(z.DI, 0xDD)
    code.with_word(z.LD_HL, VARIABLES)
    code.store(NO_TASK, 0xFF)
    code.with_word(z.LD_HL, NO_TASK)
    code.with_word(z.STORE_HL, TASK_POINTER)


def poll_for_tasks(code: Code) -> None:
    """Turns interrupts on, and waits for ever."""
    code.emit(z.EI)
    main_loop = code.here
    code.with_word(z.LOAD_HL, TASK_POINTER)
    code.emit(z.LD_A_AT_HL, 0xA7)  # and a
    code.with_word(0xFA, main_loop)  # jp m


def game_logic(code: Code) -> None:
    """Loads, stores, arithmetic and short branches, on variables that change each frame."""
    rng = code.rng
    for _ in range(INSTRUCTIONS_PER_FRAME // 7):
        code.with_word(z.LOAD_A, rng.choice((z.FRAME_COUNT, VARIABLES + rng.randrange(256))))
        code.emit(0xDD, rng.choice((0x86, 0x96, 0xAE)), rng.randrange(128))  # add, sub or xor (ix+d)
        code.emit(rng.choice((z.JR_Z, z.JR_NZ, z.JR_C)), 1, rng.choice(REGISTER_OPCODES))
        code.with_word(z.STORE_A, VARIABLES + rng.randrange(256))
        code.with_word(z.LD_HL, VARIABLES + rng.randrange(256))
        code.emit(z.INC_AT_HL)


def game_like(code: Code) -> None:
    """A handler that changes a tile and moves three sprites, and a main loop that polls a task queue."""
    start_with_no_tasks(code)
    code.copy(0x3000, 0x4FF0, 16)
    code.copy(0x3010, 0x5040, 48)
    poll_for_tasks(code)

    handler = code.here
    code.emit(z.PUSH_AF, z.PUSH_HL)
    code.store(z.INTERRUPT_ON, 0)
    code.kick()
    code.copy(VARIABLES, 0x5050, 16)
    code.count(z.FRAME_COUNT)
    for address in (0x5063, 0x5065, 0x5067, 0x4210):
        code.with_word(z.STORE_A, address)
    game_logic(code)
    code.store(z.INTERRUPT_ON, 1)
    code.emit(z.POP_HL, z.POP_AF, z.EI, z.RET)
    for entry in z.ENTRIES:
        code.here = entry
        code.with_word(z.JP, handler)
