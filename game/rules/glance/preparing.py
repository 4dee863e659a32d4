"""Turns the facts of an attack into the numbers that its dice need."""

from collections.abc import Callable
from functools import partial
from typing import cast

from game.model.creatures import Capabilities
from game.model.forecasts import PreparedAttack
from game.model.frozen import Frozen
from game.model.powers import Attack
from game.model.rolls import Modifier
from game.model.statuses import Damage, When
from game.rules.bonuses import at_rest, bonus_damage, bonuses, named, total
from game.rules.glance.creatures import DEFENSES, Critical, GlancePower, numbers
from game.rules.protocol import AttackFacts
from game.rules.reduction import Protection, protection

COVER = {"minor": -2, "major": -5}


class Trial(Frozen):
    """A d20 and what is added to it, against a defense."""

    name: str
    modifiers: tuple[Modifier, ...]
    against: str
    needs: tuple[int, ...]


class Injury(Frozen):
    """One instance of damage, with what the target has against it."""

    name: str
    damage: Damage
    modifiers: tuple[Modifier, ...]
    protection: Protection


class GlanceAttack(PreparedAttack, kw_only=True):
    trials: tuple[Trial, ...]
    """All must succeed. Only a grab has two."""
    advantage: bool
    negation: int
    critical: Critical | None
    injuries: tuple[Injury, ...]
    """The first is the weapon's or the spell's own."""


def advantage_from(facts: AttackFacts) -> str | None:
    if facts.flanking:
        return "flanking"
    return next((f"target {each}" for each in ("pinned", "prone") if each in facts.target.conditions), None)


def defense(capabilities: Capabilities, name: str, holds: Callable[[When], bool] = at_rest) -> tuple[int, ...]:
    """Both armor classes rest on Touch, so a bonus to it raises them too."""
    raised_by = {"defenses", name, "touch"} if name == "ac" else {"defenses", name}
    bonus = total(bonuses(capabilities, raised_by, holds))
    return tuple(number + bonus for number in numbers(capabilities).defense(name))


def slashed(needs: tuple[int, ...]) -> str:
    """`12/18`."""
    return "/".join(map(str, needs))


def prepare_attack(facts: AttackFacts) -> PreparedAttack | str:
    power = cast(GlancePower, facts.power)
    if power.attack is None:
        return "Not an attack"
    advantage = advantage_from(facts)
    holds = partial(facts.holds, advantage=advantage is not None)
    modifiers = () if power.grapple else _modifiers(facts, holds)
    trials = [_trial("grapple check" if power.grapple else "attack", power.attack, modifiers, facts.target, holds)]
    if power.then:
        trials.append(_trial("grapple check", power.then, (), facts.target, holds))
    injuries = _injuries(facts, power.attack, holds)
    return GlanceAttack(
        bonus=power.attack.bonus,
        defense=trials[0].needs[-1],
        modifiers=modifiers,
        terms=", then ".join(
            f"{total(each.modifiers):+} against {each.against} {slashed(each.needs)}" for each in trials
        ),
        notes=(*_notes(power, advantage), *_damage_notes(injuries)),
        trials=tuple(trials),
        advantage=advantage is not None,
        negation=power.negation,
        critical=power.critical,
        injuries=injuries,
    )


def _modifiers(facts: AttackFacts, holds: Callable[[When], bool]) -> tuple[Modifier, ...]:
    return named((f"{facts.cover} cover", COVER.get(facts.cover, 0))) + bonuses(facts.attacker, {"attack"}, holds)


def _trial(
    name: str, attack: Attack, modifiers: tuple[Modifier, ...], target: Capabilities, holds: Callable[[When], bool]
) -> Trial:
    added = (Modifier(name, attack.bonus), *modifiers)
    return Trial(name, added, DEFENSES[attack.defense], defense(target, attack.defense, holds))


def _injuries(facts: AttackFacts, attack: Attack, holds: Callable[[When], bool]) -> tuple[Injury, ...]:
    own = [("damage", damage) for damage in attack.damage if holds(damage.when)]
    if not own:
        return ()
    added = bonuses(facts.attacker, {"damage"}, holds)
    return tuple(
        Injury(name, damage, added if index == 0 else (), protection(facts.target, damage.types))
        for index, (name, damage) in enumerate([*own, *bonus_damage(facts, holds)])
    )


def _notes(power: GlancePower, advantage: str | None) -> list[str]:
    notes = []
    if power.attack and power.attack.defense == "ac":
        if advantage:
            notes.append(f"advantage ({advantage}): a glance becomes a hit")
        elif power.negation:
            notes.append(f"armor negation {power.negation}")
    if power.critical and power.critical.damage:
        notes.append(f"{power.critical.percent}% of hits do {power.critical.damage} more damage")
    return notes


def _damage_notes(injuries: tuple[Injury, ...]) -> list[str]:
    notes = [f"{each.name}: {each.value:+} damage" for injury in injuries for each in injury.modifiers]
    notes += [f"{injury.name}: +{injury.damage.roll} damage" for injury in injuries if injury.name != "damage"]
    return notes + list(dict.fromkeys(note for injury in injuries for note in injury.protection.notes))
