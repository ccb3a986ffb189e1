"""Learns to play by Q-learning, with NumPy alone, and compares its scores with random play's.

The agent sees the 11 by 11 tiles around Pac-Man. One small network values each of the four moves, on
that view turned so that the move points up, so what it learns of one direction holds for all.
Run it with OMP_NUM_THREADS=1, or the idle threads of NumPy's BLAS compete with the games for the cores.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from waka import Action, Plane
from waka.env import MazeVectorEnv

Array = NDArray[Any]

MOVES = np.array([Action.UP, Action.RIGHT, Action.DOWN, Action.LEFT])
REACH, HIDDEN = 5, 64
GAMES, HORIZON = 64, 8
DISCOUNT, TRACE, LEARNING_RATE, DEATH = 0.95, 0.7, 2e-3, -10.0


def make_games(roms: str, count: int) -> MazeVectorEnv:
    games = gymnasium.make_vec("waka/Maze-v0", num_envs=count, roms=roms, obs_type="grid", frameskip=8)
    assert isinstance(games, MazeVectorEnv)
    return games


def views(grids: Array) -> Array:
    """For each game and move: the walls, food, threats and prey around him, as one row."""
    count, _, height, width = grids.shape
    y, x = np.divmod(grids[:, Plane.PACMAN].reshape(count, -1).argmax(1), width)
    offsets = np.arange(-REACH, REACH + 1)
    rows, columns = np.clip(y[:, None] + offsets, 0, height - 1), (x[:, None] + offsets) % width
    near = grids[np.arange(count)[:, None, None], :, rows[:, :, None], columns[:, None, :]] > 0
    prey = near[..., Plane.FRIGHTENED]
    threats = near[..., Plane.BLINKY:Plane.CLYDE + 1].any(-1) & ~prey & ~near[..., Plane.EATEN]
    food = near[..., Plane.DOT] | near[..., Plane.ENERGIZER] | near[..., Plane.FRUIT]
    seen = np.stack([near[..., Plane.WALL], food, threats, prey], 1)
    turned = np.stack([np.rot90(seen, turns, (2, 3)) for turns in range(4)], 1)
    return turned.reshape(count, 4, -1).astype(np.float32)


class Network:
    """One hidden layer, trained by RMSProp."""

    def __init__(self, random: np.random.Generator) -> None:
        inputs = 4 * (2 * REACH + 1) ** 2
        self.first = random.normal(0, 0.05, (inputs, HIDDEN)).astype(np.float32)
        self.second = random.normal(0, 0.05, HIDDEN).astype(np.float32)
        self.squares = [np.zeros_like(self.first), np.zeros_like(self.second)]

    def values(self, rows: Array) -> Array:
        hidden = np.maximum(rows.reshape(-1, len(self.first)) @ self.first, 0)
        return np.reshape(hidden @ self.second, rows.shape[:-1])

    def learn(self, rows: Array, targets: Array, rate: float) -> None:
        hidden = np.maximum(rows @ self.first, 0)
        errors = (targets - hidden @ self.second).astype(np.float32)
        slopes = [rows.T @ (np.outer(errors, self.second) * (hidden > 0)), errors @ hidden]
        for weights, squares, slope in zip([self.first, self.second], self.squares, slopes):
            squares += 0.01 * (slope**2 - squares)
            weights += rate * slope / (np.sqrt(squares) + 1)


def train(roms: str, steps: int, seed: int) -> Network:
    random = np.random.default_rng(seed)
    network = Network(random)
    games = make_games(roms, GAMES)
    grids, info = games.reset(seed=seed * GAMES)
    seen, lives, everyone = views(grids), info["lives"], np.arange(GAMES)
    values = network.values(seen)
    rounds = steps // (GAMES * HORIZON)
    for progress in np.arange(rounds) / max(rounds, 1):
        history = []
        for _ in range(HORIZON):
            explores = random.random(GAMES) < max(0.02, 0.5 - 2 * progress)
            moves = np.where(explores, random.integers(4, size=GAMES), values.argmax(1))
            chosen = seen[everyone, moves]
            grids, points, _, _, info = games.step(MOVES[moves])
            seen, died, lives = views(grids), info["lives"] < lives, info["lives"]
            values = network.values(seen)
            rewards = np.sqrt(np.maximum(points, 0) / 10) + DEATH * died
            history.append((chosen, rewards, DISCOUNT * ~died, values.max(1)))
        targets, target = [], values.max(1)
        for _, rewards, discounts, best in reversed(history):
            target = rewards + discounts * (TRACE * target + (1 - TRACE) * best)
            targets.append(target)
        network.learn(np.concatenate([step[0] for step in history]), np.concatenate(targets[::-1]),
                      float(LEARNING_RATE * (1 - progress)))
    return network


def play(roms: str, count: int, policy: Callable[[Array], Array], recording: str | None = None) -> Array:
    """The scores of whole games, on seeds that training does not use."""
    games = make_games(roms, count)
    grids, _ = games.reset(seed=2**40)
    scores = np.full(count, -1)
    while (scores < 0).any():
        grids, _, terminated, truncated, info = games.step(policy(grids))
        for index in np.flatnonzero((terminated | truncated) & (scores < 0)):
            if recording and info["score"][index] > scores.max():
                games.emulator(int(index)).save_recording(recording)
            scores[index] = info["score"][index]
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roms", nargs="?", default="builtin")
    parser.add_argument("--steps", type=int, default=1_000_000, help="of training, in all the games together")
    parser.add_argument("--games", type=int, default=100, help="how many each player is judged on")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--record", metavar="FILE", help="where to save the agent's best game")
    options = parser.parse_args()

    started = time.monotonic()
    network = train(options.roms, options.steps, options.seed)
    print(f"trained for {options.steps:,} steps in {time.monotonic() - started:.0f} s")
    random = np.random.default_rng(options.seed)
    results = {
        "random": play(options.roms, options.games, lambda grids: random.choice(MOVES, len(grids))),
        "learnt": play(options.roms, options.games,
                       lambda grids: MOVES[network.values(views(grids)).argmax(1)], options.record),
    }
    for name, scores in results.items():
        print(f"{name}: mean {scores.mean():.0f}, deviation {scores.std():.0f}, "
              f"least {scores.min()}, most {scores.max()}")


if __name__ == "__main__":
    main()
