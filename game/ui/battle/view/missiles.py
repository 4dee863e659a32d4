"""What flies from a shooter to its goal: a weapon, a missile of an element, or a ray."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.model.creatures import Creature
from game.model.powers import Power
from game.ui.battle.view import particle_art as art
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.effects import VisualEffect
from game.ui.battle.view.elements import ELEMENTS, STEEL, STONE, WEAPON_DAMAGE, Element, RayStyle
from game.ui.battle.view.particle_art import Palette
from game.ui.battle.view.particles import (
    CHEST,
    Emitter,
    Particle,
    Particles,
    Sprite,
    above,
    emit,
    frame_of,
    random_at,
    zoom_of,
)
from game.ui.battle.view.weapons import Weapon, weapon_of
from game.ui.drawing import outlined, shapes, svg, theme
from game.ui.drawing.rigs import weapon_picture

_LONGEST_FLIGHT = 0.42
_RAY_SECONDS, _RAY_LINGERS = 0.14, 0.3
_HAND = 0.35
"""How far from the middle of a shooter its shot starts, in squares."""
_WEAPON_SIZE = 1.3
"""A weapon in flight is larger than in the hand, or the eye would miss it."""
_SPIN = 1100
"""Degrees a second."""
_ANGLE_STEP, _SPIN_STEP = 5, 20
_MOTES_A_SQUARE, _MOST_MOTES = 2, 30
_STREAK = 0.08
"""How many seconds of its path show behind a missile."""


class Projectile(NamedTuple):
    look: Sprite | str
    """A sprite, or the name of a weapon's picture."""
    arc: float
    """How high it flies, as a share of the distance."""
    spins: bool = False


def _stone(size: float) -> Sprite:
    return Sprite(art.rock, STONE, size, 1, "turned", variants=1)


_BOULDER = Projectile(_stone(0.85), 0.22, spins=True)
_FLASK = Projectile(Sprite(art.flask, STEEL, 0.42, 1, "turned", variants=1), 0.2, spins=True)
_PROJECTILES: dict[Weapon, Projectile] = {
    "bow": Projectile("arrow", 0.08),
    "crossbow": Projectile("arrow", 0.01),
    "sling": Projectile(_stone(0.26), 0.07, spins=True),
    "stone": Projectile(_stone(0.42), 0.18, spins=True),
    "spear": Projectile("spear", 0.12),
    "halberd": Projectile("halberd", 0.12),
    "dagger": Projectile("dagger", 0.04, spins=True),
    **{kind: Projectile(kind, 0.12, spins=True) for kind in ("sword", "axe", "hammer", "mace", "club", "staff")},
}


def projectile_of(power: Power, shooter: Creature, element: Element) -> Projectile | None:
    """Returns the weapon that a power shoots or throws. None if only its element flies."""
    weapon = weapon_of(power, shooter)
    if power.shape == "area" and power.source == "martial" and weapon not in ("bow", "crossbow"):
        return _FLASK
    if weapon == "stone" and element is ELEMENTS["acid"]:
        return _FLASK
    if weapon == "stone" and shooter.size > 1:
        return _BOULDER
    return _PROJECTILES.get(weapon) if power.deals_damage or power.shape == "ranged" else None


@lru_cache(maxsize=128)
def _weapon_picture(weapon: str, size: int, angle: int) -> pygame.Surface:
    """Returns a weapon that points that way, turned about its middle."""
    upright = weapon_picture(weapon, size)
    return pygame.transform.rotozoom(upright.subsurface(upright.get_bounding_rect()), -90 - angle, 1)


def _lift(arc: float, distance: float, share: float) -> float:
    """Returns the height of a missile, in tokens."""
    return CHEST + 4 * min(arc * distance, 1.6) * share * (1 - share)


@dataclass(eq=False)
class Missile(VisualEffect):
    """A projectile in flight, with its shadow on the ground."""

    start: Spot
    end: Spot
    projectile: Projectile
    streak: Palette | None
    """The colors of the streak behind it. A plain weapon has a thin white one."""

    def _at(self, camera: Camera, share: float) -> Vector2:
        lift = _lift(self.projectile.arc, math.dist(self.start, self.end), share)
        (x, y), (far_x, far_y) = self.start, self.end
        return above(camera, (x + (far_x - x) * share, y + (far_y - y) * share), lift)

    def _draw_streak(self, surface: pygame.Surface, camera: Camera) -> None:
        pens = [(self.streak.deep, 0.13), (self.streak.main, 0.08)] if self.streak else [(theme.LIGHT, 0.025)]
        behind = min(self.share, _STREAK / self.seconds)
        path = [self._at(camera, self.share - behind * step / 5) for step in range(6)]
        aside = Vector2(0, camera.token).rotate((path[0] - path[-1]).angle)
        for color, half in pens:
            widths = [aside * half * (1 - step / 5) for step in range(6)]
            sides = [[at + width * side for at, width in zip(path, widths, strict=True)] for side in (1, -1)]
            outlined.polygon(surface, color, sides[0] + sides[1][::-1])

    def draw_under(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        width = max(2, round(camera.token * 0.3))
        shadow = shapes.rounded((width, width // 2), width // 4, theme.faded(theme.DARK, 0.25))
        below = camera.to_screen(self.start).lerp(camera.to_screen(self.end), self.share) + Vector2(0, width / 3)
        surface.blit(shadow, shadow.get_rect(center=below))

    def draw_over(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        look, at = self.projectile.look, self._at(camera, self.share)
        way = at - self._at(camera, self.share - 0.01)
        self._draw_streak(surface, camera)
        if self.projectile.spins:
            angle = round(math.copysign(self.age * _SPIN, way.x) / _SPIN_STEP) * _SPIN_STEP % 360
        else:
            angle = round(way.angle / _ANGLE_STEP) * _ANGLE_STEP
        if isinstance(look, str):
            picture = _weapon_picture(look, round(camera.token * _WEAPON_SIZE), angle)
            surface.blit(picture, picture.get_rect(center=at))
            return
        frame = int((0.2 + 0.3 * (self.age * 5 % 1)) * look.frames)  # it loops over the frames in which it is whole
        picture, right, down = frame_of(look, zoom_of(camera), 0, frame, angle)
        surface.blit(picture, at + Vector2(right, down))


@dataclass(eq=False)
class Ray(VisualEffect):
    """A beam that reaches out, and then thins away."""

    start: Spot
    end: Spot
    palette: Palette
    style: RayStyle

    def _points(self, camera: Camera) -> list[Vector2]:
        start, end = (above(camera, spot, CHEST) for spot in (self.start, self.end))
        tip = start.lerp(end, min(1, self.age / _RAY_SECONDS))
        length, aside = start.distance_to(tip) / camera.token, Vector2(0, camera.token).rotate((end - start).angle)
        if self.style == "straight":
            return [start, tip]
        if self.style == "jagged":
            return svg.jagged(start, tip, Random(int(self.age * 22)), math.ceil(length * 3), camera.token * 0.3)
        steps = min(math.ceil(length * 7), 80) + 1
        sways = [0.16 * math.sin(step / steps * length * 5 - self.age * 30) for step in range(steps)]
        return [start, *(start.lerp(tip, step / steps) + aside * sways[step] for step in range(1, steps)), tip]

    def draw_over(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        points = self._points(camera)
        width = camera.token * (0.24 if self.style == "straight" else 0.14) * (1 - self.share**2)
        for color, share in ((self.palette.deep, 1), (self.palette.main, 0.7), (self.palette.core, 0.34)):
            for start, end in pairwise(points):
                outlined.segment(surface, color, start, end, width * share)
            for point in points:
                pygame.draw.aacircle(surface, color, point, width * share / 2)


def shot(
    start: Spot, end: Spot, element: Element, weapon: Projectile | None = None
) -> tuple[list[VisualEffect], float]:
    """Returns the effects of a shot, and the seconds until it arrives. A weapon trails any element but its own."""
    distance, hand = math.dist(start, end), Vector2(start).move_towards(end, _HAND)
    start, seconds = (hand.x, hand.y), min(_LONGEST_FLIGHT, 0.15 + 0.028 * distance)
    flying: VisualEffect
    if weapon:
        if element in WEAPON_DAMAGE.values():
            return [Missile(seconds, start, end, weapon, None)], seconds
        flying, arc = Missile(seconds, start, end, weapon, element.palette), weapon.arc
    elif isinstance(element.shot, Sprite):
        flying, arc = Missile(seconds, start, end, Projectile(element.shot, element.arc), element.palette), element.arc
    else:
        flying = Ray(_RAY_SECONDS + _RAY_LINGERS, start, end, element.palette, element.shot)
        seconds, arc = _RAY_SECONDS, 0
    random, way = random_at(start, end), Vector2(end) - start
    count, trail = (
        min(round(distance * _MOTES_A_SQUARE), _MOST_MOTES),
        Emitter(element.mote, 0.32, 1, 0.22, 0.15, delay=0.03),
    )
    motes: list[Particle] = []
    for number in range(count):
        share = number / count
        there, high = hand + way * share, trail._replace(height=_lift(arc, way.length(), share), rise=0.1, over=True)
        motes += emit([high], (there.x, there.y), random, share * seconds, (way.x, way.y))
    return [Particles(motes), flying], seconds


def stream(start: Spot, end: Spot, element: Element) -> Particles:
    """Returns a few motes that follow one another from one creature to another."""
    way, mote = (end[0] - start[0], end[1] - start[1]), element.mote
    return Particles(
        [
            Particle(n * 0.025, n * 0.025 + 0.3, start, way, CHEST, 0, 0.1 * (n % 4), mote, n % mote.variants, True)
            for n in range(7)
        ]
    )
