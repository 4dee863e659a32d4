"""The sheet for a power. A rule set subclasses it to add its attack."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.model.effects import Effect
from game.model.powers import AREAS, Attack, Power, Shape, Usage
from game.model.statuses import Affects
from game.model.triggers import INTERRUPTIBLE, NAMED_TRIGGERS, TriggerName
from game.rules.sheets.base import Amount, Distance, Entry, Prose, one_of, refuse
from game.rules.sheets.effects import Effects, EffectSheet

LONGEST_REACH = 5
DEFAULT_RANGE = 10
_AT_A_DISTANCE = ("ranged", "area")
_IMMEDIATE = ("interrupt", "reaction")
_Action = Literal["standard", "move", "minor", "free", "whole_turn", "interrupt", "reaction"]
_INTERRUPTIBLE = {name for name, trigger in NAMED_TRIGGERS.items() if trigger.event in INTERRUPTIBLE}


class PowerSheet(Entry, kw_only=True):
    flavor: Prose = ""
    action: Annotated[_Action, one_of("action")] = "standard"
    trigger: tuple[TriggerName, ...] = ()
    usage: Usage = "at_will"
    uses: Annotated[int, Meta(ge=1, le=20)] = 1
    recharge: Annotated[int, Meta(ge=2, le=6)] | None = None
    mana: Amount = 0
    needs: tuple[Literal["bloodied", "surge", "held"], ...] = ()
    shape: Shape = "melee"
    range: Distance | None = None
    long_range: Distance | None = None
    size: Annotated[int, Meta(ge=0, le=10)] | None = None
    targets: Annotated[int, Meta(ge=1, le=6)] = 1
    nearest: bool = False
    affects: Affects | None = None
    hit: Effects = ()
    miss: Effects = ()
    always: Effects = ()

    @property
    def attacks(self) -> bool:
        """Whether it rolls against its targets, which only the rule set's own keys can say."""
        raise NotImplementedError

    def __post_init__(self) -> None:
        refuse(*self._timing_errors(), *self._targeting_errors(), *self._effect_errors())

    def power(self, key: str, attack: Attack | None) -> Power:
        """Builds the power, given the attack that the rule set has worked out for one creature."""
        shape = self._shape()
        return Power(
            key=key,
            name=self.name,
            flavor=self.flavor,
            action=self.action,
            triggers=tuple(NAMED_TRIGGERS[name] for name in self.trigger),
            usage="recharge" if self.recharge else self.usage,
            uses=self.uses,
            recharge=self.recharge or 6,
            mana=self.mana,
            needs=self.needs,
            shape=shape,
            range=self._range(),
            long_range=self.long_range or 0,
            size=self.size or 0,
            targets=self.targets,
            nearest=self.nearest,
            affects=self.affects or self._default_affects(),
            exposed=shape in _AT_A_DISTANCE and not self.attacks and self._damages_without_a_roll(),
            attack=attack,
            hit=self._effects(self.hit),
            miss=self._effects(self.miss),
            always=self._effects(self.always),
        )

    def _on_targets(self) -> list[EffectSheet]:
        return [sheet for sheet in (*self.hit, *self.miss, *self.always) if sheet.to == "target"]

    def _shape(self) -> Shape:
        """Returns the power's shape, which is personal if it does nothing to a target."""
        return self.shape if self.attacks or self._on_targets() else "personal"

    def _range(self) -> int:
        return self.range or (DEFAULT_RANGE if self.shape in _AT_A_DISTANCE else 1)

    def _damages_without_a_roll(self) -> bool:
        return any(sheet.damage or sheet.ongoing for sheet in self._on_targets())

    def _effects(self, sheets: Effects) -> tuple[Effect, ...]:
        """Returns the effects on these sheets. The target of a personal power is its user."""
        effects = (effect for sheet in sheets for effect in sheet.effects(self.name))
        personal = self.shape == "personal"
        return tuple(replace(one, to="self") if personal and one.to == "target" else one for one in effects)

    def _default_affects(self) -> Affects:
        if self.shape == "personal" or (not self.attacks and all(one.helps for one in self._on_targets())):
            return "allies"
        return "creatures" if self.shape in AREAS else "enemies"

    def _for_allies(self) -> bool:
        return (self.affects or self._default_affects()) == "allies"

    def _timing_errors(self) -> list[tuple[str, object, str]]:
        immediate = self.action in _IMMEDIATE
        too_late = self.action == "interrupt" and not _INTERRUPTIBLE.issuperset(self.trigger)
        limited = self.recharge or self.usage != "at_will"
        endless = self.action == "free" or any(one.extra_action for one in (*self.hit, *self.miss, *self.always))
        return [
            ("trigger", immediate and not self.trigger, "an interrupt or a reaction needs a trigger."),
            ("action", self.trigger and not immediate, 'a power with a trigger is an "interrupt" or a "reaction".'),
            ("trigger", too_late, f"an interrupt can come only before: {', '.join(sorted(_INTERRUPTIBLE))}."),
            ("uses", self.uses > 1 and not limited, 'an at-will power has no limit. Add usage = "encounter".'),
            ("usage", endless and not limited, "at will, a free or an extra action could be repeated without end."),
        ]

    def _targeting_errors(self) -> list[tuple[str, object, str]]:
        shape, area, reach = self.shape, self.shape in AREAS, self._range()
        too_long = f'melee reaches {LONGEST_REACH} squares at most. For more, add shape = "ranged".'
        return [
            ("size", area and self.size is None, "a burst or a blast needs a size."),
            ("size", area and shape != "area" and self.size == 0, "a close burst or blast has a size of 1 or more."),
            ("size", self.size and not area, "only a close burst, a close blast or an area has a size. Set the shape."),
            ("range", shape == "melee" and reach > LONGEST_REACH, too_long),
            ("range", self.range and shape not in ("melee", *_AT_A_DISTANCE), "this shape starts at the user."),
            ("long_range", self.long_range and shape != "ranged", 'only shape = "ranged" has a long range.'),
            ("long_range", self.long_range and self.long_range < reach, f"it is shorter than the range, {reach}."),
            ("targets", self.targets > 1 and shape not in ("melee", "ranged"), "only melee and ranged powers pick."),
            ("nearest", self.nearest and shape != "ranged", 'only shape = "ranged" can be limited to the nearest.'),
            ("nearest", self.nearest and self._for_allies(), "only a power for enemies can be limited to the nearest."),
        ]

    def _effect_errors(self) -> list[tuple[str, object, str]]:
        no_roll = "this power makes no attack, so it neither hits nor misses. Give it one, or use always."
        on_targets, personal = self._on_targets(), self.shape == "personal"
        far = max(self._range(), self.size or 0) > 1 and not any(one.pull or one.slide for one in on_targets)
        out_of_reach = 'a hold ends unless the two are adjacent. Add a pull, or use "immobilized".'
        not_its_turn = 'only the user can have an extra action. Add to = "self" beside it.'
        return [
            ("", far and any(one.holds for one in on_targets), out_of_reach),
            ("", not personal and any(one.extra_action for one in on_targets), not_its_turn),
            ("shape", personal and any(one.push or one.pull for one in on_targets), "it cannot push or pull its user."),
            ("hit", self.hit and not self.attacks, no_roll),
            ("miss", self.miss and not self.attacks, no_roll),
            ("shape", self.shape == "personal" and self.attacks, "a personal power cannot make an attack."),
            ("", not self.attacks and not self.always, "this power does nothing. Give it an attack, or always."),
        ]
