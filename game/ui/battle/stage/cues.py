"""The words, sparks and sounds that mark an event in the moment that it happens."""

from collections.abc import Callable

from game.model import events as happened
from game.model.events import Event
from game.model.phrases import capital
from game.saves.narration import RESULTS
from game.ui import theme
from game.ui.battle.stage.camera import Camera
from game.ui.battle.stage.flourishes import Floater, Flourish, Ripple, Sparks
from game.ui.battle.stage.gauges import WARDED
from game.ui.battle.stage.patches import EMBER
from game.ui.battle.stage.tableau import Piece, Tableau
from game.ui.theme import Color

_NUMBER, _WORDS = 25, 15


class Cues:
    def __init__(
        self, tableau: Tableau, camera: Camera, sound: Callable[[str], None], flourishes: list[Flourish]
    ) -> None:
        """It adds to `flourishes`."""
        self._tableau, self._camera, self._sound, self._flourishes = tableau, camera, sound, flourishes
        self.hushed = False

    def play(self, sound: str) -> None:
        if not self.hushed:
            self._sound(sound)

    def say(self, piece: Piece, words: str, color: Color, height: float = _WORDS, seconds: float = 1.15) -> None:
        for other in self._flourishes:
            if isinstance(other, Floater) and other.spot == piece.middle:
                other.row += 1
        self._flourishes.append(Floater(seconds, piece.middle, piece.creature.size, words, color, height))

    def mark(self, event: Event) -> float:
        """Returns how long to dwell on it."""
        return self._show_harm(event) or self._show_news(event)

    def _show_harm(self, event: Event) -> float:
        pieces = self._tableau.pieces
        match event:
            case happened.Attacked():
                return self._strike(pieces[event.target], event)
            case happened.Damaged():
                self._damage_roll(pieces[event.unit], event)
                return 0.34
            case happened.Healed():
                self.play("heal")
                self.say(pieces[event.unit], f"+{event.amount}", theme.GOOD, _NUMBER)
                self._flourishes.append(Ripple(0.5, pieces[event.unit].middle, theme.GOOD))
                return 0.35
            case happened.GainedTemporaryHp():
                self.say(pieces[event.unit], f"{event.temporary_hp} temporary", WARDED)
                return 0.25
            case happened.Bloodied():
                self.say(pieces[event.unit], "Bloodied", theme.BAD)
                return 0.15
            case happened.Downed():
                self.play("down")
                return 0.2
        return 0

    def _strike(self, target: Piece, event: happened.Attacked) -> float:
        result = event.attack_roll.result
        self.play("glance" if result == "blocked" else result)
        if result != "hit" or not event.attack_roll.damage_rolls:
            self.say(target, RESULTS[result], theme.GOLD if result == "critical" else theme.PARCHMENT, 18)
        if result != "miss":
            color, reach = (theme.GOLD, 1.1) if result == "critical" else (theme.WHITE, 0.65)
            self._flourishes.append(Sparks(0.28, target.middle, color, reach))
        return 0 if event.attack_roll.damage_rolls else 0.38

    def _damage_roll(self, victim: Piece, event: happened.Damaged) -> None:
        victim.flash = 1.2 if event.amount else 0
        self.say(
            victim, f"−{event.amount}" if event.amount else "No damage", theme.BAD, _NUMBER if event.amount else _WORDS
        )
        if event.cause != "attack":
            self.play("hit")
            self._camera.follow(victim.middle)

    def _show_news(self, event: Event) -> float:
        pieces = self._tableau.pieces
        match event:
            case happened.TurnBegan():
                piece = pieces[event.unit]
                self._camera.follow(piece.middle, margin=6)
                self._flourishes.append(Ripple(0.4, piece.middle, theme.WHITE, 0.3 + piece.creature.size * 0.6))
                return 0.4 if self._camera.gliding else 0.16
            case happened.StatusBegan() if not pieces[event.unit].down:
                status_effect = event.status.status_effect
                self.play("condition")
                words = capital(", ".join(status_effect.conditions) or status_effect.name)
                self.say(pieces[event.unit], words, EMBER if status_effect.harmful else WARDED)
                return 0.25
            case happened.Rolled() if event.check.passed is not None:
                check = event.check
                self._camera.follow(pieces[event.unit].middle)
                words = f"{capital(check.name)}: {check.total}, {'succeeds' if check.passed else 'fails'}"
                self.say(pieces[event.unit], words, theme.GOOD if check.passed else theme.MUTED)
                return 0.55
            case happened.TurnLost() | happened.Canceled() if not pieces[event.unit].down:
                lost = isinstance(event, happened.TurnLost)
                self.say(pieces[event.unit], "Cannot act" if lost else "Stopped", theme.MUTED)
                return 0.4
            case happened.ChangedSide() | happened.Delayed() | happened.Readied():
                self.say(pieces[event.unit], type(event).__name__, theme.GOLD)
                return 0.4
            case happened.BattleEnded():
                return 0.9
        return 0
