"""Generates and tunes a random battle between frames."""

import gc
from collections.abc import Callable

from game.content.maps import LoadedMap
from game.generator.battles import Draft, Enemy, draft_battle
from game.generator.ground import HEROES, MONSTERS
from game.generator.measuring import UNKNOWN, Chance
from game.generator.parties import pick_party
from game.generator.tuning import Tuning
from game.model.errors import BadInput
from game.model.heroes import Member
from game.simulation.series import collector_paused
from game.simulation.spare_cores import start_workers
from game.tasks import Task
from game.ui.screens.random_battle.options import Options


class Candidate:
    """A battle as it could be fought now, with the chance of its first side."""

    def __init__(self, draft: Draft, party: tuple[Member, ...], enemies: tuple[Enemy, ...]) -> None:
        """Raises BadInput if it cannot be played."""
        self.draft, self.party, self.enemies = draft, party, enemies
        self.loaded = draft.load(enemies, party, art=True)
        self.scenario = self.loaded.playable()
        self.chance: Chance = UNKNOWN


class RandomBattleWork:
    """The battle for some options, as far as it has got. It does no work until `run`. Close it when done."""

    def __init__(self, options: Options, prepare: Callable[[LoadedMap], object]) -> None:
        """`prepare` is called within the task for each map, to paint it before it is shown."""
        self.options, self._prepare = options, prepare
        self.candidate: Candidate | None = None
        self.problem = ""
        self.missed = False
        """No enemy gives the chance that was asked for."""
        self._task = Task(self._generate)

    @property
    def done(self) -> bool:
        return self._task.done

    def run(self, until: float) -> None:
        """Works until a `time.perf_counter`."""
        with collector_paused():
            self._task.run(until)
            gc.freeze()  # the caches have grown, and a full collection over them would drop a frame

    def close(self) -> None:
        self._task.cancel()
        gc.unfreeze()

    def _generate(self) -> None:
        options = self.options
        start_workers(Tuning.__module__)
        try:
            draft = draft_battle(options.request)
            party = options.warbands.get(HEROES) or pick_party(options.seed, options.rules, options.level)
            rivals = options.warbands.get(MONSTERS, ())
            tuning = Tuning(draft, party, options.target, draft.warband_enemies(rivals))
            self._show(draft, party, tuning)
            while not tuning.done:
                tuning.step()
                self._show(draft, party, tuning)
            self.missed = tuning.missed
        except BadInput as error:
            self.candidate, self.problem = None, str(error)

    def _show(self, draft: Draft, party: tuple[Member, ...], tuning: Tuning) -> None:
        candidate = self.candidate
        if not candidate or candidate.enemies != tuning.enemies:
            candidate = Candidate(draft, party, tuning.enemies)
            self._prepare(candidate.loaded)
        candidate.chance, self.candidate = tuning.chance, candidate
