"""A series' results in words, the same for the terminal and for the report."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from game.model.phrases import counted, listed, percent
from game.model.scenario import Scenario
from game.simulation.totals import Totals, UnitTotals, wilson

Balance = Literal["undecided", "even", "slight edge", "clear edge", "lopsided", "one-sided", "stalemate"]

_GRADES: tuple[tuple[float, Balance], ...] = (
    (0.9, "one-sided"),
    (0.75, "lopsided"),
    (0.62, "clear edge"),
    (0.55, "slight edge"),
    (0.0, "even"),
)
"""The grades, by the strongest side's share of the battles that it or the weakest won."""
_WIDE_INTERVAL = 0.25  # an interval wider than this says little
_MANY_DRAWS = 0.05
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


class Verdict(NamedTuple):
    balance: Balance
    explanation: str

    def __str__(self) -> str:
        return f"{self.balance.capitalize()}: {self.explanation}"


def verdict(wins: Mapping[str, int], draws: int) -> Verdict:
    battles = sum(wins.values()) + draws
    if draws * 2 > battles:
        return Verdict("stalemate", f"{percent(draws / battles)} of the battles end in a draw.")
    best, worst = max(wins.values()), min(wins.values())
    low, high = wilson(best, best + worst)
    balance = next(grade for least, grade in _GRADES if best / (best + worst) >= least)
    text = _shares(wins, battles)
    if low <= 0.5:  # the gap could be luck
        balance = "undecided" if high - low > _WIDE_INTERVAL or balance != "even" else "even"
    if balance == "undecided" or high - low > _WIDE_INTERVAL:
        text += " Fight more of them to be sure."
    if draws >= _MANY_DRAWS * battles:
        text += f" {percent(draws / battles)} are drawn."
    return Verdict(balance, text)


def _shares(wins: Mapping[str, int], battles: int) -> str:
    strongest, *others = sorted(wins, key=lambda side: -wins[side])
    shares = [f"{percent(wins[strongest] / battles)} of the battles go to {strongest}"]
    shares += [f"{percent(wins[side] / battles)} to {side}" for side in others]
    return f"{', '.join(shares[:-1])} and {shares[-1]}."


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


def examples(totals: Totals) -> str:
    """Lists battles to watch: the first that went each way."""
    firsts = totals.first_win.items()
    return ", ".join(f"{number} ({f'won by {side}' if side else 'a draw'})" for side, number in firsts)
