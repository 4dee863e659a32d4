"""Draws the frames of particles as SVG elements.

A drawing is 100 wide, around the origin. One that stands has its foot there, and one that flies points right.
"""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from pygame import Vector2

from game.ui.drawing import theme
from game.ui.drawing.svg import around, circle, coordinates, filled, glow, jagged, moved, polygon, smooth, stroked
from game.ui.drawing.theme import Color, faded, mix


class Palette(NamedTuple):
    """Colors from the lightest to the darkest."""

    core: Color
    main: Color
    deep: Color
    edge: Color


Drawing = Callable[[Palette, float, Random], str]
"""Draws a particle at a share of its life. The random numbers are the same for each of its frames."""

_SMOKE = Palette((150, 138, 140), (140, 128, 132), (104, 92, 100), (70, 60, 72))


def _bright(path: str, palette: Palette, width: float) -> str:
    """Draws a line that shows on light ground and on dark."""
    return stroked(path, (faded(palette.edge, 0.75), width * 1.9), (palette.main, width), (palette.core, width * 0.45))


def _ease_out(share: float, power: float = 3) -> float:
    return 1 - math.pow(1 - min(max(share, 0), 1), power)


def _swell(share: float, grown: float = 0.2, shrinks: float = 0.5) -> float:
    """Returns a size that rises to 1 by the share `grown`, and falls to 0 after `shrinks`."""
    return _ease_out(share / grown, 2) * (1 - (max(0, share - shrinks) / (1 - shrinks)) ** 2)


# Fire, smoke and dust


def flame(palette: Palette, share: float, random: Random) -> str:
    size, phase, side = _swell(share, 0.16, 0.5), random.uniform(0, 6) + share * 19, random.choice((-1, 1))

    def tongues(width: float, height: float) -> str:
        left, right = 0.66 + 0.1 * math.sin(phase * 1.3), 0.5 + 0.1 * math.cos(phase)
        outline = [(-0.75, 0), (-1.15, 0.3), (-0.8, left), (-0.8, left), (-0.42, 0.42), (-0.5, 0.72), (0.1, 1)]
        outline += [
            (0.1, 1),
            (0.2, 0.72),
            (0.62, 0.55),
            (0.55, 0.32),
            (0.95, right),
            (0.95, right),
            (1.1, 0.2),
            (0.6, 0),
        ]
        sway = [(x * side * width + 13 * y * math.sin(phase - 4 * y), 8 - y * height) for x, y in outline]
        return smooth([(x * size**0.7, y * size) for x, y in sway])

    height = 112 + 10 * math.sin(phase * 1.7)
    layers = (38, 1, palette.deep, palette.edge), (29, 0.78, palette.main, None), (17, 0.48, palette.core, None)
    return "".join(filled(tongues(width, height * tall), fill, edge) for width, tall, fill, edge in layers)


def _billows(palette: Palette, balls: Sequence[tuple[Vector2, float]], lit: float = 1) -> str:
    """Draws some balls as one cloud, with one outline."""
    balls = [(at, radius) for at, radius in balls if radius > 1]
    whole = "".join(circle(radius, at) for at, radius in balls)
    light = "".join(circle(radius * 0.8, at * 0.92 - (0, radius * 0.14)) for at, radius in balls)
    core = "".join(circle(radius * 0.56 * lit, at * 0.78 - (0, radius * 0.2)) for at, radius in balls)
    layers = filled(whole, palette.edge, palette.edge), filled(whole, palette.deep), filled(light, palette.main)
    return "".join(layers) + filled(core, palette.core) * (lit > 0)


def explosion(palette: Palette, share: float, random: Random) -> str:
    """Draws a ball of fire that breaks up into smoke."""
    grown, cooled = 0.35 + 0.65 * _ease_out(share / 0.45), min(1, max(0, share - 0.42) * 4)
    colors = Palette(*(mix(hot, cold, cooled) for hot, cold in zip(palette, _SMOKE, strict=True)))
    balls = [(Vector2(), 27 * grown * (1 - (share / 0.62) ** 4))]
    for at in around(10, 1, turn=random.uniform(0, 36)):
        life, radius = random.uniform(0.8, 1.05), random.uniform(13, 18)
        far = (46 - radius) * grown + 9 * share**2
        balls.append((at * far, radius * grown * (1 - (share / life) ** 3)))
    flash = filled(circle(30 * grown * (1 - (share / 0.26) ** 2)), theme.WHITE) * (share < 0.26)
    return _billows(colors, balls, 1.35 - share) + flash


def cloud(palette: Palette, share: float, random: Random) -> str:
    size = _swell(share, 0.3, 0.55)
    ring = around(5, 22 + 6 * share, turn=random.uniform(0, 72) + 50 * share)
    balls = [(Vector2(at.x, at.y * 0.62) * size**0.5, random.uniform(16, 22) * size) for at in ring]
    return _billows(palette, [(Vector2(), 22 * size), *balls], 0.8)


def fumes(palette: Palette, share: float, random: Random) -> str:
    """Draws a soft cloud that keeps swelling, with a curl in it."""
    size, side = 0.45 + 0.55 * _ease_out(share, 3.5), random.choice((-1, 1))
    ring = around(6, 27 * size, turn=random.uniform(0, 60) + 70 * side * share)
    balls = [(Vector2(at.x, at.y * 0.6), random.uniform(14, 21) * size) for at in ring] + [(Vector2(), 22 * size)]
    lower = "".join(circle(radius, at) for at, radius in balls)
    upper = "".join(circle(radius * 0.85, at * 0.9 - (0, radius * 0.25)) for at, radius in balls)
    curl = stroked(_spiral(17 * size, 1.3, 220 * side * share), (palette.core, 3))
    return filled(lower, palette.deep) + filled(upper, palette.main) + curl


def orb(palette: Palette, share: float, random: Random) -> str:
    size = 1 - share**2
    body = filled(circle(24 * size), palette.main) + filled(circle(15 * size), palette.core)
    return glow(palette.deep, 50 * size) + body


def comet(palette: Palette, share: float, random: Random) -> str:
    return glow(palette.main, 50) + moved(flame(palette, 0.2 + 0.3 * share, random), -90, 0.62, (24, 0))


# Ice


def _crystal(palette: Palette, width: float, height: float) -> str:
    tip, left, right = (0, -height), (-width, -height * 0.68), (width, -height * 0.62)
    whole = polygon([(-width * 0.6, 2), left, tip, right, (width * 0.6, 2), (0, 6)])
    shade = polygon([(0, 6), (width * 0.1, -height * 0.6), tip, right, (width * 0.6, 2)])
    shine = polygon([(-width * 0.3, -height * 0.2), left, tip, (-width * 0.15, -height * 0.6)])
    facets = filled(whole, palette.main) + filled(shade, palette.deep) + filled(shine, palette.core)
    return facets + filled(whole, faded(palette.main, 0), palette.edge)


def crystals(palette: Palette, share: float, random: Random) -> str:
    """Draws ice that shoots up, stands still, and melts."""
    size = _ease_out(share / 0.1) * (1 + 0.18 * (0.06 < share < 0.14)) * (1 - (max(0, share - 0.75) * 4) ** 2)
    spikes = (-27, 11, random.uniform(48, 66), -9), (30, 11, random.uniform(44, 62), 9), (0, 16, 100, 0)
    return "".join(
        moved(_crystal(palette, width * size**0.4, height * size), lean + random.uniform(-8, 8), at=(x, 0))
        for lean, width, height, x in spikes
    )


def icicle(palette: Palette, share: float, random: Random) -> str:
    return glow(palette.main, 42, 0.5) + moved(_crystal(palette, 13, 86), 90, at=(-40, 0))


def shard(palette: Palette, share: float, random: Random) -> str:
    size = 1 - share**3
    body = filled("M44 0 0 17-36 0 0-17Z", palette.main, palette.edge) + filled("M34 0-26 0 0-12Z", palette.core)
    return moved(body, random.uniform(0, 360) + share * 300, size)


def _snowflake(radius: float, turn: float) -> str:
    arms = []
    for tip in around(6, radius, turn=turn):
        fork = tip * 0.58
        twigs = fork + tip.rotate(50) * 0.3, fork, fork + tip.rotate(-50) * 0.3
        arms.append(f"M0 0 {coordinates([tip])}M{coordinates(twigs)}")
    return "".join(arms)


def snowflake(palette: Palette, share: float, random: Random) -> str:
    size = _swell(share, 0.15, 0.65)
    return stroked(_snowflake(38 * size, 60 * share), (palette.deep, 19 * size), (palette.core, 9 * size))


def frost_star(palette: Palette, share: float, random: Random) -> str:
    return _bright(_snowflake(45 * _ease_out(share * 4), 0), palette, 3.4)


# Lightning


def _electric(path: str, palette: Palette, width: float) -> str:
    pens = (faded(palette.deep, 0.4), 3.4), (palette.deep, 1.7), (palette.main, 1.15), (palette.core, 0.65)
    return stroked(path, *((color, width * share) for color, share in pens))


def lightning_strike(palette: Palette, share: float, random: Random) -> str:
    """Draws a bolt from above, which takes another path in each frame."""
    flicker, width = Random(random.random() + share), 6.5 * (1 - share**2)
    bolt = jagged((random.uniform(-22, 22), -240), (0, 0), flicker, 10, 24)
    fork = jagged(bolt[6], (flicker.choice((-40, 40)), -30), flicker, 3, 11)
    flash = polygon((x, y * 0.5) for x, y in around(7, 46 * (1 - share), 13, turn=90 * share))
    thin = _electric(f"M{coordinates(bolt[:4])}M{coordinates(fork)}", palette, width * 0.45)
    thick = _electric(f"M{coordinates(bolt[3:])}", palette, width)
    return glow(palette.main, 50, 1 - share) + thin + thick + filled(flash, palette.core)


def _crackle(share: float, random: Random, count: int, bends: int, by: float) -> str:
    """Returns a path of sparks that jump outward."""
    flicker = Random(random.random() + share)
    tips = around(count, 45, turn=flicker.uniform(0, 360))
    return "".join(f"M{coordinates(jagged(tip.rotate(25) * 0.5 * share, tip, flicker, bends, by))}" for tip in tips)


def arcs(palette: Palette, share: float, random: Random) -> str:
    return _electric(_crackle(share, random, 3, 3, 12), palette, 4.2 * (1 - share**3))


def ground_arcs(palette: Palette, share: float, random: Random) -> str:
    return _electric(_crackle(share, random, 7, 6, 6), palette, 1.5 * (1 - share**3))


# Shadow and light


def tendril(palette: Palette, share: float, random: Random) -> str:
    size, phase = _swell(share, 0.3, 0.6), random.uniform(0, 6) + share * 9
    left, right = [], []
    for step in range(9):
        up = step / 8
        x, half = 27 * up**0.8 * math.sin(phase - up * 6.5) * size, 15 * (1 - up) ** 0.8 * size**0.5
        left.append((x - half, -125 * up * size))
        right.append((x + half, -125 * up * size))
    pool = filled(circle(32 * size**0.5, squash=0.42), palette.edge, palette.deep)
    return pool + filled(smooth([(0, 8), *left, *right[::-1]]), palette.edge, palette.main)


def wisp(palette: Palette, share: float, random: Random) -> str:
    """Draws a dark ball with a light rim."""
    size = _swell(share, 0.12, 0.3)
    return glow(palette.deep, 50 * size, 0.9) + filled(circle(25 * size), palette.edge, palette.main)


def vortex(palette: Palette, share: float, random: Random) -> str:
    """Draws dark arms that turn around a hole."""
    arm = filled("M-9-9Q4-40 34-32Q12-26 12-2Z", palette.edge, palette.main)
    arms = "".join(moved(arm, 72 * number) for number in range(5)) + filled(circle(15), palette.edge)
    return moved(glow(palette.deep, 50, 0.9) + arms, -300 * share, _swell(share, 0.15, 0.55))


def pillar(palette: Palette, share: float, random: Random) -> str:
    """Draws a shaft of light that comes down, and narrows."""
    half, foot = 36 * _swell(share, 0.15, 0.35), -240 * (1 - _ease_out(share / 0.12, 1))
    parts = [filled(circle(half * 1.35, squash=0.42), faded(palette.core, 0.9), palette.deep)]
    for name, color, width in (("a", palette.deep, 1), ("b", palette.main, 0.8), ("c", palette.core, 0.45)):
        tint = "#{:02x}{:02x}{:02x}".format(*color[:3])
        stops = f'<stop offset="0" stop-color="{tint}" stop-opacity="0"/><stop offset=".8" stop-color="{tint}"/>'
        gradient = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" y1="-245" x2="0" y2="0">'
        shaft = f"M{-half * width:.1f} -245V{foot:.1f}q{half * width:.1f} 14 {2 * half * width:.1f} 0V-245Z"
        parts.append(f'<defs>{gradient}{stops}</linearGradient></defs><path d="{shaft}" fill="url(#{name})"/>')
    return "".join(parts)


def sparkle(palette: Palette, share: float, random: Random) -> str:
    size = _swell(share, 0.2, 0.35)
    star = smooth([point for tip in around(4, 46 * size) for point in (tip, tip, tip.rotate(45) * 0.1)])
    return glow(palette.main, 40 * size) + filled(star, palette.core, palette.deep)


def sunburst(palette: Palette, share: float, random: Random) -> str:
    size, thin = _ease_out(share * 3.5), 1 - share**2
    rays = polygon(around(6, 49 * size, 11 * thin, 34 * size, 11 * thin, turn=25 * share))
    return glow(palette.main, 50 * size) + filled(rays, palette.core, palette.deep)


# Liquids


def drop(palette: Palette, share: float, random: Random) -> str:
    body = filled("M-46 0Q0-28 20-24C48-18 48 18 20 24Q0 28-46 0Z", palette.main, palette.edge)
    return moved(body + filled(circle(8, (20, -7)), palette.core), scale=1 - share**4 * 0.6)


def splash(palette: Palette, share: float, random: Random) -> str:
    """Draws a blot with round fingers."""
    size, outline, drops = 0.3 + 0.7 * _ease_out(share * 4), [], ""
    for way in around(8, size, turn=random.uniform(0, 45)):
        far = random.uniform(28, 43)
        outline += [way.rotate(-22) * 17, way.rotate(-11) * far, way.rotate(11) * far]
        drops += circle(random.uniform(1.5, 3.2), way.rotate(22) * random.uniform(34, 45))
    inner = filled(smooth([point * 0.66 for point in outline]), mix(palette.main, palette.core, 0.5))
    return filled(smooth(outline) + drops, palette.main, palette.edge) + inner


def flask(palette: Palette, share: float, random: Random) -> str:
    glass = filled("M28-10H12C-2-46-44-26-44 0S-2 46 12 10H28Z", (200, 232, 226), palette.edge)
    return filled("M26-8H42V8H26Z", (204, 134, 62), palette.edge) + glass + filled(circle(17, (-17, 0)), (120, 190, 90))


def bubble(palette: Palette, share: float, random: Random) -> str:
    """Draws a bubble that swells and pops."""
    if share > 0.8:
        spray = "".join(f"M{coordinates((way * share * 34, way * 44))}" for way in around(7, 1))
        return stroked(spray, (palette.edge, 11), (palette.core, 6))
    radius = 10 + 28 * _ease_out(share / 0.8, 2)
    shine = filled(circle(radius * 0.24, (-radius * 0.35, -radius * 0.38)), theme.WHITE)
    return filled(circle(radius), faded(palette.main, 0.85), palette.edge) + shine


# Sound, force and mind


def shock_wave(palette: Palette, share: float, random: Random) -> str:
    return _bright(circle(8 + 38 * _ease_out(share, 2.5)), palette, 4.2 * (1 - share))


def sound_waves(palette: Palette, share: float, random: Random) -> str:
    """Draws three arcs, each wider than the one behind it."""
    size = _swell(share, 0.15, 0.6)
    waves = (
        f"M{coordinates([(x, -half)])}Q{coordinates([(x + half * 0.8, 0), (x, half)])}"
        for x, half in ((-26, 14 * size), (-7, 25 * size), (12, 36 * size))
    )
    return _bright("".join(waves), palette, 7 * size)


def hexagon(palette: Palette, share: float, random: Random) -> str:
    radius = 43 * (0.4 + 0.6 * _ease_out(share * 3))
    outer, inner = polygon(around(6, radius)), polygon(around(6, radius * share))
    return filled(outer, faded(palette.main, 0.35)) + _bright(outer + inner, palette, 4.5 * (1 - share**2))


def cube(palette: Palette, share: float, random: Random) -> str:
    corners, middle = around(6, 44), Vector2()
    faces = (palette.main, corners[1:4]), (palette.deep, corners[3:]), (palette.core, [corners[5], *corners[:2]])
    body = "".join(filled(polygon([middle, *face]), color, palette.edge) for color, face in faces)
    return moved(body, random.choice((-70, 70)) * share, _swell(share, 0.15, 0.6))


def dart(palette: Palette, share: float, random: Random) -> str:
    body = filled("M46 0-14 22-2 0-14-22Z", palette.core, palette.edge) + filled("M42 0-11 19 0 0Z", palette.main)
    return glow(palette.main, 48) + body + _bright("M-32-14-22 0-32 14", palette, 5)


def _spiral(radius: float, turns: float, turn: float) -> str:
    steps = round(turns * 16)
    return "M" + coordinates(Vector2(radius * step / steps, 0).rotate(turn + step * 22.5) for step in range(steps + 1))


def spiral(palette: Palette, share: float, random: Random) -> str:
    size = _swell(share, 0.2, 0.65)
    return _bright(_spiral(43 * size, 2.25, random.uniform(0, 360) - 620 * share), palette, 6.5 * size)


def eye(palette: Palette, share: float, random: Random) -> str:
    """Draws an eye that opens and shuts."""
    opened = _swell(share, 0.25, 0.7)
    lids = f"M-44 0Q0 {-48 * opened:.1f} 44 0Q0 {48 * opened:.1f} -44 0Z"
    iris = filled(circle(19, squash=opened), palette.main, palette.deep) + filled(
        circle(5, squash=3 * opened), palette.edge
    )
    return glow(palette.main, 50) + filled(lids, palette.core, palette.edge) + iris


# Other magic


def magic_circle(palette: Palette, share: float, random: Random) -> str:
    size = 0.6 + 0.4 * _ease_out(share * 4)
    rings = circle(46) + circle(36) + "".join(f"M{coordinates((way * 36, way * 46))}" for way in around(12, 1))
    squares = polygon(around(4, 36)) + polygon(around(4, 36, turn=45))
    return moved(glow(palette.main, 50, 0.5) + _bright(rings + squares, palette, 2.2), 60 * share, size)


def casting_circle(palette: Palette, share: float, random: Random) -> str:
    """Draws a ring of signs around a figure's base."""
    signs = "".join(polygon(way * 41 + tip for tip in around(4, 4.5)) for way in around(8, 1))
    ring = glow(palette.main, 50, 0.9) + _bright(circle(41), palette, 2.4) + filled(signs, palette.core, palette.deep)
    return f'<g transform="scale(1 0.55)">{moved(ring, 120 * share, 0.6 + 0.4 * _ease_out(share * 4))}</g>'


def cross(palette: Palette, share: float, random: Random) -> str:
    body = filled("M-13-38H13V-13H38V13H13V38H-13V13H-38V-13H-13Z", palette.main, palette.edge)
    return moved(body + stroked("M0-26V26M-26 0H26", (palette.core, 9)), scale=_swell(share, 0.2, 0.65))


def chevron_up(palette: Palette, share: float, random: Random) -> str:
    size = _swell(share, 0.2, 0.65)
    return moved(_bright("M-28 2 0-26 28 2M-28 32 0 4 28 32", palette, 12), scale=size)


def chevron_down(palette: Palette, share: float, random: Random) -> str:
    return moved(chevron_up(palette, share, random), 180)


# Blows


def slash(palette: Palette, share: float, random: Random) -> str:
    """Draws a crescent that is cut from one end to the other."""
    head, tail, thick = _ease_out(share * 3.2, 2), max(0, share - 0.3) / 0.75, 13 * (1 - share**2)
    outer, inner = [], []
    for step in range(11):
        way = Vector2(0, -1).rotate(-48 + 96 * (tail + (head - tail) * step / 10))
        outer.append(way * 62 + (0, 50))
        inner.append(way * (62 - thick * math.sin(math.pi * (step / 10) ** 1.5)) + (0, 50))
    return moved(filled(polygon(outer + inner[::-1]), palette.core, palette.edge), random.choice((-40, 35, 50)))


def whirl(palette: Palette, share: float, random: Random) -> str:
    """Draws the paths of two blades that go round."""
    thick, blades = 9 * _swell(share, 0.15, 0.4), ""
    for half in (0, 180):
        ways = [Vector2(1, 0).rotate(half + 400 * _ease_out(share, 1.6) + 10 * step) for step in range(15)]
        inner = [way * (47 - thick * math.sin(math.pi * (step / 14) ** 2.5)) for step, way in enumerate(ways)]
        blades += polygon([way * 47 for way in ways] + inner[::-1])
    return filled(blades, palette.core, palette.edge)


def stab(palette: Palette, share: float, random: Random) -> str:
    long, wide = 48 * _ease_out(0.3 + share * 3), 1 - share
    star = [(long, 0), (6 * wide, 6 * wide), (0, 27 * wide), (-6 * wide, 6 * wide), (-long * wide, 0)]
    return filled(polygon(star + [(x, -y) for x, y in star[-2:0:-1]]), palette.core, palette.edge)


def starburst(palette: Palette, share: float, random: Random) -> str:
    """Draws a jagged star that opens into a ring."""
    size = 0.5 + 0.5 * _ease_out(share * 2.5)
    ways = around(16, size, turn=random.uniform(0, 45))
    tips = [way * (25 if number % 2 else random.uniform(36, 48)) for number, way in enumerate(ways)]
    hole = [tip * min(0.9, 1.2 * share**1.5) for tip in tips]
    return filled(polygon(tips) + polygon(hole[::-1]), palette.core, palette.edge)


def spark(palette: Palette, share: float, random: Random) -> str:
    return moved(filled("M46 0 20 11-46 0 20-11Z", palette.core, palette.deep), scale=1 - share**2)


def rock(palette: Palette, share: float, random: Random) -> str:
    corners = [way * random.uniform(34, 46) for way in around(7, 1)]
    body = filled(polygon(corners), palette.deep, palette.edge)
    body += filled(polygon(corner * 0.72 - (5, 6) for corner in corners), palette.main)
    body += filled(polygon(corner * 0.3 - (11, 13) for corner in corners), palette.core)
    return moved(body, 200 * share, 1 - share**6)


def splinter(palette: Palette, share: float, random: Random) -> str:
    body = filled("M-44-4 10-13 44-2 22 4 34 11-30 10Z", random.choice(palette[:3]), palette.edge)
    return moved(body, random.uniform(0, 180) + random.choice((-500, 500)) * share, 1 - share**6)


def falling_spike(palette: Palette, share: float, random: Random) -> str:
    """Draws a shaft that comes down and sticks in the ground."""
    above, lean = 150 * max(0, 1 - share * 5), random.uniform(-12, -3)
    quiver = 9 * math.sin(share * 50) * (1 - share) ** 3 * (not above)
    shaft = stroked("M0-8V-78", (palette.edge, 11), (palette.deep, 5))
    head = "M0 4-8-16H8Z" if above else ""
    ends = filled(f"{head}M0-56-12-68V-86L0-76 12-86V-68Z", palette.core, palette.edge)
    return moved(moved(shaft + ends, at=(0, -above)), lean + quiver)


# Marks on the ground, which fill a square


def cracks(palette: Palette, share: float, random: Random) -> str:
    middle = Vector2(random.uniform(-14, 14), random.uniform(-14, 14))
    tips = around(3, 46 * _ease_out(share * 6), turn=random.uniform(0, 120))
    path = "".join(f"M{coordinates(jagged(middle, tip, random, 2, 8))}" for tip in tips)
    glow = mix(palette.main, palette.deep, min(1, share * 1.5))
    return stroked(path, (faded(palette.edge, 0.8), 7), (glow, 3))


def frost(palette: Palette, share: float, random: Random) -> str:
    return stroked(_snowflake(36 * _ease_out(share * 5), random.uniform(0, 60)), (faded(palette.core, 0.85), 4))


def puddle(palette: Palette, share: float, random: Random) -> str:
    outline = [way * random.uniform(28, 52) for way in around(9, _ease_out(share * 6))]
    return filled(smooth(outline), palette.deep) + filled(smooth([each * 0.72 for each in outline]), palette.main)


def ripples(palette: Palette, share: float, random: Random) -> str:
    reached = ((share * 2.5 + offset) % 1 for offset in (0, 0.5))
    return "".join(stroked(circle(46 * each), (palette.core, 6 * (1 - each))) for each in reached)


def lattice(palette: Palette, share: float, random: Random) -> str:
    return stroked("M0-48 48 0 0 48-48 0ZM0-20 20 0 0 20-20 0Z", (faded(palette.core, 0.7), 3))


def scratches(palette: Palette, share: float, random: Random) -> str:
    marks = "M-30-18Q0-28 30-18M-36 2Q0-8 36 2M-28 22Q0 12 28 22"
    return moved(stroked(marks, (faded(palette.edge, 0.55), 4)), random.uniform(0, 180))


def stain(color: Color, decal: Drawing | None = None) -> Drawing:
    """Returns the drawing of a square that flashes, and then keeps a color and a decal."""

    def draw(palette: Palette, share: float, random: Random) -> str:
        tint = faded(mix(palette.main, color, min(1, share * 5)), min(0.55, 0.2 + share * 5))
        return filled("M-50-50H50V50H-50Z", tint) + (decal(palette, share, random) if decal else "")

    return draw
