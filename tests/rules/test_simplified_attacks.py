"""Simplifying the facts of an attack never changes the attack."""

from itertools import permutations
from random import Random

import pytest

from game.battle import Battle
from game.ecs.queries.attack_facts import facts_of
from game.rules.registry import NAMES
from tests.support.generated_language import language_scenario
from tests.support.random_play import random_command


def plain_attacks(battle):
    for attacker, target in permutations([unit for unit in battle.creatures.values() if unit.present], 2):
        for power in attacker.powers:
            if power.attack and power.plain:
                yield facts_of(battle.view, attacker, power, target, "none", attacker.id < target.id)


@pytest.mark.parametrize("rules", NAMES)
def test_simplified_facts_prepare_the_same_attack(rules):
    random, facts = Random(rules), set()
    for seed in range(4):
        with Battle(language_scenario(random, rules), seed) as battle:
            for number in range(80):
                if battle.prompt:
                    battle.apply(random_command(battle, random))
                    facts.update(() if number % 10 else plain_attacks(battle))
    cached = battle.view.cached_rules
    simplified = {each: cached.simplify(each, each.power.tests_bloodied) for each in facts}
    assert len(set(simplified.values())) < len(facts)
    for whole, simple in simplified.items():
        assert battle.rules.prepare_attack(simple) == battle.rules.prepare_attack(whole)
