"""Frames per CPU-second of waka/Maze-v0, beside those of ale-py on Tetris, the one game that it ships."""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import ale_py
import gymnasium
import numpy as np

import waka

FRAME_SKIP, GAMES = 4, 16
OBSERVATIONS = ("ram", "grayscale", "rgb")

Stepper = Callable[[], int]


def single(name: str, **keywords: Any) -> Stepper:
    env = gymnasium.make(name, frameskip=FRAME_SKIP, repeat_action_probability=0.25, **keywords)
    env.reset(seed=0)
    env.action_space.seed(0)
    actions = [env.action_space.sample() for _ in range(200)]

    def run() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions) * FRAME_SKIP
    return run


def vector(**keywords: Any) -> Stepper:
    envs = gymnasium.make_vec("waka/Maze-v0", num_envs=GAMES, frameskip=FRAME_SKIP, **keywords)
    envs.reset(seed=0)
    actions = np.random.default_rng(0).integers(len(waka.Action), size=(200, GAMES))

    def run() -> int:
        for row in actions:
            envs.step(row)
        return actions.size * FRAME_SKIP
    return run


def rates(run: Stepper, seconds: float) -> tuple[float, float]:
    """Frames per CPU-second, of all threads together, and per second."""
    frames, cpu, wall = 0, time.process_time(), time.perf_counter()
    while time.perf_counter() - wall < seconds:
        frames += run()
    return frames / (time.process_time() - cpu), frames / (time.perf_counter() - wall)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roms", nargs="?", default="builtin")
    parser.add_argument("--seconds", type=float, default=1, help="of each of the 5 turns that each one takes")
    options = parser.parse_args()
    gymnasium.register_envs(ale_py)
    print(f"waka {waka.__version__}, ale-py {ale_py.__version__}, Gymnasium {gymnasium.__version__}")
    print(f"| Observation | ale-py | waka | Times | waka, {GAMES} games | Times | The same, per second |")
    for observation in OBSERVATIONS:
        keywords = {"obs_type": observation, "roms": options.roms}
        runs = [single("ALE/Tetris-v5", obs_type=observation), single("waka/Maze-v0", **keywords),
                vector(**keywords)]
        # In turns, so that a slow spell of the machine hits all alike.
        turns = [[rates(run, options.seconds) for run in runs] for _ in range(5)]
        ale, one, many = (statistics.median(turn[index][0] for turn in turns) for index in range(3))
        wall = statistics.median(turn[2][1] for turn in turns)
        print(f"| {observation} | {ale:,.0f} | {one:,.0f} | {one / ale:.1f} | {many:,.0f} | {many / ale:.1f} "
              f"| {wall:,.0f} |")


if __name__ == "__main__":
    main()
