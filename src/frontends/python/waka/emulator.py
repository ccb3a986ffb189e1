"""What makes the native emulator a Python object: keywords, copies, pickles and notebooks."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, TypeVar

from waka import _native

StrPath: TypeAlias = str | os.PathLike[str]
Contents: TypeAlias = bytes | bytearray | memoryview
File: TypeAlias = StrPath | Contents | tuple[str, Contents]
"""A path, or a file's contents, or its name and its contents."""

_Self = TypeVar("_Self", bound="Emulator")


def _file(file: File, name: str) -> tuple[StrPath, bytes | None]:
    if isinstance(file, (str, os.PathLike)):
        return file, None
    name, contents = file if isinstance(file, tuple) else (name, file)
    try:
        return name, memoryview(contents).tobytes()
    except TypeError:
        raise TypeError(f"{name} must be a path or bytes, not {type(contents).__name__}") from None


def as_list(items: Any) -> list[Any]:
    """A lone path, text or run of bytes is one item, and so is a name with its contents."""
    contents = bytes, bytearray, memoryview
    is_pair = isinstance(items, tuple) and len(items) == 2 and isinstance(items[0], str) \
        and isinstance(items[1], contents)
    is_one = is_pair or isinstance(items, (str, *contents)) or not isinstance(items, Iterable)
    return [items] if is_one else list(items)


class Emulator(_native.Emulator):
    """One board with its ROMs, at power-on. The same calls always give the same results.

    Args:
        roms: a folder, a zip or 7z, a flat image, "builtin", or a set's name to look up in WAKA_ROMS.
            An archive or image may be given as bytes.
        set: which set to load, where there are several, or whose other chips complete a bare program.
        timing: "board" for the real circuit, or "mame" for MAME 0.251 bit for bit.
        dsw: all the DIP switches; by default the set's own.
        dips: single switches on top of that, such as "lives=5".
        patches: IPS or BPS files, applied in order: paths, bytes, or `(name, bytes)` pairs.
        symbols: files of names from an assembler or compiler.
        picture, sound, ghosts: whether those are followed. Running is faster without.
    """

    def __init__(self, roms: File = "builtin", *, set: str = "", timing: Literal["board", "mame"] = "board",
                 dsw: int | None = None, dips: str | Iterable[str] = (),
                 patches: File | Iterable[File] = (), symbols: StrPath | Iterable[StrPath] = (),
                 picture: bool = True, sound: bool = False, ghosts: bool = True) -> None:
        if timing not in ("board", "mame"):
            raise _native.Error(f'Emulator: {timing!r} is not a timing\n  Use "board" or "mame".')
        super().__init__(_file(roms, "roms"), [_file(patch, "patch") for patch in as_list(patches)], set,
                         timing == "mame", dsw, as_list(dips), bool(picture), bool(sound))
        for file in as_list(symbols):
            self.add_symbols(file)
        if ghosts:
            self.watch_ghosts()

    @classmethod
    def _from(cls: type[_Self], source: _native.Emulator | bytes) -> _Self:
        made = cls.__new__(cls)
        _native.Emulator.__init__(made, source)
        return made

    @classmethod
    def unpack(cls: type[_Self], packed: bytes) -> _Self:
        """The emulator that `pack` made those bytes of."""
        return cls._from(packed)

    def copy(self: _Self) -> _Self:
        """A clone that goes its own way."""
        clone = self._from(self)
        clone.__dict__.update(self.__dict__)
        return clone

    def load_state(self, state: Contents) -> None:
        """Takes on a state file's contents, with its timing and DIP switches."""
        super().load_state(memoryview(state).tobytes())

    def place(self, actor: str, x: int, y: int, direction: str) -> None:
        """Puts "pacman" or a ghost on that tile of a maze in play, facing "up", "left", "down" or "right"."""
        self.arrange(f"place {actor} {x},{y} {direction}")

    def __copy__(self: _Self) -> _Self:
        return self.copy()

    def __deepcopy__(self: _Self, memo: dict[int, Any]) -> _Self:
        clone = memo[id(self)] = self._from(self)
        clone.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return clone

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).unpack, (self.pack(),), self.__dict__ or None

    def __repr__(self) -> str:
        return f"<waka.Emulator {self.set_name} at frame {self.frame}>"

    def _repr_png_(self) -> bytes:
        return self.screenshot()


# Pickles name the class, and this is the name that lasts.
Emulator.__module__ = "waka"
