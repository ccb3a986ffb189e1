#!/usr/bin/env python3
"""Checks the judges themselves. Usage: tools_test.py WAKA"""

import lzma
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parents[1] / "tools"
WAKA = sys.argv.pop(1)
HAS_MAME = shutil.which("mame", path=os.environ["PATH"] + ":/usr/games") is not None


def run(*command: object) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([str(word) for word in command], capture_output=True, text=True)


class Tools(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.case = Path(shutil.copytree(HERE / "cases/sound-0", self.scratch / "sound-0"))

    def assert_differs(self, message: str) -> None:
        done = run(TOOLS / "compare-mame", "--waka", WAKA, "--stored", self.scratch)
        self.assertIn(message, done.stdout)
        self.assertTrue(done.stdout.endswith("0 passed, 1 failed\n"))
        self.assertEqual(done.returncode, 1)

    def spoil_checksum(self, frame: int, column: int) -> None:
        rows = [line.split() for line in (self.case / "mame.trace").read_text().splitlines()]
        rows[frame][column] = "00000000"
        (self.case / "mame.trace").write_text("".join(" ".join(row) + "\n" for row in rows))

    def test_a_wrong_checksum_is_found(self) -> None:
        self.spoil_checksum(9, 2)
        self.assert_differs("frame 9: the picture differs")
        self.spoil_checksum(4, 1)
        self.assert_differs("frame 4: RAM differs")

    def test_one_wrong_sample_is_found(self) -> None:
        sound = bytearray(lzma.decompress((self.case / "mame.sound.xz").read_bytes()))
        sound[2 * (3 * 1584 + 7)] ^= 8
        (self.case / "mame.sound.xz").write_bytes(lzma.compress(sound))
        self.assert_differs("frame 3: sound sample 7 ")

    def test_every_family_and_layout_gives_a_set_that_runs(self) -> None:
        write = (TOOLS / "compare-mame", "--frames", 2, "--write", self.scratch)
        folders = run(*write, "--sets", 30).stdout + run(*write, "layout", "kit", "--sets", 160).stdout
        sets = set()
        for case in map(Path, set(folders.splitlines())):
            sets.add((case / "moves.input").read_text().split()[2])
            done = run(WAKA, "run", case / "roms", "--input", case / "moves.input")
            self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(len(sets), 126)

    @unittest.skipUnless(HAS_MAME, "MAME is not installed")
    def test_mame_still_gives_the_stored_trace(self) -> None:
        done = run(TOOLS / "mame-trace", self.case / "roms", "--input", self.case / "moves.input")
        self.assertEqual(done.stdout, (self.case / "mame.trace").read_text(), done.stderr)


if __name__ == "__main__":
    unittest.main()
