"""The sheets for a creature and for a ready-made warband."""

from typing import Annotated, ClassVar, TypedDict

from msgspec import Meta, field

from game.model.conditions import Way
from game.model.creatures import Creature
from game.model.powers import Power
from game.model.statuses import StatusEffect
from game.rules.sheets.base import ContentError, Entry, EntryIndex, Points, Prose, one_of
from game.rules.sheets.building import Builder
from game.rules.sheets.effects import SQUARES, Immunities, ResistanceTable, Size
from game.rules.sheets.status_building import resistances


class CommonFields(TypedDict):
    """The fields of a `Creature` that are the same in every rule set."""

    kind: str
    name: str
    figure: str
    flavor: str
    points: int
    size: int
    flies: bool


class CreatureSheet(Entry, kw_only=True):
    """The keys that every creature has. A rule set subclasses this to add its numbers."""

    figure: Prose = ""
    flavor: Prose = ""
    points: Points | None = None
    size: Size = "medium"
    flies: bool = False
    resist: ResistanceTable = field(default_factory=dict)
    vulnerable: ResistanceTable = field(default_factory=dict)
    immune: Immunities = ()
    moves: tuple[Way, ...] = ()
    traits: Annotated[tuple[Annotated[str, one_of("trait")], ...], Meta(max_length=8)] = ()
    powers: Annotated[tuple[Annotated[str, one_of("power")], ...], Meta(max_length=16)] = ()

    is_creature: ClassVar[bool] = True

    def __post_init__(self) -> None:
        for key, listed in (("traits", self.traits), ("powers", self.powers)):
            for twice in (one for one in listed if listed.count(one) > 1):
                raise ContentError(key, f'"{twice}" is listed twice.')

    def creature(self, kind: str, entries: EntryIndex) -> Creature:
        """Builds the creature with its final numbers, or raises a `ContentError`."""
        raise NotImplementedError

    def common_fields(self, kind: str, default_points: int) -> CommonFields:
        return CommonFields(
            kind=kind,
            name=self.name,
            figure=self.figure,
            flavor=self.flavor,
            points=default_points if self.points is None else self.points,
            size=SQUARES[self.size],
            flies=self.flies,
        )

    def trait_effects(self, builder: Builder) -> tuple[StatusEffect, ...]:
        listed, natural = builder.listed_traits(self.traits), resistances(self.resist, self.vulnerable, {})
        nature = StatusEffect("Nature", "end_of_encounter", resistances=natural, immune=self.immune, ways=self.moves)
        return (*listed, nature) if natural or self.immune or self.moves else listed


def basics_first(*powers: Power) -> tuple[Power, ...]:
    """Returns a creature's powers with those that take the place of a basic attack in front, where they are found."""
    return tuple(sorted(powers, key=lambda power: not power.replaces))


class WarbandSheet(Entry, kw_only=True):
    creatures: Annotated[tuple[Annotated[str, one_of("creature")], ...], Meta(min_length=1, max_length=50)]
