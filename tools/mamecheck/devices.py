"""Programs aimed at the board's devices."""

from . import code as z
from .code import Code
from .streams import some_byte

FRAME = 50688
EDGE_PLACES = (0, 1, 2, 14, 15, 16, 17, 29, 30, 31, 32, 238, 239, 240, 241, 252, 253, 254, 255)


def mirror(code: Code, address: int) -> int:
    ignored = 0xAF00 if address >= 0x5000 else 0xA000
    return address | code.rng.randrange(0x10000) & (ignored | 0x38 if 0x5000 <= address < 0x5008 else ignored)


def sprites(code: Code) -> None:
    """Sprites at the edges and on top of each other, with flip, and a few tiles that change."""
    rng = code.rng

    def frame() -> None:
        crowd = rng.randrange(256)
        for _ in range(rng.randrange(12)):
            place = rng.choice((rng.choice(EDGE_PLACES), crowd + rng.randrange(12) & 0xFF, some_byte(code)))
            code.store(0x5060 + rng.randrange(16), place)
        for _ in range(rng.randrange(6)):
            sprite_or_tile = rng.choice((0x4FF0 + rng.randrange(16), rng.randrange(0x4000, 0x4800)))
            code.store(sprite_or_tile, some_byte(code))
        if rng.random() < 0.15:
            code.store(z.FLIP, rng.randrange(256))
        code.kick()
        code.wait_for_frame()

    code.start_up()
    code.fill_until(0x2000, frame)


def mirrors(code: Code) -> None:
    """Reads and writes all over the map, most of them at the edges of its regions."""
    rng = code.rng
    edges = (0x4000, 0x4400, 0x4800, 0x4C00, 0x4FF0, 0x5000, 0x5008, 0x5040, 0x5060, 0x5070, 0x5080, 0x50C0)

    def access() -> None:
        address = rng.choice((rng.randrange(0x10000), mirror(code, rng.choice(edges) + rng.randrange(-3, 8))))
        if rng.random() < 0.5:
            code.store(address, rng.randrange(256))
        else:
            code.with_word(z.LOAD_A, address)
            code.log_a()
        if rng.random() < 0.03:
            code.delay(rng.randrange(FRAME))

    code.start_up()
    code.fill_until(z.END_OF_CODE - 0x100, access)


def watchdog(code: Code) -> None:
    """Starves it for about 16 frames, a little longer at each start, and notes what a reset keeps."""
    rng = code.rng
    code.start_up()
    code.store(z.FLIP, 1)
    code.store(0x5055, 15)
    code.store(0x5052, 3)
    for _ in range(rng.randrange(1, 3)):
        code.delay(rng.randrange(FRAME))
        code.with_word(z.STORE_A, mirror(code, z.WATCHDOG + rng.randrange(64)))
        code.with_word(z.LOAD_A, z.BOOT_COUNT)
        code.emit(0x47, z.DJNZ, 0xFE)  # ld b,a
        code.delay(rng.randrange(14 * FRAME, 16 * FRAME))
    code.emit(*rng.choice(((z.DI, z.HALT), (z.EI, z.HALT), (z.EI,) * 9, (0xDD, 0x34, 0x01), (z.NOP,))))
    code.loop(z.JR, code.here - 2)
    code.here = 0
    code.with_word(z.JP, 0x100)
    code.here = 0x100
    code.emit(0xED, 0x73, 0x80, 0x4C)  # ld (4c80),sp
    code.with_word(z.LD_SP, 0x4CA0)
    code.emit(z.PUSH_AF, z.PUSH_BC, z.PUSH_HL, 0xDD, z.PUSH_HL, *z.LD_A_I, z.PUSH_AF, *z.LD_A_R, z.PUSH_AF)
    # With no IM instruction before it, this interrupt shows which mode the reset left.
    code.emit(z.LD_A, z.VECTOR_PAGE, *z.LD_I_A)
    code.wait_for_frame()
    code.with_word(z.JP, z.MAIN)


def voices(code: Code) -> None:
    """Writes every sound register at odd moments, and turns the sound off and on."""
    rng = code.rng

    def write() -> None:
        if rng.random() < 0.06:
            code.store(mirror(code, z.SOUND_ON), int(rng.random() < 0.8))
        else:
            code.store(mirror(code, rng.randrange(0x5040, 0x5060)), some_byte(code))
        if rng.random() < 0.3:
            code.kick()
            code.delay(rng.randrange(FRAME // 4))

    code.start_up()
    code.fill_until(0x2000, write)


def inputs(code: Code) -> None:
    """Polls the ports across frame ends, and tries IN and OUT on any port."""
    rng = code.rng

    def poll() -> None:
        code.with_word(z.LOAD_A, mirror(code, 0x5000 + rng.randrange(256)))
        code.log_a()
        if rng.random() < 0.2:
            code.emit(z.LD_A, rng.randrange(256) | 8, rng.choice((z.IN, z.OUT)), rng.choice((0, 1, 0x80)))
            code.log_a()
            code.kick()

    code.start_up()
    code.fill_until(0x1000, poll)


def layout(code: Code) -> None:
    """Shows every byte of the program's address space, and with it every tile, sprite, colour and wave."""
    code.start_up()
    start = code.here
    for source in (*range(0, 0x4000, 0x800), *range(0x8000, 0xC000, 0x800)):
        code.copy(source, 0x4000, 0x800)
        for target, size in ((0x4FF0, 16), (0x5040, 48)):
            code.copy(code.rng.randrange(0x1000, 0x3000), target, size)
        code.kick()
        code.wait_for_frame()
    code.with_word(z.JP, start)
