"""Tests of tools/build-game: what it makes of the assets, and what it says about mistakes in them."""

import random
import shutil
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from romkit.art import encode  # noqa: E402
from romkit.assets import Assets, load_assets  # noqa: E402
from romkit.sound import Note, parse_sounds  # noqa: E402
from romkit.text import MAX_FILE_BYTES, BuildError, Source  # noqa: E402

GAME = ROOT / "src/builtin/game"
IMAGE = ROOT / "src/builtin/image"
TEXTS = {path.name: path.read_text() for path in sorted((GAME / "assets").glob("*.txt"))}
SOURCES = {name: Source.parse(name, text) for name, text in TEXTS.items()}


def load_with(name: str, text: str) -> Assets:
    return load_assets((SOURCES | {name: Source.parse(name, text)}).__getitem__)


def maze_with(changes: dict[tuple[int, int], str]) -> str:
    """The maze without its comments, so that screen row y is line y - 2."""
    rows = [list(line.text) for line in SOURCES["maze.txt"].lines]
    for (x, y), cell in changes.items():
        rows[y - 3][x] = cell
    return "\n".join("".join(row) for row in rows)


def build_game(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-B", str(ROOT / "tools/build-game"), *map(str, arguments)],
                          capture_output=True, text=True)


class Encoding(unittest.TestCase):
    def test_the_committed_image_holds_the_assets(self) -> None:
        for name, data in load_assets(SOURCES.__getitem__).roms().items():
            self.assertEqual(data, (IMAGE / name).read_bytes(), name)

    def test_a_pixel_lands_where_the_board_fetches_it(self) -> None:
        # Size, upright column and row, pen; then the offset and value of the one byte that is not 0.
        for size, x, y, pen, offset, value in [(8, 7, 0, 3, 8, 0x88), (8, 0, 7, 1, 7, 0x01),
                                               (16, 15, 0, 2, 8, 0x80), (16, 0, 13, 3, 39, 0x44),
                                               (16, 6, 6, 1, 49, 0x02)]:
            picture = tuple(tuple(pen * ((i, j) == (x, y)) for i in range(size)) for j in range(size))
            self.assertEqual({i: byte for i, byte in enumerate(encode(picture)) if byte}, {offset: value})

    def test_notes_are_in_concert_pitch(self) -> None:
        text = f"wave w {'0' * 32}\nsound s w\n a4:1 a4>a5:10 -:3 bb3:2 a#3:2"
        self.assertEqual(parse_sounds(Source.parse("s", text)).sounds["s"].notes,
                         [Note(1, 300, 0), Note(10, 300, 30), Note(3, 0, 0)] + [Note(2, 159, 0)] * 2)

    def test_files_read_alike_however_they_were_saved(self) -> None:
        savers: list[Callable[[str], bytes]] = [
            lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
            lambda text: text.replace("\n", "\r").encode("utf-16"),
            lambda text: (text.upper().replace(" ", "\t").replace("\n", " \n\n") + "\x1a").encode()]
        clean = load_assets(SOURCES.__getitem__)
        for save in savers:
            with tempfile.TemporaryDirectory() as folder:
                for name, text in TEXTS.items():
                    Path(folder, name).write_bytes(save(text))
                self.assertEqual(load_assets(lambda name: Source.read(Path(folder, name))), clean)


class Mistakes(unittest.TestCase):
    def assert_refused(self, name: str, text: str, message: str) -> None:
        with self.subTest(message), self.assertRaisesRegex(BuildError, f"^{name}{message}.*\n  [A-Z].+"):
            load_with(name, text)

    def test_in_the_maze(self) -> None:
        for changes, message in [
                ({(3, 4): "?"}, r":2: column 4: '\?' is not a cell"),
                ({(3, 4): ""}, ":2: this row has 27 cells"),
                ({(3, 4): "_"}, ": the maze has 243 pearls"),
                ({(0, 7): "_"}, ":5: column 1: the border has a gap"),
                ({(13, 15): "#"}, ":13: column 14: the den has changed"),
                ({(13, 26): "#"}, ":24: column 14: rock blocks the player's start"),
                ({(2, 4): "_"}, ":2: column 3: this is a dead end"),
                ({(3, 4): "~"}, ":2: column 4: this is off the tunnel's row"),
                ({(4, 4): "="}, ":2: column 5: a crab that may not turn"),
                ({(x, 9): "_" for x in range(2, 6)}, ":6: column 3: this rock is too thin")]:
            self.assert_refused("maze.txt", maze_with(changes), message)
        self.assert_refused("maze.txt", "", ": the maze has 0 rows")

    def test_a_maze_in_which_an_eaten_crab_cannot_get_home(self) -> None:
        cut = {(x, y): "#" for x in (12, 15) for y in (12, 13)} | {(13, 11): "_", (14, 11): "_"}
        cut |= {(x, 9): "#" for x in (*range(7, 12), *range(16, 21))}
        self.assert_refused("maze.txt", maze_with(cut), r":\d+: column \d+: a crab eaten here would circle")

    def test_in_the_other_files(self) -> None:
        wave = f"wave w {'0' * 32}\n"
        row = "1" * 8 + "\n"
        for name, text, message in [
                ("palette.txt", "ink red ff0000", ":1: this is not an ink"),
                ("palette.txt", "".join(f"ink i{n} #000000\n" for n in range(17)), ":17: the board has"),
                ("palette.txt", "ink a #000000\n\ncolour 0 c a a a b", ":3: there is no ink 'b'"),
                ("palette.txt", "ink a #000000\ncolour 32 c a a a a", ":2: a colour's code cannot be '32'"),
                ("palette.txt", TEXTS["palette.txt"].replace("0x1a", "0x1e"), ": there is no 'no_turn' at"),
                ("tiles.txt", row, ":1: '11111111' starts nothing"),
                ("tiles.txt", "draw 0 a\n" + row * 7, ":1: this drawing has 7 rows"),
                ("tiles.txt", "draw 0 a\n1111111x", ":2: 'x' is not a pen"),
                ("tiles.txt", f"draw 0 a\n{row * 16}draw 1 b\n{row * 8}", ":18: .* needs code 0x01"),
                ("tiles.txt", f"draw 0xbf a\n{row * 16}", ":1: this drawing needs code 0xc0"),
                ("sprites.txt", "draw 0 a\n" + row * 16, ":2: this row has 8 pixels"),
                ("walls.txt", "door\n" + row * 8, ":1: 'door' has 1 tiles"),
                ("sounds.txt", "wave w 123", ":1: this is not a wave"),
                ("sounds.txt", wave * 2, ":2: 'w' is defined twice"),
                ("sounds.txt", wave + "sound s w volume=16\nc4:1", ":2: volume cannot be '16'"),
                ("sounds.txt", wave + "sound s w\nh4:1", ":3: 'h4:1' is not a note"),
                ("sounds.txt", wave + "sound s w\n" + "c4:1 " * 256, ":2: this sound has 256 notes")]:
            self.assert_refused(name, text, message)

    def test_mangled_files_load_or_are_refused_but_never_crash(self) -> None:
        dice = random.Random(1)
        junk = ["", " ", "\n", "\n\n", "#", ".", "-", "=", ":", ">", "0x", "999", "é", "\0", "draw ",
                "wave\n", "sound\n", "ink\n", "door\n", "9" * 5000]
        outcomes = set()
        for name, clean in TEXTS.items():
            for _ in range(25):
                at = dice.randrange(len(clean))
                text = clean[:at] + dice.choice(junk) + clean[at + dice.choice((0, 1, 1, 9, len(clean))):]
                try:
                    assets = load_with(name, text)
                    self.assertEqual(sum(map(len, assets.roms().values())), 2 * 4096 + 32 + 3 * 256)
                    self.assertIn("maze_tiles", assets.c_source())
                    outcomes.add("loaded")
                except BuildError as error:
                    self.assertTrue(str(error).startswith(name), error)
                    outcomes.add("refused")
        self.assertEqual(outcomes, {"loaded", "refused"})


class Command(unittest.TestCase):
    """On a game with the built-in assets and hardly any code, which compiles at once."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.game, self.output = Path(folder.name, "my game"), Path(folder.name, "out")
        shutil.copytree(GAME / "assets", self.game / "assets")
        for name in ("sound.h", "types.h"):
            shutil.copy(GAME / name, self.game)
        (self.game / "start.s").write_text(".area _CODE\nbegin:: ; the start\n jp _work\n.area _DATA\n")
        (self.game / "work.c").write_text("static char count;\nvoid work(void) { ++count; }\n")

    def assert_refused(self, message: str) -> None:
        result = build_game(self.game, "-o", self.output)
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, message)
        self.assertFalse(self.output.exists())

    @unittest.skipUnless(shutil.which("sdcc"), "needs SDCC")
    def test_builds_a_set_and_check_notices_one_changed_byte(self) -> None:
        self.assertEqual(build_game(self.game, "-o", self.output, "--cdb").returncode, 0)
        symbols = (self.output / "game.sym").read_text()
        self.assertIn("begin: equ 0x0080 ; the start\n", symbols)
        self.assertIn("count: equ 0x4c00\n", symbols)
        self.assertIn("L:C$work.c$2$", (self.output / "game.cdb").read_text())
        self.assertEqual(build_game(self.game, "-o", self.output, "--check").returncode, 0)

        chip = self.output / "pacman.6j"
        chip.write_bytes(chip.read_bytes()[:-1] + b"\1")
        result = build_game(self.game, "-o", self.output, "--check")
        self.assertEqual(result.returncode, 1)
        self.assertIn("other bytes for pacman.6j\n", result.stderr)

    @unittest.skipUnless(shutil.which("sdcc"), "needs SDCC")
    def test_refuses_a_program_that_would_not_work(self) -> None:
        for code, message in [("void work(void) { oops; }", r"work\.c:1: error"),
                              ("char lives = 3; void work(void) {}", "initial value"),
                              ("char big[129]; void work(void) {}", "take 129 bytes"),
                              ("const char big[15000] = {1}; void work(void) {}", "too long")]:
            (self.game / "work.c").write_text(code + "\n")
            self.assert_refused(message)

    def test_refuses_missing_and_huge_files(self) -> None:
        (self.game / "assets/maze.txt").write_bytes(bytes(MAX_FILE_BYTES + 1))
        self.assert_refused("maze.txt: is over")
        (self.game / "assets/maze.txt").unlink()
        self.assert_refused("maze.txt: cannot be read")
