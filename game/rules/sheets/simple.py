"""The sheets that `glance` and `percentile` share: weapons, spells, and a creature that carries them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, TypeVar, get_args

from msgspec import Meta

from game.model.powers import MELEE, RANGED, Attack, Power
from game.model.statuses import Damage, Duration
from game.rules.sheets.base import ContentError, Distance, Entry, EntryIndex, Prose, one_of
from game.rules.sheets.creatures import CreatureSheet
from game.rules.sheets.damage import check_unconditional
from game.rules.sheets.level_change import LevelChange, changed_points
from game.rules.sheets.powers import LONGEST_REACH, PowerSheet

FISTS = "fists"
DEFAULT_POINTS = 20
DURATIONS = (
    *(duration for duration in get_args(Duration) if duration not in ("held", "ticks", "inside")),
    "next_attack",
)
ACTIONS = ("standard", "move", "free", "automatic")
"""What a power may cost: the turn's attack, its move, or neither."""
BANS = ("opportunity_attacks", "limited_powers", "shifting", "teleporting", "healing", "attacks_on_source")
OMITTED = frozenset({"surge", "gain_surges", "punishes"})
"""The keys for what neither rule set has."""


class BaseWeaponSheet(Entry, kw_only=True):
    """A weapon. With a `range` it is a ranged one."""

    flavor: Prose = ""
    damage: Damage
    reach: Annotated[int, Meta(ge=1, le=LONGEST_REACH)] = 1
    range: Distance | None = None

    def __post_init__(self) -> None:
        if self.range and self.reach > 1:
            raise ContentError("reach", "a weapon has a reach or a range, not both. Make two weapons of it.")
        check_unconditional("damage", self.damage)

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


W = TypeVar("W", bound=BaseWeaponSheet)


class BaseSpellSheet(PowerSheet, kw_only=True):
    damage: Damage | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_unconditional("damage", self.damage)
        if "surge" in self.needs:
            raise ContentError("needs", "these rules have no surges.")


class SimpleCreatureSheet(CreatureSheet, kw_only=True):
    weapons: Annotated[tuple[Annotated[str, one_of("weapon")], ...], Meta(max_length=4)] = ()
    armor: Annotated[str, one_of("armor")] = "none"
    level_change: LevelChange = 0
    fallback_ranged: ClassVar[str] = ""
    """The weapon of a creature that lists no ranged one."""

    @property
    def points_after_change(self) -> int:
        return changed_points(DEFAULT_POINTS if self.points is None else self.points, self.level_change)

    def keyed_weapons(self, sheet: type[W], entries: EntryIndex) -> Iterator[tuple[str, W]]:
        """Yields each weapon with the key of its attack. The first melee and ranged ones make the basic attacks."""
        weapons = {key: entries.get(sheet, key) for key in self.weapons}
        if all(weapon.range for weapon in weapons.values()):
            weapons[FISTS] = entries.get(sheet, FISTS)
            if weapons[FISTS].range:
                raise ContentError("weapons", "it needs a melee weapon, and fists have been given a range.")
        if self.fallback_ranged and not any(weapon.range for weapon in weapons.values()):
            weapons[self.fallback_ranged] = entries.get(sheet, self.fallback_ranged)
        basics = {MELEE, RANGED}
        for key, weapon in weapons.items():
            basic = RANGED if weapon.range else MELEE
            yield basic if basic in basics else key, weapon
            basics.discard(basic)


def check_keys(powers: Sequence[Power]) -> None:
    """Refuses two powers with one key."""
    for key, count in Counter(power.key for power in powers).items():
        if count > 1:
            raise ContentError("powers", f'it already has an attack or action called "{key}". Choose another key.')
