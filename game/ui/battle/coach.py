"""The teaching battle's coach. It only advises, from how things stand, so no dice and no choice can derail it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from game.battle import Unit
from game.grid.space import Space, Square, distance
from game.model.commands import Command, Shift, Walk
from game.model.powers import MELEE
from game.ui.app import actions
from game.ui.battle.plans import Plan, attacks_left, enemies_of
from game.ui.battle.turn import TurnDecision

Lesson = Literal["Move", "Shift", "Flank", "Cover"]
LESSONS: tuple[Lesson, ...] = get_args(Lesson)


class Advice(NamedTuple):
    title: str
    text: str
    square: Square | None = None
    lesson: Lesson | None = None


WAITING = Advice(
    "Watch",
    f"Every roll goes in the log at the right. Point at a line to see its dice. {actions.SKIP.label} skips ahead.",
)
PLACING = Advice("Pick a square", "That power moves a creature. Click a gold square, or leave it where it is.")
REACTING = Advice("A reaction", "Something has happened that you may answer at once. The odds are at the right.")


class Coach:
    def __init__(self) -> None:
        self.learned: set[Lesson] = set()
        self._advised: tuple[TurnDecision, Advice] | None = None

    def advice(self, turn: TurnDecision) -> Advice:
        if self._advised is None or self._advised[0] is not turn:
            teachers = {"Shift": _shift, "Cover": _cover, "Move": _move, "Flank": _flank}
            open_ones = (teach(turn) for lesson, teach in teachers.items() if lesson not in self.learned)
            self._advised = turn, next(filter(None, open_ones), None) or self._general_advice(turn)
        return self._advised[1]

    def meanwhile(self, active: int | None) -> Advice:
        """Returns the advice to show during animation: the last one, while the same unit is acting."""
        return self._advised[1] if self._advised and self._advised[0].unit.id == active else WAITING

    def observe(self, turn: TurnDecision, commands: Sequence[Command], plan: Plan | None) -> None:
        """Ticks off the lessons that commands show. Cover counts only once pointed out, since it can be luck."""
        here = turn.unit.at(plan.end) if plan else turn.unit
        shown: dict[Lesson, object] = {
            "Move": isinstance(commands[0], Walk),
            "Shift": isinstance(commands[0], Shift) and turn.battle.provoked_by(turn.unit),
            "Flank": plan and any(odds.flanker is not None for odds in plan.action.odds),
            "Cover": self.advice(turn).lesson == "Cover" and _has_cover_from(turn, here),
        }
        self.learned |= {lesson for lesson, done in shown.items() if done}

    def _general_advice(self, turn: TurnDecision) -> Advice:
        done = "You know the basics" if len(self.learned) == len(LESSONS) else ""
        if turn.unused_attack:
            enemy = turn.unused_attack[1]
            text = f"Point at {enemy.name} for the exact odds, and click to attack."
            return Advice(done or "Attack", f"{text} The numbered buttons are other attacks.", enemy.space.square)
        if attacks_left(turn.battle, turn.unit) and turn.moves.reaches:
            return Advice(done or "Close in", "Point at a goblin. If it is too far away, one click moves and attacks.")
        key = actions.END_TURN.label
        text = f"Press End turn, or {key}. Pointing at {turn.unit.name} first shows the danger of staying there."
        return Advice(done or "End the turn", text)


def _move(turn: TurnDecision) -> Advice | None:
    if not (safe := _safe(turn, "walk")) or not (enemies := enemies_of(turn.battle, turn.unit)):
        return None
    flanking = turn.moves.flanking()
    goal = min(safe, key=lambda at: (at not in flanking, min(distance(Space(*at), enemy.space) for enemy in enemies)))
    text = (
        f"{turn.unit.name} can walk to any lit square. Point at one to see the danger there, then click the marked one."
    )
    return Advice("Move", f"{text} Until a die is rolled, Undo takes it back.", goal, "Move")


def _shift(turn: TurnDecision) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    threats = battle.provoked_by(unit)
    clear = [at for at in _safe(turn, "shift") if not battle.provoked_by(unit.at(at))]
    if not (threats and clear and _suits_ranged_lessons(turn)):
        return None
    goal = max(clear, key=lambda at: (bool(_has_cover_from(turn, unit.at(at))), at[1] == unit.space.y))
    text = (
        f"If {unit.name} shoots or walks from here, {threats[0].name} gets an opportunity attack. "
        "A shift is one careful step that provokes nothing: click the marked square."
    )
    return Advice("Shift away", text, goal, "Shift")


def _flank(turn: TurnDecision) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    if not any(power.shape == "melee" and power.group != "basic" for power in attacks_left(battle, unit)):
        return None
    for at in (unit.space.square, *_nearest_first(unit, _safe(turn, "walk") + _safe(turn, "shift"))):
        for enemy in enemies_of(battle, unit):
            if (partner := battle.odds(unit.at(at), unit.power(MELEE), enemy).flanker) is None:
                continue
            between = f"{enemy.name} between {unit.name} and {battle.units[partner].name}"
            if at == unit.space.square:
                text = f"With {between}, both hit more often. Point at it to see the bonus, and click to attack."
                return Advice("Strike from the flank", text, enemy.space.square, "Flank")
            return Advice("Flank", f"Gold squares flank. Click the marked one, to put {between}.", at, "Flank")
    return None


def _cover(turn: TurnDecision) -> Advice | None:
    unit = turn.unit
    if not _suits_ranged_lessons(turn):
        return None
    for at in (unit.space.square, *_nearest_first(unit, _safe(turn, "walk") + _safe(turn, "shift"))):
        if shooter := _has_cover_from(turn, unit.at(at)):
            if at != unit.space.square:
                text = f"On the marked square, {unit.name} has cover from {shooter.name}. Point at it, then move there."
                return Advice("Take cover", text, at, "Cover")
            text = f"Here {unit.name} has cover, so {shooter.name} misses more often."
            plan = turn.plan(shooter.space.square) if turn.ability is None else None
            if not (plan and plan.commands and not plan.path):
                return Advice("Use cover", f"{text} Stay, and end the turn.", None, "Cover")
            text += f" A low wall next to you does not spoil your own aim: click {shooter.name} to shoot back."
            return Advice("Use cover", text, shooter.space.square, "Cover")
    return None


def _suits_ranged_lessons(turn: TurnDecision) -> bool:
    """Returns whether to teach shifting and cover: to an archer, or to anyone after the first round."""
    shoots = any(power.shape == "ranged" and power.group != "basic" for power in turn.unit.powers)
    return shoots or turn.battle.round > 1


def _safe(turn: TurnDecision, move_kind: Literal["walk", "shift"]) -> list[Square]:
    reach = turn.moves.reaches.get(move_kind)
    return reach.window.squares_of(reach.safe_ends) if reach else []


def _nearest_first(unit: Unit, squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda at: distance(unit.space, Space(*at)))


def _has_cover_from(turn: TurnDecision, unit: Unit) -> Unit | None:
    """Returns the enemy with the longest range among those that could shoot at a unit only through cover."""
    shots = [(enemy, power) for enemy in enemies_of(turn.battle, unit) for power in enemy.powers]
    for enemy, power in sorted(shots, key=lambda shot: -shot[1].range):
        odds = turn.battle.odds(enemy, power, unit) if power.shape == "ranged" else None
        if odds and odds.forecast and odds.cover != "none":
            return enemy
    return None
