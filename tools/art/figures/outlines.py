"""Outlines: the notation that pictures are written in, and its geometry.

An outline is written as points, "10,40 ~10,10 40,10". It passes through a plain point and bends toward one marked "~".
"""

import cmath
import math
from itertools import pairwise
from typing import NamedTuple

STEPS_PER_BEND = 5


class Node(NamedTuple):
    """A point of an outline, as x + yj."""

    at: complex
    bend: bool = False


Outline = tuple[Node, ...]
Written = str | Outline


def read(written: Written) -> Outline:
    """The nodes of an outline."""
    if not isinstance(written, str):
        return written
    return tuple(Node(complex(*map(float, word.lstrip("~").split(","))), word[0] == "~") for word in written.split())


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Outline:
    """An ellipse, or a circle when given one radius."""
    corners = (cmath.rect(1 / math.cos(math.pi / 8), math.pi * (i + 0.5) / 4) for i in range(8))
    return tuple(Node(complex(x + c.real * rx, y + c.imag * (ry or rx)), True) for c in corners)


def star(x: float, y: float, outer: float, inner: float, points: int) -> Outline:
    """A star with one point straight up."""
    return tuple(
        Node(complex(x, y) - 1j * cmath.rect(inner if i % 2 else outer, math.pi * i / points))
        for i in range(2 * points)
    )


def tube(spine: Written, start: float, end: float) -> Outline:
    """A round-ended band along a spine, tapering from one width to another."""
    points = flatten(read(spine), closed=False)
    last = len(points) - 1
    aheads = []
    for i in range(len(points)):
        heading = points[min(i + 1, last)] - points[max(i - 1, 0)]
        aheads.append(heading / abs(heading) * (start + (end - start) * i / last) / 2)
    left = [Node(p - 1j * ahead, 0 < i < last) for i, (p, ahead) in enumerate(zip(points, aheads, strict=True))]
    right = [Node(p + 1j * ahead, 0 < i < last) for i, (p, ahead) in enumerate(zip(points, aheads, strict=True))]
    return (*left, *_cap(points[-1], aheads[-1]), *reversed(right), *_cap(points[0], -aheads[0]))


def _cap(center: complex, ahead: complex) -> list[Node]:
    return [Node(center + ahead * corner, True) for corner in (0.41 - 1j, 1 - 0.41j, 1 + 0.41j, 0.41 + 1j)]


def _spelled_out(outline: Outline, closed: bool) -> list[Node]:
    """The outline with a plain point between every two bends, starting on a plain point."""
    nodes = []
    for node, following in zip(outline, (*outline[1:], outline[0]), strict=True):
        nodes.append(node)
        if node.bend and following.bend:
            nodes.append(Node((node.at + following.at) / 2))
    if nodes[0].bend:
        nodes.append(nodes.pop(0))
    return [*nodes, nodes[0]] if closed or nodes[-1].bend else nodes


def flatten(outline: Outline, closed: bool = True) -> list[complex]:
    """The outline as short straight runs."""
    nodes = _spelled_out(outline, closed)
    points = []
    for i, node in enumerate(nodes):
        if node.bend:
            a, c = nodes[i - 1].at, nodes[i + 1].at
            steps = (step / STEPS_PER_BEND for step in range(1, STEPS_PER_BEND))
            points += [(1 - t) ** 2 * a + 2 * t * (1 - t) * node.at + t * t * c for t in steps]
        else:
            points.append(node.at)
    return points


def path_data(outline: Outline, closed: bool = True) -> str:
    """The outline as the `d` of an SVG path."""
    nodes = _spelled_out(outline, closed)
    words = [f"M{_pair(nodes[0].at)}"]
    for before, node in pairwise(nodes):
        words.append(("Q" if node.bend else " " if before.bend else "L") + _pair(node.at))
    return "".join(words) + "Z" * closed


def _pair(point: complex) -> str:
    return f"{round(point.real, 2):g} {round(point.imag, 2):g}"
