"""Runs MAME with no window, and collects what `waka run` would write."""

import os
import re
import shutil
import subprocess
import tempfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from . import ToolError, picture, sound
from .layouts import layouts
from .script import Script
from .wirings import wiring_of

RAM_BYTES = 0x800 + 0x400 + 0x10  # 4000-47ff, 4c00-4fff, 5060-506f
MAX_FRAMES = 100_000  # their RAM and sound are held in memory
LUA_FILES = [Path(__file__).with_name(name) for name in ("controls.lua", "trace.lua")]


@dataclass
class Recording:
    trace: list[str] = field(default_factory=list)
    ram: bytearray = field(default_factory=bytearray)
    last_picture: bytes = b""
    sound: bytes = b""  # 16-bit samples at 96 kHz


def mame_program() -> str:
    path = shutil.which("mame", path=os.environ.get("PATH", "") + ":/usr/games")
    if path is None:
        raise ToolError("mame: is not installed\n  Install it with `sudo apt-get install mame`.")
    return path


def mame_command(set_name: str) -> list[str]:
    """To be run in a folder that holds roms/SET_NAME, with `mame_environment`."""
    options = "-noreadconfig -rompath roms -video none -sound none -nothrottle -skip_gameinfo -nocoin_lockout"
    return [mame_program(), set_name, *options.split()]


def mame_environment(home: Path) -> dict[str, str]:
    return {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "HOME": str(home)}


def read_frames(pipe: BinaryIO, frames: int) -> Recording:
    recording = Recording()
    for frame in range(frames):
        ram, raster = pipe.read(RAM_BYTES), pipe.read(picture.RASTER_BYTES)
        if len(raster) < picture.RASTER_BYTES:
            break
        recording.last_picture = picture.upright_rgb(raster)
        recording.ram += ram
        recording.trace.append(f"{frame} {zlib.crc32(ram):08x} {zlib.crc32(recording.last_picture):08x}")
    return recording


def board_as_lua(set_name: str) -> str:
    layout = layouts()[set_name]
    wiring = wiring_of(layout.kit)
    places = {"RAM": 0x4000, "SOUND": 0x5040, "SOUND_ON": 0x5001}
    lines = [f"{name}={wiring.place_of(usual)}" for name, usual in places.items()]
    return "\n".join([*lines, f"AS_PACMAN={str(layout.is_wired_as_pacman).lower()}", ""])


def add_unused_files(folder: Path, set_name: str) -> None:
    """MAME wants a few dumps that neither emulator reads, such as those of PALs."""
    listing = subprocess.run([mame_program(), "-listroms", set_name], capture_output=True, text=True).stdout
    used = {chip.name for chip in layouts()[set_name].chips}
    for name, size in re.findall(r"^(\S.*?) +(\d+) (?:BAD )?CRC", listing, re.MULTILINE):
        if name not in used and not (folder / name).exists():
            (folder / name).write_bytes(bytes(int(size)))


def run_mame(roms: Path, set_name: str, dsw: int, script: Script, frames: int) -> Recording:
    """`roms` holds the set's files under MAME's names; their checksums need not match."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        shutil.copytree(roms, scratch / "roms" / set_name)
        add_unused_files(scratch / "roms" / set_name, set_name)
        command = mame_command(set_name) + ["-autoboot_script", "trace.lua", "-autoboot_delay", "0"]
        command += ["-samplerate", str(sound.MAME_RATE), "-wavwrite", "sound.wav"]
        reader, writer = os.pipe()
        settings = f'PIPE="/dev/fd/{writer}"\nFRAMES={frames}\nDSW={dsw}\n' + board_as_lua(set_name)
        code = "".join(file.read_text() for file in LUA_FILES)
        (scratch / "trace.lua").write_text(settings + script.as_lua() + code)
        env = mame_environment(scratch)
        with open(scratch / "log", "w") as log, os.fdopen(reader, "rb") as pipe:
            child = subprocess.Popen(command, cwd=scratch, env=env, pass_fds=[writer], stdout=log, stderr=log)
            os.close(writer)
            recording = read_frames(pipe, frames)
        child.wait()
        if len(recording.trace) < frames:
            said = (scratch / "log").read_text(errors="replace")
            raise ToolError(f"{roms}: MAME stopped at frame {len(recording.trace)}, saying:\n{said}")
        recording.sound = sound.from_mame(scratch / "sound.wav", frames)
        return recording
