"""A case is a folder with a set in `roms/` and a recording, `moves.input`. Its name decides its contents."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from . import ToolError, any_kit, devices, interrupts, kits, original_load, streams, typical
from .code import Code
from .layouts import Layout, layouts
from .scrambling import encrypt_for_pacplus
from .script import BUTTONS, PACMAN_BUTTONS
from .wirings import wiring_of

SCRIPT_FILE = "moves.input"


@dataclass(frozen=True)
class Family:
    write_program: Callable[[Code], None] | None  # without one, the program is any_kit's
    sets: tuple[str, ...] = ("pacman",)  # taken in turn; none means all that its program suits
    share: int = 1  # how many of each round of cases are from this family
    pokes: bool = True


def stream(mode: int) -> Callable[[Code], None]:
    return functools.partial(streams.under_interrupts, mode=mode)


FAMILIES = {
    "noise": Family(streams.noise, ("pacman", "mspacman", "pacplus", "mspacmab"), share=2),
    "im0": Family(stream(0)),
    "im1": Family(stream(1)),
    "im2": Family(stream(2)),
    "busy": Family(streams.busy, pokes=False),
    "typical": Family(typical.game_like, pokes=False),
    "load": Family(original_load.game_like, pokes=False),
    "ram": Family(streams.from_ram),
    "sprites": Family(devices.sprites),
    "mirrors": Family(devices.mirrors, ("pacman", "mspacmab", "puckman")),
    "watchdog": Family(devices.watchdog, pokes=False),
    "sound": Family(devices.voices),
    "inputs": Family(devices.inputs),
    "halt": Family(interrupts.halt_and_ei),
    "storm": Family(interrupts.storm),
    "prefixes": Family(interrupts.prefix_runs),
    "idle": Family(interrupts.idle_loops),
    "traps": Family(kits.mspacman_traps, ("mspacman", "mspacmnf"), share=2),
    "patches": Family(kits.mspacman_map, ("mspacman",)),
    "bootleg": Family(kits.bootleg, ("mspacmab",)),
    "pacplus": Family(stream(2), ("pacplus",)),
    "layout": Family(devices.layout, (), share=4),
    "kit": Family(None, (), share=4),
}


def case_names(count: int, families: list[str]) -> list[str]:
    """The first `count` cases of these families. A larger count only adds to the list."""
    names = (
        f"{name}-{turn * FAMILIES[name].share + extra}"
        for turn in range(count)
        for name in families
        for extra in range(FAMILIES[name].share)
    )
    return [next(names) for _ in range(count)]


def random_event(rng: Random, pokes: bool) -> str:
    kind = rng.random()
    if kind < 0.05:
        return f"dsw {rng.randrange(256):02x}"
    if kind < 0.6 or not pokes:
        return " ".join(rng.sample(PACMAN_BUTTONS, rng.randrange(4))) or "-"
    if kind < 0.63:
        return "reset"
    places = (rng.randrange(0x10000), rng.randrange(0x4000, 0x5000), rng.randrange(0x5000, 0x5100))
    return "poke " + " ".join(f"{at:04x}={rng.randrange(256):02x}" for at in rng.sample(places, 2))


def kit_event(rng: Random, layout: Layout) -> str:
    """MAME's own controls and switches are worked, so only the switches that have a name are moved."""
    kind = rng.random()
    if kind < 0.15:
        return f"dsw {layout.dsw ^ rng.getrandbits(16) & layout.named_switches:02x}"
    if kind < 0.2:
        return "reset"
    if kind < 0.3:
        return f"poke {rng.randrange(0x10000) & ~0x100:04x}={rng.randrange(256):02x}"
    # MAME rolls a trackball in a way of its own.
    buttons = BUTTONS[4:] if wiring_of(layout.kit).has_trackball else BUTTONS
    return " ".join(rng.sample(buttons, rng.randrange(12))) or "-"


def random_art(rng: Random, layout: Layout) -> dict[str, bytes]:
    graphics = rng.randbytes(max(layout.size_of("Graphics"), 0x4000))
    colours, sounds = rng.randbytes(0x200), rng.randbytes(0x200)
    # Many lookup entries are index 0, so that sprites have holes through which their order shows.
    lookup = bytes(byte & 0xF0 if rng.random() < 0.25 else byte for byte in colours[32:])
    return dict(Graphics=graphics, Palette=colours, Lookup=lookup, Waves=sounds, Timing=sounds[256:])


def every_set() -> list[str]:
    return [f"{family}-{name}" for name in layouts() for family in ("kit", "noise")]


def layout_for(family: Family, suffix: str) -> Layout:
    is_for_pacman = family.write_program is not None
    suited = (name for name, each in layouts().items() if each.is_wired_as_pacman == is_for_pacman)
    sets = family.sets or tuple(suited)
    return layouts()[sets[int(suffix) % len(sets)] if suffix.isdecimal() else suffix]


def program_for(family: Family, layout: Layout, rng: Random) -> bytes:
    size = layout.size_of("Program")
    # The Ms. Pac-Man kit's patches leave no room for that program.
    if family.write_program is None and layout.kit != "MsPacman":
        return any_kit.program(rng, wiring_of(layout.kit)).chips(size)
    code = Code(rng)
    (family.write_program or kits.mspacman_traps)(code)
    if layout.kit == "PacPlus":
        encrypt_for_pacplus(code.image)
    return bytes(code.image) + rng.randbytes(max(size - len(code.image), 0))


def write_case(name: str, frames: int, folder: Path) -> None:
    family_name, _, suffix = name.rpartition("-")
    if family_name not in FAMILIES or not (suffix.isdecimal() or suffix in layouts()):
        raise ToolError(
            f"{name}: is not a case\n  Write FAMILY-NUMBER or FAMILY-SET, with one of: {', '.join(FAMILIES)}."
        )
    family = FAMILIES[family_name]
    layout = layout_for(family, suffix)
    rng = Random(name)
    (folder / "roms").mkdir(parents=True, exist_ok=True)
    by_job = {"Program": program_for(family, layout, rng), **random_art(rng, layout)}
    for file, contents in layout.split(by_job).items():
        (folder / "roms" / file).write_bytes(contents)

    if layout.is_wired_as_pacman:
        dsw = rng.randrange(256)
        events = [f"{at} {random_event(rng, family.pokes)}" for at in range(frames) if rng.random() < 0.15]
    else:
        dsw = layout.dsw
        events = [f"{frame} {kit_event(rng, layout)}" for frame in range(1, frames) if rng.random() < 0.4]
    lines = [f"#: set {layout.name}", "#: timing mame", f"#: dsw {dsw:#04x}", f"#: frames {frames}"]
    (folder / SCRIPT_FILE).write_text("\n".join([*lines, *events, "#: end", ""]))
