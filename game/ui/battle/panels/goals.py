"""Info rows for the ways to win and lose, and for who is coming."""

from collections.abc import Iterable, Iterator, Mapping

from game.ecs.queries.goals import escorted
from game.ecs.queries.things import public_events
from game.model.effects import ChangeDoor
from game.model.phrases import counted, side_name, tally
from game.model.powers import Power
from game.model.scenario import ROUND_LIMIT, Scenario
from game.model.setups import UnitSetup
from game.ui.battle.panels.info import Detail, InfoRow, InfoRows, Pair
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.state import DisplayState
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook

_WARNING_ROUNDS = 15
"""The usual round limit is shown once it is so near, since exploring uses up rounds unseen."""


def goal_rows(display: DisplayState, looks: Mapping[str, SideLook]) -> InfoRows:
    """Returns rows for all that is known. Defeating every enemy is listed only for those with no other way to win."""
    scenario, dark = display.scenario, display.darkness
    rows = [*_objectives(display, looks), *_exits(display, looks)]
    goals = [each.side for each in scenario.objectives if not dark.issuperset(each.squares)]
    goals += [each.side for each in scenario.exits if not dark.issuperset(each.squares)]
    others = [side for side in scenario.sides if side not in (*goals, scenario.winner_at_limit, *display.beaten)]
    if others and None not in goals and not any(_leaders(display)):
        look = looks[others[0]] if len(others) == 1 and not display.beaten else None
        rows.append(Pair("Find and defeat the enemy" if dark else "Defeat every enemy", "", "flag", theme.GOLD, look))
    return *rows, *_round_limit(display), *_leaders(display), *_opening_doors(display), *_arrivals(display, looks)


def coming_events(display: DisplayState) -> Iterator[tuple[int, Power]]:
    """Yields each event that is not hidden and is set for a later round, after that round."""
    for power in public_events(display.scenario, display.things.values()):
        yield from ((each.round, power) for each in power.triggers if each.round > (display.round or 0))


def _opening_doors(display: DisplayState) -> Iterator[InfoRow]:
    locked = {
        each.name
        for each in display.props.values()
        if each.present and each.door and each.door.locked and not each.door.open
    }
    for round_number, power in coming_events(display):
        for effect in power.always:
            if isinstance(effect, ChangeDoor) and effect.change == "open" and effect.name in locked:
                yield Pair(f"{effect.name} opens", f"round {round_number}", "lock", theme.GOLD)


def _objectives(display: DisplayState, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    for zone, hold in zip(display.scenario.objectives, display.holds, strict=True):
        if not display.darkness.issuperset(zone.squares):
            progress, side = f"{hold.rounds} of {counted(zone.rounds, 'round')}", hold.side or zone.side or ""
            name = "Hold the zone" if zone.side else f"Zone: {side_name(side)}"
            yield Pair(name if side else "Hold the zone alone", progress, "flag", theme.GOLD, looks.get(side))


def _exits(display: DisplayState, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    scenario = display.scenario
    for side in dict.fromkeys(each.side for each in scenario.exits if each.side not in display.beaten):
        known = any(each.side == side and not display.darkness.issuperset(each.squares) for each in scenario.exits)
        names = escorted(scenario, side)
        own = [unit for unit in display.creatures.values() if unit.home == side and not unit.maker]
        for unit in [unit for unit in own if unit.name in names]:
            if unit.id in display.escaped:
                yield Pair(unit.name, "has left", "check", theme.GOOD)
            else:
                must = "reach the exit" if known else "survive"
                yield Pair(f"{unit.name} must {must}", f"{unit.shown_hp} hp", "exit", theme.GOLD, looks[side])
        gone = [unit.name for unit in own if unit.id in display.escaped and unit.name not in names]
        if known and not names:
            still = sum(unit.present and not unit.down for unit in own)
            yield Pair(
                f"{side_name(side)}: get out",
                f"{len(gone)} of {len(gone) + still} out",
                "exit",
                theme.GOLD,
                looks[side],
            )
        if gone:
            yield Detail(f"Out: {', '.join(gone)}")


def _leaders(display: DisplayState) -> Iterator[InfoRow]:
    for unit in display.creatures.values():
        if unit.leader and unit.present:
            yield Pair(f"If {unit.name} falls, its side loses", f"{unit.shown_hp} hp", "leader", theme.GOLD)


def _round_limit(display: DisplayState) -> Iterator[InfoRow]:
    scenario, now = display.scenario, display.round or 0
    if scenario.winner_at_limit or scenario.round_limit < ROUND_LIMIT or scenario.round_limit - now < _WARNING_ROUNDS:
        name = f"{side_name(scenario.winner_at_limit)}: hold out" if scenario.winner_at_limit else "Round limit: a draw"
        left = scenario.round_limit - max(now - 1, 0)
        yield Pair(name, f"{left} rounds left" if left > 1 else "last round", "hourglass", theme.GOLD)


def _arrivals(display: DisplayState, looks: Mapping[str, SideLook]) -> Iterator[InfoRow]:
    for side in dict.fromkeys(setup.side for setup in display.announced):
        wave = [setup for setup in display.announced if setup.side == side]
        yield Pair(f"{len(wave)} more coming", f"round {wave[0].arrives}", "arrival", ORANGE, looks[side])
        yield Detail(kinds_among(display.scenario, wave))


def kinds_among(scenario: Scenario, setups: Iterable[UnitSetup]) -> str:
    return tally(scenario.creatures[setup.kind].name for setup in setups)
