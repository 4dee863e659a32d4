import pytest
from msgspec.structs import replace

from game.campaign import storage
from game.campaign.storage import StoredRun
from game.generator import measuring
from game.saves.files import NotSaved
from game.saves.run_folder import RUN_FILE, list_runs
from game.ui.screens.browser import ProblemsDialog
from game.ui.screens.menu import Menu
from game.ui.screens.saving import LeaveDialog
from tests.support.run_window import ADVENTURE, write_adventure


def change(window, **fields):
    window.session.choose(replace(window.run, **fields))
    window.screen.arrange()
    window.point((0, 0))


def test_the_party_is_changed_and_the_options_reach_the_run(window):
    window.click("Campaign")
    window.press("return")
    ready = list(window.screen.party)
    window.click("Draw another party")
    assert window.screen.party != ready
    window.click("change 2")
    window.tab_to("name")
    window.type("Éowyn")
    window.click("Done")
    window.press("escape")
    assert window.shows("Discard this party?") and list_runs() == []
    window.press("escape")
    for target in "Harsh", "A friend", "Set out":
        window.click(target)
    run = window.saved_run
    assert (run.heroes[2].name, run.difficulty, run.monsters) == ("Éowyn", "harsh", "person")


def test_a_fixed_party_cannot_be_changed(window, tmp_path):
    window.drop(write_adventure(tmp_path, ADVENTURE.replace("[party]", "[party]\nfixed = true\nsize = 3")))
    assert not window.shows("Change") and not window.shows("Draw another party")
    window.click("hero 0")
    assert window.shows("TRAITS AND POWERS")


def test_an_adventure_with_a_map_that_cannot_be_played_is_refused_before_it_starts(window, tmp_path):
    window.drop(write_adventure(tmp_path, enemy="goblinn"))
    assert isinstance(window.screen, ProblemsDialog) and window.shows("goblinn")


def test_a_road_is_measured_on_other_dice_and_again_when_wounds_change(window, adventure, monkeypatch):
    played, play_battle = [], measuring.play_battle

    def watched(scenario, side, seed, **rest):
        played.append((next(unit.hp for unit in scenario.units if unit.name == "Brannoc"), seed))
        return play_battle(scenario, side, seed, **rest)

    monkeypatch.setattr(measuring, "play_battle", watched)
    window.set_out(adventure)
    hurt, *others = window.run.party
    change(window, party=(replace(hurt, damage=3), *others))
    window.measure()
    assert window.shows("to win") and window.shows("Goblin Runt") and window.shows("Defeat every enemy")
    window.click("surge 0")
    assert window.saved_run.party[0].surges_used == 1 and not window.shows("to win")
    window.measure()
    assert [hp - played[0][0] for hp, _ in played] == [0] * 4 + [3] * 4
    window.take_road()
    assert window.screen.match.seed not in {seed for _, seed in played}
    assert window.saved_run.chance > 0.5


def test_a_roads_card_and_details_keep_a_late_arrival_secret(window, adventure):
    field = adventure.parent / "field.tmx"
    fields = {"kind": "ogre", "side": "monsters", "arrives": 9}
    late = "".join(f'<property name="{name}" value="{value}"/>' for name, value in fields.items())
    unit = f'<object id="9" type="unit" x="300" y="48"><properties>{late}</properties><point/></object>'
    field.write_text(field.read_text().replace("</objectgroup>", f"{unit}</objectgroup>"))
    window.set_out(adventure)
    window.measure()
    assert window.screen.view.previews.roads[0].battle.scenario.reserve_units
    assert not window.shows("Ogre") and not window.shows("more on the way")
    window.press("i")
    assert not window.shows("Ogre")
    window.click("Goblin Runt")
    assert window.shows("ATTACKS AND POWERS")


def test_an_item_moved_on_the_equipment_screen_is_saved_at_once(window, adventure):
    window.set_out(adventure)
    change(window, pack=("spare_doorknob",))
    window.click("Equipment (1)")
    window.click("act")
    assert (window.saved_run.heroes[0].items, window.saved_run.pack) == (("spare_doorknob",), ())
    window.click("act")
    assert (window.saved_run.heroes[0].items, window.saved_run.pack) == ((), ("spare_doorknob",))


def test_a_recruit_joins_under_a_new_name_and_a_camp_swaps_a_pick(window, adventure):
    window.set_out(adventure)
    change(window, party=window.run.party[:1], stage=1)
    window.app.home()
    window.frame()
    window.click("Continue")
    window.take_road(1)
    window.press("return", "3")
    window.tab_to("name")
    window.type("brannoc ")
    window.press("return")
    assert window.shows("Each hero needs a name of its own")
    window.type("II")
    window.press("return")
    assert window.saved_run.heroes[1].name == "brannoc II"
    window.click("hero 1")
    window.click("Swap the pick")
    before = window.run.heroes[1].picks
    cards = [widget for widget in window.screen.form.widgets if hasattr(widget, "article")]
    new = next(card for card in cards if not card.chosen).name
    window.click(new)
    window.click("Done")
    after = window.saved_run.heroes[1].picks
    assert new in after and new not in before and len(after) == len(before)


def test_a_failed_save_is_told_once_and_asked_about_before_leaving(window, adventure, monkeypatch):
    def refuse(*_):
        raise NotSaved("The disk is full.")

    window.set_out(adventure)
    told = []
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_file", refuse)
        patch.setattr(window.app, "toast", lambda message, bad: told.append(message))
        window.take_road()
        window.wait_for_a_decision()
        window.press("escape")
        window.click("Main menu")
        assert isinstance(window.screen, LeaveDialog) and len(told) == 1
        window.press("escape")
    window.click("Main menu")
    assert isinstance(window.screen, Menu) and window.saved_run.road


def test_a_run_that_is_open_elsewhere_says_so(window, adventure):
    window.set_out(adventure)
    window.press("escape")
    elsewhere = StoredRun.open(list_runs()[0].folder)
    window.click("Continue")
    elsewhere.close()
    assert window.shows("Two Fields is open in another window.")


@pytest.mark.parametrize("name", [RUN_FILE, "adventure/fields.toml"])
def test_a_damaged_run_is_named_and_deleted_only_after_asking(window, adventure, name):
    window.set_out(adventure)
    (path := list_runs()[0].folder / name).write_bytes(b"torn")
    window.press("escape")
    window.click("Campaign")
    window.press("end", "return")
    assert path.name in "".join(window.texts) and path.read_bytes() == b"torn"
    window.press("delete", "return")
    assert path.exists()
    window.press("delete")
    window.choose("Delete")
    assert not path.parent.exists()
