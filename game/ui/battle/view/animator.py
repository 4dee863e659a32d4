"""Animates events. Each one updates the display state at the moment when it is shown."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pygame import Vector2

from game.ecs.components import Footprint
from game.grid.space import Space, distance
from game.model import events as happened
from game.model.events import Event, Manner
from game.model.phrases import capital
from game.model.powers import AREAS, Power
from game.saves.narration import RESULTS
from game.ui.battle.view.camera import Camera, middle_of
from game.ui.battle.view.effects import Flash, FloatingText, Missile, Ripple, Sparks, VisualEffect
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.icons import is_spell
from game.ui.battle.view.state import DisplayState, DisplayUnit, Spot
from game.ui.battle.view.tokens import HELPFUL
from game.ui.drawing import theme
from game.ui.drawing.theme import Color

_STEP_SECONDS: dict[Manner, float] = {"walk": 0.12, "shift": 0.18, "run": 0.085, "charge": 0.075, "approach": 0.04}
_SLIDE_SECONDS = 0.1
_LONGEST_MOVE = 1.5
_LUNGE = 0.42
_ARCANE: Color = (196, 150, 255)
_ELEMENTS: dict[str, Color] = {
    "fire": ORANGE,
    "cold": (160, 226, 255),
    "lightning": (255, 244, 140),
    "radiant": (255, 232, 160),
    "acid": (190, 240, 90),
    "poison": (130, 214, 110),
    "necrotic": (150, 110, 190),
}
_OCCASIONS = {"opportunity": "Opportunity attack", "readied": "Readied attack"}
_NUMBER, _WORDS = 25, 15


class Tween(NamedTuple):
    """One step of an animation. `pose` is called with the share of it that has passed, and last with 1."""

    seconds: float
    pose: Callable[[float], None] | None = None


Animation = Iterator[Tween]


class Animator:
    def __init__(
        self, display: DisplayState, camera: Camera, sound: Callable[[str], None], shown: Callable[[Event], None]
    ) -> None:
        """Makes an animator that calls `shown` with each event as it is shown."""
        self._display, self._camera, self._shown = display, camera, shown
        self._waiting: deque[Event] = deque()
        self._animation: Animation = iter(())
        self._tween: Tween | None = None
        self._elapsed = 0.0
        self.effects: list[VisualEffect] = []
        self._sound, self._muted = sound, False

    @property
    def busy(self) -> bool:
        return bool(self._tween or self._waiting)

    @property
    def animating(self) -> bool:
        return (
            self.busy or bool(self.effects) or any(each.flash or each.draining for each in self._display.units.values())
        )

    def play(self, events: Iterable[Event]) -> None:
        self._waiting.extend(events)

    def skip(self) -> None:
        self._muted = True
        self.advance(math.inf)
        self._muted = False

    def advance(self, seconds: float) -> None:
        self._fade(seconds)
        self._elapsed += seconds
        while tween := self._tween or self._next_tween():
            self._tween = tween
            if tween.pose:
                tween.pose(min(1, self._elapsed / tween.seconds))
            if self._elapsed < tween.seconds:
                return
            self._tween, self._elapsed = None, self._elapsed - tween.seconds
        self._elapsed = 0
        if seconds == math.inf:
            self._fade(seconds)

    def _next_tween(self) -> Tween | None:
        while (tween := next(self._animation, None)) is None and self._waiting:
            self._animation = self._animation_for(self._waiting.popleft())
        return tween

    def _fade(self, seconds: float) -> None:
        for effect in self.effects:
            effect.age += seconds
        self.effects[:] = [effect for effect in self.effects if effect.share < 1]
        for unit in self._display.units.values():
            unit.flash = max(0, unit.flash - 5 * seconds)
            unit.draining = max(0, unit.draining - unit.creature.hp * seconds * 0.9)

    def _animation_for(self, event: Event) -> Animation:
        units = self._display.units
        if isinstance(event, happened.Moved):
            yield from self._move(units[event.unit], event)
        elif isinstance(event, happened.LeftBoard):
            yield from self._leave(units[event.unit], event)
        elif isinstance(event, happened.Damaged):
            units[event.unit].draining += max(0, units[event.unit].hp) - max(0, event.hp)
        things = self._display.things.copy()  # a removed thing is needed once more
        self._display.apply(event)
        self._shown(event)
        if isinstance(event, happened.JoinedBattle):
            self._camera.follow(units[event.unit].middle)
            self._float_text(units[event.unit], "Joins", theme.GOLD)
            yield from self._appear(units[event.unit], theme.GOLD, 0.5)
        elif isinstance(event, happened.ThingAdded | happened.ThingRemoved | happened.ThingTriggered):
            yield from self._flash_thing((things | self._display.things)[event.thing].footprint)
        elif isinstance(event, happened.Used):
            yield from self._use(units[event.unit], event)
        elif pause := self._show_health_event(event) or self._show_other_event(event):
            yield Tween(pause)

    def _face(self, unit: DisplayUnit, goal: Spot) -> None:
        across = self._camera.to_screen(goal).x - self._camera.to_screen(unit.middle).x
        unit.faces_left = across < 0 if abs(across) > 1 else unit.faces_left

    def _move(self, unit: DisplayUnit, event: happened.Moved) -> Animation:
        size = unit.creature.size
        self._camera.follow(unit.middle, middle_of(Space(*event.path[-1], size)))
        if event.manner == "deploy":
            self._play_sound("step")
            return
        if event.manner == "teleport":
            yield from self._teleport(unit, event)
            return
        on_foot = event.manner in _STEP_SECONDS
        seconds = min(_STEP_SECONDS.get(event.manner, _SLIDE_SECONDS), _LONGEST_MOVE / len(event.path))
        for number, square in enumerate(event.path):
            way = Vector2(square) - unit.square

            def pose(share: float, way: Vector2 = way) -> None:
                unit.offset, unit.lift = (way.x * share, way.y * share), on_foot * math.sin(share * math.pi) / 11

            if on_foot:
                self._face(unit, middle_of(Space(*square, size)))
            if on_foot and number % 2 == 0:
                self._play_sound("step")
            yield Tween(seconds, pose)
            unit.square, unit.offset, unit.lift = square, (0, 0), 0

    def _teleport(self, unit: DisplayUnit, event: happened.Moved) -> Animation:
        self._play_sound("spell")
        self.effects.append(Ripple(0.4, unit.middle, _ARCANE))
        yield Tween(0.18, lambda share: setattr(unit, "opacity", 1 - share))
        unit.square = event.path[-1]
        yield from self._appear(unit, _ARCANE, 0.18)

    def _appear(self, unit: DisplayUnit, color: Color, seconds: float) -> Animation:
        self.effects.append(Ripple(0.4, unit.middle, color))
        yield Tween(seconds, lambda share: setattr(unit, "opacity", share))

    def _flash_thing(self, footprint: Footprint | None) -> Animation:
        if footprint and footprint.squares:
            self._camera.follow(middle_of(Space(*footprint.squares[0])))
            self.effects.append(Flash(0.6, frozenset(footprint.squares), theme.GOLD))
            yield Tween(0.3)

    def _leave(self, unit: DisplayUnit, event: happened.LeftBoard) -> Animation:
        def vanish(share: float) -> None:
            unit.opacity, unit.lift = 1 - share, -share * (event.cause == "fell") / 2

        yield Tween(0.1 if event.cause == "routed" else 0.4, vanish)
        unit.opacity, unit.lift = 1, 0

    def _use(self, user: DisplayUnit, event: happened.Used) -> Animation:
        power = self._display.scenario.power(user.synced.kind, event.power)
        targets = [self._display.units[target] for target in event.targets if target != user.id]
        if power is None:
            return
        self._camera.follow(user.middle, *(target.middle for target in targets))
        if targets:
            self._face(user, targets[0].middle)
        if words := _OCCASIONS.get(event.occasion) or (power.name if power.group != "basic" else ""):
            self._float_text(user, words, theme.GOLD, seconds=0.68)  # gone by the time that the attack lands
            yield Tween(0.42)
        if power.shape in AREAS:
            yield from self._blast(user, power, event)
        elif not (targets and power.attack and power.affects != "allies"):
            self._play_sound("spell" if is_spell(power) else "condition")
            self.effects += [Ripple(0.45, each.middle, _color(power)) for each in targets or [user]]
            yield Tween(0.2)
        elif power.shape == "melee":
            yield from self._lunge(user, targets[0])
        else:
            yield from self._shoot(user, power, [target.space for target in targets])

    def _lunge(self, user: DisplayUnit, target: DisplayUnit) -> Animation:
        way = Vector2().move_towards(Vector2(target.middle) - user.middle, _LUNGE)

        def lean(reach: float) -> None:
            user.offset = way.x * reach, way.y * reach

        yield Tween(0.12, lambda share: lean(-0.3 * share))
        self._play_sound("swing")
        yield Tween(0.08, lambda share: lean(1.3 * share - 0.3))
        yield Tween(0.05, lambda share: lean(1 - share))

    def _shoot(self, user: DisplayUnit, power: Power, goals: list[Space]) -> Animation:
        magic = is_spell(power)
        seconds = min(0.55, 0.16 + 0.028 * max(distance(user.space, goal) for goal in goals))
        self._play_sound("spell" if magic else "arrow")
        color = _color(power) if magic else None
        self.effects += [Missile(seconds, user.middle, middle_of(goal), color) for goal in goals]
        yield Tween(seconds)

    def _blast(self, user: DisplayUnit, power: Power, event: happened.Used) -> Animation:
        if power.shape == "area" and event.area:
            yield from self._shoot(user, power, [Space(*event.area[len(event.area) // 2])])
        self._play_sound("blast" if power.hostile else "spell")
        self.effects.append(Flash(0.6, frozenset(event.area), _color(power)))
        yield Tween(0.22)

    def _play_sound(self, sound: str) -> None:
        if not self._muted:
            self._sound(sound)

    def _float_text(
        self, unit: DisplayUnit, words: str, color: Color, height: float = _WORDS, seconds: float = 1.15
    ) -> None:
        for other in self.effects:
            if isinstance(other, FloatingText) and other.spot == unit.middle:
                other.row += 1
        self.effects.append(FloatingText(seconds, unit.middle, unit.creature.size, words, color, height))

    def _show_health_event(self, event: Event) -> float:
        units = self._display.units
        match event:
            case happened.Attacked():
                return self._show_attack(units[event.target], event)
            case happened.Damaged():
                self._show_damage(units[event.unit], event)
                return 0.34
            case happened.Healed():
                self._play_sound("heal")
                self._float_text(units[event.unit], f"+{event.amount}", theme.GOOD, _NUMBER)
                self.effects.append(Ripple(0.5, units[event.unit].middle, theme.GOOD))
                return 0.35
            case happened.GainedTemporaryHp():
                self._float_text(units[event.unit], f"{event.temporary_hp} temporary", HELPFUL)
                return 0.25
            case happened.Bloodied():
                self._float_text(units[event.unit], "Bloodied", theme.BAD)
                return 0.15
            case happened.Downed():
                self._play_sound("down")
                return 0.2
        return 0

    def _show_attack(self, target: DisplayUnit, event: happened.Attacked) -> float:
        result = event.attack_roll.result
        self._play_sound("glance" if result == "blocked" else result)
        if result != "hit" or not event.attack_roll.damage_rolls:
            self._float_text(target, RESULTS[result], theme.GOLD if result == "critical" else theme.LIGHT, 18)
        if result != "miss":
            color, reach = (theme.GOLD, 1.1) if result == "critical" else (theme.WHITE, 0.65)
            self.effects.append(Sparks(0.28, target.middle, color, reach))
        return 0 if event.attack_roll.damage_rolls else 0.38

    def _show_damage(self, unit: DisplayUnit, event: happened.Damaged) -> None:
        unit.flash = 1.2 if event.amount else 0
        self._float_text(
            unit, f"−{event.amount}" if event.amount else "No damage", theme.BAD, _NUMBER if event.amount else _WORDS
        )
        if event.cause != "attack":
            self._play_sound("hit")
            self._camera.follow(unit.middle)

    def _show_other_event(self, event: Event) -> float:
        units = self._display.units
        match event:
            case happened.TurnBegan():
                unit = units[event.unit]
                self._camera.follow(unit.middle, margin=6)
                self.effects.append(Ripple(0.4, unit.middle, theme.WHITE, 0.3 + unit.creature.size * 0.6))
                return 0.4 if self._camera.gliding else 0.16
            case happened.StatusBegan() if not units[event.unit].down:
                status_effect = event.status.status_effect
                self._play_sound("condition")
                words = capital(", ".join(status_effect.conditions) or status_effect.name)
                self._float_text(units[event.unit], words, ORANGE if status_effect.harmful else HELPFUL)
                return 0.25
            case happened.Rolled() if event.check.passed is not None:
                check = event.check
                self._camera.follow(units[event.unit].middle)
                words = f"{capital(check.name)}: {check.total}, {'succeeds' if check.passed else 'fails'}"
                self._float_text(units[event.unit], words, theme.GOOD if check.passed else theme.MUTED)
                return 0.55
            case happened.TurnLost() | happened.Canceled() if not units[event.unit].down:
                lost = isinstance(event, happened.TurnLost)
                self._float_text(units[event.unit], "Cannot act" if lost else "Stopped", theme.MUTED)
                return 0.4
            case happened.ChangedSide() | happened.Delayed() | happened.Readied():
                self._float_text(units[event.unit], type(event).__name__, theme.GOLD)
                return 0.4
            case happened.BattleEnded():
                return 0.9
        return 0


def _color(power: Power) -> Color:
    types = [kind for damage in (power.attack.damage if power.attack else ()) for kind in damage.types]
    plain = _ARCANE if is_spell(power) else theme.LIGHT
    return next((_ELEMENTS[kind] for kind in types if kind in _ELEMENTS), plain)
