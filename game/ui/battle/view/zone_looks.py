"""Chooses the color and the icons of a zone or an aura from what it does."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ecs.components import TerrainOverride
from game.grid.board import Hazard
from game.model.effects import ApplyStatus, DealDamage, Effect
from game.model.statuses import Aura, Damage
from game.rules.describe.statuses import Known
from game.ui.drawing.theme import Color


class Sign(NamedTuple):
    icon: str
    color: Color


DAMAGE_SIGNS = {
    "acid": Sign("acid", (224, 236, 84)),
    "cold": Sign("cold", (160, 226, 255)),
    "fire": Sign("fire", (255, 150, 60)),
    "force": Sign("force", (170, 176, 255)),
    "lightning": Sign("lightning", (255, 244, 140)),
    "necrotic": Sign("necrotic", (150, 110, 190)),
    "poison": Sign("poison", (172, 206, 92)),
    "psychic": Sign("psychic", (246, 150, 224)),
    "radiant": Sign("radiant", (255, 232, 160)),
    "thunder": Sign("thunder", (186, 200, 224)),
}
_OTHER_DAMAGE = Sign("hazard", (236, 128, 112))
_HELPS = Sign("boon", (140, 232, 214))
_HARMS = Sign("bane", (196, 150, 255))
_TERRAIN_SIGNS = {"difficult": Sign("difficult", (206, 168, 112)), "brush": Sign("brush", (112, 190, 104))}
_STONE: Color = (188, 180, 168)


class ZoneLook(NamedTuple):
    color: Color
    icons: tuple[str, ...]
    """One for what it does to those inside, and one for its terrain."""
    wall: str = ""
    """"wall" or "low_wall", if it is one."""


def zone_look(aura: Aura | None, ground: TerrainOverride | None, known: Known) -> ZoneLook:
    terrain = ground.terrain if ground else ""
    inside = aura_sign(aura, known) if aura else None
    if ground and terrain == "hazard":
        signs = [hazard_sign(ground.hazard), inside]
    else:
        signs = [inside, _TERRAIN_SIGNS.get(terrain)]
    found = list(dict.fromkeys(filter(None, signs)))
    wall = terrain if terrain in ("wall", "low_wall") else ""
    return ZoneLook(found[0].color if found else _STONE, tuple(sign.icon for sign in found), wall)


def hazard_sign(hazard: Hazard | None) -> Sign:
    return DAMAGE_SIGNS.get(hazard.damage_type if hazard else "", _OTHER_DAMAGE)


def aura_sign(aura: Aura, known: Known) -> Sign | None:
    """Returns the sign of an aura's damage, or else of whether it helps or harms. None if it does nothing."""
    keys = [key for key in (aura.on_enter, aura.on_start, aura.on_end) if key]
    effects = [effect for key in keys if key in known for effect in known[key].always]
    if damages := [*filter(None, [aura.damage]), *_damages(effects)]:
        types = [kind for damage in damages for kind in damage.types if kind in DAMAGE_SIGNS]
        return DAMAGE_SIGNS[types[0]] if types else _OTHER_DAMAGE
    if not (keys or aura.grants):
        return None
    harms = aura.grants.harmful if aura.grants else aura.affects != "allies"
    return _HARMS if harms else _HELPS


def _damages(effects: list[Effect]) -> Iterator[Damage]:
    for effect in effects:
        if isinstance(effect, DealDamage):
            yield effect.damage
        elif isinstance(effect, ApplyStatus) and effect.status_effect.ongoing:
            yield effect.status_effect.ongoing
