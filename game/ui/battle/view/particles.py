"""Particles: small animated pictures that move on fixed paths, so that any moment can be drawn without the last."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

import pygame
from pygame import Vector2

from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.effects import VisualEffect
from game.ui.battle.view.highlights import tile_size
from game.ui.battle.view.particle_art import Drawing, Palette
from game.ui.drawing import shapes

CHEST, FEET = 0.2, -0.24
"""The heights of a figure's chest and feet above the middle of its square, in tokens."""
_ISOMETRIC_LIFT = 0.19
"""How much higher in its square a figure stands on an isometric map."""
_OUTLINE = 3.2
"""The width of an outline, in hundredths of a token."""
_VARIANT_SIZES = (1, 0.8, 0.9)
_ANGLE_STEP = 15


@dataclass(frozen=True, eq=False)
class Sprite:
    """An animated picture, `size` tokens wide. Its frames are drawn as they are first needed."""

    drawing: Drawing
    palette: Palette
    size: float
    frames: int = 10
    pose: Literal["upright", "turned", "flat"] = "upright"
    """A turned one points the way that it moves. A flat one lies on the ground, and its size is in squares."""
    top: int = 50
    """How far its drawing reaches above the origin."""
    fades: float = 1
    """The share of its life after which it fades."""
    opacity: float = 1
    variants: int = len(_VARIANT_SIZES)


class Zoom(NamedTuple):
    """All that the frames of a sprite need to know about the camera. Lengths are in pixels."""

    token: float
    tile_width: int
    tile_height: int
    isometric: bool


def above(camera: Camera, spot: Spot, height: float) -> Vector2:
    """Returns the pixel at a height above a spot."""
    return camera.to_screen(spot) - (0, (height + _ISOMETRIC_LIFT * camera.projection.isometric) * camera.token)


def axes_of(camera: Camera) -> tuple[float, ...]:
    """Returns the pixel of the board's corner, the step of one column, and the step of one row, each as x and y."""
    corner = camera.to_screen((0, 0))
    return (*corner, *camera.to_screen((1, 0)) - corner, *camera.to_screen((0, 1)) - corner)


def zoom_of(camera: Camera) -> Zoom:
    return Zoom(camera.token, *tile_size(camera), camera.projection.isometric)


@lru_cache(maxsize=1024)
def frame_of(sprite: Sprite, zoom: Zoom, variant: int, frame: int, angle: int) -> tuple[pygame.Surface, float, float]:
    """Returns a picture, and how far its top left is to the right of the origin and below it."""
    share = (frame + 0.5) / sprite.frames
    size = sprite.size * (1 if sprite.pose == "flat" else _VARIANT_SIZES[variant])
    if sprite.pose == "flat":
        width, height = max(1, round(zoom.tile_width * size)), max(1, round(zoom.tile_height * size))
        placed, drop = "rotate(45) scale(0.7071)" * zoom.isometric, height / 2
        placed = f"scale({width / 100} {height / 100}) {placed}"
    else:
        width = 2 * math.ceil(zoom.token * size / 2)
        drop = round(width * sprite.top / 100)
        height, placed = drop + width // 2, f"scale({width / 100}) rotate({angle})"
    body = sprite.drawing(sprite.palette, share, Random(variant))
    pen = f'stroke-width="{_OUTLINE / max(size, 0.45):.2f}" stroke-linejoin="round" stroke-linecap="round"'
    picture, used = _trimmed(f'<g transform="translate({width / 2} {drop}) {placed}" {pen}>{body}</g>', width, height)
    opacity = sprite.opacity * ((1 - share) / (1 - sprite.fades) if share > sprite.fades else 1)
    if opacity < 1:
        picture = picture.copy()
        picture.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return picture, used.x - width / 2 + 0.5, used.y - drop + 0.5


@lru_cache(maxsize=64)
def _trimmed(svg: str, width: int, height: int) -> tuple[pygame.Surface, pygame.Rect]:
    """Returns the part of a drawing that is not empty, and where that lies. Frames that only fade share it."""
    picture = shapes.from_svg(svg, (width, height))
    used = picture.get_bounding_rect()
    return picture.subsurface(used).copy(), used


class Emitter(NamedTuple):
    """How some particles start and move. Lengths on the ground are in squares, and heights in tokens."""

    sprite: Sprite
    seconds: float
    number: float = 1
    """A fraction is the chance of one more."""
    scatter: float = 0
    """How far from their spot they start, each in another direction."""
    travel: float = 0
    """How much farther they go that way, slowing down."""
    height: float = 0
    rise: float = 0
    arc: float = 0
    """How high they are thrown on the way."""
    delay: float = 0
    """They start within so many seconds."""
    over: bool = False
    """They are over the figures."""


@lru_cache(maxsize=256)
def resized(sprite: Sprite, by: float) -> Sprite:
    """Returns the same sprite each time, since frames are kept by sprite."""
    return sprite if by == 1 else replace(sprite, size=sprite.size * by)


def scaled(emitter: Emitter, by: float) -> Emitter:
    """Returns an emitter that reaches farther: one picture grows, and many become more and spread out."""
    if emitter.number > 1:
        return emitter._replace(number=emitter.number * by, scatter=emitter.scatter * by, travel=emitter.travel * by)
    return emitter._replace(sprite=resized(emitter.sprite, by))


class Particle(NamedTuple):
    starts: float
    ends: float
    spot: Spot
    way: Spot
    """How far it moves over the ground."""
    height: float
    rise: float
    arc: float
    sprite: Sprite
    variant: int
    over: bool


def emit(
    emitters: Iterable[Emitter],
    spot: Spot,
    random: Random,
    starts: float = 0,
    way: Spot | None = None,
    amount: float = 1,
) -> Iterator[Particle]:
    """Yields the particles of some emitters, `amount` times as many. With a `way`, they travel about that way."""
    for each in emitters:
        count, turn = int(each.number * amount + random.random()), random.uniform(0, 360)
        for number in range(count):
            outward = Vector2(1, 0).rotate(turn + (number + random.uniform(-0.25, 0.25)) * 360 / count)
            start = spot + outward * each.scatter * random.uniform(0.6, 1)
            if way and any(way):
                outward = Vector2(way).normalize() + outward * (0.75 if each.number > 1 else 0)
            travel, vigor = outward * each.travel * random.uniform(0.6, 1), random.uniform(0.7, 1.1)
            begins = starts + each.delay * random.random()
            ends = begins + each.seconds * (random.uniform(0.8, 1.1) if each.delay or count > 1 else 1)
            heights = each.height, each.rise * vigor, each.arc * vigor
            variant = random.randrange(each.sprite.variants)
            yield Particle(
                begins, ends, (start.x, start.y), (travel.x, travel.y), *heights, each.sprite, variant, each.over
            )


def random_at(*spots: Spot) -> Random:
    """Returns random numbers that depend only on some places, so that a replay looks as the battle did."""
    return Random(hash(spots))


@dataclass(eq=False)
class Particles(VisualEffect):
    """Particles that last until the last of them ends."""

    seconds: float = field(init=False)
    particles: list[Particle]

    def __post_init__(self) -> None:
        self.seconds = max((each.ends for each in self.particles), default=math.ulp(0))
        ordered = sorted(self.particles, key=lambda each: (each.sprite.pose != "flat", each.spot[1]))
        self._under = [each for each in ordered if not each.over]
        self._over = [each for each in self.particles if each.over]

    def draw_under(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        _draw(surface, camera, self._under, self.age)

    def draw_over(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        _draw(surface, camera, self._over, self.age)


def _draw(surface: pygame.Surface, camera: Camera, particles: list[Particle], age: float) -> None:
    if not particles:
        return
    zoom, token, (left, top, ax, ay, bx, by) = zoom_of(camera), camera.token, axes_of(camera)
    placed, raised = [], _ISOMETRIC_LIFT * token * zoom.isometric
    for starts, ends, (x, y), (dx, dy), height, rise, arc, sprite, variant, _ in particles:
        if not starts <= age < ends:
            continue
        share, angle = (age - starts) / (ends - starts), 0
        moved = share * (2 - share)
        x, y = x + dx * moved, y + dy * moved
        lift = (height + share * (rise + 4 * arc * (1 - share))) * token + raised * (sprite.pose != "flat")
        if sprite.pose == "turned":
            speed, climb = 2 - 2 * share, (rise + 4 * arc * (1 - 2 * share)) * token
            heading = math.atan2((dx * ay + dy * by) * speed - climb, (dx * ax + dy * bx) * speed)
            angle = round(math.degrees(heading) / _ANGLE_STEP) * _ANGLE_STEP
        picture, right, down = frame_of(sprite, zoom, variant, int(share * sprite.frames), angle)
        placed.append((picture, (left + x * ax + y * bx + right, top + x * ay + y * by - lift + down)))
    surface.fblits(placed)
