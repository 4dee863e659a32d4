"""A monster's sheet, which states its final numbers. Those that it leaves out are the defaults for its level."""

from functools import partial
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.model.creatures import Creature
from game.model.fields import Frozen
from game.model.powers import MELEE, RANGED, Power
from game.rules.d20.actions import common_actions
from game.rules.d20.creature import D20Creature
from game.rules.d20.sheets.creatures import D20CreatureSheet, experience
from game.rules.d20.sheets.powers import FISTS, D20PowerSheet, RangedSheet, Weapon
from game.rules.sheets.base import Adjustment, ContentError, EntryIndex, HitPoints, Name, SmallAmount, Squares
from game.rules.sheets.creatures import basics_first
from game.rules.sheets.level_change import LevelChange, changed_hit_points, changed_points

Role = Literal["artillery", "brute", "controller", "leader", "lurker", "skirmisher", "soldier"]
DefenseScore = Annotated[int, Meta(ge=1, le=99)]


class _Rank(Frozen):
    hit_points: int
    experience: float
    saves: int = 0
    action_points: int = 0


_RANKS = {
    "minion": _Rank(hit_points=0, experience=0.25),
    "standard": _Rank(hit_points=1, experience=1),
    "elite": _Rank(hit_points=2, experience=2, saves=2, action_points=1),
    "solo": _Rank(hit_points=4, experience=5, saves=5, action_points=2),
}
_DEFAULT_HIT_POINTS = (24, 8)
_HIT_POINTS = {"brute": (26, 10), "artillery": (21, 6), "lurker": (21, 6)}
"""By role: the base hit points, and those for each level."""
_AC, _OTHER_DEFENSES, _ATTACK_ON_AC, _ATTACK_ON_OTHERS = 14, 12, 5, 3
"""The default defenses and attack bonuses, before the level is added."""


class MonsterSheet(D20CreatureSheet, kw_only=True):
    family: Name = ""
    role: Role = "skirmisher"
    rank: Literal["minion", "standard", "elite", "solo"] = "standard"
    hp: HitPoints | None = None
    surges: SmallAmount = 1
    ac: DefenseScore | None = None
    fortitude: DefenseScore | None = None
    reflex: DefenseScore | None = None
    will: DefenseScore | None = None
    speed: Squares = 6
    initiative: Adjustment | None = None
    melee: D20PowerSheet | None = None
    ranged: RangedSheet | None = None
    level_change: LevelChange = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rank == "minion" and self.hp not in (None, 1):
            raise ContentError("hp", "a minion has 1 hit point. Write hp = 1, or change its rank.")
        for key, basic in ((MELEE, self.melee), (RANGED, self.ranged)):
            if basic and not _is_basic(basic, key):
                raise ContentError(
                    key, f"a basic attack is a standard, at-will {key} attack on one enemy, with its own damage."
                )

    def creature(self, kind: str, entries: EntryIndex) -> Creature:
        rank = _RANKS[self.rank]
        base, per_level = _HIT_POINTS.get(self.role, _DEFAULT_HIT_POINTS)
        sheets = self._basic_attacks()
        bare = {key: self._power(key, sheet, {}) for key, sheet in sheets.items()}
        builder = self.builder(kind, entries, partial(self._power, basics=bare))
        basics = [
            replace(power, group="basic") for key, sheet in sheets.items() for power in builder.powers(key, sheet)
        ]
        traits, powers = self.trait_effects(builder), builder.listed_powers(self.powers)
        hp = self.hp or max(1, (base + per_level * self.level) * rank.hit_points)
        change = self.level_change
        hp = 1 if self.rank == "minion" else changed_hit_points(hp, change)
        common = self.common_fields(kind, round(experience(self.level) * rank.experience))
        common["points"] = changed_points(common["points"], change)
        return D20Creature(
            **common,
            **self.skills(),
            role=self._role_line(),
            minion=self.rank == "minion",
            hp=hp,
            surges=self.surges,
            surge_value=hp // 4,
            speed=self.speed,
            ac=(self.ac or _AC + self.level) + change,
            fortitude=(self.fortitude or _OTHER_DEFENSES + self.level) + change,
            reflex=(self.reflex or _OTHER_DEFENSES + self.level) + change,
            will=(self.will or _OTHER_DEFENSES + self.level) + change,
            initiative=self.check("dexterity") if self.initiative is None else self.initiative,
            saves=rank.saves,
            traits=traits,
            shared_powers=builder.shared_powers,
            powers=basics_first(
                *basics, *powers, *common_actions(self.check("strength"), rank.action_points, hero=False)
            ),
        )

    def _role_line(self) -> str:
        """Returns the line under its name, such as "Level 3 elite leader (Warren)"."""
        title = {"minion": "minion", "standard": self.role}.get(self.rank, f"{self.rank} {self.role}")
        return f"Level {max(1, self.level + self.level_change)} {title}" + (f" ({self.family})" if self.family else "")

    def _basic_attacks(self) -> dict[str, D20PowerSheet]:
        sheets = {MELEE: self.melee or D20PowerSheet(name="Fists", damage=(FISTS,)), RANGED: self.ranged}
        return {
            key: replace(sheet, name=sheet.name or f"{key.title()} Attack") for key, sheet in sheets.items() if sheet
        }

    def _power(self, key: str, sheet: D20PowerSheet, basics: dict[str, Power]) -> Power:
        """Builds a power for this monster. One with `weapon_dice` takes its numbers from the basic attack."""
        bonus = self.level + (_ATTACK_ON_AC if sheet.defense == "ac" else _ATTACK_ON_OTHERS)
        bonus, weapon = bonus + self.level_change, None
        if sheet.uses_weapon:
            basic = basics.get(RANGED if sheet.shoots else MELEE)
            if not (basic and basic.attack):
                raise ContentError(RANGED, f"it is missing, and {sheet.name} needs a ranged basic attack.")
            bonus, weapon = basic.attack.bonus, Weapon(basic.attack.damage[0], basic.range, basic.long_range)
        attack = bonus if sheet.attack is None else sheet.attack + self.level_change
        return sheet.build(key, attack, self._damage_change(sheet), weapon)

    def _damage_change(self, sheet: D20PowerSheet) -> int:
        """Returns what `level_change` adds to a power's own damage. It never takes the least roll below 1."""
        if sheet.weapon_dice or not sheet.damage or not self.level_change:
            return 0
        roll = sheet.damage[0].roll
        change = int(self.level_change / 2) if self.rank == "minion" else self.level_change
        return max(change, min(0, 1 - roll.count - roll.bonus))


def _is_basic(sheet: D20PowerSheet, shape: str) -> bool:
    shapes = (shape, None) if shape == MELEE else (shape,)
    plain = sheet.written_shape in shapes and (sheet.action, sheet.usage, sheet.targets) == ("standard", "at_will", 1)
    return (
        plain
        and bool(sheet.damage)
        and not (sheet.recharge or sheet.needs or sheet.uses_weapon or sheet.affects or sheet.before)
    )
