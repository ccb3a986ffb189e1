import copy
import io
import json
import os
import pickle
import shutil
import subprocess
import wave
import zipfile
import zlib
from pathlib import Path

import numpy as np
import pytest

import waka
from waka import Input


def play(game, script, frames):
    """Yields after each frame of a script that holds only buttons."""
    lines = [line.split("#")[0].split() for line in Path(script).read_text().splitlines()]
    changes = {int(words[0]): sum(Input[word.upper()] for word in words[1:] if word != "-")
               for words in lines if words}
    held = Input.NONE
    for frame in range(frames):
        held = changes.get(frame, held)
        game.run(1, held)
        yield frame


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, contents in files.items():
            writer.writestr(name, contents)
    return archive.getvalue()


@pytest.mark.parametrize("timing", ["board", "mame"])
def test_every_output_equals_the_commands(cli, project, timing):
    script, frames = project / "tests/builtin_game/two-levels.input", 1500
    cli("run", "builtin", "--input", script, "--frames", frames, "--timing", timing,
        "--trace-frames", "trace", "--dump-ram", "ram", "--ghosts", "ghosts", "--wav", "a.wav",
        "--save-state", "state", "--screenshot", "a.png")
    traces, lines = Path("trace").read_text().splitlines(), Path("ghosts").read_text().splitlines()
    dumps = np.fromfile("ram", np.uint8).reshape(frames, -1)
    with wave.open("a.wav") as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), np.int16).reshape(frames, -1)
    assert samples.any() and "aimed" in lines[-1]

    game = waka.Emulator("builtin", timing=timing, sound=True)
    ram = game.ram
    for frame in play(game, script, frames):
        assert game.trace() == traces[frame]
        assert f"{zlib.crc32(game.picture()):08x}" == traces[frame].split()[2]
        assert (np.r_[ram[:0x800], ram[0xc00:]] == dumps[frame, :0xc00]).all()
        assert (game.sound() == samples[frame]).all()
        assert game.ghosts() == json.loads(lines[frame])
    assert game.save_state() == Path("state").read_bytes()
    assert game.screenshot() == Path("a.png").read_bytes()


def test_a_pass_through_is_seen_and_survives_a_pickle(cli, project):
    script = project / "tests/builtin_game/pass-through.input"
    expected = json.loads(cli("run", "--input", script, "--ghosts", "-").splitlines()[-1])
    game = waka.Emulator()
    list(play(game, script, expected["frame"] + 1))
    assert game.ghosts() == expected and game.evaluate("pass_through") == 1
    assert pickle.loads(pickle.dumps(game)).evaluate("pass_through") == 1


def test_options_are_the_flags(cli):
    game = waka.Emulator("builtin", dsw=0x49, dips=["lives=5"], timing="mame")
    game.run(5000)
    assert game.trace() == cli("waka run --frames 5000 --dsw 0x49 --dip lives=5 --timing mame")


def test_roms_come_from_any_kind_of_file_or_from_bytes(cli, chips, project):
    program = b"".join(chips[f"pacman.6{socket}"] for socket in "efhj")
    Path("set.zip").write_bytes(zipped(chips))
    expected = cli("run", "--frames", 200)
    for game in (waka.Emulator(project / "src/builtin/image"), waka.Emulator("set.zip"),
                 waka.Emulator(zipped(chips)), waka.Emulator(bytearray(program), set="builtin"),
                 waka.Emulator(np.frombuffer(program, np.uint8), set="builtin")):
        game.run(200)
        assert game.trace() == expected


def test_patches_come_from_paths_or_bytes(cli, ips):
    art = ips(0, bytes(range(256)) * 16)
    Path("art.5e.ips").write_bytes(art)
    expected = cli("run", "--frames", 200, "--patch", "art.5e.ips")
    assert expected != cli("run", "--frames", 200)
    for patches in "art.5e.ips", [Path("art.5e.ips")], ("art.5e.ips", art), [zipped({"art.5e.ips": art})]:
        game = waka.Emulator(patches=patches)
        game.run(200)
        assert game.trace() == expected


@pytest.mark.parametrize("clone", [waka.Emulator.copy, copy.copy, copy.deepcopy,
                                   lambda game: pickle.loads(pickle.dumps(game))])
def test_a_clone_is_the_same_and_goes_its_own_way(cli, game, clone):
    game.run(100, Input.LEFT)
    game.note = "mine"
    other, before = clone(game), game.trace()
    assert (other.trace(), other.note) == (before, "mine")
    other.run(50, Input.RIGHT)
    assert game.trace() == before
    other.save_recording("other.input")
    assert cli("run", "--input", "other.input") == other.trace()


def test_a_pickle_needs_no_files(cli, chips, ips):
    Path("set.zip").write_bytes(zipped(chips | {"pacman.6j": chips["pacman.6j"][:-1] + b"\1"}))
    Path("art.5e.ips").write_bytes(ips(0, b"\x55" * 999))
    Path("names.sym").write_text("mine: equ 0x4e14\n")
    game = waka.Emulator("set.zip", patches="art.5e.ips", symbols="names.sym")
    game.start_game()
    pickled = pickle.dumps(game)
    for name in "set.zip", "art.5e.ips", "names.sym":
        Path(name).unlink()
    other = pickle.loads(pickled)
    assert other.peek("mine") == 3
    for each in game, other:
        each.run(99, Input.UP)
    assert other.trace() == game.trace()
    command = other.save_recording("run.input")
    assert cli(command.replace("waka debug", "waka run").split(" --frame")[0]) == game.trace()


def test_a_pickle_of_version_1_still_opens(project):
    game = pickle.loads((project / "tests/python/version-1.pickle").read_bytes())
    assert game.trace() == (project / "tests/automation/samples/version-1.trace").read_text().strip()


def test_states_pass_to_and_from_the_command(cli):
    cli("run", "--frames", 900, "--save-state", "a.state")
    game = waka.Emulator()
    game.load_state(bytearray(Path("a.state").read_bytes()))
    assert game.run_to("vblank_handler")
    game.step()
    Path("b.state").write_bytes(game.save_state())
    game.run(1)
    assert game.trace() == cli("run", "--frames", 901) == cli("run", "--load-state", "b.state", "--frames", 1)


def test_expressions_and_symbols(game, project):
    assert game.evaluate("[lives] * 2") == 6 and game.evaluate("pinky.target.x") is None
    assert game.symbols()["lives"] == game.address_of("lives") == 0x4e14
    game.poke("lives + 1", 2)
    assert game.ram[0xe15] == game.peek(0x4e15) == 2
    with pytest.raises(waka.Error, match="Did you mean `lives`"):
        game.evaluate("[livs]")
    with pytest.raises(waka.Error, match="watch_ghosts"):
        waka.Emulator(ghosts=False).evaluate("game.score")


def test_placements_show_at_once_and_are_recorded(cli, game):
    game.place("pacman", 15, 23, "up")
    game.place("pinky", 21, 8, "down")
    for line in "still pacman", "remove blinky", "phase chase":
        game.arrange(line)
    # Four ahead of him, and with the original's overflow four to the left.
    assert game.ghosts()["pinky"]["target"] == {"x": 11, "y": 19}
    game.run(60)
    game.save_recording("a.input")
    assert json.loads(cli("run", "--input", "a.input", "--ghosts", "-").splitlines()[-1]) == game.ghosts()
    with pytest.raises(waka.Error, match="wall"):
        game.place("pinky", 0, 3, "down")


def test_steps_and_stops_are_the_debuggers(cli, game):
    command = game.save_recording("a.input")
    names = ["pc", "af", "hl", "sp", "r", "cycle"]
    shown = cli(command, stdin="break eat_dot\ncontinue\ncontinue\nstep 20\n"
                + "".join(f"print {name}\n" for name in names)).splitlines()[-len(names):]
    assert game.run_to("eat_dot") and game.run_to("eat_dot")
    assert game.registers()["pc"] == game.address_of("eat_dot")
    start = game.evaluate("cycle")
    assert sum(game.step() for _ in range(20)) == game.evaluate("cycle") - start
    values = game.registers() | {"cycle": game.evaluate("cycle")}
    assert [f"({values[name]})" in line for name, line in zip(names, shown)] == [True] * len(names), shown
    frame = game.frame
    assert not game.run_to("celebrate", frames=5) and game.frame == frame + 5


def test_a_routine_can_be_called_in_a_loop(game):
    frame, registers = game.frame, game.registers()
    for number in range(0, 100, 7):
        for more in range(0, 100, 9):
            # SDCC passes the two in A and L, and the sum stops at 99.
            result = game.call("add_bcd", a=int(str(number), 16), l=int(str(more), 16))
            assert result.registers["a"] == int(str(min(number + more, 99)), 16)
    assert (game.frame, game.registers()) == (frame, registers)
    assert pickle.loads(pickle.dumps(result)).registers == result.registers


def test_a_recording_opens_in_the_debugger_after_any_change(cli, game):
    def shown():
        return cli(game.save_recording("a.input"), stdin="print [lives] * 1000000 + frame\n")

    game.poke("lives", 7)
    game.run(10)
    assert f"({7000000 + game.frame - 1})" in shown() and "#: state" not in Path("a.input").read_text()
    game.run_to("move_blinky")
    game.set_registers(ix=5, **{"hl'": 6})
    game.poke("lives", 8)
    assert f"({8000000 + game.frame})" in shown()
    game.run(30, Input.RIGHT)
    shown()
    assert cli("run", "--input", "a.input") == game.trace()
    game.load_state(game.save_state())
    assert "(8000" in shown()


@pytest.mark.parametrize("change", [
    lambda game: game.place("pacman", 8, 9, "right"), lambda game: game.poke("lives", 1),
    lambda game: game.run_to("move_clyde"), lambda game: game.set_registers(ix=5),
    lambda game: (game.run_to("move_clyde"), game.poke("lives", 1), game.step()),
    lambda game: (game.run_to("move_clyde"), game.load_state(game.save_state())),
    lambda game: (game.load_state(game.save_state()), game.poke("lives", 1)),
])
def test_the_command_opens_the_very_moment(cli, game, change):
    game.run(30, Input.LEFT)
    change(game)
    parts = ["pc", "ix", "cycle", "[lives]", "pacman.tile.y"]
    shown = cli(game.save_recording(" odd\n'name.input"), stdin="".join(f"print {part}\n" for part in parts))
    assert [line.split()[-1] for line in shown.splitlines()[-5:]] == [f"({game.evaluate(p)})" for p in parts]


def test_cs_variables_and_lines_are_addresses(cli):
    if not shutil.which("sdcc"):
        pytest.skip("there is no sdcc")
    cli("new", "mine")
    subprocess.run(["make", "-C", "mine", f"WAKA={os.environ['WAKA_PROGRAM']}"], check=True)
    game = waka.Emulator(next(Path("mine").rglob("*.6e")).parent, symbols=Path("mine").rglob("*.cdb"))
    assert game.run_to("main")
    game.run(20)
    game.poke("fish.y", 77)
    assert game.evaluate("fish.y") == game.peek("&fish.y") == 77
    assert game.address_of("fish.y") == game.evaluate("&fish.y")


def test_outputs_never_replace_another_kind_of_file(game, chips):
    Path("set.zip").write_bytes(zipped(chips))
    for save in game.save_recording, game.save_screenshot:
        with pytest.raises(waka.Error, match="is an archive"):
            save("set.zip")
    assert Path("set.zip").read_bytes() == zipped(chips)


def test_a_notebook_gets_its_picture(cli):
    formatters = pytest.importorskip("IPython.core.formatters")
    game = waka.Emulator(picture=False)
    game.run(1234)
    cli("run", "--frames", 1234, "--screenshot", "a.png")
    assert formatters.DisplayFormatter().format(game)[0]["image/png"] == Path("a.png").read_bytes()
