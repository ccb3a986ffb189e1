"""A case is a folder with a set in `roms/` and a recording, `moves.input`. Its name decides its contents."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from . import ToolError, devices, interrupts, kits, streams, typical
from .code import Code
from .layouts import encrypt_for_pacplus, layouts
from .script import BUTTONS

SCRIPT_FILE = "moves.input"


@dataclass(frozen=True)
class Family:
    write_program: Callable[[Code], None]
    sets: tuple[str, ...] = ("pacman",)  # taken in turn; none means all the known sets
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
        return " ".join(rng.sample(BUTTONS, rng.randrange(4))) or "-"
    if kind < 0.63:
        return "reset"
    places = (rng.randrange(0x10000), rng.randrange(0x4000, 0x5000), rng.randrange(0x5000, 0x5100))
    return "poke " + " ".join(f"{at:04x}={rng.randrange(256):02x}" for at in rng.sample(places, 2))


def random_art(rng: Random) -> dict[str, bytes]:
    graphics, colours, sounds = rng.randbytes(0x4000), rng.randbytes(0x200), rng.randbytes(0x200)
    # Many lookup entries are index 0, so that sprites have holes through which their order shows.
    lookup = bytes(byte & 0xF0 if rng.random() < 0.25 else byte for byte in colours[32:])
    return dict(Graphics=graphics, Palette=colours, Lookup=lookup, Waves=sounds, Timing=sounds[256:])


def write_case(name: str, frames: int, folder: Path) -> None:
    family_name, _, number = name.rpartition("-")
    if family_name not in FAMILIES or not number.isdecimal():
        raise ToolError(f"{name}: is not a case\n  Write FAMILY-NUMBER, with one of: {', '.join(FAMILIES)}.")
    family = FAMILIES[family_name]
    sets = family.sets or tuple(layouts())
    layout = layouts()[sets[int(number) % len(sets)]]
    rng = Random(name)
    code = Code(rng)
    family.write_program(code)
    if layout.kit == "PacPlus":
        encrypt_for_pacplus(code.image)
    (folder / "roms").mkdir(parents=True, exist_ok=True)
    for file, contents in layout.split({"Program": bytes(code.image), **random_art(rng)}).items():
        (folder / "roms" / file).write_bytes(contents)

    lines = [f"#: set {layout.name}", "#: timing mame", f"#: dsw {rng.randrange(256):#04x}"]
    lines += [f"#: frames {frames}"]
    lines += [f"{frame} {random_event(rng, family.pokes)}" for frame in range(frames) if rng.random() < 0.15]
    (folder / SCRIPT_FILE).write_text("\n".join([*lines, "#: end", ""]))
