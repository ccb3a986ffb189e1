#!/usr/bin/env python3
"""Plays the built-in game in a real X window, with real key presses. Usage: window_test.py WAKA"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable

SKIPPED = 77
PATIENCE_SECONDS = 90
WAKA = ""


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)


def stop(process: "subprocess.Popen[bytes]") -> None:
    process.terminate()
    process.wait()


class Desktop(unittest.TestCase):
    SCREEN = "640x640x24"

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = self.home / ".local/share/waka"
        self.settings = self.home / ".config/waka/settings.toml"
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", self.SCREEN],
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(stop, server)
        self.server = server
        assert server.stdout is not None
        with server.stdout as announcement:
            display = ":" + announcement.readline().decode().strip()
        # Mesa is kept out: it is slow without a graphics card, and a leak checker would report its caches.
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "DISPLAY": display,
                            "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
                            "SDL_FRAMEBUFFER_ACCELERATION": "0", "ASAN_OPTIONS": "detect_leaks=0"}

    def tool(self, *command: str) -> str:
        return subprocess.run(command, env=self.environment, cwd=self.home, capture_output=True,
                              text=True).stdout.strip()

    def start(self, *arguments: str, command: str = "play") -> None:
        with open(self.home / "log", "wb") as log:
            self.game = subprocess.Popen([WAKA, command, "-v", *arguments], env=self.environment,
                                         cwd=self.home, stderr=log)
        self.addCleanup(stop, self.game)
        search = ("xdotool", "search", "--onlyvisible", "--name", " - waka$")
        wait_for("the window", lambda: self.game.poll() is not None or self.tool(*search))
        self.assertIsNone(self.game.poll(), self.log())
        self.window = self.tool(*search)
        self.tool("xdotool", "windowfocus", "--sync", self.window)

    def log(self) -> str:
        return (self.home / "log").read_text()

    def keys(self, *names: str) -> None:
        self.tool("xdotool", "key", *names)

    def wait_for_title(self, part: str, present: bool = True) -> None:
        wait_for(f"{part} in the title: {present}",
                 lambda: (part in self.tool("xdotool", "getwindowname", self.window)) == present)

    def recording(self) -> str:
        """The game so far, by way of the recording key."""
        folder = self.data / "recordings"
        count = len(list(folder.glob("*.input")))
        self.keys("F9")
        wait_for("a recording", lambda: len(list(folder.glob("*.input"))) > count)
        return max(folder.glob("*.input")).read_text()

    def frames(self) -> int:
        return int(self.recording().split("#: frames ")[1].split()[0])

    def quit(self) -> None:
        self.keys("Escape")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0, self.log())


class WindowTest(Desktop):
    def test_keys_reach_the_game_and_the_recording_replays_across_a_rewind(self) -> None:
        self.start("--record", "game.input", "--save-state", "played.state")
        self.tool("xdotool", "keydown", "Next")
        wait_for("the self-test", lambda: self.frames() > 400)
        self.tool("xdotool", "keyup", "Next")
        for key, button in (("5", "coin1"), ("1", "start1"), ("Left", "left"), ("g", "right2")):
            self.keys(key)
            wait_for(button, lambda: button in self.recording())

        self.keys("p")
        self.wait_for_title("paused")
        paused_at = self.frames()
        self.keys("shift+p")
        wait_for("one frame", lambda: self.frames() == paused_at + 1)
        self.keys("shift+F7")
        wait_for("the state", lambda: "Saved slot 1" in self.log())
        self.tool("xdotool", "keydown", "BackSpace")
        wait_for("the rewind", lambda: self.frames() < paused_at)
        self.tool("xdotool", "keyup", "BackSpace")
        self.keys("F7")
        wait_for("the load", lambda: self.frames() == paused_at + 1)
        self.keys("F3", "p")
        wait_for("the reset", lambda: "reset" in self.recording())
        self.quit()

        self.tool(WAKA, "run", "--input", "game.input", "--save-state", "replayed.state")
        played, replayed = ((self.home / f"{name}.state").read_bytes() for name in ("played", "replayed"))
        self.assertEqual(played, replayed)

    def test_the_window_shows_the_picture_that_run_gives(self) -> None:
        self.tool(WAKA, "run", "--frames", "400", "--save-state", "title.state")
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("[video]\nsquare_pixels = true\n")
        self.start("--load-state", "title.state")
        self.keys("p")
        self.wait_for_title("paused")
        self.tool(WAKA, "run", "--frames", str(400 + self.frames()), "--screenshot", "expected.png")

        # The middle of the picture, clear of the notices and of the word "Paused".
        def signature(*source: str) -> str:
            return self.tool("convert", *source, "-crop", "448x300+0+60", "-alpha", "off", "-depth", "8",
                             "-format", "%k %#", "info:")

        expected = signature("expected.png", "-sample", "200%")
        self.assertGreater(int(expected.split()[0]), 1)
        wait_for("the picture", lambda: signature("x:" + self.window, "+repage") == expected)

    def test_the_menu_answers_keys_and_the_mouse(self) -> None:
        self.start()
        self.keys("Tab")
        self.wait_for_title("menu")
        self.keys(*["Down"] * 9, "Return", "Left", "Tab")
        wait_for("the file", lambda: self.settings.exists() and "volume = 75" in self.settings.read_text())
        self.tool("xdotool", "mousemove", "--window", self.window, "200", "20", "click", "3")
        self.wait_for_title("menu")
        self.tool("xdotool", "mousemove", "--window", self.window, "200", "480", "click", "1")  # Quit
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0, self.log())

    def test_the_mouse_drags_a_ghost(self) -> None:
        (self.home / "still.input").write_text("100 coin1\n105 -\n130 start1\n135 -\n400 remove pinky\n"
                                               "400 still pacman\n400 still blinky\n"
                                               "400 place blinky 6,8 down\n")
        self.start("--input", "still.input")
        self.tool("xdotool", "keydown", "Next")
        wait_for("the placement", lambda: self.frames() > 410)
        self.tool("xdotool", "keyup", "Next")
        self.keys("F4")
        geometry = self.tool("xdotool", "getwindowgeometry", "--shell", self.window)
        size = dict(line.split("=") for line in geometry.split())

        def move_to(x: int, y: int) -> tuple[str, ...]:
            across, down = (x + 0.5) / 28 * int(size["WIDTH"]), (y + 0.5) / 36 * int(size["HEIGHT"])
            return "mousemove", "--window", self.window, str(int(across)), str(int(down))

        self.tool("xdotool", *move_to(6, 8), "mousedown", "1", *move_to(21, 9), "mouseup", "1")
        wait_for("the drag", lambda: " place blinky 21,9 down" in self.recording())
        self.quit()

    def test_a_mistake_in_the_settings_is_reported_and_left_and_a_signal_keeps_the_recording(self) -> None:
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("[sound]\nvolume = loud\n")
        self.start("--record", "game.input")
        self.keys("minus")
        wait_for("the volume", lambda: "Volume 75%" in self.log())
        stop(self.game)
        self.assertIn("settings.toml:2", self.log())
        self.assertEqual(self.settings.read_text(), "[sound]\nvolume = loud\n")
        self.assertIn("#: end", (self.home / "game.input").read_text())

    @unittest.skipUnless(shutil.which("pulseaudio") and shutil.which("pactl"), "this needs PulseAudio")
    def test_sound_returns_after_the_sound_server_restarts(self) -> None:
        socket = self.home / "pulse.socket"
        self.environment |= {"SDL_AUDIODRIVER": "pulseaudio", "PULSE_SERVER": f"unix:{socket}",
                             "XDG_RUNTIME_DIR": str(self.home)}

        def start_server() -> "subprocess.Popen[bytes]":
            server = subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink",
                                       "-L", f"module-native-protocol-unix socket={socket}"],
                                      env=self.environment, stderr=subprocess.DEVNULL)
            self.addCleanup(stop, server)
            wait_for("the server", lambda: self.tool("pactl", "list", "short", "sinks"))
            return server

        server = start_server()
        self.start()
        for restarts in (1, 2):
            wait_for("a stream", lambda: self.tool("pactl", "list", "short", "sink-inputs"))
            stop(server)
            wait_for("the loss", lambda: self.log().count("has gone") == restarts)
            wait_for("a vain try", lambda: "no server yet" in self.log().rpartition("has gone")[2])
            server = start_server()
            wait_for("the sound", lambda: self.log().count("Sound is back") == restarts)
        wait_for("a stream", lambda: self.tool("pactl", "list", "short", "sink-inputs"))
        self.quit()

    def test_a_kill_keeps_the_recording_and_the_next_start_goes_on_with_the_game(self) -> None:
        (self.home / "start.input").write_text("400 coin1\n405 -\n450 start1\n455 -\n")
        self.tool(WAKA, "run", "--input", "start.input", "--frames", "600", "--save-state", "start.state")
        self.start("--load-state", "start.state", "--record", "game.input")
        self.keys("Left")
        wait_for("the button", lambda: "left" in self.recording())
        self.keys("p")
        self.wait_for_title("paused")
        record = self.home / "game.input"

        def all_is_saved() -> bool:
            kept = [record, *self.data.glob("unfinished/*/*/game.input")]
            length = f"#: frames {self.frames()}\n"
            return len(kept) == 2 and all(length in path.read_text() for path in kept)

        wait_for("the recording", record.exists)
        wait_for("the last frame", all_is_saved)
        self.game.kill()
        self.game.wait()
        self.tool(WAKA, "run", "--input", "game.input", "--save-state", "killed.state")

        self.start("--save-state", "resumed.state")
        self.keys("F5")
        self.wait_for_title("paused")
        self.quit()
        killed, resumed = ((self.home / f"{name}.state").read_bytes() for name in ("killed", "resumed"))
        self.assertEqual(killed, resumed)

    def test_a_closed_terminal_or_a_lost_display_keeps_the_recording(self) -> None:
        for name, server_goes in (("hang-up", False), ("display", True)):
            self.start("--record", name)
            self.recording()
            if server_goes:
                stop(self.server)
            else:
                self.game.send_signal(signal.SIGHUP)
            self.game.wait(PATIENCE_SECONDS)
            self.assertIn("#: end", (self.home / name).read_text())


def main() -> None:
    global WAKA
    missing = [name for name in ("Xvfb", "xdotool", "convert") if shutil.which(name) is None]
    if missing:
        print("Skipped: this needs", ", ".join(missing))
        sys.exit(SKIPPED)
    WAKA = str(Path(sys.argv.pop(1)).resolve())
    unittest.main()


if __name__ == "__main__":
    main()
