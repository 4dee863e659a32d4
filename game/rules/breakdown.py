"""A roll broken down for the player: the numbers that go into it, and the chance of each way that it can go."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from game.model.dice import Dice
from game.model.phrases import capital, signed, span
from game.model.rolls import Check, Modifier
from game.rules.enumeration import every_outcome


class Number(NamedTuple):
    label: str
    value: str
    helps: bool | None = None
    """Whether a modifier is for or against whoever rolls. None for any other number."""


class Band(NamedTuple):
    """One way that a roll can go, such as "Hits on 20"."""

    label: str
    chance: float
    damage: Literal["", "glance", "hit"] = ""
    """Which range of damage to show with it."""


class Breakdown(NamedTuple):
    """One roll. Its last band is success, so an attack hits with the product of its rolls' last bands."""

    numbers: tuple[Number, ...]
    bands: tuple[Band, ...]

    @property
    def chance(self) -> float:
        return self.bands[-1].chance


def added_up(modifiers: Iterable[Modifier]) -> Iterator[Number]:
    """Yields a roll's own bonus, which comes first, then each modifier, and the total of several."""
    own, *others = modifiers
    yield Number(capital(own.name), signed(own.value))
    yield from map(modifier_number, others)
    if others:
        yield Number("Total", signed(sum(each.value for each in (own, *others))))


def modifier_number(modifier: Modifier) -> Number:
    return Number(capital(modifier.name), signed(modifier.value), modifier.value > 0)


def face_band(verb: str, least: int, most: int, sides: int, damage: Literal["", "glance", "hit"] = "") -> Band:
    """Returns the band of those faces from `least` to `most` that the die has."""
    least, most = max(least, 1), min(most, sides)
    if least > most:
        return Band(f"{verb} on no roll", 0.0)
    return Band(f"{verb} on {span(least, most)}{f' of a d{sides}' * (not damage)}", (most - least + 1) / sides, damage)


def break_down_save(roll: Callable[[Dice], Check]) -> Breakdown:
    """Breaks down any rule set's save of one die, by rolling it every way."""
    outcomes = list(every_outcome(roll))
    first = outcomes[0][0]
    faces = [
        face
        for check, chance in outcomes
        if check.passed
        for face in range(check.faces[0], check.faces[0] + round(chance * check.sides))
    ]
    at_most = first.against == "at most"
    need = Number(f"{capital(first.name)} needs{' at most' * at_most}", str(first.needs[0]))
    saves = face_band("Saves", min(faces, default=1), max(faces, default=0), first.sides)
    return Breakdown((need, *map(modifier_number, first.modifiers)), (saves,))
