"""Tiles and sprites: from rows of pens, drawn upright, to the bytes of the graphics ROMs."""

from dataclasses import dataclass, field

from .text import Block, Source

PENS = ".123"
ROM_BYTES = 4096
TILE_SIZE = 8
SPRITE_SIZE = 16

Picture = tuple[tuple[int, ...], ...]


@dataclass
class Sheet:
    """The pictures of one graphics ROM, by code."""

    size: int
    pictures: dict[int, Picture] = field(default_factory=dict)
    names: dict[str, int] = field(default_factory=dict)

    @property
    def capacity(self) -> int:
        return ROM_BYTES * 4 // self.size**2

    def rom(self) -> bytes:
        return b"".join(encode(self.pictures[code]) if code in self.pictures else bytes(self.size**2 // 4)
                        for code in range(self.capacity))


def encode(picture: Picture) -> bytes:
    """The monitor lies on its side: the beam runs down the upright picture, and its lines go leftward."""
    size = len(picture)
    strip_offsets = (8, 0) if size == TILE_SIZE else (8, 16, 24, 0)
    data = bytearray(size * size // 4)
    for along, row in enumerate(picture):
        for line, pen in enumerate(reversed(row)):
            bits = (pen >> 1) << 7 | (pen & 1) << 3
            data[strip_offsets[along // 4] + line % 8 + 32 * (line // 8)] |= bits >> along % 4
    return bytes(data)


def cut_pictures(block: Block, size: int) -> list[Picture]:
    """Cuts a drawing into squares, in reading order. Spaces in it are only for the eye."""
    rows: list[tuple[int, ...]] = []
    for line in block.body:
        text = "".join(line.words)
        for character in text:
            if character not in PENS:
                raise line.error(f"{character!r} is not a pen", "Draw with . 1 2 and 3.")
        if len(text) % size or (rows and len(text) != len(rows[0])):
            raise line.error(f"this row has {len(text)} pixels",
                             f"Make all rows of a drawing equally long, and a multiple of {size}.")
        rows.append(tuple(PENS.index(character) for character in text))
    if not rows or len(rows) % size:
        raise block.head.error(f"this drawing has {len(rows)} rows", f"Give it {size}, or a multiple.")
    return [tuple(row[left:left + size] for row in rows[top:top + size])
            for top in range(0, len(rows), size) for left in range(0, len(rows[0]), size)]


def parse_sheet(source: Source, size: int, codes: int) -> Sheet:
    """Reads drawings of pictures `size` pixels square, whose codes must stay below `codes`."""
    sheet = Sheet(size)
    for block in source.blocks("draw"):
        head = block.head
        if len(head.words) != 3:
            raise head.error("this does not start a drawing", "Write it as: draw CODE NAME")
        first = head.integer(head.words[1], "a picture's code", 0, codes - 1)
        sheet.names[head.new_name(head.words[2], sheet.names)] = first
        for code, picture in enumerate(cut_pictures(block, size), first):
            if code >= codes or code in sheet.pictures:
                raise head.error(f"this drawing needs code {code:#04x}, which is not free",
                                 f"Move it to unused codes below {codes:#04x}.")
            sheet.pictures[code] = picture
    return sheet
