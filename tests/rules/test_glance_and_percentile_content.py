"""The bundled content of `glance` and `percentile`, and the examples in their manual pages."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai.players.easy import Easy
from game.battle import Battle
from game.content.catalog import load_catalog
from game.content.maps import load_map
from game.content.maps.checks import invulnerability_notes
from game.model.events import Attacked
from tests.support.diagrams import battle_from, only, play, scenario_from, unit, use
from tests.support.sheets import catalog_from, creature_from

DOCS = Path(__file__).parents[2] / "docs"
both = pytest.mark.parametrize("rules", ["glance", "percentile"])


def manuals_example(rules):
    [example] = re.findall(r"```toml\n(.*?)```", (DOCS / f"{rules}.md").read_text(encoding="utf-8"), re.DOTALL)
    return catalog_from(rules, example).creatures


@both
def test_the_ready_made_warbands_fit_the_budget_and_use_every_creature(rules):
    catalog = load_catalog(rules)
    bands = [band.kinds for band in catalog.warbands.values()]
    assert len(bands) >= 4
    assert all(0.95 * catalog.budget <= catalog.points(kinds) <= catalog.budget for kinds in bands)
    assert {kind for kinds in bands for kind in kinds} == set(catalog.creatures)


@both
def test_any_two_warbands_fight_to_a_finish_and_nobody_is_proof_against_the_other(rules):
    mirror = load_map("mirror", rules)
    for one, other in combinations(mirror.catalog.warbands.values(), 2):
        scenario = mirror.rebuild(rules, {"red": one.kinds, "blue": other.kinds}).playable()
        assert not list(invulnerability_notes(scenario))
        with Battle(replace(scenario, round_limit=40)) as battle:
            player = Easy()
            while battle.prompt:
                battle.apply(player.choose(battle))
            assert battle.outcome.reason == "last_standing"


def test_a_high_con_in_heavy_armor_is_noted_as_proof_against_weak_attacks():
    tank = creature_from("percentile", 'based_on = "squirrel_knight"; con = 8')
    [note] = invulnerability_notes(scenario_from("Ab", "percentile", kinds={"A": tank, "b": "wombat_mage"}))
    assert note.startswith('"A"')


def test_the_manuals_cave_warden_poisons():
    battle = battle_from("Ab", "glance", kinds={"A": manuals_example("glance")["cave_warden"]})
    [attack] = only(Attacked, play(battle, use(battle, "venom", "b"), dice=[20, 3]))
    assert (attack.attack_roll.damage, unit(battle, "b").capabilities.conditions) == (3 + 6, {"ongoing"})


def test_the_manuals_tortoise_shaman_hardens_its_skin():
    battle = battle_from("A.b", "percentile", kinds={"A": manuals_example("percentile")["tortoise_shaman"]})
    play(battle, use(battle, "bark_skin", "A"), dice=[75])
    assert battle.rules.stats(unit(battle, "A").capabilities)[0] == ("Defense", "1d6+9")
