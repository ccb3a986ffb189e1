"""Programs aimed at the moment when an interrupt is taken, and at loops that an emulator might skip."""

from . import code as z
from .code import Code
from .devices import FRAME
from .streams import straight_instruction


def halt_and_ei(code: Code) -> None:
    """EI, DI, HALT, LD A,I and the latch in any order, often with a request already waiting."""
    rng = code.rng
    steps = [(z.EI,), (z.EI,) * 40, (z.DI,), (z.EI, z.DI), (z.EI, 0xDD, z.EI), (z.EI, 0xED, 0x44)]
    steps += [(z.EI, *load, z.PUSH_AF, z.POP_BC, 0x79) for load in (z.LD_A_I, z.LD_A_R)]  # ld a,c

    def step() -> None:
        match rng.randrange(8):
            case 0:
                code.store(z.INTERRUPT_ON, 1)
                code.emit(z.EI, *rng.choice(((), (0xDD,), (0xFD, 0xDD), (z.NOP,))), z.HALT)
            case 1:
                code.store(z.INTERRUPT_ON, rng.randrange(256))
            case 2:
                code.emit(z.DI)
                code.delay(rng.randrange(FRAME))
            case 3:
                code.emit(z.LD_A, rng.randrange(256) | 8, z.OUT, 0, *rng.choice(z.IM))
            case 4:  # a vector of 0 in IM 0 takes the interrupt and goes nowhere
                code.emit(z.LD_A, 0, z.OUT, 0, *z.IM[0], z.EI, z.NOP, z.NOP, *z.IM[1])
            case _:
                code.emit(*rng.choice(steps))
        code.log_a()
        code.kick()

    code.start_up()
    code.fill_until(0x2000, step)


def storm(code: Code) -> None:
    """Never clears the request, so frames end within entries to a handler as often as anywhere else."""
    rng = code.rng
    code.start_up()
    resume = code.here
    for entry in z.ENTRIES:
        code.here = entry
        code.emit(*rng.choice(((z.INC_AT_HL,), (0xCB, 0x16), (z.EI, z.DI), (0xCB, 0x46))), z.RET)
    code.here = resume

    def step() -> None:
        code.with_word(z.LD_HL, 0x4C80)
        code.with_word(z.LD_SP, rng.randrange(0x4100, 0x4700))
        code.emit(z.LD_A, rng.choice((0, rng.randrange(256) | 8)), z.OUT, 0, *rng.choice(z.IM))
        code.kick()
        for _ in range(8):
            # BIT shows what the entry left in WZ.
            code.emit(z.EI, *rng.choice(((z.NOP,), z.LD_A_R, (0x37,))), 0xCB, 0x46, z.PUSH_AF)

    code.fill_until(0x3000, step)


def prefix_runs(code: Code) -> None:
    """Runs of DD and FD that hold off the interrupt and the frame's end; in some sets, for over a frame."""
    rng = code.rng
    lengths = [FRAME // 4 + 200] if rng.random() < 0.3 else []

    def run() -> None:
        length = lengths.pop() if lengths else rng.choice((1, 2, 3, rng.randrange(40), rng.randrange(600)))
        code.with_word(z.LD_SP, rng.randrange(0x4100, 0x4700))
        code.store(z.INTERRUPT_ON, 1)
        code.kick()
        code.emit(z.EI, *rng.choices((0xDD, 0xFD), k=length))
        instruction = straight_instruction(code)
        # A prefix may lengthen the instruction, and the NOPs then serve as its operands.
        code.emit(*instruction, z.NOP, z.NOP, z.PUSH_AF)

    code.start_up()
    code.fill_until(z.END_OF_CODE - 0x280, run)


def idle_loops(code: Code) -> None:
    """Loops that wait for the next frame. Some are idle; the rest only look it."""
    rng = code.rng
    bodies: list[tuple[int, ...]] = [(), (), (z.NOP,), (z.HALT,), (z.EI,), (0x13,), (0xDD, 0x23), (0x08,)]
    bodies += [(z.EXX, 0x04, z.EXX), (z.PUSH_DE, z.POP_BC), (0x37,), (0x3F,), (z.OUT, 0x01), (z.IN, 0x00)]
    bodies += [(*z.LD_A_R, z.STORE_A, 0x90, 0x4C), (*z.LD_A_R, z.AND, 0x0F, z.JR_NZ, 1, 0x13), (0xED, 0x4F)]
    bodies += [(z.STORE_A, 0xC0, 0x50), (z.STORE_A, 0x91, 0x4C), (z.STORE_A, 0x03, 0x50)]
    bodies += [(z.STORE_A, 0x55, 0x50), (z.LOAD_A, 0x00, 0x50, 0x5F), (z.LD_B, 3, z.DJNZ, 0xFE)]
    bodies += [(z.LD_HL, 0x92, 0x4C, z.INC_AT_HL), (z.LD_HL, 0x93, 0x4C, z.INC_AT_HL, 0x35)]
    bodies += [(z.LD_A, 15, z.STORE_A, 0x55, 0x50, z.LD_A, 0, z.STORE_A, 0x55, 0x50)]

    def wait() -> None:
        code.store(z.INTERRUPT_ON, 1)
        code.store(z.FRAME_COUNT, 256 - rng.choice((1, 1, 1, 2, 3)))
        code.store(0x5052, rng.randrange(16))
        code.emit(z.EI)
        start = code.here
        for body in rng.choices(bodies, k=rng.randrange(1, 3)):
            code.emit(*body)
        code.with_word(z.LD_HL, z.FRAME_COUNT)
        code.emit(z.LD_A_AT_HL, z.OR_A)
        code.with_word(0xFA, start)  # jp m
        code.emit(z.PUSH_DE, 0xDD, z.PUSH_HL, z.POP_BC, z.POP_BC, *z.LD_A_R)
        code.log_a()
        code.kick()

    code.start_up()
    code.fill_until(0x2000, wait)
