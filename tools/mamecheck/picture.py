"""MAME's screen as the picture that waka checksums."""

import array
import struct
import zlib

WIDTH, HEIGHT = 224, 288
RASTER_BYTES = WIDTH * HEIGHT * 4


def upright_rgb(raster: bytes) -> bytes:
    """Turns the 288x224 BGRA raster into the 224x288 RGB picture that a player sees."""
    pixels = array.array("I", raster)
    turned = b"".join(pixels[x::HEIGHT][::-1].tobytes() for x in range(HEIGHT))
    rgb = bytearray(WIDTH * HEIGHT * 3)
    rgb[0::3], rgb[1::3], rgb[2::3] = turned[2::4], turned[1::4], turned[0::4]
    return bytes(rgb)


def png_of(rgb: bytes) -> bytes:
    def chunk(tag: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))

    stride = WIDTH * 3
    rows = b"".join(b"\0" + rgb[y * stride : (y + 1) * stride] for y in range(HEIGHT))
    header = struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0)
    body = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + body
