"""Describes how one version of a creature differs from another, such as a hero with and without an item."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.model.creatures import Creature
from game.model.powers import Power
from game.rules.capabilities import base_capabilities
from game.rules.describe.powers import Lines, describe_power, describe_trait, known_to, main_stage
from game.rules.protocol import RuleSet


class Feature(NamedTuple):
    """A trait or a power, in as few words as say all of it."""

    name: str
    heading: str
    """Its action, usage and reach, without what goes without saying."""
    lines: Lines
    """A trait has one, with no label."""
    flavor: str = ""
    power: Power | None = None
    reach: str = ""
    """The last part of the heading, if it is aimed."""

    def __str__(self) -> str:
        lines = [f"{label}: " * bool(label) + line for label, line in self.lines]
        return " ".join([f"{self.heading}."] * bool(self.heading) + lines)


class NumberChange(NamedTuple):
    label: str
    before: str
    after: str
    better: bool


class Changes(NamedTuple):
    numbers: list[NumberChange]
    gained: list[Feature]
    lost: list[Feature]


def changes(rules: RuleSet, before: Creature, after: Creature) -> Changes:
    old, new = numbers(rules, before), numbers(rules, after)
    pairs = [(label, old.get(label, "+0"), new.get(label, "+0")) for label in old | new]
    changed = [NumberChange(*pair, _size(pair[2]) > _size(pair[1])) for pair in pairs if pair[1] != pair[2]]
    attacks = list(_attack_changes(before, after, "power")) or list(_attack_changes(before, after, "basic"))
    return Changes(changed + attacks, features(rules, after, before), features(rules, before, after))


def numbers(rules: RuleSet, creature: Creature) -> dict[str, str]:
    """Returns the numbers of a creature's card, by their labels."""
    stats = dict(rules.stats(base_capabilities(rules, creature)))
    return {"Hit points": str(creature.hp), **stats} | ({"Surges": str(creature.surges)} if creature.surges else {})


def features(rules: RuleSet, creature: Creature, without: Creature) -> list[Feature]:
    """Returns the traits and the powers that a creature has, and that `without` lacks."""
    names, keys = {trait.name for trait in without.traits}, {power.key for power in without.powers}
    traits = [trait for trait in creature.traits if trait.name not in names]
    return [
        *(Feature(trait.name, "", (("", describe_trait(rules, creature, trait)),)) for trait in traits),
        *(_feature(rules, creature, power) for power in creature.powers if power.key not in keys),
    ]


def _feature(rules: RuleSet, creature: Creature, power: Power) -> Feature:
    text = describe_power(rules, creature, power)
    aimed = main_stage(power, known_to(creature)).shape not in ("personal", *["anywhere"] * bool(power.triggers))
    plain = {"No action", "at will" if power.triggers else "", "martial", "item", "arcane", "divine"}
    heading = " · ".join([part for part in text.heading.split(" · ") if part not in plain] + [text.reach] * aimed)
    return Feature(power.name, heading[:1].upper() + heading[1:], text.lines, text.flavor, power, text.reach * aimed)


def _size(number: str) -> tuple[int, int]:
    """Returns what to compare two numbers by. Of "6" and "6, flies", the second is larger."""
    found = re.match(r"[+-]?\d+", number)
    return int(found[0]) if found else 0, len(number)


def _attack_changes(before: Creature, after: Creature, group: str) -> Iterator[NumberChange]:
    """Yields the change of each at-will attack. The limited ones change in the same way."""
    old = _at_will_attacks(before, group)
    for key, power in _at_will_attacks(after, group).items():
        if key in old:
            reach = old[key].range != power.range
            (was, was_worth), (now, worth) = _attack(old[key], reach), _attack(power, reach)
            if was != now:
                yield NumberChange(power.name, was, now, worth >= was_worth)


def _at_will_attacks(creature: Creature, group: str) -> dict[str, Power]:
    own = [each for each in creature.powers if each.group == group and each.usage == "at_will" and not each.triggers]
    return {each.key: stage for each in own if (stage := main_stage(each, known_to(creature))).attack}


def _attack(power: Power, with_reach: bool) -> tuple[str, float]:
    """Returns an attack in brief, such as "+7, 1d8+4", and a rough measure of how good it is."""
    assert power.attack
    rolls = [damage.roll for damage in power.attack.damage[:1]]
    reach = [f"{'reach' if power.shape == 'melee' else 'range'} {power.range}"] * with_reach
    worth = power.attack.bonus + sum(roll.count * (roll.sides + 1) / 2 + roll.bonus for roll in rolls)
    return ", ".join([f"{power.attack.bonus:+}", *map(str, rolls), *reach]), worth
