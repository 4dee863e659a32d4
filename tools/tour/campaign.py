"""The screens of a run of the campaign, which the computer plays up to each of them."""

import math
from collections.abc import Iterator
from contextlib import closing

from msgspec.structs import replace

from game.campaign import computer, play
from game.campaign.adventure import CAMPAIGN, load_adventure
from game.campaign.roads import ready_party, recruits
from game.campaign.run import Run
from game.campaign.simulation import fight
from game.campaign.storage import StoredRun
from game.model.heroes import LONGEST_NAME
from game.ui.screens.campaign.run_screen import RunScreen
from tests.support.custom_maps import LONG_NAMES
from tests.support.window import Window

_SEED = 3


class CampaignTour:
    def __init__(self) -> None:
        self.adventure = adventure = load_adventure(CAMPAIGN)
        party = ready_party(adventure, _SEED)
        party[0] = replace(party[0], name=LONG_NAMES[0][:LONGEST_NAME])
        run = play.begin(adventure, play.new_run(adventure, _SEED, "mild"), party, ("Ada", "Ben", "Ada", "Ben"))
        self.runs: dict[str, Run] = {}
        """The first state of each kind."""
        while (phase := play.phase(adventure, run)) not in ("won", "lost"):
            chapter = run.story[-1] if run.story else None
            if phase == "roads":
                self.runs.setdefault(f"roads-{len(adventure.stages[run.stage].roads)}", run)
            elif phase == "aftermath" and chapter and (chapter.fallen or not chapter.won):
                self.runs.setdefault("aftermath-dear" if chapter.won else "aftermath-lost", run)
            self.runs.setdefault(phase, run)
            run = fight(adventure, run) if run.road else computer.choose(adventure, run)
        self.runs["end"] = run
        short = replace(self.runs["roads-3"], party=self.runs["roads-3"].party[:-1])
        self.runs["recruit"] = replace(short, recruits=tuple(recruits(adventure, short)))
        del self.runs["roads"]

    def screens(self, window: Window) -> Iterator[str]:
        for name, run in self.runs.items():
            window.app.home(RunScreen(window.app, StoredRun(self.adventure, run)))
            window.point((0, 0))
            window.app.idle(math.inf)
            if name in ("roads-3", "reward", "recruit"):
                window.press("2")
            yield f"run-{name}"
            for key, page in {"roads-3": [("i", "road"), ("s", "story")], "battle": [("escape", "pause")]}.get(
                name, []
            ):
                window.press(key)
                yield f"run-{page}"
                window.press("escape")
        with closing(StoredRun(self.adventure, self.runs["camp"])) as stored:
            stored.save(stored.run)
        window.app.home()
        window.frame()
        window.click("Campaign")
        yield "runs"
        window.press("home", "return")
        window.click("Friends")
        yield "run-party"
