"""Rules that are easy to get nearly right."""

import pytest

from game.ai.levels import computer
from game.content.catalog import load_catalog
from game.model.commands import EndTurn, Place, Use, Walk
from game.model.effects import ApplyStatus, ForceMove, GrantTemporaryHp
from game.model.events import Attacked
from game.model.powers import Attack
from game.model.rolls import Roll
from game.model.statuses import StatusEffect
from game.model.triggers import NAMED_TRIGGERS
from tests.support.d20 import ATTACK, damage, dummy, fight, forecast, has, lost, trick
from tests.support.diagrams import attackers, battle_from, only, pass_until, play, unit, use
from tests.support.sheets import catalog_from, creature_from

FIVE_AND_FIVE = Attack(5, "ac", (damage(5), damage(5, "fire")), half_on_miss=True)
SLEEP = StatusEffect("Sleep", "end_of_encounter", ("unconscious",))


def test_a_bull_rush_shoves_an_ally_out_of_a_hold():
    battle = fight("Ax. B.. ...", order="xA")
    play(battle, use(battle, "grab", "B"), EndTurn(), dice=[19])
    assert has(battle, "B", "grabbed")
    play(battle, use(battle, "bull_rush", "B"), Place((0, 2)), dice=[19])
    assert not has(battle, "B", "grabbed")


@pytest.mark.parametrize(("rules", "escape"), [("d20", "escape"), ("glance", "break_free")])
def test_an_ally_can_be_grabbed_and_can_get_free(rules, escape):
    battle = battle_from("AB...x", rules)
    play(battle, use(battle, "grab", "B"), EndTurn(), dice=[20, 20])
    assert has(battle, "B", "grabbed")
    play(battle, use(battle, escape, "A"), dice=[20])
    assert not has(battle, "B", "grabbed")


@pytest.mark.parametrize(
    ("conditions", "face", "dealt"),
    [(["enervated"], 15, 5), ([], 2, 5), (["enervated"], 2, 3), (["enervated"], 20, 10)],
)
def test_the_whole_damage_is_halved_once(conditions, face, dealt):
    battle = fight("Ax", {"A": dummy(attack=FIVE_AND_FIVE)}, conditions={"A": conditions})
    assert dealt in dict(forecast(battle).on_miss if face == 2 else forecast(battle).on_hit)
    play(battle, use(battle, "melee", "x"), dice=[face])
    assert lost(battle, "x") == dealt


def test_a_glance_halves_the_whole_damage_once():
    more = '[weapon.w];damage=5;speed=5;multiplier=0;[trait.t];extra_damage="5 fire"'
    attacker = creature_from("glance", 'hp=20;weapons="w";traits="t"', more)
    battle = battle_from("Ax", "glance", kinds={"A": attacker})
    assert {amount for amount, _ in forecast(battle).on_miss} == {0, 5}


def test_a_staggered_creature_uses_no_free_power():
    gift = GrantTemporaryHp(Roll(bonus=3), to="self")
    creature = dummy(trick(action="free", usage="encounter", shape="personal", affects="allies", always=(gift,)))
    assert not fight("Ax", {"A": creature}, conditions={"A": ["dazed"]}).refusal(Use("trick"))
    assert "Staggered" in fight("Ax", {"A": creature}, conditions={"A": ["staggered"]}).refusal(Use("trick"))


@pytest.mark.parametrize(("command", "answers"), [(Use("full_defense"), []), (Use("second_wind"), ["A", "A"])])
def test_full_defense_gives_up_opportunity_and_immediate_actions(command, answers):
    riposte = trick(action="reaction", triggers=(NAMED_TRIGGERS["missed"],), attack=ATTACK)
    battle = fight("Ax..", {"A": dummy(riposte)})
    play(battle, command, EndTurn())
    events = play(battle, use(battle, "melee", "A"), Walk(((2, 0), (3, 0))), dice=[1, 1, 1])
    assert attackers(battle, events) == ["x", *answers]


def test_each_square_of_a_slide_needs_a_line_from_the_source():
    battle = fight(
        """
        A.x.
        ###.
        ....
        """,
        {"A": dummy(trick(shape="ranged", range=5, always=(ForceMove("slide", 4),)))},
    )
    play(battle, use(battle, "trick", "x"))
    assert (3, 0) in battle.prompt.paths
    assert not [square for square in battle.prompt.paths if square[1] == 2]


def test_a_side_whose_last_creature_sleeps_fights_on():
    nap = StatusEffect("Nap", conditions=("unconscious",))
    battle = fight("Ax", {"A": dummy(trick(always=(ApplyStatus(nap),)))})
    play(battle, use(battle, "trick", "x"))
    pass_until(battle, "x")
    assert battle.outcome is None and not has(battle, "x", "unconscious")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_computer_finishes_a_sleeper(level):
    battle, player = battle_from("A........x", conditions={"x": [SLEEP]}), computer(level)
    while battle.prompt:
        battle.apply(player.choose(battle))
    assert battle.outcome.winner == "upper" and battle.round < 8


def test_every_glance_creature_has_a_ranged_attack():
    assert all(creature.power("ranged") for creature in load_catalog("glance").creatures.values())
    battle = battle_from("A...x", "glance", kinds={"A": creature_from("glance", "hp=20")})
    assert unit(battle, "A").power("ranged").name == "Thrown Rock"
    assert only(Attacked, play(battle, use(battle, "ranged", "x")))


def test_a_monster_has_one_surge_to_be_healed_with():
    text = '[monster.medic]\nhp = 40\npowers = "horn"\n[power.horn]\naction = "minor"\nalways = { surge = true }'
    medic = catalog_from("d20", text).creatures["medic"]
    battle = battle_from("AB..x", kinds={"A": medic, "B": medic}, hp={"B": 5})
    play(battle, use(battle, "horn", "B"), use(battle, "horn", "B"))
    assert unit(battle, "B").hp == 15


def test_those_inside_an_aura_gain_its_extra_damage():
    text = '[monster.m]\nmelee.damage = 1\ntraits = "t"\n[trait.t]\naura = { radius = 1, extra_damage = 10 }'
    battle = fight(
        "Ax", {"A": catalog_from("d20", text).creatures["m"], "x": dummy(attack=Attack(5, "ac", (damage(1),)))}
    )
    assert (forecast(battle).hit_damage, forecast(battle, "x", "melee", "A").hit_damage) == ((1, 1), (11, 11))
