"""Each way in which a forecast could leave something out."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace
from pytest import approx

from game.ai.danger import estimate_danger
from game.battle import Battle
from game.content.maps.loading import load_map
from game.ecs.components import Statuses
from game.grid.board import Board, Hazard
from game.model.commands import EndTurn, Place, Shift, Walk
from game.model.dice import DiceState
from game.model.effects import ApplyStatus, DealDamage, ForceMove, GrantTemporaryHp, Heal
from game.model.events import Damaged
from game.model.powers import Attack
from game.model.prompts import Placing
from game.model.rolls import Roll
from game.model.statuses import Status, StatusEffect
from game.model.triggers import NAMED_TRIGGERS
from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map
from tests.support.d20 import ATTACK, damage, dummy, fight, forecast, trick, warded
from tests.support.diagrams import attackers, battle_from, only, play, scenario_from, start_turns, unit, use
from tools.benchmarks.danger import calibration

MAPS = Path(__file__).parent / "maps"
SLIDE = trick("slide", shape="ranged", range=5, attack=Attack(8, "ac"), hit=(ForceMove("slide", 2),))


def odds_json(*words):
    return json.loads(bloodied("odds", *words, "--json").out)


def at_turn_of(path, name):
    """The map's battle as it starts, with that creature first to act."""
    battle = Battle(load_map(path).playable())
    start_turns(battle, [name])
    return battle


def estimate(battle, *commands):
    return estimate_danger(battle, battle.active.id, commands)


def test_damage_written_as_an_effect_counts_in_the_odds():
    [odds] = odds_json(MAPS / "rider.tmx", "burner", "wizard")
    assert (odds["mean_damage"], odds["down"]) == (approx(30.65), approx(0.6))


def test_damage_with_no_attack_roll_has_odds():
    [odds] = odds_json(MAPS / "noroll.tmx", "zapper", "wizard", "--attack", "zap")
    assert (odds["allowed"], odds["hit"], odds["mean_damage"], odds["down"]) == (True, 1, 50, 1)
    assert "no attack roll" in bloodied("odds", MAPS / "noroll.tmx", "zapper", "wizard", "--attack", "zap").out


def test_damage_with_no_attack_roll_is_a_danger():
    with at_turn_of(MAPS / "noroll.tmx", "Wizard") as battle:
        [threat] = battle.danger().threats
        assert (threat.odds.power, threat.odds.down, estimate(battle).down) == ("zap", 1, 1)


def test_ongoing_damage_is_a_danger_until_a_save_ends_it():
    """The fighter saves 55% of the time as its turn ends, and otherwise goes down as its next one starts."""
    with at_turn_of(MAPS / "poison.tmx", "Fighter") as battle:
        fighter, spider, goblin = battle.snapshot().entities
        poison = Status(StatusEffect("Venom", "save_ends", ongoing=damage(4, "poison")))
        fighter = replace(fighter, health=replace(fighter.health, hp=1), statuses=Statuses((poison,)))
        battle.restore(replace(battle.snapshot(), entities=(fighter, replace(spider, position=None), goblin)))
        danger = battle.danger()
        assert not danger.threats and [(risk.cause, risk.most, risk.down) for risk in danger.risks] == [
            ("ongoing", 4, 1)
        ]
        assert estimate(battle).down == approx(0.45, abs=0.1)


def test_standing_between_an_ogre_and_a_chasm_is_a_danger():
    with at_turn_of(MAPS / "edge.tmx", "Fighter") as battle:
        [threat] = battle.danger().threats
        assert threat.odds.forced_risk.cause == "fall" and threat.odds.down == approx(0.234, abs=0.001)
        assert estimate(battle).down == approx(threat.odds.down, abs=0.06)


def test_a_fall_counts_in_the_chance_to_down():
    [odds] = (battle := fight("A..x._", {"A": dummy(SLIDE)})).preview(use(battle, "slide", "x")).odds
    assert (odds.forecast.hit, odds.down, odds.placement) == (approx(0.7), approx(0.7 * 0.45), (5, 0))


def test_odds_gives_the_best_placement_of_a_push():
    [odds] = odds_json(MAPS / "edge.tmx", "ogre", "fighter", "--attack", "bull rush")
    assert odds["placement"] == {"square": [3, 1], "into": "chasm", "chance": 0.45}
    assert odds["down"] == approx(odds["hit"] * 0.45)


def test_odds_gives_the_reactions_that_an_attack_sets_off(tmp_path):
    duel = write_map(tmp_path / "duel.tmx")
    [odds] = odds_json(duel, "fighter", "goblin")
    assert odds["reactions"] == [{"unit": "Goblin", "power": "Scurry", "on": "miss"}]
    assert "Scurry" in bloodied("odds", duel, "fighter", "goblin").out


def test_a_hazard_counts_in_the_damage_of_a_push_with_its_own_amount_and_the_target_s_resistance():
    scenario = scenario_from("A..x.^", kinds={"A": dummy(SLIDE), "x": dummy(traits=(warded(fire=2),))}, hp={"x": 10})
    battle = Battle(replace(scenario, board=Board(scenario.board.terrain, {(5, 0): Hazard(12, "fire")})))
    odds = battle.odds(unit(battle, "A"), SLIDE, unit(battle, "x"))
    assert (odds.mean_damage, odds.down) == (approx(0.7 * 0.45 * 10), approx(0.7 * 0.45))


def test_damage_that_follows_a_push_misses_a_creature_that_has_fallen():
    power = replace(SLIDE, hit=(*SLIDE.hit, DealDamage(damage(10))))
    odds = (battle := fight("A..x._", {"A": dummy(power)})).odds(unit(battle, "A"), power, unit(battle, "x"))
    assert (odds.mean_damage, odds.down) == (approx(0.7 * 0.55 * 10), approx(0.7 * 0.45))


@pytest.mark.parametrize(
    ("diagram", "pushes", "falls"),
    [
        ("Ax.._", (2, 2), 0.45),
        ("Ax..._", (2, 1), 0),
        ("Ax_", (1, 1), 1 - 0.55**2),
        ("Ax^_", (1, 1), 0.45 * 0.45),
        ("Ax..._", (1, 1, 1, 1), 0.45),
    ],
)
def test_forced_moves_in_a_row_add_up_and_each_allows_its_own_saving_rolls(diagram, pushes, falls):
    power = trick("shove", always=tuple(ForceMove("push", squares) for squares in pushes))
    battle, fell = fight(diagram, {"A": dummy(power)}), 0
    assert battle.odds(unit(battle, "A"), power, unit(battle, "x")).down == approx(falls)
    for seed in range(400):
        with battle.fork(seed) as fork:
            fork.apply(use(fork, "shove", "x"))
            while isinstance(fork.prompt, Placing):
                fork.apply(Place(max(fork.prompt.paths)))
            fell += not unit(fork, "x").present
    assert fell / 400 == approx(falls, abs=0.07)


@pytest.mark.parametrize("effect", [GrantTemporaryHp(Roll(1, 4)), Heal(Roll(1, 4))])
def test_healing_that_comes_before_damage_counts_in_the_chance_to_down(effect):
    power = trick("toy", always=(effect, DealDamage(damage(11))))
    battle = fight("Ax", {"A": dummy(power)}, hp={"x": 10})
    assert battle.odds(unit(battle, "A"), power, unit(battle, "x")).down == approx(0.25)


def test_an_ally_that_is_caught_and_also_takes_a_side_effect_has_one_chance_for_both():
    backlash = DealDamage(damage(12), to="allies", within=1)
    burst = trick(
        "burst",
        shape="close_burst",
        size=1,
        affects="creatures",
        attack=Attack(5, "ac", (damage(10),)),
        always=(backlash,),
    )
    battle = fight("BA..x", {"A": dummy(burst)}, hp={"B": 20})
    preview = battle.preview(use(battle, "burst"))
    assert ([odds.down for odds in preview.odds], preview.risks) == ([approx(0.55)], ())


@pytest.mark.parametrize("status", [{"conditions": ("stunned",)}, {"ongoing": damage(40)}])
def test_an_enemy_whose_attack_only_gives_a_status_is_listed(status):
    hex_ = trick(
        "hex", shape="ranged", range=20, attack=Attack(5, "ac"), hit=(ApplyStatus(StatusEffect("Hex", **status)),)
    )
    [threat] = fight("A" + "." * 24 + "x", {"x": dummy(hex_)}).danger().threats
    assert (threat.odds.power, threat.odds.forecast.hit) == ("hex", approx(0.55))


def test_a_vulnerability_that_a_hit_gives_counts_in_the_damage_after_it():
    curse = trick("curse", always=(ApplyStatus(warded(fire=-5)), DealDamage(damage(3, "fire"))))
    assert forecast(fight("Ax", {"A": dummy(curse)}), power="curse").mean_damage == 8


def test_walking_up_to_the_ember_imp_provokes_its_reaction():
    kind = next(each.kind for each in load_map("bridge").units if "Imp" in each.name)
    battle = battle_from("A..x", kinds={"A": "fighter", "x": kind})
    [provocation] = battle.preview(walk := Walk(((1, 0), (2, 0)))).provocations
    assert (provocation.unit, provocation.square) == (unit(battle, "x").id, (2, 0))
    assert [event.amount for event in only(Damaged, play(battle, walk))] == [provocation.odds.mean_damage] == [4]


def test_a_shift_shows_the_marker_s_reaction():
    parting = trick("parting", action="reaction", triggers=(NAMED_TRIGGERS["mark_shifts"],), range=2, attack=ATTACK)
    mark = trick("mark", action="minor", always=(ApplyStatus(StatusEffect("Mark", "end_of_encounter", ("marked",))),))
    battle = fight("Ax.", {"A": dummy(mark, parting)})
    play(battle, use(battle, "mark", "x"), EndTurn())
    [provocation] = battle.preview(Shift(((2, 0),))).provocations
    assert (provocation.power, provocation.odds.forecast.hit) == ("parting", approx(0.55))
    assert attackers(battle, play(battle, Shift(((2, 0),)))) == ["A"]


@pytest.mark.parametrize(("hp", "listed"), [(30, False), (27, True), (15, False)])
def test_a_reaction_to_being_bloodied_is_listed_only_if_the_attack_can_bloody(hp, listed):
    rage = trick("rage", action="reaction", triggers=(NAMED_TRIGGERS["bloodied"],), attack=ATTACK)
    jab = trick("jab", always=(DealDamage(damage("2d6")),))
    battle = fight("Ax", {"A": dummy(jab), "x": dummy(rage)}, hp={"x": hp})
    assert bool(battle.preview(use(battle, "jab", "x")).provocations) == listed


def test_damage_to_the_user_is_a_risk_that_says_when_it_comes():
    reckless = trick("reckless", attack=ATTACK, miss=(DealDamage(damage(6), to="self"),))
    battle = fight("Ax", {"A": dummy(reckless)}, hp={"A": 6})
    [risk] = battle.preview(use(battle, "reckless", "x")).risks
    assert (risk.unit, risk.mean, risk.down, risk.when) == (unit(battle, "A").id, 6, 1, "miss")


def test_every_square_meets_the_same_dice_and_none_meets_the_real_ones():
    def estimates(seed):
        battle = fight("..... x.A.. .....", seed=seed)
        return [estimate(battle, Walk((square,))) for square in ((2, 0), (2, 2))], battle.snapshot().dice_state

    ((above, below), dice), (again, _) = estimates(1), estimates(2)
    assert above == below and above.damage > 0
    assert [above, below] == again and dice == DiceState(1)


def test_the_estimate_counts_what_is_provoked_on_the_way_and_an_enemy_that_the_plan_kills():
    slow = dummy(speed=1, powers=dummy().powers[:1])
    assert estimate(fight("xA......", {"x": slow}), Walk(tuple((x, 0) for x in range(2, 8)))).damage == approx(4.5)
    smite = trick("smite", always=(DealDamage(damage(50)),))
    battle = fight("xA..........y", {"A": dummy(smite), "x": slow, "y": slow})
    assert estimate(battle, use(battle, "smite", "x")).damage == 0 < estimate(battle).damage


def test_the_likely_damage_is_about_what_then_happens():
    """A small run of the benchmark's `danger` topic."""
    compared = calibration(["ford", "bridge", "ambush"], "normal", 1, every=2)
    assert len(compared) > 30
    assert 0.7 < sum(each.taken for each in compared) / sum(each.estimate.damage for each in compared) < 1.3
