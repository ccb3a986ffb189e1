"""Runs one case on both emulators, and says where they first part."""

import hashlib
import lzma
import os
import subprocess
import tempfile
from pathlib import Path

from . import ToolError, mame, sound
from .cases import SCRIPT_FILE
from .mame import RAM_BYTES, Recording
from .script import read_script

TRACE_FILE, SOUND_FILE, RAM_FILE = "mame.trace", "mame.sound.xz", "mame.ram.xz"


def store(recording: Recording, folder: Path, with_ram: bool) -> None:
    """The trace comes last and whole, so a folder that has one has the rest."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SOUND_FILE).write_bytes(lzma.compress(recording.sound, preset=0))
    if with_ram:
        (folder / RAM_FILE).write_bytes(lzma.compress(recording.ram, preset=0))
    partial = folder / f"{TRACE_FILE}.{os.getpid()}"
    partial.write_text("".join(line + "\n" for line in recording.trace))
    partial.replace(folder / TRACE_FILE)


def load(folder: Path) -> Recording:
    ram = lzma.decompress((folder / RAM_FILE).read_bytes()) if (folder / RAM_FILE).exists() else b""
    samples = lzma.decompress((folder / SOUND_FILE).read_bytes())
    return Recording((folder / TRACE_FILE).read_text().splitlines(), bytearray(ram), sound=samples)


def fingerprint(case: Path) -> str:
    """Of all that MAME's result depends on."""
    program = Path(mame.mame_program()).stat()
    digest = hashlib.sha256(f"{program.st_size} {program.st_mtime}".encode())
    for file in (*mame.LUA_FILES, case / SCRIPT_FILE, *sorted((case / "roms").iterdir())):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:24]


def mame_result(case: Path, cache: Path) -> Recording:
    entry = cache / fingerprint(case)
    if (entry / TRACE_FILE).exists():
        return load(entry)
    script = read_script(case / SCRIPT_FILE)
    dsw, frames = script.number("dsw", 0), script.number("frames", 0)
    recording = mame.run_mame(case / "roms", script.header["set"], dsw, script, frames)
    store(recording, entry, with_ram=True)
    return recording


def waka_result(case: Path, waka: Path, flags: list[str]) -> Recording:
    set_name = read_script(case / SCRIPT_FILE).header["set"]
    with tempfile.TemporaryDirectory() as folder:
        ram, wav = Path(folder, "ram"), Path(folder, "sound.wav")
        command = [str(waka), "run", str(case / "roms"), "--set", set_name, *flags]
        command += ["--input", str(case / SCRIPT_FILE), "--trace-frames", "-"]
        command += ["--dump-ram", str(ram), "--wav", str(wav)]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode != 0:
            raise ToolError(f"{case.name}: waka ended with status {done.returncode}, saying:\n{done.stderr}")
        samples = sound.read_wav(wav).tobytes()
        return Recording(done.stdout.splitlines(), bytearray(ram.read_bytes()), sound=samples)


def address_of(offset: int) -> int:
    """Of a byte in a frame of a RAM dump."""
    return offset + (0x4000 if offset < 0x800 else 0x4400 if offset < 0xC00 else 0x4460)


def ram_difference(frame: int, ours: Recording, theirs: Recording) -> str:
    span = slice(frame * RAM_BYTES, (frame + 1) * RAM_BYTES)
    pairs = enumerate(zip(ours.ram[span], theirs.ram[span]))
    wrong = [f"{address_of(offset):04x}={a:02x}/{b:02x}" for offset, (a, b) in pairs if a != b]
    return f"RAM differs in {len(wrong)} bytes (waka/MAME): {' '.join(wrong[:6])}" if wrong else "RAM differs"


def first_difference(ours: Recording, theirs: Recording, sound_step: int = 1) -> str | None:
    if len(ours.trace) != len(theirs.trace):
        return f"waka ran {len(ours.trace)} frames, MAME {len(theirs.trace)}"
    for frame, (our_line, their_line) in enumerate(zip(ours.trace, theirs.trace)):
        if our_line.split()[:2] != their_line.split()[:2]:
            return f"frame {frame}: {ram_difference(frame, ours, theirs)}"
        if our_line != their_line:
            return f"frame {frame}: the picture differs"
    return sound.first_difference(ours.sound, theirs.sound, sound_step)
