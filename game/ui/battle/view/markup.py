"""What is drawn on the board to explain a choice. It is all plain data, in the board's own squares."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import pygame
from pygame import Rect

from game.grid.space import Path, Space, Square
from game.model.things import Door
from game.ui.battle.view.camera import Camera, middle_of
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.highlights import Highlight
from game.ui.battle.view.tokens import body_of
from game.ui.drawing import outlined, theme
from game.ui.drawing.theme import Color

_LABEL_WEIGHT, _SIGN_WEIGHT = 8, 4
"""How much worse than a figure it is to hide another label, and a health bar or a status icon."""


class Stroke(NamedTuple):
    """A line or an arrow. Its width, and what is trimmed off each end, are in tokens."""

    spots: tuple[Spot, ...]
    color: Color
    width: float = 0.045
    dashed: bool = False
    arrow: bool = False
    trim: float = 0


class Tag(NamedTuple):
    """A label over a unit's head or, `low`, on the ground."""

    space: Space
    words: str
    icon: str = ""
    color: Color = theme.LIGHT
    solid: bool = False
    low: bool = False


class Brackets(NamedTuple):
    space: Space
    color: Color = theme.WHITE


class ThingOutline(NamedTuple):
    """An outline around a prop, a trap or a door. Each reason has its own color and pattern."""

    thing: int
    reason: Literal["pointed", "usable", "targeted", "linked"] = "pointed"
    """A thing is linked if the one that is pointed at would change it."""


class Blast(NamedTuple):
    """The squares that a prop's power would cover, and the ids of the creatures and props that it would catch."""

    squares: frozenset[Square]
    caught: tuple[int, ...] = ()


class ThingGhost(NamedTuple):
    """A prop or a door as it would be: in another state, on another square, or after a use."""

    thing: int
    door: Door | None = None
    square: Square | None = None
    used: bool = False


class PartyPath(NamedTuple):
    """The way that one of the party would walk, without its first square. Its ghost stands at the end."""

    unit: int
    path: Path


@dataclass(eq=False)
class Markup:
    floor_highlights: tuple[Highlight, ...] = ()
    """Highlights that stay while the pointer moves."""
    highlights: list[Highlight] = field(default_factory=list)
    strokes: list[Stroke] = field(default_factory=list)
    brackets: list[Brackets] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    ghost: tuple[int, Space] | None = None
    threatened_hp: dict[int, int] = field(default_factory=dict)
    """By unit, the most damage that a plain hit could do it."""
    outlines: list[ThingOutline] = field(default_factory=list)
    blasts: list[Blast] = field(default_factory=list)
    thing_ghosts: list[ThingGhost] = field(default_factory=list)
    party_paths: list[PartyPath] = field(default_factory=list)

    def over(self, other: "Markup") -> "Markup":
        """Returns this markup, drawn over the marks of some commands. It has one ghost."""
        return replace(
            self,
            highlights=other.highlights + self.highlights,
            strokes=other.strokes + self.strokes,
            brackets=other.brackets + self.brackets,
            tags=other.tags + self.tags,
            outlines=other.outlines + self.outlines,
            ghost=self.ghost or other.ghost,
        )


def draw_stroke(surface: pygame.Surface, camera: Camera, stroke: Stroke) -> None:
    token, points = camera.token, [camera.to_screen(spot) for spot in stroke.spots]
    if stroke.trim:
        trim = min(stroke.trim * token, points[0].distance_to(points[1]) / 4)
        points[0], points[-1] = points[0].move_towards(points[1], trim), points[-1].move_towards(points[-2], trim)
    width = max(1.5, stroke.width * token)
    outlined.line(
        surface, stroke.color, points, width, stroke.dashed * token / 3.3, stroke.arrow * (token / 7 + 1.6 * width)
    )


def draw_brackets(surface: pygame.Surface, camera: Camera, frame: Brackets) -> None:
    x, y, size = frame.space
    corners = [camera.to_screen(at) for at in ((x, y), (x + size, y), (x + size, y + size), (x, y + size))]
    arm = camera.token / 4
    for number, corner in enumerate(corners):
        arms = corner.move_towards(corners[number - 1], arm), corner, corner.move_towards(corners[number - 3], arm)
        outlined.line(surface, frame.color, arms, max(2, camera.token / 18))


def label_size(camera: Camera, scale: float) -> int:
    """Returns the height of a label's letters, in pixels."""
    return round(min(max(camera.token * 0.27, 11 * scale), 14 * scale))


def draw_tags(
    surface: pygame.Surface, camera: Camera, tags: list[Tag], spaces: list[Space], signs: list[Rect], scale: float
) -> None:
    """Draws each tag above, below or beside its unit, wherever it hides the least of units, signs and other tags."""
    letters = label_size(camera, scale)
    bodies = [body_of(camera, middle_of(space), space.size) for space in spaces]
    taken: list[Rect] = []
    for tag in sorted(tags, key=lambda tag: not tag.low):
        picture = outlined.chip(tag.words, tag.icon, letters, tag.color, tag.solid)
        body, rect = body_of(camera, middle_of(tag.space), tag.space.size), picture.get_rect()
        if not camera.viewport.colliderect(body):
            continue
        middle = camera.to_screen(middle_of(tag.space))
        places = [rect.move_to(center=middle)] if tag.low else _around(body, rect, signs)
        places = [place.clamp(camera.viewport) for place in places]
        area, costs = places[0].unionall(places), [rank * letters**2 / 3 for rank in range(len(places))]
        for weight, others in (1, bodies), (_SIGN_WEIGHT, signs), (_LABEL_WEIGHT, taken):
            if near := area.collideobjectsall(others):
                costs = [cost + weight * _overlap(place, near) for cost, place in zip(costs, places, strict=True)]
        taken.append(places[costs.index(min(costs))])
        surface.blit(picture, taken[-1])


def _around(body: Rect, label: Rect, signs: list[Rect]) -> list[Rect]:
    """Returns the places for a label around a figure and its health bar, the best first."""
    bars = Rect(body.midbottom, (1, 1)).collideobjectsall(signs)
    body = body.inflate(body.width * 0.5, body.height * 0.16).unionall(bars)
    above, below = label.move_to(midbottom=body.midtop), label.move_to(midtop=body.midbottom)
    aside = body.width * 2 // 5  # farther, and it would seem to be a neighbor's
    return [
        above,
        below,
        label.move_to(midleft=body.midright),
        label.move_to(midright=body.midleft),
        *(place.move(way * aside, 0) for place in (above, below) for way in (1, -1)),
        above.move(0, -label.height),
    ]


def _overlap(rect: Rect, others: list[Rect]) -> int:
    return sum(math.prod(rect.clip(other).size) for other in rect.collideobjectsall(others))
