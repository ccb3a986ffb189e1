"""Programs aimed at the Ms. Pac-Man kit and its bootleg."""

from . import code as z
from .code import Code
from .scrambling import put_in_mspacman_kit
from .streams import paragraph

TRAPS = (0x0038, 0x03B0, 0x1600, 0x2120, 0x3FF0, 0x8000, 0x97F0, 0x3FF8)
DECODE_ON = 0x3FF8
DECODE_WITNESS = 0x3000  # reads differently in the two maps, and is no trap


def near_a_trap(code: Code) -> int:
    """In a trap, just outside one, or in a mirror of one."""
    address = code.rng.choice(TRAPS + (DECODE_ON,) * 5) + code.rng.randrange(-2, 10)
    return address ^ 0x8000 if code.rng.random() < 0.15 else address


def witness(code: Code) -> None:
    code.log_a()
    code.with_word(z.LOAD_A, DECODE_WITNESS)
    code.log_a()


def mspacman_map(code: Code) -> None:
    """Copies each block of the map to the screen with decode on, and so shows every patch."""
    code.start_up(2)
    code.emit(z.DI)
    code.with_word(z.LD_HL, code.rng.randrange(0x4000) & ~7)
    frame = code.here
    code.with_word(z.LD_DE, 0x4000)
    block = code.here
    code.with_word(z.LOAD_A, DECODE_ON)
    code.with_word(z.LD_BC, 8)
    code.emit(*z.LDIR, 0xCB, 0x74, z.JR_Z, 4, 0x7C, 0xC6, 0x40, 0x67)  # bit 6,h; if set, H += 40h
    code.emit(0xCB, 0x5A)  # bit 3,d
    code.loop(z.JR_Z, block)
    code.kick()
    code.delay(50688)
    code.with_word(z.JP, frame)


def mspacman_traps(code: Code) -> None:
    """Triggers the traps by reading, writing, pushing, fetching, halting and taking interrupts."""
    rng = code.rng
    code.start_up(rng.choice((1, 2)))
    handler = 0x40
    code.emit(z.LD_A, 0x3F, *z.LD_I_A, z.LD_A, 0xFA, z.OUT, 0)
    put_in_mspacman_kit(code.image, 0x3FFA, bytes((handler, 0)))
    start = code.here

    # Subroutines that differ between the two maps: in a patch, in u5, u6 and u7, and running into traps.
    calls = [0x0410, 0x2CD8, 0x3100, 0x8400, 0x8900, 0x9100, 0x15FD, 0x211E, 0x3FED, 0x97ED]
    for address in calls:
        code.here = address & 0x3FFF
        code.emit(z.LD_A, rng.randrange(256), 0xC6, rng.randrange(256), z.RET)  # add a,n
        source = {0x0410: 0x8008, 0x2CD8: 0x80E0}.get(address, address)
        if source >= 0x3000:
            put_in_mspacman_kit(code.image, source, bytes((z.LD_A, rng.randrange(256), 0xEE, 0x55, z.RET)))
    code.here = 0x03AE
    code.emit(z.EI, z.HALT, z.RET)  # the halted CPU fetches from the trap

    def action() -> None:
        if rng.random() < 0.6:
            code.with_word(rng.choice((z.LOAD_A, z.STORE_A)), DECODE_ON + rng.randrange(8))
        match rng.randrange(8):
            case 0 | 1:
                code.with_word(z.CALL, rng.choice(calls))
            case 2:
                code.with_word(z.CALL, 0x03AE)
            case 3:
                code.emit(z.DI)
                code.with_word(z.LD_SP, near_a_trap(code))
                code.emit(rng.choice((z.PUSH_AF, z.POP_AF)))
                code.with_word(z.LD_SP, z.STACK)
                code.emit(z.EI)
            case _:
                code.with_word(rng.choice((z.LOAD_A, z.STORE_A, z.LOAD_HL, z.STORE_HL)), near_a_trap(code))
        code.with_word(z.CALL, 0x100)

    code.here = 0x100
    witness(code)
    code.kick()
    code.emit(z.RET)
    code.here = start
    code.with_word(z.JP, 0x0A40)
    code.here = 0x0A40  # the longest stretches without a patch or a trap follow
    for end, following in ((0x0BD0, 0x0C30), (0x0E58, 0x1350), (0x1600 - 3, 0x1A00), (0x2060, start)):
        while code.here < end - 24:
            action()
        code.with_word(z.JP, following)
        code.here = following


def bootleg(code: Code) -> None:
    """Runs random instructions from both halves of the program."""
    code.start_up(1)
    start = code.here
    for end, following in ((0x2000, 0x8000), (0x9E00, start)):
        while code.here < end:
            paragraph(code, 1, pushes=0.5)
        code.with_word(z.JP, following)
        code.here = following
