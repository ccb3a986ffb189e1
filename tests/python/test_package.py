import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import pytest

import waka


def python(*arguments):
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_is_installed_and_needs_nothing_but_the_c_and_cpp_libraries(project, cli):
    assert project not in Path(waka.__file__).parents
    assert cli("--version").split()[-1] == waka.__version__ == importlib.metadata.version("waka")
    needs = subprocess.check_output(["ldd", waka._native.__file__], text=True)
    outside = {line.split()[0].split(".")[0] for line in needs.splitlines()
               if "=>" in line and "waka.libs" not in line}
    assert outside <= {"libc", "libm", "libstdc++", "libgcc_s", "libz"}


def test_it_works_without_gymnasium_or_pytest():
    hide = "import sys; sys.modules['gymnasium'] = sys.modules['pytest'] = None"
    assert python("-c", hide + "; import waka; print(waka.Emulator().frame)") == "0\n"


def test_mypy_knows_its_types():
    pytest.importorskip("mypy")
    Path("user.py").write_text("""if True:
        import waka
        game = waka.Emulator("builtin", timing="mame", patches=[b"", "a.ips"]).copy()
        resets: int = game.run(5, waka.Input.COIN1 | waka.Input.UP) + game.call("a", hl=1).cycles
        value: int | None = game.evaluate("[credits]")
        height: int = game.picture().shape[0] + game.ram.size + game.ghosts()["frame"]
        game.run("5")  # type: ignore[arg-type]
        waka.Emulator(timing="fast")  # type: ignore[arg-type]
    """)
    assert "Success" in python("-m", "mypy", "--strict", "user.py")


def test_the_manuals_examples_run(project):
    blocks = re.findall(r"```python\n(.*?)```", (project / "docs/python.md").read_text(), re.DOTALL)
    Path("test_manual.py").write_text("\n".join(blocks))
    assert re.search(r"\d+ passed", python("-m", "pytest", "-W", "error", "test_manual.py"))


def test_the_example_agent_beats_random_play(project, cli, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    output = python(project / "docs/examples/learn.py", "--steps", 150_000, "--games", 20,
                    "--record", "best.input")
    (random, _), (learnt, most) = [map(int, pair) for pair in re.findall(r"mean (\d+).*most (\d+)", output)]
    assert learnt > 1.5 * random
    assert f'"score":{most},' in cli("run", "--input", "best.input", "--ghosts", "-")


def test_the_cluster_example_finds_the_same_play_with_any_workers(project, cli):
    pytest.importorskip("distributed")
    outputs = [python(project / "docs/examples/cluster.py", "--workers", workers, "--rounds", 3,
                      "--rollouts", 5, "--record", f"{workers}.input") for workers in (1, 2)]
    assert Path("1.input").read_text() == Path("2.input").read_text()
    score = re.findall(r"score (\d+)", outputs[0])[-1]
    assert int(score) > 300
    assert f'"score":{score},' in cli("run", "--input", "1.input", "--ghosts", "-").split()[-1]
