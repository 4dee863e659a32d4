"""Pictures written byte by byte."""

import struct
import zlib


def png_chunk(kind, body=b""):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(width, height, metadata=b"", rows=(), depth=8, color_type=6, interlaced=False):
    """With no `rows`, it has no pixels in it."""
    header = png_chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, depth, color_type, 0, 0, interlaced))
    pixels = png_chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + metadata + pixels + png_chunk(b"IEND")


def svg(body="", size='width="8" height="8"', before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'.encode()
