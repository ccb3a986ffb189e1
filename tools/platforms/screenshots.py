"""Plays in an X window, opens the menu and the debugger, and leaves a picture of each in build/screenshots.

Usage: screenshots.py WAKA
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FOLDER = Path("build/screenshots")


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True, timeout=60).stdout


def press(key: str, then_wait: float) -> None:
    run("xdotool", "key", key)
    time.sleep(then_wait)


def window_called(pattern: str) -> str:
    return run("xdotool", "search", "--sync", "--onlyvisible", "--name", pattern).strip()


def take_picture(name: str) -> None:
    path = str(FOLDER / f"{name}.png")
    run("convert", "x:root", path)
    if int(run("convert", path, "-format", "%k", "info:")) < 5:
        sys.exit(f"{path} is blank")


def play(waka: str) -> None:
    run(waka, "run", "--frames", "400", "--save-state", state := os.environ["HOME"] + "/title.state")
    game = subprocess.Popen([waka, "play", "--load-state", state])
    try:
        run("xdotool", "windowfocus", "--sync", window_called(" - waka$"))
        press("5", 1)
        press("1", 6)
        press("Left", 1)
        take_picture("game")
        press("Tab", 1)
        take_picture("menu")
        press("Tab", 1)
        press("grave", 2)
        window_called("debugger")
        press("F11", 1)
        take_picture("debugger")
    finally:
        game.terminate()
        game.wait()


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"]
    with (tempfile.TemporaryDirectory() as home,
          subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server):
        try:
            assert server.stdout is not None
            display = ":" + server.stdout.readline().strip()
            os.environ.update(HOME=home, DISPLAY=display, SDL_AUDIODRIVER="dummy")
            play(sys.argv[1])
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
