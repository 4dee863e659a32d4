"""The computer turns props and traps on its enemies, and keeps clear of them itself."""

import pytest
from msgspec.structs import replace

from game.ai.players import hard
from game.grid.space import Space, distance
from game.model.effects import AffectArea, ForceMove
from game.model.events import Damaged
from game.model.powers import Attack
from game.model.things import Prop
from game.model.triggers import Trigger
from game.rules.registry import NAMES
from tests.support.computer import ARCHER, SWORD, attacked_by, play_rounds, square_of, with_only
from tests.support.d20 import damage, trick
from tests.support.diagrams import only, unit
from tests.support.things import BROKEN, ENTERED, automatic, event, field, hurt, kind_of, thing
from tests.support.turns import kinds, turn_of, uses

SURE_SHOT = with_only(trick("shot", shape="ranged", range=10, attack=Attack(20, "ac", (damage(8),))))
BOMBER = with_only(
    trick("bomb", shape="area", size=1, range=10, affects="creatures", attack=Attack(20, "ac", (damage(5),)))
)
SHOVE = trick("shove", attack=Attack(30, "ac", (damage(2),)), hit=(ForceMove("push", 1),))


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(hard, "EFFORT", 400)


def kinds_of_thing(rules):
    burst = automatic(rules, "blast", BROKEN, hurt(12), shape="close_burst", size=1, range=1)
    coals = automatic(rules, "coals", BROKEN, hurt(12), shape="close_blast", size=2, range=1)
    return (
        kind_of(rules, "keg", Prop(terrain="low_wall", breakable=True, pushable=True), burst),
        kind_of(rules, "brazier", Prop(terrain="low_wall", verb="Tip", single_use=True), coals),
        kind_of(rules, "pit", Prop("trap"), automatic(rules, "fall", ENTERED, hurt(12))),
    )


def fight(diagram, *things, kinds=None, **more):
    everyone = dict.fromkeys("ABxyz", SWORD) | (kinds or {})
    return field(diagram, *things, kinds=everyone, more_kinds=kinds_of_thing("d20"), **more)


def first_target(battle, level="normal"):
    return battle.units[uses(turn_of(battle, level))[0].targets[0]].name


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_shoots_a_barrel_among_enemies(level):
    battle = fight(".......x A....... .......y", thing("keg", (6, 1)), kinds={"A": SURE_SHOT})
    assert first_target(battle, level) == "keg"


@pytest.mark.parametrize(("rules", "shooter"), [("glance", "arbalist"), ("percentile", "wombat_archer")])
def test_it_shoots_a_barrel_in_the_other_rule_sets(rules, shooter):
    more = {"rules": rules, "kinds": {"A": shooter}, "more_kinds": kinds_of_thing(rules)}
    assert first_target(field(".....x A....z .....y", thing("keg", (4, 1)), **more)) == "keg"


def test_it_shoots_the_enemy_if_the_blast_is_worth_less():
    assert first_target(fight(".......x A.......", thing("barrel", (6, 1)), kinds={"A": SURE_SHOT})) == "x"


def test_it_counts_a_chain_of_barrels():
    kegs = [thing("keg", (x, 1), name=f"keg {x}") for x in (10, 11, 12)]
    battle = fight(
        "##########...x A............. ##########...y", *kegs, kinds={"A": SURE_SHOT}, conditions={"A": ["immobilized"]}
    )
    assert first_target(battle) == "keg 10"


def test_it_spares_a_barrel_next_to_an_ally():
    assert first_target(fight(".......x A....... .......B", thing("keg", (6, 1)), kinds={"A": SURE_SHOT})) == "x"


def test_it_steps_out_of_the_blast_before_it_shoots():
    battle = fight("......x ....A.. ......y", thing("keg", (5, 1)), kinds={"A": SURE_SHOT})
    assert first_target(battle) == "keg"
    assert unit(battle, "A").hp == 30


@pytest.mark.parametrize(("other", "breaks"), [("y", True), ("B", False)])
def test_its_area_takes_in_a_barrel_beside_an_enemy_but_not_beside_an_ally(other, breaks):
    battle = fight(
        f"............ A.....x..{other}.. ............", thing("keg", (8, 1)), kinds={"A": BOMBER}, dice=(10,) * 9
    )
    turn_of(battle)
    assert unit(battle, "keg").present != breaks
    assert unit(battle, "y" if breaks else "x").hp < 30


def test_it_does_not_stand_by_a_barrel_that_an_enemy_can_shoot():
    battle = fight(".......... A...x....y ..........", thing("keg", (2, 1)), kinds={"y": ARCHER}, hp={"x": 20})
    turn_of(battle)
    assert distance(unit(battle, "A").space, unit(battle, "x").space) == 1
    assert distance(unit(battle, "A").space, unit(battle, "keg").space) > 1


def test_it_leaves_a_barrel_that_is_burning():
    sturdy = replace(kinds_of_thing("d20")[0], hp=50)
    more = {"kinds": {"A": SURE_SHOT, "x": SWORD}, "more_kinds": (sturdy,)}
    battle = field("..^......... ..A.......x.", thing("keg", (2, 0)), **more)
    turn_of(battle)
    assert distance(unit(battle, "A").space, Space(2, 0)) > 1


def test_it_does_not_end_a_march_by_a_barrel_that_an_enemy_can_shoot():
    battle = fight(" ".join(["." * 23, "." * 23, f"A{'.' * 21}x"]), thing("keg", (12, 1)), kinds={"x": ARCHER})
    turn_of(battle)
    assert square_of(battle, "A")[0] >= 10
    assert distance(unit(battle, "A").space, unit(battle, "keg").space) > 1


@pytest.mark.parametrize("rules", NAMES)
def test_it_tips_a_brazier_onto_enemies_from_the_right_side(rules):
    battle = field(
        "A..... ....xy ....z. ......", thing("brazier", (3, 1)), rules=rules, more_kinds=kinds_of_thing(rules)
    )
    hurt_ones = {battle.units[each.unit].name for each in only(Damaged, play_rounds(battle, 1)) if each.amount == 12}
    assert len(hurt_ones) >= 2
    assert "A" not in hurt_ones


def test_it_pulls_a_lever_that_hurts_enemies():
    darts = automatic("d20", "darts", ENTERED, hurt(9))
    fire = event(Trigger("use", "any", names=("lever",)), AffectArea(((9, 0),), "darts"), hidden=False)
    assert kinds(turn_of(fight("#A.......x", thing("lever", (0, 0)), fire, powers=(darts,))))[0] == "Interact"


def test_it_picks_the_power_and_the_square_that_push_an_enemy_into_a_trap():
    battle = fight("..... .Ax.. .....", thing("pit", (1, 2)), kinds={"A": with_only(SHOVE)}, dice=(10,))
    assert "shove" in kinds(turn_of(battle))
    assert square_of(battle, "x") == (1, 2)


def test_it_walks_to_where_a_shot_pushes_an_enemy_into_a_trap():
    gust = trick("gust", shape="ranged", range=4, attack=SHOVE.attack, hit=(ForceMove("push", 2),))
    battle = fight(
        "....... ....... ....... A...x.. .......", thing("pit", (2, 3)), kinds={"A": with_only(gust)}, dice=(10,)
    )
    turn_of(battle)
    assert square_of(battle, "x") == (2, 3)


@pytest.mark.parametrize("rules", NAMES)
def test_it_goes_around_a_known_trap(rules):
    diagram = "A.............x .#############. ..............."
    battle = field(diagram, thing("pit", (2, 0)), rules=rules, more_kinds=kinds_of_thing(rules))
    events = play_rounds(battle, 5)
    assert all(each.unit != unit(battle, "A").id for each in only(Damaged, events))
    assert square_of(battle, "A")[0] > 10


def test_it_crosses_a_trap_if_there_is_no_other_way():
    battle = fight("A.......x", thing("pit", (3, 0)))
    assert attacked_by(battle, play_rounds(battle, 3), "A") == ["x"]


@pytest.mark.parametrize(("hp", "pulls"), [(1, False), (30, True)])
def test_it_saves_a_lever_that_works_once_for_a_worthy_target(hp, pulls):
    oil, once = automatic("d20", "oil", ENTERED, hurt(25)), kind_of("d20", "tap", Prop(verb="Pull", single_use=True))
    pour = event(Trigger("use", "any", names=("tap",)), AffectArea(((20, 0),), "oil"), hidden=False)
    more = {"kinds": dict.fromkeys("Axy", SWORD), "hp": {"x": hp}, "powers": (oil,), "more_kinds": (once,)}
    assert ("Interact" in kinds(turn_of(field(f"#A{'.' * 18}xy", thing("tap", (0, 0)), pour, **more)))) == pulls


def test_it_does_not_hurry_across_a_trap_that_would_down_it():
    battle = fight("A.......x", thing("pit", (3, 0)), hp={"A": 5})
    play_rounds(battle, 3)
    assert (square_of(battle, "A"), unit(battle, "A").hp) == ((2, 0), 5)
