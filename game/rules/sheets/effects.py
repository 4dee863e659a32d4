"""The sheets for traits, auras, zones and effects. Each of them can hold the others."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.model.conditions import Ban, Condition, DamageType, Way
from game.model.effects import ActionKind, Where
from game.model.phrases import spaced
from game.model.rolls import Roll
from game.model.statuses import Affects, AttackBoon, Damage, Duration
from game.model.triggers import Trigger
from game.model.when import ATTACK_FACTS, When, WhenTest
from game.rules.sheets.base import (
    Amount,
    ContentError,
    Entry,
    Percentage,
    Sheet,
    Squares,
    one_of,
    or_stat,
    refuse,
    table_or_key,
    tests,
)
from game.rules.sheets.damage import StatRoll, check_unconditional

Size = Literal["small", "medium", "large", "huge"]
SQUARES: dict[Size, int] = {"small": 1, "medium": 1, "large": 2, "huge": 3}
BASIC_ATTACKS = ("basic", "melee", "ranged")

Conditions = tuple[Annotated[Condition, one_of("condition")], ...]
Immunities = tuple[Annotated[str, one_of("immunity")], ...]
Keyword = Annotated[str, one_of("keyword")]
Damages = Annotated[tuple[Damage, ...], Meta(max_length=3)]
ResistedType = Literal[DamageType, "all"]
ResistanceTable = dict[ResistedType, Amount]
Triggers = Annotated[tuple[Trigger, ...], Meta(max_length=6)]
Effects = Annotated[tuple["EffectSheet", ...], Meta(max_length=12)]
_StatOrAmount = Annotated[int, Meta(ge=0, le=999), or_stat()]
_ForcedSquares = Annotated[int, Meta(ge=0, le=12), or_stat()]
_OwnSquares = Annotated[int, Meta(ge=0, le=12), or_stat("speed", "rest")]
_PowerKey = Annotated[str, one_of("limited power")]
_GROUPS = ("allies", "self_and_allies", "enemies", "creatures")
_To = Literal[
    "target", "self", "allies", "self_and_allies", "enemies", "creatures", "one_ally", "self_or_ally", "one_enemy"
]
_NOT_FOR_EVER = ("prone", "grabbed", "marked", "ongoing", "unconscious")


def has_any(sheet: Sheet, *keys: str) -> bool:
    return any(getattr(sheet, key) for key in keys)


class TraitSheet(Entry, kw_only=True):
    """A permanent status."""

    condition: Conditions = ()
    bonus: dict[Annotated[str, one_of("bonus")], Annotated[int, Meta(ge=-99, le=99), or_stat()]] = field(
        default_factory=dict
    )
    extra_damage: Damages = ()
    attacks: tuple[Annotated[AttackBoon, one_of("boon")], ...] = ()
    when: Annotated[When, tests()] = ()
    saves_against: Keyword = ""
    regeneration: _StatOrAmount = 0
    resist: dict[ResistedType, _StatOrAmount] = field(default_factory=dict)
    resist_percent: dict[ResistedType, Percentage] = field(default_factory=dict)
    vulnerable: dict[ResistedType, _StatOrAmount] = field(default_factory=dict)
    immune: Immunities = ()
    cannot: tuple[Annotated[Ban, one_of("ban")], ...] = ()
    moves: tuple[Way, ...] = ()
    size: Size | None = None
    figure: Annotated[str, one_of("figure")] = ""
    powers: Annotated[tuple[Annotated[object, table_or_key("power")], ...], Meta(max_length=8)] = ()
    aura: "AuraSheet | None" = None
    only_while: Annotated[When, tests("self")] = field(name="while", default=())

    def __post_init__(self) -> None:
        forever = [each for each in self.condition if each in _NOT_FOR_EVER]
        refuse(*self._errors(), ("condition", forever, f"only an effect can make a creature {''.join(forever[:1])}."))

    def _errors(self) -> list[tuple[str, object, str]]:
        outside = self.bonus.keys() & ({"saves"} if self.when == (WhenTest(("charging",)),) else {"speed", "saves"})
        of_state = all(test.about_user and not test.needs_board for test in self.only_while)
        return [
            (
                "when",
                self.when and not has_any(self, "bonus", "extra_damage", "attacks"),
                'there is no bonus or extra_damage here for it to limit. Did you mean "if" or "while"?',
            ),
            (
                "when",
                self.when and outside,
                'it is about an attack, so it cannot limit a bonus to speed or saves. Use "while".',
            ),
            (
                "saves_against",
                self.saves_against and "saves" not in self.bonus,
                "there is no bonus to saves here for it to limit.",
            ),
            (
                "while",
                not of_state,
                'it tests only the bearer\'s conditions, "bloodied", "has" and "is". For the rest, use "when".',
            ),
        ]

    @property
    def has_trait(self) -> bool:
        """Whether it does anything that lasts."""
        lasting = "bonus", "extra_damage", "attacks", "regeneration", "resist", "resist_percent", "vulnerable", "immune"
        more = "cannot", "moves", "size", "figure", "powers", "aura"
        return has_any(self, *lasting, *more) or any(each != "prone" for each in self.condition)


class AuraSheet(TraitSheet, kw_only=True):
    """The keys of a trait say what those inside have."""

    radius: Annotated[int, Meta(ge=1, le=10)]
    affects: Affects = "enemies"
    damage: Damage | None = None
    on_enter: Effects = ()
    on_start: Effects = ()
    on_end: Effects = ()

    def _errors(self) -> list[tuple[str, object, str]]:
        check_unconditional("damage", self.damage)
        return [
            *super()._errors()[1:],
            (
                "",
                not self.does_something,
                "this aura does nothing. Give it damage, a bonus, a condition or an effect such as on_start.",
            ),
            *((key, getattr(self, key), "those inside cannot be given this.") for key in ("aura", "size")),
        ]

    @property
    def does_something(self) -> bool:
        return self.has_trait or has_any(self, "damage", "on_enter", "on_start", "on_end")


class ZoneSheet(AuraSheet, kw_only=True):
    """With hazard for its terrain, its `damage` is the hazard's."""

    radius: Annotated[int, Meta(ge=0, le=10)] = 0
    terrain: Literal["difficult", "brush", "hazard", "low_wall", "wall"] | None = None

    def _errors(self) -> list[tuple[str, object, str]]:
        varies = self.terrain == "hazard" and self.damage and (self.damage.roll.count or self.damage.types[1:])
        return [*super()._errors(), ("damage", varies, "a hazard's damage is a fixed amount of one type.")]

    @property
    def does_something(self) -> bool:
        return super().does_something or bool(self.terrain)


class EffectSheet(TraitSheet, kw_only=True):
    """Any number of things that happen to the same creatures."""

    to: _To = "target"
    within: Squares = 0
    around: Literal["self", "target"] = "self"
    only: Annotated[When, tests("target")] = ()
    only_if: Annotated[When, tests()] = field(name="if", default=())
    optional: bool = False

    damage: Damage | None = None
    heal: Roll | None = None
    surge: bool = False
    temporary_hp: Roll | None = None
    gain_surges: Annotated[int, Meta(ge=-10, le=10)] = 0

    push: _ForcedSquares = 0
    pull: _ForcedSquares = 0
    slide: _ForcedSquares = 0
    shift: _OwnSquares = 0
    teleport: _OwnSquares = 0
    move: _OwnSquares = 0
    jump: _OwnSquares = 0
    way: tuple[Way, ...] = ()
    where: Literal[Where, "next_to_self"] = "anywhere"
    halt: bool = False

    cure: Conditions = ()
    remove: tuple[Annotated[str, one_of("status")], ...] = ()
    saving_throw: bool = False

    ongoing: Damage | None = None
    exposes: Damage | None = None
    punishes: Damage | None = None
    until: Annotated[Literal[Duration, "next_attack"], one_of("duration")] | None = None
    segments: Annotated[int, Meta(ge=0, le=1000)] = 0
    ends_on: Triggers = ()
    sustain: Annotated[ActionKind, one_of("cost")] | None = None
    stance: bool = False
    form: bool = False
    keyword: Keyword = ""
    reach: Annotated[int, Meta(ge=1, le=5)] = 1
    after: Effects = ()
    failed_save: Effects = ()

    zone: ZoneSheet | None = None
    summon: Annotated[str, one_of("creature")] = ""
    count: Annotated[int, Meta(ge=1, le=10)] = 1
    stays: bool = False

    extra_action: Literal[ActionKind, "true", "yes", "false", "no"] = "no"
    lose_action: ActionKind | None = None
    regain: _PowerKey = ""
    spend: _PowerKey = ""

    makes: Literal["basic", "melee", "ranged"] | None = None
    use: Annotated[tuple[Annotated[object, table_or_key("power", *BASIC_ATTACKS)], ...], Meta(max_length=6)] = ()
    choose: Annotated[tuple["EffectSheet", ...], Meta(max_length=6)] = ()

    def __post_init__(self) -> None:
        for key in ("damage", "ongoing", "punishes"):
            check_unconditional(key, getattr(self, key))
        refuse(*self._errors(), *self._recipient_errors(), *self._move_errors(), *self._status_errors())
        at_once = "damage", "heal", "surge", "temporary_hp", "gain_surges", "halt", "cure", "remove", "saving_throw"
        others = (
            "condition",
            "zone",
            "summon",
            "gained_action",
            "lose_action",
            "regain",
            "spend",
            "makes",
            "use",
            "choose",
        )
        if not (self.has_status or self.is_forced or self.is_own_move or has_any(self, *at_once, *others)):
            raise ContentError("", "this effect does nothing. Give it a condition, push, heal or the like.")

    def _recipient_errors(self) -> list[tuple[str, object, str]]:
        group = self.to not in ("target", "self")
        rolls = (("heal", None if self.surge else self.heal), ("temporary_hp", self.temporary_hp))
        return [
            (
                "within",
                group != bool(self.within),
                f'to = "{spaced(self.to) if group else "allies"}" and within go together, to say how near.',
            ),
            ("around", not group and self.around == "target", 'it goes with a group, such as to = "enemies".'),
            ("only", not group and self.only, 'it picks among a group. For a test of the target, use "if".'),
            (
                "only",
                any(ATTACK_FACTS.intersection(test.facts) - {"target_marked"} for test in self.only),
                'it is about a creature. For a test of the attack, use "if".',
            ),
            (
                "choose",
                len(self.choose) == 1,
                "a choice needs two or more effects. For one that may be left out, use optional = true.",
            ),
            *(
                (key, not self.summon, "it goes with summon.")
                for key, given in (("count", self.count > 1), ("stays", self.stays))
                if given
            ),
            *(
                (key, roll.most <= 0 and not isinstance(roll, StatRoll), f"{roll} can never give a hit point.")
                for key, roll in rolls
                if roll
            ),
        ]

    def _move_errors(self) -> list[tuple[str, object, str]]:
        amounts = "push", "pull", "slide", "shift", "teleport", "move", "jump", "regeneration"
        return [
            (
                "to",
                self.to == "self" and (self.push or self.pull),
                "a creature cannot push or pull itself. Use shift or teleport.",
            ),
            (
                "where",
                self.where != "anywhere" and not (self.is_forced or self.is_own_move),
                "there is no move here for it to limit.",
            ),
            (
                "where",
                self.to == "target" and self.where.endswith("_target") and self.is_forced,
                'the target cannot be moved in relation to itself. Did you mean "next to self"?',
            ),
            (
                "way",
                self.way and not (self.shift or self.move or self.jump),
                'it goes with shift, move or jump. For a way of moving that lasts, use "moves".',
            ),
            *((key, getattr(self, key) < 0, "it cannot be negative.") for key in amounts),
        ]

    def _status_errors(self) -> list[tuple[str, object, str]]:
        timed = has_any(self, "until", "segments", "ends_on", "sustain", "stance", "form", "after", "failed_save")
        return [
            (
                "condition",
                "ongoing" in self.condition,
                'ongoing damage has a key of its own, such as ongoing = "5 fire".',
            ),
            (
                "punishes",
                self.punishes and "marked" not in self.condition,
                'only a mark punishes. Add condition = "marked".',
            ),
            ("segments", self.until and self.segments, "give either until or segments, not both."),
            (
                "until",
                timed and not (self.has_status or self.keeps),
                "nothing here lasts. Add a condition other than prone, a bonus, ongoing damage or a name.",
            ),
            (
                "until",
                self.keeps and self.until in ("save_ends", "held"),
                "a zone or a summons lasts for a time, or until a trigger.",
            ),
            (
                "sustain",
                self.sustain and (self.segments or self.until not in (None, "end_of_source_turn")),
                "what is sustained lasts until the end of the user's next turn. Leave out until.",
            ),
            ("failed_save", self.failed_save and self.until != "save_ends", 'it needs until = "save ends".'),
            ("form", self.stance and self.form, "it is a stance or a form, not both."),
            ("reach", self.reach > 1 and not self.holds, "only a hold has one. For the power's own, use range."),
        ]

    @property
    def has_status(self) -> bool:
        """Whether it puts a status on its recipients. One with only a name and a duration is there to be tested."""
        named = (
            self.name and not self.keeps and has_any(self, "until", "segments", "ends_on", "sustain", "stance", "form")
        )
        return bool(named or self.has_trait or has_any(self, "ongoing", "exposes", "punishes"))

    @property
    def keeps(self) -> bool:
        """Whether it makes a zone or a summons that lasts as long as a status of the user's."""
        return bool(self.zone or (self.summon and not self.stays))

    @property
    def is_forced(self) -> bool:
        return has_any(self, "push", "pull", "slide")

    @property
    def is_own_move(self) -> bool:
        return has_any(self, "shift", "teleport", "move", "jump")

    @property
    def gained_action(self) -> ActionKind | None:
        action = self.extra_action
        return (
            None
            if action == "false" or action == "no"
            else "standard"
            if action == "true" or action == "yes"
            else action
        )

    @property
    def holds(self) -> bool:
        return (
            self.has_status
            and (self.until or ("held" if "grabbed" in self.condition and not self.segments else "")) == "held"
        )

    @property
    def helps(self) -> bool:
        """Whether a creature would want all of this done to it."""
        harms = (
            "damage",
            "is_forced",
            "ongoing",
            "exposes",
            "punishes",
            "failed_save",
            "halt",
            "lose_action",
            "spend",
            "use",
            "zone",
        )
        drawback = has_any(self, "cannot", "vulnerable") and not (self.stance or self.form)
        only_named = self.has_status and not self.has_trait
        return not (
            has_any(self, *harms)
            or drawback
            or only_named
            or self.gain_surges < 0
            or any(condition != "invisible" for condition in self.condition)
            or any(value < 0 for value in self.bonus.values())
            or not all(option.helps for option in self.choose if option.to == "target")
        )
