"""Plain creatures for the d20 rules: +5 against a defense of 15, for 1d8+3."""

from functools import cache

from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model.powers import Attack, Power
from game.model.rolls import Roll
from game.model.statuses import Damage, Resistance, StatusEffect
from game.rules.d20.actions import common_actions
from game.rules.d20.creature import D20Creature
from tests.support.diagrams import battle_from, unit

ATTACK = Attack(5, "ac", (Damage(Roll(1, 8, 3)),))


def dummy(*powers, attack=ATTACK, **numbers):
    """A hero of 30 hit points, whose defenses are all 15."""
    basics = (
        Power(key="melee", name="Sword", group="basic", attack=attack),
        Power(key="ranged", name="Bow", group="basic", shape="ranged", range=5, long_range=10, attack=attack),
    )
    plain = D20Creature(
        kind="dummy",
        name="Dummy",
        figure="unknown",
        hero=True,
        speed=6,
        hp=30,
        surges=2,
        surge_value=7,
        ac=15,
        fortitude=15,
        reflex=15,
        will=15,
        initiative=0,
        athletics=5,
        acrobatics=2,
        powers=(*basics, *powers, *common_actions(5, action_points=1, hero=True)),
    )
    return replace(plain, **numbers)


@cache
def bundled(kind):
    return load_catalog("d20").creatures[kind]


def fight(diagram, kinds=None, **more):
    """Everyone who is not in `kinds` is a dummy."""
    return battle_from(
        diagram, kinds={letter: dummy() for letter in diagram if letter.isalpha()} | (kinds or {}), **more
    )


def trick(key="trick", **fields):
    return Power(key=key, name=key.title(), **fields)


def damage(amount, *types):
    return Damage(Roll.parse(str(amount)), types)


def warded(**amounts):
    """A negative amount is a vulnerability."""
    return StatusEffect(
        "Ward", "end_of_encounter", resistances=tuple(Resistance(kind, amount) for kind, amount in amounts.items())
    )


def odds(battle, attacker, power, target):
    return battle.odds(unit(battle, attacker), unit(battle, attacker).power(power), unit(battle, target))


def forecast(battle, attacker="A", power="melee", target="x"):
    return odds(battle, attacker, power, target).forecast


def modifiers(battle, attacker="A", power="melee", target="x"):
    return {one.name: one.value for one in forecast(battle, attacker, power, target).prepared.modifiers}


def lost(battle, name):
    return unit(battle, name).creature.hp - unit(battle, name).hp


def has(battle, name, condition):
    return condition in unit(battle, name).capabilities.conditions
