"""Runs SDCC on a game's sources."""

import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .assets import Assets
from .text import BuildError

PROGRAM_CHIPS = ("pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j")
CHIP_BYTES = 0x1000
PROGRAM_BYTES = CHIP_BYTES * len(PROGRAM_CHIPS)
CODE_START = 0x0080
# Variables with no fixed address live here, below the task queue.
DATA_START = 0x4c00
DATA_BYTES = 0x80
START_UP = "start.s"
ASSETS = "assets.c"
# Debugging information changes the code a little, so it is always on: the .cdb then fits the image.
SDCC = ["sdcc", "-mz80", "--debug"]


@dataclass
class Program:
    code: bytes
    linker_symbols: dict[str, int]
    cdb: str

    def roms(self) -> dict[str, bytes]:
        return {name: self.code[index * CHIP_BYTES:(index + 1) * CHIP_BYTES]
                for index, name in enumerate(PROGRAM_CHIPS)}


def run(command: list[str], work: Path, place: Path) -> None:
    if not shutil.which(command[0]):
        raise BuildError(command[0], "is not installed", "Install SDCC: sudo apt-get install sdcc")
    result = subprocess.run(command, cwd=work, capture_output=True, text=True, errors="replace")
    said = (result.stdout + result.stderr).strip()
    if result.returncode != 0:
        raise BuildError(place, f"{command[0]} failed:\n{said}", "Correct that and build again.")


def translate(name: str, work: Path, game: Path) -> str:
    """Compiles or assembles one file, and returns its object file's name."""
    target = f"{Path(name).stem}.rel"
    if name.endswith(".c"):
        run([*SDCC, "--std-sdcc11", "--opt-code-speed", "--Werror", "-c", name], work, game / name)
    else:
        run(["sdasz80", "-g", "-o", target, name], work, game / name)
    return target


def check_fit(symbols: dict[str, int], game: Path) -> None:
    code_end = symbols["s__CODE"] + symbols["l__CODE"] + symbols.get("l__HOME", 0)
    if code_end > PROGRAM_BYTES:
        raise BuildError(game, f"the program is {code_end - PROGRAM_BYTES} bytes too long for its ROMs",
                         "Shorten the code, the tunes or the texts.")
    if symbols["l__DATA"] > DATA_BYTES:
        raise BuildError(game, f"the variables take {symbols['l__DATA']} bytes, and {DATA_BYTES} fit",
                         "Give the large ones an address of their own in ram.h.")
    if symbols.get("l__INITIALIZED"):
        raise BuildError(game, "a global variable has an initial value, but all of them start at 0",
                         "Make it const, or set it in power_on().")


def build_program(game: Path, assets: Assets, work: Path) -> Program:
    """Builds in the empty folder `work`, from copies, so that no path gets into the output."""
    for pattern in ("*.c", "*.h", "*.s"):
        for path in game.glob(pattern):
            shutil.copyfile(path, work / path.name)
    (work / "assets.h").write_text(assets.c_header())
    (work / ASSETS).write_text(assets.c_source())
    # The start-up code goes first, since the linker lays areas out in the order in which it meets them.
    # The assets go last: the game takes the first half of its ROM for random bytes, and they are not random.
    names = [START_UP, *sorted({path.name for path in work.glob("*.[cs]")} - {START_UP, ASSETS}), ASSETS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda name: translate(name, work, game), names))
    run([*SDCC, "--no-std-crt0", "--code-loc", hex(CODE_START), "--data-loc", hex(DATA_START),
         "-o", "program.ihx", *objects], work, game)
    definitions = re.findall(r"^DEF (\S+) (0x\w+)$", (work / "program.noi").read_text(), re.MULTILINE)
    symbols = {name: int(address, 16) for name, address in definitions}
    check_fit(symbols, game)
    run(["makebin", "-s", str(PROGRAM_BYTES), "program.ihx", "program.bin"], work, game)
    return Program((work / "program.bin").read_bytes(), symbols, (work / "program.cdb").read_text())
