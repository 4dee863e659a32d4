"""Info rows that show how a chance comes about: to hit, to down, and to save."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import prod

from game.battle import Battle, Unit
from game.model.creatures import Capabilities
from game.model.dice import Dice
from game.model.forecasts import Forecast, Odds, Risk
from game.model.phrases import capital, percent, span
from game.model.rolls import Check
from game.model.statuses import StatusEffect
from game.rules.breakdown import Breakdown, break_down_save
from game.rules.forecasting import chance_of
from game.rules.protocol import RuleSet
from game.ui.battle.odds_words import usual_damage
from game.ui.battle.panels.info import Heading, InfoRow, InfoRows, Note, Pair
from game.ui.drawing import theme

_ROUNDING = 1e-9
_COLORS = {None: theme.LIGHT, True: theme.GOOD, False: theme.BAD}


def hit_rows(rules: RuleSet, forecast: Forecast) -> InfoRows:
    """Returns the rows of each roll that an attack must pass, and then the product of their chances."""
    if forecast.prepared is None:
        return ()
    rolls = rules.break_down_attack(forecast.prepared)
    damages = {"glance": forecast.glance_damage, "hit": usual_damage(forecast)}
    rows = [row for roll in rolls for row in _roll_rows(roll, damages)]
    if rolls[1:]:
        factors = " × ".join(percent(roll.chance) for roll in rolls)
        rows.append(Pair(f"Both: {factors}", percent(prod(roll.chance for roll in rolls)), color=theme.GOLD))
    return *rows, *(Note(capital(note)) for note in forecast.prepared.notes if not note.startswith("then "))


def _roll_rows(roll: Breakdown, damages: dict[str, tuple[int, int]]) -> Iterator[InfoRow]:
    yield from (Pair(label, value, color=_COLORS[helps], dim=True) for label, value, helps in roll.numbers)
    for band in roll.bands:
        damage = f" · {span(*damages[band.damage])}" if band.damage and damages[band.damage][1] else ""
        color = theme.GOLD if band is roll.bands[-1] else theme.LIGHT
        yield Pair(band.label, percent(band.chance) + damage, "dice", color)


def odds_breakdown(battle: Battle, odds: Odds) -> InfoRows:
    """Returns how the chances to hit and to down a target come about."""
    return *hit_breakdown(battle, odds), *(down_breakdown(battle, odds) if odds.down else ())


def hit_breakdown(battle: Battle, odds: Odds) -> InfoRows:
    rows = hit_rows(battle.rules, odds.forecast) if odds.forecast else ()
    attacker, target = battle.units[odds.attacker], battle.units[odds.target]
    return (Heading(f"{attacker.name} on {target.name}"), *rows) if rows else ()


def down_breakdown(battle: Battle, odds: Odds) -> InfoRows:
    target, forecast = battle.units[odds.target], odds.forecast
    if not (forecast and (needed := target.damage_to_down)):
        return ()
    rows: list[InfoRow] = [Heading(f"Downing {target.name}"), Pair("Damage needed", str(needed), dim=True)]
    miss = ("a miss or a glance", "Glances and misses") if forecast.glance else ("a miss", "Misses")
    for (way, ways), amounts in (("a hit", "Hits"), forecast.on_hit), (miss, forecast.on_miss):
        if downs := chance_of(amounts, needed):
            happens, enough = chance_of(amounts, 0), f"{ways} that do {needed} or more"
            rows += _product_rows(f"Chance of {way}", happens, enough, downs / happens, needed)
    if abs(rest := odds.down - forecast.chance_of(needed)) > _ROUNDING:
        rows.append(Pair("By a fall" if rest > 0 else "Less, for its healing", percent(abs(rest))))
    elif not odds.down:
        rows.append(Pair("The most that this does", str(forecast.most_damage), dim=True))
    return *rows, Pair("Chance to down", percent(odds.down), color=theme.GOLD)


def _product_rows(event: str, happens: float, outcome: str, enough: float, needed: int) -> InfoRows:
    """Returns the chance of an event, the chance that its damage is then enough, and their product."""
    if happens > 1 - _ROUNDING:
        return (Pair(f"Does {needed} or more", percent(enough), "dice"),)
    return (
        Pair(event, percent(happens), dim=True),
        Pair(outcome, percent(enough), dim=True),
        Pair(f"Both: {percent(happens)} × {percent(enough)}", percent(happens * enough), "dice"),
    )


def risk_breakdown(battle: Battle, risk: Risk) -> InfoRows:
    """Returns the saving roll that can stop a fall or a hazard, and how its damage could down the creature."""
    unit, rows = battle.units[risk.unit], list[InfoRow]()
    if risk.chance < 1:
        save = break_down_save(partial(battle.rules.saving_roll, unit.capabilities))
        every = "Fails" if abs(1 - save.chance - risk.chance) < _ROUNDING else "Fails each save on the way"
        rows += [Heading(f"{unit.name}'s save"), *_roll_rows(save, {}), Pair(every, percent(risk.chance))]
    if risk.cause != "fall" and risk.down:
        rows += _damage_down_rows(unit, risk)
    return tuple(rows)


def _damage_down_rows(unit: Unit, risk: Risk) -> Iterable[InfoRow]:
    needed = unit.damage_to_down or 0
    return (
        Heading(f"Downing {unit.name}"),
        Pair("Damage needed", str(needed), dim=True),
        *_product_rows("Chance that it happens", risk.chance, f"Then does {needed} or more", risk.down, needed),
    )


def save_breakdown(rules: RuleSet, capabilities: Capabilities, status_effect: StatusEffect) -> InfoRows:
    """Returns the saving throw that ends a status."""
    return _save_rows(
        f"Ending {status_effect.name}", lambda dice: rules.saving_throw(capabilities, status_effect, dice).check
    )


def death_save_breakdown(rules: RuleSet, capabilities: Capabilities) -> InfoRows:
    def roll(dice: Dice) -> Check:
        save = rules.death_save(capabilities, dice)
        assert save
        return save.check

    return _save_rows("Each turn", roll)


def _save_rows(heading: str, roll: Callable[[Dice], Check]) -> InfoRows:
    return Heading(heading), *_roll_rows(break_down_save(roll), {})
