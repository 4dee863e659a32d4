"""What smiths and soldiers build: iron floors, machines, carts and palisades."""

import math
from itertools import product

from game.generator.tiles.joins import Joins
from tools.art.tiles.canvas import INK, SHADOW, SIZE, WHOLE, Canvas, Shape, Tones, box, ellipse, moved, scatter
from tools.art.tiles.depths import GLOWS
from tools.art.tiles.floors import WOOD
from tools.art.tiles.patch import HALF, Patch
from tools.art.tiles.props import CANVAS_CLOTH
from tools.art.tiles.rough import STEEL, flame
from tools.art.tiles.walls import BARK, BRICK, run_points

PLATE = Tones("#949aa3", "#7f858f", "#666a77")
DARK_IRON = Tones("#858399", "#55536a", "#3a384b")
BRASS = Tones("#ecc878", "#c0964a", "#86622f")
COPPER = Tones("#e0a173", "#b06d48", "#784634")


def iron_plates(canvas: Canvas, patch: Patch) -> None:
    """Paints a riveted plate, with some rust."""
    dice = patch.dice()
    canvas.fill(WHOLE, "#575a66")
    canvas.solid(box(1, 1, 63, 63, 2), PLATE, 1.5, "#575a66", 1)
    for x, y in scatter(dice, patch.variant % 3, 18, 18):
        canvas.fill(ellipse(x, y, dice.uniform(6, 11), dice.uniform(3, 6)), "#8f5f4430")
    for x, y in product((7, 57), repeat=2):
        canvas.fill(ellipse(x + 0.6, y + 0.8, 2), PLATE.dark)
        canvas.fill(ellipse(x, y, 1.5), "#b0b5bb")


def grating(canvas: Canvas, patch: Patch) -> None:
    """Paints an iron grid, with embers far below."""
    canvas.fill(WHOLE, PLATE.dark)
    for x, y in product(range(4, SIZE - 4, 12), repeat=2):
        canvas.fill(box(x, y, x + 8, y + 8, 1), "#4a363a")
        canvas.fill(box(x + 2, y + 3, x + 8, y + 8, 1), "#74463a")


def cog(x: float, y: float, radius: float, teeth: int, squash: float = 1) -> Shape:
    """Returns the outline of a toothed wheel."""
    rays = ((math.tau * n / teeth / 4, radius * (1 if n % 4 < 2 else 0.78)) for n in range(teeth * 4))
    return [(x + far * math.cos(angle), y + far * squash * math.sin(angle)) for angle, far in rays]


def scrap(canvas: Canvas, patch: Patch) -> None:
    """Paints a small cog and some bolts."""
    (x, y), *others = scatter(patch.dice(), 3, 16, 11)
    canvas.fill(cog(x, y, 5.5, 6), "#a58650")
    canvas.fill(ellipse(x, y, 1.8), "#4a434c")
    for x, y in others:
        canvas.line([(x - 2.5, y - 1), (x + 2.5, y + 1)], "#9a98a3", 1.8)


def gear(canvas: Canvas, patch: Patch) -> None:
    """Paints a great wheel that lies on its side."""
    tones = (BRASS, COPPER)[patch.variant]
    canvas.fill(ellipse(35, 42, 28, 19), SHADOW)
    canvas.inked(cog(31, 37, 28, 9, 0.72), tones.dark)
    canvas.solid(cog(31, 29, 28, 9, 0.72), tones, 2.5)
    canvas.edge(ellipse(31, 29, 15, 10.5), tones.dark, 1.4)
    canvas.solid(ellipse(31, 27, 7, 5.5), DARK_IRON, 2)


def anvil(canvas: Canvas, patch: Patch) -> None:
    """Paints an anvil on its block, with a hot bar on it."""
    canvas.fill(ellipse(36, 53, 25, 8), SHADOW)
    canvas.solid(box(15, 40, 50, 58, 4), BARK, 3)
    body = [(3, 17), (58, 14), (58, 27), (43, 31), (42, 37), (49, 45), (17, 45), (25, 37), (23, 30), (12, 26)]
    canvas.solid(body, DARK_IRON._replace(light=STEEL.base), 5)
    canvas.inked(box(28, 13, 48, 18, 1), "#f8a445", "#a53c25", 1)


def furnace(canvas: Canvas, patch: Patch) -> None:
    """Paints a brick kiln with a fire in its mouth."""
    canvas.fill(box(10, 30, 64, 64, 5), SHADOW)
    canvas.solid([(5, 59), (7, 27), (19, 13), (44, 13), (56, 27), (58, 59)], BRICK, 5, width=2)
    canvas.solid(box(22, 2, 41, 17, 2), DARK_IRON, 3)
    canvas.line([(9, 28), (54, 28)], DARK_IRON.dark, 3)
    canvas.inked([(19, 58), *ellipse(31.5, 46, 12.5, 12)[16:], (44, 58)], GLOWS[patch.frame])
    flame(canvas, 31.5, 57, 19, patch.frame * 2.1)


def cart(canvas: Canvas, patch: Patch) -> None:
    """Paints a loaded handcart."""
    canvas.fill(box(8, 38, 63, 59, 6), SHADOW)
    canvas.solid(box(42, 33, 62, 37.5, 1), WOOD, 1.5, width=1.3)
    for x, y in ((17, 19), (34, 18)):
        canvas.solid(ellipse(x, y, 10.5, 9.5), CANVAS_CLOTH, 3)
    canvas.solid([(3, 21), (51, 21), (48, 44), (6, 44)], WOOD, 3)
    for y in (29, 36):
        canvas.line([(7, y), (47, y)], WOOD.dark, 0.9)
    canvas.inked(ellipse(26, 45, 13), BARK.base)
    canvas.fill(ellipse(26, 45, 9), "#3a2d33")
    for end, other in zip(ellipse(26, 45, 10)[:16:4], ellipse(26, 45, 10)[16::4], strict=True):
        canvas.line([end, other], WOOD.light, 1.8)


def weapon_rack(canvas: Canvas, patch: Patch) -> None:
    """Paints spears and a shield on a stand."""
    canvas.fill(box(8, 44, 63, 60, 5), SHADOW)
    for x in (7, 51):
        canvas.solid(box(x, 24, x + 6, 56, 1), WOOD, 2, width=1.4)
    canvas.solid(box(4, 28, 60, 34, 1), WOOD, 2, width=1.4)
    for x in (20, 30, 40):
        canvas.inked(box(x - 1.5, 16, x + 1.5, 54), WOOD.light, width=1)
        canvas.solid([(x, 4), (x + 4, 14), (x, 20), (x - 4, 14)], STEEL, 2, width=1.1)
    canvas.solid(ellipse(43, 46, 11.5), Tones("#a85a58", "#8c4149", "#66303f"), 2.5)
    canvas.solid(ellipse(43, 46, 3.5), STEEL, 1.5, width=1)


def pipes(canvas: Canvas, patch: Patch) -> None:
    """Paints a thick copper pipe, with a collar on each square."""
    points, shadows = run_points(patch), Canvas()
    runs = [run for run in ([p for p in points if p[1] == HALF], [p for p in points if p[0] == HALF]) if len(run) > 1]
    for run in runs:
        shadows.line(moved(run, 4, 8), INK, 22)
    canvas.glaze(shadows)
    for color, shift, width in ((INK, 0, 24), (COPPER.dark, 0, 20.5), (COPPER.base, -2, 15), (COPPER.light, -5, 4)):
        for run in runs:
            canvas.line(moved(run, shift, shift), color, width)
    across = 14 if len(runs) > 1 or runs[0][0][0] == HALF == runs[0][1][0] else 6
    down = 14 if len(runs) > 1 or across == 6 else 6
    canvas.solid(box(HALF - across, HALF - down, HALF + across, HALF + down, 3), BRASS, 2.5)


def palisade(canvas: Canvas, patch: Patch) -> None:
    """Paints a row of tall, sharpened logs."""
    points, shadows = run_points(patch), Canvas()
    for x, y in points:
        shadows.fill(box(x - 4, y, x + 20, y + 29, 4), INK)
    canvas.glaze(shadows)
    for x, y in points:
        if y >= HALF or Joins.N in patch.joins:  # any higher, and its point would be cut off
            half = 8 if y == HALF and x != HALF else 10.5
            log = [
                (x - half, y + 20),
                (x - half, y - 14),
                (x, y - 28),
                (x + half, y - 14),
                (x + half, y + 20),
                (x, y + 23),
            ]
            canvas.solid(log, BARK._replace(light=WOOD.base, base=BARK.light), 4)
            canvas.inked([(x - half, y - 14), (x, y - 28), (x + half, y - 14), (x, y - 10)], "#d0b07c", width=1.2)
