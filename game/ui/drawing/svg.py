"""Builds SVG paths and elements, for `shapes.from_svg`."""

from collections.abc import Iterable, Sequence
from random import Random

from pygame import Vector2

from game.ui.drawing import shapes
from game.ui.drawing.theme import Color

Point = tuple[float, float] | Vector2


def coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def smooth(points: Sequence[Point]) -> str:
    """Returns a closed path that rounds off some corners. One that is given twice stays sharp."""
    corners = [Vector2(point) for point in points]
    pairs = zip(corners, corners[1:] + corners[:1], strict=True)
    curves = "".join(f"Q{coordinates((corner, corner.lerp(after, 0.5)))}" for corner, after in pairs)
    return f"M{coordinates([corners[-1].lerp(corners[0], 0.5)])}{curves}Z"


def filled(path: str, fill: Color, edge: Color | None = None) -> str:
    return f'<path d="{path}" {shapes.paint("fill", fill)} {shapes.paint("stroke", edge)}/>'


def stroked(path: str, *pens: tuple[Color, float]) -> str:
    """Draws a path once with each color and width."""
    return "".join(
        f'<path d="{path}" fill="none" {shapes.paint("stroke", color)} stroke-width="{width:.1f}"/>'
        for color, width in pens
        if width > 0
    )


def circle(radius: float, at: Point = (0, 0), squash: float = 1) -> str:
    """Returns the path of a circle, or of an ellipse whose height is `squash` times its width."""
    (x, y), radius = at, max(radius, 0.1)
    arc = f"a{radius:.1f} {radius * squash:.2f} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius:.1f} 0{arc} {-2 * radius:.1f} 0Z"


def polygon(points: Iterable[Point]) -> str:
    return f"M{coordinates(points)}Z"


def around(count: int, *radii: float, turn: float = 0) -> list[Vector2]:
    """Returns the corners of a regular polygon or, with several radii, of a star."""
    corners = count * len(radii)
    return [Vector2(0, -radii[number % len(radii)]).rotate(turn + 360 * number / corners) for number in range(corners)]


def moved(body: str, turn: float = 0, scale: float = 1, at: Point = (0, 0)) -> str:
    return f'<g transform="translate({coordinates([at])}) rotate({turn:.1f}) scale({max(scale, 0.01):.3f})">{body}</g>'


def glow(color: Color, radius: float, opacity: float = 0.7) -> str:
    """Returns a soft light at the origin. A picture can have only one."""
    tint = "#{:02x}{:02x}{:02x}".format(*color[:3])
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{tint}" stop-opacity="{opacity * share:.2f}"/>'
        for offset, share in ((0.25, 1), (0.6, 0.4), (1, 0))
    )
    gradient = f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{max(radius, 1):.1f}">'
    return f'<defs>{gradient}{stops}</radialGradient></defs><path d="{circle(radius)}" fill="url(#glow)"/>'


def jagged(start: Point, end: Point, random: Random, bends: int, by: float) -> list[Vector2]:
    """Returns the points of a line that strays up to `by` from the straight one, as lightning does."""
    first, aside = Vector2(start), Vector2(0, random.choice((-by, by))).rotate((Vector2(end) - start).angle)
    along = [first.lerp(end, (number + random.uniform(0.6, 1.4)) / (bends + 1)) for number in range(bends)]
    bent = [point + aside * random.uniform(-0.3, 1) * (-1) ** number for number, point in enumerate(along)]
    return [first, *bent, Vector2(end)]
