"""The moving parts of the bundled figures, as cached pictures. The surfaces are shared: do not draw on them.

tools/art/figures marks the paths of a figure's weapon arm with classes, and gives its joints in a `metadata` element.
Lengths are in the figure's own coordinates, which run to `BOX`.
"""

import re
from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.model.heroes import FigureName
from game.paths import ASSETS
from game.ui.drawing import art, looks, shapes

BOX, WEAPON_BOX = 128, 176
_FIGURES = ASSETS / "figures"
_PATH = re.compile(r'<path (?:class="(\w+)")?.*')
_ARM_IN_FRONT = 64
"""Figures are seen three quarters on, so a shoulder that is left of this is the near one."""


class Rig(NamedTuple):
    """A figure's weapon arm, as it is painted."""

    weapon: str
    """The kind of weapon in its hand."""
    sleeve: str
    skin: str
    width: float
    shoulder: tuple[float, float]
    hand: tuple[float, float]
    turn: float
    """Of the weapon, in degrees clockwise from upright."""
    mirror: int
    """-1 if the weapon's edge is painted facing back."""

    @property
    def in_front(self) -> bool:
        return self.shoulder[0] < _ARM_IN_FRONT


@lru_cache(maxsize=64)
def _source(name: str) -> str:
    """Returns a bundled figure's SVG in its hero's color, or "" for any other figure."""
    base, look = FigureName.parse(name)
    path = Path(base)
    try:
        svg = "" if path.is_absolute() else (_FIGURES / f"{path.name}.svg").read_text("utf-8")
    except (OSError, ValueError):
        return ""
    return looks.recolored(svg, path.name, look.color) if look else svg


@lru_cache(maxsize=256)
def rig_of(name: str) -> Rig | None:
    """Returns None for a figure that is all one piece, such as a beast or an author's picture."""
    facts = dict(re.findall(r'data-(\w+)="([^"]*)"', _source(name)))
    if not facts:
        return None
    (sx, sy), (hx, hy) = (map(float, facts[joint].split()) for joint in ("shoulder", "hand"))
    width, turn, mirror = float(facts["width"]), float(facts["turn"]), int(facts["mirror"])
    return Rig(facts["weapon"], facts["sleeve"], facts["skin"], width, (sx, sy), (hx, hy), turn, mirror)


def is_one_piece(name: str) -> bool:
    """Returns whether it is a bundled figure with no arm that moves."""
    return bool(_source(name)) and rig_of(name) is None


def _drawn(svg: str, parts: Container[str], size: int, box: int, transform: str = "scale(1)") -> pygame.Surface:
    paths = "".join(found[0] for found in _PATH.finditer(svg) if (found[1] or "body") in parts)
    group = f'<g stroke-linejoin="round" stroke-linecap="round" transform="{transform}">{paths}</g>'
    return shapes.from_svg(group, (round(size * box / BOX),) * 2, (box, box))


@lru_cache(maxsize=64)
def body_picture(name: str, size: int, draws_bow: bool) -> pygame.Surface:
    """Returns a rigged figure without its weapon arm, nor the other one if it `draws_bow`."""
    return art.with_board_banner(
        _drawn(_source(name), ("body",) if draws_bow else ("body", "string_arm"), size, BOX), name
    )


@lru_cache(maxsize=64)
def painted_weapon(name: str, size: int) -> pygame.Surface:
    """Returns what a rigged figure holds, laid out like a `weapon_picture`."""
    rig = rig_of(name)
    assert rig
    middle, (x, y) = WEAPON_BOX / 2, rig.hand
    upright = f"translate({middle} {middle}) scale({rig.mirror} 1) rotate({-rig.turn}) translate({-x} {-y})"
    return _drawn(_source(name), ("weapon",), size, WEAPON_BOX, upright)


@lru_cache(maxsize=64)
def weapon_picture(weapon: str, size: int) -> pygame.Surface:
    """Returns a weapon or an "arrow" for a figure of that size: upright, with its grip in the picture's middle."""
    return _drawn((_FIGURES / "weapons" / f"{weapon}.svg").read_text("utf-8"), ("body",), size, WEAPON_BOX)
