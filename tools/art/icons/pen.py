"""The strokes that icons are made of, and the motifs that several share."""

from tools.art.figures import outlines

SIZE = 24


def fill(*paths: str) -> str:
    """A filled shape. A path inside another cuts a hole in it."""
    return f'<path d="{" ".join(paths)}" fill="#fff" fill-rule="evenodd"/>'


def stroke(path: str, width: float = 2.4) -> str:
    """A line."""
    return f'<path d="{path}" fill="none" stroke="#fff" stroke-width="{width:g}"/>'


def moved(glyph: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    """A glyph turned and scaled about the middle of the square, then shifted."""
    transform = f"translate({12 + x:g} {12 + y:g}) rotate({turn:g}) scale({scale:g}) translate(-12 -12)"
    return f'<g transform="{transform}">{glyph}</g>'


def mirrored(glyph: str) -> str:
    """A glyph facing the other way."""
    return f'<g transform="matrix(-1 0 0 1 {SIZE} 0)">{glyph}</g>'


def circle(x: float, y: float, r: float) -> str:
    """The path of a circle."""
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0Z"


def box(x: float, y: float, width: float, height: float) -> str:
    """The path of a rectangle."""
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z"


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    """The path of a star."""
    return outlines.path_data(outlines.star(x, y, outer, inner, points))


def disc(x: float, y: float, r: float) -> str:
    """A filled circle."""
    return fill(circle(x, y, r))


HEART = "M12 22C5 16.5 1.5 13 1.5 8.3C1.5 2.5 9 .8 12 6C15 .8 22.5 2.5 22.5 8.3C22.5 13 19 16.5 12 22Z"
SHIELD = "M12 1.5Q16.5 4 21 4V11Q21 19 12 23Q3 19 3 11V4Q7.5 4 12 1.5Z"
DROP = "M12 1Q20 11 20 15A8 8 0 0 1 4 15Q4 11 12 1Z"
PLUS = "M10.3 7h3.4v3.3H17v3.4h-3.3V17h-3.4v-3.3H7v-3.4h3.3Z"
LIDS = "M1.5 12Q12 -1.5 22.5 12Q12 25.5 1.5 12Z"
ROUNDED_SQUARE = "M6 2H18Q22 2 22 6V18Q22 22 18 22H6Q2 22 2 18V6Q2 2 6 2Z"
SWORD = fill("M12 -2L14.8 2V16H9.2V2Z") + stroke("M7 17H17M12 17V23.5", 2.8)
ARROW = stroke("M3 12H15", 3.4) + fill("M13 5L23 12L13 19Z")
PERSON = disc(12, 6.5, 4.8) + fill("M3 22Q3 13 12 13Q21 13 21 22Z")
TURNING_BACK = stroke("M8 8.5H15A6 6 0 0 1 15 20.5H8", 3) + fill("M1 8.5L9.5 2V15Z")
