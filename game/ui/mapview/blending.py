"""Tiled's blend modes, by the formulas of the W3C's Compositing and Blending standard."""

import math
from collections.abc import Callable
from functools import cache

import pygame
from PIL import Image, ImageChops


def _soft_light(under: float, over: float) -> float:
    if over <= 0.5:
        return under - (1 - 2 * over) * under * (1 - under)
    lightest = ((16 * under - 12) * under + 4) * under if under <= 0.25 else math.sqrt(under)
    return under + (2 * over - 1) * (lightest - under)


def _color_dodge(under: float, over: float) -> float:
    return min(under / (1 - over), 1) if over < 1 else float(under > 0)


_IN_PILLOW: dict[str, Callable[[Image.Image, Image.Image], Image.Image]] = {
    "multiply": ImageChops.multiply,
    "screen": ImageChops.screen,
    "overlay": ImageChops.overlay,
    "darken": ImageChops.darker,
    "lighten": ImageChops.lighter,
    "hard-light": ImageChops.hard_light,
    "difference": ImageChops.difference,
}
_FORMULAS: dict[str, Callable[[float, float], float]] = {
    "color-dodge": _color_dodge,
    "color-burn": lambda under, over: 1 - _color_dodge(1 - under, 1 - over),
    "soft-light": _soft_light,  # Pillow's is another curve
    "exclusion": lambda under, over: under + over - 2 * under * over,
}
BLEND_MODES = ("add", *_IN_PILLOW, *_FORMULAS)


def blend(target: pygame.Surface, layer: pygame.Surface, mode: str) -> None:
    """Draws a layer on a target of the same size. Both have premultiplied alpha, unless the target has none."""
    if mode == "add":
        target.blit(layer, special_flags=pygame.BLEND_RGBA_ADD)
    elif mode == "multiply" and not target.get_masks()[3]:  # the commonest case, which pygame does much faster
        on_white = pygame.Surface(target.size, depth=32)
        on_white.fill("white")
        on_white.blit(layer, special_flags=pygame.BLEND_PREMULTIPLIED)
        target.blit(on_white, special_flags=pygame.BLEND_RGB_MULT)
    elif (area := layer.get_bounding_rect()).width:
        mixed = _mixed(_straight(target.subsurface(area)), _straight(layer.subsurface(area)), mode)
        pixels = pygame.image.frombytes(mixed.tobytes("raw", "BGRa"), area.size, "BGRA")
        target.blit(pixels, area, special_flags=pygame.BLEND_PREMULTIPLIED)


def _straight(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"), "raw", "RGBa")


def _mixed(under: Image.Image, over: Image.Image, mode: str) -> Image.Image:
    """Returns `over` with its colors blended as far as `under` is opaque."""
    blended = _IN_PILLOW[mode](under, over) if mode in _IN_PILLOW else _by_formula(under, over, mode)
    blended.putalpha(over.getchannel("A"))
    return Image.composite(blended, over, under.getchannel("A"))


def _by_formula(under: Image.Image, over: Image.Image, mode: str) -> Image.Image:
    levels = under.tobytes("raw", "RGB")
    pairs = bytearray(2 * len(levels))
    pairs[0::2], pairs[1::2] = over.tobytes("raw", "RGB"), levels
    indexes = Image.frombytes("I", (len(levels), 1), pairs, "raw", "I;16")
    return Image.frombytes("RGB", over.size, indexes.point(_table(mode), "L").tobytes())


@cache
def _table(mode: str) -> list[int]:
    """Returns the blended level for each level under and over, at `under * 256 + over`."""
    formula, levels = _FORMULAS[mode], [level / 255 for level in range(256)]
    return [round(formula(under, over) * 255) for under in levels for over in levels]
