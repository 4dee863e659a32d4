"""A whole map as one picture. None of this needs a window."""

from dataclasses import replace
from itertools import product

import pygame

from game.content.tiled import limits
from game.content.tiled.model import TiledMap
from game.model.errors import BadInput
from game.ui.mapview.composer import CHUNK, Composer
from game.ui.mapview.painter import MapPainter
from game.ui.mapview.sampling import straighten
from game.ui.theme import INK, Color


def map_picture(art: TiledMap) -> pygame.Surface:
    """The art alone at its own size, clear where there is none."""
    width, height = (max(side, 1) for side in art.projection.size)
    if width * height > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 10**6
        raise BadInput(f"the picture would be {width} x {height} pixels, past the limit of {most} million.")
    layers = (replace(layer, objects=tuple(thing for thing in layer.objects if thing.tile)) for layer in art.layers)
    composer = Composer(replace(art, layers=tuple(layers)), exact=True)
    try:
        picture = pygame.Surface((width, height), pygame.SRCALPHA)
    except pygame.error:
        raise BadInput(f"the picture would be {width} x {height} pixels, and there is no memory for it.") from None
    for corner in product(range(0, width, CHUNK), range(0, height, CHUNK)):
        chunk = picture.subsurface(picture.get_rect().clip(corner, (CHUNK, CHUNK)))
        composer.compose(chunk, corner, 1, 0)
        straighten(chunk)
    return picture


def fitted_picture(art: TiledMap, size: tuple[int, int], ground: Color = INK) -> pygame.Surface:
    """The map as the window shows it, as large as fits in `size`."""
    width, height = (max(side, 1) for side in art.projection.size)
    zoom = max(min(size[0] / width, size[1] / height), 1 / max(width, height))
    picture = pygame.Surface((max(round(width * zoom), 1), max(round(height * zoom), 1)), depth=32)
    picture.fill(ground)
    MapPainter(art, ground).draw(picture, (0, 0), zoom)
    return picture
