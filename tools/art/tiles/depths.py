"""Water, lava and chasms: whatever lies below the level of the ground."""

import math
from random import Random

from game.generator.tiles.joins import Joins
from tools.art.tiles.canvas import INK, SIZE, WHOLE, Canvas, Tones, box, lump, moved, scatter
from tools.art.tiles.patch import Patch
from tools.art.tiles.plates import plates
from tools.art.tiles.walls import mixed

SHALLOWS = Tones("#b9d6cd", "#74a5a2", "#5f9094")
DEEP = Tones("#5b8a9c", "#38627a", "#2e526c")
BOG = Tones("#a3b887", "#62866a", "#50725e")
DEEP_BOG = Tones("#4f7568", "#2f4f4d", "#264042")
BANK = "#7c6a50"
CRUST = Tones("#6b4a45", "#4a3438", "#35262e")
# By frame.
GLOWS = ("#d9632b", "#e4742e", "#ee8836")
MIST = "#8f86b814"
ABYSS = "#17131f"
# From the bottom of a cliff to its top: how far down each band reaches, and its color.
CLIFF = ((46, "#201a28"), (37, "#2e2532"), (26, "#473940"), (14, "#6b5651"))


def _ripples(canvas: Canvas, dice: Random, frame: int, color: str) -> None:
    for x, y in scatter(dice, 3, 12, 20):
        way = dice.choice((-1, 1))
        length = 6 + way * (frame - 1) * 1.6
        offsets = [length * step / 6 for step in range(-6, 7)]
        canvas.line([(x + frame * 1.2 + dx, y + 1.1 * math.sin(dx * 0.7 + frame * way)) for dx in offsets], color, 1.3)


def shallows(canvas: Canvas, patch: Patch, tones: Tones = SHALLOWS) -> None:
    """Clear water over pebbles, lapping at its bank."""
    dice = patch.dice()
    canvas.fill(patch.outline(2, 52, 2), "#3d3a2a30")
    bank = patch.outline(6, 48, 3.2)
    with canvas.inside(bank) as water:
        water.fill(WHOLE, BANK)
        water.fill(patch.outline(6, 48, 3.2, (1, 4)), tones.light)
        with water.inside(patch.outline(8 + patch.frame * 0.9, 46, 3.2, (1, 4))) as bed:
            bed.fill(WHOLE, tones.base)
            for x, y in scatter(dice, 6, 7):
                pebble = lump(dice, x, y, dice.uniform(2.5, 5), 0.7)
                bed.fill(moved(pebble, 0.6, 1), tones.dark)
                bed.fill(
                    pebble, dice.choice((mixed(tones.base, tones.light, 0.27), mixed(tones.base, tones.dark, 0.45)))
                )
            _ripples(bed, dice, patch.frame, tones.light)
    canvas.edge(bank, "#5a5142", 1.4)


def deep_water(canvas: Canvas, patch: Patch, tones: Tones = DEEP) -> None:
    """Water out of anyone's depth. It is painted over shallows, which give it a shore."""
    canvas.fill(patch.outline(4, 50, 2.4), tones.base + "78")
    with canvas.inside(patch.outline(10, 44, 3)) as water:
        water.fill(WHOLE, tones.dark)
        water.fill(patch.outline(10, 44, 3, (2, 4)), tones.base)
        _ripples(water, patch.dice(), patch.frame, tones.light)


def lava(canvas: Canvas, patch: Patch) -> None:
    """Plates of crust, with fire showing between them."""
    canvas.inked(patch.outline(3, 32, 2), CRUST.base, CRUST.dark)
    shore = patch.outline(7, 28, 2)
    with canvas.inside(shore) as melt:
        melt.fill(WHOLE, "#f8c455")
        for plate in plates(patch.dice(), 0.8 + patch.frame * 0.6):
            melt.fill(plate, GLOWS[patch.frame])
        for plate in plates(patch.dice(), 6.5):
            melt.solid(plate, CRUST, 2.5, "#a53c25", 2)
        melt.edge(shore, GLOWS[patch.frame], 5)


def chasm(canvas: Canvas, patch: Patch) -> None:
    """A drop into the dark, with the far cliff in view."""
    dice = patch.dice()
    canvas.fill(patch.outline(1.5, 16, 1.4), "#a2917c")
    rim = patch.outline(5, 13, 3)
    with canvas.inside(rim) as pit:
        pit.fill(WHOLE, CLIFF[-1][1])
        deeper = [ABYSS, *(color for _, color in CLIFF[:-1])]
        for (drop, _), color in reversed(list(zip(CLIFF, deeper, strict=True))):
            pit.fill(patch.outline(5 + drop / 3, 13, 3 + drop / 20, (0, drop * 0.55)), color)
        if Joins.N not in patch.joins:
            for left in range(2, SIZE - 6, 12):
                x = left + dice.uniform(0, 4)
                pit.fill([(x, -1), (x + dice.uniform(3, 6), -1), (x + 2, dice.uniform(30, 60))], ABYSS + "70")
        for x, y in scatter(dice, dice.randint(0, 2), 18, 20):
            pit.fill(box(x - 13, y - 2, x + 9, y + 2, 2), MIST)
            pit.fill(box(x - 5, y + 2.3, x + 15, y + 6, 2), MIST)
    canvas.edge(rim, INK, 2)


def pit(canvas: Canvas, patch: Patch) -> None:
    """A chasm that fills its square, for boards without art of their own."""
    canvas.fill(WHOLE, CLIFF[1][1])
    for inset, color in ((3, CLIFF[0][1]), (9, ABYSS)):
        canvas.fill(box(inset, inset * 1.6, SIZE - inset, SIZE - inset / 2, inset), color)
