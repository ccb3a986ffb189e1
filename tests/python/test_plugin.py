import re
import shutil
from pathlib import Path

import pytest

FAILING = 'roms = "builtin"\nframes = 50\n[[expect]]\nframe = 40\nthat = "[credits] == 1"\n'


@pytest.fixture
def run(pytester):
    def run_pytest(*arguments, **outcomes):
        result = pytester.runpytest_subprocess("-rs", *arguments)
        result.assert_outcomes(**outcomes)
        return result.stdout.str()
    return run_pytest


def left_behind(output):
    patterns = r"screenshot: (.*)", r"recording: (.*)", r"waka debug .*"
    return [re.findall(pattern, output) for pattern in patterns]


def test_a_failure_leaves_a_recording_a_screenshot_and_a_command(pytester, run, cli):
    pytester.makepyfile("""
        import pytest, waka

        @pytest.mark.parametrize("name", ["../a b'$(c)"])
        def test_fails(machine, name):
            machine.run(100)
            clone = machine.copy()
            clone.run(5, waka.Input.COIN1)
            clone.run(20)
            assert clone.evaluate("[credits]") == 2

        def test_passes(machine):
            assert machine.frame == 0

        class Hollow(waka.Emulator):
            def __init__(self):
                self.prepare()

            def prepare(self):
                waka.Emulator(b"")

        class TestClass:
            def test_cannot_load(self):
                self.game = waka.Emulator()
                Hollow()
    """)
    screenshots, recordings, commands = left_behind(run("--waka-failures", "my failures", failed=2, passed=1))
    credits = [cli(command, stdin="print [credits]\n").split()[-1] for command in commands]
    assert credits == ["(0)", "(1)", "(0)"]
    cli("run", "--input", recordings[1], "--screenshot", "expected.png")
    assert Path(screenshots[1]).read_bytes() == Path("expected.png").read_bytes()
    assert len(list(Path("my failures").iterdir())) == 6


def test_the_machine_follows_the_settings_and_the_marks(pytester, run, project, ips):
    shutil.copytree(project / "src/builtin/image", "build/set")
    Path("build/names.sym").write_text("mine: equ 0x4c00\n")
    pytester.makeini("[pytest]\nwaka_roms = build/set\nwaka_symbols = build/names.sym")
    pytester.makepyfile(**{"tests/test_it": """
        import pytest

        pytestmark = pytest.mark.waka(dsw=0x11)

        def test_settings(machine):
            assert (machine.address_of("mine"), machine.peek(0x5080)) == (0x4c00, 0x11)

        @pytest.mark.waka("builtin", patches="fix.ips", dsw=0x22)
        def test_mark(machine):
            assert (machine.peek(5), machine.peek(0x5080), "mine" in machine.symbols()) == (0xab, 0x22, False)

        @pytest.mark.waka(roms="pacman")
        def test_without_the_set(machine):
            pass

        @pytest.mark.waka(roms="not/built")
        def test_without_the_files(machine):
            pass
    """})
    Path("tests/fix.ips").write_bytes(ips(5, b"\xab"))
    assert "the set pacman was not found" in run("--strict-markers", passed=2, skipped=1, errors=1)
    assert "elsewhere.zip" in run("--waka-roms", "elsewhere.zip", "-k", "settings", errors=1, deselected=3)


def test_toml_tests_are_items(pytester, run, cli):
    pytester.makepyprojecttoml('[project]\nname = "mine"\n[tool.other]\nframes = 3')
    pytester.makefile(".toml", fails=FAILING, broken=FAILING.replace("that", "thta"), empty="",
                      skips=FAILING.replace("builtin", "pacman"),
                      warns=FAILING.replace("[credits] ==", "2 >"))
    Path("passes.toml").write_text(FAILING.replace("== 1", "== 0"), encoding="utf-16", newline="\r\n")
    output = run(passed=2, failed=2, skipped=1, warnings=1)
    assert "fails.toml:5: frame 40: `[credits] == 1` is false" in output and "broken.toml:5" in output
    screenshots, recordings, commands = left_behind(output)
    assert cli("run", "--input", recordings[0], "--screenshot", "a.png").startswith("40 ")
    assert Path(screenshots[0]).read_bytes().startswith(b"\x89PNG")
    assert cli(commands[0], stdin="print frame\n").endswith("(40)")
    run("empty.toml", failed=1)


def test_the_built_in_games_suite_passes(run, project):
    suite = project / "tests/builtin"
    run("-p", "no:cacheprovider", suite, passed=len(list(suite.glob("*.toml"))))
