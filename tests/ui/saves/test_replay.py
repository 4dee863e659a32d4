import pytest
from msgspec.structs import replace

from game.battle import Battle
from game.rules.registry import NAMES
from game.saves.replay_index import ReplayIndex
from game.ui.battle.screen import BattleScreen
from game.ui.mapview.painter import art_for
from game.ui.screens.menu import Menu
from game.ui.screens.navigation import play_on, watch
from game.ui.screens.replay import RecapScreen, ReplayScreen
from tests.support.saving import fought, random_records
from tests.support.window import Window


@pytest.fixture
def window():
    with Window(Menu) as window:
        watch(window.app, fought("ford"))
        window.frame()
        yield window


def on_view(window):
    units = window.screen.view.display.units
    return [unit.present and (unit.square, unit.hp, unit.statuses) for unit in units.values()]


def in_state(state):
    return [
        bool(unit.position) and (unit.position.space.square, unit.health.hp, unit.statuses.all)
        for unit in state.entities
        if unit.identity
    ]


@pytest.mark.parametrize("rules", NAMES)
def test_every_step_shows_the_battle_as_it_was_without_giving_a_command(rules, monkeypatch):
    records = list(random_records(rules, 2))[:60]
    monkeypatch.delattr(Battle, "apply")
    with Window(lambda app: ReplayScreen(app, records[-1], art_for(records[-1].scenario.board), play_on)) as window:
        playback = window.screen.playback
        window.press("end")
        while playback.moment:
            assert on_view(window) == in_state(records[playback.moment - 1].now)
            window.press("left")


def test_it_plays_to_the_end_by_itself_and_pauses_on_the_way(window):
    playback = window.screen.playback
    window.run_until(lambda: playback.moment > 5)
    window.press("space", "s", "s")
    paused_at = playback.moment
    window.frame(5)
    window.frame(5)
    assert playback.moment == paused_at
    window.press("space")
    window.run_until(lambda: not playback.playing, seconds=5)
    assert on_view(window) == in_state(fought("ford").now)
    assert window.shows("The end") and not window.overlapping_text()


def test_keys_and_buttons_move_alike(window):
    playback, turns = window.screen.playback, ReplayIndex(fought("ford")).turns
    for move in (window.press, lambda key: window.click(key.title())):
        window.press("home")
        for key in ("down", "down", "down", "up"):
            move(key)
        assert playback.moment == turns[2]
        move("right")
        assert playback.moment > turns[2] and window.screen.view.animator.busy
        move("left")
        assert playback.moment == turns[2]
        assert on_view(window) == in_state(fought("ford").recorded_turns[2].start)


def test_the_slider_goes_over_the_turns(window):
    x, y = window.find("turns")
    window.click((x, y))
    playback = window.screen.playback
    assert abs(playback.index.turns.index(playback.moment) - len(fought("ford").recorded_turns) / 2) <= 1
    window.drag((x, y), (1023, y))
    assert playback.at_end


@pytest.mark.parametrize(("side", "other"), [("heroes", "monsters"), ("monsters", "heroes")])
def test_either_side_can_be_taken_over_in_the_middle_of_a_turn(window, side, other):
    window.press("down", "down", "down", "right")
    moment = window.screen.playback.moment
    if side == "heroes":
        window.press("return")
        window.choose("side heroes")
    else:
        window.click("Take over from here")
        window.click("Monsters")
    match = window.screen.match
    assert match.controllers == {side: "person", other: "easy"}
    assert match.battle.snapshot() == fought("ford", moment).now
    assert match.history == list(fought("ford", moment).played)


def test_the_end_cannot_be_taken_over(window):
    window.press("end", "return")
    assert isinstance(window.screen, ReplayScreen) and window.shows("The battle is over here")


def test_the_viewer_lists_its_own_keys_and_shows_dice_and_cards_by_keyboard(window):
    window.press("end", "f1")
    assert window.shows("One turn back or on")
    window.press("escape", "l")
    assert window.shows("d20 rolled")
    window.press("escape", "home", "tab")
    assert window.shows("Brannoc")


def test_the_recap_shows_the_other_sides_turns_and_leaves_the_battle_as_it_was():
    record = fought("ford", 40)
    record = replace(record, controllers=dict.fromkeys(record.controllers, "person"))
    with Window(Menu) as window:
        play_on(window.app, record, record.controllers)
        window.frame()
        match = window.screen.match
        side, before = match.battle.prompt.side, match.record
        window.press("h")
        assert isinstance(window.screen, RecapScreen) and window.shows(f"Recap for {side.title()}")
        playback = window.screen.playback
        first, *since = match.history[playback.index.first :]
        assert first.side == side != since[0].side
        window.run_until(lambda: not playback.playing, seconds=5)
        assert on_view(window) == in_state(before.now)
        window.press("h")
        assert isinstance(window.screen, BattleScreen) and match.record is before
