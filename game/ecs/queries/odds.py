"""The odds of one power on one target. Play, previews and the command line all come through here."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import cover_from, facts_of, flanker, target_refusal
from game.ecs.queries.forced_moves import harmful_forced_moves, worst_outcome
from game.ecs.view import WorldView
from game.grid.space import Space
from game.model.effects import DealDamage, ForceMove
from game.model.forecasts import Distribution, Odds
from game.model.powers import AREAS, Occasion, Power
from game.rules.enumeration import add_amounts
from game.rules.forecasting import NO_ATTACK_ROLL, chance_of, merged, with_amounts


def odds_in_place(
    world: WorldView,
    attacker: Unit,
    power: Power,
    target: Unit,
    occasion: Occasion = "action",
    origin: Space | None = None,
    targets: Sequence[int] = (),
) -> Odds:
    """Returns the odds of a power's attack and damaging effects, were the target not moved. Play needs no more.

    `origin` is an area's, and `targets` are all those of the attack.
    """
    origin = origin or attacker.space
    if not target.present:
        return Odds(attacker.id, target.id, power.key, origin, "no line", None, f"{target.name} is gone")
    cover = "none" if target.id == attacker.id else cover_from(world, attacker, power, target, origin)
    partner = flanker(world, attacker, target)
    known = attacker.id, target.id, power.key, origin, cover, partner
    refusal = None if power.shape in AREAS else target_refusal(world, attacker, power, target, cover)
    if refusal or not (power.attack or power.deals_damage):
        return Odds(*known, refusal)
    facts = facts_of(world, attacker, power, target, cover, partner is not None, occasion, targets)
    forecast = world.cached_rules.forecast(facts)
    if isinstance(forecast, str):
        return Odds(*known, forecast)
    needed = target.damage_to_down
    return Odds(*known, None, forecast, forecast.chance_of(needed) if needed else 0.0)


def with_forced_moves(world: WorldView, attacker: Unit, power: Power, target: Unit, odds: Odds) -> Odds:
    """Completes `odds_in_place` with the most harmful push, pull or slide. All odds that are shown have this."""
    if odds.refusal or target.side == attacker.side or not power.forces:
        return odds
    found = replace(odds, forecast=odds.forecast or NO_ATTACK_ROLL)
    for hit in (False, True):
        moves = _forced_moves(world, attacker, power, target, hit, found)
        found = max(moves, key=lambda each: (each.down, each.mean_damage), default=found)
    return found if found.placement else odds


def _forced_moves(
    world: WorldView, attacker: Unit, power: Power, target: Unit, hit: bool, plain: Odds
) -> Iterator[Odds]:
    """Yields the odds with each forced move of a hit, or of a miss, that can hurt, placed where it hurts most."""
    rules, forecast, needed = world.cached_rules, plain.forecast, target.damage_to_down
    if not (forecast and needed and (rolled := forecast.attack_only.on_hit if hit else forecast.attack_only.on_miss)):
        return
    effects = list(rules.effects_on(target.capabilities, power, hit))

    def with_damage_of(amounts: Distribution, part: slice) -> Distribution:
        for effect, capabilities in effects[part] if amounts else ():
            if isinstance(effect, DealDamage):
                amounts = tuple(add_amounts(amounts, rules.damage_taken(capabilities, effect.damage)))
        return amounts

    for at, (effect, capabilities) in enumerate(effects):
        moved = replace(target, capabilities=capabilities)
        if not (isinstance(effect, ForceMove) and (outcomes := harmful_forced_moves(world, attacker, moved, effect))):
            continue
        before, later = with_damage_of(rolled, slice(at)), slice(at, None)
        outcomes = [outcome._replace(stays=with_damage_of(outcome.stays, later)) for outcome in outcomes]
        # The square is picked after the damage so far is rolled, so each amount has its own best.
        standing = [
            (amount, chance, worst_outcome(outcomes, needed - amount)) for amount, chance in before if amount < needed
        ]
        if standing:
            downed = with_damage_of(before[len(standing) :], later)
            amounts = merged(
                downed, *[add_amounts([(amount, chance)], best.damage) for amount, chance, best in standing]
            )
            down = sum([chance * best.down_chance(needed - amount) for amount, chance, best in standing])
            down += plain.down + chance_of(downed, 0) - chance_of(forecast.on_hit if hit else forecast.on_miss, needed)
            usual, worse = standing[len(standing) // 2][2], with_amounts(forecast, hit, amounts, forecast.hit_damage)
            yield replace(
                plain, forecast=worse, down=min(1.0, max(0.0, down)), placement=usual.end, forced_risk=usual.risk
            )
