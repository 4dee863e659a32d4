"""Completes odds with the effects whose result depends on the target's state: forced moves, and healing before damage.

It follows the effects in order through every roll, and wherever the attacker picks a square, picks the most harmful.
"""

from collections.abc import Container, Iterable
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from game.ecs.components import Health
from game.ecs.entities import Unit
from game.ecs.queries.forced_moves import ForcedCase, ForcedOutcome, forced_destinations, forced_outcome
from game.ecs.queries.hazards import near_harm
from game.ecs.queries.trap_odds import with_traps
from game.ecs.view import WorldView
from game.grid.board import Board
from game.grid.space import Space, Square
from game.model.effects import DealDamage, ForceMove, GrantTemporaryHp, Heal
from game.model.forecasts import NO_DAMAGE, Distribution, Odds, Risk, mean_of
from game.model.powers import Power
from game.model.when import When
from game.rules.enumeration import add_amounts, every_outcome, merged
from game.rules.forecasting import NO_ATTACK_ROLL, chance_of, with_amounts

MOST_STOPS = 8
"""Of a forced move that another follows, only so many squares are tried: those nearest a hazard or a chasm."""
MOST_LATER_STOPS = 2
"""The same, from the third move on."""


class _State(NamedTuple):
    square: Square
    health: Health
    hurt_by_hazard: bool


class _Result(NamedTuple):
    """What the effects from some point on come to."""

    down: float
    damage: Distribution
    placement: Square | None = None
    risk: Risk | None = None


def full_odds(world: WorldView, attacker: Unit, power: Power, target: Unit, odds: Odds, traps: bool = False) -> Odds:
    """Completes `odds_in_place`. All odds that are shown have been through this.

    With `traps`, a forced move counts the known trap that it could end on. The computer weighs those by itself.
    """
    if odds.refusal or target.hp <= 0 or not (power.hit or power.miss or power.always) or target.creature.prop:
        return odds
    forecast, down, placed = odds.forecast or NO_ATTACK_ROLL, odds.down, None
    for hit in (False, True):
        before = forecast.on_hit if hit else forecast.on_miss
        effects = _Effects(world, attacker, power, target, hit, odds.passed, traps)
        if before and effects.depend_on_state:
            result = effects.after_roll(forecast.attack_only.on_hit if hit else forecast.attack_only.on_miss)
            down += result.down - chance_of(before, target.hp + target.temporary_hp)
            forecast = with_amounts(forecast, hit, result.damage, forecast.hit_damage)
            placed = result if result.risk else placed
    if placed:
        odds = replace(odds, forecast=forecast, placement=placed.placement, forced_risk=placed.risk)
    return replace(odds, down=min(1.0, max(0.0, round(down, 12)))) if down != odds.down else odds


class _Effects:
    """The effects of a hit, or of a miss, on one target."""

    def __init__(
        self,
        world: WorldView,
        attacker: Unit,
        power: Power,
        target: Unit,
        hit: bool,
        passed: Container[When],
        traps: bool,
    ) -> None:
        self._world, self._attacker, self._target, self._traps = world, attacker, target, traps
        self._effects = list(world.cached_rules.effects_on(target.capabilities, power, hit, passed))
        kinds = [effect for effect, _ in self._effects]
        moves = {at: each.squares for at, each in enumerate(kinds) if isinstance(each, ForceMove)}
        near = (
            moves and target.side != attacker.side and near_harm(world.board, target.space, sum(moves.values()), traps)
        )
        self._moves = list(moves) if near else []
        last_harm = max([0, *self._moves, *(at for at, each in enumerate(kinds) if isinstance(each, DealDamage))])
        heals = [at for at, each in enumerate(kinds[:last_harm]) if isinstance(each, Heal | GrantTemporaryHp)]
        self.depend_on_state = sorted(self._moves + heals)
        """The indexes of the effects that cannot simply be added up."""
        self._results: dict[tuple[int, _State], _Result] = {}
        self._outcomes: dict[tuple[int, Square, bool], list[ForcedOutcome]] = {}

    def after_roll(self, rolled: Distribution) -> _Result:
        target = self._target
        return self._go_on(
            rolled, 0, _State(target.space.square, target.health, target.id in self._world.turn.hurt_by_hazard)
        )

    def _go_on(self, amounts: Distribution, start: int, state: _State) -> _Result:
        """Deals some damage, and then applies the effects from `start` on."""
        stop = next((at for at in self.depend_on_state if at >= start), None)
        amounts, needed = self._plus_damage(amounts, slice(start, stop)), state.health.hp + state.health.temporary_hp
        if stop is None:
            return _Result(chance_of(amounts, needed), amounts)
        if self.depend_on_state == self._moves == [stop] and not self._forced_outcomes(stop, state):
            return self._go_on(amounts, stop + 1, state)
        downed = _Result(1.0, self._plus_damage(NO_DAMAGE, slice(stop, None)))
        return _mixed(
            (
                chance,
                amount,
                downed if amount >= needed else self._apply(stop, state._replace(health=state.health.damaged(amount))),
            )
            for amount, chance in amounts
        )

    def _plus_damage(self, amounts: Distribution, part: slice) -> Distribution:
        for effect, capabilities in self._effects[part]:
            if isinstance(effect, DealDamage):
                amounts = tuple(
                    add_amounts(amounts, self._world.cached_rules.damage_taken(capabilities, effect.damage))
                )
        return amounts

    def _apply(self, at: int, state: _State) -> _Result:
        if (at, state) not in self._results:
            effect = self._effects[at][0]
            healing = isinstance(effect, Heal | GrantTemporaryHp) and effect
            self._results[at, state] = self._heal(at, healing, state) if healing else self._force(at, state)
        return self._results[at, state]

    def _heal(self, at: int, effect: Heal | GrantTemporaryHp, state: _State) -> _Result:
        health, creature = state.health, self._target.creature

        def healed(amount: int) -> Health:
            if isinstance(effect, GrantTemporaryHp):
                return health.with_temporary_hp(amount)
            if "healing" in self._effects[at][1].cannot:
                return health
            surge = effect.surge and health.surges > 0
            return replace(health, surges=health.surges - surge).healed(
                amount + surge * creature.surge_value, creature.hp
            )

        rolls = every_outcome(lambda dice: sum(dice.roll(effect.roll)) + effect.roll.bonus)
        return _mixed(
            (chance, 0, self._go_on(NO_DAMAGE, at + 1, state._replace(health=healed(amount))))
            for amount, chance in rolls
        )

    def _force(self, at: int, state: _State) -> _Result:
        options = [self._go_on(NO_DAMAGE, at + 1, state)]
        for outcome in self._forced_outcomes(at, state):
            result = _mixed((case.chance, 0, self._after_case(at, state, case)) for case in outcome.cases)
            risk = outcome.risk or result.risk
            options.append(result._replace(placement=outcome.end, risk=risk) if risk else result)
        return max(options, key=lambda each: (round(each.down, 9), round(mean_of(each.damage), 9)))

    def _after_case(self, at: int, state: _State, case: ForcedCase) -> _Result:
        if case.square is None:
            return _Result(1.0, case.damage)
        square = case.square if at < self._moves[-1] else state.square  # after the last move, it no longer matters
        return self._go_on(case.damage, at + 1, _State(square, state.health, case.hurt_by_hazard))

    def _forced_outcomes(self, at: int, state: _State) -> list[ForcedOutcome]:
        """Returns the placements that are worth trying."""
        world, key, (effect, capabilities) = self._world, (at, state.square, state.hurt_by_hazard), self._effects[at]
        if key not in self._outcomes:
            assert isinstance(effect, ForceMove)
            unit = replace(self._target.at(state.square), capabilities=capabilities)
            paths = list(forced_destinations(world, self._attacker, unit, effect).values())
            if at < self._moves[-1]:
                most = MOST_STOPS if at in self._moves[:2] else MOST_LATER_STOPS
                paths = sorted(paths, key=lambda path: _gap_to_harm(world.board, unit.space.at(path[-1]), self._traps))[
                    :most
                ]
            outcomes = [forced_outcome(world, unit, path, state.hurt_by_hazard) for path in paths]
            outcomes = [with_traps(world, unit, each) for each in outcomes] if self._traps else outcomes
            unlike = {(each.stays, each.fall): each for each in reversed(outcomes) if each.risk}
            self._outcomes[key] = outcomes if at < self._moves[-1] else list(unlike.values())
        return self._outcomes[key]


def _gap_to_harm(board: Board, space: Space, traps: bool) -> int:
    return next(gap for gap in count() if near_harm(board, space, gap, traps))


def _mixed(cases: Iterable[tuple[float, int, _Result]]) -> _Result:
    """Combines cases, each a chance, the damage so far and what follows. The likeliest that has a risk gives it."""
    listed = list(cases)
    damage = merged(*[add_amounts([(amount, chance)], result.damage) for chance, amount, result in listed])
    _, _, likeliest = max(listed, key=lambda case: (case[2].risk is not None, case[0]))
    return likeliest._replace(down=sum([chance * result.down for chance, _, result in listed]), damage=damage)
