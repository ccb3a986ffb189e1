"""The 1980 Pac-Man arcade board: an emulator, a pytest plugin and a Gymnasium environment."""

import importlib.util

from waka._native import (FRAMES_PER_SECOND, HEIGHT, SAMPLE_RATE, SAMPLES_PER_FRAME, WIDTH, Action, Error,
                          Input, Plane, Return, SetNotFound, version)
from waka.emulator import Emulator

__all__ = ["FRAMES_PER_SECOND", "HEIGHT", "SAMPLE_RATE", "SAMPLES_PER_FRAME", "WIDTH", "Action", "Emulator",
           "Error", "Input", "Plane", "Return", "SetNotFound", "version"]
__version__ = version()

if importlib.util.find_spec("gymnasium") is not None:
    import gymnasium

    gymnasium.register("waka/Maze-v0", entry_point="waka.env:MazeEnv",
                       vector_entry_point="waka.env:MazeVectorEnv")
