"""Stairs, a boat, and what stands in stores and tombs."""

from tools.art.tiles.canvas import SHADOW, SIZE, WHOLE, Canvas, Shape, Tones, box, ellipse, moved, scatter
from tools.art.tiles.floors import WOOD, planks
from tools.art.tiles.patch import Patch
from tools.art.tiles.props import CANVAS_CLOTH, IRON
from tools.art.tiles.walls import BARK, FIELDSTONE, MASONRY, MASONRY_FRONT

JARS = ("#b0703f", "#6f8f86", "#c9b98c", "#8c4149", "#68587a")
HULL = Tones("#6f9aa6", "#467181", "#314f62")


def stairs(canvas: Canvas, patch: Patch) -> None:
    """Paints steps that go down to the east."""
    for left in range(0, SIZE, 16):
        canvas.fill(box(left, -1, left + 16, SIZE + 1), "#a8a397")
        canvas.fill(box(left, -1, left + 4.5, SIZE + 1), "#77736f")
        canvas.fill(box(left + 13.5, -1, left + 16, SIZE + 1), "#c3beb0")


def straw(canvas: Canvas, patch: Patch) -> None:
    """Paints a few loose stalks."""
    dice = patch.dice()
    for x, y in scatter(dice, 11, 15, 4):
        dx, dy = dice.uniform(4, 8), dice.uniform(-5, 5)
        canvas.line([(x - dx, y - dy), (x + dx, y + dy)], dice.choice(("#d6c07a", "#c4a95f")), 1.1)


def sacks(canvas: Canvas, patch: Patch) -> None:
    """Paints three tied sacks."""
    for x, y in (((31, 24), (17, 43), (45, 44)), ((19, 26), (45, 28), (31, 45)))[patch.variant]:
        canvas.fill(ellipse(x + 4, y + 9, 15, 8), SHADOW)
        canvas.solid([(x - 3, y - 11), (x - 7, y - 19), (x, y - 17), (x + 7, y - 19), (x + 3, y - 11)], CANVAS_CLOTH, 1)
        canvas.solid(ellipse(x, y, 13.5, 13), CANVAS_CLOTH, 4)
        canvas.line([(x - 4, y - 12), (x + 4, y - 12)], BARK.dark, 2.4)
        canvas.line([(x - 2, y - 9), (x - 5, y - 3)], CANVAS_CLOTH.dark)


def shelves(canvas: Canvas, patch: Patch) -> None:
    """Paints a tall rack of jars."""
    dice = patch.dice()
    canvas.fill(box(6, 10, SIZE, SIZE, 2), SHADOW)
    canvas.inked(box(1.5, 2, 62, 59, 1), BARK.base, width=2)
    canvas.solid(box(1.5, 2, 62, 15, 1), WOOD, 2.5)
    for top in (19, 39):
        canvas.inked(box(6, top, 57.5, top + 16), "#33272b", width=1)
        for x in (13, 25.5, 38, 50.5):
            if dice.random() < 0.85:
                color, neck = dice.choice(JARS), top + dice.uniform(2, 6)
                canvas.inked(box(x - 2.5, neck, x + 2.5, top + 12), color, width=0.8)
                canvas.inked(box(x - 5, neck + 3, x + 5, top + 16, 2.5), color, width=0.8)


def statue(canvas: Canvas, patch: Patch) -> None:
    """Paints a hooded figure with a sword, on a plinth."""
    canvas.fill(box(13, 44, 62, 63, 5), SHADOW)
    canvas.inked(box(9, 48, 54, 60, 2), MASONRY_FRONT.light)
    canvas.solid(box(9, 38, 54, 53, 2), MASONRY, 2)
    canvas.solid([(22, 17), (41, 17), (47, 26), (45, 47), (18, 47), (16, 26)], FIELDSTONE, 5)
    canvas.solid([(31.5, 1.5), (39, 6), (42, 16), (37, 22), (26, 22), (21, 16), (24, 6)], FIELDSTONE, 3)
    canvas.fill(ellipse(31.5, 14, 5.2, 5.6), IRON)
    canvas.line([(31.5, 26), (31.5, 45)], IRON, 2.4)
    canvas.line([(26, 31), (37, 31)], IRON, 2.2)


def boat(canvas: Canvas, patch: Patch) -> None:
    """Paints a boat that points east."""

    def hull(inset: float) -> Shape:
        side = [(5 + inset, 24 + inset / 2), (14 + inset / 2, 8 + inset), (50, 2 + inset), (205, 2 + inset)]
        side += [(246 - inset / 3, 11 + inset), (284 - inset, 32 + inset * 0.7)]
        return [*side, (316 - inset * 1.7, 62), *((x, 124 - y) for x, y in reversed(side))]

    canvas.fill(moved(hull(0), 3, 5), SHADOW)
    canvas.inked(hull(0), HULL.base, width=2.2)
    canvas.edge(hull(3), HULL.light, 1.6)
    with canvas.inside(hull(8)) as deck:
        with deck.turned(1) as boards:
            planks(boards, patch, WHOLE)
        deck.edge(hull(8), WOOD.dark, 7)
    canvas.edge(hull(8), width=1.4)
    for radius in (11, 7, 3):
        canvas.inked(ellipse(272, 62, radius), CANVAS_CLOTH.base, BARK.dark, 1.2)
    canvas.solid(box(1.5, 58, 34, 66, 2), BARK, 2)
