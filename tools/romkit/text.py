"""Reading asset files, and saying what is wrong with them."""

import json
import re
from collections.abc import Container
from dataclasses import dataclass, field
from pathlib import Path

MAX_FILE_BYTES = 1 << 20
CTRL_Z = "\x1a"


class BuildError(Exception):
    """A mistake in the user's files: where it is, what it is, and what to do about it."""

    def __init__(self, place: object, cause: str, remedy: str) -> None:
        super().__init__(f"{place}: {cause}\n  {remedy}")


@dataclass(frozen=True)
class Line:
    """A line that holds something, without its comment."""

    file: str
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return self.text.split()

    def error(self, cause: str, remedy: str) -> BuildError:
        return BuildError(f"{self.file}:{self.number}", cause, remedy)

    def integer(self, word: str, what: str, lowest: int, highest: int) -> int:
        if re.fullmatch(r"0x[0-9a-f]{1,8}|[0-9]{1,8}", word):
            value = int(word, 16 if word.startswith("0x") else 10)
            if lowest <= value <= highest:
                return value
        raise self.error(f"{what} cannot be '{word}'", f"Write a number from {lowest} to {highest}.")

    def new_name(self, word: str, taken: Container[str]) -> str:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", word):
            raise self.error(f"'{word}' is not a name", "Use up to 40 letters, digits and _, a letter first.")
        if word in taken:
            raise self.error(f"'{word}' is defined twice", "Give one of them another name.")
        return word


@dataclass
class Block:
    """A line that starts with a keyword, and the lines up to the next such line."""

    head: Line
    body: list[Line] = field(default_factory=list)


@dataclass(frozen=True)
class Source:
    """The lines of one asset file."""

    file: str
    lines: list[Line]

    @staticmethod
    def parse(file: str, text: str) -> "Source":
        rows = (row.partition(";")[0].strip().lower() for row in re.split(r"\r\n?|\n", text.rstrip(CTRL_Z)))
        return Source(file, [Line(file, number, row) for number, row in enumerate(rows, 1) if row])

    @staticmethod
    def read(path: Path) -> "Source":
        try:
            with path.open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise BuildError(path, f"cannot be read: {error.strerror}",
                             "Start from a copy of src/builtin/game, which has every file.") from None
        if len(data) > MAX_FILE_BYTES:
            raise BuildError(path, f"is over {MAX_FILE_BYTES} bytes", "Check that it is the right file.")
        # Of the standard library, only json tells an encoding by its byte order mark.
        return Source.parse(str(path), data.decode(json.detect_encoding(data), "replace"))

    def error(self, cause: str, remedy: str) -> BuildError:
        return BuildError(self.file, cause, remedy)

    def blocks(self, *keywords: str) -> list[Block]:
        blocks: list[Block] = []
        for line in self.lines:
            if line.words[0] in keywords:
                blocks.append(Block(line))
            elif blocks:
                blocks[-1].body.append(line)
            else:
                raise line.error(f"'{line.words[0]}' starts nothing", f"Start with {' or '.join(keywords)}.")
        return blocks
