"""Draw assets/camp.svg, the night behind the party at a camp: `uv run python -m tools.art.camp`."""

import random

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, dot, flat, line, place
from tools.art.figures.svg import document, paint, save

WIDTH, HEIGHT = 1600, 320
HORIZON, FIRE = 214, (800, 286)
PINE = "0,-120 20,-76 10,-78 32,-36 18,-39 44,6 -44,6 -18,-39 -32,-36 -10,-78 -20,-76"
SKY = (
    '<defs><linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="220">'
    '<stop offset="0" stop-color="#12142c"/><stop offset="1" stop-color="#3a3560"/></linearGradient></defs>'
    f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#sky)"/>'
)
FIRELIGHT = (
    f'<defs><radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{FIRE[0]}" cy="{FIRE[1] - 20}" r="470">'
    '<stop offset="0" stop-color="#ffb04a" stop-opacity="0.62"/>'
    '<stop offset="0.35" stop-color="#e8752e" stop-opacity="0.24"/>'
    '<stop offset="1" stop-color="#e8752e" stop-opacity="0"/></radialGradient></defs>'
    f'<rect width="{WIDTH}" height="{HEIGHT}" fill="url(#light)"/>'
)


def night(rng: random.Random) -> Art:
    stars = [dot(rng.randrange(WIDTH), rng.randrange(160), rng.uniform(0.7, 1.8), "#cfd2f0") for _ in range(120)]
    ridge = " ".join(f"{x},{rng.randrange(105, 135) + 42 * (x // 100 % 2)}" for x in range(0, WIDTH + 1, 100))
    trees = [
        place(flat(PINE, color), x + rng.uniform(-12, 12), base, scale=size * rng.uniform(0.7, 1.1) * (0.5 + away))
        for color, base, size, step in (("#1d1d38", HORIZON, 0.7, 26), ("#14152a", HORIZON + 12, 1.0, 58))
        for x in range(0, WIDTH + step, step)
        for away in [abs(x - FIRE[0]) / 800]
    ]
    return [
        stars,
        dot(1130, 66, 22, "#efe6d2"),
        [dot(x, y, radius, "#d8cfbe") for x, y, radius in ((1123, 60, 5), (1138, 73, 3.5), (1136, 56, 2.5))],
        flat(f"0,{HEIGHT} {ridge} {WIDTH},{HEIGHT}", "#2a2950"),
        flat(f"0,{HORIZON} {WIDTH},{HORIZON} {WIDTH},{HEIGHT} 0,{HEIGHT}", "#201d2e"),
        trees,
    ]


def tent(cloth: str, shade: str) -> Art:
    return [
        flat("0,-104 96,-92 158,-6 62,0", shade),
        flat("0,-104 62,0 -62,0", cloth),
        flat("0,-78 22,0 -22,0", "#15121c"),
        line("-7,-116 0,-104 7,-116", "#5a4634", 4),
    ]


def fire(rng: random.Random) -> Art:
    flame = "0,-84 10,-60 19,-68 22,-46 31,-28 28,-10 14,0 -14,0 -28,-10 -31,-30 -21,-56 -13,-46"
    return [
        [dot(x, 6 - abs(x) / 9, 8, "#6c6070") for x in range(-48, 49, 16)],
        line("-36,2 30,-12", "#5a3a26", 10),
        line("36,2 -30,-12", "#6e4830", 10),
        [
            place(flat(flame, color), 0, -6, scale=size)
            for color, size in ((c.BLOOD, 1), (c.FLAME, 0.78), ("#fff0b8", 0.42))
        ],
        [dot(rng.uniform(-26, 26), -rng.uniform(92, 170), rng.uniform(1, 2.2), c.GOLD) for _ in range(9)],
    ]


def picture() -> str:
    rng = random.Random(5)
    tents = [place(tent("#6a5c66", "#463d52"), 250, 256), place(tent("#5c6470", "#3b4056"), 1270, 252, scale=0.9)]
    return document(WIDTH, HEIGHT, [SKY, *paint([night(rng), tents]), FIRELIGHT, *paint(place(fire(rng), *FIRE))])


if __name__ == "__main__":
    save("camp", picture())
