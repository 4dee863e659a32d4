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
from game.ui.battle.view.effects import Flash, Floater, Flourish, Missile, Ripple, Sparks
from game.ui.battle.view.highlights import EMBER
from game.ui.battle.view.icons import is_spell
from game.ui.battle.view.state import Piece, Spot, Tableau
from game.ui.battle.view.tokens import WARDED
from game.ui.drawing import theme
from game.ui.drawing.theme import Color

_STEP_SECONDS: dict[Manner, float] = {"walk": 0.12, "shift": 0.18, "run": 0.085, "charge": 0.075, "approach": 0.04}
_SLIDE_SECONDS = 0.1
_LONGEST_MOVE = 1.5
_LUNGE = 0.42
_ARCANE: Color = (196, 150, 255)
_ELEMENTS: dict[str, Color] = {
    "fire": EMBER,
    "cold": (160, 226, 255),
    "lightning": (255, 244, 140),
    "radiant": (255, 232, 160),
    "acid": (190, 240, 90),
    "poison": (130, 214, 110),
    "necrotic": (150, 110, 190),
}
_OCCASIONS = {"opportunity": "Opportunity attack", "readied": "Readied attack"}
_NUMBER, _WORDS = 25, 15


class Beat(NamedTuple):
    """A stretch of time. `pose` is given the share of it that has passed, and last of all 1."""

    seconds: float
    pose: Callable[[float], None] | None = None


Script = Iterator[Beat]


class Director:
    def __init__(
        self, tableau: Tableau, camera: Camera, sound: Callable[[str], None], shown: Callable[[Event], None]
    ) -> None:
        """`shown` is told of each event as it happens."""
        self._tableau, self._camera, self._shown = tableau, camera, shown
        self._waiting: deque[Event] = deque()
        self._script: Script = iter(())
        self._beat: Beat | None = None
        self._elapsed = 0.0
        self.flourishes: list[Flourish] = []
        self._sound, self._muted = sound, False

    @property
    def busy(self) -> bool:
        """Whether there are events still to show."""
        return bool(self._beat or self._waiting)

    @property
    def stirring(self) -> bool:
        return (
            self.busy
            or bool(self.flourishes)
            or any(each.flash or each.draining for each in self._tableau.pieces.values())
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
        while beat := self._beat or self._next_beat():
            self._beat = beat
            if beat.pose:
                beat.pose(min(1, self._elapsed / beat.seconds))
            if self._elapsed < beat.seconds:
                return
            self._beat, self._elapsed = None, self._elapsed - beat.seconds
        self._elapsed = 0
        if seconds == math.inf:
            self._fade(seconds)

    def _next_beat(self) -> Beat | None:
        while (beat := next(self._script, None)) is None and self._waiting:
            self._script = self._script_for(self._waiting.popleft())
        return beat

    def _fade(self, seconds: float) -> None:
        for flourish in self.flourishes:
            flourish.age += seconds
        self.flourishes[:] = [flourish for flourish in self.flourishes if flourish.share < 1]
        for piece in self._tableau.pieces.values():
            piece.flash = max(0, piece.flash - 5 * seconds)
            piece.draining = max(0, piece.draining - piece.creature.hp * seconds * 0.9)

    def _script_for(self, event: Event) -> Script:
        pieces = self._tableau.pieces
        if isinstance(event, happened.Moved):
            yield from self._move(pieces[event.unit], event)
        elif isinstance(event, happened.LeftBoard):
            yield from self._leave(pieces[event.unit], event)
        elif isinstance(event, happened.Damaged):
            pieces[event.unit].draining += max(0, pieces[event.unit].hp) - max(0, event.hp)
        things = self._tableau.things.copy()  # a removed thing is needed once more
        self._tableau.take(event)
        self._shown(event)
        if isinstance(event, happened.JoinedBattle):
            self._camera.follow(pieces[event.unit].middle)
            self._say(pieces[event.unit], "Joins", theme.GOLD)
            yield from self._appear(pieces[event.unit], theme.GOLD, 0.5)
        elif isinstance(event, happened.ThingAdded | happened.ThingRemoved | happened.ThingTriggered):
            yield from self._flash_thing((things | self._tableau.things)[event.thing].footprint)
        elif isinstance(event, happened.Used):
            yield from self._use(pieces[event.unit], event)
        elif pause := self._show_harm(event) or self._show_news(event):
            yield Beat(pause)

    def _face(self, piece: Piece, goal: Spot) -> None:
        across = self._camera.to_screen(goal).x - self._camera.to_screen(piece.middle).x
        piece.faces_left = across < 0 if abs(across) > 1 else piece.faces_left

    def _move(self, piece: Piece, event: happened.Moved) -> Script:
        size = piece.creature.size
        self._camera.follow(piece.middle, middle_of(Space(*event.path[-1], size)))
        if event.manner == "deploy":
            self._play_sound("step")
            return
        if event.manner == "teleport":
            yield from self._teleport(piece, event)
            return
        on_foot = event.manner in _STEP_SECONDS
        seconds = min(_STEP_SECONDS.get(event.manner, _SLIDE_SECONDS), _LONGEST_MOVE / len(event.path))
        for number, square in enumerate(event.path):
            way = Vector2(square) - piece.square

            def stride(share: float, way: Vector2 = way) -> None:
                piece.offset, piece.lift = (way.x * share, way.y * share), on_foot * math.sin(share * math.pi) / 11

            if on_foot:
                self._face(piece, middle_of(Space(*square, size)))
            if on_foot and number % 2 == 0:
                self._play_sound("step")
            yield Beat(seconds, stride)
            piece.square, piece.offset, piece.lift = square, (0, 0), 0

    def _teleport(self, piece: Piece, event: happened.Moved) -> Script:
        self._play_sound("spell")
        self.flourishes.append(Ripple(0.4, piece.middle, _ARCANE))
        yield Beat(0.18, lambda share: setattr(piece, "opacity", 1 - share))
        piece.square = event.path[-1]
        yield from self._appear(piece, _ARCANE, 0.18)

    def _appear(self, piece: Piece, color: Color, seconds: float) -> Script:
        self.flourishes.append(Ripple(0.4, piece.middle, color))
        yield Beat(seconds, lambda share: setattr(piece, "opacity", share))

    def _flash_thing(self, footprint: Footprint | None) -> Script:
        if footprint and footprint.squares:
            self._camera.follow(middle_of(Space(*footprint.squares[0])))
            self.flourishes.append(Flash(0.6, frozenset(footprint.squares), theme.GOLD))
            yield Beat(0.3)

    def _leave(self, piece: Piece, event: happened.LeftBoard) -> Script:
        def vanish(share: float) -> None:
            piece.opacity, piece.lift = 1 - share, -share * (event.cause == "fell") / 2

        yield Beat(0.1 if event.cause == "routed" else 0.4, vanish)
        piece.opacity, piece.lift = 1, 0

    def _use(self, user: Piece, event: happened.Used) -> Script:
        power = self._tableau.scenario.power(user.unit.kind, event.power)
        targets = [self._tableau.pieces[target] for target in event.targets if target != user.id]
        if power is None:
            return
        self._camera.follow(user.middle, *(target.middle for target in targets))
        if targets:
            self._face(user, targets[0].middle)
        if words := _OCCASIONS.get(event.occasion) or (power.name if power.group != "basic" else ""):
            self._say(user, words, theme.GOLD, seconds=0.68)  # gone by the time that the blow lands
            yield Beat(0.42)
        if power.shape in AREAS:
            yield from self._blast(user, power, event)
        elif not (targets and power.attack and power.affects != "allies"):
            self._play_sound("spell" if is_spell(power) else "condition")
            self.flourishes += [Ripple(0.45, each.middle, _color(power)) for each in targets or [user]]
            yield Beat(0.2)
        elif power.shape == "melee":
            yield from self._lunge(user, targets[0])
        else:
            yield from self._shoot(user, power, [target.space for target in targets])

    def _lunge(self, user: Piece, target: Piece) -> Script:
        way = Vector2().move_towards(Vector2(target.middle) - user.middle, _LUNGE)

        def lean(reach: float) -> None:
            user.offset = way.x * reach, way.y * reach

        yield Beat(0.12, lambda share: lean(-0.3 * share))
        self._play_sound("swing")
        yield Beat(0.08, lambda share: lean(1.3 * share - 0.3))
        yield Beat(0.05, lambda share: lean(1 - share))

    def _shoot(self, user: Piece, power: Power, goals: list[Space]) -> Script:
        magic = is_spell(power)
        seconds = min(0.55, 0.16 + 0.028 * max(distance(user.space, goal) for goal in goals))
        self._play_sound("spell" if magic else "arrow")
        color = _color(power) if magic else None
        self.flourishes += [Missile(seconds, user.middle, middle_of(goal), color) for goal in goals]
        yield Beat(seconds)

    def _blast(self, user: Piece, power: Power, event: happened.Used) -> Script:
        if power.shape == "area" and event.area:
            yield from self._shoot(user, power, [Space(*event.area[len(event.area) // 2])])
        self._play_sound("blast" if power.hostile else "spell")
        self.flourishes.append(Flash(0.6, frozenset(event.area), _color(power)))
        yield Beat(0.22)

    def _play_sound(self, sound: str) -> None:
        if not self._muted:
            self._sound(sound)

    def _say(self, piece: Piece, words: str, color: Color, height: float = _WORDS, seconds: float = 1.15) -> None:
        for other in self.flourishes:
            if isinstance(other, Floater) and other.spot == piece.middle:
                other.row += 1
        self.flourishes.append(Floater(seconds, piece.middle, piece.creature.size, words, color, height))

    def _show_harm(self, event: Event) -> float:
        pieces = self._tableau.pieces
        match event:
            case happened.Attacked():
                return self._strike(pieces[event.target], event)
            case happened.Damaged():
                self._damage_roll(pieces[event.unit], event)
                return 0.34
            case happened.Healed():
                self._play_sound("heal")
                self._say(pieces[event.unit], f"+{event.amount}", theme.GOOD, _NUMBER)
                self.flourishes.append(Ripple(0.5, pieces[event.unit].middle, theme.GOOD))
                return 0.35
            case happened.GainedTemporaryHp():
                self._say(pieces[event.unit], f"{event.temporary_hp} temporary", WARDED)
                return 0.25
            case happened.Bloodied():
                self._say(pieces[event.unit], "Bloodied", theme.BAD)
                return 0.15
            case happened.Downed():
                self._play_sound("down")
                return 0.2
        return 0

    def _strike(self, target: Piece, event: happened.Attacked) -> float:
        result = event.attack_roll.result
        self._play_sound("glance" if result == "blocked" else result)
        if result != "hit" or not event.attack_roll.damage_rolls:
            self._say(target, RESULTS[result], theme.GOLD if result == "critical" else theme.PARCHMENT, 18)
        if result != "miss":
            color, reach = (theme.GOLD, 1.1) if result == "critical" else (theme.WHITE, 0.65)
            self.flourishes.append(Sparks(0.28, target.middle, color, reach))
        return 0 if event.attack_roll.damage_rolls else 0.38

    def _damage_roll(self, victim: Piece, event: happened.Damaged) -> None:
        victim.flash = 1.2 if event.amount else 0
        self._say(
            victim, f"−{event.amount}" if event.amount else "No damage", theme.BAD, _NUMBER if event.amount else _WORDS
        )
        if event.cause != "attack":
            self._play_sound("hit")
            self._camera.follow(victim.middle)

    def _show_news(self, event: Event) -> float:
        pieces = self._tableau.pieces
        match event:
            case happened.TurnBegan():
                piece = pieces[event.unit]
                self._camera.follow(piece.middle, margin=6)
                self.flourishes.append(Ripple(0.4, piece.middle, theme.WHITE, 0.3 + piece.creature.size * 0.6))
                return 0.4 if self._camera.gliding else 0.16
            case happened.StatusBegan() if not pieces[event.unit].down:
                status_effect = event.status.status_effect
                self._play_sound("condition")
                words = capital(", ".join(status_effect.conditions) or status_effect.name)
                self._say(pieces[event.unit], words, EMBER if status_effect.harmful else WARDED)
                return 0.25
            case happened.Rolled() if event.check.passed is not None:
                check = event.check
                self._camera.follow(pieces[event.unit].middle)
                words = f"{capital(check.name)}: {check.total}, {'succeeds' if check.passed else 'fails'}"
                self._say(pieces[event.unit], words, theme.GOOD if check.passed else theme.MUTED)
                return 0.55
            case happened.TurnLost() | happened.Canceled() if not pieces[event.unit].down:
                lost = isinstance(event, happened.TurnLost)
                self._say(pieces[event.unit], "Cannot act" if lost else "Stopped", theme.MUTED)
                return 0.4
            case happened.ChangedSide() | happened.Delayed() | happened.Readied():
                self._say(pieces[event.unit], type(event).__name__, theme.GOLD)
                return 0.4
            case happened.BattleEnded():
                return 0.9
        return 0


def _color(power: Power) -> Color:
    types = [kind for damage in (power.attack.damage if power.attack else ()) for kind in damage.types]
    plain = _ARCANE if is_spell(power) else theme.PARCHMENT
    return next((_ELEMENTS[kind] for kind in types if kind in _ELEMENTS), plain)
