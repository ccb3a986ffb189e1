"""MAME's sound in the form of `waka run --wav`, and the comparison of the two."""

import array
import wave
from pathlib import Path

RATE = 96000
SAMPLES_PER_FRAME = 1584
# MAME makes its sound at this rate, so asking for it keeps the resampler from blurring anything.
MAME_RATE = 2 * RATE
# Its mixer writes the last sample of the first 20 ms twice.
MAME_REPEATED_SAMPLE = MAME_RATE // 50
# MAME mixes in floating point and truncates, and the mean of two samples is rounded.
TOLERANCE = 2
# A small stored case keeps one sample in so many.
SPARSE_STEP = 61


def read_wav(path: Path) -> "array.array[int]":
    """The first channel."""
    with wave.open(str(path), "rb") as file:
        return array.array("h", file.readframes(file.getnframes()))[:: file.getnchannels()]


def write_wav(path: Path, samples: bytes) -> None:
    with open(path, "wb") as stream, wave.open(stream, "wb") as file:
        file.setparams((1, 2, RATE, len(samples) // 2, "NONE", ""))
        file.writeframes(samples)


def from_mame(path: Path, frames: int) -> bytes:
    fine = read_wav(path)
    del fine[MAME_REPEATED_SAMPLE]
    del fine[2 * frames * SAMPLES_PER_FRAME :]
    return array.array("h", [(first + second) >> 1 for first, second in zip(fine[::2], fine[1::2])]).tobytes()


def thinned(samples: bytes) -> bytes:
    return array.array("h", samples)[::SPARSE_STEP].tobytes()


def first_difference(waka: bytes, mame: bytes, step: int = 1) -> str | None:
    """`mame` has one sample for each `step` of waka's."""
    ours, theirs = array.array("h", waka)[::step], array.array("h", mame)
    if len(ours) != len(theirs):
        return f"sound: waka made {len(ours)} samples, MAME {len(theirs)}"
    wrong = [index for index, (a, b) in enumerate(zip(ours, theirs)) if abs(a - b) > TOLERANCE]
    if not wrong:
        return None
    frame, sample = divmod(wrong[0] * step, SAMPLES_PER_FRAME)
    return (
        f"frame {frame}: sound sample {sample} is {ours[wrong[0]]} in waka and {theirs[wrong[0]]} in MAME;"
        f" {len(wrong)} samples differ in all"
    )
