"""Nothing that a caller does may crash the interpreter."""

import gc
import itertools
import pickle
import random
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import waka
from waka.env import MazeEnv, MazeVectorEnv

ODD = [None, -1, 0, 3, 2**44, 2**63, -2**63, 2**200, 1.5, float("nan"), "", "\0", "\udc80", "lives",
       "(" * 5000, b"", b"\xff" * 16384, (), [[]], ("a", "b"), {}, object(), np.zeros((2, 2)), Path(".")]
REFUSALS = waka.Error, TypeError, ValueError, IndexError


def test_views_outlive_their_emulator_and_cannot_write(game):
    ram, picture, expected = game.ram[0xe00:], game.picture(), game.picture().copy()
    clone = game.copy()
    orphan = clone.ram
    del clone
    gc.collect()
    game.load_state(waka.Emulator().save_state())
    assert (ram[0x14], orphan[0xe14]) == (0, 3) and (picture == expected).all()
    with pytest.raises(ValueError):
        ram[0] = 1
    with pytest.raises(ValueError):
        game.ram.flags.writeable = True


@pytest.mark.filterwarnings("ignore:nanobind")
def test_odd_arguments_are_refused_or_harmless(game):
    refused = 0
    methods = [name for name in dir(game) if not name.startswith("_") and callable(getattr(game, name))]
    for name, value in itertools.product(methods, ODD):
        for arguments, keywords in ((value,), {}), ((1, value), {}), ((), {"a": value}), ((value,) * 4, {}):
            if name == "run_to" and len(arguments) == 1:
                keywords = {"frames": 2}
            try:
                getattr(game.copy(), name)(*arguments, **keywords)
            except REFUSALS:
                refused += 1
    assert refused > len(methods) * len(ODD)
    for key, value in itertools.product(["roms", "set", "timing", "dsw", "dips", "patches", "symbols"], ODD):
        try:
            waka.Emulator(**{key: value}).run(1)
        except REFUSALS:
            pass
    hollow = waka.Emulator.__new__(waka.Emulator)
    for misuse in game.__init__, hollow.step, hollow.copy:
        with pytest.raises(TypeError):
            misuse()


def test_odd_arguments_to_environments():
    keys = ["obs_type", "frameskip", "repeat_action_probability", "level", "noop_max", "render_mode",
            "max_num_frames_per_episode", "num_envs", "num_threads", "autoreset_mode"]
    for key, value in itertools.product(keys, ODD):
        try:
            MazeVectorEnv(**{"obs_type": "ram", key: value}).reset()
        except REFUSALS:
            pass
    one, many = MazeEnv(obs_type="ram"), MazeVectorEnv(2, obs_type="ram")
    for value in -1, 5, 260, 2**64 - 1, 1.5, None:
        for step in lambda: one.step(value), lambda: many.step([0, value]), lambda: many.emulator(value):
            with pytest.raises(REFUSALS):
                step()
    for actions in [], [0], [0] * 3, [[0, 0]]:
        with pytest.raises(waka.Error, match="for each game"):
            many.step(actions)


@pytest.mark.parametrize("action, message", [
    (lambda game: waka.Emulator("missing.zip"), "missing.zip: was not found here"),
    (lambda game: waka.Emulator(b"short"), "roms: "),
    (lambda game: waka.Emulator(bytes(33 << 20)), "the limit is 32 MiB"),
    (lambda game: waka.Emulator(b"bad\xff.zip".decode(errors="surrogateescape")), r"bad\\xff.zip"),
    (lambda game: waka.Emulator(patches=b"nothing"), "is not an IPS or BPS patch"),
    (lambda game: waka.Emulator(dips="lives=9"), "lives"),
    (lambda game: game.run(-1), "cannot run -1 frames"),
    (lambda game: game.run(10**13), "cannot run 10000000000000 frames"),
    (lambda game: game.poke(0x4c00, 256), "from 0 to 255"),
    (lambda game: game.peek(0x10000), "from 0 to 65535"),
    (lambda game: game.sound(), "the sound is off"),
    (lambda game: game.load_state(game.save_state()[:-1]), "damaged"),
    (lambda game: game.set_registers(hl=1, a=256), "does not fit in a"),
    (lambda game: game.set_registers(q=1), "is not a register"),
    (lambda game: game.call("idle_loop"), "does not return"),
    (lambda game: game.call("add_bcd", pc=3), "the PC cannot be given"),
    (lambda game: game.start_game(2), "a game is under way"),
    (lambda game: game.save_recording("no/folder/a.input"), "no/folder"),
])
def test_a_refusal_is_an_error_and_changes_nothing(game, action, message):
    before = game.pack()
    with pytest.raises(waka.Error, match=message):
        action(game)
    assert game.pack() == before


def test_an_action_is_not_taken_for_the_switches_of_its_number(game):
    with pytest.raises(TypeError):
        game.run(1, waka.Action.LEFT)
    game.run(1, np.int64(waka.Input.LEFT))
    assert ~game.peek(0x5000) & 15 == waka.Input.LEFT


@pytest.mark.parametrize("in_child", ["pass", "assert (envs.step([1] * 4)[0] == expected).all()"])
def test_a_vector_environment_survives_a_fork(in_child):
    code = f"""if True:
        import copy, os, signal, sys, waka.env
        envs = waka.env.MazeVectorEnv(4, num_threads=3)
        envs.reset()
        expected = copy.deepcopy(envs).step([1] * 4)[0]
        if os.fork():
            sys.exit(os.wait()[1] != 0)
        signal.alarm(60)
        {in_child}"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_errors_cross_processes():
    with pytest.raises(waka.SetNotFound) as caught:
        waka.Emulator("pacman")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_threads_may_share_an_emulator(game):
    def meddle(seed):
        chance = random.Random(seed)
        for _ in range(150):
            chance.choice([game.picture, game.copy, game.ghosts, game.pack, game.ram.sum, game.registers])()
            game.run(2)

    end = game.frame + 4 * 150 * 2
    expected = game.copy()
    expected.run(end - game.frame)
    threads = [threading.Thread(target=meddle, args=(seed,)) for seed in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert game.trace() == expected.trace()


def test_other_threads_run_meanwhile(game):
    interval, ram = sys.getswitchinterval(), game.ram
    seen = set()
    worker = threading.Thread(target=game.run, args=(100_000,))
    sys.setswitchinterval(1000)  # so that only a call that gives the GIL up lets this thread in
    try:
        worker.start()
        while len(seen) < 3 and worker.is_alive():
            seen.add(int(ram[0xc84]))
            worker.join(0.001)
    finally:
        sys.setswitchinterval(interval)
        worker.join()
    assert len(seen) == 3


def test_ctrl_c_stops_long_runs(game):
    Path("long.toml").write_text(f'roms = "builtin"\nframes = {10**12}\n[[expect]]\nnever = "[lives] > 9"')
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for action in (lambda: game.run(10**12), lambda: game.run_to(0x3ffe, 10**12),
                       lambda: waka._native.run_test("long.toml", "")):
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, 0.05)
                action()
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, previous)


def test_python_may_exit_while_a_daemon_thread_runs():
    code = """if True:
        import threading, time, waka
        def spin():
            game = waka.Emulator()
            while True:
                game.run(1)
        threading.Thread(target=spin, daemon=True).start()
        time.sleep(0.1)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
