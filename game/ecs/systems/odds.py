"""The facts of one attack, and their price. Play, previews and the computer all come through here."""

from collections.abc import Sequence

from game.ecs.systems.auras import affected, capabilities_with_auras
from game.ecs.systems.cover import cover_from
from game.ecs.systems.flanking import flanker
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.sight import Cover, has_line
from game.grid.space import Space, distance
from game.model.forecasts import Forecast, Odds
from game.model.powers import AREAS, Occasion, Power
from game.model.statuses import Status, StatusEffect
from game.rules.protocol import AttackFacts


def odds(
    world: World,
    attacker: Unit,
    power: Power,
    target: Unit,
    occasion: Occasion = "action",
    origin: Space | None = None,
    targets: Sequence[int] = (),
) -> Odds:
    """`origin` is an area's, and `targets` are all those of the attack, where there are several."""
    origin = origin or attacker.space
    if not target.present:
        return Odds(attacker.id, target.id, power.key, origin, "no line", None, f"{target.name} is gone")
    cover = "none" if target.id == attacker.id else cover_from(world, attacker, power, target, origin)
    partner = flanker(world, attacker, target)
    refusal = None if power.shape in AREAS else target_refusal(world, attacker, power, target, cover)
    if refusal or not power.attack:
        return Odds(attacker.id, target.id, power.key, origin, cover, partner, refusal)
    priced = world.cached_rules.forecast(
        facts_of(world, attacker, power, target, cover, partner is not None, occasion, targets)
    )
    if isinstance(priced, str):
        return Odds(attacker.id, target.id, power.key, origin, cover, partner, priced)
    return Odds(attacker.id, target.id, power.key, origin, cover, partner, None, priced, down_chance(priced, target))


def facts_of(
    world: World,
    attacker: Unit,
    power: Power,
    target: Unit,
    cover: Cover,
    flanking: bool,
    occasion: Occasion = "action",
    targets: Sequence[int] = (),
) -> AttackFacts:
    """Given the cover and the flanking, which the caller has worked out."""
    beyond = max(0, distance(attacker.space, target.space) - power.range) if power.long_range else 0
    marked_target = False
    exposed: tuple[StatusEffect, ...] = ()
    for status in target.state.statuses.all:
        if status.source == attacker.id:
            marked_target |= "marked" in status.status_effect.conditions
            exposed += (status.status_effect,) if status.status_effect.exposes else ()
    defiant = "marked" in attacker.capabilities.conditions and defied_mark(attacker, power, targets or (target.id,))
    stances = capabilities_with_auras(world, attacker), capabilities_with_auras(world, target)
    return AttackFacts(*stances, power, cover, flanking, beyond, occasion, bool(defiant), marked_target, exposed)


def down_chance(forecast: Forecast, target: Unit) -> float:
    health = target.state.health
    return forecast.chance_of(health.hp + health.temporary_hp) if health.hp > 0 else 0.0


def defied_mark(attacker: Unit, power: Power, targets: Sequence[int]) -> Status | None:
    """The mark on an attacker, if this attack leaves out the marker."""
    mark = attacker.status("marked")
    return mark if mark and power.hostile and mark.source not in targets else None


def target_refusal(world: World, user: Unit, power: Power, target: Unit, cover: Cover) -> str | None:
    """Why a melee or ranged power cannot be used on a target."""
    if not affected(power.affects, user, target):
        return "Only on an enemy" if power.affects == "enemies" else "Only on an ally"
    if target.id == user.id:
        return None if power.affects == "allies" else "Not on itself"
    if power.needs and (unmet := _hold_refusal(world, user, power, target)):
        return unmet
    if distance(user.space, target.space) > power.farthest:
        return "Out of reach" if power.shape == "melee" else "Out of range"
    if cover == "no line":
        return "No line to the target"
    return _sight_refusal(world, user, power, target) if power.shape == "ranged" else None


def _sight_refusal(world: World, user: Unit, power: Power, target: Unit) -> str | None:
    if not user.capabilities.sees:
        return f"{user.name} cannot see"
    if not target.capabilities.visible and target.side != user.side:
        return f"{target.name} cannot be seen"
    if power.nearest:
        gap = distance(user.space, target.space)
        for other in world.units:
            seen = other.side != user.side and other.capabilities.conscious and other.capabilities.visible
            if seen and distance(user.space, other.space) < gap and has_line(world.board, user.space, other.space):
                return "Only the nearest enemy"
    return None


def hold_on(held: Unit, holder: int) -> Status | None:
    """The oldest by which one creature holds another."""
    for status in held.state.statuses.all:
        if status.source == holder and status.status_effect.until == "held":
            return status
    return None


def _hold_refusal(world: World, user: Unit, power: Power, target: Unit) -> str | None:
    if "holder" in power.needs and not hold_on(user, target.id):
        return f"{target.name} is not holding it"
    if "held" in power.needs or "held_earlier" in power.needs:
        hold = hold_on(target, user.id)
        if not hold:
            return f"It is not holding {target.name}"
        if "held_earlier" in power.needs and hold.round >= world.turn.slot.round:
            return "Not in the round of the grab"
    return None
