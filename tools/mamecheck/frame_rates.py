"""Frames per CPU-second of waka and of MAME, on the same sets."""

import json
import shutil
import statistics
from dataclasses import dataclass
from pathlib import Path
from random import Random

from . import ToolError, mame
from .cases import write_case
from .layouts import layouts
from .timing import measure

FRAMES_PER_SECOND = 3_072_000 / 50_688
TIMINGS = ("mame", "board")
ALL_OUTPUTS = ("--trace-frames", "/dev/null", "--wav", "/dev/null")


@dataclass(frozen=True)
class Workload:
    title: str
    home: Path  # holds roms/SET_NAME
    set_name: str
    frames: int
    flags: tuple[object, ...] = ()
    with_outputs_too: bool = True

    def command(self, waka: Path, frames: int) -> list[object]:
        roms = self.home / "roms" / self.set_name
        return [waka, "run", roms, "--set", self.set_name, "--frames", frames, "--quiet", *self.flags]


def play_script(seed: int, frames: int) -> str:
    """Random moves, with coins and starts often enough that a new game follows each one at once."""
    rng = Random(seed)
    lines = []
    for frame in range(20, frames, 20):
        extra = {20: " coin1", 60: " start1"}.get(frame % 100, "")
        lines.append(f"{frame} {rng.choice(('up', 'left', 'right', 'down'))}{extra}\n")
    return "".join(lines)


def game_in_play(waka: Path, roms: str, home: Path, frames: int) -> Workload:
    """`roms` is anything that waka takes as ROMS."""
    home.mkdir()
    report = measure([waka, "roms", roms, "--json", "--quiet", "--export", home / "set"]).output
    name = json.loads(report)["set"]
    set_name = name if name in layouts() else "pacman"
    shutil.copytree(home / "set", home / "roms" / set_name)
    (home / "play.input").write_text(play_script(1, frames))
    title = "The built-in game" if name == "builtin" else name
    return Workload(f"{title} in play", home, set_name, frames, ("--input", home / "play.input"))


def generated(title: str, case: str, home: Path, frames: int, with_outputs_too: bool) -> Workload:
    write_case(case, 1, home / "case")
    shutil.copytree(home / "case/roms", home / "roms/pacman")
    return Workload(title, home, "pacman", frames, (), with_outputs_too)


def rate(frames: float, long_run: float, short_run: float) -> float:
    """Taking away a short run leaves the start-up out."""
    if long_run <= short_run:
        raise ToolError("--length: is too short to measure\n  Raise it.")
    return frames / (long_run - short_run)


def mame_rate(work: Workload, seconds: int) -> float:
    def cost(length: int) -> float:
        command = [*mame.mame_command(work.set_name), "-bench", length]
        return measure(command, cwd=work.home, env=mame.mame_environment(work.home)).cpu_seconds

    return rate(seconds * FRAMES_PER_SECOND, cost(seconds + 1), cost(1))


def waka_rate(waka: Path, work: Workload, flags: tuple[str, ...]) -> float:
    def cost(frames: int) -> float:
        return measure([*work.command(waka, frames), *flags]).cpu_seconds

    return rate(work.frames, cost(work.frames + 1), cost(1))


def print_rates(programs: dict[str, Path], workloads: list[Workload], mame_seconds: int, rounds: int) -> None:
    """The emulators take turns, so that a change in the machine's load falls on all."""
    print(f"Frames per CPU-second, and the ratio to MAME (median of {rounds} rounds)")
    print(f"{'':72}{'MAME':>7}" + "".join(f"{'--timing ' + timing:>20}" for timing in TIMINGS), flush=True)
    for work in workloads:
        outputs: dict[str, tuple[str, ...]] = {"no outputs": ()}
        if work.with_outputs_too:
            outputs["pictures and sound"] = ALL_OUTPUTS
        rows = {f"{kind}, {name}": (waka, flags)
                for kind, flags in outputs.items() for name, waka in programs.items()}
        theirs = []
        ours: dict[tuple[str, str], list[float]] = {(row, timing): [] for row in rows for timing in TIMINGS}
        for _ in range(rounds):
            theirs.append(mame_rate(work, mame_seconds))
            for (row, timing), rates in ours.items():
                waka, flags = rows[row]
                rates.append(waka_rate(waka, work, ("--timing", timing, *flags)))
        base = statistics.median(theirs)
        for row in rows:
            medians = (statistics.median(ours[row, timing]) for timing in TIMINGS)
            cells = "".join(f"{median:12,.0f}{median / base:7.1f}x" for median in medians)
            print(f"{work.title + ', ' + row:72}{base:7,.0f}{cells}", flush=True)
