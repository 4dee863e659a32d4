from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model.commands import EndTurn, Shift
from game.model.effects import ApplyStatus, CreatureEffect, ForceMove, GrantMove, KnockProne
from game.model.powers import Action, Shape, Usage
from game.model.prompts import Reacting
from game.rules.d20 import RULES
from tests.support.d20 import bundled, fight, forecast, has, lost
from tests.support.diagrams import attackers, pass_until, play, unit, use

CATALOG = load_catalog("d20")
HEROES = ["fighter", "paladin", "rogue", "ranger", "warlock", "cleric", "wizard"]
MONSTERS = [creature for creature in CATALOG.creatures.values() if not creature.hero]
POWERS = [power for creature in CATALOG.creatures.values() for power in creature.powers]
EFFECTS = [effect for power in POWERS for effect in (*power.hit, *power.miss, *power.always)]
STATUS_EFFECTS = [effect.status_effect for effect in EFFECTS if isinstance(effect, ApplyStatus)]


@pytest.mark.parametrize("kind", HEROES)
def test_a_hero_has_a_feature_two_at_will_attacks_an_encounter_attack_and_a_daily_one(kind):
    own = [power for power in bundled(kind).powers if power.group == "power"]
    attacks = [power for power in own if power.action == "standard" and power.attack]
    assert sorted(power.usage for power in attacks) == ["at_will", "at_will", "daily", "encounter"]
    assert bundled(kind).traits or len(own) > len(attacks)


@pytest.mark.parametrize("kind", [*HEROES, "goblin", "ogre"])
def test_the_classes_the_goblin_and_the_ogre_have_both_basic_attacks(kind):
    assert [power.shape for power in bundled(kind).powers if power.group == "basic"] == ["melee", "ranged"]


def test_the_bestiary_has_every_role_and_rank():
    words = {word for monster in MONSTERS for word in monster.role.split()}
    roles = {"minion", "brute", "soldier", "skirmisher", "artillery", "lurker", "controller", "leader", "elite", "solo"}
    assert words >= roles


def test_every_condition_has_a_cause():
    caused = {condition for status_effect in STATUS_EFFECTS for condition in status_effect.conditions}
    caused |= {"ongoing" for status_effect in STATUS_EFFECTS if status_effect.ongoing} | {
        "prone" for one in EFFECTS if one == KnockProne()
    }
    assert set(RULES.conditions) - caused == {"running", "surprised"}  # by running, and by a map


def test_every_duration_shape_action_usage_and_effect_is_used():
    assert {status_effect.until for status_effect in STATUS_EFFECTS} == set(RULES.content.words["duration"])
    for field, choices in (("shape", Shape), ("action", Action), ("usage", Usage)):
        assert {getattr(power, field) for power in POWERS} == set(get_args(choices)) - {
            "automatic"
        }  # content cannot say it
    assert {type(effect) for effect in EFFECTS} == set(get_args(CreatureEffect))
    assert {effect.manner for effect in EFFECTS if isinstance(effect, ForceMove)} == {"push", "pull", "slide"}
    assert {effect.manner for effect in EFFECTS if isinstance(effect, GrantMove)} == {"shift", "teleport"}


def test_every_creature_has_its_own_figure():
    assert all(creature.figure == kind for kind, creature in CATALOG.creatures.items())


def test_four_sides_can_be_filled_within_the_budget():
    assert len(CATALOG.warbands) >= 4
    assert all(CATALOG.points(warband.kinds) <= CATALOG.budget for warband in CATALOG.warbands.values())


def marked_by_the_fighter():
    battle = fight("AxB ...", {"A": bundled("fighter")}, order="Ax")
    play(battle, use(battle, "goading_cut", "x"), EndTurn(), dice=[1])
    return battle


def test_the_fighter_is_asked_before_a_marked_enemy_attacks_someone_else():
    battle = marked_by_the_fighter()
    assert attackers(battle, battle.apply(use(battle, "melee", "B"))) == []
    assert isinstance(battle.prompt, Reacting) and battle.prompt.use.power == "answering_blow"


def test_the_fighter_has_one_immediate_action_between_its_turns():
    battle = marked_by_the_fighter()
    assert attackers(battle, play(battle, Shift(((1, 1),)), use(battle, "melee", "B"), dice=[1])) == ["A", "x"]


@pytest.mark.parametrize(("target", "burns"), [("A", False), ("B", True)])
def test_the_paladins_mark_burns_an_enemy_that_attacks_someone_else(target, burns):
    battle = fight("AxB", {"A": bundled("paladin")})
    play(battle, use(battle, "call_to_account", "x"))
    pass_until(battle, "x")
    play(battle, use(battle, "melee", target))
    assert (lost(battle, "x") > 0) == burns


def test_the_rogue_deals_more_with_combat_advantage():
    alone, flanking = (forecast(fight(diagram, {"A": bundled("rogue")})) for diagram in ("Ax", "AxB"))
    assert flanking.least_damage > alone.least_damage


def test_only_the_ranger_gains_against_the_enemy_that_it_singles_out():
    battle = fight("A.x.B", {"A": bundled("ranger"), "B": bundled("ranger")})
    play(battle, use(battle, "single_out", "x"))
    assert forecast(battle, "A", "ranged").least_damage > forecast(battle, "B", "ranged").least_damage


def test_the_cleric_raises_a_fallen_ally_with_a_minor_action():
    battle = fight("xA.B", {"B": bundled("cleric")}, hp={"A": 1}, order="xB")
    play(battle, use(battle, "melee", "A"), EndTurn(), use(battle, "mending_prayer", "A"), dice=[15, 1, 1])
    assert unit(battle, "A").hp > unit(battle, "A").creature.surge_value and not has(battle, "A", "unconscious")
    assert battle.turn.budget == replace(RULES.budget(battle.turn.slot), minor=0, taken=1)


def test_the_dragon_flies_breathes_and_bites_with_cold():
    dragon = bundled("young_dragon")
    assert dragon.flies and dragon.power("glacier_breath").usage == "recharge"
    assert [part.types for part in dragon.power("melee").attack.damage] == [(), ("cold",)]
