"""Draw assets/title.svg, the backdrop of the menu: `uv run python -m tools.art.title`."""

import random
from collections.abc import Iterator

from tools.art.figures import beasts, giants, greenskins, heroes
from tools.art.figures import palette as c
from tools.art.figures.brush import Art, dot, flat, glow, line, place
from tools.art.figures.outlines import oval
from tools.art.figures.svg import BOX, GROUND, document, paint, save

WIDTH, HEIGHT = 1920, 1080
NIGHT = "#15121c"
FIELD_TOP = 720
VANISHING = complex(1340, 130)
ROWS = (FIELD_TOP, 765, 820, 888, 972, HEIGHT)
SQUARE_AT_FOOT = 215
LIT_SQUARES = {(-1, 3): c.GOLD, (0, 3): c.BLOOD}

# Figure, column, row, and size, back to front. Those right of the middle face left.
CAST = (
    (heroes.wizard, -2.3, 1, 1),
    (giants.ogre, 1.5, 1, 1.7),
    (heroes.ranger, -2.4, 4, 0.88),
    (greenskins.goblin, 0, 3, 0.9),
    (heroes.fighter, -1.15, 3, 1),
    (beasts.wolf, 1.2, 4, 0.85),
)


def gradient(name: str, run: tuple[int, int], stops: list[tuple[float, str, float]]) -> str:
    """A sheet over the whole picture, graded from the top left along a run."""
    written = "".join(
        f'<stop offset="{at}" stop-color="{color}" stop-opacity="{alpha}"/>' for at, color, alpha in stops
    )
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="{run[0]}" y2="{run[1]}">'
        f'{written}</linearGradient></defs><rect width="{WIDTH}" height="{HEIGHT}" fill="url(#{name})"/>'
    )


def heavens(rng: random.Random) -> Art:
    """Stars, a low moon and bars of cloud."""
    cloud = "-240,0 ~-200,-22 -130,-18 ~-90,-52 -20,-36 ~40,-58 90,-24 ~190,-28 250,0 ~0,14"
    return [
        [
            flat(oval(rng.uniform(0, WIDTH), rng.uniform(0, 340), rng.uniform(1, 2.6)), c.PARCHMENT, 0.5)
            for _ in range(80)
        ],
        [flat(oval(1340, 370, radius), "#f0784a", 0.08) for radius in (440, 360, 295)],
        dot(1340, 370, 245, "#f4b872"),
        [
            flat(oval(x, y, r), "#e39a5e", 0.6)
            for x, y, r in ((1220, 270, 38), (1460, 250, 24), (1500, 400, 44), (1170, 390, 20))
        ],
        [
            place(flat(cloud, "#5c2542"), x, y, scale=size)
            for x, y, size in ((1010, 330, 1), (1700, 250, 0.9), (1640, 450, 0.7), (480, 420, 1.2))
        ],
    ]


def ridge(rng: random.Random, base: int, rise: int, color: str) -> Art:
    """A range of peaks."""
    peaks = (
        f"{x + rng.randint(-40, 40)},{base - rng.uniform(0.55, 1) * rise * (1 if i % 2 else 0.35):.0f}"
        for i, x in enumerate(range(-100, WIDTH + 200, 130))
    )
    return flat(f"-100,{HEIGHT} {' '.join(peaks)} {WIDTH + 200},{HEIGHT}", color)


def keep() -> Art:
    """A castle on a crag, its windows lit."""
    stone = "#33203c"
    tower = "-30,260 -28,26 -38,16 -38,-12 -23,-12 -23,0 -8,0 -8,-12 8,-12 8,0 23,0 23,-12 38,-12 38,16 28,26 30,260"
    spire = "-24,260 -24,0 -34,0 -2,-84 -2,-122 46,-112 2,-100 2,-84 34,0 24,0 24,260"
    window = flat("-5,10 -5,-4 0,-11 5,-4 5,10", c.FLAME)
    return [
        flat("960,740 1100,650 1150,590 1200,570 1200,480 1480,480 1480,570 1540,600 1590,660 1760,740", stone),
        [flat(f"{x},482 {x},468 {x + 14},468 {x + 14},482", stone) for x in range(1200, 1480, 26)],
        [
            place(flat(shape, stone), x, y)
            for shape, x, y in ((tower, 1205, 420), (spire, 1305, 320), (tower, 1356, 362), (spire, 1470, 430))
        ],
        [place(window, x, y) for x, y in ((1205, 470), (1305, 352), (1360, 412), (1470, 462), (1305, 430))],
    ]


def pines(rng: random.Random, base: int, size: float, color: str) -> Art:
    """A line of trees, lower where the castle stands."""
    pine = flat("0,-120 20,-76 10,-78 32,-36 18,-39 44,6 -44,6 -18,-39 -32,-36 -10,-78 -20,-76", color)
    return [
        place(
            pine,
            x + rng.uniform(-14, 14),
            base,
            scale=size * rng.uniform(0.7, 1.1) * min(1.7, 0.5 + abs(x - VANISHING.real) / 520),
        )
        for x in range(0, WIDTH + 40, 42)
    ]


def across(column: float, y: float) -> float:
    """Where a line of the grid crosses a height of the picture."""
    return VANISHING.real + column * SQUARE_AT_FOOT * (y - VANISHING.imag) / (HEIGHT - VANISHING.imag)


def field(rng: random.Random) -> Iterator[Art]:
    """The squares of a battlefield, running toward the castle."""
    shades = (("#433a48", "#473d4a"), ("#393242", "#3c3443"))
    for row in range(len(ROWS) - 1):
        far, near = ROWS[row : row + 2]
        for column in range(-11, 5):
            corners = ((column, far), (column + 1, far), (column + 1, near), (column, near), (column, far))
            points = [f"{across(side, y):.0f},{y}" for side, y in corners]
            yield flat(" ".join(points), rng.choice(shades[(row + column) % 2]))
            yield line(" ".join(points), "#2a2334", 3)
            if lit := LIT_SQUARES.get((column, row)):
                yield flat(" ".join(points), lit, 0.42)
            elif rng.random() < 0.5:
                tuft = flat("-14,0 -19,-15 -7,-7 -2,-24 4,-7 17,-17 12,0", "#4b5a48")
                yield place(tuft, across(column + rng.random(), near), near, scale=near / HEIGHT)


def cast() -> Iterator[str]:
    """The two sides, about to meet."""
    for draw, column, row, size in CAST:
        y = ROWS[row] * 0.35 + ROWS[row + 1] * 0.65
        scale = size * 2.35 * (y - VANISHING.imag) / (HEIGHT - VANISHING.imag)
        x = across(column + 0.5, y)
        facing = 1 if column < 0 else -1
        yield f'<g transform="translate({x:.0f} {y:.0f}) scale({scale * facing:.2f} {scale:.2f})">'
        yield from paint([flat(oval(0, 0, 44, 9), NIGHT, 0.5), place(draw(), -BOX / 2, -GROUND)])
        yield "</g>"


def embers(rng: random.Random) -> Art:
    """Sparks on the wind."""
    sparks = ((rng.uniform(850, WIDTH), rng.uniform(380, 760), rng.uniform(1.5, 3)) for _ in range(24))
    return [[glow(x, y, r * 3, c.ORANGE), dot(x, y, r, c.FLAME)] for x, y, r in sparks]


def title() -> Iterator[str]:
    """The whole backdrop, fading to night on the left where the menu goes."""
    rng = random.Random(7)
    yield gradient("sky", (0, FIELD_TOP), [(0, "#1d1630", 1), (0.45, "#5a2140", 1), (0.85, "#c8452f", 1)])
    yield from paint([heavens(rng), ridge(rng, 640, 170, "#762c42"), ridge(rng, 690, 130, "#502543"), keep()])
    yield from paint(
        [pines(rng, FIELD_TOP, 1.25, "#2a1d36"), pines(rng, FIELD_TOP, 0.8, "#1f182c"), list(field(rng)), embers(rng)]
    )
    yield gradient("dusk", (1150, 0), [(0, NIGHT, 0.95), (0.55, NIGHT, 0.86), (0.8, NIGHT, 0.35), (1, NIGHT, 0)])
    yield from cast()


if __name__ == "__main__":
    save("title", document(WIDTH, HEIGHT, title()))
