"""Squares that can be entered at a price: brush, difficult ground and hazards. Their outlines are soft."""

import math
from itertools import product
from random import Random

from tools.art.tiles.canvas import INK, SHADOW, SIZE, Canvas, Point, Tones, box, cloud, ellipse, lump, moved, scatter
from tools.art.tiles.depths import CRUST, GLOWS
from tools.art.tiles.patch import Patch

FERN = Tones("#a9c15f", "#6f9f4b", "#477a44")
BRACKEN = Tones("#e3ab58", "#bf7a3c", "#8f5232")
FROSTED = Tones("#eef4f4", "#9db8ac", "#5f8578")
SCRUB = Tones("#b5b877", "#8c965e", "#66734d")
REED = Tones("#cdc277", "#a3a257", "#737f47")
RUBBLE = Tones("#c6bfb0", "#a29b91", "#767075")
DRIFT = Tones("#ffffff", "#edf2f6", "#b4c3d8")
GOLD = Tones("#f0d585", "#cfa54a", "#9c7335")
STEEL = Tones("#e6e4e6", "#a5a3b1", "#69667c")
RIME = Tones("#f1fbff", "#a5e0f2", "#58a3d1")
# Clumps that fill a square, from back to front.
CLUMPS: tuple[Point, ...] = ((22, 24), (43, 25), (15, 40), (49, 42), (32, 41), (19, 58), (43, 59))
# Heaps that fill a square, from back to front: the middle of each one's foot, and its half width.
HEAPS = ((24, 25, 21), (43, 39, 19), (24, 55, 22))


def ferns(canvas: Canvas, patch: Patch, tones: Tones = FERN, ink: str = "#34583b") -> None:
    """Clumps of long leaves, tall enough to crouch in."""
    dice = patch.dice()
    canvas.fill(cloud(32, 35, 31, 9, patch.variant, 0.92), "#24402f70")
    for x, y in CLUMPS:
        x, y = x + dice.uniform(-2, 2), y + dice.uniform(-2, 2)
        for lean, color in ((-2, tones.base), (2, tones.dark), (1, tones.base), (-1, tones.light), (0, tones.light)):
            tip = (x + lean * 6.4 + dice.uniform(-1, 1), y - 22 + lean * lean * 2.4 + dice.uniform(0, 4))
            mx, my = x + (tip[0] - x) * 0.42, y + (tip[1] - y) * 0.58
            leaf = [(x - 1.5, y), (mx - 3.8, my - lean), tip, (mx + 3.8, my + lean), (x + 1.5, y)]
            canvas.inked(leaf, color, ink, 0.8)


def reeds(canvas: Canvas, patch: Patch) -> None:
    """Dry stalks and bulrushes."""
    dice = patch.dice()
    canvas.fill(cloud(32, 37, 31, 9, patch.variant, 0.85), "#33402a70")
    for x, y in CLUMPS:
        for lean in dice.sample(range(-3, 4), 7):
            root, tip = x + lean * 2, (x + lean * 4 + dice.uniform(-1, 1), y - dice.uniform(19, 24) + abs(lean) * 2)
            canvas.inked([(root - 2.2, y), tip, (root + 2.2, y)], dice.choice(REED), "#59633c", 0.5)
        x += dice.uniform(-5, 5)
        canvas.line([(x, y - 4), (x + 1, y - 16)], REED.dark, 1.2)
        canvas.line([(x + 1, y - 15), (x + 1.5, y - 21)], "#66422f", 3.4)


def _heap(canvas: Canvas, middle: Point, half: float, tones: Tones, ink: str) -> None:
    (x, y), steps = middle, [step / 10 for step in range(-10, 11)]
    crest = [(x + half * t, y - half * 0.8 * math.cos(t * math.pi / 2)) for t in steps]
    foot = [(x - half * t, y + 6 * math.sqrt(1 - t * t)) for t in steps]
    canvas.solid([*crest, *foot], tones, 5, ink, 1.1)


def rubble(canvas: Canvas, patch: Patch) -> None:
    """Broken stone all over the square."""
    dice = patch.dice()
    canvas.fill(cloud(32, 32, 30, 7, patch.variant, 0.97), "#3a313238")
    for x, y in scatter(dice, 14, 6, 9):
        canvas.inked(lump(dice, x, y, 2.4), RUBBLE.base, "#575058", 0.7)
    for x, y in scatter(dice, 10, 11, 13):
        stone = lump(dice, x, y, dice.uniform(6.5, 10.5), corners=dice.randint(5, 6))
        canvas.fill(moved(stone, 1.5, 2), SHADOW)
        canvas.solid(stone, RUBBLE, 2.2, "#4a434e", 1.1)


def snowdrift(canvas: Canvas, patch: Patch) -> None:
    """Heaps of deep snow."""
    canvas.fill(cloud(32, 35, 31, 7, patch.variant), "#f4f8fa80")
    for x, y, half in HEAPS:
        _heap(canvas, (SIZE - x if patch.variant else x, y), half, DRIFT, "#7686a5")


def hoard(canvas: Canvas, patch: Patch) -> None:
    """Heaps of coins that slide underfoot."""
    dice = patch.dice()
    bed = patch.outline(5, 28, 3)
    canvas.inked(bed, "#b98f45", "#6b4d2e", 1.4)
    _heap(canvas, (dice.uniform(27, 37), dice.uniform(34, 42)), dice.uniform(17, 24), GOLD, GOLD.dark)
    with canvas.inside(bed) as coins:
        for x, y in scatter(dice, 34, 4, 6):
            coins.inked(ellipse(x, y, 2.9, 2), dice.choice((GOLD.light, GOLD.base)), GOLD.dark, 0.7)
    for x, y in scatter(dice, dice.randint(0, 2), 17, 20):
        canvas.inked(lump(dice, x, y, 4, 1, 5), dice.choice(("#b5485a", "#4f9c8b")), "#4a3030", 0.9)


def web(canvas: Canvas, patch: Patch) -> None:
    """A spider's web across the square."""
    dice = patch.dice()
    cx, cy = dice.uniform(27, 37), dice.uniform(27, 37)
    anchors = [(3, 3), (32, 2), (61, 3), (62, 32), (61, 61), (32, 62), (3, 61), (2, 32)]
    canvas.fill(ellipse(32, 32, 28), "#e8e6e024")
    for anchor in anchors:
        canvas.line([(cx, cy), anchor], "#dcdad6", 0.9)
    for part in (0.28, 0.54, 0.82):
        ring: list[Point] = []
        for (x0, y0), (x1, y1) in zip(anchors, [*anchors[1:], anchors[0]], strict=True):
            sag = part * 0.84
            ring += [(cx + (x0 - cx) * part, cy + (y0 - cy) * part)]
            ring += [(cx + ((x0 + x1) / 2 - cx) * sag, cy + ((y0 + y1) / 2 - cy) * sag)]
        canvas.edge(ring, "#dcdad6", 0.8)


def flame(canvas: Canvas, x: float, y: float, height: float, phase: float) -> None:
    """A tongue of fire at one moment of its flicker."""
    sway, height = 2.6 * math.sin(phase), height * (1 + 0.14 * math.cos(phase))
    for scale, color in ((1, "#e2622a"), (0.58, "#f9cd5c")):
        wide, tall = height * 0.33 * scale, height * scale
        left = [(x - wide * 0.6, y), (x - wide, y - tall * 0.25), (x - wide * 0.6 + sway * 0.3, y - tall * 0.58)]
        right = [(x + wide * 0.5 + sway * 0.5, y - tall * 0.6), (x + wide, y - tall * 0.25), (x + wide * 0.6, y)]
        canvas.fill([*left, (x + sway * scale, y - tall), *right], color)


def embers(canvas: Canvas, patch: Patch) -> None:
    """A bed of coals with flickering flames."""
    dice = patch.dice()
    canvas.inked(cloud(32, 33, 30, 9, patch.variant, 0.95), CRUST.dark, "#2a1f27", 1.2)
    canvas.fill(cloud(32, 33, 25, 7, patch.variant, 0.95), GLOWS[patch.frame])
    for x, y in scatter(dice, 14, 14, 9):
        canvas.solid(lump(dice, x, y + 1, dice.uniform(5, 7.5), corners=5), CRUST, 1.5, "#8f3524", 1)
    for index, (x, y) in enumerate(((22, 29), (44, 34), (29, 49))):
        flame(canvas, x, y, dice.uniform(17, 22), patch.frame * 2.1 + index * 2)


def _spike(canvas: Canvas, dice: Random, x: float, y: float, tones: Tones, ink: str) -> None:
    tip = (x + dice.uniform(-1.5, 1.5), y - dice.uniform(13, 16))
    shape = [(x - 4.5, y), tip, (x + 4.5, y), (x, y + 2)]
    canvas.fill(shape, tones.dark)
    canvas.fill([shape[0], tip, shape[3]], tones.light)
    canvas.edge(shape, ink, 1.1)


def spikes(canvas: Canvas, patch: Patch) -> None:
    """Steel points in a rusty plate."""
    dice = patch.dice()
    canvas.solid(box(3, 5, 61, 61, 4), Tones("#9a5a44", "#74403a", "#512f31"), 2, "#3a252b", 1.3)
    for y, x in product((20, 37, 54), (15, 32, 49)):
        canvas.fill(ellipse(x + 1, y + 0.5, 6.5, 3.4), "#3a252b")
        _spike(canvas, dice, x, y, STEEL, INK)


def rime(canvas: Canvas, patch: Patch) -> None:
    """Needles of killing frost, which glint."""
    dice = patch.dice()
    canvas.inked(cloud(32, 34, 30, 11, patch.variant, 0.93), "#3f6fa6", "#c7ecf7", 1.3)
    for x, y in ((22, 21), (41, 20), (12, 38), (31, 37), (51, 37), (22, 53), (42, 53)):
        _spike(canvas, dice, x, y, RIME, "#24406e")
    glint = scatter(dice, 3, 12, 14)[patch.frame]
    rays = ((math.tau * step / 8, 1.3 if step % 2 else 6) for step in range(8))
    canvas.fill(moved([(far * math.cos(angle), far * math.sin(angle)) for angle, far in rays], *glint), "#ffffff")
