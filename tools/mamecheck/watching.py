"""What it costs to watch a run, and to search back through one."""

import statistics
from collections.abc import Callable
from pathlib import Path

from .frame_rates import Workload, rate
from .timing import measure

AN_HOUR = 218_182  # frames
# In the model of the original's load. Nothing gets to the first two, and the third runs 15 times a frame.
UNUSED_CODE, UNUSED_RAM, RUNS_OFTEN = "$2fff", "$4cf0", "$0010"
STOPS = f"break {UNUSED_CODE}\nwatch {UNUSED_RAM}\n"


class Watcher:
    def __init__(self, waka: Path, work: Workload) -> None:
        self.waka, self.work, self.roms = waka, work, work.home / "roms" / work.set_name

    def run(self, frames: int) -> float:
        return measure(self.work.command(self.waka, frames)).cpu_seconds

    def debug(self, commands: str) -> float:
        script = self.work.home / "commands"
        script.write_text(commands + "\n")
        command = [self.waka, "debug", self.roms, "--set", self.work.set_name, "--script", script]
        return measure(command).cpu_seconds

    def test(self, frames: int, expectation: str, *flags: object) -> float:
        file = self.work.home / "test.toml"
        file.write_text(f"roms = '{self.roms}'\nset = '{self.work.set_name}'\nframes = {frames}\n"
                        f"must_boot = false\n[[expect]]\n{expectation}\n")
        return measure([self.waka, "test", file, *flags]).cpu_seconds


def print_costs(waka: Path, work: Workload, rounds: int) -> None:
    watcher = Watcher(waka, work)
    ways: dict[str, Callable[[int], float]] = {
        "Not watched": watcher.run,
        "A breakpoint and a watchpoint": lambda frames: watcher.debug(f"{STOPS}continue {frames}"),
        "The same, met 16 times a frame with false conditions": lambda frames: watcher.debug(
            f"break {RUNS_OFTEN} if i == 1\nwatch $4c00 if i == 1\ncontinue {frames}"),
        "A test with `forbid`": lambda frames: watcher.test(
            frames, "forbid = ['rom-write', 'stack', 'overrun']"),
        "A test with `at`, met 15 times a frame": lambda frames: watcher.test(
            frames, "at = '0x10'\nthat = 'i != 1'"),
        "A test with coverage": lambda frames: watcher.test(
            frames, "always = 'i != 1'", "--coverage", "/dev/null"),
    }
    print(f"{work.title}: frames per CPU-second (median of {rounds} rounds)")
    samples = [[rate(work.frames, way(work.frames + 5), way(5)) for way in ways.values()]
               for _ in range(rounds)]
    medians = [statistics.median(column) for column in zip(*samples)]
    for title, median in zip(ways, medians):
        print(f"{title:58}{median:9,.0f}{median / medians[0]:6.0%}")
    hour = f"continue {AN_HOUR}\n"
    for search in (f"lastwrite {UNUSED_RAM}", f"{STOPS}reverse-continue"):
        seconds = statistics.median(watcher.debug(hour + search) - watcher.debug(hour) for _ in range(rounds))
        print(f"`{search.splitlines()[-1].split()[0]}` back through an hour: {seconds:.2f} s")
