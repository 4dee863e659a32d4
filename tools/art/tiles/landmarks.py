"""Pictures that fill several squares. Each is painted whole for every one of them, so it uses no tile's own dice."""

import math
from random import Random

from tools.art.tiles.canvas import INK, SHADOW, SIZE, Canvas, Shape, Tones, box, cloud, ellipse, lump, moved
from tools.art.tiles.depths import GLOWS
from tools.art.tiles.floors import WOOD, crack
from tools.art.tiles.patch import Patch
from tools.art.tiles.plants import DEAD_WOOD
from tools.art.tiles.props import CANVAS_CLOTH, GRANITE
from tools.art.tiles.rough import GOLD, flame
from tools.art.tiles.stones import CRYSTAL
from tools.art.tiles.walls import BARK, BRICK, FIELDSTONE, LEAVES, MASONRY, MASONRY_FRONT, crown
from tools.art.tiles.works import BRASS, COPPER, DARK_IRON, cog

VELVET = Tones("#c05a5c", "#9a3c49", "#6d2c3e")
BONE = Tones("#f4eedb", "#d9d0b8", "#a59a8a")
THATCH = Tones("#a9a067", "#857e50", "#5c5a3e")
HOLE = "#241c2a"


def _mirrored(half: Shape, middle: float) -> Shape:
    """Returns a whole outline from its left half."""
    return [*half, *((2 * middle - x, y) for x, y in reversed(half))]


def rune_circle(squares: int, canvas: Canvas, patch: Patch) -> None:
    """Paints a gilded star in a ring of signs, set into the floor."""
    gilt, middle = "#e8c877", squares * SIZE / 2
    outer, points = middle - 6, 4 + 2 * squares

    def at(turns: float, far: float) -> tuple[float, float]:
        return middle + far * math.sin(math.tau * turns), middle - far * math.cos(math.tau * turns)

    rings = [[at(step / 72, far) for step in range(72)] for far in (outer, outer * 0.8, outer * 0.2)]
    canvas.fill(rings[0], "#4c435878")
    for ring in rings:
        canvas.edge(ring, gilt, 1.6)
    canvas.edge([at(step / points / 2, outer * (0.3 if step % 2 else 0.78)) for step in range(2 * points)], gilt, 1.4)
    for step in range(8 * squares):
        turns = step / 8 / squares
        canvas.line([at(turns, outer * 0.85), at(turns + step % 3 * 0.008, outer * 0.95)], gilt, 1.3)


def throne(canvas: Canvas, patch: Patch) -> None:
    """Paints a gilded throne on two steps."""
    canvas.fill(box(10, 70, 128, 128, 6), SHADOW)
    canvas.inked(box(3, 96, 123, 123, 3), MASONRY_FRONT.light)
    canvas.solid(box(3, 62, 123, 114, 3), MASONRY, 3)
    canvas.inked(box(46, 96, 82, 123), VELVET.dark, width=1.2)
    canvas.solid(_mirrored([(30, 90), (30, 30), (24, 10), (42, 22), (48, 7), (56, 17), (64, 2)], 64), GOLD, 4, width=2)
    canvas.solid(box(41, 29, 87, 76, 8), VELVET, 4)
    canvas.solid(box(36, 88, 92, 103, 2), GOLD, 3)
    canvas.solid(box(38, 69, 90, 92, 5), VELVET, 4)
    for x in (22, 88):
        canvas.solid(box(x, 58, x + 18, 102, 4), GOLD, 4)
    canvas.inked(ellipse(64, 20, 4.5), "#4f9c8b", width=1.2)


def idol(canvas: Canvas, patch: Patch) -> None:
    """Paints a great stone head with glowing eyes."""
    canvas.fill(ellipse(70, 110, 57, 17), SHADOW)
    canvas.solid(box(5, 92, 121, 121, 6), GRANITE, 5)
    for x in (9, 101):
        canvas.solid(box(x, 44, x + 18, 84, 5), FIELDSTONE, 4)
    canvas.solid(_mirrored([(40, 112), (23, 92), (20, 26)], 64), FIELDSTONE, 8, width=2)
    canvas.solid(_mirrored([(15, 36), (12, 9), (31, 17), (40, 4), (53, 14), (64, 2)], 64), GRANITE, 5, width=2)
    for x in (43, 85):
        canvas.inked(box(x - 12, 49, x + 12, 62, 4), HOLE)
        canvas.fill(ellipse(x, 56, 6, 3.5), "#7fe8cf")
    canvas.solid([(59, 48), (69, 48), (75, 79), (53, 79)], FIELDSTONE, 4, width=1.4)
    canvas.inked(box(45, 88, 83, 97, 3), HOLE)
    crack(canvas, Random(1), 88, 76, FIELDSTONE.dark)
    canvas.fill(cloud(26, 104, 15, 6, 0, 0.6), "#5f8250")


def great_crystal(canvas: Canvas, patch: Patch) -> None:
    """Paints a cluster of crystals as tall as a house."""
    for radius in (63, 52):
        canvas.fill(ellipse(64, 64, radius), "#c4a4ff24")
    canvas.fill(ellipse(68, 108, 56, 17), SHADOW)
    spires = (
        (36, 100, 22, 17, -17),
        (92, 100, 16, 17, 16),
        (63, 112, 3, 23, 0),
        (27, 119, 68, 14, -12),
        (98, 120, 62, 15, 13),
    )
    for x, foot, top, wide, lean in spires:
        shoulder = x + lean * 0.7
        shape = [(x - wide + 3, foot - 4), (shoulder - wide, top + 24), (x + lean, top), (shoulder + wide, top + 24)]
        shape += [(x + wide - 3, foot - 4), (x, foot + 3)]
        canvas.fill(shape, CRYSTAL.base)
        canvas.fill([*shape[:3], (shoulder - 3, top + 30), shape[-1]], CRYSTAL.light)
        canvas.fill([(shoulder + wide / 2, top + 29), *shape[3:5], (x + wide / 2, foot)], CRYSTAL.dark)
        canvas.edge(shape, width=2)


def great_tree(canvas: Canvas, patch: Patch) -> None:
    """Paints an ancient oak with a hollow in its trunk."""
    dice = Random(3)
    canvas.fill(ellipse(100, 158, 90, 32), SHADOW)
    roots = [(80, 187), (62, 175), (38, 185), (10, 178), (46, 160), (62, 136), (60, 90)]
    canvas.solid(_mirrored([(96, 178), *roots], 96), BARK, 9, width=2.2)
    for x in (72, 120):
        canvas.line([(x, 125), (x + (x - 96) / 8, 150), (x + (x - 96) / 2, 168)], BARK.dark, 1.6)
    canvas.inked([(83, 174), *ellipse(96, 156, 13, 20)[16:], (109, 174)], HOLE)
    for x, y, radius, tones in (
        (40, 88, 38, 2), (152, 88, 38, 2), (96, 94, 38, 0), (50, 46, 42, 0), (142, 46, 42, 0), (96, 45, 47, 1),
    ):  # fmt: skip
        crown(canvas, x, y, radius, LEAVES[tones], dice)


def hut(canvas: Canvas, patch: Patch) -> None:
    """Paints a crooked hut on stilts, with a green light in its windows."""
    canvas.fill(ellipse(100, 168, 90, 22), SHADOW)
    for x in (22, 62, 122, 160):
        canvas.solid(box(x, 150, x + 11, 184, 2), DEAD_WOOD, 3)
    canvas.solid(box(8, 144, 184, 164, 2), WOOD, 3)
    canvas.solid([(24, 80), (168, 80), (163, 150), (29, 150)], BARK, 5, width=2)
    for x in range(42, 160, 16):
        canvas.line([(x, 90), (x, 147)], BARK.dark)
    canvas.inked([(80, 150), *ellipse(96, 124, 16, 17)[16:], (112, 150)], HOLE)
    for x in (52, 140):
        canvas.inked(ellipse(x, 122, 11), "#c6e86c", width=2.5)
        canvas.line([(x, 112), (x, 132)], INK, 1.6)
    for y in (160, 170, 180):
        canvas.solid(box(78, y, 114, y + 8, 1), WOOD, 2, width=1.3)
    canvas.solid(box(132, 14, 152, 60, 2), GRANITE, 4)
    eaves = [(188 - step * 18.4, 96 + step % 2 * 9) for step in range(11)]
    canvas.solid([(34, 46), (72, 18), (100, 3), (112, 22), (156, 50), *eaves], THATCH, 7, width=2.2)
    for x, y in ((50, 62), (76, 44), (104, 50), (132, 66), (68, 78), (100, 76), (34, 80), (156, 80)):
        canvas.line([(x, y), (x + (x - 96) / 9, y + 13)], THATCH.dark, 1.4)
    canvas.fill(cloud(64, 42, 17, 6, 0, 0.6), "#5f8250")


def great_furnace(canvas: Canvas, patch: Patch) -> None:
    """Paints a blast furnace between two boilers."""
    canvas.fill(box(10, 60, 256, 128, 6), SHADOW)
    canvas.solid(box(30, 38, 226, 54, 3), COPPER, 4)
    for x in (4, 200):
        canvas.solid(box(x, 16, x + 52, 122, 12), COPPER, 8, width=2)
        for y in (36, 100):
            canvas.solid(box(x - 1, y, x + 53, y + 7, 1), DARK_IRON, 2, width=1.3)
        canvas.solid(cog(x + 26, 71, 19, 8), BRASS, 2.5)
        canvas.inked(ellipse(x + 26, 71, 5), DARK_IRON.base)
    canvas.solid(_mirrored([(58, 123), (64, 48), (92, 18)], 128), BRICK, 8, width=2.2)
    canvas.solid(box(96, 2, 160, 26, 4), DARK_IRON, 4)
    canvas.solid(box(64, 44, 192, 53, 1), DARK_IRON, 2, width=1.3)
    canvas.inked([(88, 122), *ellipse(128, 98, 40, 36)[16:], (168, 122)], GLOWS[0], width=3)
    for x, height in ((108, 38), (148, 40), (128, 54)):
        flame(canvas, x, 121, height, x)
    for x in range(100, 160, 14):
        canvas.line([(x, 70 + abs(x - 128) / 4), (x, 121)], DARK_IRON.dark, 3)


def skull(canvas: Canvas, patch: Patch) -> None:
    """Paints the horned skull of some huge beast."""
    canvas.fill(ellipse(100, 104, 88, 22), SHADOW)
    horn = [(62, 52), (30, 62), (8, 46), (4, 20), (18, 3), (19, 25), (33, 37), (64, 26)]
    for shape in (horn, [(192 - x, y) for x, y in horn]):
        canvas.solid(shape, FIELDSTONE, 5, width=2)
    for x in range(70, 123, 13):
        canvas.solid([(x - 6, 104), (x, 125 - (x % 2) * 5), (x + 6, 104)], BONE, 2, width=1.4)
    canvas.solid(_mirrored([(70, 110), (60, 88), (42, 76), (46, 38), (66, 15), (96, 9)], 96), BONE, 8, width=2.2)
    eye = [(57, 50), (85, 62), (81, 74), (62, 71)]
    for shape in (eye, [(192 - x, y) for x, y in eye]):
        canvas.inked(shape, HOLE)
    for x in (88, 104):
        canvas.fill(ellipse(x, 94, 3.5, 6.5), HOLE)
    canvas.line([(96, 11), (92, 24), (99, 33), (95, 44)], BONE.dark, 1.5)


def wreck(canvas: Canvas, patch: Patch) -> None:
    """Paints the deck of a stranded ship that points east, with its rails broken away amidships."""
    dice = Random(5)

    def hull(inset: float) -> Shape:
        side = [(6 + inset, 50 + inset / 2), (22 + inset / 2, 14 + inset), (80, 3 + inset), (470, 3 + inset)]
        side += [(545 - inset / 3, 20 + inset), (600 - inset, 62 + inset * 0.7)]
        return [*side, (636 - inset * 1.7, 125), *((x, 250 - y) for x, y in reversed(side))]

    canvas.fill(moved(hull(0), 3, 6), SHADOW)
    canvas.inked(hull(0), BARK.base, width=2.5)
    canvas.edge(hull(4), WOOD.base, 2.5)
    with canvas.inside(hull(13)) as deck:
        deck.surface.fill("#4d3f38")
        for y in range(0, 256, 16):
            for left in range(-dice.randrange(150), 640, 150):
                deck.fill(box(left + 1, y + 0.8, left + 149, y + 15.2), dice.choice(("#93805f", "#8a785b", "#9c8866")))
        for _ in range(9):
            deck.fill(
                cloud(dice.uniform(30, 600), dice.choice((22, 228)), dice.uniform(16, 30), 7, 0, 0.6), "#55785080"
            )
        deck.edge(hull(13), BARK.dark, 8)
    canvas.edge(hull(13), width=1.5)
    for x, y in ((160, 8), (352, 8), (224, 243), (416, 243)):
        for step in range(-2, 3):
            canvas.inked(
                box(x + step * 15 - 7, y - 6 - dice.uniform(0, 2), x + step * 15 + 7, y + 11), "#93805f", width=1
            )
    canvas.solid(box(130, 96, 190, 156, 2), WOOD, 3)
    for step in range(16):
        x, y = 137 + step % 4 * 12, 103 + step // 4 * 12
        canvas.fill(box(x, y, x + 8, y + 8), HOLE)
    canvas.inked(
        [(300, 60), (392, 44), (380, 92), (398, 120), (350, 106), (318, 122)], CANVAS_CLOTH.base, BARK.dark, 1.2
    )
    canvas.line([(296, 61), (398, 43)], BARK.dark, 5)
    canvas.solid(lump(dice, 420, 126, 17, 1, 9), WOOD._replace(base="#d0b07c"), 3)
    for radius in (16, 11, 6):
        canvas.inked(ellipse(560, 125, radius), CANVAS_CLOTH.base, BARK.dark, 1.2)
