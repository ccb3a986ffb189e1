import copy
import json
import pickle
import zlib
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import waka
from waka import Action, Plane

ID = "waka/Maze-v0"
SHAPES = {"rgb": (288, 224, 3), "grayscale": (84, 84), "ram": (4096,), "grid": (11, 36, 28)}


def episode(env, seed):
    """Each step's results, of a whole game of random play."""
    env.reset(seed=seed)
    chance = np.random.default_rng(seed)
    while True:
        results = env.step(chance.integers(5))
        yield results
        if results[2] or results[3]:
            return


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", SHAPES)
def test_passes_gymnasiums_checks(kind):
    env = gymnasium.make(ID, roms="builtin", obs_type=kind, render_mode="rgb_array").unwrapped
    assert env.observation_space.shape == SHAPES[kind]
    check_env(env)
    assert pickle.loads(pickle.dumps(env)).observation_space == env.observation_space


@pytest.mark.parametrize("timing", ["board", "mame"])
def test_an_episode_is_the_game_that_the_command_replays(cli, timing):
    env = gymnasium.make(ID, timing=timing, noop_max=0, level=3, dips=["lives=2"])
    steps = [(zlib.crc32(picture), *rest) for picture, *rest in episode(env, 1)]
    game = env.unwrapped.emulator()
    game.save_recording("a.input")
    cli("run", "--input", "a.input", "--trace-frames", "trace", "--ghosts", "ghosts")
    traces = Path("trace").read_text().splitlines()
    lines = [json.loads(line) for line in Path("ghosts").read_text().splitlines()]
    start = game.frame - 1 - steps[-1][4]["episode_frame_number"]
    assert "level" not in lines[start - 1] and lines[start]["level"] == 3

    score = 0
    for picture, reward, terminated, truncated, info in steps[:-1]:
        frame = start + info["episode_frame_number"]
        score += reward
        assert f"{picture:08x}" == traces[frame].split()[2] and not terminated and not truncated
        if facts := lines[frame].get("game"):
            assert (score, info["score"], info["lives"]) == (facts["score"], facts["score"], facts["lives"])
    assert score > 0 and {step[4]["lives"] for step in steps} == {2, 1, 0} and steps[-1][2]
    assert env.step(0)[1:] == (0, True, False, steps[-1][4])


def test_the_observations_show_the_same_game():
    envs = {kind: gymnasium.make(ID, obs_type=kind, render_mode="rgb_array") for kind in SHAPES}
    for number, results in enumerate(zip(*(episode(env, 5) for env in envs.values()))):
        if number % 50:
            continue
        rgb, grey, ram, _ = (result[0] for result in results)
        greys = np.floor(rgb @ [0.299, 0.587, 0.114] + 0.5)
        means = greys.repeat(7, 0).repeat(3, 1).reshape(84, 24, 84, 8).mean((1, 3))
        assert np.abs(grey - means).max() <= 0.5
        assert (ram == envs["rgb"].unwrapped.emulator().ram).all() and (envs["ram"].render() == rgb).all()


def test_the_grid_agrees_with_the_ghost_line_and_the_maze(game, project):
    game.place("pacman", 1, 10, "up")  # below an energizer
    game.poke("treasure_position", 0x94)
    game.poke("treasure_position + 1", 0x80)
    game.poke("treasure_timer", 100)
    env = gymnasium.make(ID, roms=game, obs_type="grid", noop_max=0, repeat_action_probability=0)
    grid, _ = env.reset()
    rows = [line for line in (project / "src/builtin/game/assets/maze.txt").read_text().splitlines()
            if len(line) == 28 and not line.startswith(";")]
    plan = np.array([list(row) for row in rows])
    assert (grid[Plane.DOT, 3:34] == (plan == ".")).all()
    assert (grid[Plane.ENERGIZER, 3:34] == (plan == "*")).all()
    assert (grid[Plane.WALL, 3:34] == np.isin(plan, ["#", "-"])).all()
    assert np.argwhere(grid[Plane.FRUIT]).tolist() == [[20, 13]]

    modes = set()
    for number in range(150):
        grid = env.step(Action.UP if number < 10 else Action.RIGHT)[0]
        facts = env.unwrapped.emulator().ghosts()
        if facts["game"]["dying"]:
            break
        for name in "pacman", "blinky", "pinky", "inky", "clyde":
            plane, actor = grid[Plane[name.upper()]], facts[name]
            place = actor["tile"]["y"], np.clip(actor["tile"]["x"], 0, 27)
            assert plane[place] == plane.sum() == Action[actor["direction"].upper()]
            modes.add(actor.get("mode"))
            if actor.get("mode") in ("frightened", "eaten"):
                assert grid[Plane[actor["mode"].upper()]][place] == 1
    assert "frightened" in modes


def stick_history(**keywords):
    """What the stick was after each of many one-frame steps that ask for a change."""
    env = gymnasium.make(ID, obs_type="ram", frameskip=1, **keywords)
    env.reset(seed=0)
    held, repeats = 0, []
    for _ in range(400):
        env.step(Action.DOWN if held == waka.Input.UP else Action.UP)
        now = ~env.unwrapped._games.mazes.emulator(0).peek(0x5000) & 15
        repeats.append(now == held)
        held = now
    return np.mean(repeats)


def test_actions_stick_in_a_quarter_of_frames_unless_told_otherwise():
    assert 0.18 < stick_history() < 0.32
    assert (stick_history(repeat_action_probability=0), stick_history(repeat_action_probability=1)) == (0, 1)


@pytest.mark.parametrize("action, start, end", [
    (Action.UP, (6, 8, "down"), (6, 7)), (Action.DOWN, (6, 8, "up"), (6, 9)),
    (Action.LEFT, (9, 9, "right"), (8, 9)), (Action.RIGHT, (9, 9, "left"), (10, 9)),
])
def test_each_action_turns_him_its_way(game, action, start, end):
    game.place("pacman", *start)
    env = gymnasium.make(ID, roms=game, noop_max=0, repeat_action_probability=0, frameskip=10)
    env.reset()
    env.step(action)
    assert tuple(env.unwrapped.emulator().ghosts()["pacman"]["tile"].values()) == end


def test_frame_skips_limits_and_starts_follow_ale():
    env = gymnasium.make(ID, obs_type="ram", frameskip=(2, 5), max_num_frames_per_episode=200)
    steps = list(episode(env, 0))
    assert set(np.diff([step[4]["episode_frame_number"] for step in steps[:-1]])) == {2, 3, 4}
    assert steps[-1][2:4] == (False, True) and steps[-1][4]["episode_frame_number"] == 200
    assert [env.reset()[1][key] for key in ("frame_number", "episode_frame_number")] == [200, 0]

    def start(seed):
        env.reset(seed=seed)
        return env.unwrapped.emulator().frame

    starts = [start(seed) for seed in range(200)]
    assert max(starts) - min(starts) == 30 and starts[:9] == [start(seed) for seed in range(9)]


@pytest.mark.parametrize("mode", list(gymnasium.vector.AutoresetMode)[:2])
@pytest.mark.parametrize("kind", ["grayscale", "grid"])
def test_the_vector_equals_gymnasiums_own_on_any_number_of_threads(kind, mode):
    common = {"num_envs": 5, "obs_type": kind, "frameskip": (20, 40), "dips": "lives=1",
              "max_num_frames_per_episode": 1200}
    envs = [gymnasium.make_vec(ID, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode},
                               **common)]
    envs += [gymnasium.make_vec(ID, num_threads=count, autoreset_mode=mode, **common) for count in (0, 1, 3)]
    assert type(envs[1]).__name__ == "MazeVectorEnv"

    def agree(action):
        expected, *others = [action(each) for each in envs]
        assert all(data_equivalence(expected, other, exact=True) for other in others), (expected, others)
        return expected

    agree(lambda each: each.reset(seed=7))
    ends = np.zeros(2)
    for actions in np.random.default_rng(0).integers(5, size=(130, 5)):
        ends += np.sum(agree(lambda each: each.step(actions))[2:4], 1)
    assert ends.all()
    mask = np.array([True, False, False, True, False])
    assert (agree(lambda each: each.reset(options={"reset_mask": mask})[0]) != 0).any()


def test_a_deep_copy_goes_on_from_the_same_moment():
    env = gymnasium.make(ID, obs_type="grayscale", frameskip=(2, 9))
    env.reset(seed=0)
    for number in range(200):
        if number % 50 == 10:
            clone = copy.deepcopy(env)
        results = env.step(number % 5)
        assert number < 10 or data_equivalence(clone.step(number % 5), results, exact=True)


def test_the_vector_takes_a_limit_of_steps_and_can_be_closed():
    envs = gymnasium.make_vec(ID, 2, max_episode_steps=3, full_action_space=False)
    envs.reset()
    assert [envs.step([0, 0])[3].all() for _ in range(4)] == [False, False, True, False]
    envs.close()
    with pytest.raises(waka.Error, match="is closed"):
        envs.reset()


def test_a_game_for_two_is_refused():
    game = waka.Emulator()
    for button in waka.Input.NONE, waka.Input.COIN1, waka.Input.COIN1, waka.Input.START2:
        game.run(5, button)
        game.run(50)
    with pytest.raises(waka.Error, match="two players"):
        gymnasium.make(ID, roms=game)


def test_a_program_with_another_layout_is_refused():
    with pytest.raises(waka.Error, match="no maze comes into play"):
        gymnasium.make(ID, roms="probe")
