import random
import shutil

import pytest
from msgspec.structs import replace

from game.campaign import play
from game.campaign.adventure import load_adventure
from game.campaign.roads import ready_party, recruits
from game.campaign.run import Chapter, Reward
from game.campaign.storage import StoredRun
from game.saves.warbands import saved_warbands
from game.ui.screens.campaign.run_screen import RunScreen
from game.ui.screens.menu import Menu
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.review import ReviewScreen
from tests.support.custom_maps import LONG_NAMES
from tests.support.run_window import write_adventure


def test_a_whole_run_is_played_and_can_be_reopened_after_every_choice(window, adventure, tmp_path):
    phases = []

    def reopen():
        """Opens a copy of the folder, as a killed game would have left it, and then goes on through the menu."""
        copy, run = shutil.copytree(window.session.stored.folder, tmp_path / f"copy {len(phases)}"), window.run
        stored = StoredRun.open(copy)
        stored.close()
        assert stored.run == run
        phases.append(window.phase)
        if not run.outcome:
            window.app.home()
            window.frame()
            window.click("Continue")
            window.frame()
            assert window.run == run

    sounds = []
    window.app.play = sounds.append
    window.drop(adventure)
    assert window.shows("The rats are in the barley.")
    window.click("Set out")
    shutil.rmtree(adventure.parent)
    reopen()
    window.take_road(2)
    reopen()
    window.fight()
    reopen()
    assert window.shows("Victory") and window.shows("The gate swings shut.") and window.shows("Healing Potion")
    for key, screen in ("r", ReplayScreen), ("v", ReviewScreen):
        window.press(key)
        assert isinstance(window.screen, screen)
        window.press("escape")
    window.press("return")
    reopen()
    window.press("2")
    window.click("hero 0")
    window.click("Give to Brannoc")
    reopen()
    assert "spare_doorknob" in window.run.heroes[0].items
    hurt, *others = window.run.party
    window.session.choose(replace(window.run, party=(replace(hurt, damage=3), *others)))
    window.screen.arrange()
    window.point((0, 0))
    most = window.session.catalog.creature(hurt.hero).hp
    assert window.shows(f"{most - 3}/{most}")
    window.press("return")
    assert window.shows("Brannoc reaches level") and window.shows(f"{most - 3}/{most}")
    window.press("2", "return", "escape")
    reopen()
    window.click("Choose for Tamsin")
    window.press("1", "return")
    reopen()
    window.take_road(1)
    reopen()
    assert window.shows("You wake to rain.")
    window.press("return")
    reopen()
    window.click("Break camp")
    reopen()
    window.press("return")
    window.frame()
    window.fight()
    window.press("return")
    reopen()
    assert " ".join(phases) == "roads battle aftermath reward level level roads aftermath camp roads won"
    assert {"set_out", "victory", "reward", "equip", "level_up", "learn", "camp"} <= set(sounds)
    assert window.shows("The run is won") and window.shows("The barley is saved.")
    window.click("Keep as a warband")
    window.press("return")
    assert [band.members for band in saved_warbands("d20").warbands.values()] == [window.run.heroes]
    window.press("escape")
    assert not window.shows("Continue")
    window.click("Campaign")
    window.press("end", "return", "home", "down", "r")
    assert window.screen.title == "The Far Field"


def states(adventure):
    """A run of six with long names, in each phase that has a view."""
    party = [replace(hero, name=f"{at} {LONG_NAMES[0]}"[:20]) for at, hero in enumerate(ready_party(adventure, 1))]
    run = play.begin(adventure, play.new_run(adventure, 1), party)
    run = replace(run, party=tuple(replace(member, damage=3) for member in run.party), pack=("arrow_catcher",))
    reward = Reward(items=("healing_potion",), one_of=("icicle_rod", "spare_doorknob"), surges=1)
    chapter = Chapter(
        stage=0, title=LONG_NAMES[2], battle=1, enemies=("Wolf",) * 2, fallen=run.party[5:], reward=reward
    )
    after = replace(run, story=(chapter,), stage=1, party=run.party[:5])
    return {
        "roads": run,
        "story choice": after,
        "aftermath": replace(after, unread=True),
        "reward": replace(after, choices=reward.one_of),
        "recruit": replace(after, recruits=tuple(recruits(adventure, after))),
        "level": replace(after, party=tuple(replace(each, hero=replace(each.hero, level=2)) for each in after.party)),
        "camp": replace(after, camping=True),
        "lost": replace(after, party=(), outcome="lost"),
    }


@pytest.mark.parametrize("state", ["roads", "story choice", "aftermath", "reward", "recruit", "level", "camp", "lost"])
def test_each_view_fits_and_survives_random_input(window, adventure, state):
    text = adventure.read_text().replace("[party]", "[party]\nsize = 6")
    loaded, dice = load_adventure(write_adventure(adventure.parent, text)), random.Random(state)
    run = states(loaded)[state]

    def reach():
        window.app.running = True
        window.app.home(screen := RunScreen(window.app, StoredRun(loaded, run)))
        window.point((0, 0))
        return screen

    screen = reach()
    window.measure()
    assert (window.overlapping_text(), window.shortened_text()) == ([], [])
    assert all(window.app.canvas.rect.contains(widget.rect) for widget in screen.form.widgets)
    assert screen.wake_in() is None and not screen.has_idle_work()
    for step in range(20):
        if isinstance(window.screen, Menu) or (step % 10 == 0 and screen.session.run != run):
            screen = reach()
        window.fumble(dice)
