import pytest

from game.model.commands import EndTurn
from game.model.effects import ApplyStatus, GrantSave
from game.model.events import StatusEnded, TurnBegan, TurnEnded
from game.model.statuses import Bonus, StatusEffect
from tests.support.d20 import bundled, damage, dummy, fight, has, modifiers, trick
from tests.support.diagrams import pass_until, play, unit, use


def hexed(until, **more):
    """The order is B, A, x, y, and A has just laid the effect on x."""
    hex_ = trick(shape="ranged", range=9, always=(ApplyStatus(StatusEffect("Hex", until, ("slowed",))),))
    battle = fight("B.Ay.x", {"A": dummy(hex_, hero=False)}, order="BAxy", **more)
    play(battle, EndTurn(), use(battle, "trick", "x"))
    return battle


def story(battle, turns):
    """Each turn as "(A)", with "!" where an effect ends."""
    marks = {TurnBegan: "({}", TurnEnded: ")", StatusEnded: "!"}
    events = play(battle, *[EndTurn()] * turns)
    return "".join(marks[type(each)].format(battle.units[each.unit].name) for each in events if type(each) in marks)


def test_an_effect_lasts_until_the_end_of_the_targets_next_turn_by_default():
    battle = hexed(StatusEffect("Any").until)
    pass_until(battle, "x")
    assert has(battle, "x", "slowed")
    assert story(battle, 1) == "!)(y"


def test_an_effect_can_last_until_the_start_of_the_targets_next_turn():
    assert story(hexed("start_of_target_turn"), 1) == ")(x!"


def test_an_effect_can_last_until_the_start_of_the_sources_next_turn():
    assert story(hexed("start_of_source_turn"), 4) == ")(x)(y)(B)(A!"


def test_an_effect_can_last_until_the_end_of_the_sources_next_turn():
    battle = hexed("end_of_source_turn")
    assert story(battle, 4) == ")(x)(y)(B)(A"
    assert story(battle, 1) == "!)(x"


def test_an_effect_can_last_until_the_end_of_the_round():
    assert story(hexed("end_of_round"), 3) == ")(x)(y)!(B"


def test_an_effect_can_last_until_the_end_of_the_encounter():
    assert "!" not in story(hexed("end_of_encounter"), 12)


def test_an_effect_outlives_its_source_until_that_turn_would_have_come():
    battle = hexed("end_of_source_turn", hp={"A": 1})
    pass_until(battle, "y")
    play(battle, use(battle, "melee", "A"), dice=[15, 1])
    assert not unit(battle, "A").present
    assert story(battle, 2) == ")(B)!(x"


def saves(face, status_effect, creature=None, *others):
    battle = fight("A..x", {"A": creature or dummy()}, conditions={"A": [status_effect, *others]})
    play(battle, EndTurn(), dice=[face])
    return all(status.status_effect != status_effect for status in unit(battle, "A").statuses)


SLOW = StatusEffect("Slow", "save_ends", ("slowed",))


def test_a_save_of_10_ends_an_effect():
    assert (saves(9, SLOW), saves(10, SLOW)) == (False, True)


def test_each_effect_has_its_own_save():
    battle = fight("A..x", conditions={"A": [SLOW, StatusEffect("Weak", "save_ends", ("enervated",))]})
    play(battle, EndTurn(), dice=[19, 9])
    assert unit(battle, "A").capabilities.conditions == {"enervated"}


@pytest.mark.parametrize(("kind", "lowest"), [("orc_warlord", 8), ("young_dragon", 5)])
def test_elites_and_solos_save_more_easily(kind, lowest):
    assert (saves(lowest - 1, SLOW, bundled(kind)), saves(lowest, SLOW, bundled(kind))) == (False, True)


def test_a_bonus_to_saves_can_be_against_one_kind_of_effect():
    hardy = StatusEffect("Hardy", "end_of_encounter", bonuses=(Bonus("saves", 5, against="poison"),))
    assert saves(5, StatusEffect("Venom", "save_ends", ongoing=damage(1, "poison")), None, hardy)
    assert saves(5, StatusEffect("Venom", "save_ends", ("slowed",), keyword="poison"), None, hardy)
    assert not saves(5, SLOW, None, hardy)


def test_a_power_can_grant_a_saving_throw():
    rally = trick(affects="allies", always=(GrantSave(),))
    battle = fight("AB.x", {"A": dummy(rally)}, conditions={"B": [SLOW]})
    play(battle, use(battle, "trick", "B"), dice=[10])
    assert not has(battle, "B", "slowed")


def test_bonuses_from_the_same_power_do_not_add_up():
    blessings = [
        StatusEffect(name, bonuses=(Bonus("attack", by),)) for name, by in (("Grace", 1), ("Grace", 2), ("Luck", 1))
    ]
    assert modifiers(fight("Ax", conditions={"A": blessings})) == {"Grace": 2, "Luck": 1}
