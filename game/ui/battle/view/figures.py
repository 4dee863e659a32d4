"""Draws a creature's figure in its pose: the body, the weapon arm and the weapon."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.poses import REST, Pose, ease_in
from game.ui.battle.view.tokens import FEET, Piece, feet_of
from game.ui.battle.view.weapons import LAUNCHERS, NATURAL, Weapon
from game.ui.drawing import art, rigs, shapes
from game.ui.drawing.rigs import BOX, Rig

# In a figure's own coordinates.
CHEST = Vector2(64, 72)
_SOLES = Vector2(BOX / 2, BOX * FEET)
_BOW_TIP, _FULL_DRAW = Vector2(36, 11), 30
_STRING_SHOULDER = 48
_ENLARGED = 1.15
"""A weapon in use is drawn larger, to read on a small token."""
_WAIST = 0.72
_BREATHS = (0, 0.018, 0.036, 0.018)
"""How far the chest has sunk at each step of a breath, as a share of the figure's height."""
_LYING_TURN, _LYING_SCALE, _LYING_SOLES = -80, 0.86, Vector2(44, -21)
_INK = "#1b1622"
_GLOVE = Rig("", "", "#d3a869", 11, (70, 68), (92, 84), 0, 1)
"""Stands in for the arm of a figure that is all one piece. Only its hand is drawn."""
_SMOOTH_BELOW = 128
"""A picture that is turned is drawn at twice its size first, if it is smaller than this."""
_UNDER_ALL = 1e6


class _Placing(NamedTuple):
    """Where a figure is on the screen."""

    soles: Vector2
    scale: float
    """Pixels to one of its own coordinates."""
    facing: int
    lean: float
    stretch: float

    def to_screen(self, point: Vector2) -> Vector2:
        x, y = (point - _SOLES) * self.scale
        x, y = Vector2(x / self.stretch, y * self.stretch).rotate(self.lean)
        return self.soles + Vector2(x * self.facing, y)


def figure_pieces(camera: Camera, unit: DisplayUnit, breath: int | None = None) -> list[Piece]:
    """Returns a figure's parts from back to front. `breath` counts the steps of breathing, if there is any."""
    size, pose = round(camera.token * unit.size), unit.pose
    opacity = unit.opacity * pose.opacity * (0.45 if "invisible" in unit.own_conditions else 1)
    depth = camera.depth_of(unit.middle) - (unit.down and not unit.motion) * _UNDER_ALL
    placing = _placing(camera, unit, pose)
    if pose == REST and not unit.toppling and unit.growth == 1:
        sunk = 0 if breath is None or unit.lying else round(size * _BREATHS[(breath + unit.id) % len(_BREATHS)])
        picture = resting_figure(unit.figure, size, unit.faces_left, unit.lying, sunk)
        rect = picture.get_rect(center=placing.to_screen(Vector2(BOX / 2)))
        return [Piece(depth, picture, rect, opacity, unit.flash)]
    rig, weapon = rigs.rig_of(unit.figure), unit.motion.weapon if unit.motion and pose.armed else None
    drawn = size * (1 + (size < _SMOOTH_BELOW))
    whole = rigs.body_picture(unit.figure, drawn, weapon == "bow") if rig and weapon else art.figure(unit.figure, drawn)
    body = Piece(depth, *_posed_body(whole, placing), opacity, unit.flash)
    if weapon is None or (weapon in LAUNCHERS and rigs.is_one_piece(unit.figure)):  # it shoots with its body
        return [body]
    behind, in_front = _Arm(unit.figure, rig, weapon, pose, placing, drawn).pictures()
    over_target = depth + 2 * camera.projection.token_width * (pose.angle > 0)
    opacity *= 1 if rig else min(1, 2 * pose.armed)
    return [
        *(Piece(depth, *each, opacity) for each in behind),
        body,
        *(Piece(over_target, *each, opacity) for each in in_front),
    ]


def _placing(camera: Camera, unit: DisplayUnit, pose: Pose) -> _Placing:
    lying = ease_in(1 - unit.toppling) if unit.lying else ease_in(unit.toppling)
    facing = -1 if unit.faces_left != (math.cos(pose.spin * math.tau) < 0) else 1
    scale = round(camera.token * unit.size) * unit.growth / BOX
    soles = feet_of(camera, unit.middle, unit.size * unit.growth)
    soles += Vector2(pose.x, pose.y - pose.lift - unit.lift) * camera.token
    soles += Vector2(_LYING_SOLES.x * facing, _LYING_SOLES.y) * scale * lying
    lean = pose.lean * (1 - lying) + _LYING_TURN * lying
    return _Placing(soles, scale * (1 + (_LYING_SCALE - 1) * lying), facing, lean, pose.stretch)


@lru_cache(maxsize=512)
def resting_figure(name: str, size: int, faces_left: bool, lying: bool = False, sunk: int = 0) -> pygame.Surface:
    """Returns a figure at rest. All above its waist is `sunk` by some pixels, which keeps it sharp."""
    picture = art.figure(name, size)
    if lying:
        picture = pygame.transform.rotozoom(art.figure(name, 2 * size), -_LYING_TURN, _LYING_SCALE / 2)
    elif sunk:
        picture = picture.copy()
        picture.subsurface(0, 0, picture.width, round(picture.height * _WAIST)).scroll(0, sunk, pygame.SCROLL_ERASE)
    return pygame.transform.flip(picture, faces_left, False)


Placed = tuple[pygame.Surface, pygame.Rect]


def _turned(
    picture: pygame.Surface, angle: float, zoom: float, facing: int, center: Vector2, stretch: float = 1
) -> Placed:
    """Rounds the angle and the stretch by less than shows, so that figures which move alike share their pictures."""
    picture = _turned_picture(picture, round(angle), round(zoom, 3), facing < 0, round(stretch * 50) / 50)
    return picture, picture.get_rect(center=center)


@lru_cache(maxsize=128)
def _turned_picture(picture: pygame.Surface, angle: int, zoom: float, flipped: bool, stretch: float) -> pygame.Surface:
    if stretch != 1:
        picture = pygame.transform.smoothscale_by(picture, (1 / stretch, stretch))
    return pygame.transform.flip(pygame.transform.rotozoom(picture, -angle, zoom), flipped, False)


def _posed_body(picture: pygame.Surface, placing: _Placing) -> Placed:
    zoom, center = placing.scale * BOX / picture.width, placing.to_screen(Vector2(BOX / 2))
    return _turned(picture, placing.lean, zoom, placing.facing, center, placing.stretch)


@lru_cache(maxsize=64)
def _length(weapon: pygame.Surface) -> float:
    """Returns how far a weapon's tip is from its grip, in a figure's coordinates."""
    bounds = weapon.get_bounding_rect(128)
    return (0.5 - bounds.top / weapon.height) * rigs.WEAPON_BOX if bounds else 0


class _Arm:
    """The weapon arm of a figure in one pose, with all that it holds."""

    def __init__(self, name: str, rig: Rig | None, weapon: Weapon, pose: Pose, placing: _Placing, size: int) -> None:
        self._rig, self._weapon, self._pose, self._placing, self._size = rig or _GLOVE, weapon, pose, placing, size
        self._hand = Vector2(self._rig.hand).lerp((pose.hand_x, pose.hand_y), pose.armed)
        self._angle = pygame.math.lerp(self._rig.turn, pose.angle, pose.armed)
        self._enlarged = pygame.math.lerp(1, _ENLARGED, pose.armed * (weapon != "implement"))
        self._held = _held_picture(name, rig, weapon, size)
        if pose.released > 0.5 and weapon not in LAUNCHERS:
            self._held = None

    def pictures(self) -> tuple[list[Placed], list[Placed]]:
        """Returns what is behind the body, and what is in front of it."""
        rig = self._rig
        arm = [self._limb(Vector2(rig.shoulder), self._hand)] if rig.sleeve else []
        held = list(self._held_pictures())
        if rig.in_front:
            return [], arm + held
        return (arm + held, []) if self._angle < -20 else (arm, held)

    def _along(self, x: float, y: float) -> Vector2:
        """Returns a point of the upright weapon in the figure's coordinates."""
        return self._hand + Vector2(x, y).rotate(self._angle) * self._enlarged

    def _held_pictures(self) -> Iterator[Placed]:
        pose, held = self._pose, self._held
        tip = self._along(0, -(_length(held) if held else 12))
        if pose.trail > 1 and (held or self._rig.sleeve):
            yield self._trail(tip)
        if self._weapon == "bow":
            yield from self._string()
        if held:
            yield self._turned(held, self._hand)
        if self._weapon in ("bow", "crossbow") and pose.released < 0.5:
            yield self._turned(rigs.weapon_picture("arrow", self._size), self._nock())
        if held or self._rig.sleeve:
            yield self._fist(self._hand)
        if pose.glow > 0.05:
            yield self._glow(tip.move_towards(self._hand, 10))

    def _nock(self) -> Vector2:
        return self._along(0, _BOW_TIP.y + _FULL_DRAW * self._pose.pull if self._weapon == "bow" else 0)

    def _string(self) -> Iterator[Placed]:
        points = self._along(-_BOW_TIP.x, _BOW_TIP.y), self._nock(), self._along(*_BOW_TIP)
        yield self._drawn("M{} L{} L{}", points, _pen(_INK, 4), _pen("#efe6d2", 1.6))
        hand = self._along(0, _BOW_TIP.y + _FULL_DRAW * max(self._pose.pull, self._pose.released))
        if self._rig.weapon == "bow":
            yield self._limb(Vector2(_STRING_SHOULDER, self._rig.shoulder[1]), hand)
        yield self._fist(hand)

    def _turned(self, picture: pygame.Surface, grip: Vector2) -> Placed:
        placing = self._placing
        zoom = placing.scale * self._enlarged * BOX / self._size
        return _turned(picture, self._angle + placing.lean, zoom, placing.facing, placing.to_screen(grip))

    def _limb(self, shoulder: Vector2, hand: Vector2) -> Placed:
        elbow = shoulder.lerp(hand, 0.5) + Vector2(0, max(3, 20 - shoulder.distance_to(hand) / 2.5))
        width = self._rig.width
        return self._drawn(
            "M{} Q{} {}", (shoulder, elbow, hand), _pen(_INK, width + 4), _pen(self._rig.sleeve, width - 1.5)
        )

    def _fist(self, at: Vector2) -> Placed:
        width = self._rig.width * (1.4 if self._weapon == "fist" else 1.05)
        return self._drawn("M{} L{}", (at, at + Vector2(1, 0)), _pen(_INK, width + 3), _pen(self._rig.skin, width - 1))

    def _trail(self, tip: Vector2) -> Placed:
        """Returns a crescent that narrows back from the weapon's tip, around the chest."""
        spoke, shares = tip - CHEST, [step / 8 for step in range(9)]
        outer = [CHEST + spoke.rotate(-self._pose.trail * share) for share in shares]
        inner = [CHEST.lerp(point, 0.58 + 0.42 * share**0.6) for point, share in zip(outer, shares, strict=True)]
        path = "M" + " L".join(["{}"] * 2 * len(shares)) + "Z"
        return self._drawn(path, (*outer, *inner[::-1]), ('fill="#ffffff" fill-opacity="0.8"', 0))

    def _glow(self, at: Vector2) -> Placed:
        reach = 26 * self._pose.glow
        star = [at + Vector2(0, reach * (0.24 if step % 2 else 1)).rotate(45 * step + reach) for step in range(8)]
        return self._drawn("M" + " L".join(["{}"] * 8) + "Z", tuple(star), ('fill="#fffaf0"', 0))

    def _drawn(self, path: str, points: tuple[Vector2, ...], *styles: tuple[str, float]) -> Placed:
        """Draws an SVG path through some points of the figure, once for each style and width of stroke."""
        placing = self._placing
        xs, ys = zip(*map(placing.to_screen, points), strict=True)
        margin = styles[0][1] * placing.scale + 4
        rect = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(margin, margin)
        data = path.format(*(f"{x - rect.x:.2f} {y - rect.y:.2f}" for x, y in zip(xs, ys, strict=True)))
        paths = (f'<path d="{data}" {style} stroke-width="{width * placing.scale:.2f}"/>' for style, width in styles)
        return shapes.from_svg("".join(paths), rect.size), rect


def _pen(color: str, width: float) -> tuple[str, float]:
    return f'fill="none" stroke="{color}" stroke-linecap="round" stroke-linejoin="round"', width


def _held_picture(name: str, rig: Rig | None, weapon: Weapon, size: int) -> pygame.Surface | None:
    """Returns the painted weapon if that is the one in use, and else the plain picture of the one that is."""
    if rig and rig.weapon not in LAUNCHERS and weapon in (rig.weapon, "implement"):
        return rigs.painted_weapon(name, size)
    return None if weapon in NATURAL or weapon == "implement" else rigs.weapon_picture(weapon, size)
