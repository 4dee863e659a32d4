"""Where a run is in its adventure: the roads that it has taken, and the stages that are sure to come."""

from typing import NamedTuple

from game.campaign.adventure import Adventure
from game.campaign.play import close_chapter
from game.campaign.run import Chapter, Road, Run


class Step(NamedTuple):
    """One stage of the journey."""

    name: str
    region: str
    has_battle: bool
    boss: bool
    level: int | None
    """The level that the party gains by it."""
    camp: bool
    """The party camps after it."""
    won: bool = True


class Journey(NamedTuple):
    past: list[Step]
    ahead: list[Step]
    """From the run's own stage on."""
    branches: bool
    """What comes after those depends on the roads that are taken."""

    @property
    def battles_before_camp(self) -> int | None:
        """How many battles are left before the party camps, or None if no camp is known to be ahead."""
        last = next((at for at, step in enumerate(self.ahead) if step.camp), None)
        return None if last is None else sum(step.has_battle for step in self.ahead[: last + 1])


def journey(adventure: Adventure, run: Run) -> Journey:
    """Returns the journey. A stage that took several tries is one step."""
    past = [
        _step(adventure, chapter.stage, chapter.level)._replace(won=chapter.won, camp=chapter.camped)
        for chapter in run.story
        if chapter.won
        or (run.outcome and chapter is run.story[-1])
        or any(road.if_lost for road in adventure.stages[chapter.stage].roads)
    ]
    if run.outcome:
        return Journey(past, [], branches=False)
    ahead: dict[int, Step] = {}
    following: set[int | None] = {run.stage}
    level = run.level
    while len(following) == 1 and (stage := next(iter(following))) is not None and stage not in ahead:
        following = {adventure.stage_after(stage, road.next) for road in adventure.stages[stage].roads}
        step = _step(adventure, stage, level)
        ahead[stage] = step._replace(level=None, camp=False) if following == {None} else step
        level = step.level or level
    return Journey(past, list(ahead.values()), branches=following != {None})


def _step(adventure: Adventure, index: int, level: int) -> Step:
    stage = adventure.stages[index]
    roads = stage.roads
    return Step(
        name=stage.name or f"Stage {index + 1}",
        region=stage.region,
        has_battle=any(road.map or road.generated for road in roads),
        boss=all(road.boss or road.danger == "deadly" for road in roads),
        level=stage.level if stage.level and stage.level > level else None,
        camp=stage.camp or all(road.reward and road.reward.camp for road in roads),
    )


def is_last_road(adventure: Adventure, run: Run, road: Road) -> bool:
    """Whether winning a road wins the run, so that its reward is never given."""
    return adventure.stage_after(run.stage, adventure.stages[run.stage].roads[road.number].next) is None


def losing_ends_run(adventure: Adventure, run: Run, road: Road) -> bool:
    """Whether losing a road ends the run even if the heroes get away."""
    return close_chapter(adventure, run, road, Chapter(stage=run.stage, title="", won=False)).outcome is not None


def may_camp_again(adventure: Adventure, run: Run) -> bool:
    known = journey(adventure, run)
    unsure = any(
        (known.branches and stage.camp) or (road.reward and road.reward.camp)
        for stage in adventure.stages[0 if known.branches else run.stage :]
        for road in stage.roads
    )
    return known.battles_before_camp is not None or unsure
