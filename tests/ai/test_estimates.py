"""The computer's estimates are the engine's numbers: for flanking, hazards, resistances, marks, cures and pushes."""

import pytest
from msgspec.structs import replace

from game.ai.candidates.areas import area_plans
from game.ai.evaluation.analysis import analysis_of
from game.ai.levels import computer
from game.battle import Battle
from game.grid.board import Board, Hazard
from game.model.commands import Place
from game.model.effects import ApplyStatus, Cure, DealDamage, ForceMove, GrantSave
from game.model.powers import Attack
from game.model.statuses import Aura, Bonus, StatusEffect
from game.model.things import Objective
from game.model.triggers import NAMED_TRIGGERS
from game.model.when import WhenTest
from tests.support.computer import first_target, marked_by_x, scorer_of, with_only
from tests.support.d20 import ATTACK, damage, dummy, fight, lost, odds, trick, warded
from tests.support.diagrams import unit, use
from tests.support.turns import kinds, turn_of

SWORD = with_only()
SHOT = trick("shot", shape="ranged", range=8, attack=Attack(5, "ac", (damage("1d10+4"),)))
ZAP = trick("zap", shape="ranged", range=5, always=(DealDamage(damage(9, "fire")),))
IMMUNE, VULNERABLE = warded(fire=50), warded(fire=-10)


def value_of(battle, power, target="x"):
    """The value of A's power on a target, in hit points of that target."""
    scorer, victim = scorer_of(battle), unit(battle, target)
    ((_, value),) = scorer.attack_values(scorer.analysis.group_of(power), scorer.unit, victim)
    return value / scorer.priority(victim).weight


def with_hazards(battle, hazards):
    """The same battle, with each square's own damage."""
    board = Board(battle.board.terrain, {square: Hazard(amount, "fire") for square, amount in hazards.items()})
    return Battle(replace(battle.scenario, board=board), snapshot=battle.snapshot())


# Flanking


@pytest.mark.parametrize("diagram", ["xAy", "xA. .y."], ids=["flanked", "not flanked"])
def test_it_expects_the_damage_that_opportunity_attacks_really_do(diagram):
    battle = fight(diagram, {"A": dummy(hp=90)})
    scorer, enemies = scorer_of(battle), [unit(battle, name) for name in "xy"]
    real = sum(battle.odds(enemy, enemy.power("melee"), scorer.unit, "opportunity").mean_damage for enemy in enemies)
    besides_damage = len(enemies) * scorer.weights.provoking * scorer.rating.threat
    assert (scorer.provoke_cost - besides_damage) / scorer.priority(scorer.unit).weight == pytest.approx(real)


@pytest.mark.parametrize(("diagram", "shoots"), [("#x## #A.z #y##", False), ("#xy# #A.z ####", True)])
def test_it_does_not_provoke_enemies_that_hit_hard_while_they_flank(diagram, shoots):
    sneak = with_only(attack=Attack(5, "ac", (damage(1), replace(damage(25), when=(WhenTest(("flanking",)),)))), ac=40)
    creatures = {"A": with_only(replace(SHOT, action="minor")), "x": sneak, "y": sneak}
    battle = fight(diagram, creatures, conditions={"A": ["immobilized"]}, hp={"z": 6})
    assert ("shot" in kinds(turn_of(battle))) == shoots


def test_a_close_burst_counts_flanking_as_the_engine_does():
    burst = trick("burst", shape="close_burst", size=1, attack=replace(ATTACK, damage=(damage(10),)))
    battle = fight("AxB", {"A": with_only(burst)})
    (plan,) = area_plans(scorer_of(battle), analysis_of(battle.view).group_of(burst), False)
    scorer = scorer_of(battle)
    gain = (plan.value - scorer.best_of(scorer.start)[0]) / scorer.priority(unit(battle, "x")).weight
    assert gain == pytest.approx(odds(battle, "A", "burst", "x").mean_damage)


# Hazards


@pytest.mark.parametrize(
    ("amount", "statuses", "leaves"), [(1, [], False), (20, [], True), (20, [IMMUNE], False), (1, [VULNERABLE], True)]
)
def test_it_leaves_an_objective_only_for_a_hazard_that_would_hurt_it_badly(amount, statuses, leaves):
    battle = fight(
        ".A" + "." * 25 + "x",
        {"A": SWORD},
        under={"A": "hazard"},
        conditions={"A": statuses},
        objectives=(Objective(((1, 0),), 3),),
    )
    battle = with_hazards(battle, {(1, 0): amount})
    turn_of(battle)
    assert (unit(battle, "A").space.square != (1, 0)) == leaves


@pytest.mark.parametrize("statuses", [[], [IMMUNE]])
def test_it_walks_through_a_hazard_that_cannot_hurt_it(statuses):
    diagram = """
        A.^...............x
        ..#................
        ..#................
        ..#................
        ...................
    """
    battle = with_hazards(fight(diagram, {"A": SWORD}, conditions={"A": statuses}), {(2, 0): 8})
    path = computer("normal").choose(battle).path
    assert ((2, 0) in path) == bool(statuses)


@pytest.mark.parametrize(("statuses", "end"), [([], (2, 0)), ([IMMUNE], (2, 2))])
def test_it_slides_an_enemy_into_the_hazard_that_hurts_it_most(statuses, end):
    slide = trick("slide", always=(ForceMove("slide", 1),))
    battle = fight("..^ Ax. ..^", {"A": with_only(slide)}, conditions={"x": statuses})
    board = Board(battle.board.terrain, {(2, 0): Hazard(12, "fire"), (2, 2): Hazard(4)})
    battle = Battle(replace(battle.scenario, board=board), snapshot=battle.snapshot())
    battle.apply(use(battle, "slide", "x"))
    assert computer("normal").choose(battle) == Place(end)


@pytest.mark.parametrize(("statuses", "pushes"), [([], True), ([IMMUNE], False)])
def test_it_pushes_an_enemy_into_a_hazard_only_if_that_hurts(statuses, pushes):
    battle = fight("Ax^", {"A": with_only(dummy().power("bull_rush"))}, conditions={"x": statuses})
    assert ("bull_rush" in kinds(turn_of(with_hazards(battle, {(2, 0): 20})))) == pushes


def test_a_push_that_follows_a_miss_too_counts_in_full():
    wild, push = replace(ATTACK, bonus=-20, damage=()), (ForceMove("push", 1),)
    sure, rolled = trick("sure", always=push), trick("rolled", attack=wild, always=push)
    battle = fight("Ax_", {"A": with_only(sure, rolled)})
    assert value_of(battle, rolled) == pytest.approx(value_of(battle, sure))


# Resistances


@pytest.mark.parametrize(("statuses", "leaves"), [([], True), ([IMMUNE], False)])
@pytest.mark.parametrize("owner", "xB")
def test_it_steps_out_of_an_aura_that_hurts_it_whoever_owns_it(owner, statuses, leaves):
    flames = StatusEffect("Flames", "end_of_encounter", aura=Aura(2, "creatures", damage(10, "fire")))
    creatures = {"A": with_only(SHOT), owner: with_only(SHOT, traits=(flames,))}
    battle = fight(f"..A.{owner}...y", creatures | {"y": with_only(SHOT)}, conditions={"A": statuses})
    turn_of(battle)
    assert (unit(battle, "A").space.x < 2) == leaves


@pytest.mark.parametrize(("statuses", "target"), [([], "x"), ([IMMUNE], "y")])
def test_it_defies_a_mark_whose_damage_it_resists(statuses, target):
    assert first_target(marked_by_x("xAy", SWORD, punishes=damage(15, "fire"), statuses=statuses)) == target


@pytest.mark.parametrize(
    ("diagram", "fields", "target"),
    [("xAy", {"attack": Attack(-20, "ac", (damage(1),))}, "y"), ("x.Ay", {"range": 5, "always": ZAP.always}, "x")],
    ids=["weak", "from afar"],
)
def test_it_fears_the_interrupt_that_the_marker_really_has(diagram, fields, target):
    interrupt = trick("challenge", action="interrupt", triggers=(NAMED_TRIGGERS["mark_attacks"],), **fields)
    assert first_target(marked_by_x(diagram, SWORD, interrupt)) == target


BURN = trick("burn", attack=ATTACK, hit=(ApplyStatus(StatusEffect("Burn", "save_ends", ongoing=damage(5, "fire"))),))


@pytest.mark.parametrize("power", [BURN, replace(ZAP, shape="melee")], ids=["ongoing", "no roll"])
@pytest.mark.parametrize(("statuses", "target"), [({"x": [IMMUNE]}, "y"), ({"y": [VULNERABLE]}, "y"), ({}, "x")])
def test_it_aims_typed_damage_at_whoever_takes_most(power, statuses, target):
    assert first_target(fight("xAy", {"A": with_only(power)}, conditions=statuses, hp={"x": 29})) == target


# Damage with no attack roll


def test_damaging_effects_count_once_as_in_the_forecast():
    power = trick("smite", attack=ATTACK, hit=ZAP.always, miss=(DealDamage(damage(2)),))
    battle = fight("Ax", {"A": with_only(power), "x": dummy(hp=90)}, conditions={"x": [warded(fire=4)]})
    assert value_of(battle, power) == pytest.approx(odds(battle, "A", "smite", "x").mean_damage)


def test_it_finishes_an_enemy_with_damage_that_cannot_miss():
    dart = trick("dart", always=(DealDamage(damage(3)),))
    assert kinds(turn_of(fight("Ax", {"A": with_only(dart)}, hp={"x": 3})))[0] == "dart"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_monster_whose_only_damage_needs_no_roll_is_rated_and_played_as_a_shooter(level):
    battle = fight("A.......x", {"A": with_only(ZAP, attack=None), "x": SWORD})
    rating = scorer_of(battle).rating
    assert (rating.threat, rating.shooter) == (9, True)
    turn_of(battle, level)
    assert lost(battle, "x") == 9


# Cures and saving throws


def test_it_cures_ongoing_damage():
    douse = trick("douse", action="minor", affects="allies", usage="encounter", always=(Cure(("ongoing",)),))
    battle = fight("BAx", {"A": with_only(douse)}, conditions={"B": [BURN.hit[0].status_effect]})
    turn_of(battle)
    assert not unit(battle, "B").statuses


def test_it_grants_a_saving_throw_to_the_ally_that_can_pass_it():
    rally = trick("rally", action="minor", affects="allies", usage="encounter", always=(GrantSave(),))
    burn, curse = BURN.hit[0].status_effect, StatusEffect("Curse", "end_of_encounter", bonuses=(Bonus("saves", -10),))
    assert first_target(fight("BAC .x.", {"A": with_only(rally)}, conditions={"B": [burn, curse], "C": [burn]})) == "C"
