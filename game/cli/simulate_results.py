"""The results of `bloodied simulate` on a map, as tables and as JSON."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.cli.styled import table
from game.simulation import wording
from game.simulation.totals import Totals, UnitTotals
from game.simulation.verdicts import Target, verdict


def fields(totals: Totals, target: Target | None, *, interrupted: bool) -> dict[str, object]:
    scenario, judged = totals.scenario, verdict(totals.wins, totals.draws, target)
    return {
        "name": scenario.name,
        "rules": scenario.rules,
        "ai": totals.series.levels,
        "battles": totals.battles,
        "interrupted": interrupted,
        "seed": totals.series.seed,
        "wins": totals.wins,
        "draws": totals.draws,
        "win_interval": {side: totals.win_interval(side) for side in scenario.sides},
        "target": target._asdict() if target else None,
        "balance": judged.balance,
        "verdict": str(judged),
        "endings": [
            {"winner": outcome.winner, "reason": outcome.reason, "battles": count}
            for outcome, count in totals.outcomes.most_common()
        ],
        "mean_rounds": totals.mean_rounds,
        "rounds": totals.rounds,
        "attacks": totals.attacks,
        "creatures": [_creature_fields(creature, totals.battles) for creature in totals.units],
        "win_cost": {side: (means := each.means()) and means._asdict() for side, each in totals.costs.items()},
        "powers": [
            {"side": side, "kind": kind.kind, "key": power.key, "name": power.name, "usage": power.usage}
            | {"uses": uses, "mean_uses": uses / totals.battles, "battles": battles}
            for side in scenario.sides
            for kind in totals.powers.of_side(side)
            for power, uses, battles in kind.powers
        ],
    }


def _creature_fields(creature: UnitTotals, battles: int) -> dict[str, object]:
    return {
        "name": creature.setup.name,
        "kind": creature.setup.kind,
        "side": creature.setup.side,
        "attacks": creature.attacks,
        "hits": creature.hits,
        "expected_hits": creature.expected_hits,
        "fell": creature.fell,
        "escaped": creature.escaped,
        "in_play": creature.in_play,
        "mean_damage_dealt": creature.damage_dealt / battles,
        "mean_damage_taken": creature.damage_taken / battles,
        "mean_healing": creature.healing / battles,
        "mean_foes_downed": creature.enemies_downed / battles,
    }


def summary(totals: Totals, target: Target | None, how_to_watch: str) -> Iterator[RenderableType]:
    """Yields the results as text and tables. The verdict comes last, where it stays on screen."""
    yield Text.assemble((totals.scenario.name, "bold"), f": {wording.subtitle(totals)}\n")
    yield _power_table(totals)
    yield Text(f"{wording.POWERS_KEY}\n", style="dim")
    yield _creature_table(totals)
    yield Text(f"{wording.creature_key(totals.scenario)}\n", style="dim")
    if any(totals.wins.values()):
        yield _cost_table(totals)
        yield Text(f"What a win costs. {wording.COSTS_KEY}\n", style="dim")
    yield _win_table(totals)
    yield f"\n{wording.battle_length(totals)}"
    yield Text(str(verdict(totals.wins, totals.draws, target)), style="bold")
    yield Text(f"\nTo watch battle N: {how_to_watch}\nTry {wording.examples(totals)}.", style="dim")


def _win_table(totals: Totals) -> Table:
    numbers = ("Wins", "Rate", "95% interval")
    rows = table("Side", "Level", *numbers, "How", numbers=numbers)
    for side in totals.winners:
        wins, (low, high) = totals.won_by(side), totals.win_interval(side)
        who = (side, totals.series.levels[side]) if side else ("draws", "")
        rates = f"{wins / totals.battles:.1%}", f"{low:.1%} to {high:.1%}"
        rows.add_row(*who, str(wins), *rates, wording.endings(totals, side))
    return rows


def _cost_table(totals: Totals) -> Table:
    headings, *lines = wording.cost_table(totals)
    rows = table(*headings, numbers=headings[1:])
    for line in lines:
        rows.add_row(*line)
    return rows


def _power_table(totals: Totals) -> Table:
    rows = table("Side", "Creature", "Powers used")
    for side in totals.scenario.sides:
        for place, kind in enumerate(totals.powers.of_side(side)):
            used = ", ".join(
                f"{use.power.name} {wording.uses_per_battle(use, totals)}" for use in kind.powers if use.uses
            )
            unused = ", ".join(use.power.name for use in kind.powers if not use.uses)
            text = Text(". ").join(filter(None, (Text(used), Text(unused and f"Never: {unused}", style="dim"))))
            rows.add_row("" if place else side, wording.kind_name(kind, totals), text)
    return rows


def _creature_table(totals: Totals) -> Table:
    headings = wording.creature_headings(totals.scenario)
    rows = table("Side", "Creature", *headings, numbers=headings)
    for side in totals.scenario.sides:
        for place, creature in enumerate(totals.of_side(side)):
            cells = wording.unit_cells(creature, totals)
            rows.add_row("" if place else side, creature.setup.name, *cells)
    return rows
