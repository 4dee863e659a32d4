"""The dice that are shown for the rolls that matter."""

import pytest

from game.model import events as happened
from game.model.commands import EndTurn, Use
from game.model.rolls import HITS, Check
from game.ui.battle.view.dice import DiceCard
from game.ui.battle.view.shown_rolls import shown_attacks, shown_save
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import body_of
from game.ui.drawing.polyhedra import faces_of
from tests.support.board_window import BoardWindow, isometric_art, picture_art
from tests.support.diagrams import battle_from, play, use

FIELD = "............ " * 3 + ".....Ax..... " + "............ " * 3 + "y..........."


def cards(window):
    return [effect for effect in window.view.animator.effects if isinstance(effect, DiceCard)]


def dice_of(battle, power):
    """Returns the first attack of a power on x, and the dice that are shown for it."""
    with battle:
        display = DisplayState(battle.scenario, battle.snapshot())
        attack = next(each for each in play(battle, use(battle, power, "x")) if isinstance(each, happened.Attacked))
        return attack, shown_attacks(display, display.units[attack.unit].creature.power(power), [attack])


@pytest.mark.parametrize(
    ("rules", "diagram", "power", "sides", "more"),
    [
        ("d20", "Ax", "melee", 20, {}),
        ("d20", "Ax", "melee", 20, {"kinds": {"A": "veteran_fighter"}, "conditions": {"x": ["prone"]}}),
        ("d20", "Ax", "melee", 20, {"kinds": {"x": "young_dragon"}, "conditions": {"A": ["running", "prone"]}}),
        ("glance", "Ax", "melee", 20, {"kinds": {"A": "mauler", "x": "knight"}}),
        ("glance", "AxB", "melee", 20, {"kinds": {"x": "knight"}}),
        ("percentile", "A..x", "ranged", 100, {"kinds": {"A": "wombat_archer"}}),
        ("percentile", "Ax", "melee", 6, {}),
    ],
)
def test_a_die_shows_the_true_roll_and_reaches_its_need_exactly_when_the_attack_hits(
    rules, diagram, power, sides, more
):
    needs = set()
    for face in range(1, sides + 1, 1 if sides <= 20 else 7):
        rest = [6, 1, 1] if sides == 100 else [4] * 4
        battle = battle_from(diagram, rules, order="A", hp={"x": 1}, dice=[face, *rest], **more)
        attack, [roll] = dice_of(battle, power)
        assert (roll.sides, roll.faces) == (sides, (face,))
        assert (face >= roll.need) == roll.enough == (attack.attack_roll.result in HITS)
        needs.add(roll.need)
    assert len(needs) == 1 and 1 < needs.pop() <= sides


@pytest.mark.parametrize(
    ("rules", "kind", "rest"), [("percentile", "wombat_archer", ", then a 2nd roll"), ("d20", "ranger", " of rolls")]
)
def test_a_card_gives_the_chance_of_its_own_die_and_says_if_another_must_follow(rules, kind, rest):
    battle = battle_from("A..x", rules, order="A", kinds={"A": kind}, hp={"x": 1}, dice=[2, 1, 1, 1])
    _, [roll] = dice_of(battle, "ranged")
    assert roll.note == f"{(roll.sides + 1 - roll.need) / roll.sides:.0%}{rest}"


@pytest.mark.parametrize(
    ("power", "hp", "shown"), [("melee", 13, False), ("melee", 12, True), ("anvil_stroke", 25, True)]
)
def test_a_die_is_shown_for_a_daily_power_and_for_a_blow_that_could_down_even_if_it_misses(power, hp, shown):
    battle = battle_from("Ax", kinds={"A": "fighter"}, order="A", hp={"x": hp}, dice=[2, 1, 1, 1])
    assert bool(dice_of(battle, power)[1]) == shown


@pytest.mark.parametrize(("rules", "goal"), [("d20", "Needs 10+"), ("glance", "or less"), ("percentile", "+")])
def test_a_save_at_an_edge_has_the_rule_sets_own_die(rules, goal):
    with battle_from("Ax", rules) as battle:
        display = DisplayState(battle.scenario, battle.snapshot())

        class Fixed:
            def check(self, sides, cuts, shared=""):
                return round(share * sides)

        passes = set()
        for share in (0.05, 0.3, 0.45, 0.5, 0.55, 0.7, 1):  # noqa: B007
            check = display.rules.saving_roll(display.units[0].capabilities, Fixed())
            roll = shown_save(display, happened.Rolled(0, check, "chasm"))
            [face] = roll.faces
            assert roll.goal.endswith(goal) and roll.enough == (
                face <= roll.need if roll.at_most else face >= roll.need
            )
            passes.add(roll.enough)
        assert passes == {True, False}


def test_a_failed_save_is_rolled_on_the_last_square_before_the_edge():
    with BoardWindow(battle_from("Ax._ y...", order="A")) as window:
        victim, squares = window.shown("x"), set()
        save = happened.Rolled(victim.id, Check("saving throw", 20, (4,), needs=(10,), passed=False), "chasm")
        push = happened.Moved(victim.id, (1, 0), ((2, 0), (3, 0)), "push")
        window.view.animator.play([save, push, happened.LeftBoard(victim.id, "fell", (3, 0))])
        window.finish(lambda: squares.update(victim.square for card in cards(window) if card.lands_in))
        assert squares == {(2, 0)} and not victim.present and victim.square == (3, 0)
        assert [sound for sound in window.sounds if sound.startswith("die")] == ["die_roll", "die_bad"]


def test_a_death_save_is_not_counted_until_its_die_lands():
    battle = battle_from("AB.x", kinds={"A": "fighter", "B": "cleric"}, hp={"A": 0}, order="BA", dice=(6,))
    with BoardWindow(battle) as window:
        seen = set()
        window.play(EndTurn())
        window.finish(
            lambda: seen.update((not it.lands_in, window.shown("A").failed_death_saves) for it in cards(window))
        )
        assert seen == {(False, 0), (True, 1)}


@pytest.mark.parametrize("art", [picture_art, isometric_art])
def test_a_card_is_in_view_and_covers_nobody_concerned(art):
    battle = battle_from(FIELD, kinds={"A": "fighter"}, order="A", hp={"x": 3}, dice=(17, 3))
    with BoardWindow(battle, art) as window:
        camera = window.camera
        window.play(use(battle, "melee", "x"))
        window.frame(0.1)
        [card] = cards(window)
        for square in ((5, 3), (0, 0), (11, 7), (5, 1), (5, 5), (3, 3), (8, 3)):
            window.shown("x").square = square
            rect = card.rect(camera, 1)
            bodies = [body_of(camera, window.shown(name).middle, 1) for name in "Ax"]
            assert camera.viewport.contains(rect) and rect.collidelist(bodies) < 0
            window.shown("A").square = camera.square_at(rect.center) or (5, 3)  # right under it, for the next time


def test_a_card_keeps_off_the_flight_of_a_shot():
    field = "y........... " + "............ " * 6 + ".A.........x"
    battle = battle_from(field, kinds={"A": "ranger"}, order="A", hp={"x": 3}, dice=(17, 3))
    with BoardWindow(battle, picture_art) as window:
        window.play(use(battle, "ranged", "x"))
        window.frame(0.1)
        rect = cards(window)[0].rect(window.camera, 1)
        assert not rect.clipline(window.camera.center_of((1, 7)), window.camera.center_of((11, 7)))


def test_an_areas_dice_tumble_together_and_its_victims_share_one_pause():
    def watch(diagram):
        hp = {name: 1 for name in "stuvwx" if name in diagram}
        battle = battle_from(diagram, kinds={"A": "wizard"}, order="A", hp=hp, dice=[2] * 20)
        with BoardWindow(battle) as window:
            window.play(Use("cinder_bloom", (), (4, 1)))
            window.frame(0.05)
            rolls, seconds = len(cards(window)[0].rolls), 0
            while window.view.animator.busy:
                window.view.update(0.02)
                seconds += 0.02
            return rolls, seconds

    (one, alone), (six, crowded) = watch("...... A...x. ......"), watch("...stu A..vxw ......")
    assert (one, six) == (1, 6) and crowded < 1.4 * alone


@pytest.mark.parametrize(("sides", "faces"), [(4, 4), (6, 6), (8, 8), (10, 10), (12, 12), (20, 20), (100, 10)])
def test_a_die_has_its_own_shape_and_lands_on_a_face(sides, faces):
    solid = faces_of(sides)
    assert len(solid) == faces
    assert [corner.z for corner in solid[0]] == pytest.approx([solid[0][0].z] * len(solid[0]), abs=1e-3)
    assert solid[0][0].z > 0
