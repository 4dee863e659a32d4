"""Builds one creature's powers and traits from their sheets, with all the shared powers that they refer to."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeVar, cast

from msgspec.structs import replace

from game.grid.board import Hazard
from game.model import effects
from game.model.conditions import JUMPING
from game.model.effects import BasicKind, Effect, GrantUse, Recipient, Where
from game.model.powers import ANY_DISTANCE, AREAS, MELEE, RANGED, Power
from game.model.rolls import Roll
from game.model.setups import ThingSetup
from game.model.statuses import OFFENSIVE, Aura, Bonus, Damage, Duration, Resistance, StatusEffect
from game.model.triggers import Trigger
from game.model.words import canonical
from game.rules.sheets.base import ContentError, EntryIndex
from game.rules.sheets.damage import StatAmount, StatRoll
from game.rules.sheets.effects import BASIC_ATTACKS, SQUARES, AuraSheet, Effects, EffectSheet, TraitSheet, ZoneSheet
from game.rules.sheets.option_names import option_name
from game.rules.sheets.powers import PowerSheet
from game.rules.sheets.when import for_owner

MOST_SHARED_POWERS = 200
_ONE_OF: dict[str, Recipient] = {"one_ally": "allies", "self_or_ally": "self_and_allies", "one_enemy": "enemies"}

_NEXT_ATTACK = Trigger("attack", "self")
_LONGEST_MOVE = 12
_FOLLOW_UP = " (follow-up)"

Sheet = TypeVar("Sheet", bound=PowerSheet)
Place = Literal["personal", "area", "targets"]
"""What a table's "target" is: the user, the creatures in an area, or creatures that were picked."""


def resistances(
    resist: Mapping[Any, int], vulnerable: Mapping[Any, int], percent: Mapping[Any, int]
) -> tuple[Resistance, ...]:
    return (
        *(Resistance(kind, amount) for kind, amount in sorted(resist.items())),
        *(Resistance(kind, -amount) for kind, amount in sorted(vulnerable.items())),
        *(Resistance(kind, percent=share) for kind, share in sorted(percent.items())),
    )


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
    ) -> None:
        self._kind, self._entries, self._stats, self._plain = kind, entries, stats, plain
        self._sheet_type: type[PowerSheet] = sheet_type
        self._make = cast(Callable[[str, PowerSheet], Power], make)
        self._shared: dict[str, Power | None] = {}
        """A key is taken before its power is built, since a power may refer to itself."""
        self._named: dict[str, tuple[str, ...]] = {}

    @property
    def shared_powers(self) -> tuple[Power, ...]:
        return tuple(filter(None, self._shared.values()))

    # Powers

    def listed_powers(self, keys: tuple[str, ...]) -> list[Power]:
        return [power for key in keys for power in self.powers(key, self._entries.get(self._sheet_type, key))]

    def powers(self, key: str, sheet: PowerSheet, pool: str = "") -> list[Power]:
        """Returns the power on a sheet. One that is melee or ranged becomes two, which share their uses."""
        pool = sheet.shares or pool
        if sheet.written_shape != "melee_or_ranged":
            return [self._power(key, sheet, pool)]
        melee = replace(sheet, written_shape="melee", range=None, long_range=None, nearest=False)
        ranged = replace(sheet, written_shape="ranged", name=f"{sheet.name} (ranged)")
        return [
            self._power(key, melee, pool, sheet.name),
            self._power(_ranged_key(key), ranged, pool or key, sheet.name),
        ]

    def _power(self, key: str, sheet: PowerSheet, pool: str, name: str = "") -> Power:
        name, bare = name or sheet.name, self._make(key, sheet)
        place: Place = "personal" if sheet.shape == "personal" else "area" if sheet.shape in AREAS else "targets"
        traits = [
            each if isinstance(each, TraitSheet) else self._entries.get(TraitSheet, str(each)) for each in sheet.traits
        ]
        power = replace(
            bare,
            attack=bare.attack and replace(bare.attack, damage=tuple(map(self._damage, bare.attack.damage))),
            hit=self._effects(sheet.hit, name, place),
            miss=self._effects(sheet.miss, name, place),
            always=self._effects(sheet.always, name, place),
            traits=tuple(self.trait(trait, name) for trait in traits),
            pool=pool,
        )
        return self._in_two_stages(power, sheet, name) if sheet.before or sheet.picks_when_triggered else power

    def _in_two_stages(self, power: Power, sheet: PowerSheet, name: str) -> Power:
        """Returns a power that does what comes `before`, and then has this one as a stage, to be aimed only then."""
        key = self._new_key(name)
        aimed = bool(power.triggers) and not sheet.picks_when_triggered and power.shape != "personal"
        requires = power.requires
        own = tuple([test for test in requires if test.about_user])
        stage = replace(power, key=key, triggers=(), needs=(), mana=0, flavor="", pool=power.pool or power.key)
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

    def _referred(self, written: object, name: str, on_target: bool = False) -> tuple[str, ...]:
        """Returns the keys of the shared powers for the key of a power, or for one that is written in place."""
        if isinstance(written, str) and written in self._named:
            return self._named[written]
        sheet = written if isinstance(written, PowerSheet) else self._entries.get(self._sheet_type, str(written))
        if not isinstance(written, str):
            sheet = replace(sheet, name=sheet.name or name)
            sheet = replace(sheet, written_shape="anywhere") if on_target and sheet.follows_its_target else sheet
        key = self._new_key(sheet.name)
        keys = (key, _ranged_key(key)) if sheet.written_shape == "melee_or_ranged" else (key,)
        if isinstance(written, str):
            self._named[written] = keys
        self._shared |= {
            power.key: power for power in self.powers(key, sheet, written if isinstance(written, str) else "")
        }
        return keys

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

    def _effects(self, sheets: Effects, name: str, place: Place) -> tuple[Effect, ...]:
        return tuple([effect for sheet in sheets for effect in self._table(sheet, name, place)])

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
        if sheet.to in _ONE_OF or (sheet.optional and not self._only_stages(sheet, name)):
            inner = replace(sheet, to="target", within=0, around="self", only=(), only_if=(), optional=False)
            option = self._option((inner,), name, "personal" if to == "self" else "targets", sheet.name or name)
            yield GrantUse((option,), pick_one=sheet.to in _ONE_OF, optional=sheet.optional, **scope)
            return
        name = sheet.name or name
        status, keeper = self._status(sheet, name), self._keeper(sheet, name)
        if status and keeper and to == "self":
            status, keeper = replace(status, powers=status.powers + keeper.powers), None
        for effect in (*self._on_hit_points(sheet), *self._on_position(sheet), *self._on_statuses(sheet, status)):
            yield replace(effect, **scope)
        if keeper:
            yield effects.ApplyStatus(keeper, to="self", when=when)
        in_area = place == "area" and to == "target"
        for effect in self._on_board(sheet, name, in_area):
            yield replace(effect, **(scope | {"to": "self"} if in_area else scope))
        for effect in (*self._on_actions(sheet), *self._stages(sheet, name, to)):
            yield replace(effect, **scope)

    def _only_stages(self, sheet: EffectSheet, name: str) -> bool:
        others = (
            *self._on_hit_points(sheet),
            *self._on_position(sheet),
            *self._on_statuses(sheet, None),
            *self._on_actions(sheet),
        )
        return not (others or sheet.has_status or sheet.zone or sheet.summon)

    def _on_hit_points(self, sheet: EffectSheet) -> Iterator[Effect]:
        if sheet.damage:
            yield effects.DealDamage(self._damage(sheet.damage))
        if sheet.gain_surges:
            yield effects.ChangeSurges(sheet.gain_surges)
        if sheet.heal or sheet.surge:
            yield effects.Heal(self._roll(sheet.heal or Roll()), sheet.surge)
        if sheet.temporary_hp:
            yield effects.GrantTemporaryHp(self._roll(sheet.temporary_hp))

    def _on_position(self, sheet: EffectSheet) -> Iterator[Effect]:
        where: Where = "next_to_user" if sheet.where == "next_to_self" else sheet.where
        moves = (
            effects.ForceMove("push", self._squares(sheet.push), where),
            effects.ForceMove("pull", self._squares(sheet.pull), where),
            effects.ForceMove("slide", self._squares(sheet.slide), where),
            effects.GrantMove("shift", self._own_squares(sheet.shift), where, sheet.way),
            effects.GrantMove("teleport", self._own_squares(sheet.teleport), where),
            effects.GrantMove("walk", self._own_squares(sheet.move), where, sheet.way),
            effects.GrantMove("walk", self._own_squares(sheet.jump), where, tuple(dict.fromkeys(JUMPING + sheet.way))),
        )
        yield from (move for move in moves if move.squares)
        if sheet.halt:
            yield effects.Halt()

    def _on_statuses(self, sheet: EffectSheet, status: StatusEffect | None) -> Iterator[Effect]:
        if sheet.cure:
            yield effects.Cure(sheet.cure)
        yield from map(effects.RemoveStatus, sheet.remove)
        if sheet.saving_throw:
            yield effects.GrantSave()
        if "prone" in sheet.condition:
            yield effects.KnockProne()
        if status:
            yield effects.ApplyStatus(status)

    def _on_board(self, sheet: EffectSheet, name: str, in_area: bool) -> Iterator[Effect]:
        if sheet.zone:
            yield effects.CreateZone(self._zone(sheet.zone, name), in_area)
        if sheet.summon:
            yield effects.Summon(sheet.summon, sheet.count, "" if sheet.stays else name, in_area)

    def _on_actions(self, sheet: EffectSheet) -> Iterator[Effect]:
        if sheet.gained_action:
            yield effects.GrantAction(sheet.gained_action)
        if sheet.lose_action:
            yield effects.GrantAction(sheet.lose_action, -1)
        if sheet.regain:
            yield effects.ChangeUses(sheet.regain)
        if sheet.spend:
            yield effects.ChangeUses(sheet.spend, -1)

    def _stages(self, sheet: EffectSheet, name: str, to: Recipient) -> Iterator[Effect]:
        if sheet.makes:
            yield GrantUse(basics=_basics(sheet.makes), by_recipient=True, optional=sheet.optional)
        for written in sheet.use:
            basic = written in BASIC_ATTACKS and str(written)
            powers = (
                ()
                if basic
                else self._referred(written, f"{name.removesuffix(_FOLLOW_UP)}{_FOLLOW_UP}", on_target=to != "self")
            )
            yield GrantUse(powers, _basics(basic) if basic else (), optional=sheet.optional)
        if sheet.choose:
            place: Place = "personal" if to == "self" else "targets"
            yield GrantUse(
                tuple([self._option((each,), name, place, each.name) for each in sheet.choose]), optional=sheet.optional
            )

    # Statuses

    def listed_traits(self, keys: tuple[str, ...]) -> tuple[StatusEffect, ...]:
        return tuple(self.trait(self._entries.get(TraitSheet, key)) for key in keys)

    def trait(self, sheet: TraitSheet, name: str = "") -> StatusEffect:
        name, when = sheet.name or name, sheet.when
        amounts = {to: self._amount(by) for to, by in sheet.bonus.items()} | {str(boon): 1 for boon in sheet.attacks}
        bonuses = [
            Bonus(
                to,
                by,
                for_owner(when, "user" if to in (*OFFENSIVE, "speed", "saves") else "target"),
                sheet.saves_against * (to == "saves"),
            )
            for to, by in sorted(amounts.items())
        ]
        resist, vulnerable = (
            {kind: max(0, self._amount(by)) for kind, by in each.items()} for each in (sheet.resist, sheet.vulnerable)
        )
        return StatusEffect(
            name,
            "end_of_encounter",
            conditions=tuple([each for each in sheet.condition if each != "prone"]),
            bonuses=tuple(bonuses),
            regeneration=max(0, self._amount(sheet.regeneration)),
            resistances=resistances(resist, vulnerable, sheet.resist_percent),
            extra_damage=tuple(
                [self._damage(each if each.when else replace(each, when=when)) for each in sheet.extra_damage]
            ),
            aura=self._aura(sheet.aura, name) if sheet.aura else None,
            powers=tuple([key for each in sheet.powers for key in self._referred(each, name)]),
            cannot=sheet.cannot,
            immune=sheet.immune,
            ways=sheet.moves,
            size=SQUARES[sheet.size] if sheet.size else 0,
            figure=sheet.figure,
            only_while=for_owner(sheet.only_while),
        )

    def _status(self, sheet: EffectSheet, name: str) -> StatusEffect | None:
        """Returns the status on the sheet, if there is one. It leaves out prone, which has no duration."""
        if not sheet.has_status:
            return None
        return replace(
            self._timed(self.trait(sheet, name), sheet),
            ongoing=sheet.ongoing and self._damage(sheet.ongoing),
            exposes=sheet.exposes and self._damage(sheet.exposes),
            punishes=sheet.punishes and self._damage(sheet.punishes),
            keyword=sheet.keyword,
            after=self._option(sheet.after, name) if sheet.after else None,
            failed_save=self._option(sheet.failed_save, name) if sheet.failed_save else None,
            reach=sheet.reach,
        )

    def _timed(self, status: StatusEffect, sheet: EffectSheet) -> StatusEffect:
        usual: Duration = "end_of_target_turn"
        if "grabbed" in sheet.condition:
            usual = "held"
        elif sheet.sustain or (sheet.zone and not sheet.stance):
            usual = "end_of_source_turn"
        elif sheet.stance or sheet.form or sheet.summon or sheet.ends_on or sheet.until == "next_attack":
            usual = "end_of_encounter"
        return replace(
            status,
            until="ticks" if sheet.segments else usual if sheet.until in (None, "next_attack") else sheet.until,
            ticks=sheet.segments,
            ends_on=sheet.ends_on + (_NEXT_ATTACK,) * (sheet.until == "next_attack"),
            exclusive="stance" if sheet.stance else "form" if sheet.form else "",
        )

    def _keeper(self, sheet: EffectSheet, name: str) -> StatusEffect | None:
        """Returns the user's own status that keeps a zone or a summons, or that lets it sustain something."""
        if not (sheet.keeps or sheet.sustain):
            return None
        keeper = self._timed(StatusEffect(name), sheet)
        if not sheet.sustain:
            return keeper
        key, always = self._new_key(f"Sustain {name}"), (effects.Sustain(name, to="self"),)
        power = Power(key=key, name=f"Sustain {name}", action=sheet.sustain, needs=("expiring",), always=always)
        self._shared[key] = self._plain(replace(power, shape="personal", affects="allies"))
        return replace(keeper, powers=(key,), ends_on=keeper.ends_on if sheet.keeps else ())

    def _aura(self, sheet: AuraSheet, name: str) -> Aura:
        name = sheet.name or name
        grants = self.trait(sheet, name) if sheet.has_trait else None
        if grants:
            of_attacks = tuple([each for each in grants.bonuses if each.to not in ("speed", "saves")])
            plain = StatusEffect(name, "end_of_encounter", bonuses=of_attacks, extra_damage=grants.extra_damage)
            grants = grants if grants == plain else replace(grants, until="inside")
        enter, start, end = (
            self._option(each, name) if each else None for each in (sheet.on_enter, sheet.on_start, sheet.on_end)
        )
        return Aura(
            sheet.radius, sheet.affects, sheet.damage and self._damage(sheet.damage), grants, name, enter, start, end
        )

    def _zone(self, sheet: ZoneSheet, name: str) -> ThingSetup:
        aura, hazard = self._aura(sheet, name), None
        if sheet.terrain == "hazard" and (damage := aura.damage):
            aura, hazard = (
                replace(aura, damage=None),
                Hazard(max(0, damage.roll.bonus), "".join(damage.types)),
            )
        return ThingSetup(name, terrain=sheet.terrain, hazard=hazard, zone=aura)

    # Amounts

    def _stat(self, stat: str) -> int:
        if stat not in self._stats:
            raise ContentError("powers", f"one of its powers or traits names its {stat}, and it has none.")
        return self._stats[stat]

    def _amount(self, amount: int) -> int:
        return int(amount) * self._stat(amount.stat) if isinstance(amount, StatAmount) else amount

    def _squares(self, amount: int) -> int:
        return min(_LONGEST_MOVE, max(0, self._amount(amount)))

    def _own_squares(self, amount: int) -> int | Literal["speed", "rest"]:
        stat = amount.stat if isinstance(amount, StatAmount) else ""
        return "speed" if stat == "speed" else "rest" if stat == "rest" else self._squares(amount)

    def _roll(self, roll: Roll) -> Roll:
        return Roll(roll.count, roll.sides, roll.bonus + self._stat(roll.stat)) if isinstance(roll, StatRoll) else roll

    def _damage(self, damage: Damage) -> Damage:
        return Damage(self._roll(damage.roll), damage.types, for_owner(damage.when))


_OF_THE_STAGE = "long_range", "size", "targets", "nearest", "exposed", "attack", "hit", "miss", "traits", "reliable"


def _ranged_key(key: str) -> str:
    return f"{key} (ranged)"


def _basics(word: str) -> tuple[BasicKind, ...]:
    return tuple(kind for kind in (MELEE, RANGED) if word in (kind, "basic"))
