"""The visual effects on the squares of an area. Each shape decides where and when the parts of an element start."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import pygame
from pygame import Vector2

from game.grid.space import Space, Square
from game.ui.battle.view.camera import Camera, middle_of
from game.ui.battle.view.effects import VisualEffect
from game.ui.battle.view.elements import Element
from game.ui.battle.view.particle_art import Palette
from game.ui.battle.view.particles import CHEST, Emitter, Particle, Particles, emit, random_at, resized, scaled
from game.ui.battle.view.state import Spot

_SECONDS_A_SQUARE, _LONGEST_SPREAD = 0.07, 0.3
_FULL_SQUARES = 40
"""A larger area shares out the particles of so many squares."""
_MOST_SQUARES_WITH_PARTICLES, _MOST_MARKS = 160, 1000
_BURST_REACH, _LARGEST_BURST = 1.5, 2.5
"""In squares from the origin."""
_SPRAY_SECONDS, _MOST_SPRAY = 0.3, 45
_SIDES = {(0, -1): ((0, 0), (1, 0)), (1, 0): ((1, 0), (1, 1)), (0, 1): ((0, 1), (1, 1)), (-1, 0): ((0, 0), (0, 1))}
"""The corners of the side that a square shares with each neighbor."""


@dataclass(eq=False)
class AreaOutline(VisualEffect):
    """A line around some squares, which thins away."""

    sides: list[tuple[float, Spot, Spot]]
    """When each part appears, and its ends."""
    palette: Palette

    def draw_under(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        width = round(max(2, camera.token / 18) * min(1, 3 - 3 * self.share))
        shown = [(camera.to_screen(a), camera.to_screen(b)) for starts, a, b in self.sides if starts <= self.age]
        for color, thickness in ((self.palette.edge, width + 2), (self.palette.main, width)) if width else ():
            for start, end in shown:
                pygame.draw.line(surface, color, start, end, thickness)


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
    starts = {square: (distance - nearest) * pace for square, distance in distances.items()}
    outline = AreaOutline(element.ground.seconds, list(_sides(starts)), element.palette)
    random, (sprite, seconds, *_) = random_at(origin, (len(starts), 0)), element.ground
    marks = [
        Particle(at, at + seconds, (x + 0.5, y + 0.5), (0, 0), 0, 0, 0, sprite, (x + y) % sprite.variants, False)
        for (x, y), at in (starts.items() if len(starts) <= _MOST_MARKS else ())
    ]
    return [Particles(marks), outline, Particles([*_on_squares(element.standing, starts, random, origin), *more])]


def _on_squares(
    emitters: Sequence[Emitter], starts: dict[Square, float], random: Random, origin: Spot | None = None
) -> Iterator[Particle]:
    """Yields the particles of squares that start at those times. Any that travel go away from the origin."""
    chosen = random.sample(list(starts), min(len(starts), _MOST_SQUARES_WITH_PARTICLES))
    for x, y in chosen:
        way = origin and (x + 0.5 - origin[0], y + 0.5 - origin[1])
        yield from emit(emitters, (x + 0.5, y + 0.5), random, starts[x, y], way, min(1, _FULL_SQUARES / len(chosen)))


def _sides(starts: dict[Square, float]) -> Iterator[tuple[float, Spot, Spot]]:
    for (x, y), seconds in starts.items():
        for (dx, dy), ((x1, y1), (x2, y2)) in _SIDES.items():
            if (x + dx, y + dy) not in starts:
                yield seconds, (x + x1, y + y1), (x + x2, y + y2)


def _clear_reach(squares: Collection[Square], spot: Spot) -> float:
    """Returns how far a burst can reach from a spot without touching any other square."""
    x, y, most = int(spot[0]), int(spot[1]), math.ceil(_LARGEST_BURST)
    around = ((x + dx, y + dy) for dx in range(-most, most + 1) for dy in range(-most, most + 1))
    gaps = [max(abs(ax + 0.5 - spot[0]), abs(ay + 0.5 - spot[1])) - 0.5 for ax, ay in around if (ax, ay) not in squares]
    return min([*gaps, _LARGEST_BURST])
