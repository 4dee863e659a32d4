"""Animates a creature that uses a power."""

import math
from collections.abc import Iterable

from game.grid.space import Space, distance
from game.model import events as happened
from game.model.effects import DealDamage
from game.model.powers import AREAS, Power
from game.rules.describe.powers import main_stage
from game.rules.describe.statuses import is_sustain
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.effects import Flash, Missile, Ripple
from game.ui.battle.view.icons import is_spell
from game.ui.battle.view.state import DisplayUnit, Spot
from game.ui.battle.view.strikes import strike, wind_up
from game.ui.battle.view.zone_looks import DAMAGE_SIGNS
from game.ui.drawing import theme
from game.ui.drawing.theme import Color

ARCANE: Color = (196, 150, 255)
_OCCASIONS = {"opportunity": "Opportunity attack", "readied": "Readied attack"}


def use_power(scene: Scene, user: DisplayUnit, event: happened.Used) -> Animation:
    power = scene.display.scenario.power(user.synced.kind, event.power)
    targets = [scene.display.units[target] for target in event.targets if target != user.id]
    if power is None:
        return
    scene.camera.follow(user.middle, *(target.middle for target in targets))
    if targets:
        scene.face(user, targets[0].middle)
    yield from _announce(scene, user, power, event)
    if power.group == "option" or is_sustain(power) or main_stage(power, scene.display.parts.known) is not power:
        return  # what it does has events of its own
    if power.shape in AREAS:
        yield from _blast(scene, user, power, event)
    elif not (targets and power.attack and power.affects != "allies"):
        scene.play_sound("spell" if is_spell(power) else "condition")
        scene.effects += [Ripple(0.45, each.middle, power_color(power)) for each in targets or [user]]
        if event.occasion != "automatic":
            yield Tween(0.2)
    elif power.shape == "melee" or (power.shape == "anywhere" and distance(user.space, targets[0].space) <= 1):
        yield from strike(scene, user, power, targets[0])
    else:
        yield from shoot(scene, user, power, [target.middle for target in targets])


def _announce(scene: Scene, user: DisplayUnit, power: Power, event: happened.Used) -> Animation:
    """Shows a power's name, unless it is a basic attack or its name has just been shown."""
    parts = scene.display.parts
    silent = power.key in parts.main_stages or (power.group == "option" and power.key not in parts.choices)
    words = _OCCASIONS.get(event.occasion) or (power.name if power.group != "basic" else "")
    if words and not silent:
        scene.announced = user.id, power.name
        scene.float_text(user, words, theme.GOLD, seconds=0.68)  # gone by the time that the attack lands
        yield Tween(0.25 if event.occasion in ("automatic", "stage") or is_sustain(power) else 0.42)


def shoot(scene: Scene, user: DisplayUnit, power: Power, goals: list[Spot]) -> Animation:
    yield from wind_up(scene, user, power, goals[0])
    magic = is_spell(power)
    seconds = min(0.55, 0.16 + 0.028 * max(math.dist(user.middle, goal) for goal in goals))
    scene.play_sound("spell" if magic else "arrow")
    color = power_color(power) if magic else None
    scene.effects += [Missile(seconds, user.middle, goal, color) for goal in goals]
    yield Tween(seconds)


def _blast(scene: Scene, user: DisplayUnit, power: Power, event: happened.Used) -> Animation:
    if power.shape == "area" and event.area:
        yield from shoot(scene, user, power, [middle_of(Space(*event.area[len(event.area) // 2]))])
    scene.play_sound("blast" if power.hostile else "spell")
    scene.effects.append(Flash(0.6, frozenset(event.area), power_color(power)))
    yield Tween(0.22)


def power_color(power: Power) -> Color:
    dealt = [effect.damage for effect in power.effects if isinstance(effect, DealDamage)]
    types = [kind for damage in (*(power.attack.damage if power.attack else ()), *dealt) for kind in damage.types]
    return damage_color(types, ARCANE if is_spell(power) else theme.LIGHT)


def damage_color(types: Iterable[str], plain: Color) -> Color:
    return next((DAMAGE_SIGNS[kind].color for kind in types if kind in DAMAGE_SIGNS), plain)
