"""The steps that lessons share: finding a square or a target, and leading the player through a power."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.battle import Unit
from game.grid.space import Space, Square, distance
from game.model.forecasts import Odds
from game.model.powers import MELEE, Power
from game.ui.battle.attack_plans import plan_attack
from game.ui.battle.coach.advice import Advice
from game.ui.battle.plans import Plan, attacks_left, enemies_of, net_damage
from game.ui.battle.turn import TurnDecision


class Attack(NamedTuple):
    """What a plain click on an enemy does."""

    target: Unit
    plan: Plan
    odds: Odds

    @property
    def square(self) -> Square:
        return self.target.space.square

    @property
    def hit(self) -> float:
        return self.odds.forecast.hit if self.odds.forecast else 0.0


def plain_attacks(turn: TurnDecision) -> list[Attack]:
    """Returns the attacks that one click makes, the best first.

    It is better to provoke nothing, and then to stay put, which leaves a lesson as its map set it out.
    """
    found = []
    for enemy in enemies_of(turn.battle, turn.unit) if attacks_left(turn.battle, turn.unit) else ():
        plan = plan_attack(turn.battle, turn.unit, turn.moves, enemy, via=False)
        if plan.commands and plan.action.odds:
            found.append(Attack(enemy, plan, plan.action.odds[0]))

    def worth(attack: Attack) -> tuple[bool, bool, float, float]:
        plan = attack.plan
        safe = not (plan.movement.provocations or plan.action.provocations)
        return safe, not plan.route, attack.odds.down, net_damage(plan.movement, plan.action)

    return sorted(found, key=worth, reverse=True)


def usable(turn: TurnDecision, key: str) -> Power | None:
    """Returns the active creature's power with that key, if it could use it now."""
    power = next((power for power in turn.unit.powers if power.key == key), None)
    return power if power and not turn.battle.power_refusal(power) else None


def use(turn: TurnDecision, power: Power, title: str, why: str, square: Square | None = None, aim: str = "") -> Advice:
    """Returns the next step in using a power: its button and then, if it needs aiming, the `square`."""
    if square and turn.chosen and turn.chosen.power == power:
        return Advice(title, aim, square, power=power.key)
    return Advice(title, f"{why} Click {power.name}.", button=f"power {power.key}")


def safe_squares(turn: TurnDecision, *move_kinds: Literal["walk", "shift"]) -> list[Square]:
    """Returns where the active creature can move without provoking or giving up its attack, the nearest first."""
    if not turn.battle.turn.budget.move:
        return []
    reaches = filter(None, map(turn.moves.reaches.get, move_kinds))
    squares = {square for reach in reaches for square in reach.window.squares_of(reach.safe_ends)}
    return sorted(squares, key=lambda at: (distance(turn.unit.space, Space(*at)), at))


def gap(square: Square, others: Iterable[Unit]) -> int:
    return min((distance(Space(*square), other.space) for other in others), default=0)


def flanks_in_reach(turn: TurnDecision) -> Iterator[tuple[Square, Unit, Unit]]:
    """Yields each square to flank from, starting with the creature's own, with the enemy and the partner."""
    battle, unit = turn.battle, turn.unit
    for at in (unit.space.square, *safe_squares(turn, "walk", "shift")):
        for enemy in enemies_of(battle, unit):
            if (
                gap(at, [enemy]) == 1
                and (partner := battle.odds(unit.at(at), unit.power(MELEE), enemy).flanker) is not None
            ):
                yield at, enemy, battle.units[partner]
