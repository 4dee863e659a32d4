"""The visual effects on one unit: as it casts, is attacked, hurt or healed, and as it appears or breaks."""

from collections.abc import Iterable

from game.model import events as happened
from game.model.rolls import DamageRoll
from game.ui.battle.view import areas
from game.ui.battle.view import particle_art as art
from game.ui.battle.view.animation import Scene
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.elements import (
    DUST,
    GOLD,
    HEALING,
    MAGIC,
    SPARK,
    WEAPON_DAMAGE,
    WOOD,
    Element,
)
from game.ui.battle.view.missiles import stream
from game.ui.battle.view.particles import CHEST, FEET, Emitter, Particles, Sprite, emit, random_at, scaled
from game.ui.battle.view.power_elements import elements_of, power_element

_CRITICAL = (
    Emitter(Sprite(art.starburst, GOLD, 1.9, fades=0.6, variants=1), 0.32, height=CHEST),
    Emitter(SPARK, 0.4, 10, 0.3, 0.9, CHEST, over=True),
)
_GLANCE = (Emitter(SPARK, 0.25, 5, 0.1, 0.5, CHEST, over=True),)
_SPLINTERS = Emitter(Sprite(art.splinter, WOOD, 0.36), 0.55, 5, 0.1, 0.7, 0.1, -0.2, 0.6, over=True)
_DUST = Emitter(DUST, 0.5, 4, 0.2, 0.3, -0.2, 0.1)
_BEAM = Emitter(Sprite(art.pillar, MAGIC.palette, 1.1, 12, top=245, opacity=0.85, variants=1), 0.45, height=FEET)
_SPARKLES = Emitter(MAGIC.mote, 0.5, 7, 0.4, height=-0.1, rise=1, delay=0.15, over=True)
_SUMMONING_CIRCLE = scaled(MAGIC.burst[0], 0.55)
_MOST_ELEMENTS = 2
_LARGEST_SCALE = 2


def show_on(scene: Scene, unit: DisplayUnit, emitters: Iterable[Emitter], source: DisplayUnit | None = None) -> None:
    """Shows particles on a unit, larger on a larger one. Those that fly go away from the `source`."""
    (x, y), by = unit.middle, min(_LARGEST_SCALE, (1 + unit.size) / 2)
    way = (x - source.middle[0], y - source.middle[1]) if source else None
    random = random_at(unit.square, (unit.hp, 0))
    scene.effects.append(Particles(list(emit([scaled(each, by) for each in emitters], (x, y), random, way=way))))


def show_attack(scene: Scene, target: DisplayUnit, event: happened.Attacked) -> None:
    attacker, roll = scene.display.units[event.unit], event.attack_roll
    if roll.result in ("blocked", "glance"):
        show_on(scene, target, _GLANCE)
    if roll.result == "critical":
        show_on(scene, target, _CRITICAL)
    if roll.result in ("hit", "critical") or roll.damage:
        power = scene.display.scenario.power(attacker.synced.kind, event.power)
        own = [power_element(power, attacker.creature)] if power else []
        elements = list(dict.fromkeys(own + _elements(roll.damage_rolls)))[:_MOST_ELEMENTS]
        _show_impact(scene, target, elements, attacker)


def show_damage(scene: Scene, unit: DisplayUnit, event: happened.Damaged) -> None:
    if not event.amount:
        return
    if unit.creature.prop:
        show_on(scene, unit, [_SPLINTERS])
    if event.cause == "attack":
        return  # the attack has shown it
    element, *_ = _elements(event.damage_rolls) or [
        WEAPON_DAMAGE["piercing" if event.cause == "hazard" else "slashing"]
    ]
    if event.cause in ("hazard", "zone"):
        scene.effects += areas.flare(element, list(unit.space.squares()))
    elif event.cause == "aura" and event.source in scene.display.units:
        scene.effects.append(stream(scene.display.units[event.source].middle, unit.middle, element))
    _show_impact(scene, unit, [element])


def _show_impact(scene: Scene, unit: DisplayUnit, elements: list[Element], source: DisplayUnit | None = None) -> None:
    """Shows some elements on a unit. Inside an area they go behind it, or it would be lost among the particles."""
    grounds = [effect for effect in scene.effects if isinstance(effect, areas.Ground)]
    clear = not any(square in ground.starts for ground in grounds for square in unit.space.squares())
    emitters = [each._replace(over=each.over and clear) for element in elements for each in element.impact]
    show_on(scene, unit, emitters, source)


def _elements(damage_rolls: Iterable[DamageRoll]) -> list[Element]:
    return elements_of(kind for roll in damage_rolls for kind in roll.types)


def show_healing(scene: Scene, unit: DisplayUnit) -> None:
    show_on(scene, unit, HEALING.impact)


def show_casting(scene: Scene, caster: DisplayUnit, element: Element) -> None:
    show_on(scene, caster, [element.circle])
    show_gathering(scene, caster, element)


def show_gathering(scene: Scene, unit: DisplayUnit, element: Element) -> None:
    """Draws the motes of an element in toward a creature that is about to use it."""
    show_on(scene, unit, [Emitter(element.mote, 0.3, 6, 0.85, -0.5, CHEST, delay=0.12)])


def show_teleport(scene: Scene, unit: DisplayUnit) -> None:
    show_on(scene, unit, [_BEAM, _SPARKLES])


def show_summoning(scene: Scene, unit: DisplayUnit) -> None:
    show_on(scene, unit, [_SUMMONING_CIRCLE, _BEAM, _SPARKLES])


def show_dust(scene: Scene, spot: Spot) -> None:
    scene.effects.append(Particles(list(emit([_DUST], spot, random_at(spot)))))


def show_breaking(scene: Scene, thing: DisplayUnit, reach: float = 0.9) -> None:
    """Throws the splinters of a prop or a door up to `reach` squares."""
    show_on(scene, thing, [_SPLINTERS._replace(number=12, travel=reach, seconds=0.65, arc=0.9)])
