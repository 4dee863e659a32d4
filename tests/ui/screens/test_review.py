"""The review in the window."""

from functools import partial

import pytest
from msgspec.structs import replace

from game.content.maps import load_map
from game.model.commands import Resign
from game.saves import save_folder
from game.simulation.review import Review
from game.simulation.review.wording import NO_MISTAKES
from game.ui.battle.lineup import Lineup
from game.ui.battle.match import Match
from game.ui.drawing import theme
from game.ui.mapview.painter import art_for
from game.ui.screens.navigation import open_save, play_on, start_battle, watch
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.result import ResultScreen
from game.ui.screens.review import ReviewScreen, work
from game.ui.screens.review.panels import turn_tip
from tests.support.custom_maps import LONG_NAMES, write_wordy_map
from tests.support.review_window import duel, finish_review
from tests.support.saving import fought, named_save


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(work, "Review", partial(Review, effort=400))


def show_result(window, record):
    art = art_for(record.scenario.board)
    match = Match(record.scenario, art, record.controllers, snapshot=record.now, past=record.recorded_turns)
    window.app.push(ResultScreen(window.app, match, start_battle, play_on))
    match.close()
    window.frame()


def open_first_graph(window):
    window.press("v")
    while not window.screen.review.turns:
        window.app.idle(0)
    window.frame()
    return window.screen


def review(window, record):
    watch(window.app, record)
    window.press("v")
    finish_review(window)
    return window.screen


def test_it_works_in_slices_with_a_progress_bar_and_then_rests(window):
    show_result(window, duel())
    window.click("Review")
    screen = window.screen
    assert isinstance(screen, ReviewScreen) and window.shows("Reviewing… 0%")
    while not screen.review.turns:
        window.app.idle(0)
    window.frame()
    assert window.shows("R1") and window.shows("Reviewing…") and not screen.review.done
    finish_review(window)
    assert not window.shows("Reviewing…") and not screen.has_idle_work() and screen.wake_in() is None
    assert window.shows(screen.review.verdict("upper"))


def test_it_opens_on_the_mistake_with_both_plays_and_both_chances(window):
    screen = review(window, duel())
    mistake = screen.turn.mistake
    assert window.shows("Stay here and end the turn")
    assert window.shows("Attack x with Sword") and window.shows("Round 1 · mistake")
    assert {f"{chance:.0%}" for chance in (mistake.played_chance, mistake.better_chance)} <= set(window.texts)
    labels = {tag.words: tag.space.square for tag in screen.shown.markup.tags}
    assert labels == {"Played: End the turn": (1, 1), "Better: Sword": (2, 1)}
    assert screen.view.display.units[0].hp == 5


def test_a_resignation_is_listed_as_one_and_the_review_opens_on_the_real_mistake(window):
    first = duel().recorded_turns[1].start
    record = replace(duel(), recorded_turns=duel().recorded_turns[:1], now=first)
    with record.battle() as battle:
        record = record.play(battle, Resign("upper"))
    show_result(window, record)
    window.press("v")
    finish_review(window)
    assert window.screen.turn.mistake.played_words == "Stay here and end the turn" and window.shows("· resigned")
    window.press("down")
    assert window.shows("Upper resigned with ") and not window.screen.shown.markup.tags


def test_the_tip_of_a_turn_shows_what_its_choices_did(window):
    screen = review(window, duel())
    before, after = (round(100 * turn.chances["upper"]) for turn in screen.review.turns)
    rows = [row.texts for row in turn_tip(screen.review, 0, theme.side_looks(screen.review.sides))]
    assert ("Own choices", f"−{before - after} points") in rows


def test_either_play_can_be_shown_alone(window, monkeypatch):
    screen, drawn = review(window, duel()), []
    monkeypatch.setattr(
        screen.view, "draw", lambda canvas, markup, pointed: drawn.append([t.words for t in markup.tags])
    )
    window.point("Attack x with Sword")
    window.press("space", "space", "space")
    assert drawn == [["Better: Sword"], ["Played: End the turn"], ["Better: Sword"], drawn[1] + drawn[0]]


def test_taking_over_at_a_mistake_starts_just_before_it(window):
    review(window, duel())
    window.press("return", "return")
    match = window.screen.match
    assert match.battle.snapshot() == duel().recorded_turns[0].start and match.people == ["upper"]


def test_taking_over_keeps_the_old_save(window):
    path = named_save(fought("ford"), "Old")
    before = path.read_bytes()
    open_save(window.app, path)
    open_first_graph(window)
    window.press("home", "return", "return")
    match = window.screen.match
    match.apply(Resign(match.people[0]))
    match.autosave.wait()
    assert path.read_bytes() == before and len(save_folder.save_files()) == 2


def test_four_sides_with_long_names_and_no_turns_fit(window, tmp_path):
    match = Match.of(Lineup.hotseat(load_map(write_wordy_map(tmp_path / "wordy.tmx"))), seed=1)
    for side in match.scenario.sides[1:]:
        match.apply(Resign(side))
    match.close()
    review(window, match.record)
    assert window.shows("No turn was played.") and window.overlapping_text() == []
    assert not set(LONG_NAMES) & set(window.shortened_text())


def test_a_battle_with_no_mistake_says_so_and_its_end_cannot_be_taken_over(window):
    review(window, duel(thrown_away=False))
    assert window.shows(NO_MISTAKES)
    window.press("end", "return")
    assert window.shows("The end: Upper won") and window.shows("The battle is over here")


def test_the_result_the_review_and_the_replay_share_one_review(window):
    show_result(window, duel())
    window.click("Review")
    window.app.idle(0)
    first = window.screen
    window.press("right", "r")
    assert isinstance(window.screen, ReplayScreen)
    window.press("v")
    assert window.screen is first
    finish_review(window)
    window.press("escape")
    window.click("Replay")
    window.click("Review")
    assert window.screen.review is first.review and window.shows("Attack x with Sword")


def test_keys_and_the_graph_select_turns_and_the_replay_goes_there(window):
    watch(window.app, fought("ford", 60))
    screen = open_first_graph(window)
    turns = screen.review.turns
    window.press("home", "left", "right", "right")
    assert screen.turn is turns[2] and screen.view.display.active.name == turns[2].unit
    graph = screen.form.widgets[0]
    pixel = round(graph.x_of(7.5)), graph.plot.centery
    window.point(pixel)
    assert window.shows(f"{turns[7].chances['heroes']:.0%} → {turns[8].chances['heroes']:.0%}")
    window.click(pixel)
    assert screen.turn is turns[7]
    window.press("tab")
    assert window.texts.count("Monsters") > window.texts.count("Heroes")
    window.press("r")
    assert window.screen.playback.moment == turns[7].moment
    window.press("down", "down", "v")
    assert window.screen.turn is turns[9]


def test_up_and_down_go_round_the_turns_that_mattered(window):
    screen = review(window, duel())
    window.press("end", "up")
    last = screen.turn
    window.press("down")
    assert (screen.turn, last) == (screen.review.key_turns[0].turn, screen.review.key_turns[-1].turn)
