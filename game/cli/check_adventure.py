"""`bloodied check` for an adventure: its stages, and each of its maps with the party on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.campaign.adventure import Adventure
from game.campaign.battles import party_on_map
from game.campaign.checks import check_stages
from game.campaign.roads import ready_party
from game.campaign.sheets import END, RewardSheet, RoadSheet
from game.cli.check_report import Json, closing_lines, fully_checked, report
from game.cli.styled import table
from game.content.maps import LoadedMap
from game.model.errors import BadInput
from game.model.phrases import counted, listed


@dataclass(frozen=True)
class CheckedAdventure:
    adventure: Adventure
    levels: list[list[int]]
    """For each stage, the levels at which a party can come to it."""
    maps: dict[str, LoadedMap]
    """Those whose content could be read, by the text of a road's `map`."""
    problems: tuple[str, ...]
    notes: tuple[str, ...]


def check_adventure(adventure: Adventure) -> CheckedAdventure:
    stages, party, maps = check_stages(adventure), ready_party(adventure, seed=1), {}
    problems, notes = list(stages.problems), list(stages.notes)
    for name in adventure.maps:
        try:
            maps[name] = loaded = fully_checked(party_on_map(adventure, name, party))
        except BadInput as error:
            problems += str(error).splitlines()
        else:
            problems += loaded.problems
            notes += loaded.notes
    return CheckedAdventure(adventure, stages.levels, maps, tuple(dict.fromkeys(problems)), tuple(dict.fromkeys(notes)))


def adventure_report(checked: CheckedAdventure) -> Json:
    adventure = checked.adventure
    heroes = [{"name": hero.name, "kind": hero.kind, "items": hero.items} for hero in adventure.heroes]
    party = {"level": adventure.party.level, "size": adventure.party_size, "fixed": adventure.party.fixed}
    return {
        "name": adventure.name,
        "playable": not checked.problems,
        "party": party | {"heroes": heroes},
        "stages": [
            {
                "name": stage.name,
                "region": stage.region,
                "reachable": bool(levels),
                "levels": levels,
                "camp": stage.camp,
                "roads": [_road_fields(adventure, at, road) for road in stage.roads],
            }
            for at, (stage, levels) in enumerate(zip(adventure.stages, checked.levels, strict=True))
        ],
        "maps": {name: report(loaded) for name, loaded in checked.maps.items()},
        "problems": checked.problems,
        "notes": checked.notes,
    }


def _road_fields(adventure: Adventure, at: int, road: RoadSheet) -> Json:
    return {
        "name": road.name,
        "map": road.map or None,
        "generated": road.generated,
        "reward": _reward(adventure, road.reward),
        "next": _stage_number(adventure, at, road.next),
        "if_lost": _stage_number(adventure, at, road.if_lost) if road.if_lost else None,
    }


def _stage_number(adventure: Adventure, at: int, name: str) -> int | str:
    stage = adventure.stage_after(at, name)
    return END if stage is None else stage + 1


def adventure_summary(checked: CheckedAdventure) -> Iterator[RenderableType]:
    adventure, party = checked.adventure, checked.adventure.party
    counts = f"{counted(len(adventure.stages), 'stage')} and {counted(len(adventure.maps), 'map')}"
    yield Text.assemble((adventure.name, "bold"), f": an adventure of {counts}")
    names = ", ".join(f"{hero.name} ({hero.kind})" for hero in adventure.heroes)
    who = f"{'always' if party.fixed else 'by default'} {names}" if names else "chosen by the player"
    yield Text(f"Party: {adventure.party_size} of level {party.level}, {who}\n")
    yield _stage_table(checked)
    yield from closing_lines(checked.notes, checked.problems)


def _stage_table(checked: CheckedAdventure) -> Table:
    adventure, rows = checked.adventure, table("Stage", "Level", "Road", "Battle", "Reward", "Next")
    for at, stage in enumerate(adventure.stages):
        heading = f"{at + 1}. {stage.name or stage.region}", listed(map(str, checked.levels[at]), "or") or "-"
        for road in stage.roads:
            level = f"level {stage.level}" if stage.level else ""
            gains = [_reward(adventure, road.reward), *["camp"] * stage.camp, level]
            lost = f"; if lost, {_stage_number(adventure, at, road.if_lost)}" if road.if_lost else ""
            following = f"{_stage_number(adventure, at, road.next)}{lost}"
            rows.add_row(*heading, road.name, _battle(road), "; ".join(filter(None, gains)), following)
            heading = "", ""
    return rows


def _battle(road: RoadSheet) -> str:
    return (
        "generated" + f", {road.danger}" * bool(road.danger) + ", boss" * bool(road.boss)
        if road.generated
        else road.map
    )


def _reward(adventure: Adventure, reward: RewardSheet | None) -> str:
    """Returns a reward in words."""
    if reward is None:
        return ""
    parts = [
        *(adventure.catalog.item(key).name for key in reward.items),
        listed((adventure.catalog.item(key).name for key in reward.one_of), "or"),
        reward.random_items and f"1 of {counted(reward.random_items, 'drawn item')}",
        reward.potions and counted(reward.potions, "potion"),
        reward.surges and counted(reward.surges, "surge"),
        reward.recruit and "recruit",
        reward.camp and "camp",
    ]
    return "; ".join(str(part) for part in parts if part)
