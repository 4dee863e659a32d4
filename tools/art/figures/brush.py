"""The marks that a picture is made of. A picture is a nested list of them, back to front."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from tools.art.figures.outlines import Node, Outline, Written, oval, read, tube
from tools.art.figures.palette import INK

PEN = 1.8


@dataclass(frozen=True)
class Mark:
    """One path. A solid mark is shaded and counts toward the silhouette."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = PEN
    solid: bool = False
    shiny: bool = False
    opacity: float = 1
    part: str = ""
    """What moves by itself in a blow: "arm", "weapon" or "string_arm". The rest is the body."""
    grip: "Grip | None" = None
    """A mark with this is not drawn. Its outline is the shoulder, the hand, and a step up and forward from the hand."""


class Grip(NamedTuple):
    """What the game needs in order to move a figure's weapon arm."""

    weapon: str
    sleeve: str
    skin: str
    width: float


Art: TypeAlias = "Mark | Sequence[Art]"


def solid(outline: Written, color: str) -> Mark:
    """An inked and shaded shape."""
    return Mark(read(outline), color, INK, solid=True)


def metal(outline: Written, color: str) -> Mark:
    """A solid shape with a gleam."""
    return replace(solid(outline, color), shiny=True)


def inked(outline: Written, color: str, width: float = 1.3) -> Mark:
    """A finely inked detail with no shading."""
    return Mark(read(outline), color, INK, width)


def flat(outline: Written, color: str, opacity: float = 1) -> Mark:
    """A patch of color with no ink."""
    return Mark(read(outline), color, opacity=opacity)


def line(outline: Written, color: str = INK, width: float = 1.5) -> Mark:
    """An open stroke."""
    return Mark(read(outline), None, color, width)


def ring(x: float, y: float, radius: float, color: str, width: float) -> Mark:
    """An unfilled circle."""
    return line(oval(x, y, radius), color, width)


def ball(x: float, y: float, radius: float, color: str) -> Mark:
    """A solid circle."""
    return solid(oval(x, y, radius), color)


def dot(x: float, y: float, radius: float, color: str) -> Mark:
    """A flat circle."""
    return flat(oval(x, y, radius), color)


def limb(spine: Written, width: float, color: str, end: float | None = None) -> Mark:
    """A solid tube: an arm, a haft, a tail or a horn."""
    return solid(tube(spine, width, end or width), color)


def glow(x: float, y: float, radius: float, color: str) -> Art:
    """A halo in two steps."""
    return [flat(oval(x, y, radius * share), color, 0.22) for share in (1, 0.74)]


def marks(art: Art) -> Iterator[Mark]:
    """Every mark of a picture, back to front."""
    if isinstance(art, Mark):
        yield art
    else:
        for part in art:
            yield from marks(part)


def part(name: str, art: Art) -> list[Mark]:
    """The art as one of a figure's moving parts."""
    return [replace(mark, part=name) for mark in marks(art)]


def place(art: Art, x: float, y: float, turn: float = 0, scale: float = 1, flip: bool = False) -> list[Mark]:
    """The art with its origin at (x, y), turned clockwise by degrees. Lines keep their width."""
    spin = cmath.rect(scale, math.radians(turn))

    def moved(node: Node) -> Node:
        return Node((-node.at.conjugate() if flip else node.at) * spin + complex(x, y), node.bend)

    return [replace(mark, outline=tuple(map(moved, mark.outline))) for mark in marks(art)]


def about(art: Art, x: float, y: float, turn: float = 0, scale: float = 1) -> list[Mark]:
    """The art turned and scaled about a point."""
    return place(place(art, -x, -y), x, y, turn, scale)
