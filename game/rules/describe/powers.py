"""Describes a whole power or trait, with the other powers that it refers to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.model.creatures import Creature
from game.model.effects import ApplyStatus, CreateZone, Effect, GrantUse
from game.model.heroes import POTION
from game.model.phrases import capital, spaced
from game.model.powers import ANY_DISTANCE, Action, Need, Power
from game.model.statuses import Aura, StatusEffect
from game.model.triggers import involves_an_enemy
from game.rules.describe.effects import NONE_KNOWN, describe_attack_trait, describe_effects, describe_status_effect
from game.rules.describe.statuses import ONE_OF, Known, is_sustain
from game.rules.describe.when import describe_trigger, describe_when
from game.rules.protocol import RuleSet

Lines = tuple[tuple[str, str], ...]
"""Labeled sentences."""
Holder = Literal["", "self", "other"]
Referred = tuple[str, Holder]
"""The key of a shared power, and to whom it is granted, if to anyone."""

_ACTIONS: dict[Action, str] = {
    "whole_turn": "Whole turn",
    "interrupt": "Interrupt",
    "reaction": "Reaction",
    "automatic": "No action",
}
_NEEDS: dict[Need, str] = {
    "prone": "you are prone",
    "bloodied": "you are bloodied",
    "surge": "you have a surge left",
    "holder": "the target holds you",
    "held": "you hold the target",
    "held_earlier": "you have held the target since an earlier round",
    "dying": "the target is dying",
    "expiring": "it would end with this turn",
}


@dataclass(frozen=True)
class PowerText:
    heading: str
    """Such as "Standard action · encounter · martial"."""
    reach: str
    """Such as "Close burst 1, enemies"."""
    lines: Lines
    """Its own, and then one for each stage and granted power, labeled with that power's name."""
    flavor: str

    def __str__(self) -> str:
        return " ".join([f"{self.heading}. {self.reach}.", *(f"{label}: {line}" for label, line in self.lines)])


def describe_power(rules: RuleSet, creature: Creature, power: Power, known: Known = NONE_KNOWN) -> PowerText:
    """Describes a power. Only one that another creature has granted needs `known`."""
    known = known or known_to(creature)
    main = main_stage(power, known)
    related = _related(rules, creature, _keys_in(power.effects), known, {power.key}, unspoken=main.key)
    return PowerText(_heading(power), _reach(main), (*_lines(rules, creature, power, known), *related), power.flavor)


def main_stage(power: Power, known: Known) -> Power:
    """Returns the power as it was written, for one that was split so that it is aimed after what comes `before`."""
    last = power.always[-1] if power.always and not power.attack else None
    stage = known.get(last.powers[0]) if isinstance(last, GrantUse) and len(last.powers) == 1 else None
    return stage if stage and stage.name == power.name and stage.pool == (power.pool or power.key) else power


def describe_trait(rules: RuleSet, creature: Creature, trait: StatusEffect, known: Known = NONE_KNOWN) -> str:
    """Returns what a trait or a status does, in sentences, with the powers that it grants."""
    known = known or known_to(creature)
    related = [f"{name}: {text}" for name, text in _related(rules, creature, _keys_of(trait, "self"), known, set())]
    own = describe_status_effect(trait, known=known)
    if related and own == f"the power {trait.name}":  # a trait that is no more than one triggered power
        return " ".join([related[0].removeprefix(f"{trait.name}: "), *related[1:]])
    return " ".join([f"{capital(own)}.", *related])


def known_to(creature: Creature) -> Known:
    return {power.key: power for power in creature.shared_powers}


def _lines(rules: RuleSet, creature: Creature, whole: Power, known: Known) -> Lines:
    power = main_stage(whole, known)
    requires = whole.requires + power.requires * (power is not whole)
    half = ["half damage"] if power.attack and power.attack.half_on_miss else []
    needs = [*(_NEEDS[need] for need in whole.needs), *filter(None, [describe_when(requires)])]
    special = (
        *filter(None, [describe_attack_trait(trait, known) for trait in power.traits]),
        *["it is not used up if it misses every target"] * power.reliable,
        *[f"it takes the place of your {power.replaces} basic attack"] * bool(power.replaces),
        *(f"it shares its uses with {other.name}" for other in creature.powers if _shares_uses(whole, other)),
    )
    target, foe = _others(whole, power)
    told = partial(describe_effects, known=known, target=target, foe=foe)
    within = whole.range + whole.size if whole.shape == "personal" and whole.range < ANY_DISTANCE else 0
    lines = (
        ("Trigger", " or ".join(describe_trigger(each, within=within) for each in whole.triggers)),
        ("Only if", " and ".join(needs)),
        ("Before", told(whole.always[:-1]) if power is not whole else ""),
        ("Attack" if power.attack else "Time", rules.describe_attack(creature, power)),
        ("Success" if power.attack and power.attack.contest else "Hit", told(power.hit)),
        ("Miss", "; ".join(filter(None, [*half, told(power.miss)]))),
        ("Effect", told(power.always)),
        ("Special", "; ".join(special)),
        ("Risk", "it provokes opportunity attacks" if power.exposed else ""),
    )
    return tuple((label, f"{capital(text)}.") for label, text in lines if text)


def _others(whole: Power, power: Power) -> tuple[str, str]:
    """Returns the words for a power's target, and those for the enemy that it is about, if there is one."""
    if power.shape != "personal":
        return "the target", "the target" * (power.affects != "allies")
    involved = any(map(involves_an_enemy, whole.triggers))
    return "that creature" if whole.triggers else "the target", "that creature" * involved


def _shares_uses(power: Power, other: Power) -> bool:
    limited = power.usage != "at_will" and other.usage != "at_will"
    return limited and other.name != power.name and (power.pool or power.key) == (other.pool or other.key)


def _related(
    rules: RuleSet,
    creature: Creature,
    keys: Iterable[Referred],
    known: Known,
    told: set[str],
    unspoken: str = "",
) -> Iterator[tuple[str, str]]:
    """Yields the name and the text of each power that is referred to, once. An option is told where it is offered."""
    for key, granted in keys:
        if key in known and key not in told:
            told.add(key)
            power = known[key]
            own = _lines(rules, creature, power, known)
            lines = [f"{label}: {line}" for label, line in own if granted or label != "Trigger"]
            if is_sustain(power):
                yield "Sustain", f"A {power.action} action makes it last until the end of your next turn."
            elif power.group != "option" and key != unspoken:
                heading = [f"{_heading(power)}."] * (
                    bool(granted) and (power.action != "automatic" or power.usage != "at_will")
                )
                reach = [f"{_reach(main_stage(power, known))}."] * (
                    main_stage(power, known).shape not in ("personal", "anywhere")
                )
                whose = ["“You” is whoever has it."] * (granted == "other")
                yield power.name, " ".join([*heading, *reach, *whose, *lines])
            yield from _related(rules, creature, _keys_in(power.effects), known, told, main_stage(power, known).key)


def _keys_in(effects: Iterable[Effect]) -> Iterator[Referred]:
    """Yields each shared power that some effects refer to."""
    for effect in effects:
        if isinstance(effect, GrantUse):
            yield from ((key, "") for key in effect.powers)
        elif isinstance(effect, ApplyStatus):
            yield from _keys_of(effect.status_effect, "self" if effect.to == "self" else "other")
        elif isinstance(effect, CreateZone):
            yield from _keys_in_aura(effect.setup.zone)


def _keys_of(status: StatusEffect, holder: Holder) -> Iterator[Referred]:
    yield from ((key, holder) for key in status.powers)
    yield from ((key, "") for key in (status.after, status.failed_save) if key)
    yield from _keys_in_aura(status.aura)


def _keys_in_aura(aura: Aura | None) -> Iterator[Referred]:
    if aura:
        yield from ((key, "") for key in (aura.on_enter, aura.on_start, aura.on_end) if key)
        yield from _keys_of(aura.grants, "other") if aura.grants else ()


def _heading(power: Power) -> str:
    recharge = f"recharge {power.recharge}{'–6' if power.recharge < 6 else ''}"
    usage = recharge if power.usage == "recharge" else spaced(power.usage)
    action = _ACTIONS.get(power.action, f"{power.action.capitalize()} action")
    if power.source == POTION:
        return f"{action} · uses up {'the potion' if power.uses == 1 else f'one of {power.uses} potions'}"
    parts = (
        action,
        f"{usage}, {power.uses} uses" if power.uses > 1 else usage,
        f"{power.mana} mana" if power.mana else "",
        power.source,
    )
    return " · ".join(filter(None, parts))


def _reach(power: Power) -> str:
    one, many = ONE_OF[power.affects], power.affects
    picked = f"up to {power.targets} {many}" if power.targets > 1 else f"one {one}"
    if power.nearest:
        picked = f"the nearest {one}"
    about_an_ally = power.triggers and all("ally" in (each.actor, each.target) for each in power.triggers)
    if power.affects == "allies" and "dying" not in power.needs and not about_an_ally:
        picked = f"up to {power.targets} of you and your allies" if power.targets > 1 else f"you or {picked}"
    caught: str = "everyone" if power.affects == "creatures" else many
    burst = f"Area burst {power.size}" if power.size or not power.places else "One square"
    caught = (
        ""
        if power.places and not (power.attack or any(each.to == "target" for each in power.always))
        else f", {caught}"
    )
    return {
        "personal": "Personal",
        "melee": f"Melee{f' reach {power.range}' if power.range > 1 else ''}, {picked}",
        "ranged": f"Ranged {power.range}{f'/{power.long_range}' if power.long_range > power.range else ''}, {picked}",
        "close": f"Close {power.range}, {picked}",
        "anywhere": f"Any distance, {f'that {one}' if power.triggers else picked}",
        "close_burst": f"Close burst {power.size}{caught}",
        "close_blast": f"Close blast {power.size}{caught}",
        "area": f"{burst} within {power.range}{caught}",
        "wall": f"Wall of {power.size} within {power.range}{caught}",
    }[power.shape]
