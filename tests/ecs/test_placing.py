import pytest

from game.model.commands import Decline, Place
from game.model.effects import ForceMove, GrantMove
from game.model.events import Attacked, LeftBoard
from game.model.prompts import Acting, Placing
from tests.support.d20 import dummy, fight, trick
from tests.support.diagrams import only, play, unit, use


def forced(diagram, manner="push", squares=2, kinds=None):
    shove = trick("shove", range=5, always=(ForceMove(manner, squares),))
    battle = fight(diagram, {"A": dummy(shove), **(kinds or {})})
    battle.apply(use(battle, "shove", "x"))
    return battle


@pytest.mark.parametrize(
    ("diagram", "manner", "columns"),
    [
        ("A..x~~..", "push", {4, 5}),
        ("A..x....", "pull", {1, 2}),
        ("A..x....", "slide", {1, 2, 4, 5}),
        ("A..x.o..", "push", {4}),
        ("A..x.y..", "push", {4}),
    ],
)
def test_whoever_causes_a_forced_move_picks_the_square(diagram, manner, columns):
    prompt = forced(diagram, manner).prompt
    assert isinstance(prompt, Placing)
    assert prompt.side == "upper"
    assert {x for x, _ in prompt.paths} == columns


def test_nobody_is_asked_when_there_is_no_room():
    assert isinstance(forced("Ax#").prompt, Acting)


def test_a_forced_move_may_be_left_unmade_and_provokes_nothing():
    battle = forced("Ax..")
    battle.apply(Decline())
    assert unit(battle, "x").space.square == (1, 0)
    battle = forced("Ax..")
    assert not only(Attacked, play(battle, Place((3, 0))))


@pytest.mark.parametrize(("face", "column", "hp", "prone"), [(10, 2, 30, True), (9, 3, 25, False)])
def test_a_saving_roll_comes_before_a_hazard(face, column, hp, prone):
    battle = forced("Ax.^")
    play(battle, Place((3, 0)), dice=(face,))
    victim = unit(battle, "x")
    assert (victim.space.x, victim.hp, "prone" in victim.capabilities.conditions) == (column, hp, prone)


def test_a_creature_that_falls_into_a_chasm_is_out_of_the_battle():
    battle = forced("Ax_.y")
    (risk,) = battle.preview(Place((2, 0))).risks
    assert (risk.cause, risk.chance) == ("fall", pytest.approx(0.45))
    (left,) = only(LeftBoard, play(battle, Place((2, 0)), dice=(9,)))
    assert left.cause == "fell"
    assert not unit(battle, "x").present


def test_a_flier_cannot_be_dropped_into_a_chasm():
    assert set(forced("Ax_.", kinds={"x": dummy(flies=True)}).prompt.paths) == {(3, 0)}


def test_a_teleport_needs_a_line_and_provokes_nothing():
    blink = trick("blink", shape="personal", affects="allies", always=(GrantMove("teleport", 4, to="self"),))
    battle = fight("xA_.#.", {"A": dummy(blink)})
    battle.apply(use(battle, "blink"))
    assert set(battle.prompt.paths) == {(3, 0)}
    assert not only(Attacked, play(battle, Place((3, 0))))
