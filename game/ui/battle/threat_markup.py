"""Adds to a hover view what enemies could do, and are likely to: their reach, the threat map and likely targets."""

from collections.abc import Iterator

from game.ai.danger import LikelyTargets
from game.battle import Battle, Unit
from game.grid.space import Space, Square
from game.model.forecasts import Attacker
from game.ui.battle.danger_rows import MOST_LISTED, rough_chance, shortened
from game.ui.battle.hover import HoverView
from game.ui.battle.panels.info import Detail, Heading, InfoRow, InfoRows, Note, Pair, Priority, Title, prioritized
from game.ui.battle.plan_markup import threat_arrow
from game.ui.battle.thing_markup import add_tag
from game.ui.battle.threat_overlay import ShownThreats
from game.ui.battle.view import highlights
from game.ui.battle.view.highlights import Highlight
from game.ui.battle.view.markup import Tag
from game.ui.drawing import theme

_WORTH_NAMING = 0.25
_MOST_TARGETS = 2
_SURE_TURN = 0.75
_MOVES = highlights.WALK, highlights.RISKY, highlights.CHOICE
_HIDDEN_BY_THREATS = highlights.THREAT, highlights.CHARGE_THREAT, highlights.RUN_DOT


def add_threat_map(hover: HoverView, battle: Battle, shown: ShownThreats, square: Square | None) -> None:
    """Shades the board, for the pointed enemy alone if there is one, and names who can attack the pointed square."""
    enemy, markup = hover.enemy, hover.markup
    markup.floor_highlights = with_threats(markup.floor_highlights, shown, enemy)
    if shown.age != "current":
        return
    if square is None or enemy is not None or (hover.plan and (hover.plan.danger or hover.plan.power)):
        return  # the danger list has them, with their odds
    attackers = [each for each in shown.shaded.attackers.get(square, ()) if each.unit in battle.units]
    hover.forecast = *hover.forecast, *_attacker_rows(battle, attackers)
    space = hover.unit.space if hover.unit else Space(*square)
    markup.strokes += [threat_arrow(battle.units[each.unit].space, space) for each in attackers[:MOST_LISTED]]


def with_threats(
    floor: tuple[Highlight, ...], shown: ShownThreats | None, enemy: int | None = None
) -> tuple[Highlight, ...]:
    """Returns some highlights between the threat map's shading and its front, with pips on the squares of a move."""
    if shown is None:
        return floor
    *shading, front = shown.shaded.highlights if enemy is None else shown.shaded.highlights_of(enemy)
    kept = [each for each in floor if each.style not in _HIDDEN_BY_THREATS]
    if shown.age == "stale":
        return *kept, front._replace(style=highlights.STALE_FRONT)
    moves = frozenset[Square]().union(*(each.squares for each in kept if each.style in _MOVES and enemy is None))
    return *shading, *kept, front, *shown.shaded.pips_on(moves)


def _attacker_rows(battle: Battle, attackers: list[Attacker]) -> Iterator[InfoRow]:
    if not attackers:
        return
    yield Title("Can attack here", "danger", str(len(attackers)), theme.BAD)
    shown, more = shortened(attackers, 2 * MOST_LISTED)
    for each in shown:
        unit = battle.units[each.unit]
        power = battle.scenario.power(unit.kind, each.power)
        icon = "charge" if each.charges else "melee" if each.melee else "ranged"
        yield Pair(unit.name, "charge" if each.charges else power.name if power else "", icon, theme.BAD)
    yield from more


def add_likely_targets(hover: HoverView, battle: Battle, enemy: Unit, likely: LikelyTargets | None) -> None:
    """Adds to an enemy's card whom it is likely to attack, and marks the likeliest. `likely` is None until known."""
    header, *rest = hover.card
    hover.card = header, *_target_rows(battle, likely), *rest
    for target, _ in _named(battle, likely)[:1] if likely else ():
        mover = hover.plan.unit if hover.plan and hover.plan.unit.id == target else None
        space = mover.space.at(hover.plan.end) if mover and hover.plan else battle.units[target].space
        hover.markup.strokes.insert(0, threat_arrow(enemy.space, space))
        add_tag(hover.markup, Tag(space, "Likely target", "eye", theme.BAD))


def _named(battle: Battle, likely: LikelyTargets) -> list[tuple[int, int]]:
    often = [each for each in likely.targets if each[1] >= _WORTH_NAMING * likely.turns and each[0] in battle.units]
    return often[:_MOST_TARGETS]


def _target_rows(battle: Battle, likely: LikelyTargets | None) -> InfoRows:
    if likely is None:
        return (Pair("Likely to attack", "…", "eye", theme.BAD, priority=Priority.HIGH),)
    known = [(battle.units[unit].name, times) for unit, times in likely.targets if unit in battle.units]
    breakdown = (
        Heading("Its likely target", "estimate"),
        Note("The computer played on from this click, for every side, each time on other dice."),
        Pair("Times played", str(likely.trials), dim=True),
        Pair("Times that it got its turn", str(likely.turns), dim=True),
        *(Pair(f"Times that it attacked {name}", str(times), dim=True) for name, times in known),
    )
    lines = [
        (f"{'Or' if number else 'Likely to attack'} {battle.units[unit].name}", rough_chance(times / likely.turns))
        for number, (unit, times) in enumerate(_named(battle, likely))
    ]
    unsure = "No likely target" if known else "Unlikely to attack anyone" if likely.turns else "Unlikely to get a turn"
    rows = [Pair(*line, "eye", theme.BAD, breakdowns=(breakdown,)) for line in lines or [(unsure, "")]]
    lives = likely.turns / likely.trials
    doubt = [Detail("Chance that it gets a turn", rough_chance(lives), breakdowns=(breakdown,))] * (
        0 < lives < _SURE_TURN
    )
    return prioritized(Priority.HIGH, (*rows, *doubt))
