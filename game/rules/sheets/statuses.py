"""The sheets for traits, auras, and the statuses that powers apply."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from game.model.statuses import Affects, Aura, Bonus, Condition, Damage, Duration, Resistance, StatusEffect, When
from game.rules.sheets.base import Adjustment, Amount, ContentError, Entry, Percentage, Sheet, one_of
from game.rules.sheets.damage import DamageType, check_unconditional

Conditions = tuple[Annotated[Condition, one_of("condition")], ...]
Bonuses = dict[Annotated[str, one_of("bonus")], Adjustment]
Keyword = Annotated[str, one_of("keyword")]
Damages = Annotated[tuple[Damage, ...], Meta(max_length=3)]
ResistedType = Literal[DamageType, "all"]
ResistanceTable = dict[ResistedType, Amount]


def resistances(
    resist: ResistanceTable, vulnerable: ResistanceTable, percent: ResistanceTable
) -> tuple[Resistance, ...]:
    return (
        *(Resistance(kind, amount) for kind, amount in sorted(resist.items())),
        *(Resistance(kind, -amount) for kind, amount in sorted(vulnerable.items())),
        *(Resistance(kind, percent=share) for kind, share in sorted(percent.items())),
    )


def _bonus_effect(name: str, sheet: "AuraSheet | TraitSheet", keyword: str = "") -> StatusEffect:
    """Returns a sheet's bonuses and extra damage as a status, limited by its `when`."""
    bonuses = (Bonus(to, by, sheet.when, keyword if to == "saves" else "") for to, by in sorted(sheet.bonus.items()))
    extra = (replace(damage, when=sheet.when) if damage.when == "always" else damage for damage in sheet.extra_damage)
    return StatusEffect(name, "end_of_encounter", bonuses=tuple(bonuses), extra_damage=tuple(extra))


class AuraSheet(Sheet, kw_only=True):
    radius: Annotated[int, Meta(ge=1, le=10)]
    affects: Affects = "enemies"
    damage: Damage | None = None
    bonus: Bonuses = field(default_factory=dict)
    extra_damage: Damages = ()
    when: When = "always"

    def __post_init__(self) -> None:
        check_unconditional("damage", self.damage)
        if not (self.damage or self.bonus or self.extra_damage):
            raise ContentError("", "this aura does nothing. Give it damage, bonus or extra_damage.")
        for to in self.bonus.keys() & {"speed", "saves"}:
            raise ContentError(
                f"bonus.{to}", "an aura's bonus counts only in attacks made by or on a creature inside it."
            )

    def aura(self, name: str) -> Aura:
        grants = _bonus_effect(name, self) if self.bonus or self.extra_damage else None
        return Aura(self.radius, self.affects, self.damage, grants)


class TraitSheet(Entry, kw_only=True):
    """A permanent status."""

    bonus: Bonuses = field(default_factory=dict)
    extra_damage: Damages = ()
    when: When = "always"
    saves_against: Keyword = ""
    regeneration: Amount = 0
    resist: ResistanceTable = field(default_factory=dict)
    resist_percent: dict[ResistedType, Percentage] = field(default_factory=dict)
    vulnerable: ResistanceTable = field(default_factory=dict)
    aura: AuraSheet | None = None

    def __post_init__(self) -> None:
        if self.when != "always" and not (self.bonus or self.extra_damage):
            raise ContentError("when", "there is no bonus or extra_damage here for it to limit.")
        if self.when != "always" and self.bonus.keys() & {"speed", "saves"}:
            raise ContentError("when", "it is about an attack, so it cannot limit a bonus to speed or saves.")
        if self.saves_against and "saves" not in self.bonus:
            raise ContentError("saves_against", "there is no bonus to saves here for it to limit.")

    def trait(self, name: str = "") -> StatusEffect:
        name = self.name or name
        return replace(
            _bonus_effect(name, self, self.saves_against),
            regeneration=self.regeneration,
            resistances=resistances(self.resist, self.vulnerable, self.resist_percent),
            aura=self.aura.aura(name) if self.aura else None,
        )


class StatusSheet(TraitSheet, kw_only=True):
    """A status that a power applies for a duration."""

    condition: Conditions = ()
    ongoing: Damage | None = None
    exposes: Damage | None = None
    punishes: Damage | None = None
    until: Annotated[Duration, one_of("duration")] | None = None
    segments: Annotated[int, Meta(ge=0, le=1000)] = 0
    keyword: Keyword = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_unconditional("ongoing", self.ongoing)
        check_unconditional("punishes", self.punishes)
        if "ongoing" in self.condition:
            raise ContentError("condition", 'ongoing damage has a key of its own, such as ongoing = "5 fire".')
        if self.punishes and "marked" not in self.condition:
            raise ContentError("punishes", 'only a mark punishes. Add condition = "marked".')
        if self.until and self.segments:
            raise ContentError("segments", "give either until or segments, not both.")
        if (self.until or self.segments) and not self.status_effect(""):
            raise ContentError(
                "until", "nothing here lasts. Add a condition other than prone, a bonus or ongoing damage."
            )

    def status_effect(self, name: str) -> StatusEffect | None:
        """Returns the status on the sheet, if there is one. It leaves out prone, which has no duration."""
        status = replace(
            self.trait(name),
            conditions=tuple(condition for condition in self.condition if condition != "prone"),
            ongoing=self.ongoing,
            exposes=self.exposes,
            punishes=self.punishes,
        )
        if status == StatusEffect(status.name, status.until):
            return None
        usual: Duration = "held" if "grabbed" in self.condition else "end_of_target_turn"
        until = "ticks" if self.segments else self.until or usual
        return replace(status, until=until, ticks=self.segments, keyword=self.keyword)
