"""Things that stand on one square and block it. All have an ink outline and a shadow."""

from tools.art.tiles.canvas import INK, SHADOW, WHOLE, Canvas, Tones, box, ellipse, lump, moved
from tools.art.tiles.floors import WOOD, crack, tuft
from tools.art.tiles.patch import Patch
from tools.art.tiles.walls import BARK, FIELDSTONE, ICE_FRONT, LEAVES, MASONRY, mixed

GRANITE = Tones("#aaa5a6", "#858089", "#5b5668")
CANVAS_CLOTH = Tones("#d9c9a3", "#b9a37c", "#8a745c")
IRON = "#4a4555"


def boulder(canvas: Canvas, patch: Patch, tones: Tones = GRANITE) -> None:
    """A rock taller than anyone."""
    dice = patch.dice()
    canvas.fill(ellipse(35, 50, 28, 13), SHADOW)
    corners = [(5, 46), (7, 22), (19, 6), (39, 4), (53, 17), (59, 44), (48, 57), (18, 57)]
    shape = [(x + dice.uniform(-2.5, 2.5), y + dice.uniform(-2, 2)) for x, y in corners]
    peak, ledge = (dice.uniform(35, 42), dice.uniform(22, 28)), (dice.uniform(17, 23), dice.uniform(27, 32))
    canvas.fill(shape, tones.base)
    canvas.fill([*shape[1:4], peak, ledge], tones.light)
    canvas.fill([peak, *shape[4:7], (36, 46)], tones.dark)
    crack(canvas, dice, 22, 43, tones.dark)
    canvas.edge(shape, width=2)
    canvas.solid(lump(dice, dice.choice((12, 50)), 54, 8), tones, 2.5)


def pine(canvas: Canvas, patch: Patch) -> None:
    """A fir tree in three tiers."""
    canvas.fill(ellipse(36, 55, 25, 8), SHADOW)
    canvas.solid(box(28, 46, 36, 60, 1.5), BARK, 3)
    for top, foot, spread in ((18, 51, 28), (9, 36, 22), (1.5, 21, 14)):
        hem = [(32 + spread * step / 3, foot + (3 - abs(step)) - 3 * (step % 2 == 0)) for step in range(3, -4, -1)]
        shape = [(32, top), *hem]
        with canvas.inside(shape) as boughs:
            boughs.fill(WHOLE, LEAVES[2].dark)
            boughs.fill([(32, top), (32 + spread / 3, 60), (-10, 60)], LEAVES[2].base)
            boughs.fill([(32, top), (32 - spread / 1.5, 60), (-30, 60)], LEAVES[2].light)
        canvas.edge(shape)


def pillar(canvas: Canvas, patch: Patch, tones: Tones = MASONRY) -> None:
    """A fluted column on a plinth."""
    canvas.fill(box(12, 42, 63, 63, 5), SHADOW)
    canvas.solid(box(6, 38, 57, 59, 3), tones, 5)
    shaft = [(14, 14), (49, 14), (49, 44), (42, 49), (31, 50.5), (21, 49), (14, 44)]
    with canvas.inside(shaft) as stone:
        stone.fill(WHOLE, tones.base)
        stone.fill(box(0, 0, 23, 60), tones.light)
        stone.fill(box(40, 0, 60, 60), tones.dark)
        for x in (23, 31.5, 40):
            stone.line([(x, 20), (x, 52)], mixed(tones.dark, INK, 0.18))
    canvas.edge(shaft)
    canvas.solid(
        box(9, 2, 54, 22, 3),
        Tones(mixed(tones.light, "white", 0.22), mixed(tones.base, tones.light, 0.5), tones.dark),
        5,
    )


def ice_spire(canvas: Canvas, patch: Patch, shaded: str = ICE_FRONT.base, lit: str = "#bfe0ec") -> None:
    """A cluster of great crystals."""
    dice = patch.dice()
    canvas.fill(ellipse(35, 53, 28, 10), SHADOW)
    for x, foot, top, wide, lean in ((17, 54, 17, 10, -6), (46, 54, 13, 10, 6), (31, 58, 3, 13, 0)):
        tip = (x + lean + dice.uniform(-2, 2), top + dice.uniform(0, 3))
        left, right = (x - wide + lean * 0.7, top + 15), (x + wide + lean * 0.7, top + 15)
        shape = [(x - wide + 2, foot - 2), left, tip, right, (x + wide - 2, foot - 2), (x, foot + 2)]
        canvas.fill(shape, shaded)
        canvas.fill([*shape[:3], (x + lean * 0.7, top + 19), shape[-1]], lit)
        canvas.edge(shape)


def tent(canvas: Canvas, patch: Patch) -> None:
    """A ridge tent, seen from its door."""
    canvas.fill([(10, 62), (63, 62), (63, 40), (40, 20)], SHADOW)
    canvas.inked([(32, 3), (7, 34), (3, 57), (32, 22)], CANVAS_CLOTH.light)
    canvas.inked([(32, 3), (56, 34), (60, 57), (32, 22)], CANVAS_CLOTH.dark)
    canvas.inked([(32, 20), (60, 57), (3, 57)], CANVAS_CLOTH.base)
    canvas.inked([(32, 29), (41, 57), (23, 57)], "#3a2d33", width=1.2)
    canvas.line([(32, 21), (32, 13)], INK, 2.5)


def _crate(canvas: Canvas, left: float, top: float, size: float) -> None:
    right, lid, foot = left + size, top + size * 0.5, top + size * 1.15
    canvas.fill(box(left + 4, lid - 4, right + 5, foot + 4, 2), SHADOW)
    canvas.inked(box(left, top, right, lid), WOOD.light)
    for part in (1, 2):
        canvas.line([(left + size * part / 3, top + 1.5), (left + size * part / 3, lid - 1.5)], WOOD.base)
    canvas.inked(box(left, lid, right, foot), WOOD.base)
    canvas.fill(box(left + 4, lid + 4, right - 4, foot - 4), WOOD.dark)
    canvas.line([(left + 4, foot - 4), (right - 4, lid + 4)], WOOD.base, 3.5)


def crates(canvas: Canvas, patch: Patch) -> None:
    """A large crate and a small one."""
    for place in (((5, 8, 33), (34, 30, 24)), ((25, 7, 32), (5, 28, 26)))[patch.variant]:
        _crate(canvas, *place)


def barrels(canvas: Canvas, patch: Patch) -> None:
    """Three barrels."""
    for x, y in ((32, 11), (17, 30), (44, 32)):
        canvas.fill(ellipse(x + 4, y + 23, 14, 7), SHADOW)
        right = [(x + 11, y), (x + 13, y + 11), (x + 11, y + 22), (x + 5, y + 25.5)]
        canvas.solid([*right, *((2 * x - px, py) for px, py in reversed(right))], WOOD, 4)
        for drop in (8, 17):
            canvas.line([(x + dx, y + drop + 3 - dx * dx / 48) for dx in range(-12, 13, 4)], IRON, 1.8)
        canvas.inked(ellipse(x, y, 11, 6), WOOD.light, width=1.4)
        canvas.line([(x - 7, y), (x + 7, y)], WOOD.base)


def table(canvas: Canvas, patch: Patch) -> None:
    """A table with a meal left on it."""
    canvas.fill(box(8, 30, 62, 58, 3), SHADOW)
    for x in (9, 48):
        canvas.inked(box(x, 40, x + 6, 54), WOOD.dark)
    canvas.solid(box(4, 12, 59, 45, 2), WOOD, 4)
    for y in (22, 32):
        canvas.line([(7, y), (55, y)], WOOD.dark, 0.9)
    canvas.inked(ellipse(22, 26, 8, 6), "#d9d2c0", width=1.1)
    canvas.fill(ellipse(22, 25.5, 4.5, 3), "#b0703f")
    canvas.solid(box(40, 18, 47, 28, 1.5), GRANITE, 2, width=1.1)


def log(canvas: Canvas, patch: Patch) -> None:
    """A fallen trunk."""
    canvas.fill(box(7, 34, 63, 52, 7), SHADOW)
    canvas.solid([(22, 24), (25, 12), (32, 13), (31, 24)], BARK, 2)
    canvas.solid(box(3, 21, 56, 45, 5), BARK, 6)
    for x, y in ((10, 30), (26, 35), (30, 28)):
        canvas.line([(x, y), (x + 13, y + 0.6)], BARK.dark)
    canvas.inked(ellipse(53, 33, 7.5, 12), "#d0b07c")
    canvas.edge(ellipse(53, 33, 3.5, 6), WOOD.base, 1.1)
    tuft(canvas, 13, 48, LEAVES[0].base, 8)


def tomb(canvas: Canvas, patch: Patch) -> None:
    """A stone chest with a carved lid."""
    canvas.fill(box(9, 22, 63, 57, 3), SHADOW)
    canvas.inked(box(7, 32, 56, 52, 1), FIELDSTONE.dark)
    for x in (12, 34):
        canvas.edge(box(x, 43, x + 17, 48), "#645c5a", 1)
    canvas.solid(box(4, 13, 59, 39, 3), FIELDSTONE, 3.5)
    canvas.line([(13, 25), (49, 25)], FIELDSTONE.dark, 2.4)
    canvas.line([(21, 20), (21, 30)], FIELDSTONE.dark, 2.4)
    canvas.fill(ellipse(12, 25, 2.6), FIELDSTONE.dark)


def gravestone(canvas: Canvas, patch: Patch) -> None:
    """A headstone over its mound."""
    lean = (-0.1, 0.02, 0.12)[patch.variant]
    canvas.solid(ellipse(32, 49, 22, 10), Tones("#77685a", "#66584d", "#51453f"), 2.5, "#51453f", 1)
    upright = [(17, 47), *(point for point in ellipse(32, 23, 15, 13)[16:]), (47, 23), (47, 47)]
    shape = [(x + (47 - y) * lean, y) for x, y in upright]
    canvas.fill(moved(shape, 5, 4), SHADOW)
    canvas.solid(shape, FIELDSTONE, 4)
    for y, half in ((24, 5), (30, 7), (36, 5)):
        middle = 31 + (47 - y) * lean
        canvas.line([(middle - half, y), (middle + half, y)], FIELDSTONE.dark, 1.6)


def well(canvas: Canvas, patch: Patch) -> None:
    """A round well."""
    canvas.fill(ellipse(36, 43, 27, 18), SHADOW)
    canvas.solid(ellipse(31, 38, 26, 19), FIELDSTONE._replace(base="#958b7d", dark="#6f6763"), 3)
    for x, y in ((13, 43), (24, 48), (38, 48), (49, 43)):
        canvas.line([(x, y - 2), (x, y + 7)], "#5a5356")
    canvas.solid(ellipse(31, 28, 26, 19), FIELDSTONE, 2)
    with canvas.inside(ellipse(31, 28, 17, 11.5)) as shaft:
        shaft.fill(WHOLE, "#4b4550")
        shaft.fill(ellipse(31, 35, 16, 10), "#38627a")
    canvas.edge(ellipse(31, 28, 17, 11.5), width=1.4)
