import math
import re
from statistics import fmean

import esper
import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.model.commands import Begin, EndTurn, Interact, Resign, Use, Walk
from game.model.events import Attacked
from game.model.powers import Attack
from game.rules.registry import NAMES
from game.saves.reading import read_battle
from game.saves.replay_index import ReplayIndex
from game.simulation.review import Review, Split, playouts, wording
from game.simulation.review.smoothing import Estimate, smoothed
from game.tasks import Task
from tests.support.computer import SWORD, with_only
from tests.support.d20 import damage, fight
from tests.support.diagrams import scenario_from
from tests.support.reviews import HIT, MISS, attack, duel, recorded, thrown_away
from tests.support.saving import SAMPLES, random_records
from tests.support.things import door, field, room, thing

WOUNDED = {"A": 3, "x": 3}
FIRST_TO_STRIKE = 0.55 / (1 - 0.45**2)
"""The chance of the first of two to land a hit, where each hits 55% of the time."""


def reviewed(record, effort=500):
    return Review(record, effort).run()


def assert_adds_up(review):
    for side, split in review.splits.items():
        assert split.start + split.dice + split.choices + split.discoveries == pytest.approx(split.end)
        assert (split.start, split.end) == (review.first_chances[side], review.last_chances[side])
    for turn in review.turns:
        assert turn.split.start + turn.luck + turn.split.choices + turn.split.discoveries == pytest.approx(
            turn.split.end
        )
        assert 0 <= turn.lost <= 1 and min(turn.chances.values()) >= 0 and sum(turn.chances.values()) < 1 + 1e-9


def test_passing_beside_an_enemy_that_could_be_finished_is_a_mistake():
    review = reviewed(thrown_away(), 1500)
    passed, struck = review.turns
    assert (passed.round, passed.side, passed.unit, struck.unit) == (1, "upper", "A", "x")
    assert passed.chances["upper"] == pytest.approx(FIRST_TO_STRIKE, abs=0.07)
    assert passed.lost == pytest.approx(2 * FIRST_TO_STRIKE - 1, abs=0.12) and passed.luck == 0
    assert struck.luck == pytest.approx(1 - FIRST_TO_STRIKE, abs=0.07) and not struck.mistake
    assert passed.mistake.played == (EndTurn(),) and Use("melee", (1,)) in passed.mistake.better
    assert passed.mistake.better_chance - passed.mistake.played_chance == pytest.approx(passed.lost)
    assert [each.kind for each in review.key_turns] == ["mistake", "luck"]
    assert re.match(
        r"X (critically )?hit A for \d+ damage \(55% to hit\). A went down. The dice gave Lower",
        review.key_turns[1].text,
    )
    assert review.verdict("upper").startswith("The result was down to both")
    assert review.last_chances == {"upper": 0, "lower": 1}
    assert_adds_up(review)


def test_a_good_choice_with_bad_dice_is_bad_luck_and_no_mistake():
    review = reviewed(recorded(duel(hp=WOUNDED, dice=MISS + HIT), attack("x"), EndTurn(), attack("A")))
    assert review.turns[0].luck < -0.25 and review.turns[0].lost < 0.05
    assert not any(turn.mistake for turn in review.turns)
    assert review.verdict("upper") == "The result was mostly down to the dice."


def test_a_bad_choice_is_a_mistake_even_if_the_dice_save_it():
    saved = recorded(duel(hp=WOUNDED, dice=MISS + HIT), EndTurn(), attack("A"), EndTurn(), attack("x"))
    review = reviewed(saved)
    assert review.turns[0].mistake and review.last_chances["upper"] == 1
    assert review.splits["upper"].own_choices < -0.2 and review.splits["upper"].dice > 0.5


def test_walking_into_a_hazard_is_a_mistake():
    battle = duel("^A.x", hp={"A": 1, "x": 3})
    review = reviewed(recorded(battle, Walk(((0, 0),))))
    assert "which led into a hazard" in review.key_turns[0].text and review.turns[0].lost > 0.3


def test_provoking_for_nothing_is_a_mistake_of_its_own_after_the_attack():
    battle = duel("...Ax", hp=WOUNDED, dice=MISS + MISS)
    record = recorded(battle, attack("x"), Walk(((2, 0), (1, 0))), EndTurn())
    review = reviewed(record)
    (turn,) = review.turns
    assert turn.mistake.played == (Walk(((2, 0), (1, 0))),)
    assert any("which gave x an opportunity attack" in each.text for each in review.key_turns)
    with ReplayIndex(record).until(turn.mistake.moment).battle() as taken_over:
        assert turn.mistake.moment == 1 and not taken_over.refusal(turn.mistake.better[0])


def test_a_small_difference_is_no_mistake():
    review = reviewed(recorded(duel("..... .Ax.. ....."), attack("x"), EndTurn(), attack("A"), EndTurn()))
    assert not any(turn.mistake for turn in review.turns) and all(turn.lost < 0.06 for turn in review.turns)


def test_resigning_is_told_with_the_chance_that_was_left_and_is_no_mistake():
    review = reviewed(recorded(duel(hp=WOUNDED), Resign("upper")))
    (turn,), (told,), left = review.turns, review.key_turns, review.first_chances["upper"]
    assert not turn.mistake and turn.resigned == {"upper": pytest.approx(left)} and review.splits["upper"].dice == 0
    assert (told.kind, told.text) == ("resignation", f"Upper resigned with {left:.0%} left.")
    assert f"resigned with {left:.0%} left" in review.summary("upper")
    assert review.splits["upper"].own_choices < -0.5 and review.splits["lower"].enemy_choices > 0.5


def test_resigning_after_a_miss_leaves_the_miss_to_the_dice():
    (turn,) = reviewed(recorded(duel(hp=WOUNDED, dice=MISS), attack("x"), Resign("upper"))).turns
    assert turn.luck < -0.25 and turn.resigned["upper"] == pytest.approx(turn.chances["upper"] + turn.luck)


def test_the_chances_of_a_mistake_are_those_of_the_graph():
    passed, struck = reviewed(thrown_away()).turns
    assert passed.mistake.played_chance == pytest.approx(struck.chances["upper"])
    assert passed.mistake.better_chance == pytest.approx(passed.chances["upper"], abs=0.02)


def test_a_mistake_after_a_roll_starts_from_what_the_roll_left():
    battle = duel("...Ax", hp=WOUNDED, dice=MISS + MISS)
    (turn,) = reviewed(recorded(battle, attack("x"), Walk(((2, 0), (1, 0))), EndTurn())).turns
    assert turn.mistake.played_chance < turn.mistake.better_chance < turn.chances["upper"] - 0.2


def test_the_played_words_say_that_the_turn_was_ended():
    with duel("A..x") as battle:
        step = Walk(((1, 0), (2, 0)))
        played, _ = wording.plans(battle, (step, EndTurn()), (step, attack("x")(battle)))
    assert played == "Move beside x and end the turn"


def test_the_verdict_tells_of_parts_that_cancel_out():
    split = Split(start=0.68, dice=0.3, own_choices=-0.32, enemy_choices=0, discoveries=0, end=0.66)
    assert wording.verdict(recorded(duel()), split) == "So far the dice have made up for the choices."


def test_playouts_correct_a_position_that_is_misread(monkeypatch):
    for module in ("review", "replay"):
        monkeypatch.setattr(f"game.simulation.review.{module}.win_chances", lambda _: {"upper": 0.2, "lower": 0.8})
    review = Review(recorded(duel(hp=WOUNDED)), 1500).run_chances()
    assert review.last_chances["upper"] == pytest.approx(FIRST_TO_STRIKE, abs=0.07)


def test_the_luck_of_a_playout_averages_to_nothing_however_damage_is_spread():
    wild = with_only(attack=Attack(20, "ac", (damage("1d100"),)))
    with fight("Ax", {"A": wild, "x": SWORD}, hp={"A": 3, "x": 29}) as battle:
        start, luck = battle.snapshot(), []
        for seed in range(200):
            battle.restore(start, seed)
            luck.append(playouts.play_out(battle, 1, playouts.Effort(1)).luck["upper"])
    assert abs(fmean(luck)) < 0.035


def test_a_battle_with_no_turn_has_only_its_chances():
    review = reviewed(recorded(Battle(scenario_from("A.x"))))
    assert (review.turns, review.key_turns, review.progress) == ([], [], 1)
    assert review.first_chances == review.last_chances and 0.2 < review.first_chances["upper"] < 0.8


def test_the_roll_for_the_order_of_play_counts_as_dice_but_is_no_turn():
    battle = Battle(scenario_from("Ax", kinds={"A": SWORD, "x": SWORD}, hp=WOUNDED), script=(20, 1))
    review = reviewed(recorded(battle, Begin(), Begin()), 1500)
    assert review.turns == [] and review.splits["upper"].dice > 0.08 and abs(review.splits["upper"].choices) < 1e-6


def beside_a_dark_room(diagram, *secrets):
    kinds = dict.fromkeys("Axyz", SWORD)
    return field(diagram, door((4, 0)), room(5, 0, 3), *secrets, kinds=kinds, hp=WOUNDED, dice=MISS + MISS)


def test_an_unfinished_battle_gives_away_nothing_hidden():
    plain, crowded = (
        beside_a_dark_room("xA......"),
        beside_a_dark_room("xA....yz", thing("spikes", (3, 0), hidden=True)),
    )
    with plain, crowded:  # the kinds of creature in a map are no secret from the computer
        plain = Battle(replace(plain.scenario, creatures=crowded.scenario.creatures), snapshot=plain.snapshot())
        one, other = (reviewed(recorded(each, attack("x"), EndTurn(), attack("A"))) for each in (plain, crowded.fork()))
    assert (one.turns, one.splits, one.key_turns) == (other.turns, other.splits, other.key_turns)


def test_no_verdict_is_given_on_discoveries_alone_while_rooms_are_dark():
    record = recorded(beside_a_dark_room("xA......"))
    split = Split(start=0.67, dice=0.01, own_choices=-0.01, enemy_choices=0, discoveries=0.13, end=0.8)
    assert wording.verdict(record, split) == "It is too early to tell while rooms are still dark."
    assert "can only guess at the dark rooms" in wording.summary(record, "upper", split, None)


def test_a_hidden_trap_is_neither_a_mistake_nor_dice():
    kinds, trap = dict.fromkeys("Ax", SWORD), thing("spikes", (1, 0), hidden=True)
    battle = field("A.x", trap, kinds=kinds, hp={"A": 1, "x": 3})
    review = reviewed(recorded(battle, Walk(((1, 0),))))
    assert review.last_chances["upper"] == 0
    assert not review.turns[0].mistake and abs(review.turns[0].luck) < 0.02


def test_what_a_door_reveals_is_a_discovery_and_an_exploring_turn_is_not_judged():
    battle = field("..A..xyz", door((3, 0)), room(4, 0, 4), kinds=dict.fromkeys("Axyz", SWORD))
    (gate,) = battle.props
    review = reviewed(recorded(battle, EndTurn(), Interact(gate)))
    assert [turn.lost for turn in review.turns] == [0, 0]
    assert review.splits["upper"].discoveries < -0.1
    assert_adds_up(review)


@pytest.mark.parametrize("rules", NAMES)
def test_the_parts_add_up_in_random_play(rules):
    records = (list(zip(random_records(rules, seed), range(40), strict=False))[-1][0] for seed in range(20))
    review = reviewed(next(each for each in records if len(each.scenario.sides) == 3), 150)
    assert review.turns and any(turn.luck for turn in review.turns)
    assert_adds_up(review)


def test_a_released_file_gives_the_same_review_every_time():
    one, other = (reviewed(read_battle(SAMPLES / "1-percentile.bloodied").record, 150) for _ in range(2))
    assert one.turns and (one.turns, one.splits) == (other.turns, other.splits)
    assert_adds_up(one)


def test_a_turn_that_the_rules_now_play_otherwise_is_not_judged():
    record = thrown_away()
    first, second = record.recorded_turns
    events = tuple(each for each in second.played[0].events if not isinstance(each, Attacked))
    changed = replace(second, played=(replace(second.played[0], events=events),))
    review = reviewed(replace(record, recorded_turns=(first, changed)))
    assert review.turns[1].lost == review.turns[1].noise == 0 and review.key_turns[-1].text.startswith("The dice gave")
    assert_adds_up(review)


def test_the_graph_comes_first_and_the_progress_only_rises():
    review = Review(thrown_away(), 100)
    task, seen = Task(review.run), []
    while not task.run(0):
        seen.append((review.progress, bool(review.turns), bool(review.splits)))
    assert seen == sorted(seen) and (0, True, False) in seen and seen[-1][0] < review.progress == 1
    assert review.turns == reviewed(thrown_away(), 100).turns


def test_canceling_at_any_point_leaves_no_world():
    record, before = thrown_away(), set(esper.list_worlds())
    whole, pauses = Task(Review(record, 100).run), 0
    while not whole.run(0):
        pauses += 1
    for share in [step / 12 for step in range(12)]:
        task = Task(Review(record, 100).run)
        for _ in range(math.ceil(share * pauses)):
            task.run(0)
        task.cancel()
        assert set(esper.list_worlds()) <= before


def test_smoothing_weighs_levels_against_changes():
    levels = [Estimate({"a": 0.2}, 1.0), Estimate({"a": 0.8}, 1.0)]
    assert smoothed(levels, [Estimate({"a": 0.2}, 0.0)]) == [pytest.approx({"a": 0.4}), pytest.approx({"a": 0.6})]
    assert smoothed(levels, [Estimate({"a": 0.2}, 2.0)]) == [pytest.approx({"a": 0.3}), pytest.approx({"a": 0.7})]


def test_rounded_points_still_add_up():
    split = Split(start=0.5, dice=0.164, own_choices=0.163, enemy_choices=0.173, discoveries=0, end=1)
    parts = {"dice": 17, "own_choices": 16, "enemy_choices": 17, "discoveries": 0}
    assert wording.whole_points(split) == {"start": 50, "end": 100} | parts
