"""The odds of one power on one target. Play, previews and the command line all come through here."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import cover_from, facts_of, flanker, target_refusal
from game.ecs.queries.forced_moves import ForcedOutcome, harmful_forced_moves
from game.ecs.view import WorldView
from game.grid.space import Space
from game.model.effects import ForceMove
from game.model.forecasts import Odds
from game.model.powers import AREAS, Occasion, Power
from game.rules.forecasting import mean_of, with_damage


def odds(
    world: WorldView,
    attacker: Unit,
    power: Power,
    target: Unit,
    occasion: Occasion = "action",
    origin: Space | None = None,
    targets: Sequence[int] = (),
) -> Odds:
    """Counts the attack, damaging effects and a forced move. `origin` is an area's; `targets` are all the attack's."""
    origin = origin or attacker.space
    if not target.present:
        return Odds(attacker.id, target.id, power.key, origin, "no line", None, f"{target.name} is gone")
    cover = "none" if target.id == attacker.id else cover_from(world, attacker, power, target, origin)
    partner = flanker(world, attacker, target)
    known = attacker.id, target.id, power.key, origin, cover, partner
    refusal = None if power.shape in AREAS else target_refusal(world, attacker, power, target, cover)
    if refusal or not (power.attack or power.deals_damage or power.forces):
        return Odds(*known, refusal)
    facts = facts_of(world, attacker, power, target, cover, partner is not None, occasion, targets)
    forecast = world.cached_rules.forecast(facts)
    if isinstance(forecast, str):
        return Odds(*known, forecast)
    needed = target.damage_to_down
    found = Odds(*known, None, forecast, forecast.chance_of(needed) if needed else 0.0)
    if power.forces and target.side != attacker.side:
        for hit in (False, True):
            found = _with_forced_move(world, attacker, power, target, hit, found)
    return found if power.attack or found.mean_damage or found.down else Odds(*known)


def _with_forced_move(world: WorldView, attacker: Unit, power: Power, target: Unit, hit: bool, plain: Odds) -> Odds:
    """Adds to some odds the most harmful of the forced moves that follow a hit, or a miss."""
    forecast, needed = plain.forecast, target.damage_to_down
    if not forecast or not needed or not (amounts := forecast.on_hit if hit else forecast.on_miss):
        return plain
    standing = tuple([(amount, chance) for amount, chance in amounts if amount < needed])
    outcomes = [
        outcome
        for effect, capabilities in world.cached_rules.effects_on(target.capabilities, power, hit)
        if isinstance(effect, ForceMove) and standing
        for outcome in harmful_forced_moves(world, attacker, replace(target, capabilities=capabilities), effect)
    ]

    def more_down(outcome: ForcedOutcome) -> float:
        return sum([chance * outcome.down_chance(needed - amount) for amount, chance in standing])

    best = max(outcomes, key=lambda outcome: (round(more_down(outcome), 9), mean_of(outcome.damage)), default=None)
    if best is None:
        return plain
    forecast = with_damage(forecast, hit, best.damage, below=needed)
    return replace(
        plain, forecast=forecast, down=plain.down + more_down(best), placement=best.end, forced_risk=best.risk
    )
