from typing import get_args

import pytest
from msgspec.structs import replace

from game.content.catalog import load_catalog
from game.model.commands import EndTurn, Shift
from game.model.effects import ApplyStatus, CreatureEffect, ForceMove, GrantMove, KnockProne
from game.model.powers import Action, Shape, Usage
from game.model.prompts import Reacting
from game.model.triggers import Trigger
from game.rules.d20 import RULES
from tests.support.d20 import bundled, fight, forecast, has, lost
from tests.support.diagrams import attackers, pass_until, play, unit, use

CATALOG = load_catalog("d20")
HEROES = ["fighter", "paladin", "rogue", "ranger", "warlock", "cleric", "wizard"]
SECOND_BUILDS = ["reaver", "zealot", "knife_thrower", "beastmaster", "binder", "war_priest", "shaper"]
MONSTERS = [creature for creature in CATALOG.recruits.values() if not creature.hero]
POWERS = [power for creature in CATALOG.creatures.values() for power in creature.powers + creature.shared_powers]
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


@pytest.mark.parametrize("kind", HEROES)
def test_a_class_offers_16_or_more_choices_with_three_rivals_at_each_of_levels_2_to_6(kind):
    offers = CATALOG.offers(kind)
    assert sum(len(offer.choices) for offer in offers) >= 16
    later = [(offer.level, offer.pick, len(offer.choices)) for offer in offers if offer.level > 1]
    assert later == [(level, 1, 3) for level in range(2, 7)]


@pytest.mark.parametrize("kind", [*HEROES, *SECOND_BUILDS])
def test_a_level_2_hero_has_made_just_the_picks_of_its_levels_and_could_take_any_other(kind):
    for offer in CATALOG.offers(kind):
        assert len({*offer.choices} & {*CATALOG.picks(kind)}) == (offer.pick if offer.level <= 2 else 0)
        assert CATALOG.with_picks(kind, offer.choices, offer.level).hero


@pytest.mark.parametrize(("first", "second"), list(zip(HEROES, SECOND_BUILDS, strict=True)))
def test_every_offer_is_on_one_of_its_classs_four_heroes(first, second):
    taken = {key for kind in (first, second) for each in (kind, f"veteran_{kind}") for key in CATALOG.picks(each)}
    assert taken == {key for offer in CATALOG.offers(first) for key in offer.choices}


def test_a_heros_powers_fit_the_action_bar():
    for hero in (creature for creature in CATALOG.creatures.values() if creature.hero):
        assert len([power for power in hero.powers if power.group != "action" and not power.triggers]) <= 9, hero.kind


def test_what_heroes_summon_cannot_be_recruited():
    summoned = {kind for creature in CATALOG.creatures.values() if creature.hero for kind in creature.summons}
    assert len(summoned) == 4 and summoned.isdisjoint(CATALOG.recruits)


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
    durations = {status_effect.until for status_effect in STATUS_EFFECTS}
    durations |= {
        "next_attack" for status_effect in STATUS_EFFECTS if Trigger("attack", "self") in status_effect.ends_on
    }
    assert durations == set(RULES.content.words["duration"])
    for field, choices in (("shape", Shape), ("action", Action), ("usage", Usage)):
        assert {getattr(power, field) for power in POWERS} == set(get_args(choices))
    assert {type(effect) for effect in EFFECTS} == set(get_args(CreatureEffect))
    assert {effect.manner for effect in EFFECTS if isinstance(effect, ForceMove)} == {"push", "pull", "slide"}
    assert {effect.manner for effect in EFFECTS if isinstance(effect, GrantMove)} == {"shift", "teleport", "walk"}


def test_every_creature_has_its_own_figure_and_a_veteran_that_of_its_build():
    assert all(creature.figure == kind.removeprefix("veteran_") for kind, creature in CATALOG.creatures.items())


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
