"""Ground that can be walked on."""

from dataclasses import replace
from random import Random

from game.generator.tiles.joins import Joins
from tools.art.tiles.canvas import INK, SHADOW, SIZE, WHOLE, Canvas, Shape, Tones, box, ellipse, lump, moved, scatter
from tools.art.tiles.patch import Patch

GRASS = Tones("#97aa70", "#809662", "#688052")
HEATH = Tones("#7f8878", "#6e786b", "#5d675f")
CAVE = Tones("#84766f", "#756864", "#645858")
GLACIER = Tones("#9aa9b8", "#8a99ab", "#78869b")
LEAF_MOLD = Tones("#b3a465", "#968b56", "#7d7248")
PEAT = Tones("#7c8660", "#646f50", "#515c45")
DUNES = Tones("#e0cb9c", "#d2b987", "#bca070")
SNOWFIELD = Tones("#e2e9ee", "#cfd9e2", "#b7c4d4")
BASALT = Tones("#6a6166", "#5a5259", "#4a434c")
GROTTO = Tones("#69718c", "#59607b", "#4b506a")
DIRT = Tones("#b9a27a", "#a99169", "#927c5b")
DARK_DIRT = Tones("#97866c", "#85745e", "#706152")
SLUSH = Tones("#c6c6c8", "#b1afb2", "#9b9ba6")
SAND = Tones("#d3c498", "#c4b486", "#ad9e73")
SNOW = Tones("#d9e1e6", "#c5d0da", "#a9b7c9")
MOLD = Tones("#9c8f9c", "#7b6a7e", "#5d5068")
MUD = Tones("#857056", "#66523f", "#4e3e33")
WOOD = Tones("#bd9462", "#a17a4e", "#77563b")
FLAGSTONE_COLORS = ("#a19c90", "#9b978d", "#a6a091", "#97948c")
# How far soil spreads from the corner of a square.
SOIL_REACH = 22
PLANK_COLORS = ("#a3825a", "#9a7a55", "#aa8960", "#9f7e57")
GROUT = "#7f7c74"
# Ways to pave a square, as boxes on a 4 x 4 grid.
PAVINGS = (
    ((0, 0, 2, 2), (2, 0, 4, 2), (0, 2, 2, 4), (2, 2, 4, 4)),
    ((0, 0, 2.5, 2), (2.5, 0, 4, 2), (0, 2, 1.5, 4), (1.5, 2, 4, 4)),
    ((0, 0, 2, 2.5), (2, 0, 4, 1.5), (0, 2.5, 2, 4), (2, 1.5, 4, 4)),
    ((0, 0, 4, 2), (0, 2, 2, 4), (2, 2, 4, 4)),
    ((0, 0, 1.5, 2), (1.5, 0, 4, 2), (0, 2, 2.5, 4), (2.5, 2, 4, 4)),
)


def tuft(canvas: Canvas, x: float, y: float, color: str, height: float = 5) -> None:
    """Three blades of grass."""
    for lean in (-1, 0, 1):
        root = x + lean * 1.6
        canvas.fill([(root - 1, y), (root + lean * 2.2, y - height + abs(lean) * 1.4), (root + 1, y)], color)


def crack(canvas: Canvas, dice: Random, x: float, y: float, color: str) -> None:
    """A short zigzag."""
    slope = dice.uniform(-3, 3)
    canvas.line([(x + step * 4, y + step * slope + dice.uniform(-2, 2)) for step in (-1.5, -0.5, 0.5, 1.5)], color, 0.9)


def turf(tones: Tones, canvas: Canvas, patch: Patch) -> None:
    """A field with sparse tufts."""
    dice = patch.dice()
    canvas.fill(WHOLE, tones.base)
    for x, y in scatter(dice, dice.randint(2, 5), 8, 16):
        tuft(canvas, x, y, dice.choice((tones.light, tones.dark, tones.dark)), dice.uniform(5, 8))
    for x, y in scatter(dice, 5, 4):
        canvas.fill(ellipse(x, y, 1.3, 0.8), tones.light)


def bedrock(tones: Tones, canvas: Canvas, patch: Patch) -> None:
    """A cave floor of worn slabs."""
    dice = patch.dice()
    canvas.fill(WHOLE, tones.base)
    for x, y in scatter(dice, dice.randint(0, 2), 14, 24):
        slab = lump(dice, x, y, dice.uniform(7, 12), 0.6)
        canvas.fill(moved(slab, 0.8, 1.2), tones.dark + "90")
        canvas.fill(slab, tones.light + "90")
    for x, y in scatter(dice, dice.randint(0, 1), 12):
        crack(canvas, dice, x, y, tones.dark)
    _grit(canvas, dice, tones)


def windblown(tones: Tones, canvas: Canvas, patch: Patch) -> None:
    """Sand or snow, in ripples."""
    dice = patch.dice()
    canvas.fill(WHOLE, tones.base)
    for x, y in scatter(dice, dice.randint(1, 3), 15, 17):
        half = dice.uniform(7, 12)
        crest = [(x + half * step / 4, y + step * step / 7) for step in range(-4, 5)]
        canvas.line(moved(crest, 0.5, 1.4), tones.dark, 1.1)
        canvas.line(crest, tones.light, 1.6)
    for x, y in scatter(dice, 4, 5):
        canvas.fill(ellipse(x, y, 1.2, 0.7), dice.choice((tones.light, tones.dark)))


def _grit(canvas: Canvas, dice: Random, tones: Tones) -> None:
    for x, y in scatter(dice, 7, 5):
        size = dice.uniform(1, 2.4)
        canvas.fill(ellipse(x, y, size, size * 0.6), dice.choice((tones.light, tones.dark)))


def shade(canvas: Canvas, patch: Patch) -> None:
    """A darker stretch of whatever lies below, to break up wide ground."""
    canvas.fill(patch.spread(32, 8), "#1a253c20")


def glow(canvas: Canvas, patch: Patch) -> None:
    """Firelight on the ground."""
    for reach in (42, 26, 12):
        canvas.fill(patch.spread(reach, 2), "#ff8c3a1c")


def sheet_ice(canvas: Canvas, patch: Patch) -> None:
    """A polished sheet, with glints and old cracks."""
    dice = patch.dice()
    canvas.fill(patch.spread(SOIL_REACH + 2, 6), "#a3b3c2")
    with canvas.inside(patch.spread(SOIL_REACH, 6)) as sheet:
        sheet.fill(WHOLE, "#97a9bb")
        for x, y in scatter(dice, dice.randint(1, 2), 14, 24):
            sheet.line([(x - 8, y + 8), (x + 8, y - 8)], "#adbecd", 3)
            sheet.line([(x + 1, y + 6), (x + 8, y - 1)], "#adbecd", 1.3)
        crack(sheet, dice, dice.uniform(12, 52), dice.uniform(12, 52), "#8394aa")


def soil(tones: Tones, canvas: Canvas, patch: Patch) -> None:
    """Bare ground, worn a little below what surrounds it."""
    dice = patch.dice()
    canvas.fill(patch.spread(SOIL_REACH + 5, 6), tones.base + "50")
    with canvas.inside(patch.spread(SOIL_REACH, 6)) as bare:
        bare.fill(WHOLE, tones.dark)
        bare.fill(patch.spread(SOIL_REACH - 1.5, 6), tones.base)
        for x, y in scatter(dice, 2, 13, 22):
            bare.fill(ellipse(x, y, dice.uniform(6, 11), dice.uniform(2, 3.5)), tones.light + "70")
        _grit(bare, dice, tones)


def snow(canvas: Canvas, patch: Patch) -> None:
    """A thin cover of snow, lying on top of the ground."""
    dice = patch.dice()
    canvas.fill(patch.spread(SOIL_REACH + 3, 6), SNOW.dark)
    with canvas.inside(patch.spread(SOIL_REACH, 6)) as cover:
        cover.fill(WHOLE, SNOW.base)
        for x, y in scatter(dice, 3, 12, 18):
            cover.fill(ellipse(x, y, dice.uniform(5, 10), 1.8), SNOW.light)


def mud(canvas: Canvas, patch: Patch) -> None:
    """Dark, wet ground with puddles."""
    dice = patch.dice()
    shape = patch.outline(4, 34, 2.6)
    with canvas.inside(shape) as mire:
        mire.fill(WHOLE, MUD.base)
        for x, y in scatter(dice, 4, 15, 17):
            wide = dice.uniform(6, 11)
            mire.fill(ellipse(x, y + 1.2, wide + 1, wide / 2.2), MUD.light)
            mire.fill(ellipse(x, y, wide, wide / 2.4), MUD.dark)
            mire.line([(x - wide / 2, y - 0.5), (x, y - 1)], "#8b9391", 1.1)
        for x, y in scatter(dice, 3, 8):
            mire.edge(ellipse(x, y, 1.8, 1.4), MUD.light, 0.9)
    canvas.edge(shape, MUD.dark, 1.6)


def flagstones(canvas: Canvas, patch: Patch) -> None:
    """Paving, which frays into loose stones at its edges."""
    dice = patch.dice()
    canvas.fill(patch.outline(4, 12, 2), GROUT)
    for grid_box in dice.choice(PAVINGS):
        left, top, right, bottom = (line * SIZE / 4 for line in grid_box)
        outer = {Joins.W: left == 0, Joins.N: top == 0, Joins.E: right == SIZE, Joins.S: bottom == SIZE}
        gaps = [dice.uniform(2, 8) if is_outer and side not in patch.joins else 0.9 for side, is_outer in outer.items()]
        stone = box(left + gaps[0], top + gaps[1], right - gaps[2], bottom - gaps[3], dice.uniform(1.5, 4))
        with canvas.inside(stone) as face:
            face.fill(WHOLE, "#b0ab9e")
            face.fill(moved(stone, 0.9, 1.1), dice.choice(FLAGSTONE_COLORS))
            if dice.random() < 0.15:
                crack(face, dice, left + 8, dice.uniform(top + 6, bottom - 6), GROUT)


def planks(canvas: Canvas, patch: Patch, area: Shape = WHOLE) -> None:
    """Boards that run from top to bottom."""
    dice = patch.dice()
    with canvas.inside(area) as deck:
        deck.fill(WHOLE, "#5f4735")
        for left, color in zip(range(0, SIZE, 16), PLANK_COLORS, strict=True):
            deck.fill(box(left + 0.7, -1, left + 15.3, SIZE + 1), color)
            deck.line([(left + 1.6, 0), (left + 1.6, SIZE)], "#b8986c", 1)
            grain, joint = dice.uniform(4, 36), dice.uniform(12, 52)
            deck.line([(left + 9, grain), (left + 10, grain + 10), (left + 9, grain + 22)], "#8a6c4b", 0.8)
            if dice.random() < 0.5:
                deck.line([(left + 1, joint), (left + 15, joint)], "#5f4735", 1)
                for x in (left + 5, left + 11):
                    deck.fill(ellipse(x, joint + 3, 0.9), "#5f4735")


def bridge_south(canvas: Canvas, patch: Patch) -> None:
    """A deck that crosses from north to south."""
    turned_back = Joins((patch.joins.value >> 2 | patch.joins.value << 6) & 255)
    with canvas.turned(1) as deck:
        bridge(deck, replace(patch, joins=turned_back))


def bridge(canvas: Canvas, patch: Patch) -> None:
    """A deck that crosses from west to east, with a beam along each open side."""
    north, south = Joins.N in patch.joins, Joins.S in patch.joins
    if not south:
        canvas.fill(box(-1, 56, SIZE + 1, SIZE), SHADOW)
    planks(canvas, patch, box(-1, -1 if north else 3, SIZE + 1, SIZE + 1 if south else 58))
    for side, x in ((Joins.W, 0.8), (Joins.E, SIZE - 0.8)):
        if side not in patch.joins:
            canvas.line([(x, 0 if north else 4), (x, SIZE if south else 57)], INK)
    for is_joined, y in ((north, 5), (south, 57)):
        if not is_joined:
            canvas.solid(box(-9, y - 2.5, SIZE + 9, y + 2.5), WOOD, 1.5, width=1.3)
            for x in (8, 56):
                canvas.solid(box(x - 3.5, y - 4.2, x + 3.5, y + 4.5, 1.5), WOOD, 2, width=1.3)
