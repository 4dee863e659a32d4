"""The forces that a roster can field, from the weakest to the strongest. Each is the one before with one gain."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.generator.roster import FEWEST, Recruit, Roster, worth
from game.generator.variants import MOST_LEVELS, creature_of, variant_kind
from game.grid.space import Square
from game.model.fields import Amount, BoardSquare, Frozen, Round
from game.model.heroes import Hero, Member

_LOWEST, _NEWCOMER, _HIGHEST = -5, -4, 5
"""Changes from a recruit's usual level: of the weakest force, of one who has just joined, and of the strongest."""
_BOSS_LEAD = 2
"""In a weak force, a boss is this many levels nearer to its usual one than its followers are."""
_WOUNDED_HIT_POINTS, _WOUNDED_WORTH = 1 / 3, 0.55
_WORTH_PER_ROUND_LATE = 0.85


class Enemy(Frozen):
    """One creature of a generated battle's enemy."""

    kind: str
    """A bundled kind, or a variant such as "goblin_plus_2". `variants.creature_of` gives its creature."""
    square: BoardSquare
    hp: Amount | None = None
    leader: bool = False
    arrives: Round = 0
    hero: Hero | None = None
    """The built hero that it is, in a player's warband."""

    @property
    def member(self) -> Member:
        return self.hero or self.kind


class Force(NamedTuple):
    """The enemies of a battle. A `strength` of 1 is about an even fight."""

    strength: float
    enemies: tuple[Enemy, ...]


def forces_of(
    roster: Roster, rules: str, even: float, led: bool, place: Callable[[Recruit], Square | None]
) -> tuple[Force, ...]:
    """Returns every force of a roster. `place` claims a recruit's square, and one that gets none stays away."""
    recruits = [*roster.recruits[:FEWEST], *roster.minions, *roster.recruits[FEWEST:]]
    by_size = sorted(range(len(recruits)), key=lambda at: (at > 0, -creature_of(rules, recruits[at].kind).size))
    squares = {at: place(recruits[at]) for at in by_size}
    fielded: dict[int, Enemy] = {}
    forces = []
    for at, kind, wounded in _gains(roster, recruits):
        if square := squares[at]:
            hp = max(1, round(creature_of(rules, kind).hp * _WOUNDED_HIT_POINTS)) if wounded else None
            fielded[at] = Enemy(kind, square, hp, led and at == 0, recruits[at].arrives)
            enemies = tuple(fielded.values())
            forces.append(Force(sum(enemy_worth(rules, each) for each in enemies) / even, enemies))
    first = sum(bool(squares[at]) for at in range(FEWEST)) - 1
    return tuple(_growing(forces[first:]))


def enemy_worth(rules: str, enemy: Enemy) -> float:
    late = _WORTH_PER_ROUND_LATE ** max(0, enemy.arrives - 1)
    return worth(rules, enemy.kind) * late * (_WOUNDED_WORTH if enemy.hp else 1)


def _gains(roster: Roster, recruits: list[Recruit]) -> Iterator[tuple[int, str, bool]]:
    """Yields each change in turn: the index of a place, the kind that now fills it, and whether it is wounded."""

    def gain(at: int, change: int, wounded: bool = False) -> tuple[int, str, bool]:
        total = max(-MOST_LEVELS, min(MOST_LEVELS, recruits[at].level_change + change))
        return at, variant_kind(recruits[at].kind, total), wounded

    first, later = range(FEWEST), range(FEWEST + len(roster.minions), len(recruits))
    yield from (gain(at, _LOWEST) for at in first)
    raises = [(change, at) for change in range(_LOWEST + 1, 1) for at in first]
    raises.sort(key=lambda each: each[0] - _BOSS_LEAD * (roster.has_boss and each[1] == 0))
    yield from (gain(at, change) for change, at in raises)
    yield from (gain(at, 0) for at in range(FEWEST, later.start))
    for at in later:
        if minion := roster.stand_in:
            yield at, variant_kind(minion.kind, minion.level_change), False
        else:
            yield gain(at, _NEWCOMER, wounded=True)
        yield from (gain(at, change) for change in range(_NEWCOMER, 1))
    promoted = [at for at in (*first, *later) if at or not roster.has_boss]
    yield from (gain(at, change) for change in range(1, _HIGHEST + 1) for at in promoted)


def _growing(forces: list[Force]) -> Iterator[Force]:
    """Yields the forces that are stronger than all before them."""
    strongest = 0.0
    for force in forces:
        if force.strength > strongest:
            strongest = force.strength
            yield force
