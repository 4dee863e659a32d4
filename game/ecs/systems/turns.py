"""The order of play, and all that happens as a turn starts and ends."""

from bisect import insort
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from game.ecs.components import Allegiance, Queue, Turn
from game.ecs.entities import Unit
from game.ecs.queries.auras import auras_on
from game.ecs.queries.hazards import hazard_at
from game.ecs.queries.triggers import Occurrence, triggered_steps
from game.ecs.queries.turn_order import delayed_slot, engaged, next_slot, unit_facts
from game.ecs.steps import CloseTurn, NextTurn, TakeTurn
from game.ecs.systems.auras import aura_steps
from game.ecs.systems.discovery import bring_arrivals
from game.ecs.systems.health import deal_damage, death_save, heal
from game.ecs.systems.props import damage_props_in_hazards
from game.ecs.systems.resources import renew
from game.ecs.systems.statuses import expire_at_end, expire_at_start, expire_with_round, saving_throws
from game.ecs.systems.victory import check_round_end
from game.ecs.world import World
from game.model.events import ChangedSide, Delayed, Rolled, RoundBegan, TurnBegan, TurnEnded, TurnLost
from game.model.prompts import Acting
from game.model.rolls import Roll
from game.model.statuses import Damage, Status
from game.model.turns import Slot


def next_turn(world: World, _: NextTurn) -> None:
    last = world.turn
    begun = last.slot if last.number else None
    queue = world.rules.reorder_turns(world.queue.slots, begun, partial(unit_facts, world), partial(engaged, world))
    slot = queue[0]
    if not begun:
        world.events.append(RoundBegan(slot.round))
    world.then(NextTurn())  # it keeps the place of the turn's own step, under all that the start sets off
    for ended in range(begun.round if begun else slot.round, slot.round):
        expire_with_round(world)
        if check_round_end(world, ended):
            return
        world.events.append(RoundBegan(ended + 1))
    world.queue = Queue(queue[1:])
    world.turn = Turn(last.number + 1, slot, world.rules.budget(slot))
    new_round = not begun or begun.round != slot.round
    if new_round and (world.reserve.units or world.reserve.announced):
        bring_arrivals(world)
    if world.units[slot.unit].present:
        _begin_turn(world, slot)
    else:
        if not world.queue.slots:  # the rounds go on, for those who are yet to arrive
            world.queue = Queue((replace(slot, round=slot.round + 1),))
        expire_at_start(world, slot.unit)
        expire_at_end(world, slot.unit)
    if new_round and "round_start" in world.listeners:
        rounds = range(begun.round + 1 if begun else 0, slot.round + 1)
        world.then(*triggered_steps(world, Occurrence("round_start", rounds=rounds)))
    if new_round and world.props:
        damage_props_in_hazards(world)
    if not begun:
        world.then(*triggered_steps(world, Occurrence("battle_start")))


def _begin_turn(world: World, slot: Slot) -> None:
    world.events.append(TurnBegan(slot.unit, slot.round, slot.tick))
    acts = _resume_turn(world, slot.unit) if slot.delayed else _start_turn(world, slot.unit)
    world.pending[0] = TakeTurn() if acts else CloseTurn()
    unit = world.active
    if not (acts or unit.dead):
        world.events.append(TurnLost(slot.unit))
    if (world.has_active_auras or "turn_start" in world.listeners) and not (unit.dead or slot.delayed):
        inside = aura_steps(auras_on(world, unit), unit, "start")
        world.then(*inside, *triggered_steps(world, Occurrence("turn_start", unit)))


def _start_turn(world: World, active: int) -> bool:
    """Applies all that happens as a turn starts. Returns whether the creature gets to act."""
    unit = world.units[active]
    _take_ongoing(world, active, unit.statuses)
    if hazard := hazard_at(world, unit.space):
        deal_damage(world, active, hazard, None, "hazard")
    for owner, aura in auras_on(world, unit):
        if aura.damage:
            deal_damage(world, active, aura.damage, owner.id, "zone" if aura.squares else "aura")
    unit = world.units[active]
    regeneration = max([status_effect.regeneration for status_effect in unit.capabilities.status_effects], default=0)
    if regeneration and unit.present and 0 < unit.hp < unit.creature.hp:
        heal(world, active, Roll(bonus=regeneration), active)
    if unit.present:
        renew(world, world.units[active])
    expire_at_start(world, active)
    return _take_control(world, world.units[active])


def _resume_turn(world: World, active: int) -> bool:
    """Deals the ongoing damage that a delayed creature got while it waited. Returns whether it gets to act."""
    unit = world.units[active]
    _take_ongoing(world, active, [status for status in unit.statuses if status.turn > unit.resources.delayed_in])
    return _take_control(world, world.units[active])


def _take_ongoing(world: World, victim: int, statuses: Iterable[Status]) -> None:
    """Deals the highest ongoing damage of each type."""
    worst: dict[tuple[str, ...], tuple[Damage, int | None]] = {}
    for status in statuses:
        damage = status.status_effect.ongoing
        if damage and (damage.types not in worst or damage.roll.mean > worst[damage.types][0].roll.mean):
            worst[damage.types] = damage, status.source
    for damage, source in worst.values():
        deal_damage(world, victim, damage, source, "ongoing")


def _take_control(world: World, unit: Unit) -> bool:
    if not unit.capabilities.acts:
        return False
    control = world.roller.check(partial(world.rules.control, unit.capabilities), lambda each: each.by == "owner")
    if control.check:
        world.events.append(Rolled(unit.id, control.check))
    if control.by == "opponent":
        side = _opponent(world, unit)
        world.put(unit.id, Allegiance(side))
        world.events.append(ChangedSide(unit.id, side))
    return control.by != "nobody"


def _opponent(world: World, unit: Unit) -> str:
    """Returns the side that confused a creature, if it is still fighting; or else the first enemy that is."""
    sides = [side for side in world.scenario.sides if side != unit.home and side not in world.score.beaten]
    status = unit.status("confused")
    cause = world.units[status.source].home if status and status.source is not None else None
    return cause if cause is not None and cause in sides else sides[0]


def take_turn(world: World, _: TakeTurn) -> Acting | None:
    unit = world.active
    if unit.capabilities.acts and unit.side not in world.score.beaten:
        return Acting(unit.side, unit.id)
    world.then(CloseTurn())
    return None


def close_turn(world: World, step: CloseTurn) -> None:
    turn, unit = world.turn, world.active
    if (world.has_active_auras or "turn_end" in world.listeners) and not (step.announced or unit.dead):
        first = *aura_steps(auras_on(world, unit), unit, "end"), *triggered_steps(world, Occurrence("turn_end", unit))
        if first:
            world.then(*first, CloseTurn(announced=True))
            return
    world.then(NextTurn())
    if unit.side != unit.home:
        world.put(unit.id, Allegiance(unit.home))
    saving_throws(world, unit.id)
    if unit.capabilities.health_state.state == "dying" and "death_saves" not in unit.capabilities.cannot:
        death_save(world, world.units[unit.id])
    expire_at_end(world, unit.id)
    _enqueue(world, list(world.queue.slots), next_slot(world, turn.budget))
    world.events.append(TurnEnded(unit.id))


def delay(world: World, after: int) -> None:
    """Moves the rest of the active turn later. What helps the creature ends now, and what harms it waits."""
    unit, slot = world.active, delayed_slot(world, after)
    world.put(unit.id, replace(unit.resources, delayed_in=world.turn.number))
    world.then(NextTurn())
    expire_at_end(world, unit.id, only_helping=unit.home)
    others = [replace(other, rank=other.rank + 1) if other.rank >= slot.rank else other for other in world.queue.slots]
    _enqueue(world, others, slot)
    world.events.append(Delayed(unit.id, after))


def _enqueue(world: World, slots: list[Slot], slot: Slot) -> None:
    insort(slots, slot)
    world.queue = Queue(tuple(slots))
