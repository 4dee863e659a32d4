"""Shows attacks, damage, healing and the dice that matter. A function that returns seconds asks for that pause."""

from collections.abc import Sequence

from pygame import Vector2

from game.grid.space import Space
from game.model import events as happened
from game.saves.narration import RESULTS
from game.ui.battle.view import impacts, recoils
from game.ui.battle.view.animation import WORDS, Animation, Scene, Tween
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.dice import TUMBLE_SECONDS
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.news_colors import news_color
from game.ui.battle.view.shown_rolls import ShownRoll, shown_attacks
from game.ui.battle.view.sounds import impact_sound
from game.ui.drawing import theme

_NUMBER, _CRITICAL_NUMBER = 25, 32
_FLASH = 0.5
_BEFORE_HIT_PAUSE, _HIT_PAUSE = 0.035, 0.11
"""The pause comes a moment after the blow, so that its sparks are out."""
_MOST_FLIGHTS = 3
_READ_SAVE = 0.32


def begin_attacks(scene: Scene, used: happened.Used, attacks: Sequence[happened.Attacked]) -> None:
    """Turns a power's targets toward its user, and rolls the dice of its attacks, all at once."""
    display = scene.display
    user, targets = display.units[used.unit], [display.units[attack.target] for attack in attacks]
    scene.results, scene.paused = {attack.target: attack.attack_roll.result for attack in attacks}, False
    for target in targets:
        if target.role == "creature" and not target.lying and target.capabilities.acts:
            scene.face(target, user.middle)
    power = display.scenario.power(user.synced.kind, used.power)
    if power and (rolls := shown_attacks(display, power, attacks)):
        scene.roll_dice(rolls, [user, *targets], _action_spots(user, targets, used))


def _action_spots(user: DisplayUnit, targets: list[DisplayUnit], used: happened.Used) -> list[Spot]:
    """Returns the middles of an area's squares, and points a square apart on the way to the first few targets."""
    start, spots = Vector2(user.middle), [middle_of(Space(*square)) for square in used.area]
    for target in targets[:_MOST_FLIGHTS]:
        way = (start.move_towards(target.middle, step) for step in range(1, round(start.distance_to(target.middle))))
        spots += [(x, y) for x, y in way]
    return spots


def show_attack(scene: Scene, event: happened.Attacked) -> float:
    user, target = scene.display.units[event.unit], scene.display.units[event.target]
    result, damage_rolls = event.attack_roll.result, event.attack_roll.damage_rolls
    power = scene.display.scenario.power(user.synced.kind, event.power)
    scene.play_sound(impact_sound(result, [kind for roll in damage_rolls for kind in roll.types], power, user.creature))
    if result == "critical":
        scene.play_sound("critical")
    if result != "hit" or not damage_rolls:
        scene.float_text(target, RESULTS[result], theme.GOLD if result == "critical" else theme.LIGHT, 18)
    if target.role == "creature":
        if result in ("glance", "blocked"):
            recoils.brace(scene, target, user)
        elif result != "miss":
            recoils.recoil(scene, target, user, 1.6 if result == "critical" else 1 if damage_rolls else 0.5)
        elif not target.motion:  # a melee blow is dodged as it is swung
            recoils.dodge(scene, target, user)
    impacts.show_attack(scene, target, event)
    return 0 if damage_rolls else 0.3


def show_damage(scene: Scene, event: happened.Damaged) -> Animation:
    """Applies and shows damage. A critical hit, or one that downs a creature, has a pause and a shake."""
    unit = scene.display.units[event.unit]
    was_up, before = not unit.down, unit.shown_hp
    scene.apply(event)
    downs = was_up and unit.down and unit.role == "creature"
    critical = event.cause == "attack" and scene.results.get(unit.id) == "critical"
    unit.draining += before - unit.shown_hp
    scene.flash(unit, _FLASH * bool(event.amount))
    color = news_color(scene.display, unit.side, False, theme.BAD)
    if event.amount:
        scene.float_text(unit, f"−{event.amount}", color, _CRITICAL_NUMBER if critical else _NUMBER)
    else:
        scene.float_text(unit, "No damage", theme.LIGHT, WORDS)
    if event.cause != "attack":
        scene.play_sound(impact_sound("hit", [kind for roll in event.damage_rolls for kind in roll.types]))
        scene.camera.follow(unit.middle)
    if unit.role == "creature" and (downs or (event.cause != "attack" and event.amount)):
        source = scene.display.units[event.source] if event.cause == "attack" and event.source is not None else None
        recoils.recoil(scene, unit, source, 1.5 if downs else 0.7)
    impacts.show_damage(scene, unit, event)
    if (critical or downs) and scene.shakes and not scene.paused:
        scene.paused = True
        yield Tween(_BEFORE_HIT_PAUSE)
        scene.shake(0.55 + 0.2 * downs + 0.25 * critical)
        yield Tween(_HIT_PAUSE, frozen=True)


def show_healing(scene: Scene, event: happened.Healed) -> float:
    unit = scene.display.units[event.unit]
    scene.play_sound("heal")
    scene.float_text(unit, f"+{event.amount}", news_color(scene.display, unit.side, True, theme.GOOD), _NUMBER)
    impacts.show_healing(scene, unit)
    return 0.3


def show_save(scene: Scene, event: happened.Rolled, roll: ShownRoll) -> Animation:
    """Rolls the die of a death save or a save at an edge, and applies the event as it lands."""
    unit = roll.subject
    yield from scene.look_at(unit.middle)
    if unit.down:
        scene.play_sound("death_save")
    else:
        recoils.teeter(scene, unit, TUMBLE_SECONDS + _READ_SAVE)
    active = scene.display.active
    scene.roll_dice([roll], [unit, *([active] if active and active.present else [])])
    yield from scene.wait_for_die()
    scene.apply(event)
    if unit.down and not roll.enough:
        scene.flash(unit, _FLASH)
        recoils.recoil(scene, unit, None, 1)
    yield Tween(_READ_SAVE)
