"""Checks what docs/windows.md promises, under Wine. Usage: windows-checks.py ZIP NATIVE_WAKA CORE_HOST

Screenshots of the windows go to `screenshots` beside the zip.
"""

import os
import pty
import re
import select
import shutil
import subprocess
import sys
import tempfile
import termios
import time
import unittest
import zipfile
from contextlib import ExitStack
from pathlib import Path
from typing import Callable

ZIP, NATIVE, CORE_HOST = (Path(argument).resolve() for argument in sys.argv[1:4])
PATIENCE_SECONDS = 120
FOREIGN = "Игры 迷路 🐟"
SYSTEM_DLLS = {"advapi32", "bcrypt", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi",
               "shell32", "shlwapi", "user32", "version", "winmm", "ws2_32"}

SCRATCH = Path(tempfile.mkdtemp(prefix="waka-wine-"))
DRIVE = SCRATCH / "prefix/drive_c"
UNPACKED = DRIVE / FOREIGN / ZIP.stem
WAKA = UNPACKED / "waka.exe"
ENVIRONMENT = {"PATH": os.environ["PATH"], "HOME": str(SCRATCH), "LC_ALL": "C.UTF-8", "TERM": "xterm",
               "WINEPREFIX": str(DRIVE.parent), "WINEDEBUG": "-all", "SDL_AUDIODRIVER": "dummy",
               "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="}
AT_END = ExitStack()


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)


def on_drive(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


def quietly(*command: str) -> None:
    """With no pipes, which Wine's services would inherit and keep open."""
    subprocess.run(command, env=ENVIRONMENT, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL, timeout=5 * PATIENCE_SECONDS, check=False)


def setUpModule() -> None:
    unittest.addModuleCleanup(AT_END.close)
    AT_END.callback(shutil.rmtree, SCRATCH, ignore_errors=True)
    screen = AT_END.enter_context(subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24"],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
    AT_END.callback(screen.terminate)
    assert screen.stdout
    ENVIRONMENT["DISPLAY"] = ":" + screen.stdout.readline().decode().strip()
    DRIVE.parent.mkdir()
    quietly("wineserver", "--persistent")
    AT_END.callback(quietly, "wineserver", "--kill")
    quietly("wine", "wineboot", "--init")
    with zipfile.ZipFile(ZIP) as archive:
        archive.extractall(UNPACKED.parent)


class Case(unittest.TestCase):
    """Each test works in a folder of its own, whose name no code page can spell."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix=FOREIGN, dir=DRIVE))

    def call(self, *command: str | Path, status: int = 0, stdin: bytes = b"", **variables: str) -> bytes:
        done = subprocess.run(command, cwd=self.folder, env=ENVIRONMENT | variables, input=stdin,
                              capture_output=True, timeout=PATIENCE_SECONDS, check=False)
        self.errors = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, status, self.errors + done.stdout[-2000:].decode(errors="replace"))
        return done.stdout

    def windows(self, *arguments: str, status: int = 0, stdin: bytes = b"", **variables: str) -> bytes:
        return self.call("wine", WAKA, *arguments, status=status, stdin=stdin, **variables)

    def native(self, *arguments: str, stdin: bytes = b"") -> bytes:
        return self.call(NATIVE, *arguments, stdin=stdin)

    def contents(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def pack_set(self, name: str) -> None:
        """The built-in game, as a zip whose chips are in a folder."""
        self.native("roms", "builtin", "--export", "chips")
        (self.folder / name).parent.mkdir(exist_ok=True)
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for chip in (self.folder / "chips").iterdir():
                archive.write(chip, f"{FOREIGN}/{chip.name}")

    def copy_input(self) -> str:
        shutil.copy(UNPACKED / "tests/builtin/start.input", self.folder)
        return "start.input"


class Package(Case):
    def test_needs_only_windows_own_dlls(self) -> None:
        for binary in (WAKA, UNPACKED / "retroarch/waka_libretro.dll"):
            headers = self.call("x86_64-w64-mingw32-objdump", "-p", binary).decode().lower()
            needed = set(re.findall(r"dll name: (\S+)\.dll", headers))
            self.assertIn("kernel32", needed)
            self.assertEqual(needed - SYSTEM_DLLS, set())

    def test_built_in_suite_passes(self) -> None:
        suite = UNPACKED / "tests/builtin"
        report = self.windows("test", on_drive(suite), "--junit", "junit.xml", "--html", "report.html")
        self.assertIn(f"\n{len(list(suite.glob('*.toml')))} passed, 0 failed, 0 skipped\n", report.decode())
        self.assertIn(FOREIGN, self.contents("junit.xml").decode())

    def test_filter_takes_wildcards(self) -> None:
        suites = on_drive(UNPACKED / "tests")
        listed = self.windows("test", suites, "--list", "--filter", "builtin/coins-*-t?o.")
        self.assertEqual(re.findall(r"[\w-]+\.toml", listed.decode()), ["coins-one-for-two.toml"])

    def test_core_plays_a_set_as_the_native_build_does(self) -> None:
        self.pack_set("набор.zip")
        state = self.call("wine", CORE_HOST, on_drive(UNPACKED / "retroarch/waka_libretro.dll"),
                          on_drive(self.folder / "набор.zip"), "300")
        board = state[20:20 + int.from_bytes(state[12:16], "little")]
        self.assertEqual(board, self.native("run", "набор.zip", "--frames", "300", "--save-state", "-"))


class Files(Case):
    def test_sets_load_from_each_kind_of_archive(self) -> None:
        self.pack_set("набор.zip")
        (self.folder / "chips").rename(self.folder / FOREIGN)
        for method in ("LZMA", "LZMA2", "PPMd", "BZip2"):
            self.call("7z", "a", f"-m0={method}", f"{method}.7z", FOREIGN)
        expected = self.native("run", "--frames", "300")
        for name in (FOREIGN, "набор.zip", "LZMA.7z", "LZMA2.7z", "PPMd.7z", "BZip2.7z"):
            with self.subTest(name):
                self.assertEqual(self.windows("run", f".\\{name}", "--frames", "300"), expected)

    def test_sets_are_found_by_waka_roms_and_in_appdata(self) -> None:
        expected = self.native("run", "--frames", "300")
        self.pack_set("наборы/listed.zip")
        folders = f'C:\\windows;"{on_drive(self.folder / "наборы")}";'
        self.assertEqual(self.windows("run", "listed", "--frames", "300", WAKA_ROMS=folders), expected)
        self.windows("run", "listed", "--frames", "300", status=2)
        (app_data() / "roms").mkdir(parents=True, exist_ok=True)
        shutil.copy(self.folder / "наборы/listed.zip", app_data() / "roms/kept.zip")
        self.assertEqual(self.windows("run", "kept", "--frames", "300"), expected)

    def test_outputs_are_the_native_ones_in_files_and_pipes(self) -> None:
        run = ("run", "--input", self.copy_input(), "--frames", "700")
        for flag in ("--save-state", "--dump-ram", "--wav", "--trace-frames", "--ghosts"):
            with self.subTest(flag):
                expected = self.native(*run, flag, "-")
                self.assertEqual(self.windows(*run, flag, "-"), expected)
                (self.folder / "вывод 🐟").write_text("to be replaced")
                self.windows(*run, flag, "вывод 🐟")
                self.assertEqual(self.contents("вывод 🐟"), expected)
        self.windows(*run, "--wav", "nul", "--dump-ram", "NUL")
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"start.input", "вывод 🐟"})

    def test_states_come_through_stdin(self) -> None:
        state = self.native("run", "--input", self.copy_input(), "--frames", "700", "--save-state", "-")
        go_on = ("run", "--load-state", "-", "--frames", "200")
        self.assertEqual(self.windows(*go_on, stdin=state), self.native(*go_on, stdin=state))

    def test_a_reader_that_leaves_is_no_error(self) -> None:
        for arguments in (("run", "--frames", "100000", "--dump-ram", "-"), ("disasm",)):
            with subprocess.Popen(["wine", WAKA, *arguments], env=ENVIRONMENT, stdin=subprocess.DEVNULL,
                                  stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
                assert process.stdout and process.stderr
                process.stdout.read(100)
                process.stdout.close()
                self.assertEqual((process.stderr.read(), process.wait()), (b"", 141))

    def test_an_input_is_not_replaced_under_another_spelling(self) -> None:
        before = self.contents(self.copy_input())
        self.windows("run", "--input", "start.input", "--frames", "1", "--wav", ".\\START.INPUT", status=2)
        self.assertEqual(self.contents("start.input"), before)

    def test_scripts_may_be_utf_16_as_powershell_writes_them(self) -> None:
        script = "print 6 * 7\r\nsave копия.state\r\n".encode("utf-16")
        self.assertIn(b"42", self.windows("debug", stdin=script))
        self.assertTrue((self.folder / "копия.state").exists())

    def test_find_gives_the_native_recording(self) -> None:
        find = ("find", "--until", "game.dots_eaten >= 20", "--jobs", "2", "--output", "-")
        self.assertEqual(self.windows(*find), self.native(*find))

    def test_tests_and_golden_files_move_both_ways(self) -> None:
        self.pack_set("наборы/набор.zip")
        make = ("make-test", self.copy_input(), "наборы/набор.zip", "--frames", "700", "--output")
        self.windows(*make, "from-windows\\тест.toml")
        self.native(*make, "from-linux/тест.toml")
        for name in ("тест.toml", "тест.input", "тест.trace"):
            self.assertEqual(self.contents(f"from-windows/{name}"), self.contents(f"from-linux/{name}"))
        self.assertIn(b"1 passed", self.native("test", "from-windows"))
        self.assertIn(b"1 passed", self.windows("test", "from-linux"))

        trace = self.contents("from-linux/тест.trace")
        (self.folder / "from-linux/тест.trace").write_bytes(trace[:1000])
        self.windows("test", "from-linux", "--update")
        self.assertEqual(self.contents("from-linux/тест.trace"), trace)

    def test_a_printed_command_runs_in_the_command_prompt(self) -> None:
        awkward = self.folder / "R&D (it's) ^1, 迷路"
        awkward.mkdir()
        shutil.copy(self.folder / self.copy_input(), awkward)
        (awkward / "fails.toml").write_text(
            'roms = "builtin"\ninput = "start.input"\nframes = 500\n[[expect]]\nframe = 450\nthat = "0"\n')
        report = self.windows("test", awkward.name, status=1).decode()
        command = re.findall(r"waka debug .*", report)[0]
        # By way of a variable, since Wine would quote an argument again.
        answer = self.call("wine", "cmd", "/c", "%PASTED%", stdin=b"print [lives] * 1000 + frame\n",
                           PASTED=command, WINEPATH=on_drive(UNPACKED))
        self.assertIn(b"3450", answer)


def app_data() -> Path:
    return next(DRIVE.glob("users/*/AppData/Roaming")) / "waka"


class Console(Case):
    """Wine gives a program a console when it is started from a terminal."""

    def start(self, *arguments: str) -> None:
        self.terminal, other_end = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        termios.tcsetwinsize(other_end, (50, 200))
        self.process = subprocess.Popen(["setsid", "--ctty", "wine", WAKA, *arguments], cwd=self.folder,
                                        env=ENVIRONMENT, stdin=other_end, stdout=other_end, stderr=other_end)
        self.addCleanup(os.close, other_end)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.screen = b""

    def type(self, keys: str) -> None:
        self.screen = b""
        os.write(self.terminal, keys.encode())

    def expect(self, pattern: str) -> None:
        def shown() -> object:
            while select.select([self.terminal], [], [], 0)[0]:
                self.screen += os.read(self.terminal, 4096)
            text = re.sub(r"\x1b\[[\d?;]*[A-Za-z]", "", self.screen.decode(errors="replace"))
            return re.search(pattern, text, re.DOTALL)

        try:
            wait_for(pattern, shown)
        except AssertionError as error:
            raise AssertionError(f"{error} in {self.screen!r}") from None

    def test_prompt_completes_remembers_and_breaks_in(self) -> None:
        prompt = r".*\(waka\)"
        self.start("debug")
        self.expect(prompt)
        self.type("pri\t")
        self.expect("nt")
        self.type("6 * 7\r")
        self.expect("42" + prompt)
        self.type("\x1b[A\r")
        self.expect("42" + prompt)
        self.type("save копия.state\r")
        self.expect("Wrote ?копия" + prompt)
        self.type("\x03")  # Unlike Windows, Wine does not give up the line, but the program must live on.
        self.type("print 7 * 8\r")
        self.expect("56" + prompt)
        self.type("continue\r")
        self.expect("Ctrl-C")
        self.type("\x03")
        self.expect("interrupted" + prompt)
        self.type("quit\r")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0)
        self.assertTrue((self.folder / "копия.state").exists())

    def test_ctrl_c_ends_a_search_with_the_best_so_far(self) -> None:
        self.start("find", "--until", "0", "--maximize", "score_1", "--seconds", "600",
                   "--output", "best.input")
        self.expect("frames")
        self.type("\x03")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 1)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["best.input"])
        self.native("run", "--input", "best.input")

    def test_ctrl_c_ends_a_run(self) -> None:
        self.start("run", "--frames", "10000000", "--trace-frames", "run.trace")
        self.expect("frame")
        self.type("\x03")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 130)
        self.assertEqual(list(self.folder.glob(".*")), [])


class Desktop(Case):
    def double_click(self, *arguments: str) -> None:
        """`start` gives it a new console, as Explorer does."""
        self.process = subprocess.Popen(["wine", "start", "/wait", on_drive(WAKA), *arguments],
                                        cwd=self.folder, env=ENVIRONMENT, stdin=subprocess.DEVNULL)
        self.addCleanup(self.process.wait)
        self.addCleanup(quietly, "wine", "taskkill", "/f", "/im", WAKA.name)

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(["xdotool", *arguments], env=ENVIRONMENT, capture_output=True, text=True,
                              check=False).stdout.strip()

    def windows_named(self, pattern: str) -> list[str]:
        return self.xdotool("search", "--onlyvisible", "--name", pattern).split()

    def focus(self, pattern: str) -> None:
        wait_for(f"a window named {pattern}", lambda: self.windows_named(pattern))
        self.xdotool("windowfocus", "--sync", self.windows_named(pattern)[0])

    def screenshot(self, name: str) -> None:
        time.sleep(1)  # for whoever looks at it: nothing is asserted of the picture
        (ZIP.parent / "screenshots").mkdir(exist_ok=True)
        self.call("import", "-window", "root", ZIP.parent / f"screenshots/{name}.png")

    def recording(self) -> str:
        """The game so far, by way of the recording key."""
        folder = app_data() / "recordings"
        count = len(list(folder.glob("*.input")))
        self.xdotool("key", "F9")
        wait_for("a recording", lambda: len(list(folder.glob("*.input"))) > count)
        return max(folder.glob("*.input")).read_text()

    def frames(self) -> int:
        return int(re.findall(r"#: frames (\d+)", self.recording())[0])

    def test_a_game_played_by_double_click_replays_on_linux(self) -> None:
        self.double_click("--record", "игра.input", "--save-state", "игра.state")
        self.focus(" - waka$")
        wait_for("the console to close", lambda: len(self.windows_named(".")) == 1)
        self.xdotool("keydown", "Next")
        wait_for("the self-test", lambda: self.frames() > 400)
        self.xdotool("keyup", "Next")
        for key, button in (("5", "coin1"), ("1", "start1"), ("Left", "left")):
            self.xdotool("key", key)
            wait_for(button, lambda: button in self.recording())
        self.screenshot("game")
        self.xdotool("key", "Tab")
        self.screenshot("menu")
        self.xdotool("key", "Tab", "shift+F7")
        wait_for("a state in AppData", lambda: list(app_data().glob("states/*.state")))
        self.xdotool("key", "Escape")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.native("run", "--input", "игра.input", "--save-state", "-"),
                         self.contents("игра.state"))

    def test_debugger_opens_in_windows(self) -> None:
        (self.folder / "script").write_text("save at-700.state\n")
        self.double_click("debug", "--gui", "--input", self.copy_input(), "--frame", "700",
                          "--script", "script")
        self.focus(" - waka$")
        wait_for("the script", (self.folder / "at-700.state").exists)
        self.screenshot("debugger")
        self.assertEqual(self.contents("at-700.state"),
                         self.native("run", "--input", "start.input", "--frames", "701", "--save-state", "-"))

    def test_an_error_shows_in_a_box(self) -> None:
        (self.folder / "набор.zip").write_text("not a zip")
        self.double_click("набор.zip")
        self.focus("^waka$")
        self.screenshot("error")
        self.xdotool("key", "Return")
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 2)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[4:], verbosity=2)
