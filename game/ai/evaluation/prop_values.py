"""Values the blasts of props, with the chains that they set off."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from game.ai.evaluation.surroundings import Surroundings
from game.ai.evaluation.traps import harm_by_thing, powers_on
from game.ecs.entities import Unit
from game.ecs.queries.aiming import area_of
from game.ecs.queries.auras import affected
from game.ecs.queries.odds import odds_in_place
from game.ecs.queries.reactions import use_by_thing
from game.ecs.queries.things import direction, hazard_under, is_prop
from game.grid.space import Space, Square, distance
from game.grid.window import Mask
from game.model.forecasts import Odds
from game.model.powers import AREAS, Power

FRIENDLY_FIRE = 1.3
SET_OFF_BY_SHOOTER, SET_OFF_BY_FIGHTER = 0.6, 0.3
"""How likely an enemy that can set a prop off is to do so, once a creature stands in its blast."""
LEAST_CHANCE = 0.05
"""A chain is followed no further once it is this unlikely."""
BLAST_SPAN = 4
"""How far it looks for a prop whose blast could reach a creature."""


class Blast(NamedTuple):
    """One power of one prop going off."""

    prop: Unit
    power: Power
    area: frozenset[Square]
    chance: float


def explosives_within(view: Surroundings, squares: int) -> list[Unit]:
    """Returns the props near a creature that have an area power for when they are broken or used."""
    near = [prop for prop in view.world.props.values() if prop.up and distance(prop.space, view.unit.space) <= squares]
    return [prop for prop in near if any(power.shape in AREAS for power in powers_on(prop, "break", "use"))]


def blasts_of(view: Surroundings, prop: Unit, by: Unit, used: bool = False) -> list[Blast]:
    """Returns the blasts that follow when a creature, which may be imagined elsewhere, breaks or uses a prop."""
    key = "blasts", prop.id, prop.space, direction(by.space, prop.space), used
    if key not in (answers := view.layout.answers):
        answers[key] = list(_chain(view, prop, by, used))
    return cast(list[Blast], answers[key])


def _chain(view: Surroundings, first: Unit, by: Unit, used: bool) -> Iterator[Blast]:
    world = view.world
    breaks = not used or bool(first.creature.prop and first.creature.prop.single_use)
    queue, seen = [(first, by, powers_on(first, "use") * used + powers_on(first, "break") * breaks, 1.0)], {first.id}
    for prop, cause, powers, chance in queue:
        for power in powers:
            use = use_by_thing(world, prop, power, cause) if power.shape in AREAS - {"area", "wall"} else None
            if use is None:
                continue
            origin, area = area_of(world, prop, power, use.square)
            yield Blast(prop, power, area, chance)
            for other in world.props.values():
                if other.id not in seen and other.space.square in area and is_prop(other):
                    likely = chance * odds_in_place(world, prop, power, other, "automatic", origin).down
                    if likely > LEAST_CHANCE:
                        seen.add(other.id)
                        queue.append((other, prop, powers_on(other, "break"), likely))


def _value_of(view: Surroundings, blasts: Sequence[Blast], user: Unit) -> float:
    """Returns the harm of some blasts to the user's enemies, less that to its own side."""
    value = 0.0
    for unit in view.world.creatures.values() if blasts else ():
        victim, friendly = user if unit.id == user.id else unit, unit.side == user.side
        if victim.up or (friendly and victim.present):
            value += _harm(view, blasts, victim) * (-FRIENDLY_FIRE if friendly else 1.0)
    return value


def _harm(view: Surroundings, blasts: Sequence[Blast], victim: Unit) -> float:
    """Returns the harm of some blasts to a creature, which is at most that of downing it."""
    squares = victim.space.squares()
    reached = [
        one for one in blasts if not one.area.isdisjoint(squares) and affected(one.power.affects, one.prop, victim)
    ]
    if not reached:
        return 0.0
    priority = view.priority(victim)
    harm = sum([one.chance * harm_by_thing(view.evaluator, one.prop, one.power, victim, priority) for one in reached])
    return min(harm, priority.downed)


def blast_value(view: Surroundings, user: Unit, prop: Unit, used: bool = False) -> float:
    """Returns the value to a creature's side of its breaking or using a prop."""
    return _value_of(view, blasts_of(view, prop, user, used), user)


def breaking_value(view: Surroundings, user: Unit, attacks: Sequence[Odds]) -> float:
    """Returns the value of the blasts that attacks on some props may set off. Each prop goes off only once."""
    blasts: dict[tuple[int, str], Blast] = {}
    for odds in attacks:
        for blast in blasts_of(view, view.world.units[odds.target], user) if odds.down else ():
            earlier = blasts.get(key := (blast.prop.id, blast.power.key))
            spared = (1 - odds.down * blast.chance) * (1 - earlier.chance if earlier else 1)
            blasts[key] = blast._replace(chance=1 - spared)
    return _value_of(view, list(blasts.values()), user)


def moved_prop_value(view: Surroundings, prop: Unit) -> float:
    """Returns the value of having a prop where it is imagined: that of its blast, which anyone may set off."""
    return blast_value(view, view.unit, prop)


def blast_risks(view: Surroundings) -> list[tuple[float, Mask]]:
    """Returns the cost and the positions of each blast that a fire or an enemy may set off before its next turn."""
    unit, window, risks = view.unit, view.window, list[tuple[float, Mask]]()
    for prop in explosives_within(view, view.radius + BLAST_SPAN):
        chance, blasts = _likeliest_blasts(view, prop)
        for blast in blasts:
            harm = harm_by_thing(view.evaluator, blast.prop, blast.power, unit, view.priority(unit))
            inside = window.partly_on(window.mask_of(blast.area), unit.space.size)
            risks.append((chance * blast.chance * harm, inside))
    worst: dict[Mask, float] = {}
    for cost, inside in risks:
        worst[inside] = max(cost, worst.get(inside, 0.0))
    return [(cost, inside) for inside, cost in worst.items() if cost > 0]


def _likeliest_blasts(view: Surroundings, prop: Unit) -> tuple[float, list[Blast]]:
    """Returns how likely a prop is to be set off, and the blasts that would follow."""
    world, kind, best = view.world, prop.creature.prop, (0.0, list[Blast]())
    fire = hazard_under(world, prop) if kind and kind.breakable else None
    if fire and world.cached_rules.mean_damage_taken(prop.capabilities, fire):
        return 1.0, blasts_of(view, prop, prop)
    for enemy in view.enemies if kind else ():
        shoots, speed = view.ratings.of[enemy.kind].shooter, enemy.creature.speed
        chance = SET_OFF_BY_SHOOTER if shoots else SET_OFF_BY_FIGHTER
        if chance <= best[0] or not (kind and enemy.capabilities.acts):
            continue
        gap, shot = view.gap_between(enemy.space, prop.space), longest_shot(enemy) if kind.breakable else 0
        used = bool(kind.verb) and gap <= speed + 1
        if used or (shot and gap <= shot + speed):
            blasts = blasts_of(view, prop, enemy, used)
            if not any(_catches(blast, other.space) for blast in blasts for other in view.enemies):
                best = chance, blasts
    return best


def longest_shot(unit: Unit) -> int:
    """Returns the range of a creature's longest damaging at-will attack that is not in melee, or 0."""
    shots = [power for power in unit.powers if power.shape in ("ranged", "area") and power.usage == "at_will"]
    return max([power.range for power in shots if power.deals_damage], default=0)


def _catches(blast: Blast, space: Space) -> bool:
    return not blast.area.isdisjoint(space.squares())
