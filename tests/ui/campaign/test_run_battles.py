import pytest

from game.saves import save_folder
from game.ui.battle.screen import BattleScreen
from game.ui.screens.pause import PauseMenu
from tests.support.run_window import write_adventure


@pytest.fixture
def in_battle(window, adventure):
    write_adventure(adventure.parent, enemy="goblin")
    window.drop(adventure)
    window.click("Friends")
    window.tab_to("player 0")
    window.type("Ada")
    window.click("Set out")
    window.take_road()
    window.wait_for_a_decision()
    return window


def go_on(window):
    window.app.home()
    window.frame()
    window.click("Continue")
    window.frame()


def end_a_turn(window):
    window.press("e")
    if not isinstance(window.screen, BattleScreen):
        window.choose(window.screen.form.widgets[-1].name)
    window.wait_for_a_decision()


def test_a_battle_names_each_heros_player_and_shows_its_surges(in_battle):
    seen = set()
    for _ in range(2):
        hero = in_battle.screen.controller.decision.subject
        assert in_battle.shows(f"{hero.health.surges} surges")
        seen |= {(hero.name, text) for text in in_battle.texts if text in ("Ada", "Player 2")}
        end_a_turn(in_battle)
    assert seen == {("Brannoc", "Ada"), ("Tamsin", "Player 2")}


def test_a_daily_and_a_potion_say_how_long_they_are_gone(window, tmp_path):
    party = '[party]\nlevel = 2\nheroes = [{ kind = "fighter", items = "healing_potion" }]\n'
    stages = '[[stage]]\nmap = "field.tmx"\ncamp = true\n[[stage]]\nmap = "field.tmx"'
    window.set_out(write_adventure(tmp_path, party + stages))
    window.take_road()
    window.wait_for_a_decision()
    dailies = {
        each.source == "potion": each for each in window.screen.controller.decision.unit.powers if each.usage == "daily"
    }
    for is_potion, words in (True, "gone for good"), (False, "gone until the next camp"):
        window.point(f"power {dailies[is_potion].key}")
        assert window.shows(words)


def test_a_battle_resumes_from_the_runs_own_file(in_battle):
    end_a_turn(in_battle)
    before = in_battle.screen.match.record.now
    go_on(in_battle)
    assert in_battle.screen.match.record.now == before
    assert save_folder.save_files() == []


def test_a_hero_on_an_exit_is_told_the_price_and_lives_by_retreating(window, adventure):
    field = adventure.parent / "field.tmx"
    fields = '<property name="side" value="heroes"/><property name="retreat" value="true"/>'
    exit = f'<object id="9" type="exit" x="32" y="96" width="64" height="32"><properties>{fields}</properties></object>'
    write_adventure(adventure.parent, enemy="goblin")
    field.write_text(field.read_text().replace("</objectgroup>", f"{exit}</objectgroup>"))
    window.set_out(adventure)
    window.take_road()
    for _ in range(2):
        window.wait_for_a_decision()
        assert window.shows("can retreat from here. If you lose, each hero who gets away loses 2 surges")
        window.press("x", "x")
    window.wait_for_a_decision()
    assert window.shows("That road is closed.") and len(window.run.party) == 2
    window.press("return")
    assert window.shows("2 more losses here end the run") and not window.shows("The Near Field")


def test_there_is_no_restart_and_resigning_warns_of_its_price(in_battle):
    in_battle.press("escape")
    assert not in_battle.shows("Restart")
    in_battle.click("Resign")
    assert in_battle.shows("Every hero who is still on the board dies. Nobody has left it, so this ends the run.")
    in_battle.press("escape", "escape")
    in_battle.resign()
    assert in_battle.shows("Defeat") and in_battle.shows("Tamsin the rogue is dead.")
    in_battle.press("return")
    assert in_battle.shows("Nobody came home.")


def test_no_copy_can_be_saved_to_try_the_dice_on(in_battle):
    in_battle.press("escape")
    in_battle.click("Save")
    assert isinstance(in_battle.screen, PauseMenu)


def test_a_battle_that_ended_just_before_the_game_was_killed_is_finished(in_battle):
    file = in_battle.session.stored.folder / "run.json.gz"
    before = file.read_bytes()
    in_battle.resign()
    after = in_battle.run
    file.write_bytes(before)
    go_on(in_battle)
    assert in_battle.run == after


def test_a_damaged_battle_is_named_and_left_alone(in_battle):
    start = in_battle.screen.match.record.recorded_turns
    end_a_turn(in_battle)
    path = in_battle.session.stored.battle_path(1)
    in_battle.app.home()
    path.write_bytes(b"torn")
    go_on(in_battle)
    assert path.name in "".join(in_battle.texts)
    in_battle.click("Fight it again")
    in_battle.frame()
    in_battle.wait_for_a_decision()
    assert in_battle.screen.match.record.recorded_turns == start
    end_a_turn(in_battle)
    go_on(in_battle)
    assert isinstance(in_battle.screen, BattleScreen) and path.read_bytes() == b"torn"


def test_taking_over_a_replay_cannot_touch_the_run(in_battle):
    end_a_turn(in_battle)
    in_battle.resign()
    folder = in_battle.session.stored.folder
    before = {path: path.read_bytes() for path in folder.glob("[!.]*.*")}
    in_battle.press("r", "home", "return")
    in_battle.click("side heroes")
    in_battle.wait_for_a_decision()
    end_a_turn(in_battle)
    in_battle.app.home()
    assert len(save_folder.save_files()) == 1
    assert {path: path.read_bytes() for path in folder.glob("[!.]*.*")} == before


def test_continue_opens_whichever_was_played_last(in_battle, adventure):
    end_a_turn(in_battle)
    in_battle.app.home()
    in_battle.frame()
    in_battle.drop(adventure.parent / "field.tmx")
    in_battle.click("Fight")
    in_battle.wait_for_a_decision()
    end_a_turn(in_battle)
    go_on(in_battle)
    assert in_battle.screen.match.run is None
    in_battle.app.home()
    in_battle.frame()
    in_battle.click("Campaign")
    in_battle.press("return")
    in_battle.frame()
    go_on(in_battle)
    assert in_battle.screen.match.run
