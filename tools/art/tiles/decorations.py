"""Small things that mean nothing to the rules, so they are flat, sparse and never inked."""

import math

from tools.art.tiles.canvas import SIZE, Canvas, box, cloud, ellipse, lump, moved, scatter
from tools.art.tiles.floors import GRASS, tuft
from tools.art.tiles.patch import Patch

BONE = "#d2cbb6"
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
    gilt = "#d9bd72"
    canvas.fill(ellipse(32, 32, 25), "#4c435848")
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
