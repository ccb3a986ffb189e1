"""Builds the first release from this checkout's history, for the benchmark to run beside today's."""

import subprocess
import sys
from pathlib import Path

COMMIT = "014d639"


def first_release(checkout: Path) -> Path | None:
    """Nothing if it cannot be had, as in a shallow clone."""
    home = checkout / "build" / COMMIT
    program = home / "build/headless/waka"
    if program.exists():
        return program
    print(f"Building the first release in {home}, once. That takes minutes.", file=sys.stderr, flush=True)
    home.mkdir(parents=True, exist_ok=True)
    script = '''git -C "$0" archive "$1" | tar -x &&
                cmake --preset headless && cmake --build build/headless --target waka'''
    built = subprocess.run(["sh", "-c", script, checkout, COMMIT], cwd=home, capture_output=True, text=True)
    if built.returncode == 0:
        return program
    print(f"It cannot be built here, so it is left out:\n{built.stderr[-400:]}", file=sys.stderr)
    return None
