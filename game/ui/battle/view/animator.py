"""Animates events. Each one updates the display state at the moment when it is shown."""

import math
from collections import deque
from collections.abc import Callable, Iterable

from game.grid.space import Space
from game.model import events as happened
from game.model.events import Event
from game.saves.narration import RESULTS
from game.ui.battle.view import impacts
from game.ui.battle.view import move_animations as moves
from game.ui.battle.view import thing_animations as things
from game.ui.battle.view.animation import WORDS, Animation, Scene, Tween
from game.ui.battle.view.camera import Camera
from game.ui.battle.view.captions import Captions, reading_seconds
from game.ui.battle.view.effects import Ripple
from game.ui.battle.view.notices import notice_for
from game.ui.battle.view.power_animations import use_power
from game.ui.battle.view.state import DisplayState, DisplayUnit
from game.ui.drawing import theme

_NUMBER = 25
_LONGEST_TEXT_PAUSE = 2.5
_QUICK = 0.3
"""The share of its usual pause that a prop's hit gets, so that a chain of blasts flows."""


class Animator:
    def __init__(
        self, display: DisplayState, camera: Camera, sound: Callable[[str], None], shown: Callable[[Event], None]
    ) -> None:
        """Makes an animator that calls `shown` with each event as it is shown."""
        self._display, self._camera, self._scene = display, camera, Scene(display, camera, sound, shown)
        self.effects, self.captions = self._scene.effects, Captions()
        self._waiting: deque[tuple[Event, bool]] = deque()
        """Each event, and whether the party was exploring."""
        self._animation: Animation = iter(())
        self._tween: Tween | None = None
        self._elapsed = 0.0
        self._hit: set[DisplayUnit] = set()
        """Those who still flash, or whose bar still drains."""

    @property
    def busy(self) -> bool:
        return bool(self._tween or self._waiting)

    @property
    def animating(self) -> bool:
        return self.busy or bool(self.effects) or bool(self._hit)

    def play(self, events: Iterable[Event], exploring: bool = False) -> None:
        """Queues events. Those of `exploring` turns play with everyone walking at once, and no pause for turns."""
        self._waiting.extend((event, exploring) for event in events)

    def skip(self) -> None:
        self._scene.muted = True
        self.advance(math.inf)
        self._scene.muted = False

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
            self._animation = self._next_animation()
        return tween

    def _next_animation(self) -> Animation:
        """Returns the animation of the next event, and of those after it that are shown along with it."""
        scene, (event, exploring) = self._scene, self._waiting[0]
        if exploring and moves.joins_party_walk(event):
            return moves.walk_together(scene, self._take(moves.joins_party_walk, only_exploring=True))
        match event:
            case happened.RoomRevealed():
                return things.reveal_rooms(scene, self._take(things.comes_with_room))
            case happened.JoinedBattle():
                return moves.join(scene, self._take(things.is_joining))
            case happened.ArrivalAnnounced():
                return things.announce(scene, self._take(lambda each: isinstance(each, happened.ArrivalAnnounced)))
        return self._animation_for(self._waiting.popleft()[0])

    def _take(self, belongs: Callable[[Event], bool], only_exploring: bool = False) -> list[Event]:
        taken = []
        while self._waiting and belongs(self._waiting[0][0]) and (self._waiting[0][1] or not only_exploring):
            taken.append(self._waiting.popleft()[0])
        return taken

    def _fade(self, seconds: float) -> None:
        for effect in self.effects:
            effect.age += seconds
        self.effects[:] = [effect for effect in self.effects if effect.share < 1]
        for unit in self._hit:
            unit.flash = max(0, unit.flash - 5 * seconds)
            unit.draining = max(0, unit.draining - unit.creature.hp * seconds * 0.9)
        self._hit = {unit for unit in self._hit if unit.flash or unit.draining}

    def _animation_for(self, event: Event) -> Animation:
        scene, units = self._scene, self._display.units
        if animation := things.animation_for(scene, event):
            yield from animation
            return
        if isinstance(event, happened.Moved):
            yield from moves.move(scene, units[event.unit], event)
        elif isinstance(event, happened.LeftBoard):
            yield from moves.leave(scene, units[event.unit], event)
        elif isinstance(event, happened.Damaged):
            self._hit.add(units[event.unit])
            units[event.unit].draining += max(0, units[event.unit].hp) - max(0, event.hp)
        elif isinstance(event, happened.Resized):
            yield from moves.resize(scene, units[event.unit], Space(*event.square, event.size))
        scene.apply(event)
        if isinstance(event, happened.Used):
            yield from use_power(scene, units[event.unit], event)
        elif isinstance(event, happened.Damaged) and event.unit in self._display.props:
            self._show_damage(units[event.unit], event)
            yield from things.shake(units[event.unit], 0.1 if self._is_from_prop(event) else 0.26)
        elif pause := self._show_event(event) or self._show_notice(event):
            yield Tween(pause * _QUICK if self._is_from_prop(event) else pause)
        if isinstance(event, happened.BattleEnded):  # the result screen would cut a caption off
            while self.captions and not scene.muted:
                yield Tween(0.1)

    def _is_from_prop(self, event: Event) -> bool:
        source = event.source if isinstance(event, happened.Damaged) else None
        source = event.unit if isinstance(event, happened.Attacked) else source
        return source in self._display.props and self._display.props[source].role == "prop"

    def _show_event(self, event: Event) -> float:
        units = self._display.units
        match event:
            case happened.Attacked():
                return self._show_attack(units[event.target], event)
            case happened.Damaged():
                self._show_damage(units[event.unit], event)
                return 0.34
            case happened.Healed() if event.amount:
                self._scene.play_sound("heal")
                self._scene.float_text(units[event.unit], f"+{event.amount}", theme.GOOD, _NUMBER)
                impacts.show_healing(self._scene, units[event.unit])
                return 0.35
            case happened.Downed():
                self._scene.play_sound("down")
                return 0.2
            case happened.StatusBegan() if event.status.status_effect.exclusive:
                units[event.unit].flash = 1
                self._hit.add(units[event.unit])
            case happened.TurnBegan():
                unit, self._scene.announced = units[event.unit], None
                self._camera.follow(unit.middle, margin=6)
                self.effects.append(Ripple(0.4, unit.middle, theme.WHITE, 0.3 + unit.size * 0.6))
                return 0.4 if self._camera.gliding else 0.16
            case happened.TextShown():
                self.captions.add(event.text)
                return min(reading_seconds(event.text), _LONGEST_TEXT_PAUSE)
            case happened.BattleEnded():
                return 0.9
        return 0

    def _show_attack(self, target: DisplayUnit, event: happened.Attacked) -> float:
        result = event.attack_roll.result
        self._scene.play_sound("glance" if result == "blocked" else result)
        if result != "hit" or not event.attack_roll.damage_rolls:
            self._scene.float_text(target, RESULTS[result], theme.GOLD if result == "critical" else theme.LIGHT, 18)
        impacts.show_attack(self._scene, target, event)
        return 0 if event.attack_roll.damage_rolls else 0.38

    def _show_damage(self, unit: DisplayUnit, event: happened.Damaged) -> None:
        unit.flash = (0.6 if unit.creature.prop else 1.2) if event.amount else 0
        self._scene.float_text(
            unit, f"−{event.amount}" if event.amount else "No damage", theme.BAD, _NUMBER if event.amount else WORDS
        )
        if event.cause != "attack":
            self._scene.play_sound("hit")
            self._camera.follow(unit.middle)
        impacts.show_damage(self._scene, unit, event)

    def _show_notice(self, event: Event) -> float:
        notice = notice_for(event, self._display)
        if notice is None or (notice.unit.id, notice.words) == self._scene.announced:
            return 0
        if isinstance(event, happened.AuraTriggered):
            self._scene.announced = notice.unit.id, notice.words
        if isinstance(event, happened.Rolled | happened.AuraTriggered):
            self._camera.follow(notice.unit.middle)
        if notice.sound:
            self._scene.play_sound(notice.sound)
        self._scene.float_text(notice.unit, notice.words, notice.color)
        return notice.pause
