"""The symbol file: every routine and variable of the program, as `name: equ 0x1234 ; comment`."""

import re
from dataclasses import dataclass
from pathlib import Path

from .program import Program

HEADING = """\
; Made by tools/build-game. The fish is pacman; the crabs are the ghosts blinky, pinky, inky and clyde.
; A pair is a vertical byte, then a horizontal one. Directions: 0 right, 1 down, 2 left, 3 up.
"""
GHOSTS = ("blinky", "pinky", "inky", "clyde")
# An array `ghost_NAME[GHOSTS]` is listed by element, as blinky_NAME and so on.
GHOST_ARRAY = re.compile(r"(\w+) __at\(\w+\) ghost_(\w+)\[GHOSTS\]")
ELEMENT_BYTES = {"Pair": 2, "Direction": 1, "u8": 1, "bool": 1}
COMMENTED = re.compile(r"^_?(\w+)::\s*; (.+)$|__at\(\w+\) (\w+).*// (.+)$", re.MULTILINE)
STATIC = re.compile(r"^L:F(\w+)\$([a-z]\w*)\$[^:]*:([0-9A-F]+)$", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Symbol:
    address: int
    name: str
    comment: str

    def __str__(self) -> str:
        return f"{self.name}: equ {self.address:#06x}" + (f" ; {self.comment}" if self.comment else "")


def addresses(program: Program) -> dict[str, int]:
    """Global names without C's underscore, then static ones, with their file's name where they clash."""
    found = {name.removeprefix("_"): address for name, address in program.linker_symbols.items()
             if re.fullmatch(r"_*[a-z]\w+", name) and not re.match(r"[sl]__", name)}
    for module, name, address in sorted(set(STATIC.findall(program.cdb))):
        found[f"{module}_{name}" if name in found else name] = int(address, 16)
    return found


def symbol_file(program: Program, game: Path) -> str:
    text = "\n".join(path.read_text(errors="replace") for path in sorted(game.glob("*.[hs]")))
    comments = {label or variable: (said or noted).strip()
                for label, said, variable, noted in COMMENTED.findall(text)}
    strides = {f"ghost_{name}": ELEMENT_BYTES[kind]
               for kind, name in GHOST_ARRAY.findall(text) if kind in ELEMENT_BYTES}
    symbols = []
    for name, address in addresses(program).items():
        comment = comments.get(name, "")
        if name in strides:
            symbols += [Symbol(address + index * strides[name], name.replace("ghost", ghost, 1), comment)
                        for index, ghost in enumerate(GHOSTS)]
        else:
            symbols.append(Symbol(address, name, comment))
    return HEADING + "".join(f"{symbol}\n" for symbol in sorted(symbols))
