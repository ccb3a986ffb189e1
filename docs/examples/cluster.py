"""Searches for a high score on a Dask cluster, and saves the play as a recording.

In each round the workers play random rollouts from the same emulator, and the first half of the best
one is kept. An emulator pickles with its ROMs, so a worker needs the waka package and no files. Each
task has a seed of its own, so the result is the same on any cluster.
"""

import argparse
import random

from distributed import Client, LocalCluster

import waka

STICK = [waka.Input.UP, waka.Input.LEFT, waka.Input.DOWN, waka.Input.RIGHT]
MOVES, FRAMES_PER_MOVE = 16, 16

Rollout = tuple[tuple[int, int], list[waka.Input]]


def roll_out(game: waka.Emulator, moves: list[waka.Input]) -> Rollout:
    """Its merit is how long he lives, and then his score."""
    game = game.copy()
    lived = 0
    for move in moves:
        game.run(FRAMES_PER_MOVE, move)
        if game.evaluate("game.dying"):
            break
        lived += 1
    return (lived, game.evaluate("game.score") or 0), moves


def best_rollout(seed: str, game: waka.Emulator, count: int) -> Rollout:
    chance = random.Random(seed)
    return max(roll_out(game, chance.choices(STICK, k=MOVES)) for _ in range(count))


def search(client: Client, game: waka.Emulator, rounds: int, tasks: int, rollouts: int) -> None:
    for number in range(rounds):
        seeds = [f"{number}/{task}" for task in range(tasks)]
        found = client.map(best_rollout, seeds, game=game, count=rollouts, pure=False)
        _, moves = max(future.result() for future in found)
        for move in moves[:MOVES // 2]:
            game.run(FRAMES_PER_MOVE, move)
        print(f"frame {game.frame}: score {game.evaluate('game.score')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("roms", nargs="?", default="builtin")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="of a running cluster; by default a local one")
    parser.add_argument("--workers", type=int, help="of the local cluster")
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--tasks", type=int, default=8, help="in each round")
    parser.add_argument("--rollouts", type=int, default=100, help="in each task")
    parser.add_argument("--record", metavar="FILE", default="search.input")
    options = parser.parse_args()

    game = waka.Emulator(options.roms, picture=False)
    game.start_game()
    cluster = options.scheduler or LocalCluster(n_workers=options.workers, threads_per_worker=1,
                                                dashboard_address="127.0.0.1:0")
    with Client(cluster) as client:
        search(client, game, options.rounds, options.tasks, options.rollouts)
    if not options.scheduler:
        cluster.close()
    print(game.save_recording(options.record))


if __name__ == "__main__":
    main()
