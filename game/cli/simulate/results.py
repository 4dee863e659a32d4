"""What `simulate` prints, for a person or for a script."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.cli.styled import table
from game.simulation import wording
from game.simulation.totals import CreatureTotals, Totals


def fields(totals: Totals, *, interrupted: bool) -> dict[str, object]:
    scenario, verdict = totals.scenario, wording.verdict(totals.wins, totals.draws)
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
        "balance": verdict.balance,
        "verdict": str(verdict),
        "endings": [
            {"winner": outcome.winner, "reason": outcome.reason, "battles": count}
            for outcome, count in totals.outcomes.most_common()
        ],
        "mean_rounds": totals.mean_rounds,
        "rounds": totals.rounds,
        "attacks": totals.attacks,
        "creatures": [_creature_fields(creature, totals.battles) for creature in totals.creatures],
    }


def _creature_fields(creature: CreatureTotals, battles: int) -> dict[str, object]:
    return {
        "name": creature.setup.name,
        "kind": creature.setup.kind,
        "side": creature.setup.side,
        "attacks": creature.attacks,
        "hits": creature.hits,
        "expected_hits": creature.expected_hits,
        "fell": creature.fell,
        "mean_damage_dealt": creature.damage_dealt / battles,
        "mean_damage_taken": creature.damage_taken / battles,
        "mean_healing": creature.healing / battles,
        "mean_foes_downed": creature.foes_downed / battles,
    }


def summary(totals: Totals, how_to_watch: str) -> Iterator[RenderableType]:
    """The verdict comes last, where it stays on screen."""
    verdict = wording.verdict(totals.wins, totals.draws)
    yield Text.assemble((totals.scenario.name, "bold"), f": {wording.setting(totals)}\n")
    yield _creature_table(totals)
    yield Text(f"{wording.CREATURE_KEY}\n", style="dim")
    yield _win_table(totals)
    yield f"\n{wording.length(totals)}"
    yield Text(str(verdict), style="bold")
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


def _creature_table(totals: Totals) -> Table:
    rows = table("Side", "Creature", *wording.CREATURE_HEADINGS, numbers=wording.CREATURE_HEADINGS)
    for side in totals.scenario.sides:
        for place, creature in enumerate(totals.of_side(side)):
            cells = wording.creature_cells(creature, totals.battles)
            rows.add_row("" if place else side, creature.setup.name, *cells)
    return rows
