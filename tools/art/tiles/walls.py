"""Walls, woods and fences, which join up with their neighbors."""

from itertools import pairwise
from random import Random

from pygame import Color

from game.generator.tiles.joins import ALONE, CORNERS, STEPS, Joins
from tools.art.tiles.canvas import INK, SHADOW, SIZE, WHOLE, Canvas, Point, Tones, box, cloud, ellipse
from tools.art.tiles.floors import WOOD
from tools.art.tiles.patch import HALF, Patch
from tools.art.tiles.plates import plates

MASONRY = Tones("#aaa5b3", "#807c8f", "#636075")
MASONRY_FRONT = Tones("#5f5a72", "#514c63", "#332e42")
FIELDSTONE = Tones("#dcd3bd", "#b9af9a", "#867d72")
ROCK = Tones("#8a7c7e", "#554b56", "#433a48")
ROCK_FRONT = Tones("#75655f", "#574849", "#382e37")
ICE = Tones("#86a9c8", "#47608a", "#394c73")
ICE_FRONT = Tones("#9cc6dc", "#6c98bb", "#496b96")
SANDSTONE = Tones("#e6cb9b", "#c9a674", "#a5825c")
SANDSTONE_FRONT = Tones("#a07a58", "#8d694d", "#5f4439")
BRICK = Tones("#b98670", "#8f5a4c", "#66403d")
BRICK_FRONT = Tones("#74453f", "#613937", "#38242a")
RED_ROCK = Tones("#d9a273", "#a96c4e", "#875340")
RED_ROCK_FRONT = Tones("#a86848", "#86503d", "#583531")
AUTUMN_LEAVES = (
    Tones("#dba04e", "#b9743a", "#86492f"),
    Tones("#e0c25e", "#bd9a3f", "#8a6a33"),
    Tones("#cf7549", "#a34b38", "#6f3330"),
    Tones("#9ba050", "#747d42", "#4f5a39"),
)
AUTUMN_UNDERSTORY = Tones("#8f5a36", "#6f432f", "#4d2f2a")
SWAMP_LEAVES = (
    Tones("#62857a", "#43645f", "#2e4749"),
    Tones("#74896a", "#526953", "#384b42"),
    Tones("#577a78", "#3b595d", "#294046"),
    Tones("#8a8a62", "#66694e", "#454c3f"),
)
SWAMP_UNDERSTORY = Tones("#3d5853", "#2f4646", "#233438")
BARK = Tones("#87664a", "#6b4f3c", "#4b372f")
LEAVES = (
    Tones("#6b9455", "#4a7549", "#33573f"),
    Tones("#7f9c52", "#5a7e45", "#3d5e3d"),
    Tones("#5d8d62", "#3f6d52", "#2c5045"),
    Tones("#b09c50", "#877d42", "#5b5e3a"),
)
UNDERSTORY = Tones("#487049", "#365a42", "#28443a")
# A wall stands toward the top left of its square, which leaves room for its shadow.
FOOT: Point = (-2.5, -2.5)
CAST: Point = (3.5, 3.5)
FRONT_HEIGHT = 22
# Between the stones of a low wall.
SPACING = 16


def mixed(color: str, other: str, share: float) -> str:
    """Returns a color with a share of another in it."""
    return "#" + bytes(Color(color).lerp(other, share)).hex()


def masonry(canvas: Canvas, patch: Patch, stone: Tones = MASONRY, front: Tones = MASONRY_FRONT) -> None:
    """Dressed stone, with capstones above and courses of brick on the south face."""
    dice = patch.dice()
    foot = patch.outline(3.5, 2, shift=FOOT)
    top = patch.outline(3.5, 2, shift=(FOOT[0], FOOT[1] - FRONT_HEIGHT))
    canvas.fill(patch.outline(3.5, 2, shift=CAST), SHADOW)
    with canvas.inside(foot) as wall:
        _courses(wall, dice, front, first=-1.5, height=7.5, length=16)
        with wall.inside(top) as cap:
            cap.fill(WHOLE, stone.light)
            with cap.inside(patch.outline(3.5, 2, shift=(0.8, 0.8))) as stones:
                _courses(
                    stones,
                    dice,
                    stone._replace(light=mixed(stone.base, stone.light, 0.27)),
                    first=0,
                    height=SIZE / 3,
                    length=32,
                )
            cap.edge(top, stone.light, 5)
        wall.edge(top, INK, 1.3)
    canvas.edge(foot, INK, 2)


def _courses(canvas: Canvas, dice: Random, tones: Tones, first: float, height: float, length: int) -> None:
    canvas.fill(WHOLE, tones.dark)
    for row in range(int(SIZE / height) + 1):
        top = first + row * height
        for left in range(-(row % 2) * length // 2, SIZE, length):
            # A stone that runs on into the next tile must be the same color there.
            is_pale = 0 <= left <= SIZE - length and dice.random() < 0.35
            stone = box(left + 0.6, top + 0.6, left + length - 0.6, top + height - 0.6, 1.2)
            canvas.fill(stone, tones.light if is_pale else tones.base)


def crag(top_tones: Tones, front: Tones, canvas: Canvas, patch: Patch) -> None:
    """Living rock or ice: a dark mass with a lit brow and a fluted south face."""
    dice = patch.dice()
    foot = patch.outline(4.5, 24, 2.6, (-1.5, -1.5))
    lit = mixed(top_tones.base, top_tones.light, 0.3)
    top = patch.outline(4.5, 24, 2.6, (-1.5, -1.5 - FRONT_HEIGHT))
    canvas.fill(patch.outline(4, 22, 1.5, CAST), SHADOW)
    with canvas.inside(foot) as wall:
        wall.fill(WHOLE, front.dark)
        cuts = [0, dice.uniform(14, 26), dice.uniform(38, 50), SIZE]
        for left, right in pairwise(cuts):
            ledge = dice.uniform(44, 56)
            for upper, lower in ((ledge, SIZE + 4), (4, ledge)):
                wall.solid(box(left, upper, right, lower, dice.uniform(2, 5)), front, 4, front.dark, 1)
        with wall.inside(top) as cap:
            cap.fill(WHOLE, top_tones.dark)
            for plate in plates(dice, 1.5):
                cap.solid(plate, top_tones._replace(light=lit), 3.5, top_tones.dark, 1)
            cap.edge(foot, top_tones.light, 7)
            cap.edge(top, top_tones.light, 7)
        wall.edge(top, INK, 1.2)
    canvas.edge(foot, INK, 2)


def woods(canvas: Canvas, patch: Patch, crowns: tuple[Tones, ...] = LEAVES, below: Tones = UNDERSTORY) -> None:
    """A tree on each square, with lower crowns closing the gaps between neighbors."""
    dice = patch.dice()
    canvas.fill(patch.outline(5, 20, 1, (2, 4)), SHADOW)
    if patch.joins != ALONE:
        canvas.fill(patch.outline(14, 14), "#1f2f30")
    # Crowns that lie across the tile's edge are also drawn by the neighbor, so they never vary.
    for side, _, _ in CORNERS:
        if side in patch.joins:
            dx, dy = STEPS[side]
            crown(canvas, HALF + dx * HALF, HALF - 2 * abs(dx) + dy * HALF, 23, below, Random(abs(dx)))
    _corner_crowns(canvas, patch, crowns[0], Joins.NW | Joins.NE)
    if Joins.S not in patch.joins:
        canvas.solid([(27, 38), (37, 38), (37, 53), (42, 60), (34, 58), (30, 61), (22, 59), (27, 53)], BARK, 3)
    radius = dice.uniform(27, 30.5)
    slack = 31 - radius
    leaves = dice.choices(crowns, (4, 4, 3, 1))[0]
    crown(canvas, HALF + dice.uniform(-slack, slack), radius * 0.9 + 1, radius, leaves, dice)
    _corner_crowns(canvas, patch, crowns[0], Joins.SW | Joins.SE)


def _corner_crowns(canvas: Canvas, patch: Patch, tones: Tones, corners: Joins) -> None:
    for corner in patch.joins & corners:
        dx, dy = STEPS[corner]
        crown(canvas, HALF + dx * HALF, HALF - 3 + dy * HALF, 29, tones, Random(2))


def crown(canvas: Canvas, x: float, y: float, radius: float, tones: Tones, dice: Random) -> None:
    """Paints a round head of leaves."""
    shape = cloud(x, y, radius, dice.randint(8, 10), dice.uniform(0, 3))
    with canvas.inside(shape) as leaves:
        leaves.surface.fill(tones.dark)
        leaves.fill(cloud(x - radius * 0.14, y - radius * 0.2, radius * 0.88, 9, dice.uniform(0, 3)), tones.base)
        leaves.fill(cloud(x - radius * 0.28, y - radius * 0.38, radius * 0.46, 6, dice.uniform(0, 3)), tones.light)
        for dx, dy, color in ((0.35, -0.15, tones.light), (0.05, 0.25, tones.dark), (-0.5, 0.2, tones.dark)):
            cx, cy = x + dx * radius, y + dy * radius
            leaves.line([(cx - 3, cy), (cx - 1.5, cy + 1.6), (cx + 1.5, cy + 1.6), (cx + 3, cy)], color, 1.3)
    canvas.edge(shape)


def run_points(patch: Patch) -> list[Point]:
    """Evenly spaced points along a low wall and on into its neighbors, from back to front."""
    lies_across = not patch.joins & (Joins.N | Joins.S)
    ends = Joins.E | Joins.W if lies_across else ALONE if patch.joins & (Joins.E | Joins.W) else Joins.N | Joins.S
    points = {(HALF, HALF)}
    for side, (dx, dy) in STEPS.items():
        reach = SIZE - SPACING if side in patch.joins else SPACING if side in ends else 0
        points |= {(HALF + dx * far, HALF + dy * far) for far in range(SPACING, reach + 1, SPACING)}
    return sorted(points, key=lambda point: point[::-1])


def drystone(canvas: Canvas, patch: Patch) -> None:
    """A waist-high wall of pale field stones."""
    run = run_points(patch)
    shadows = Canvas()
    for x, y in run:
        shadows.fill(box(x - 9, y - 6, x + 18, y + 21, 4), INK)
    canvas.glaze(shadows)
    for x, y in run:
        canvas.inked(box(x - 12, y - 15, x + 12, y + 15, 4), INK, width=3)
    lower = Tones("#a1978a", "#8d8379", "#726a68")
    for x, y in run:
        for left in (x - 12, x):
            canvas.solid(box(left, y + 1, left + 12, y + 15, 3), lower, 2, "#49424b", 1)
    for x, y in run:
        # Stones near the tile's edge are also drawn by the neighbor, so they depend on their place alone.
        dice = Random(f"{x % SIZE} {y % SIZE}")
        cap = box(x - 12, y - 15 + dice.uniform(0, 1.5), x + 12, y + dice.uniform(3, 6), dice.uniform(3, 6))
        canvas.solid(cap, FIELDSTONE._replace(dark="#a19787"), 2, "#5d5558", 1)


def fence(canvas: Canvas, patch: Patch) -> None:
    """Posts and rails."""
    run = run_points(patch)
    across = [x for x, y in run if y == HALF]
    down = [y for x, y in run if x == HALF]
    if len(down) > 1:
        canvas.fill(box(38, min(down), 47, max(down) + 14), SHADOW)
        for rail in (26, 38):
            canvas.solid(box(rail - 3, min(down) - 10, rail + 3, max(down) + 10), WOOD, 1.6, width=1.4)
    if len(across) > 1:
        canvas.fill(box(min(across) - 3, 42, max(across) + 9, 49), SHADOW)
        for rail in (24, 35):
            canvas.solid(box(min(across) - 9, rail - 3, max(across) + 9, rail + 3), WOOD, 1.6, width=1.4)
    for x, y in run:
        if (x + y) % HALF:
            canvas.solid([(x - 5, y + 12), (x - 5, y - 10), (x, y - 15), (x + 5, y - 10), (x + 5, y + 12)], WOOD, 2.5)


def arrow_slit(facing: int, canvas: Canvas, patch: Patch) -> None:
    """A niche to stand in, narrowing to a slit. It faces north, turned clockwise by so many quarters."""
    with canvas.turned(facing) as niche:
        niche.fill(box(-1, 1, SIZE + 1, 61), "#8d8985")
        niche.fill([(30, 2), (34, 2), (50, 60), (14, 60)], "#c9bd9a")
        cheek = [(-6, 1.5), (29, 1.5), (29, 12), (9, 26), (6, 60), (-6, 60)]
        for shape in (cheek, [(SIZE - x, y) for x, y in cheek]):
            niche.inked(shape, MASONRY.base, width=2)
        for x, way in ((0, 1), (SIZE, -1)):
            niche.line([(x, 4.5), (x + way * 26, 4.5)], MASONRY.light, 2.5)
            niche.line([(x + way * 14, 7), (x + way * 14, 20)], MASONRY.dark)
            niche.line([(x, 27), (x + way * 7, 27)], MASONRY.dark)
        niche.line([(HALF, 50), (HALF, 28)], "#6f6654", 2)
        niche.fill([(27, 31), (HALF, 21), (37, 31)], "#6f6654")
        niche.fill(ellipse(HALF, 50, 2.5), "#6f6654")
