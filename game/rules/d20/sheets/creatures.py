"""What the sheets of heroes and monsters share."""

from collections.abc import Callable
from typing import Annotated, Literal, TypedDict, get_args

from msgspec import Meta

from game.model.powers import MELEE, RANGED, Power
from game.rules.d20 import actions
from game.rules.d20.sheets.powers import Ability, D20PowerSheet
from game.rules.sheets.base import ContentError, EntryIndex
from game.rules.sheets.building import Builder
from game.rules.sheets.creatures import CreatureSheet
from game.rules.sheets.effects import Size

EXPERIENCE = (100, 125, 150, 175, 200, 250, 300, 350, 400, 500)
"""The experience for levels 1 to 10. Each further eight levels are worth four times as much."""
TRAINING = 5
Score = Annotated[int, Meta(ge=1, le=40)]


class Skills(TypedDict):
    stature: Size
    athletics: int
    acrobatics: int


class D20CreatureSheet(CreatureSheet, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=30)] = 1
    strength: Score = 10
    dexterity: Score = 10
    constitution: Score = 10
    intelligence: Score = 10
    wisdom: Score = 10
    charisma: Score = 10
    trained: tuple[Literal["athletics", "acrobatics"], ...] = ()
    summoned: bool = False

    @property
    def half_level(self) -> int:
        return self.level // 2

    def modifier(self, ability: Ability) -> int:
        score: int = getattr(self, ability)
        return score // 2 - 5

    def check(self, ability: Ability) -> int:
        return self.half_level + self.modifier(ability)

    def skills(self) -> Skills:
        return Skills(
            stature=self.size,
            athletics=self.check("strength") + TRAINING * ("athletics" in self.trained),
            acrobatics=self.check("dexterity") + TRAINING * ("acrobatics" in self.trained),
        )

    def builder(self, kind: str, entries: EntryIndex, make: Callable[[str, D20PowerSheet], Power]) -> Builder:
        for key in self.powers:
            if key in (MELEE, RANGED, *actions.KEYS):
                raise ContentError("powers", f'"{key}" is the key of an action that the rules give. Rename the power.')
        stats = {ability: self.modifier(ability) for ability in get_args(Ability)}
        return Builder(kind, entries, D20PowerSheet, make, {**stats, "level": self.level})


def experience(level: int) -> int:
    return EXPERIENCE[level - 1] if level <= len(EXPERIENCE) else 4 * experience(level - 8)
