"""Where two rules meet."""

import pytest
from msgspec.structs import replace

from game.model.commands import Delay, EndTurn, Place, Ready, Run, Shift, Walk
from game.model.effects import ApplyStatus, ForceMove, GrantMove
from game.model.events import Rolled, TurnLost
from game.model.powers import Attack
from game.model.statuses import Bonus, StatusEffect
from tests.support.d20 import ATTACK, damage, dummy, fight, forecast, has, lost, trick
from tests.support.diagrams import attackers, only, play, unit, use

HIT, MISS = 15, 2


def cursing(status_effect):
    return dummy(trick(shape="ranged", range=9, always=(ApplyStatus(status_effect),)))


def delay_and_be_cursed(status_effect, dice=()):
    battle = fight("A..x", {"x": cursing(status_effect)})
    return battle, play(battle, Delay(unit(battle, "x").id), use(battle, "trick", "A"), EndTurn(), dice=dice)


@pytest.mark.parametrize("targets", ["xy", "yx"])
def test_a_shared_damage_roll_counts_at_its_maximum_only_on_the_unconscious(targets):
    sweep = trick(targets=2, attack=ATTACK)
    battle = fight("xAy", {"A": dummy(sweep)}, conditions={"x": ["unconscious"]})
    play(battle, use(battle, "trick", *targets), dice=(HIT, 4))
    assert (lost(battle, "x"), lost(battle, "y")) == (22, 7)


def test_a_delay_does_not_dodge_ongoing_damage_that_came_while_it_waited():
    battle, _ = delay_and_be_cursed(StatusEffect("Burning", ongoing=damage(5)))
    assert (battle.active.name, lost(battle, "A")) == ("A", 5)


def test_a_delay_does_not_bring_ongoing_damage_twice():
    battle = fight("A..x", conditions={"A": [StatusEffect("Burning", "end_of_encounter", ongoing=damage(5))]})
    play(battle, Delay(unit(battle, "x").id), EndTurn())
    assert (battle.active.name, lost(battle, "A")) == ("A", 5)


def test_a_delay_does_not_dodge_confusion_that_came_while_it_waited():
    battle, _ = delay_and_be_cursed(StatusEffect("Addled", conditions=("confused",)), dice=(16,))
    assert (battle.active.name, battle.prompt.side) == ("A", "lower")


def test_a_creature_stunned_while_it_waited_loses_its_turn():
    battle, events = delay_and_be_cursed(StatusEffect("Reeling", conditions=("stunned",)))
    assert only(TurnLost, events) == [TurnLost(unit(battle, "A").id)]


def test_a_second_attack_cannot_be_readied():
    battle = fight("A..x")
    play(battle, Ready("melee"), use(battle, "action_point"))
    assert battle.refusal(Ready("ranged")) == "Its immediate action is spoken for"


def test_a_readied_attack_meets_an_enemy_that_teleports_into_range():
    blink = trick(shape="personal", affects="allies", always=(GrantMove("teleport", 4, to="self"),))
    battle = fight("A...x", {"x": dummy(blink)})
    play(battle, Ready("melee"), EndTurn(), use(battle, "trick"))
    assert attackers(battle, play(battle, Place((1, 0)))) == ["A"]


def test_a_hold_ends_when_the_holder_walks_off_and_comes_back():
    battle = fight("..Ax")
    play(battle, use(battle, "grab", "x"), dice=(HIT,))
    play(battle, Walk(((1, 0), (2, 0))), react=False)
    assert not has(battle, "x", "grabbed")


def test_a_hold_lasts_while_the_holder_walks_round_its_victim():
    battle = fight("... Ax.")
    play(battle, use(battle, "grab", "x"), dice=(HIT,))
    play(battle, Walk(((1, 0), (2, 1))), react=False)
    assert has(battle, "x", "grabbed")


def test_an_escape_ends_all_that_lasts_as_long_as_the_hold():
    coils = (
        ApplyStatus(StatusEffect("Coils", "held", ("grabbed",))),
        ApplyStatus(StatusEffect("Crush", "held", ongoing=damage(5))),
    )
    battle = fight("Ax", {"A": dummy(trick(always=coils))})
    play(battle, use(battle, "trick", "x"), EndTurn())
    play(battle, use(battle, "escape", "A"), dice=(HIT,))
    assert not unit(battle, "x").statuses


def test_a_blast_pushes_the_back_of_a_line_first():
    gust = trick(shape="close_blast", size=2, always=(ForceMove("push", 1),))
    battle = fight("Axy. ####", {"A": dummy(gust)})
    play(battle, use(battle, "trick", square=(1, 0)), Place((3, 0)), Place((2, 0)))
    assert [unit(battle, name).space.x for name in "xy"] == [2, 3]


def test_a_flier_that_is_stopped_over_a_hazard_comes_down_in_it():
    snare = trick(
        "melee", attack=Attack(5, "ac"), hit=(ApplyStatus(StatusEffect("Snared", conditions=("immobilized",))),)
    )
    battle = fight("A.^.. ...x.", {"A": dummy(flies=True), "x": replace(dummy(), powers=(snare,))})
    play(battle, Walk(((1, 0), (2, 0), (3, 0))), dice=(HIT,))
    assert (unit(battle, "A").space.x, lost(battle, "A")) == (2, 5)


def shoving(diagram, victim, squares=3):
    shove = trick(action="minor", shape="ranged", range=9, always=(ForceMove("push", squares),))
    return fight(diagram, {"A": dummy(shove), "x": victim})


def test_a_flier_that_saves_stays_clear_of_the_hazards_on_its_way():
    battle = shoving("Ax.^^", dummy(flies=True))
    play(battle, use(battle, "trick", "x"), Place((4, 0)), dice=(10,))
    assert (unit(battle, "x").space.x, lost(battle, "x")) == (2, 0)


def test_a_creature_burned_in_this_turn_rolls_only_to_stay_on_safe_ground():
    battle = shoving("Ax^^.^", dummy(), squares=2)
    play(battle, use(battle, "trick", "x"), Place((2, 0)), dice=(MISS,))
    assert not only(Rolled, play(battle, use(battle, "trick", "x"), Place((4, 0))))
    assert len(only(Rolled, play(battle, use(battle, "trick", "x"), Place((5, 0)), dice=(MISS,)))) == 1
    assert (unit(battle, "x").space.x, lost(battle, "x")) == (5, 5)


def test_a_bonus_to_saves_counts_against_either_type_of_ongoing_damage():
    hardy = StatusEffect("Hardy", "end_of_encounter", bonuses=(Bonus("saves", 5, against="poison"),))
    venom = StatusEffect("Venom", "save_ends", ongoing=damage(1, "acid", "poison"))
    battle = fight("A.x", conditions={"A": [hardy, venom]})
    play(battle, EndTurn(), dice=(5,))
    assert not has(battle, "A", "ongoing")


@pytest.mark.parametrize("condition", ["confused", "dazed", "grabbed", "prone", "staggered"])
def test_a_refusal_starts_with_a_capital(condition):
    battle = fight("A.x", conditions={"A": [condition]}, dice=(1,))
    commands = Run(((1, 0),)), Shift(((1, 0),)), Ready("melee"), Delay(unit(battle, "x").id), use(battle, "second_wind")
    refusals = [refusal for refusal in map(battle.refusal, commands) if refusal]
    assert refusals
    assert all(refusal[0].isupper() for refusal in refusals)


def test_the_damage_of_a_plain_hit_leaves_out_criticals_and_misses():
    battle = fight("Ax", {"A": dummy(attack=replace(ATTACK, half_on_miss=True))})
    assert forecast(battle).hit_damage == (4, 11)
