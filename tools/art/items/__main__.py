"""Draws assets/items: `uv run python -m tools.art.items`."""

from tools.art.figures.brush import Art, marks, place
from tools.art.figures.outlines import flatten
from tools.art.figures.svg import document, paint, save
from tools.art.items import armor, implements, potions, trinkets, weapons

BOX, MARGIN = 92, 4


def _fitted(art: Art) -> Art:
    """Returns the art in the middle of its box, as large as fits."""
    points = [point for mark in marks(art) for point in flatten(mark.outline, mark.fill is not None)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    scale = (BOX - 2 * MARGIN) / max(max(xs) - min(xs), max(ys) - min(ys))
    return place(art, (BOX - (min(xs) + max(xs)) * scale) / 2, (BOX - (min(ys) + max(ys)) * scale) / 2, scale=scale)


for slot in weapons, implements, armor, trinkets, potions:
    for draw in slot.ITEMS:
        save(f"items/{draw.__name__}", document(BOX, BOX, paint(_fitted(draw()))))
