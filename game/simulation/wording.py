"""A series' results in words, the same for the terminal and for the report."""

from collections.abc import Iterator

from game.model.phrases import counted, listed, percent
from game.model.scenario import Scenario
from game.simulation.power_uses import KindUses, PowerUse
from game.simulation.totals import Totals, UnitTotals

COSTS_KEY = "Means over the battles that a side won: what it had left of what it began with, and how many of it died."
POWERS_KEY = "Uses of each power per battle, by all the creatures of a kind together."
_ENDINGS = {
    "last_standing": "as the last side standing",
    "leader": "by felling the leader",
    "resigned": "by resignation",
    "retreated": "by forcing a retreat",
    "zone": "by holding the objective",
    "survived": "by outlasting the round limit",
    "escaped": "by escaping",
    "escort_died": "by felling one who had to escape",
    "event": "by an event of the map",
}
_DRAWS = {"round_limit": "at the round limit", "zone": "with two objectives held", "event": "by an event of the map"}


def subtitle(totals: Totals) -> str:
    return f"{counted(totals.battles, 'battle')}, {totals.scenario.rules} rules, seed {totals.series.seed}"


def battle_length(totals: Totals) -> str:
    shortest, longest = min(totals.rounds), max(totals.rounds)
    return f"A battle lasts {totals.mean_rounds:.1f} rounds on average, from {shortest} to {longest}."


def endings(totals: Totals, winner: str | None) -> str:
    """Describes how a side won its battles, or how the draws came about."""
    ways = []
    for outcome, count in totals.outcomes.most_common():
        if outcome.winner == winner:
            way = _ENDINGS[outcome.reason] if winner else _DRAWS.get(outcome.reason, "with every side beaten")
            ways.append(way if count == totals.won_by(winner) else f"{count:,} {way}")
    return ", ".join(ways)


def creature_headings(scenario: Scenario) -> tuple[str, ...]:
    """Returns the columns of the table of creatures. The last two are only for maps that have a use for them."""
    usual = "Dealt", "Taken", "Healed", "Attacks", "Hit", "Downed", "Fell"
    return *usual, *["Escaped"] * bool(scenario.exits), *["In play"] * bool(scenario.reserve_units)


def creature_key(scenario: Scenario) -> str:
    shares = "fell", *["escaped"] * bool(scenario.exits), *["came into play at all"] * bool(scenario.reserve_units)
    return f"Means per battle of damage, healing, attacks and enemies downed; and how often it {listed(shares)}."


def unit_cells(unit: UnitTotals, totals: Totals) -> Iterator[str]:
    """Yields a unit's row of the table, in the order of `creature_headings`."""
    battles = totals.battles
    for total in (unit.damage_dealt, unit.damage_taken, unit.healing, unit.attacks):
        yield f"{total / battles:.1f}" if total else "-"
    yield percent(unit.hits / unit.attacks) if unit.attacks else "-"
    yield f"{unit.enemies_downed / battles:.1f}" if unit.enemies_downed else "-"
    yield percent(unit.fell / battles)
    if totals.scenario.exits:
        yield percent(unit.escaped / battles) if unit.escaped else "-"
    if totals.scenario.reserve_units:
        yield percent(unit.in_play / battles)


def cost_table(totals: Totals) -> list[list[str]]:
    """Returns the headings, and a row for each side that won. Surges and dailies show only where there are any."""
    costs = {side: means for side, each in totals.costs.items() if (means := each.means())}
    columns = {
        "Side": list(costs),
        "Hit points left": [_left_of(each.hp_left, each.hp_at_start, 0) for each in costs.values()],
        "Surges left": [_left_of(each.surges_left, each.surges_at_start, 1) for each in costs.values()],
        "Dailies left": [_left_of(each.dailies_left, each.dailies_at_start, 1) for each in costs.values()],
        "Deaths": [f"{each.deaths:.2f}" for each in costs.values()],
        "Wins with a death": [percent(each.any_death) for each in costs.values()],
    }
    shown = ([heading, *cells] for heading, cells in columns.items() if heading == "Side" or set(cells) != {"-"})
    return [list(row) for row in zip(*shown, strict=True)]


def _left_of(left: float, at_start: float, digits: int) -> str:
    return f"{left:.{digits}f} of {round(at_start, digits):g} ({percent(left / at_start)})" if at_start else "-"


def kind_name(uses: KindUses, totals: Totals) -> str:
    """Returns the name of the only creature of a kind on its side, or else the kind's with their number."""
    names = [unit.setup.name for unit in totals.of_side(uses.side) if unit.setup.kind == uses.kind]
    kind = totals.scenario.creatures[uses.kind].name
    return names[0] if len(names) == 1 else f"{kind} ×{len(names)}" if names else kind


def uses_per_battle(use: PowerUse, totals: Totals) -> str:
    mean = use.uses / totals.battles
    return f"{mean:.1f}" if mean >= 1 else f"{mean:.2f}" if mean >= 0.01 else "<0.01" if mean else "never"


def examples(totals: Totals) -> str:
    """Lists battles to watch: the first that went each way."""
    firsts = totals.first_win.items()
    return ", ".join(f"{number} ({f'won by {side}' if side else 'a draw'})" for side, number in firsts)
