"""What the known traps would do to a creature that is forced onto them."""

from collections.abc import Iterator

from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import ForcedOutcome
from game.ecs.queries.odds import odds_in_place
from game.ecs.queries.resources import resource_refusal
from game.ecs.queries.things import traps_under
from game.ecs.view import WorldView
from game.model.forecasts import NO_DAMAGE, Odds, Risk
from game.rules.enumeration import add_amounts, merged
from game.rules.forecasting import chance_of


def trap_attacks(world: WorldView, victim: Unit) -> Iterator[Odds]:
    """Yields the odds of the traps under a creature, for each power that is sure to be aimed at it alone."""
    for trap in traps_under(world, victim.space):
        for power in trap.powers:
            springs = any(each.event == "enter" and not (each.tests or each.when) for each in power.triggers)
            if springs and power.shape == "anywhere" and not resource_refusal(trap, power):
                yield odds_in_place(world, trap, power, victim, "automatic")


def with_traps(world: WorldView, unit: Unit, outcome: ForcedOutcome) -> ForcedOutcome:
    """Adds to a forced move the damage of the traps that it ends on, other than those that it starts on."""
    already, damage = {trap.id for trap in traps_under(world, unit.space)}, NO_DAMAGE
    for odds in trap_attacks(world, unit.at(outcome.end)):
        if odds.forecast and odds.attacker not in already:
            damage = tuple(add_amounts(damage, merged(odds.forecast.on_hit, odds.forecast.on_miss)))
    chance = sum(case.chance for case in outcome.cases if case.square == outcome.end)
    if not (chance and damage[-1][0]):
        return outcome
    cases = [
        case._replace(damage=tuple(add_amounts(case.damage, damage))) if case.square == outcome.end else case
        for case in outcome.cases
    ]
    down = chance_of(damage, unit.damage_to_down) if unit.damage_to_down else 0.0
    return ForcedOutcome(outcome.end, cases, Risk(unit.id, outcome.end, "trap", damage, down, chance))
