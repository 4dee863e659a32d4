"""What the sheets of `glance` and `percentile` share: weapons that become attacks, and the words for effects."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from game.model.powers import MELEE, RANGED, Attack, Power
from game.model.statuses import Damage
from game.rules.sheets.base import Distance, Entry, Mistake, Prose, Shelf, one_of
from game.rules.sheets.damage import check_plain
from game.rules.sheets.powers import LONGEST_REACH, PowerSheet

FISTS = "fists"
USUAL_POINTS = 20
DURATIONS = (
    "end_of_target_turn",
    "start_of_target_turn",
    "end_of_source_turn",
    "start_of_source_turn",
    "end_of_round",
    "end_of_encounter",
    "save_ends",
)
OMITTED = frozenset({"trigger", "surge", "extra_action", "punishes"})
"""Keys for what neither rule set has."""

Weapons = Annotated[tuple[Annotated[str, one_of("weapon")], ...], Meta(max_length=4)]
Armor = Annotated[str, one_of("armor")]


class ArmSheet(Entry, kw_only=True):
    """A weapon. With a `range` it is a ranged one."""

    flavor: Prose = ""
    damage: Damage
    reach: Annotated[int, Meta(ge=1, le=LONGEST_REACH)] = 1
    range: Distance | None = None

    def __post_init__(self) -> None:
        if self.range and self.reach > 1:
            raise Mistake("reach", "a weapon has a reach or a range, not both. Make two weapons of it.")
        check_plain("damage", self.damage)

    def power(self, key: str, attack: Attack) -> Power:
        return Power(
            key=key,
            name=self.name,
            flavor=self.flavor,
            group="basic" if key in (MELEE, RANGED) else "power",
            shape="ranged" if self.range else "melee",
            range=self.range or self.reach,
            attack=attack,
        )


Arm = TypeVar("Arm", bound=ArmSheet)


def wielded(keys: Sequence[str], sheet: type[Arm], shelf: Shelf) -> Iterator[tuple[str, Arm]]:
    """Each weapon with the key of its attack. The first melee and the first ranged one make the basic attacks."""
    weapons = {key: shelf.get(sheet, key) for key in keys}
    if all(weapon.range for weapon in weapons.values()):
        weapons[FISTS] = shelf.get(sheet, FISTS)
        if weapons[FISTS].range:
            raise Mistake("weapons", "it needs a melee weapon, and fists have been given a range.")
    basics = {MELEE, RANGED}
    for key, weapon in weapons.items():
        basic = RANGED if weapon.range else MELEE
        yield basic if basic in basics else key, weapon
        basics.discard(basic)


def with_bonus(damage: Damage, bonus: int) -> Damage:
    return replace(damage, roll=replace(damage.roll, bonus=damage.roll.bonus + bonus))


def check_needs(sheet: PowerSheet) -> None:
    if "surge" in sheet.needs:
        raise Mistake("needs", "these rules have no surges.")


def check_keys(powers: Sequence[Power]) -> None:
    for key, count in Counter(power.key for power in powers).items():
        if count > 1:
            raise Mistake("powers", f'it already has an attack or action called "{key}". Choose another key.')
