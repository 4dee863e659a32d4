"""Finds what would stop an adventure part of the way through, and what in it has no effect."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.campaign.adventure import Adventure, stage_place
from game.campaign.sheets import RoadSheet
from game.content import heroes
from game.model.phrases import listed

_Links = Mapping[int, set[int | None]]
"""The stages that each stage can lead to, by index. None is the won end."""


@dataclass(frozen=True)
class StageCheck:
    levels: list[list[int]]
    """For each stage, the levels at which a party can come to it. With none, nothing leads there."""
    problems: list[str]
    notes: list[str]


def check_stages(adventure: Adventure) -> StageCheck:
    levels = _levels(adventure)
    links = {at: {stage for stage, _ in _ways_on(adventure, at)} for at in range(len(levels))}
    winning = _leading_to_the_end(links)
    problems = ['no road leads to the end. Give one the key next = "end".'] * (0 not in winning)
    notes = []
    for at, stage in enumerate(adventure.stages):
        if not levels[at]:
            found: Iterable[str] = ["no road leads to it."]
        else:
            circle = ["no road leads from it to the end."] * (at not in winning and not problems)
            found = [*circle, *_without_effect(adventure, at, levels[at])]
        notes += [f"{stage_place(at + 1, stage.name)}: {note}" for note in dict.fromkeys(found)]
    name = adventure.path.name
    return StageCheck(levels, [f"{name}: {each}" for each in problems], [f"{name}: {each}" for each in notes])


def _ways_on(adventure: Adventure, at: int) -> Iterator[tuple[int | None, bool]]:
    """Yields each stage that can come next, and whether it is by a win."""
    for road in adventure.stages[at].roads:
        yield adventure.stage_after(at, road.next), True
        if road.if_lost and _has_battle(road) and (stage := adventure.stage_after(at, road.if_lost)) is not None:
            yield stage, False


def _levels(adventure: Adventure) -> list[list[int]]:
    reached = [(0, adventure.party.level)]
    for at, level in reached:
        for stage, won in _ways_on(adventure, at):
            after = max(level, adventure.stages[at].level or 0) if won else level
            if stage is not None and (stage, after) not in reached:
                reached.append((stage, after))
    return [sorted(level for stage, level in reached if stage == at) for at in range(len(adventure.stages))]


def _leading_to_the_end(links: _Links) -> set[int | None]:
    found: set[int | None] = {None}
    while more := {at for at, following in links.items() if following & found} - found:
        found |= more
    return found


def _without_effect(adventure: Adventure, at: int, levels: Sequence[int]) -> Iterator[str]:
    stage = adventure.stages[at]
    last = [road for road in stage.roads if adventure.stage_after(at, road.next) is None]
    if len(last) == len(stage.roads):
        given = {"level": stage.level, "camp": stage.camp, "reward": any(road.reward for road in last)}
        if keys := list(filter(given.get, given)):
            yield f"passing it wins the adventure, so nobody gets its {listed(keys, 'or')}."
    elif stage.level and stage.level <= levels[0]:
        yield f'its "level" has no effect, since the heroes are already of level {levels[0]}.'
    for road in stage.roads:
        if road.if_lost and not _has_battle(road):
            yield 'its "if_lost" has no effect on a road with no battle.'
        for item in (*road.reward.items, *road.reward.one_of) if road.reward and adventure.party.fixed else ():
            is_whole_party = len(adventure.heroes) == adventure.party_size
            if is_whole_party and not any(heroes.can_use(adventure.catalog, hero, item) for hero in adventure.heroes):
                yield f'none of the heroes can use its reward "{item}".'


def _has_battle(road: RoadSheet) -> bool:
    return bool(road.map or road.generated)
