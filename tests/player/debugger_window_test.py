#!/usr/bin/env python3
"""Debugs in a real X window, with real clicks and keys. Usage: debugger_window_test.py WAKA"""

import shutil
import subprocess

import window_test
from window_test import wait_for


class DebuggerWindowTest(window_test.Desktop):
    SCREEN = "1366x768x24"

    def click(self, x: int, y: int) -> None:
        self.tool("xdotool", "mousemove", "--window", self.window, str(x), str(y), "click", "1")

    def width(self) -> int:
        geometry = self.tool("xdotool", "getwindowgeometry", "--shell", self.window)
        return int(geometry.split("WIDTH=")[1].split()[0])

    def command(self, line: str) -> None:
        self.keys("Return")
        self.tool("xdotool", "type", line)
        self.keys("Return", "Escape")

    def saved_state(self, name: str) -> bytes:
        self.command(f"save {name}")
        wait_for(name, (self.home / name).exists)
        return (self.home / name).read_bytes()

    def state_at_the_prompt(self, commands: str, *arguments: str) -> bytes:
        (self.home / "commands").write_text(commands + "\nsave expected.state\n")
        self.tool(window_test.WAKA, "debug", *arguments, "--script", "commands")
        return (self.home / "expected.state").read_bytes()

    def test_clicks_and_keys_do_what_the_commands_do_and_the_game_then_goes_on(self) -> None:
        (self.home / "first").write_text("until vblank_handler\nsave ready.state\n")
        self.start("--gui", "--frame", "300", "--script", "first", command="debug")
        wait_for("the script", (self.home / "ready.state").exists)
        stepped = self.state_at_the_prompt("goto 300\nuntil vblank_handler\nstep 2")
        self.keys("F11", "F11", "F11", "shift+F10")
        self.assertEqual(self.saved_state("stepped.state"), stepped)

        tries = iter(range(1_000_000))
        after_frame = self.state_at_the_prompt("goto 301")
        self.click(379, 16)  # Frame
        wait_for("the frame's end", lambda: self.saved_state(f"{next(tries)}.state") == after_frame)

        wide = self.width()
        self.keys("grave")
        self.wait_for_title("debugger", present=False)
        wait_for("the game's own size", lambda: self.width() < wide)
        wait_for("play", lambda: self.frames() > 310)
        self.keys("grave")
        self.wait_for_title("debugger")
        self.command("quit")
        self.assertEqual(self.game.wait(window_test.PATIENCE_SECONDS), 0, self.log())

    def test_with_lines_of_c_the_keys_step_by_line(self) -> None:
        if not shutil.which("sdcc"):
            self.skipTest("needs sdcc")
        self.tool(window_test.WAKA, "new", "game")
        self.tool("make", "-C", "game", f"WAKA={window_test.WAKA}")
        game = ("game/build/pacman", "--symbols", "game/build/game.cdb")
        (self.home / "first").write_text("hold left\nuntil steer\nsave ready.state\n")
        self.start(*game, "--gui", "--script", "first", command="debug")
        wait_for("the script", (self.home / "ready.state").exists)
        stepped = self.state_at_the_prompt("hold left\nuntil steer\nnextline\nnextline\nnextline", *game)
        self.keys("F10", "F10", "F10", "F10", "shift+F10")
        self.assertEqual(self.saved_state("stepped.state"), stepped)

    def test_a_bad_command_in_the_script_exits_with_2(self) -> None:
        (self.home / "first").write_text("frame 2\n\nstpe\nsave late.state\n")
        ended = subprocess.run([window_test.WAKA, "debug", "--gui", "--script", "first"],
                               env=self.environment, cwd=self.home, capture_output=True, text=True,
                               timeout=window_test.PATIENCE_SECONDS)
        self.assertEqual(ended.returncode, 2)
        self.assertIn("first:3: `stpe` is not a command", ended.stderr)
        self.assertFalse((self.home / "late.state").exists())


if __name__ == "__main__":
    window_test.main()
