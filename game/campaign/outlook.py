"""Measures a road before it is taken: the chance to win it, and what it is likely to cost."""

from statistics import fmean

from msgspec.structs import replace

from game.campaign.adventure import Adventure
from game.campaign.aftermath import finish_battle
from game.campaign.battles import RoadBattle
from game.campaign.run import Chapter, Road, Run
from game.generator.measuring import Chance, Measurement
from game.generator.seeded import Seeded

FEWEST_BATTLES, MOST_BATTLES = 24, 80
MARGIN = 0.08
"""Between those counts, it stops once the chance is good to this much either way."""
_FEWEST_SHOWN = 4


class Outlook:
    """A road's battle as `normal` plays it on other dice than the real ones. Each `play` sharpens it."""

    def __init__(self, adventure: Adventure, run: Run, road: Road, battle: RoadBattle) -> None:
        self._adventure, self._run, self._scenario = adventure, replace(run, road=road), battle.scenario
        self._chapters: list[Chapter] = []
        seed = Seeded(run.seed, run.visits, road.number, "outlook").below(1 << 48)
        self._measurement = Measurement(battle.scenario, seed, battle.side, endings=True)

    def play(self) -> None:
        self._measurement.play()
        if ending := self._measurement.results[-1].ending:
            self._chapters.append(finish_battle(self._adventure, self._run, self._scenario, *ending).story[-1])

    @property
    def chance(self) -> Chance:
        """Is kept half a battle away from certainty, which a few battles cannot show."""
        chance = self._measurement.chance
        doubt = 0.5 / (chance.battles + 1)
        return replace(chance, value=min(1 - doubt, max(doubt, chance.value)))

    @property
    def shown(self) -> bool:
        """Whether it rests on enough battles to be worth showing."""
        return self.done or self.chance.battles >= _FEWEST_SHOWN

    @property
    def done(self) -> bool:
        battles = self.chance.battles
        return battles >= MOST_BATTLES or (battles >= FEWEST_BATTLES and self.chance.margin <= MARGIN)

    @property
    def surges(self) -> float | None:
        """The surges that a win costs the party on average, with the rest after it. None until one is won."""
        costs = [chapter.cost.surges for chapter in self._chapters if chapter.won]
        return fmean(costs) if costs else None

    @property
    def deaths(self) -> int:
        """How many of the battles, won or lost, a hero died in."""
        return sum(bool(chapter.fallen) for chapter in self._chapters)
