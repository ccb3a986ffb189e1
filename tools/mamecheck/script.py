"""Input scripts, as `waka run --input` reads them."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from . import ToolError

# In the order of their bits in Pac-Man's IN1 << 8 | IN0, and then those that only other games have.
PACMAN_BUTTONS = (
    "up left right down rack-test coin1 coin2 credit up2 left2 right2 down2 service start1 start2 cocktail"
).split()
BUTTONS = PACMAN_BUTTONS + [f"{player}button{n}" for player in ("", "p2-") for n in range(1, 7)] + ["tilt"]


@dataclass
class Script:
    header: dict[str, str] = field(default_factory=dict)  # the `#:` lines
    holds: dict[int, int] = field(default_factory=dict)
    pokes: dict[int, list[tuple[int, int]]] = field(default_factory=dict)
    dsws: dict[int, int] = field(default_factory=dict)
    resets: set[int] = field(default_factory=set)

    def add_event(self, frame: int, words: list[str]) -> None:
        if words[0] == "poke":
            pairs = (word.split("=") for word in words[1:])
            self.pokes.setdefault(frame, []).extend((int(at, 16), int(value, 16)) for at, value in pairs)
        elif words[0] == "dsw":
            self.dsws[frame] = int(words[1], 16)
        elif words == ["reset"]:
            self.resets.add(frame)
        else:
            self.holds[frame] = sum({1 << BUTTONS.index(word) for word in words if word != "-"})

    def number(self, key: str, default: int) -> int:
        try:
            return int(self.header.get(key, str(default)), 0)
        except ValueError:
            raise ToolError(f"#: {key}: is not followed by a number\n  Correct the script's line.") from None

    def as_lua(self) -> str:
        def table(name: str, entries: dict[int, str]) -> str:
            return f"{name}={{{','.join(f'[{frame}]={value}' for frame, value in entries.items())}}}\n"

        def pairs(pokes: list[tuple[int, int]]) -> str:
            return "{%s}" % ",".join("{%d,%d}" % poke for poke in pokes)

        return (
            table("HOLDS", {frame: str(held) for frame, held in self.holds.items()})
            + table("POKES", {frame: pairs(pokes) for frame, pokes in self.pokes.items()})
            + table("DSWS", {frame: str(dsw) for frame, dsw in self.dsws.items()})
            + table("RESETS", {frame: "true" for frame in sorted(self.resets)})
        )


def read_script(file: Path) -> Script:
    saved = file.read_bytes()
    # Of the standard library, only json tells an encoding by its byte order mark.
    text = saved.decode(json.detect_encoding(saved), "replace").rstrip("\x1a")
    script = Script()
    for number, line in enumerate(text.splitlines(), 1):
        setting = line.strip().lower().removeprefix("#:").split()
        if line.lstrip().startswith("#:") and setting:
            script.header[setting[0]] = " ".join(setting[1:])
        words = line.partition("#")[0].lower().split()
        try:
            if words:
                script.add_event(int(words[0]), words[1:])
        except (ValueError, IndexError):
            raise ToolError(
                f"{file}:{number}: cannot read {line[:80]!r}\n"
                "  Write a frame, then buttons, `-`, `poke ADDR=BYTE`, `dsw BYTE` or `reset`."
            ) from None
    return script
