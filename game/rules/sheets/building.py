"""Builds one creature's powers and traits from their sheets, with all the shared powers that they refer to."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeVar, cast

from msgspec.structs import replace

from game.model import effects
from game.model.effects import BasicKind, Effect, GrantUse, Recipient, on_group
from game.model.powers import ANY_DISTANCE, AREAS, MELEE, RANGED, Power
from game.model.statuses import StatusEffect
from game.model.words import canonical
from game.rules.sheets.amounts import Amounts
from game.rules.sheets.base import ContentError, EntryIndex
from game.rules.sheets.effects import (
    BASIC_ATTACKS,
    Effects,
    EffectSheet,
    TraitSheet,
    has_any,
)
from game.rules.sheets.option_names import option_name
from game.rules.sheets.powers import PowerSheet
from game.rules.sheets.simple_effects import simple_effects
from game.rules.sheets.status_building import StatusBuilder, timed
from game.rules.sheets.when import for_owner, only_for_things

MOST_SHARED_POWERS = 200
DEEPEST = 30
"""How many powers can lie one inside another."""
_ONE_OF: dict[str, Recipient] = {"one_ally": "allies", "self_or_ally": "self_and_allies", "one_enemy": "enemies"}

Sheet = TypeVar("Sheet", bound=PowerSheet)
Place = Literal["personal", "area", "targets"]
"""What a table's "target" is: the user, the creatures in an area, or creatures that were picked."""


class Builder:
    """The rule set gives `make`, which builds a power's attack and targeting, and `plain`, which gives its own type to
    a power with no attack. `stats` are the creature's numbers that amounts can name."""

    def __init__(
        self,
        kind: str,
        entries: EntryIndex,
        sheet_type: type[Sheet],
        make: Callable[[str, Sheet], Power],
        stats: Mapping[str, int],
        plain: Callable[[Power], Power] = lambda power: power,
        is_thing: bool = False,
    ) -> None:
        self._is_thing = is_thing
        self._kind, self._entries, self._amounts, self._plain = kind, entries, Amounts(stats), plain
        self._statuses = StatusBuilder(self._amounts, self._referred, self._option)
        self._depth = 0
        self._follow_ups = Counter[str]()
        self._sheet_type: type[PowerSheet] = sheet_type
        self._make = cast(Callable[[str, PowerSheet], Power], make)
        self._shared: dict[str, Power | None] = {}
        """A key is taken before its power is built, since a power may refer to itself."""
        self._named: dict[tuple[str, bool], tuple[str, ...]] = {}
        """The keys of those that were built from an entry, by its key and by whether they are stages."""

    @property
    def shared_powers(self) -> tuple[Power, ...]:
        return tuple(filter(None, self._shared.values()))

    # Powers

    def listed_powers(self, keys: tuple[str, ...]) -> list[Power]:
        return [power for key in keys for power in self.powers(key, self._entries.get(self._sheet_type, key))]

    def powers(self, key: str, sheet: PowerSheet, pool: str = "", name: str = "") -> list[Power]:
        """Returns the power on a sheet, or two for one that is melee or ranged. Its statuses are called `name`."""
        name = name or sheet.name
        if sheet.shares:
            pool, first = self._limited(sheet.shares)
            sheet = replace(sheet, usage=first.usage, uses=first.uses, recharge=first.recharge)
        if sheet.written_shape != "melee_or_ranged":
            return [self._power(key, sheet, pool, name)]
        melee = replace(sheet, written_shape="melee", range=None, long_range=None, nearest=False)
        ranged = replace(sheet, written_shape="ranged", name=f"{sheet.name} (ranged)")
        return [
            self._power(key, melee, pool, name),
            self._power(_ranged_key(key), ranged, pool or key, name),
        ]

    def _limited(self, key: str) -> tuple[str, PowerSheet]:
        """Returns the power whose uses are counted for this one, with its key. Of a ring, it is the first by key."""
        chain = [key]
        while (shared := self._entries.get(self._sheet_type, chain[-1]).shares) and shared not in chain:
            chain.append(shared)
        first = min(chain[chain.index(shared) :]) if shared else chain[-1]
        sheet = self._entries.get(self._sheet_type, first)
        if sheet.usage == "at_will" and not sheet.recharge:
            raise ContentError("powers", f"{sheet.name} shares its uses, and has none. Give it a usage.")
        return first, sheet

    def _power(self, key: str, sheet: PowerSheet, pool: str, name: str) -> Power:
        if not self._is_thing and only_for_things(sheet.trigger):
            raise ContentError("powers", f"only a prop, a trap or a door can have the trigger of {name}.")
        bare = self._make(key, sheet)
        place: Place = "personal" if sheet.shape == "personal" else "area" if sheet.shape in AREAS else "targets"
        traits = [
            each if isinstance(each, TraitSheet) else self._entries.get(TraitSheet, str(each)) for each in sheet.traits
        ]
        for trait in traits:
            if others := trait.beyond_an_attack:
                cause = f'the traits of {name} count in its attack only, where "{others[0]}" does nothing.'
                raise ContentError("powers", cause)
        power = replace(
            bare,
            attack=bare.attack and replace(bare.attack, damage=tuple(map(self._amounts.damage, bare.attack.damage))),
            hit=self._effects(sheet.hit, name, place),
            miss=self._effects(sheet.miss, name, place),
            always=self._effects(sheet.always, name, place),
            traits=tuple(self._statuses.trait(trait, name) for trait in traits),
            pool=pool,
        )
        return self._in_two_stages(power, sheet, name) if sheet.before or sheet.picks_when_triggered else power

    def _in_two_stages(self, power: Power, sheet: PowerSheet, name: str) -> Power:
        """Returns a power that does what comes `before`, and then has this one as a stage, to be aimed only then."""
        key = self._new_key(name)
        aimed = bool(power.triggers) and not sheet.picks_when_triggered and power.shape != "personal"
        requires = power.requires
        own = tuple([test for test in requires if test.about_user])
        stage = replace(
            power,
            key=key,
            triggers=(),
            needs=("held",) * ("held" in power.needs),
            mana=0,
            flavor="",
            pool=power.pool or power.key,
        )
        self._shared[key] = replace(stage, requires=tuple([test for test in requires if test not in own]))
        first = [
            replace(each, to="self") if each.to == "target" else each
            for each in self._effects(sheet.before, name, "personal")
        ]
        nothing = Power(key=power.key, name=power.name)
        return replace(
            power,
            shape="anywhere" if aimed else "personal",
            range=ANY_DISTANCE if aimed else 1,
            affects=power.affects if aimed else "allies",
            requires=own,
            always=(*first, GrantUse((key,), to="target" if aimed else "self")),
            **{field: getattr(nothing, field) for field in _OF_THE_STAGE},
        )

    def _new_key(self, name: str) -> str:
        if len(self._shared) >= MOST_SHARED_POWERS:
            raise ContentError("powers", f"it has more than {MOST_SHARED_POWERS} stages, options and granted powers.")
        key = first = f"{self._kind}/{canonical(name).replace('/', '_')}"
        while key in self._shared:
            key = f"{first}/{len(self._shared) + key.count('/')}" if key == first else f"{key}_"
        self._shared[key] = None
        return key

    def _referred(self, written: object, name: str, stage_for: Recipient | None = None) -> tuple[str, ...]:
        """Returns the keys of the shared powers for the key of a power, or for one that is written in place."""
        if isinstance(written, str) and (written, bool(stage_for)) in self._named:
            return self._named[written, bool(stage_for)]
        sheet = written if isinstance(written, PowerSheet) else self._entries.get(self._sheet_type, str(written))
        if not isinstance(written, str):
            name, on_target = sheet.name or name, stage_for not in (None, "self")
            sheet = replace(sheet, name=self._follow_up(name) if stage_for and not sheet.name else name)
            sheet = replace(sheet, written_shape="anywhere") if on_target and sheet.follows_its_target else sheet
        if stage_for:  # it costs nothing, so a miss has nothing to give back
            sheet = replace(sheet, reliable=False, basic=False)
        key = self._new_key(sheet.name)
        keys = (key, _ranged_key(key)) if sheet.written_shape == "melee_or_ranged" else (key,)
        if isinstance(written, str):
            self._named[written, bool(stage_for)] = keys
        built = self.powers(key, sheet, written) if isinstance(written, str) else self.powers(key, sheet, "", name)
        self._shared |= {power.key: power for power in built}
        return keys

    def _follow_up(self, name: str) -> str:
        """Returns a name for a stage of a power that tells it from the others."""
        self._follow_ups[name] += 1
        return f"{name} (follow-up{f' {self._follow_ups[name]}' * (self._follow_ups[name] > 1)})"

    def _option(self, sheets: Effects, name: str, place: Place = "targets", label: str | None = None) -> str:
        """Returns the key of a shared power that only holds some effects. With a `label`, it is one of a choice."""
        built = self._effects(sheets, name, "personal" if place == "personal" else "targets")
        label = name if label is None else label or option_name(built, self._shared) or name
        key = self._new_key(label)
        option = Power(key=key, name=label, group="option", action="free", affects="creatures", always=built)
        aimed = any(each.to == "target" or each.around_target or each.when for each in built)
        self._shared[key] = self._plain(
            replace(option, shape="anywhere", range=ANY_DISTANCE)
            if aimed and place != "personal"
            else replace(option, shape="personal", affects="allies")
        )
        return key

    # Effects

    def effects(self, sheets: Effects, name: str) -> tuple[Effect, ...]:
        """Returns effects that belong to no power, on whoever is made their target."""
        return self._effects(sheets, name, "targets")

    def _effects(self, sheets: Effects, name: str, place: Place) -> tuple[Effect, ...]:
        if self._depth >= DEEPEST:
            raise ContentError("powers", f"its stages, options and granted powers are more than {DEEPEST} deep.")
        self._depth += 1
        tables = [list(self._table(sheet, name, place)) for sheet in _named_apart(sheets, name)]
        self._depth -= 1
        return tuple(
            [replace(each, table=at) if on_group(each) else each for at, table in enumerate(tables) for each in table]
        )

    def _table(self, sheet: EffectSheet, name: str, place: Place) -> Iterator[Effect]:
        """Yields the effects of one table. A status with no name of its own takes `name`."""
        to: Recipient = _ONE_OF.get(sheet.to) or (
            "self" if sheet.to == "target" and place == "personal" else cast(Recipient, sheet.to)
        )
        when = for_owner(sheet.only_if)
        scope: dict[str, Any] = {
            "to": to,
            "within": sheet.within,
            "around_target": sheet.around == "target",
            "only": for_owner(sheet.only),
            "when": when,
        }
        if sheet.to in _ONE_OF or (sheet.optional and has_any(sheet, "acts_at_once", "has_status", "zone", "summon")):
            inner = replace(sheet, to="target", within=0, around="self", only=(), only_if=(), optional=False)
            option = self._option((inner,), name, "personal" if to == "self" else "targets", sheet.name or name)
            yield GrantUse((option,), pick_one=sheet.to in _ONE_OF, optional=sheet.optional, **scope)
            return
        name = sheet.name or name
        status, keeper = self._statuses.status(sheet, name), self._keeper(sheet, name)
        if status and keeper and to == "self":
            status, keeper = replace(status, powers=status.powers + keeper.powers, keeps=keeper.keeps), None
        if keeper:
            yield effects.ApplyStatus(keeper, to="self", when=when)
        for effect in simple_effects(sheet, self._amounts, status):
            yield replace(effect, **scope)
        in_area = place == "area" and to == "target"
        for effect in self._on_board(sheet, name, in_area):
            yield replace(effect, **(scope | {"to": "self"} if in_area else scope))
        for effect in (*self._on_actions(sheet), *self._stages(sheet, name, to)):
            yield replace(effect, **scope)

    def _on_board(self, sheet: EffectSheet, name: str, in_area: bool) -> Iterator[Effect]:
        if sheet.zone:
            yield effects.CreateZone(self._statuses.zone(sheet.zone, name), in_area, sheet.stays)
        if sheet.summon:
            summoned = self._entries.creature_name(sheet.summon)
            yield effects.Summon(sheet.summon, sheet.count, "" if sheet.stays else name, in_area, summoned)

    def _on_actions(self, sheet: EffectSheet) -> Iterator[Effect]:
        if sheet.gained_action:
            yield effects.GrantAction(sheet.gained_action)
        if sheet.lose_action:
            yield effects.GrantAction(sheet.lose_action, -1)
        if sheet.regain:
            yield self._change_of_uses(sheet.regain, 1)
        if sheet.spend:
            yield self._change_of_uses(sheet.spend, -1)

    def _change_of_uses(self, key: str, by: Literal[1, -1]) -> Effect:
        if not self._entries.has(self._sheet_type, key):  # one of the rule set's common actions
            return effects.ChangeUses(key, by)
        return effects.ChangeUses(self._limited(key)[0], by, self._entries.get(self._sheet_type, key).name)

    def _stages(self, sheet: EffectSheet, name: str, to: Recipient) -> Iterator[Effect]:
        if sheet.makes:
            yield GrantUse(basics=_basics(sheet.makes), by_recipient=True, optional=sheet.optional)
        for written in sheet.use:
            basic = written in BASIC_ATTACKS and str(written)
            powers = () if basic else self._referred(written, name, to)
            yield GrantUse(powers, _basics(basic) if basic else (), optional=sheet.optional)
        if sheet.choose:
            place: Place = "personal" if to == "self" else "targets"
            yield GrantUse(
                tuple([self._option((each,), name, place, each.name) for each in sheet.choose]), optional=sheet.optional
            )

    # Statuses

    def listed_traits(self, keys: tuple[str, ...]) -> tuple[StatusEffect, ...]:
        return tuple(self.trait(self._entries.get(TraitSheet, key)) for key in keys)

    def trait(self, sheet: TraitSheet) -> StatusEffect:
        return self._statuses.trait(sheet)

    def _keeper(self, sheet: EffectSheet, name: str) -> StatusEffect | None:
        """Returns the user's own status that keeps a zone or a summons, or that lets it sustain something."""
        if not (sheet.keeps or sheet.sustain):
            return None
        keeper = timed(StatusEffect(name, keeps=sheet.keeps), sheet)
        if not sheet.sustain:
            return keeper
        key, always = self._new_key(f"Sustain {name}"), (effects.Sustain(name, to="self"),)
        power = Power(key=key, name=f"Sustain {name}", action=sheet.sustain, needs=("expiring",), always=always)
        self._shared[key] = self._plain(replace(power, shape="personal", affects="allies"))
        return replace(keeper, powers=(key,), ends_on=keeper.ends_on if sheet.keeps else ())


_OF_THE_STAGE = "long_range", "size", "targets", "nearest", "exposed", "attack", "hit", "miss", "traits", "reliable"


def _named_apart(sheets: Effects, name: str) -> Iterator[EffectSheet]:
    """Numbers each zone or summons after the first with its name, since a name is what ties one to its duration."""
    counts = Counter[str]()
    for sheet in sheets:
        own = sheet.name or name
        counts[own] += bool(sheet.keeps)
        yield replace(sheet, name=f"{own} {counts[own]}") if sheet.keeps and counts[own] > 1 else sheet


def _ranged_key(key: str) -> str:
    return f"{key} (ranged)"


def _basics(word: str) -> tuple[BasicKind, ...]:
    return tuple(kind for kind in (MELEE, RANGED) if word in (kind, "basic"))
