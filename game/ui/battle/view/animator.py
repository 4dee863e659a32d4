"""Animates events. Each one updates the display state at the moment when it is shown."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from itertools import takewhile

from game.grid.space import Space
from game.model import events as happened
from game.model.events import Event
from game.ui.battle.view import attacks
from game.ui.battle.view import move_animations as moves
from game.ui.battle.view import thing_animations as things
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.captions import Captions, reading_seconds
from game.ui.battle.view.effects import Ripple
from game.ui.battle.view.notices import notice_for
from game.ui.battle.view.power_animations import use_power
from game.ui.battle.view.shown_rolls import is_edge_save, shown_save
from game.ui.drawing import theme

_LONGEST_TEXT_PAUSE = 2.5
_RESULTS = (
    *(happened.Attacked, happened.Damaged, happened.Healed, happened.GainedTemporaryHp),
    *(happened.Bloodied, happened.Downed, happened.LeftBoard, happened.StatusBegan),
)
"""Events that come in runs, as for each victim of an area. A run has one pause, at its end."""
_STAGGER = 0.07


class Animator:
    def __init__(self, scene: Scene) -> None:
        self.scene, self._display, self._camera = scene, scene.display, scene.camera
        self.effects, self.captions = self.scene.effects, Captions()
        self._waiting: deque[tuple[Event, bool]] = deque()
        """Each event, and whether the party was exploring."""
        self._animation: Animation = iter(())
        self._tween: Tween | None = None
        self._elapsed = 0.0
        self._owed = 0.0
        """The pause that the run of results in progress will end with."""

    @property
    def busy(self) -> bool:
        return bool(self._tween or self._waiting)

    @property
    def animating(self) -> bool:
        return self.busy or bool(self.effects or self.scene.moving or self.scene.shaking)

    def play(self, events: Iterable[Event], exploring: bool = False) -> None:
        """Queues events. Those of `exploring` turns play with everyone walking at once, and no pause for turns."""
        self._waiting.extend((event, exploring) for event in events)

    def skip(self) -> None:
        self.scene.muted = True
        self.advance(math.inf)
        self.scene.muted = False

    def advance(self, seconds: float) -> None:
        while tween := self._tween or self._next_tween():
            self._tween, left = tween, tween.seconds - self._elapsed
            self.scene.age(min(seconds, left), tween.frozen)
            self._elapsed += seconds
            if tween.pose:
                tween.pose(1 if seconds >= left else self._elapsed / tween.seconds)
            if seconds < left:
                return
            self._tween, self._elapsed, seconds = None, 0, seconds - left
        self.scene.age(seconds, False)

    def _next_tween(self) -> Tween | None:
        while (tween := next(self._animation, None)) is None and self._waiting:
            self._animation = self._next_animation()
        return tween

    def _next_animation(self) -> Animation:
        """Returns the animation of the next event, and of those after it that are shown along with it."""
        scene, (event, exploring) = self.scene, self._waiting[0]
        if exploring and moves.joins_party_walk(event):
            return moves.walk_together(scene, self._take(moves.joins_party_walk, only_exploring=True))
        match event:
            case happened.RoomRevealed():
                return things.reveal_rooms(scene, self._take(things.comes_with_room))
            case happened.JoinedBattle():
                return moves.join(scene, self._take(things.is_joining))
            case happened.ArrivalAnnounced():
                return things.announce(scene, self._take(lambda each: isinstance(each, happened.ArrivalAnnounced)))
        self._waiting.popleft()
        if isinstance(event, happened.Rolled) and (roll := shown_save(self._display, event)):
            save, move = attacks.show_save(scene, event, roll), self._next_event
            if is_edge_save(event) and not roll.enough and isinstance(move, happened.Moved) and move.unit == event.unit:
                self._waiting.popleft()
                return moves.force_over_edge(scene, roll.subject, move, save)
            return save
        if isinstance(event, happened.LeftBoard) and event.cause == "fell":
            return moves.fall(scene, self._display.units[event.unit], event)
        if isinstance(event, happened.Used):
            attacks.begin_attacks(scene, event, self._coming_attacks())
        return things.animation_for(scene, event) or self._animation_for(event)

    @property
    def _next_event(self) -> Event | None:
        return self._waiting[0][0] if self._waiting else None

    def _coming_attacks(self) -> list[happened.Attacked]:
        """Returns the attacks of the power that has just been taken from the queue."""
        own = takewhile(lambda each: not isinstance(each[0], happened.Used | happened.TurnBegan), self._waiting)
        return [event for event, _ in own if isinstance(event, happened.Attacked)]

    def _take(self, belongs: Callable[[Event], bool], only_exploring: bool = False) -> list[Event]:
        taken = []
        while self._waiting and belongs(self._waiting[0][0]) and (self._waiting[0][1] or not only_exploring):
            taken.append(self._waiting.popleft()[0])
        return taken

    def _animation_for(self, event: Event) -> Animation:
        scene, units = self.scene, self._display.units
        if isinstance(event, happened.Damaged):
            yield from self._damage(event)
            return
        if isinstance(event, happened.Moved):
            yield from moves.move(scene, units[event.unit], event)
        elif isinstance(event, happened.LeftBoard):
            yield from moves.leave(scene, units[event.unit], event)
        elif isinstance(event, happened.Resized):
            yield from moves.resize(scene, units[event.unit], Space(*event.square, event.size))
        elif isinstance(event, happened.Attacked):
            yield from scene.wait_for_die()
        scene.apply(event)
        if isinstance(event, happened.Used):
            yield from use_power(scene, units[event.unit], event)
        else:
            yield from self._pause(self._show_event(event) or self._show_notice(event))
        if isinstance(event, happened.BattleEnded):  # the result screen would cut a caption off
            while self.captions and not scene.muted:
                yield Tween(0.1)

    def _damage(self, event: happened.Damaged) -> Animation:
        yield from attacks.show_damage(self.scene, event)
        if prop := self._display.props.get(event.unit):
            yield from things.shake(prop, 0.1 if isinstance(self._next_event, _RESULTS) else 0.22)
        else:
            yield from self._pause(0.28)

    def _pause(self, seconds: float) -> Animation:
        self._owed = max(self._owed, seconds)
        now = min(seconds, _STAGGER) if isinstance(self._next_event, _RESULTS) else self._owed
        self._owed -= now
        if now:
            yield Tween(now)

    def _show_event(self, event: Event) -> float:
        """Shows an event that has been applied, and returns the pause that it needs."""
        scene, units = self.scene, self._display.units
        match event:
            case happened.Attacked():
                return attacks.show_attack(scene, event)
            case happened.Healed() if event.amount:
                return attacks.show_healing(scene, event)
            case happened.Downed() if not isinstance(self._next_event, happened.LeftBoard):
                scene.play_sound("down")
                return 0.45
            case happened.LeftBoard(cause="died"):
                return 0.4
            case happened.StatusBegan() if event.status.status_effect.exclusive:
                scene.flash(units[event.unit], 1)
            case happened.TurnBegan():
                unit, scene.announced, scene.paused = units[event.unit], None, False
                self._camera.follow(unit.middle, margin=6)
                self.effects.append(Ripple(0.4, unit.middle, theme.WHITE, 0.3 + unit.size * 0.6))
                return 0.4 if self._camera.gliding else 0.16
            case happened.TextShown():
                self.captions.add(event.text)
                return min(reading_seconds(event.text), _LONGEST_TEXT_PAUSE)
            case happened.BattleEnded():
                return 0.9
        return 0

    def _show_notice(self, event: Event) -> float:
        notice = notice_for(event, self._display)
        if notice is None or (notice.unit.id, notice.words) == self.scene.announced:
            return 0
        if isinstance(event, happened.AuraTriggered):
            self.scene.announced = notice.unit.id, notice.words
        if isinstance(event, happened.Rolled | happened.AuraTriggered):
            self._camera.follow(notice.unit.middle)
        if notice.sound:
            self.scene.play_sound(notice.sound)
        self.scene.float_text(notice.unit, notice.words, notice.color)
        return notice.pause
