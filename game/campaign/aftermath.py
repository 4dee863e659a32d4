"""What a finished battle does to a run: who lives, what it cost, and its chapter of the story."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.battle import Snapshot, Unit
from game.campaign import members
from game.campaign.adventure import Adventure
from game.campaign.battles import party_side
from game.campaign.play import close_chapter, require
from game.campaign.run import Chapter, Cost, Member, Run
from game.ecs.entities import units_of
from game.model.errors import Illegal
from game.model.events import Departure, Event, LeftBoard, SideBeaten
from game.model.scenario import Scenario
from game.simulation.battle_stats import BattleStats, Counts, count_events

RETREAT_SURGES = 2
"""What each hero who gets away from a lost battle pays."""


def finish_battle(adventure: Adventure, run: Run, scenario: Scenario, end: Snapshot, events: Iterable[Event]) -> Run:
    """Returns the run after its battle, given that battle's last state and all its events."""
    require(adventure, run, "battle")
    outcome, catalog, side = end.score.outcome, adventure.catalog, party_side(scenario.sides)
    if not (outcome and run.road):
        raise Illegal("The battle is not over")
    events = list(events)
    stats, won = count_events(scenario, events), outcome.winner == side
    units = _party_units(adventure, run, scenario, end)
    living, fallen, costs = list[Member](), list[Member](), list[Cost]()
    for before, unit in zip(run.party, units, strict=True):
        member, cost = before, Cost()
        if unit:
            if _departure(unit, events) == "fell":
                unit = replace(unit, health=replace(unit.health, hp=0))
            member, cost = members.after_battle(catalog, before, unit)
            member = _with_counts(member, stats.units[unit.id])
        if unit and not _survives(unit, won, events):
            fallen.append(member)
        else:
            member = members.with_surges(catalog, member, 0 if won else -RETREAT_SURGES)
            living.append(member := members.after_short_rest(catalog, member))
        costs.append(replace(cost, surges=max(0, member.surges_used - before.surges_used)))
    chapter = Chapter(
        stage=run.stage,
        title=run.road.name or scenario.name,
        won=won,
        battle=run.next_battle,
        layout=run.road.layout,
        danger=run.road.danger,
        chance=run.chance,
        ending=outcome.reason,
        rounds=stats.rounds,
        enemies=_enemies(scenario, stats, side),
        level=run.level,
        cost=_total(costs),
        fallen=tuple(fallen),
        best_hero=_best_hero(stats, units),
    )
    # The winners take up what their dead carried.
    pack = (*run.pack, *(item for member in fallen if won for item in member.hero.items))
    return close_chapter(adventure, replace(run, party=tuple(living), pack=pack), run.road, chapter)


def _party_units(adventure: Adventure, run: Run, scenario: Scenario, snapshot: Snapshot) -> list[Unit | None]:
    """Returns each member's unit in a battle, or None for one that has not come into it."""
    by_kind = {unit.kind: unit for unit in units_of(scenario, snapshot.entities).values()}
    return [by_kind.get(adventure.catalog.creature(hero).kind) for hero in run.heroes]


def _departure(unit: Unit, events: list[Event]) -> Departure | None:
    return next((event.cause for event in events if isinstance(event, LeftBoard) and event.unit == unit.id), None)


def _survives(unit: Unit, won: bool, events: list[Event]) -> bool:
    """Whether a hero lives. Winners help their dying and those in a chasm, and losers leave them behind."""
    left = _departure(unit, events)
    if left not in (None, "routed"):
        return left in ("escaped", "retreated") or (won and left == "fell")
    if won:
        return not unit.dead
    return unit.hp > 0 and SideBeaten(unit.home, "resigned") not in events


def _with_counts(member: Member, counts: Counts) -> Member:
    damage, downed = member.damage_dealt + counts.damage_dealt, member.enemies_downed + counts.enemies_downed
    return replace(member, damage_dealt=damage, enemies_downed=downed)


def _enemies(scenario: Scenario, stats: BattleStats, side: str) -> tuple[str, ...]:
    enemies = [unit for unit in stats.units.values() if unit.side != side and unit.summoner is None]
    return tuple(scenario.creatures[unit.setup.kind].name for unit in enemies)


def _total(costs: list[Cost]) -> Cost:
    return Cost(
        surges=sum(cost.surges for cost in costs),
        dailies=tuple(name for cost in costs for name in cost.dailies),
        potions=tuple(key for cost in costs for key in cost.potions),
    )


def _best_hero(stats: BattleStats, units: list[Unit | None]) -> str:
    damage, name = max([(stats.units[unit.id].damage_dealt, unit.creature.name) for unit in units if unit] or [(0, "")])
    return name if damage else ""
