from collections import Counter
from itertools import chain
from pathlib import Path

import esper
import pytest

from game.model.commands import Decline, EndTurn, Walk
from game.model.dice import STRATA, DiceState, SeededDice
from game.model.errors import Illegal
from tests.support.d20 import fight
from tests.support.diagrams import pass_until, play, unit, use


def test_undo_is_free_until_a_die_is_rolled():
    battle = fight("A..x")
    start = battle.snapshot()
    play(battle, Walk(((1, 0),)), Walk(((2, 0),)))
    battle.undo()
    battle.undo()
    assert battle.snapshot() == start
    play(battle, Walk(((1, 0),)), use(battle, "ranged", "x"))
    with pytest.raises(Illegal, match="Nothing to undo"):
        battle.undo()


def test_undo_stops_where_another_player_has_decided():
    battle = fight("..Ax")
    battle.apply(Walk(((1, 0),)))
    assert battle.may_undo == "upper"
    battle.apply(Decline())
    assert battle.may_undo == "lower"
    battle.undo()
    assert battle.may_undo is None


def shots(battle):
    for _ in range(4):
        play(battle, use(battle, "ranged", "x"))
        pass_until(battle, "A")
    return battle.snapshot()


def test_a_fork_rolls_the_same_dice_unless_it_is_reseeded_and_leaves_the_battle_alone():
    battle = fight("A..x", seed=3)
    start = battle.snapshot()
    with battle.fork() as same, battle.fork(seed=4) as other:
        ends = shots(same), shots(other)
    assert battle.snapshot() == start
    assert shots(battle) == ends[0]
    assert ends[0].entities != ends[1].entities


def test_two_battles_can_be_played_by_turns():
    one, other = fight("A..x"), fight("A..x")
    one.apply(Walk(((1, 0),)))
    other.apply(EndTurn())
    assert (unit(one, "A").space.x, one.active.name) == (1, "A")
    assert (unit(other, "A").space.x, other.active.name) == (0, "x")


def test_a_closed_battle_leaves_no_world_behind():
    before = set(esper.list_worlds())
    with fight("A..x") as battle:
        battle.apply(EndTurn())
    assert set(esper.list_worlds()) <= before


def test_the_python_in_the_manual_runs(capsys):
    manual = (Path(__file__).parent.parent / "docs" / "architecture.md").read_text("utf-8")
    exec(manual.partition("```python")[2].partition("```")[0], {})
    assert capsys.readouterr().out.startswith("Outcome(")


@pytest.mark.parametrize("sides", [6, 20, 100])
def test_stratified_dice_are_fair_and_cover_their_faces_evenly(sides):
    rolls = [[SeededDice(DiceState(seed, stratum=each)).die(sides) for each in range(STRATA)] for seed in range(2000)]
    counts = Counter(chain(*rolls))
    assert sorted(counts) == list(range(1, sides + 1))
    assert max(counts.values()) < 1.35 * min(counts.values())
    assert {sum(face > sides // 2 for face in faces) for faces in rolls} == {STRATA // 2}
    assert len({faces[0] for faces in rolls}) == sides
