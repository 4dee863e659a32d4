"""Animates a creature that uses a power."""

from collections.abc import Sequence

from game.grid.space import Space, Square, distance
from game.model import events as happened
from game.model.powers import AREAS, Power
from game.rules.describe.powers import main_stage
from game.rules.describe.statuses import is_sustain
from game.ui.battle.view import areas, impacts, missiles
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.elements import HEALING, MAGIC, WEAPON_DAMAGE
from game.ui.battle.view.power_elements import power_element
from game.ui.battle.view.sounds import area_sound, use_sound
from game.ui.battle.view.strikes import strike, wind_up
from game.ui.battle.view.weapons import is_spell, weapon_of
from game.ui.drawing import theme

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
    element = power_element(power, user.creature)
    if is_spell(power) and weapon_of(power, user.creature) == "implement" and event.occasion != "automatic":
        impacts.show_casting(scene, user, element)
    if power.shape in AREAS:
        yield from _use_area(scene, user, power, event)
    elif not (targets and power.attack and power.affects != "allies"):
        if event.occasion != "automatic":
            yield from wind_up(scene, user, power, (targets or [user])[0].middle)
        show_unrolled(scene, user, power, targets)
        if event.occasion != "automatic":
            yield Tween(0.2)
    elif power.shape == "melee" or (power.shape == "anywhere" and distance(user.space, targets[0].space) <= 1):
        if element not in WEAPON_DAMAGE.values() and power.deals_damage:
            impacts.show_gathering(scene, user, element)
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
        scene.float_text(user, words, theme.GOLD, seconds=0.8)
        yield Tween(0.25 if event.occasion == "automatic" or is_sustain(power) else 0.1)  # a wind-up adds to this


def show_unrolled(scene: Scene, user: DisplayUnit, power: Power, targets: list[DisplayUnit]) -> None:
    """Shows a power that needs no attack roll on its targets or, with none, on its user."""
    element = power_element(power, user.creature)
    scene.play_sound(use_sound(power, user.creature))
    scene.effects += [missiles.stream(user.middle, target.middle, element) for target in targets]
    if "prone" in power.needs:
        impacts.show_dust(scene, user.middle)
    elif not (power.deals_damage or element in (HEALING, MAGIC)):  # their own events show those
        for unit in targets or [user]:
            impacts.show_on(scene, unit, element.impact)


def shoot(scene: Scene, user: DisplayUnit, power: Power, goals: list[Spot]) -> Animation:
    yield from wind_up(scene, user, power, goals[0])
    scene.play_sound(use_sound(power, user.creature))
    element = power_element(power, user.creature)
    weapon = missiles.projectile_of(power, user.creature, element)
    shots = [missiles.shot(user.middle, goal, element, weapon) for goal in goals]
    scene.effects += [effect for effects, _ in shots for effect in effects]
    yield Tween(max(seconds for _, seconds in shots))


def _use_area(scene: Scene, user: DisplayUnit, power: Power, event: happened.Used) -> Animation:
    if not event.area:
        return
    goal = user.middle if power.shape == "close_burst" else middle_of(Space(*areas.middle_square(event.area)))
    yield from shoot(scene, user, power, [goal]) if power.shape == "area" else wind_up(scene, user, power, goal)
    scene.play_sound(area_sound(power))
    show_area(scene, user, power, event.area)
    yield Tween(0.22)


def show_area(scene: Scene, user: DisplayUnit, power: Power, squares: Sequence[Square]) -> None:
    element = power_element(power, user.creature)
    scene.shake(element.shake * (power.deals_damage and len(squares) > 1))
    if power.shape == "wall":
        scene.effects += areas.wall(element, squares)
    elif power.shape == "close_blast":
        scene.effects += areas.blast(element, squares, user.middle)
    else:
        origin = Space(*areas.middle_square(squares)) if power.shape == "area" else user.space
        scene.effects += areas.burst(element, squares, origin)
