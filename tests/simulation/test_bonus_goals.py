"""Bonus goals: reading them from a map, and following them through a battle's events."""

import pytest

from game.content.maps import bundled_maps, lesson_maps, load_map
from game.content.maps.bonus_goals import read_bonus_goal
from game.content.win_rates import win_rates
from game.model.bonus_goals import WORDING, BonusGoal
from game.model.errors import BadInput
from game.model.events import (
    BattleEnded,
    Bloodied,
    Damaged,
    Downed,
    Healed,
    JoinedBattle,
    LeftBoard,
    Outcome,
    RoundBegan,
    TurnBegan,
    TurnEnded,
    Used,
)
from game.model.setups import Maker, UnitSetup
from game.model.turns import Slot
from game.simulation.bonus_tracker import BonusTracker
from tests.support.command_line import bloodied
from tests.support.custom_maps import write_map

FORD = load_map("ford").playable()
BRANNOC, TAMSIN, OGRE, GOBLIN, BARREL = 0, 1, 5, 6, 50
WON, LOST = (BattleEnded(Outcome(side, "last_standing")) for side in FORD.sides)
SUMMONED = JoinedBattle(20, UnitSetup("Spirit", "goblin", "heroes", (0, 0), maker=Maker(0, "")), Slot(1, 0, 0, 20))


def read(text):
    return read_bonus_goal(text, FORD.sides, FORD.units)


def state(text, *events):
    return BonusTracker(FORD, read(text), events).state


def hazard(unit, source):
    return Damaged(unit, source, "hazard", (), 5, 10)


def fall(unit, source):
    return Downed(unit, source), LeftBoard(unit, "fell", (0, 0))


@pytest.mark.parametrize("kind", WORDING)
def test_every_goal_reads_back_from_its_own_words(kind):
    count, name = "{count}" in WORDING[kind] or "{enemies}" in WORDING[kind], "{name}" in WORDING[kind]
    goal = BonusGoal(kind, "heroes", 2 * count, ("Ogre" if kind.startswith("down") else "Tamsin") * name)
    assert read(goal.text) == goal


def test_a_goal_may_name_its_side_and_be_spelled_loosely():
    assert read(" MONSTERS:  down the  tamsin first. ") == BonusGoal("down_first", "monsters", name="Tamsin")
    assert read("push an enemy over an edge").count == read("push 1 enemy over an edge").count == 1


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("win in round 5", 'Did you mean "win by round N"?'),
        ("be nice", "Write one of: win by round N; nobody goes down;"),
        ("win by round 0", "from 1 to"),
        ("down Orge first", 'Did you mean "Ogre"?'),
        ("down Tamsin", 'no enemy of the side "heroes" is called "Tamsin"'),
        ("Ogre stays up", 'no creature of the side "heroes"'),
        ("orcs: nobody goes down", 'unknown side "orcs"'),
    ],
)
def test_a_bad_goal_says_what_to_write(text, error):
    with pytest.raises(BadInput) as raised:
        read(text)
    assert error in str(raised.value)


@pytest.mark.parametrize(
    ("text", "harmless", "breaking"),
    [
        ("win by round 3", [RoundBegan(3)], RoundBegan(4)),
        ("nobody goes down", [Downed(OGRE, 0), Bloodied(TAMSIN), SUMMONED, Downed(20, OGRE)], Downed(TAMSIN, OGRE)),
        ("Tamsin stays up", [Downed(BRANNOC, OGRE)], Downed(TAMSIN, OGRE)),
        ("nobody is bloodied", [Bloodied(OGRE)], Downed(TAMSIN, OGRE)),
        ("Tamsin is never bloodied", [Bloodied(BRANNOC)], Bloodied(TAMSIN)),
        ("use no daily power", [Used(BRANNOC, "clear_the_ring", "action")], Used(BRANNOC, "anvil_stroke", "action")),
        ("use no healing", [Healed(OGRE, OGRE, 5, 9), Healed(TAMSIN, None, 5, 5)], Healed(TAMSIN, 2, 5, 9)),
        (
            "provoke no opportunity attack",
            [Used(BRANNOC, "melee", "opportunity", (OGRE,)), Used(OGRE, "melee", "action", (TAMSIN,))],
            Used(OGRE, "melee", "opportunity", (TAMSIN,)),
        ),
    ],
)
def test_a_goal_to_keep_is_open_until_it_is_broken_or_the_battle_is_won(text, harmless, breaking):
    assert [state(text, *harmless, *end) for end in ([], [WON], [LOST])] == ["open", "met", "lost"]
    assert state(text, *harmless, breaking) == state(text, breaking, WON) == "lost"


@pytest.mark.parametrize(
    ("text", "short", "last"),
    [
        ("down Ogre", [Downed(GOBLIN, 0)], [Downed(OGRE, 0)]),
        ("down Ogre first", [Downed(TAMSIN, OGRE), TurnEnded(OGRE), Downed(GOBLIN, 0)], [Downed(OGRE, 0)]),
        ("down 2 enemies", [Downed(OGRE, 0), Downed(OGRE, 0), Downed(TAMSIN, OGRE)], [Downed(GOBLIN, 0)]),
        ("down 2 enemies in one turn", [Downed(OGRE, 0), TurnBegan(1, 1), Downed(GOBLIN, 1)], [Downed(7, 1)]),
        ("down an enemy with props", [Downed(OGRE, 0), Downed(7, None)], [Downed(GOBLIN, BARREL)]),
        ("push an enemy into a hazard", [hazard(OGRE, None), hazard(TAMSIN, 0)], [hazard(OGRE, 0)]),
        (
            "push an enemy over an edge",
            [*fall(GOBLIN, None), Downed(7, 0), LeftBoard(7, "died", (0, 0))],
            fall(OGRE, 0),
        ),
    ],
)
def test_a_goal_to_do_is_met_at_once_and_needs_the_win(text, short, last):
    assert [state(text, *short), state(text, *short, WON)] == ["open", "lost"]
    assert [state(text, *short, *last, *end) for end in ([], [WON], [LOST])] == ["met", "met", "lost"]


def test_another_enemy_downed_by_an_earlier_attack_was_first():
    assert state("down Ogre first", Downed(GOBLIN, 0), Used(TAMSIN, "melee", "action"), Downed(OGRE, 1)) == "lost"


def test_check_reports_a_goal_or_what_is_wrong_with_it(tmp_path):
    path = write_map(tmp_path / "duel.tmx")
    plain = path.read_text("utf-8")

    def checked(goal):
        added = f'<properties><property name="bonus_goal" value="{goal}"/></properties></map>'
        path.write_text(plain.replace("</map>", added), "utf-8")
        return bloodied("check", path)

    assert "Bonus goal for heroes: Win by round 3" in checked("win by round 3").out
    bad = checked("win by turn 3")
    assert bad.status == 1 and '"bonus_goal": "win by turn 3" is not a goal' in " ".join(bad.out.split())


@pytest.mark.parametrize(
    ("goal", "enemy", "note"),
    [
        ("down 2 enemies in one turn", "goblin", "it asks for 2 enemies, and the map has 1"),
        ("push an enemy over an edge", "goblin", "no chasm"),
        ("down 2 enemies", "warren_king", None),
        ("down an enemy", "goblin", None),
        ("win by round 5", "goblin", None),
    ],
)
def test_a_goal_that_the_map_lacks_the_means_for_gets_a_note(tmp_path, goal, enemy, note):
    path = write_map(tmp_path / "duel.tmx", [("fighter", "heroes", ""), (enemy, "monsters", "")])
    named = f'<properties><property name="bonus_goal" value="{goal}"/>'
    path.write_text(path.read_text().replace("<properties>", named, 1))
    notes = [each for each in load_map(path).notes if "bonus_goal" in each]
    assert note in notes[0] if note else not notes


def test_a_goal_is_only_for_the_maps_own_forces_and_rules():
    ford = load_map("ford")
    changed = ford.rebuild("glance"), ford.rebuild(warbands={"monsters": ["goblin"]}), ford.rebuild(sides=3)
    assert FORD.bonus_goal and [each.scenario.bonus_goal for each in changed] == [None] * 3


def test_every_bundled_battle_has_a_win_rate():
    assert set(win_rates().percent) == set(bundled_maps()) - set(lesson_maps())
