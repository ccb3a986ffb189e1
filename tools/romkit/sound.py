"""sounds.txt: eight waveforms, and the tunes and effects that are played with them."""

import math
import re
from dataclasses import dataclass, field

from .text import Block, Line, Source

WAVES = 8
WAVE_SAMPLES = 32
MAX_NOTES = 255
# The top 16 bits of a voice's 20-bit frequency register, which advances 96,000 times a second.
HERTZ_PER_PITCH = 96000 / 2**16
SEMITONES = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
SETTINGS = {"voice": (1, 3), "volume": (1, 15), "fade": (0, 255), "loop": (0, 1)}


@dataclass(frozen=True)
class Note:
    frames: int
    pitch: int
    slide: int


@dataclass
class Sound:
    wave: int
    settings: dict[str, int]
    notes: list[Note]


@dataclass
class Sounds:
    waves: dict[str, bytes] = field(default_factory=dict)
    sounds: dict[str, Sound] = field(default_factory=dict)

    def wave_prom(self) -> bytes:
        return b"".join(self.waves.values()).ljust(WAVES * WAVE_SAMPLES, b"\0")


def pitch_of(name: str) -> int:
    semitone = SEMITONES[name[0]] + {"#": 1, "b": -1}.get(name[1], 0) + 12 * int(name[-1])
    semitones_above_a4 = semitone - 57
    return round(440 * math.pow(2, semitones_above_a4 / 12) / HERTZ_PER_PITCH)


def parse_note(line: Line, word: str) -> Note:
    match = re.fullmatch(r"(?:-|([a-g][#b]?[0-8])(?:>([a-g][#b]?[0-8]))?):(.*)", word)
    if not match:
        raise line.error(f"'{word}' is not a note",
                         "Write c#5:8 for a note of 8 frames, c4>g5:8 for a slide, or -:8 for a rest.")
    frames = line.integer(match[3], "a note's length", 1, 255)
    if not match[1]:
        return Note(frames, 0, 0)
    pitch = pitch_of(match[1])
    return Note(frames, pitch, int((pitch_of(match[2] or match[1]) - pitch) / frames))


def add_wave(sounds: Sounds, block: Block) -> None:
    head = block.head
    samples = "".join(head.words[2:] + [word for line in block.body for word in line.words])
    if not re.fullmatch(r"[0-9a-f]*", samples) or len(samples) != WAVE_SAMPLES:
        raise head.error("this is not a wave", f"Write 'wave NAME' and {WAVE_SAMPLES} hex digits.")
    if len(sounds.waves) == WAVES:
        raise head.error(f"the board has only {WAVES} waves", "Remove one.")
    sounds.waves[head.new_name(head.words[1], sounds.waves)] = bytes(int(digit, 16) for digit in samples)


def add_sound(sounds: Sounds, block: Block) -> None:
    head = block.head
    if len(head.words) < 3 or head.words[2] not in sounds.waves:
        raise head.error("this sound names no wave",
                         f"Write 'sound NAME WAVE' with a wave defined above: {', '.join(sounds.waves)}.")
    settings = {"voice": 1, "volume": 10, "fade": 0, "loop": 0}
    for word in head.words[3:]:
        key, _, value = word.partition("=")
        if key not in SETTINGS:
            raise head.error(f"'{key}' is not a setting", f"Use {', '.join(SETTINGS)}, as in volume=12.")
        settings[key] = head.integer(value, key, *SETTINGS[key])
    notes = [parse_note(line, word) for line in block.body for word in line.words]
    if not 1 <= len(notes) <= MAX_NOTES:
        raise head.error(f"this sound has {len(notes)} notes", f"Put 1 to {MAX_NOTES} on the lines below it.")
    wave = list(sounds.waves).index(head.words[2])
    sounds.sounds[head.new_name(head.words[1], sounds.sounds)] = Sound(wave, settings, notes)


def parse_sounds(source: Source) -> Sounds:
    sounds = Sounds()
    for block in source.blocks("wave", "sound"):
        (add_wave if block.head.words[0] == "wave" else add_sound)(sounds, block)
    return sounds
