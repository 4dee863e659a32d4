"""The teaching battle's coach. It only advises, from how things stand, so no dice and no choice can derail it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from game.battle import Unit
from game.grid.space import Space, Square, distance
from game.model.commands import Command, Shift, Walk
from game.model.powers import MELEE
from game.ui.battle.plans import Plan, attacks_left, foes_of
from game.ui.battle.turn import Turn

Lesson = Literal["Move", "Shift", "Flank", "Cover"]
LESSONS: tuple[Lesson, ...] = get_args(Lesson)


class Advice(NamedTuple):
    title: str
    text: str
    square: Square | None = None
    """To be pointed out on the board."""
    lesson: Lesson | None = None


WAITING = Advice(
    "Watch", "Every roll goes in the log at the right. Point at a line to see its dice. Space skips ahead."
)
PLACING = Advice("Pick a square", "That power moves a creature. Click a gold square, or leave it where it is.")
REACTING = Advice("A reaction", "Something has happened that you may answer at once. The odds are at the right.")


class Coach:
    def __init__(self) -> None:
        self.learned: set[Lesson] = set()
        self._advised: tuple[Turn, Advice] | None = None

    def advice(self, turn: Turn) -> Advice:
        if self._advised is None or self._advised[0] is not turn:
            teachers = {"Shift": _shift, "Cover": _cover, "Move": _move, "Flank": _flank}
            open_ones = (teach(turn) for lesson, teach in teachers.items() if lesson not in self.learned)
            self._advised = turn, next(filter(None, open_ones), None) or self._carry_on(turn)
        return self._advised[1]

    def meanwhile(self, active: int | None) -> Advice:
        """The last advice stays up while the deeds that it was about play out."""
        return self._advised[1] if self._advised and self._advised[0].unit.id == active else WAITING

    def observe(self, turn: Turn, commands: Sequence[Command], plan: Plan | None) -> None:
        """Cover counts only once it has been pointed out, since a creature can have it by chance."""
        here = turn.unit.at(plan.end) if plan else turn.unit
        shown: dict[Lesson, object] = {
            "Move": isinstance(commands[0], Walk),
            "Shift": isinstance(commands[0], Shift) and turn.battle.provoked_by(turn.unit),
            "Flank": plan and any(odds.flanker is not None for odds in plan.deed.odds),
            "Cover": self.advice(turn).lesson == "Cover" and _sheltered_from(turn, here),
        }
        self.learned |= {lesson for lesson, done in shown.items() if done}

    def _carry_on(self, turn: Turn) -> Advice:
        done = "You know the basics" if len(self.learned) == len(LESSONS) else ""
        if turn.unused_attack:
            foe = turn.unused_attack[1]
            text = (
                f"Point at {foe.name} for the exact odds, and click to attack. The numbered buttons are other attacks."
            )
            return Advice(done or "Attack", text, foe.space.square)
        if attacks_left(turn.battle, turn.unit) and turn.ranging.reaches:
            return Advice(done or "Close in", "Point at a goblin. If it is too far away, one click moves and attacks.")
        text = f"Press End turn, or E. Pointing at {turn.unit.name} first shows the danger of staying there."
        return Advice(done or "End the turn", text)


def _move(turn: Turn) -> Advice | None:
    if not (safe := _safe(turn, "walk")) or not (foes := foes_of(turn.battle, turn.unit)):
        return None
    flanking = turn.ranging.flanking()
    goal = min(safe, key=lambda at: (at not in flanking, min(distance(Space(*at), foe.space) for foe in foes)))
    text = (
        f"{turn.unit.name} can walk to any lit square. Point at one to see the danger there, then click the marked one."
    )
    return Advice("Move", f"{text} Until a die is rolled, Undo takes it back.", goal, "Move")


def _shift(turn: Turn) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    threats = battle.provoked_by(unit)
    clear = [at for at in _safe(turn, "shift") if not battle.provoked_by(unit.at(at))]
    if not (threats and clear and _suits_ranged_lessons(turn)):
        return None
    goal = max(clear, key=lambda at: (bool(_sheltered_from(turn, unit.at(at))), at[1] == unit.space.y))
    text = (
        f"If {unit.name} shoots or walks from here, {threats[0].name} gets an opportunity attack. "
        "A shift is one careful step that provokes nothing: click the marked square."
    )
    return Advice("Shift away", text, goal, "Shift")


def _flank(turn: Turn) -> Advice | None:
    battle, unit = turn.battle, turn.unit
    if not any(power.shape == "melee" and power.group != "basic" for power in attacks_left(battle, unit)):
        return None
    for at in (unit.space.square, *_nearest_first(unit, _safe(turn, "walk") + _safe(turn, "shift"))):
        for foe in foes_of(battle, unit):
            if (partner := battle.odds(unit.at(at), unit.power(MELEE), foe).flanker) is None:
                continue
            between = f"{foe.name} between {unit.name} and {battle.units[partner].name}"
            if at == unit.space.square:
                text = f"With {between}, both hit more often. Point at it to see the bonus, and click to attack."
                return Advice("Strike from the flank", text, foe.space.square, "Flank")
            return Advice("Flank", f"Gold squares flank. Click the marked one, to put {between}.", at, "Flank")
    return None


def _cover(turn: Turn) -> Advice | None:
    unit = turn.unit
    if not _suits_ranged_lessons(turn):
        return None
    for at in (unit.space.square, *_nearest_first(unit, _safe(turn, "walk") + _safe(turn, "shift"))):
        if shooter := _sheltered_from(turn, unit.at(at)):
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


def _suits_ranged_lessons(turn: Turn) -> bool:
    """They are the archer's, but anyone will do once the first round has gone by without them."""
    shoots = any(power.shape == "ranged" and power.group != "basic" for power in turn.unit.powers)
    return shoots or turn.battle.round > 1


def _safe(turn: Turn, move_kind: Literal["walk", "shift"]) -> list[Square]:
    reach = turn.ranging.reaches.get(move_kind)
    return reach.window.squares_of(reach.safe_ends) if reach else []


def _nearest_first(unit: Unit, squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda at: distance(unit.space, Space(*at)))


def _sheltered_from(turn: Turn, unit: Unit) -> Unit | None:
    """Of the enemies that could shoot at it, but only into cover, the one that shoots farthest."""
    shots = [(foe, power) for foe in foes_of(turn.battle, unit) for power in foe.powers]
    for foe, power in sorted(shots, key=lambda shot: -shot[1].range):
        odds = turn.battle.odds(foe, power, unit) if power.shape == "ranged" else None
        if odds and odds.forecast and odds.cover != "none":
            return foe
    return None
