"""A tiny adventure with every phase, and a window that plays it as a person does."""

import math

import msgspec

from game.campaign import play
from game.campaign.run import Run
from game.saves.run_folder import list_runs, read_run_file
from game.ui.battle.screen import BattleScreen
from game.ui.screens.campaign.run_screen import RunScreen
from tests.support.custom_maps import write_map
from tests.support.window import Window

ADVENTURE = """
name = "Two Fields"
text = "The rats are in the barley."
ending = "The barley is saved."

[party]
heroes = [{ name = "Brannoc", kind = "fighter" }, { name = "Tamsin", kind = "rogue" }]

[[stage]]
name = "The Gate"
region = "The Farm"
text = "There are two ways in."
level = 2
after = "The gate swings shut."
reward = { one_of = ["arrow_catcher", "spare_doorknob"], items = "healing_potion" }
map = "field.tmx"
road = [{ name = "The Near Field" }, { name = "The Far Field", text = "It is muddy." }]

[[stage]]
name = "The Barn"
road = [
  { name = "Sleep", text = "It is dry.", after = "You wake to rain.", reward = { camp = true, recruit = true } },
  { name = "Push on", text = "There is light left." },
]

[[stage]]
name = "The Barley"
map = "field.tmx"
"""


def write_adventure(folder, text=ADVENTURE, enemy="goblin_runt"):
    write_map(
        folder / "field.tmx", [("fighter", "heroes", ""), ("rogue", "heroes", ""), (enemy, "monsters", "")], "A Field"
    )
    (folder / "fields.toml").write_text(text, encoding="utf-8")
    return folder / "fields.toml"


class RunWindow(Window):
    @property
    def session(self):
        return next(screen for screen in self.app.screens if isinstance(screen, RunScreen)).session

    @property
    def run(self):
        return self.session.run

    @property
    def phase(self):
        return play.phase(self.session.adventure, self.run)

    @property
    def saved_run(self):
        """The run as a game that was started now would find it."""
        return msgspec.json.decode(read_run_file(list_runs()[0].folder).run, type=Run)

    def set_out(self, path):
        self.drop(path)
        self.click("Set out")

    def measure(self):
        self.app.idle(math.inf)
        self.frame()

    def take_road(self, number=1):
        self.press(str(number), "return")
        self.frame()

    def wait_for_a_decision(self):
        def asked():
            self.app.autosave.wait()  # the computer waits for the disk
            return not isinstance(self.screen, BattleScreen) or self.screen.controller.decision

        self.run_until(asked)

    def fight(self):
        """Clicks on an enemy and ends the turn, until the battle is over."""
        battle = self.screen
        for _ in range(100):
            self.wait_for_a_decision()
            if self.screen is not battle:
                return
            hero, units = battle.controller.decision.subject, battle.match.battle.creatures.values()
            if hero:
                enemy = next(unit for unit in units if unit.side != hero.side and unit.up)
                self.click(tuple(map(int, battle.view.camera.center_of(enemy.space.square))))
                self.wait_for_a_decision()
            if self.screen is battle:
                self.press("e")
            if self.screen is not battle and battle in self.app.screens:
                self.choose(self.screen.form.widgets[-1].name)
        raise AssertionError(f"the battle never ends: {self.texts}")

    def resign(self):
        self.wait_for_a_decision()
        self.press("escape")
        self.click("Resign")
        self.choose("Resign")
        self.run_until(lambda: isinstance(self.screen, RunScreen))
