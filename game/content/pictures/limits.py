"""How large pictures may be."""

from game.model.errors import BadInput

Size = tuple[int, int]

PICTURE_SIDE = 16_384
PICTURE_PIXELS = 300_000_000
FIGURE_MEGABYTES = SVG_MEGABYTES = 64
SVG_ELEMENTS = 200_000
SVG_DEPTH = 128
SVG_SECONDS = 20


def check_size(size: Size) -> None:
    """Raises BadInput with a message that goes on from the picture's name."""
    if max(size) > PICTURE_SIDE:
        raise BadInput(f"is {size[0]} x {size[1]} pixels, past the limit of {PICTURE_SIDE:,} a side.")


def check_pixels(count: int, name: str) -> None:
    if count > PICTURE_PIXELS:
        raise BadInput(f"{name} takes the pictures past the limit of {PICTURE_PIXELS // 10**6} million pixels in all.")
