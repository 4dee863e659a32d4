"""Cel shading worked out as geometry, since the game's SVG renderer cannot clip."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise

from tools.art.figures.outlines import Node, Outline, flatten

TO_LIGHT = complex(-0.72, -0.69) / abs(complex(-0.72, -0.69))
LONGEST_RUN = 3.0
HAIR = 0.01


def shadows(outline: Outline) -> Iterator[Outline]:
    """The crescents of a shape that face away from the light."""
    return _crescents(outline, TO_LIGHT, inset=0, depth=7.5, share=0.36)


def gleams(outline: Outline) -> Iterator[Outline]:
    """Thin streaks just inside the edges that face the light."""
    return _crescents(outline, -TO_LIGHT, inset=2, depth=4.4, share=0.3)


def _crescents(outline: Outline, inward: complex, inset: float, depth: float, share: float) -> Iterator[Outline]:
    # Turned so that `inward` is +x, a ray through the shape is a horizontal line.
    ring = [point / inward for point in flatten(outline)]
    clockwise = sum((a.conjugate() * b).imag for a, b in pairwise(ring)) > 0
    for facing, run in groupby(pairwise(ring), lambda edge: (edge[1].imag < edge[0].imag) == clockwise):
        if not facing:
            continue
        rim = [point for a, b in run for point in _along(a, b)]
        reaches = [(point, min(depth, share * _chord(point, ring))) for point in rim]
        if max(reach for _, reach in reaches) > inset + 0.7:
            outer = [point + min(inset, reach) for point, reach in reaches]
            inner = [point + reach for point, reach in reversed(reaches)]
            yield tuple(Node(point * inward) for point in _without_straights(outer + inner))


def _along(a: complex, b: complex) -> list[complex]:
    steps = max(1, math.ceil(abs(b - a) / LONGEST_RUN))
    return [a + (b - a) * min(max(i / steps, HAIR), 1 - HAIR) for i in range(steps + 1)]


def _chord(start: complex, ring: list[complex]) -> float:
    """How far the shape extends to the right of a point on its edge."""
    crossings = (
        a.real + (b.real - a.real) * (start.imag - a.imag) / (b.imag - a.imag) - start.real
        for a, b in pairwise(ring)
        if (a.imag > start.imag) != (b.imag > start.imag)
    )
    return min((distance for distance in crossings if distance > 1e-6), default=0)


def _without_straights(points: list[complex]) -> list[complex]:
    kept = [points[0]]
    for point, following in pairwise(points[1:]):
        span = following - kept[-1]
        if abs(((point - kept[-1]) * span.conjugate()).imag) > 0.08 * abs(span):
            kept.append(point)
    return [*kept, points[-1]]
