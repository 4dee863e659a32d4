"""Things that mean nothing to the rules. Those on the ground are flat, sparse and never inked."""

import math
from itertools import product

from tools.art.tiles.canvas import INK, SIZE, Canvas, Tones, box, cloud, ellipse, lump, moved, scatter
from tools.art.tiles.floors import GRASS, WOOD, tuft
from tools.art.tiles.patch import Patch
from tools.art.tiles.rough import flame

BONE = "#d2cbb6"
COATS = ("#7d5058", "#566b7d", "#6b7550", "#8a744a", "#68587a")
FACES = ("#cfa888", "#a97f62", "#7d5a48")
FAINT_SHADOW = "#1b162230"


def flowers(canvas: Canvas, patch: Patch) -> None:
    """A few blooms of one color."""
    dice = patch.dice()
    petals = ("#e6e0c8", "#dcc470", "#bfa3c4", "#d6a191")[patch.variant]
    for x, y in scatter(dice, dice.randint(3, 5), 13, 9):
        tuft(canvas, x, y + 6, GRASS.dark)
        canvas.fill(cloud(x, y, 2.9, 5), petals)
        canvas.fill(ellipse(x, y, 0.9), "#a9803f")


def pebbles(canvas: Canvas, patch: Patch) -> None:
    """Two or three small stones."""
    dice = patch.dice()
    for x, y in scatter(dice, dice.randint(2, 3), 16, 7):
        stone = lump(dice, x, y, dice.uniform(2, 3.6))
        canvas.fill(moved(stone, 0.8, 1.2), FAINT_SHADOW)
        canvas.fill(stone, "#aaa69b")


def mushrooms(canvas: Canvas, patch: Patch) -> None:
    """Toadstools."""
    dice = patch.dice()
    for x, y in scatter(dice, 3, 20, 8):
        canvas.fill(ellipse(x + 1.5, y + 4.5, 3.5, 1.4), FAINT_SHADOW)
        canvas.line([(x, y), (x, y + 3.5)], BONE, 2)
        canvas.fill(ellipse(x, y, 3.8, 2.4), "#a9654f")
        canvas.fill(ellipse(x - 1.2, y - 0.7, 0.9), BONE)


def bones(canvas: Canvas, patch: Patch) -> None:
    """A skull and two long bones."""
    dice = patch.dice()
    (x, y), *others = scatter(dice, 3, 15, 13)
    for bx, by in others:
        angle = dice.uniform(0, math.pi)
        ends = [(bx + way * 5 * math.cos(angle), by + way * 5 * math.sin(angle)) for way in (-1, 1)]
        canvas.line(ends, BONE, 1.6)
        for end in ends:
            canvas.fill(cloud(*end, 2, 2, angle), BONE)
    canvas.fill(ellipse(x + 1, y + 3, 5.5, 4), FAINT_SHADOW)
    canvas.fill(ellipse(x, y, 4.6, 4), BONE)
    canvas.fill(box(x - 2.6, y, x + 2.6, y + 5.6, 0.8), BONE)
    for eye in (-1.9, 1.9):
        canvas.fill(ellipse(x + eye, y + 0.6, 1.2), "#574d50")


def rune(canvas: Canvas, patch: Patch) -> None:
    """A gilded sign set into the floor."""
    gilt = "#e8c877"
    canvas.fill(ellipse(32, 32, 25), "#4c435890")
    canvas.edge(ellipse(32, 32, 24), gilt, 1.5)
    rays = ((math.tau * step / 16, 7 if step % 2 else 13 if step % 4 else 20) for step in range(16))
    canvas.edge([(32 + far * math.cos(angle), 32 + far * math.sin(angle)) for angle, far in rays], gilt, 1.2)
    canvas.fill(ellipse(32, 32, 2.5), gilt)


def carpet(canvas: Canvas, patch: Patch) -> None:
    """A faded rug with a border."""
    canvas.fill(patch.outline(5, 1), "#5f3f48")
    canvas.fill(patch.outline(6.5, 1), "#7d5058")
    canvas.edge(patch.outline(11, 1), "#b39561", 1.6)
    middle = SIZE / 2
    canvas.edge([(middle, 22), (42, middle), (middle, 42), (22, middle)], "#93666a", 1.6)


def lilies(canvas: Canvas, patch: Patch) -> None:
    """Pads afloat, one in flower."""
    dice = patch.dice()
    pads = scatter(dice, 3, 22, 10)
    for x, y in pads:
        pad = [(x, y), *ellipse(x, y, dice.uniform(5, 7), 4.4)[4:]]
        canvas.fill(moved(pad, 1, 1.5), FAINT_SHADOW)
        canvas.fill(pad, "#6f9a5c")
    canvas.fill(cloud(pads[0][0] - 1, pads[0][1] - 2, 3, 6), "#e8cfd2")


def ivy(canvas: Canvas, patch: Patch) -> None:
    """A creeper, for the south face of a wall."""
    dice = patch.dice()
    root = dice.uniform(24, 38)
    for step in range(26):
        y = 22 + step * 1.45
        x = root + dice.uniform(-1, 1) * (5 + step * 0.5)
        canvas.inked(lump(dice, x, y, 4, corners=5), dice.choice(("#4a7549", "#6b9455", "#5a7e45")), "#2c4a35", 0.7)


def banner(canvas: Canvas, patch: Patch) -> None:
    """A hanging, for the south face of a wall."""
    cloth = [(22, 32), (42, 32), (42, 61), (32, 55), (22, 61)]
    canvas.solid(cloth, Tones("#a85a58", "#8c4149", "#66303f"), 2.5, width=1.3)
    canvas.fill([(32, 37), (36.5, 43.5), (32, 50), (27.5, 43.5)], "#d9bd72")
    canvas.inked(box(19, 30, 45, 33.5, 1), WOOD.light, width=1.1)


def torch(canvas: Canvas, patch: Patch) -> None:
    """A burning torch, for the south face of a wall."""
    for radius in (19, 12):
        canvas.fill(ellipse(32, 40, radius + patch.frame), "#ffb45024")
    canvas.inked([(28.5, 43), (35.5, 43), (33, 56), (31, 56)], WOOD.base, width=1.2)
    flame(canvas, 32, 43, 17, patch.frame * 2.1)


def crowd(canvas: Canvas, patch: Patch) -> None:
    """Onlookers on benches, for the top of a thick wall."""
    dice = patch.dice()
    for y in (22, 52):
        canvas.fill(box(3, y + 3, 63, y + 10), FAINT_SHADOW)
        canvas.inked(box(2, y - 2, 61, y + 6, 1), WOOD.dark, "#3b3140", 1.1)
    for y, seat in product((22, 52), (12, 32, 52)):
        if dice.random() < 0.8:
            x = seat + dice.uniform(-2, 2)
            canvas.inked(box(x - 6.5, y - 9, x + 6.5, y + 3, 3.5), dice.choice(COATS), INK, 1)
            canvas.inked(ellipse(x, y - 13, 5), dice.choice(("#4b372f", "#87664a", "#b9af9a")), INK, 1)
            canvas.fill(ellipse(x, y - 11.6, 3.8, 3.1), dice.choice(FACES))


def tracks(canvas: Canvas, patch: Patch) -> None:
    """A line of paw prints."""
    for step in range(5):
        along, aside = 12 + step * 10, 20 + step * 6 + step % 2 * 6
        x, y = (along, aside) if patch.variant else (SIZE - aside, along)
        canvas.fill(ellipse(x, y, 2.4, 1.9), "#5a6a8c50")


def shards(canvas: Canvas, patch: Patch) -> None:
    """Splinters of crystal."""
    dice = patch.dice()
    for x, y in scatter(dice, 3, 17, 9):
        canvas.fill(ellipse(x, y, 6), "#b9a4f018")
        canvas.fill([(x - 2, y + 2), (x + dice.uniform(-2, 2), y - 5), (x + 2, y + 2)], "#b7a6e0")


def icicles(canvas: Canvas, patch: Patch) -> None:
    """Snow and icicles, for the south face of a wall."""
    dice = patch.dice()
    for x in range(14, 52, 7):
        canvas.inked([(x - 3, 38), (x, dice.uniform(46, 57)), (x + 3, 38)], "#cfe6f2", "#6c98bb", 0.7)
    canvas.fill(box(8, 32, 55, 40, 3), "#eef4f7")
