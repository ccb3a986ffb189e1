"""These tests run on an installed wheel, by `tools/python --test`. Their judge is the `waka` program."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest

import waka

pytest_plugins = ["pytester"]

PROJECT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WAKA_ROMS", raising=False)
    for name in "HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME":
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture
def project():
    return PROJECT


@pytest.fixture
def cli():
    """Runs `waka` with those arguments, or a printed command, and returns its output."""
    program = os.environ.get("WAKA_PROGRAM") or pytest.skip("WAKA_PROGRAM does not name the waka program")

    def run(*arguments, stdin=""):
        if str(arguments[0]).startswith("waka "):
            arguments = shlex.split(arguments[0])[1:]
        done = subprocess.run([program, *map(str, arguments)], input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()
    return run


@pytest.fixture
def game():
    made = waka.Emulator("builtin")
    made.start_game()
    return made


@pytest.fixture
def chips():
    """Tidepool's files, by name."""
    return {file.name: file.read_bytes() for file in (PROJECT / "src/builtin/image").iterdir()}


@pytest.fixture
def ips():
    def patch(offset, data):
        return b"PATCH" + offset.to_bytes(3, "big") + len(data).to_bytes(2, "big") + data + b"EOF"
    return patch
