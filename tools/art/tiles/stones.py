"""Standing stones, broken columns, and what grows in caves."""

from tools.art.tiles.canvas import SHADOW, Canvas, Tones, box, cloud, ellipse, lump
from tools.art.tiles.floors import crack
from tools.art.tiles.patch import Patch
from tools.art.tiles.props import GRANITE, ice_spire

DRIPSTONE = Tones("#b9a79c", "#8f7e7b", "#625660")
CRYSTAL = Tones("#d9c4f7", "#9a7ad1", "#6a54a3")


def broken_pillar(tones: Tones, canvas: Canvas, patch: Patch) -> None:
    """Paints the foot of a column, and a piece that fell from it."""
    dice = patch.dice()
    canvas.fill(box(12, 42, 63, 63, 5), SHADOW)
    canvas.solid(box(6, 36, 57, 58, 3), tones, 5)
    top = [(14, dice.uniform(20, 28)), (23, 18), (31, dice.uniform(20, 26)), (40, 17), (49, dice.uniform(22, 29))]
    canvas.solid([*top, (49, 43), (42, 48), (31, 49.5), (21, 48), (14, 43)], tones, 5)
    canvas.inked([*top, (42, 33), (31, 35), (21, 33)], tones.light, width=1.2)
    for x in (23, 31.5, 40):
        canvas.line([(x, 37), (x, 46)], tones.dark)
    canvas.solid(lump(dice, 52 if patch.variant else 11, 54, 8), tones, 2.5)


def standing_stone(canvas: Canvas, patch: Patch) -> None:
    """Paints a tall slab with a carved sign, and moss at its foot."""
    dice = patch.dice()
    canvas.fill(ellipse(37, 54, 25, 8), SHADOW)
    corners = [(12, 57), (15, 22), (22, 5), (38, 3), (47, 16), (52, 56), (33, 60)]
    canvas.solid([(x + dice.uniform(-2, 2), y + dice.uniform(-1, 2)) for x, y in corners], GRANITE, 6, width=2)
    signs = (
        [(31, 40), (31, 17), (38, 24), (25, 31)],
        [(25, 38), (31, 18), (37, 38), (26, 28)],
        [(31, 17), (38, 28), (31, 39), (24, 28), (31, 17)],
    )
    canvas.line(signs[patch.variant], "#bfe6dc", 2)
    canvas.fill(cloud(21, 53, 8, 5, 0, 0.6), "#5f8250")


def stalagmite(canvas: Canvas, patch: Patch) -> None:
    """Paints three cones of dripstone."""
    dice = patch.dice()
    canvas.fill(ellipse(35, 53, 28, 10), SHADOW)
    for x, foot, top, wide in ((47, 52, dice.uniform(14, 26), 12), (30, 57, 3, 18), (13, 59, dice.uniform(28, 38), 9)):
        waist = (foot + top) / 2
        left = [(x - wide, foot - 3), (x - wide * 0.5, waist), (x - 2, top)]
        right = [(x + 2, top), (x + wide * 0.55, waist + 3), (x + wide, foot - 3)]
        canvas.solid([*left, *right, (x, foot + 2)], DRIPSTONE, 5)
        crack(canvas, dice, x, waist + 8, DRIPSTONE.dark)


def crystal(canvas: Canvas, patch: Patch) -> None:
    """Paints a cluster of violet crystals in their own light."""
    for radius in (31, 24):
        canvas.fill(ellipse(32, 33, radius), "#c4a4ff20")
    ice_spire(canvas, patch, CRYSTAL.base, CRYSTAL.light)


def gas_vent(canvas: Canvas, patch: Patch) -> None:
    """Paints a pool of green slime, which bubbles and fumes."""
    canvas.inked(cloud(32, 37, 29, 8, 0, 0.82), "#3c4a2c", "#252b22", 1.3)
    canvas.fill(cloud(32, 37, 24, 7, 1, 0.78), "#9cc23c")
    for index, (x, y) in enumerate(((21, 39), (39, 44), (37, 30))):
        age = (patch.frame + index) % 3
        canvas.inked(ellipse(x, y, 3 + age * 1.3), "#d3ea6c", "#5f8028", 1)
        canvas.fill(cloud(x + age, y - 11 - age * 3, 7 + age * 1.5, 5), "#cfe87a58")
