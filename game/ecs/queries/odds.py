"""The odds of one power on one target. Play, previews and the command line all come through here."""

from collections.abc import Sequence

from game.ecs.entities import Unit
from game.ecs.queries.attack_facts import cover_from, facts_of, flanker, target_refusal
from game.ecs.view import WorldView
from game.grid.space import Space
from game.model.forecasts import Odds
from game.model.powers import AREAS, Occasion, Power
from game.tasks import checkpoint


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
    checkpoint()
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
