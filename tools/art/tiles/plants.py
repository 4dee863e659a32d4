"""Trees, crops and fungus."""

from random import Random

from tools.art.tiles.canvas import INK, SHADOW, SIZE, Canvas, Point, Tones, box, cloud, ellipse, moved, scatter
from tools.art.tiles.floors import WOOD
from tools.art.tiles.patch import Patch
from tools.art.tiles.rough import CLUMPS
from tools.art.tiles.walls import AUTUMN_LEAVES, BARK, LEAVES, run_points

STRAW = Tones("#ecd588", "#d1b25f", "#a18343")
DEAD_WOOD = Tones("#8d8177", "#6a5e5a", "#483e42")
CACTUS = Tones("#93b572", "#658f5c", "#456b4e")
STALK = Tones("#e6dfcf", "#c5bba9", "#938a86")
CAPS = (
    Tones("#8fe0d0", "#4fa9a8", "#357483"),
    Tones("#d79ad0", "#a566ab", "#6f4783"),
    Tones("#eba56f", "#c46e4e", "#8a463f"),
)
# The trees on one square, from back to front: each one's middle, foot and scale.
STANDS = (((32, 61, 1),), ((21, 47, 0.72), (41, 62, 0.78)), ((43, 48, 0.7), (25, 62, 0.84)), ((31, 60, 0.94),))


def leaves(canvas: Canvas, patch: Patch) -> None:
    """Paints a few fallen leaves."""
    dice = patch.dice()
    for x, y in scatter(dice, 7, 10, 8):
        dx, dy = dice.uniform(2, 4), dice.uniform(-3, 3)
        leaf = [(x - dx, y - dy), (x + dy * 0.6, y - dx * 0.6), (x + dx, y + dy), (x - dy * 0.6, y + dx * 0.6)]
        canvas.fill(leaf, dice.choice(AUTUMN_LEAVES[:3]).base)


def wheat(canvas: Canvas, patch: Patch) -> None:
    """Paints ripe grain in three rows."""
    dice = patch.dice()
    canvas.fill(box(1, 6, 63, 63, 5), "#8a703c90")
    for foot in (24, 42, 60):
        for root in range(5, SIZE - 3, 6):
            x, top = root + dice.uniform(-1, 3), foot - dice.uniform(14, 18)
            canvas.line([(root, foot), (x, top)], STRAW.dark, 1.4)
            canvas.inked(ellipse(x, top, 2.2, 5), dice.choice(STRAW[:2]), "#85672f", 0.7)


def tall_fungus(canvas: Canvas, patch: Patch) -> None:
    """Paints thin, glowing stalks, tall enough to crouch in."""
    dice = patch.dice()
    canvas.fill(cloud(32, 35, 31, 9, patch.variant, 0.92), "#5fd0c028")
    for x, y in CLUMPS:
        for lean in (-1, 1, 0):
            tip = x + lean * 7 + dice.uniform(-1, 1), y - dice.uniform(14, 19) + abs(lean) * 4
            canvas.line([(x + lean * 2, y), tip], "#9cc2bd", 1.8)
            canvas.inked(ellipse(*tip, 4.6, 3), dice.choice(CAPS[0][:2]), "#27505f", 0.8)


def thorns(canvas: Canvas, patch: Patch) -> None:
    """Paints coils of bramble with red points."""
    dice = patch.dice()
    canvas.fill(cloud(32, 34, 30, 9, patch.variant, 0.93), "#3a2230b0")
    for x, y in scatter(dice, 7, 18, 10):
        coil = ellipse(x, y, dice.uniform(9, 12), dice.uniform(7, 10))
        for px, py in coil[dice.randrange(4) :: 5]:
            dx, dy = (px - x) * 0.5, (py - y) * 0.55
            canvas.fill([(px - dy * 0.4, py + dx * 0.4), (px + dx, py + dy), (px + dy * 0.4, py - dx * 0.4)], "#e0705a")
        canvas.edge(coil, "#2a1a24", 3.6)
        canvas.edge(coil, "#8a4a4c", 1.9)


def stump(canvas: Canvas, patch: Patch) -> None:
    """Paints a broad stump with its roots."""
    canvas.fill(ellipse(36, 48, 26, 11), SHADOW)
    roots = [(15, 24), (49, 24), (50, 41), (59, 51), (45, 50), (38, 57), (29, 51), (17, 55), (5, 50), (14, 41)]
    canvas.solid([(SIZE - x, y) for x, y in roots] if patch.variant else roots, BARK, 4)
    canvas.inked(ellipse(32, 24, 17.5, 11), "#d0b07c")
    for radius in (11, 5):
        canvas.edge(ellipse(32, 24, radius, radius * 0.6), WOOD.base, 1.1)


def fir(snowy: bool, canvas: Canvas, patch: Patch) -> None:
    """Paints one or two fir trees."""
    for x, foot, scale in STANDS[patch.variant]:
        tones = LEAVES[2] if patch.variant % 3 or snowy else LEAVES[0]
        canvas.fill(ellipse(x + 3, foot - 5 * scale, 26 * scale, 7 * scale), SHADOW)
        canvas.solid(box(x - 4 * scale, foot - 14 * scale, x + 4 * scale, foot, 1.5), BARK, 3)
        for top, hem, spread in ((44, 10, 29), (53, 23, 23), (60, 37, 15)):
            tip = x, foot - top * scale
            edge = [
                (x + spread * scale * n / 3, foot - (hem - 3 + abs(n) + 3 * (n % 2 == 0)) * scale)
                for n in range(3, -4, -1)
            ]
            with canvas.inside([tip, *edge]) as boughs:
                boughs.surface.fill(tones.dark)
                boughs.fill([tip, (x + spread / 3, SIZE), (-20, SIZE)], tones.base)
                if snowy:
                    boughs.fill(moved([tip, *edge], 0, -5 * scale), "#c3d2e2")
                    boughs.fill(moved([tip, *edge[2:]], -1, -5 * scale), "#f4f8fa")
                else:
                    boughs.fill([tip, (x - spread / 1.5, SIZE), (-40, SIZE)], tones.light)
            canvas.edge([tip, *edge], width=1.5)


def dead_tree(canvas: Canvas, patch: Patch) -> None:
    """Paints a thick, bare tree that is hung with moss."""
    dice = patch.dice()
    canvas.fill(ellipse(36, 55, 25, 7), SHADOW)
    limbs: list[tuple[list[Point], float]] = []
    for way, rise in ((-1, 32), (1, 27), (dice.choice((-0.35, 0.35)), 16)):
        elbow = 32 + way * dice.uniform(14, 19), rise - dice.uniform(4, 8)
        limbs.append(([(32, rise + 6), elbow], 6))
        limbs += [
            ([elbow, (elbow[0] + way * 9, max(4, elbow[1] - 5))], 3),
            ([elbow, (elbow[0] - way * 2, max(3, elbow[1] - 15))], 3),
        ]
    for limb, width in limbs:
        canvas.line(limb, INK, width + 3)
    trunk = [(26, 22), (38, 22), (41, 47), (51, 58), (38, 56), (31, 61), (25, 56), (13, 58), (23, 47)]
    canvas.solid(trunk, DEAD_WOOD, 4)
    for limb, width in limbs:
        canvas.line(limb, DEAD_WOOD.base, width)
    canvas.fill(ellipse(32, 43, 3, 5), "#2a2230")
    for (_, (x, y)), _ in limbs[:6:3]:
        canvas.fill([(x - 4, y), (x - 2, y + 13), (x, y + 5), (x + 2, y + 10), (x + 4, y)], "#93a878")


def cactus(canvas: Canvas, patch: Patch) -> None:
    """Paints a tall cactus with two arms."""
    canvas.fill(ellipse(37, 56, 21, 6), SHADOW)
    for way, y in zip((-1, 1), (38, 31) if patch.variant else (30, 40), strict=True):
        arm = [(32, y), (32 + way * 18, y), (32 + way * 19, y - 15)]
        canvas.line(arm, INK, 13)
        canvas.line(arm, CACTUS.base, 9.5)
        canvas.line(moved(arm, -2, -1.5), CACTUS.light, 2)
    canvas.solid(box(23, 3, 41, 59, 5.5), CACTUS, 4)
    canvas.line([(32, 9), (32, 55)], CACTUS.dark)


def giant_mushroom(canvas: Canvas, patch: Patch) -> None:
    """Paints a mushroom that is taller than anyone."""
    cap = CAPS[patch.variant]
    canvas.fill(ellipse(35, 54, 26, 8), SHADOW)
    canvas.solid([(24, 28), (40, 28), (41, 48), (45, 58), (32, 61), (19, 58), (23, 48)], STALK, 4)
    canvas.inked(ellipse(32, 31, 26, 7), STALK.dark)
    dome = [*ellipse(32, 28, 29, 25)[16:], *ellipse(32, 28, 29, 5)[:16]]
    canvas.solid(dome, cap, 4)
    for x, y, radius in ((20, 18, 4), (35, 11, 3.5), (45, 21, 4.5), (31, 24, 3)):
        canvas.fill(ellipse(x, y, radius, radius * 0.7), "#f2ecdc")


def haystack(canvas: Canvas, patch: Patch) -> None:
    """Paints a round stack with a pole through it."""
    canvas.fill(ellipse(36, 52, 27, 10), SHADOW)
    canvas.line([(32, 3), (32, 14)], INK, 3.5)
    canvas.solid([*ellipse(32, 48, 27, 39)[16:], *ellipse(32, 48, 27, 10)[:16]], STRAW, 6)
    for x, y in scatter(patch.dice(), 11, 17, 7):
        canvas.line([(x, y + 3), (x + (x - 32) / 6, y + 9)], STRAW.dark, 1)


def hedge(canvas: Canvas, patch: Patch) -> None:
    """Paints a clipped hedge, waist high."""
    points, shadows = run_points(patch), Canvas()
    for x, y in points:
        shadows.fill(ellipse(x + 4, y + 8, 15, 13), INK)
    canvas.glaze(shadows)
    for x, y in points:
        canvas.inked(cloud(x, y + 1, 14.5, 7, 0, 1.05), INK, width=3)
    for color, dx, dy, radius in ((LEAVES[1].dark, 0, 1, 14.5), (LEAVES[1].base, -1, -3, 12), ("#8fae5c", -3, -6, 6)):
        for x, y in points:
            # The neighbor draws those near the edge too, so they depend on their place alone.
            canvas.fill(cloud(x + dx, y + dy, radius, 7, Random(f"{x % SIZE} {y % SIZE}").random() * dy, 1.05), color)
