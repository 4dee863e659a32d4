"""The visual effects on the squares of an area. Each shape decides where and when the parts of an element start."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

import pygame
from pygame import Vector2

from game.grid.space import Space, Square
from game.ui.battle.view.camera import Camera, middle_of
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.effects import VisualEffect
from game.ui.battle.view.elements import Element
from game.ui.battle.view.particles import (
    CHEST,
    Emitter,
    Particle,
    Particles,
    axes_of,
    emit,
    frame_of,
    random_at,
    resized,
    scaled,
    zoom_of,
)
from game.ui.drawing.theme import mix

_SECONDS_A_SQUARE, _LONGEST_SPREAD = 0.07, 0.3
_FULL_SQUARES = 40
"""A larger area shares out the particles of so many squares."""
_MOST_SQUARES_WITH_PARTICLES, _MOST_MARKS = 160, 1000
"""A map's event can cover the whole map, which then gets only an outline."""
_BURST_REACH, _LARGEST_BURST = 1.5, 2.5
"""In squares from the origin."""
_SPRAY_SECONDS, _MOST_SPRAY = 0.3, 45
_SIDES = {(0, -1): ((0, 0), (1, 0)), (1, 0): ((1, 0), (1, 1)), (0, 1): ((0, 1), (1, 1)), (-1, 0): ((0, 0), (0, 1))}
"""The corners of the side that a square shares with each neighbor."""


@dataclass(eq=False)
class Ground(VisualEffect):
    """The marks on the squares of an area, which the floor draws and caches, and a line around them that thins away."""

    seconds: float = field(init=False)
    element: Element
    starts: dict[Square, float]
    """When the mark of each square appears."""

    def __post_init__(self) -> None:
        self.seconds = self.element.ground.seconds + max(self.starts.values())
        self._sides = [
            (at, x + x1, y + y1, x + x2, y + y2)
            for (x, y), at in self.starts.items()
            for (dx, dy), ((x1, y1), (x2, y2)) in _SIDES.items()
            if (x + dx, y + dy) not in self.starts
        ]
        self._alike: dict[tuple[float, int], list[Square]] = defaultdict(list)
        """The squares with each start and variant, which share their pictures."""
        random = random_at(min(self.starts))
        for square, at in self.starts.items() if len(self.starts) <= _MOST_MARKS else ():
            self._alike[at, random.randrange(self.element.ground.sprite.variants)].append(square)

    @property
    def frames(self) -> tuple[int, ...]:
        """The frame of each group of marks, or -1. They change together, so most of the time none does."""
        sprite, seconds, *_ = self.element.ground
        step = seconds / sprite.frames
        return tuple([int(self.age / step) - int(at / step) if at <= self.age else -1 for at, _ in self._alike])

    def draw_marks(self, surface: pygame.Surface, camera: Camera) -> None:
        sprite, zoom, (left, top, ax, ay, bx, by) = self.element.ground.sprite, zoom_of(camera), axes_of(camera)
        for ((_, variant), squares), frame in zip(self._alike.items(), self.frames, strict=True):
            if 0 <= frame < sprite.frames:
                picture, right, down = frame_of(sprite, zoom, variant, frame, 0)
                x0, y0 = left + (ax + bx) / 2 + right, top + (ay + by) / 2 + down
                surface.fblits([(picture, (x0 + x * ax + y * bx, y0 + x * ay + y * by)) for x, y in squares])

    def draw_under(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        palette, zoom, (left, top, ax, ay, bx, by) = self.element.palette, zoom_of(camera), axes_of(camera)
        width = round(max(2, zoom.token / 22) * min(1, 2 - 2.2 * self.share))
        color = mix(palette.core, palette.main, min(1, self.share * 3))
        line = pygame.draw.aaline if zoom.isometric else pygame.draw.line
        for at, x1, y1, x2, y2 in self._sides if width > 0 else ():
            if at <= self.age:
                start = left + x1 * ax + y1 * bx, top + x1 * ay + y1 * by
                line(surface, color, start, (left + x2 * ax + y2 * bx, top + x2 * ay + y2 * by), width)


def middle_square(squares: Collection[Square]) -> Square:
    """Returns the one that is nearest to the middle of them all."""
    middle = sum(map(Vector2, squares), Vector2()) / len(squares)
    return min(sorted(squares), key=middle.distance_squared_to)


def burst(element: Element, squares: Collection[Square], origin: Space) -> list[VisualEffect]:
    """Returns the effects of an area that spreads from a space in its middle."""
    spot = middle_of(origin)
    reach = _clear_reach({*squares, *origin.squares()}, spot)
    emitters = [scaled(each, reach / _BURST_REACH) for each in element.burst]
    return _spread(element, squares, spot, emit(emitters, spot, random_at(spot)))


def blast(element: Element, squares: Collection[Square], source: Spot) -> list[VisualEffect]:
    """Returns the effects of an area that is sprayed from beside it."""
    random, spray = random_at(source), []
    goals = [middle_of(Space(*square)) for square in sorted(squares)] * 4
    for goal in random.sample(goals, min(len(goals), _MOST_SPRAY)):
        way = Vector2(goal) - source + (random.uniform(-0.3, 0.3), random.uniform(-0.3, 0.3))
        starts, variant = random.uniform(0, _SPRAY_SECONDS), random.randrange(element.mote.variants)
        mote = resized(element.mote, 1.5)
        spray.append(Particle(starts, starts + 0.35, source, (way.x, way.y), CHEST, -0.1, 0, mote, variant, False))
    return _spread(element, squares, source, spray)


def wall(element: Element, squares: Collection[Square]) -> list[VisualEffect]:
    """Returns the effects of an area that runs from one end to the other, and stands taller."""
    taller = tuple(each._replace(sprite=resized(each.sprite, 1.3)) for each in element.standing)
    return _spread(replace(element, standing=taller), squares, middle_of(Space(*min(squares))))


def flare(element: Element, squares: Collection[Square]) -> list[VisualEffect]:
    """Returns the effects of squares that go off where they are, as a hazard does."""
    return _spread(element, squares, middle_of(Space(*middle_square(squares))))


def scatter(emitters: Sequence[Emitter], squares: Collection[Square]) -> Particles:
    """Returns particles on each of some squares, with no mark on the ground."""
    starts = dict.fromkeys(sorted(squares), 0.0)
    return Particles(list(_on_squares(emitters, starts, random_at(min(squares, default=(0, 0))))))


def _spread(
    element: Element, squares: Collection[Square], origin: Spot, more: Iterable[Particle] = ()
) -> list[VisualEffect]:
    """Returns the effects on some squares, which start later the farther they are from an origin."""
    distances = {(x, y): math.dist(origin, (x + 0.5, y + 0.5)) for x, y in sorted(squares)}
    nearest, farthest = min(distances.values()), max(distances.values())
    pace = min(_SECONDS_A_SQUARE, _LONGEST_SPREAD / max(farthest - nearest, 1))
    starts = {square: round((distance - nearest) * pace * 50) / 50 for square, distance in distances.items()}
    standing = _on_squares(element.standing, starts, random_at(origin, (len(starts), 0)), origin)
    return [Ground(element, starts), Particles([*standing, *more])]


def _on_squares(
    emitters: Sequence[Emitter], starts: dict[Square, float], random: Random, origin: Spot | None = None
) -> Iterator[Particle]:
    """Yields the particles of squares that start at those times. Any that travel go away from the origin."""
    chosen = random.sample(list(starts), min(len(starts), _MOST_SQUARES_WITH_PARTICLES))
    for x, y in chosen:
        way = origin and (x + 0.5 - origin[0], y + 0.5 - origin[1])
        yield from emit(emitters, (x + 0.5, y + 0.5), random, starts[x, y], way, min(1, _FULL_SQUARES / len(chosen)))


def _clear_reach(squares: Collection[Square], spot: Spot) -> float:
    """Returns how far a burst can reach from a spot without touching any other square."""
    x, y, most = int(spot[0]), int(spot[1]), math.ceil(_LARGEST_BURST)
    around = ((x + dx, y + dy) for dx in range(-most, most + 1) for dy in range(-most, most + 1))
    gaps = [max(abs(ax + 0.5 - spot[0]), abs(ay + 0.5 - spot[1])) - 0.5 for ax, ay in around if (ax, ay) not in squares]
    return min([*gaps, _LARGEST_BURST])
