"""`waka/Maze-v0`, alone and as a vector. The rules are in C++, and these classes only translate."""

from __future__ import annotations

import copy
import operator
from collections.abc import Sequence
from typing import Any, Literal, SupportsIndex, TypeAlias

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from waka import _native
from waka._native import Action, Error
from waka.emulator import Emulator, File

Bytes: TypeAlias = NDArray[np.uint8]
Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]

_INFO_KEYS = ("score", "lives", "level", "episode_frame_number", "frame_number")
_MASK_KEYS = tuple(f"_{key}" for key in _INFO_KEYS)
_EMULATOR_KEYS = ("set", "timing", "dsw", "dips", "patches", "symbols")


def _start_of(roms: File | Emulator, options: dict[str, Any]) -> Emulator:
    for key in options:
        if key not in _EMULATOR_KEYS:
            raise TypeError(f"this environment has no keyword {key!r}")
        if isinstance(roms, Emulator):
            raise Error(f"{key}: `roms` is an Emulator, which has its options already\n"
                        "  Give this to waka.Emulator instead.")
    return roms if isinstance(roms, Emulator) else Emulator(roms, ghosts=False, **options)


def _least_and_most(frameskip: int | Sequence[int]) -> tuple[int, int]:
    if not isinstance(frameskip, Sequence):
        return operator.index(frameskip), operator.index(frameskip)
    if len(frameskip) != 2 or frameskip[0] >= frameskip[1]:
        raise Error(f"frameskip: {frameskip!r} holds no number of frames\n"
                    "  Give one number, or a pair that leaves out its upper end: (2, 5) is 2, 3 or 4.")
    return operator.index(frameskip[0]), operator.index(frameskip[1]) - 1


class _Games:
    """The games of either kind of environment, and the keywords that both take."""

    def __init__(self, count: int, autoreset: bool, threads: int, most_steps: int | None, /, *,
                 roms: File | Emulator = "builtin",
                 obs_type: Literal["rgb", "grayscale", "ram", "grid"] = "rgb",
                 frameskip: int | tuple[int, int] = 4, repeat_action_probability: float = 0.25,
                 level: int = 1, noop_max: int = 30, max_num_frames_per_episode: int | None = 108_000,
                 full_action_space: bool = False, render_mode: str | None = None, **options: Any) -> None:
        kinds = _native.Observation.__members__
        if obs_type not in kinds:
            raise Error(f"obs_type: {obs_type!r} is not an observation\n  Use one of: {' '.join(kinds)}.")
        if render_mode not in (None, "rgb_array"):
            raise Error(f'render_mode: {render_mode!r} is not a mode\n  Use "rgb_array".')
        if full_action_space:
            raise Error("full_action_space: the cabinet has a four-way stick and no button\n  Leave it out.")
        least, most = _least_and_most(frameskip)
        most_frames = operator.index(max_num_frames_per_episode or 0)
        if most_steps and least != most:
            raise Error("max_episode_steps: the steps vary in length\n  Give max_num_frames_per_episode.")
        if most_steps:
            most_frames = min(most_steps * most, most_frames or most_steps * most)
        self.mazes = _native.Mazes(_start_of(roms, options), operator.index(count), kinds[obs_type],
                                   operator.index(level), (least, most), float(repeat_action_probability),
                                   operator.index(noop_max), most_frames, autoreset, operator.index(threads))
        self.render_mode = render_mode
        self.frames_per_second = _native.FRAMES_PER_SECOND * 2 / (least + most)
        highest = int(max(Action)) if obs_type == "grid" else 255
        self.observation_space = gymnasium.spaces.Box(0, highest, tuple(self.mazes.shape()), np.uint8)
        for index, seed in enumerate(np.random.SeedSequence().generate_state(count, np.uint64).tolist()):
            self.mazes.seed(index, seed)

    def seed(self, index: int, seed: int | None) -> None:
        if seed is not None:
            self.mazes.seed(index, operator.index(seed) % 2**64)

    def emulator(self, index: int) -> Emulator:
        game = Emulator._from(self.mazes.emulator(index))
        game.watch_ghosts()
        return game

    def picture(self, index: int) -> Bytes:
        return self.mazes.emulator(index).picture()


class _Copyable(EzPickle):
    """A pickle makes the environment anew, as in ALE, while a deep copy goes on from the same moment."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        clone = memo[id(self)] = object.__new__(type(self))
        clone.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return clone


class MazeEnv(gymnasium.Env[Bytes, SupportsIndex], _Copyable):
    """One game. docs/python.md lists the keywords."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": _native.FRAMES_PER_SECOND / 4}

    def __init__(self, **keywords: Any) -> None:
        EzPickle.__init__(self, **keywords)
        self._games = _Games(1, False, 1, None, **keywords)
        self.metadata = {**self.metadata, "render_fps": self._games.frames_per_second}
        self.render_mode = self._games.render_mode
        self.observation_space = self._games.observation_space
        self.action_space = gymnasium.spaces.Discrete(len(Action))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        super().reset(seed=seed)
        self._games.seed(0, seed)
        observations, table = self._games.mazes.reset(())
        return observations[0], dict(zip(_INFO_KEYS, table[3:, 0].tolist()))

    def step(self, action: SupportsIndex) -> tuple[Bytes, float, bool, bool, Info]:
        observation, fields = self._games.mazes.step_one(operator.index(action))
        reward, terminated, truncated, *facts = fields
        return observation, float(reward), terminated != 0, truncated != 0, dict(zip(_INFO_KEYS, facts))

    def render(self) -> Any:
        return self._games.picture(0) if self.render_mode else None

    def emulator(self) -> Emulator:
        """A clone of the game as it stands: to look ahead on, to ask about the ghosts, or to save."""
        return self._games.emulator(0)

    def get_action_meanings(self) -> list[str]:
        return list(Action.__members__)


class MazeVectorEnv(VectorEnv[Bytes, Any, NDArray[Any]], _Copyable):
    """`num_envs` games, stepped on `num_threads` threads, or with 0 on every core."""

    metadata = {**MazeEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, *, num_threads: int = 0, max_episode_steps: int | None = None,
                 autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP, **keywords: Any) -> None:
        EzPickle.__init__(self, num_envs, num_threads=num_threads, max_episode_steps=max_episode_steps,
                          autoreset_mode=autoreset_mode, **keywords)
        mode = AutoresetMode(autoreset_mode)
        self._open_games: _Games | None = _Games(num_envs, mode is AutoresetMode.NEXT_STEP, num_threads,
                                                 max_episode_steps, **keywords)
        self._resets_at_once = mode is AutoresetMode.SAME_STEP
        self.metadata = {**self.metadata, "autoreset_mode": mode, "render_fps": self._games.frames_per_second}
        self.num_envs = num_envs
        self.render_mode = self._games.render_mode
        self.single_observation_space = self._games.observation_space
        self.single_action_space = gymnasium.spaces.Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: Info | None = None) -> tuple[Bytes, Info]:
        """Game N gets `seed + N`, or its own from a list. `options["reset_mask"]` chooses the games."""
        if seed is None or isinstance(seed, (int, np.integer)):
            super().reset(seed=None if seed is None else int(seed))
            seed = [None if seed is None else int(seed) + index for index in range(self.num_envs)]
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), bool)
        if len(seed) != self.num_envs or chosen.shape != (self.num_envs,):
            raise Error(f"reset: the seeds or the mask do not fit {self.num_envs} games\n"
                        "  Give one for each game.")
        for index in np.flatnonzero(chosen).tolist():
            self._games.seed(index, seed[index])
        observations, table = self._games.mazes.reset(chosen.tolist())
        return observations, self._info(table, chosen)

    def step(self, actions: Any) -> tuple[Bytes, NDArray[np.float64], Flags, Flags, Info]:
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
            raise Error(f"step: the actions are {numbers.dtype} in the shape {numbers.shape}\n"
                        "  Give one whole number for each game.")
        observations, table = self._games.mazes.step(numbers.tolist())
        rewards, terminated, truncated = table[0].astype(np.float64), table[1] != 0, table[2] != 0
        last: Info = {}
        if self._resets_at_once and (over := terminated | truncated).any():
            final = np.full(self.num_envs, None)
            for index in np.flatnonzero(over):
                final[index] = observations[index].copy()
            last = {"final_obs": final, "_final_obs": over, "final_info": self._info(table * over, over),
                    "_final_info": over}
            observations, table = self._games.mazes.reset(over.tolist())
        return observations, rewards, terminated, truncated, self._info(table, True) | last

    def render(self) -> Any:
        return tuple(map(self._games.picture, range(self.num_envs))) if self.render_mode else None

    def emulator(self, index: int) -> Emulator:
        """A clone of one game as it stands."""
        return self._games.emulator(index)

    def close_extras(self, **kwargs: Any) -> None:
        self._open_games = None

    @property
    def _games(self) -> _Games:
        if self._open_games is None:
            raise Error("waka/Maze-v0: the environment is closed\n  Make another.")
        return self._open_games

    def _info(self, table: NDArray[np.int64], present: Flags | bool) -> Info:
        masks = np.full((len(_INFO_KEYS), self.num_envs), present)
        return dict(zip(_INFO_KEYS, table[3:])) | dict(zip(_MASK_KEYS, masks))
