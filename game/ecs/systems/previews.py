"""The consequences of a command, worked out by the same systems that would carry it out."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.ecs.components import Position
from game.ecs.steps import OfferReaction, ReadiedAttack
from game.ecs.systems.aiming import aim, odds_on
from game.ecs.systems.attacks import attack_offers
from game.ecs.systems.effects import recipients
from game.ecs.systems.hazards import hazard_at, hazard_on_step
from game.ecs.systems.health import mean_harm
from game.ecs.systems.movement import path_cost
from game.ecs.systems.odds import defied_mark, odds
from game.ecs.systems.orders import allowance_of, check, set_off
from game.ecs.systems.placing import brinks, destinations
from game.ecs.systems.reactions import arrivals, occasion_of, offer, provoked_by, shift_offers, watchers
from game.ecs.systems.turns import delayed_slot, next_slot
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.space import Path, Square
from game.model.commands import MOVE_KINDS, Charge, Command, Delay, Move, Place, React, Run, Shift, Use, Walk
from game.model.effects import ForceMove, Heal
from game.model.errors import Illegal
from game.model.forecasts import Healing, Peril, Preview, Provocation, Shove
from game.model.powers import MELEE, Occasion, Power
from game.model.prompts import Acting, Placing, Prompt, Reacting
from game.model.statuses import Damage
from game.model.turns import Budget, MoveKind


def preview(world: World, prompt: Prompt | None, command: Command) -> Preview:
    """It may leave the world changed: the caller restores it."""
    try:
        budget = check(world, prompt, command)
    except Illegal as illegal:
        return Preview(refusal=str(illegal))
    if isinstance(prompt, Acting):
        return _of_action(world, world.units[prompt.unit], command, budget)
    if isinstance(prompt, Reacting) and isinstance(command, React):
        return _of_use(world, world.units[prompt.unit], prompt.use, occasion_of(prompt))
    if isinstance(prompt, Placing) and isinstance(command, Place):
        return _of_placing(world, prompt, command.square)
    return Preview()


def suppose(world: World, prompt: Prompt | None, command: Move | Charge | Use | Place) -> None:
    """Pays for a command and makes its move, with no dice and nobody reacting. The caller restores the world."""
    budget, unit = check(world, prompt, command), world.active
    if isinstance(command, Use):
        world.set(replace(world.turn, budget=budget))
    elif not isinstance(command, Place):
        set_off(world, unit, MOVE_KINDS[type(command)], budget)
        world.put(unit.id, Position(unit.space.at(command.path[-1])))
    elif isinstance(prompt, Placing):
        world.put(prompt.unit, Position(world.units[prompt.unit].space.at(command.square)))


def _of_action(world: World, unit: Unit, command: Command, budget: Budget) -> Preview:
    if isinstance(command, Delay):
        return Preview(next_turn=delayed_slot(world, command.after))
    shown = Preview()
    if isinstance(command, Use):
        shown = _of_use(world, unit, command, "action")
    elif isinstance(command, Walk | Shift | Run | Charge):
        shown = _of_move(world, unit, command, budget)
    return replace(shown, next_turn=next_slot(world, budget))


def _of_use(world: World, user: Unit, use: Use, occasion: Occasion) -> Preview:
    power = user.power(use.power)
    aimed = aim(world, user, power, use, occasion)
    mark = defied_mark(user, power, aimed.targets)
    provoked = [_opportunity(world, enemy, user) for enemy in provoked_by(world, user) if power.provokes]
    interrupts = attack_offers(world, user, power, aimed.targets, "interrupt") if power.hostile else []
    return Preview(
        provocations=(*provoked, *_ripostes(world, interrupts, user)),
        odds=aimed.odds,
        area=aimed.area,
        shoves=tuple(_shoves(world, user, power, aimed.targets)),
        healing=tuple(_healing(world, user, power, aimed.targets)),
        punishment=mean_harm(world, user, mark.status_effect.punishes) if mark and mark.status_effect.punishes else 0.0,
    )


def _shoves(world: World, user: Unit, power: Power, targets: tuple[int, ...]) -> Iterator[Shove]:
    for effect in power.hit + power.always:
        if not isinstance(effect, ForceMove):
            continue
        for target in recipients(world, user, effect, targets):
            unit = world.units[target]
            paths = destinations(world, user, unit, effect).values()
            if perils := [peril for path in paths for peril in _brinks(world, unit, path)]:
                yield Shove(target, max(perils, key=lambda peril: (peril.damage is None, peril.chance)))


def _healing(world: World, user: Unit, power: Power, targets: tuple[int, ...]) -> Iterator[Healing]:
    for effect in power.always if power.attack else power.always + power.hit:
        if not isinstance(effect, Heal):
            continue
        for patient in recipients(world, user, effect, targets):
            unit, roll = world.units[patient], effect.roll
            hp = max(unit.hp, 0) + unit.creature.surge_value * bool(effect.surge and unit.state.health.surges)
            yield Healing(patient, *(min(unit.creature.hp, hp + by) for by in (roll.count + roll.bonus, roll.most)))


def _of_move(world: World, unit: Unit, command: Move | Charge, budget: Budget) -> Preview:
    move_kind = MOVE_KINDS[type(command)]
    cost = path_cost(world, unit, command.path, allowance_of(world, unit, move_kind, world.turn.budget))
    set_off(world, unit, move_kind, budget)
    unit = world.units[unit.id]
    shown = Preview()
    if isinstance(command, Charge):
        shown = _of_use(world, unit.at(command.path[-1]), Use(MELEE, (command.target,)), "charge")
    on_the_way = _of_path(world, unit, move_kind, command.path)
    return replace(
        shown, cost=cost, provocations=on_the_way.provocations + shown.provocations, perils=on_the_way.perils
    )


def _of_path(world: World, unit: Unit, move_kind: MoveKind, path: Path) -> Preview:
    provocations: dict[tuple[int, bool], Provocation] = {}
    perils: list[Peril] = []
    ripostes = _ripostes(world, shift_offers(world, unit, "interrupt") if move_kind == "shift" else [], unit)
    for taken, square in enumerate(path, 1):
        for enemy in provoked_by(world, unit) if move_kind != "shift" else ():
            provocations.setdefault((enemy.id, False), _opportunity(world, enemy, unit))
        before, unit = unit, unit.at(square)
        for met in _met(world, before, unit):
            if met.readied:
                provocations.setdefault((met.odds.attacker, True), met)
            else:
                ripostes.append(met)
        hazard = hazard_on_step(world, unit, before.space, unit.space, last=taken == len(path))
        if hazard and not perils:
            perils.append(_peril(world, unit, square, hazard))
    return Preview(provocations=(*provocations.values(), *ripostes), perils=tuple(perils))


def _met(world: World, before: Unit, after: Unit) -> Iterator[Provocation]:
    """The attacks that wait for a creature to come near."""
    for step in arrivals(world, watchers(world, before), before, after):
        if isinstance(step, ReadiedAttack):
            enemy = world.units[step.unit]
            shot = odds_on(world, enemy, enemy.power(enemy.state.resources.readied), after, "readied")
            yield Provocation(after.space.square, shot, readied=True)
        else:
            yield from _ripostes(world, [step], after)


def _of_placing(world: World, prompt: Placing, square: Square) -> Preview:
    unit, path = world.units[prompt.unit], prompt.paths[square]
    if prompt.manner == "shift":
        return _of_path(world, unit, "shift", path)
    if prompt.manner == "teleport":
        hazard = hazard_at(world, unit.space.at(square), unit.space)
        return Preview(
            provocations=tuple(_met(world, unit, unit.at(square))) if prompt.side == unit.side else (),
            perils=(_peril(world, unit, square, hazard),) if hazard else (),
        )
    return Preview(perils=_brinks(world, unit, path))


def _brinks(world: World, unit: Unit, path: Path) -> tuple[Peril, ...]:
    fails = 1 - world.cached_rules.saving_chance(unit.capabilities)
    found = enumerate(brinks(world, unit, path), 1)
    return tuple(_peril(world, unit, path[step], hazard, fails**n) for n, (step, hazard) in found)


def _opportunity(world: World, enemy: Unit, provoker: Unit) -> Provocation:
    return Provocation(provoker.space.square, odds(world, enemy, enemy.power(MELEE), provoker, "opportunity"))


def _ripostes(world: World, offers: list[OfferReaction], provoker: Unit) -> list[Provocation]:
    """The immediate attacks that enemies could answer with, on a creature that stands where `provoker` does."""
    found = []
    for step in offers:
        world.put(provoker.id, Position(provoker.space))
        enemy = world.units[step.unit]
        if (power := enemy.power(step.power)).hostile and offer(world, step):
            found.append(Provocation(provoker.space.square, odds_on(world, enemy, power, provoker, "immediate")))
    return found


def _peril(world: World, unit: Unit, square: Square, hazard: Damage | None, chance: float = 1.0) -> Peril:
    if hazard is None:
        return Peril(square, None, chance)
    return Peril(square, 0 if unit.id in world.turn.hurt_by_hazard else round(mean_harm(world, unit, hazard)), chance)
