"""The order of play, and all that happens as a turn starts and ends."""

from bisect import insort
from collections.abc import Iterable

from msgspec.structs import replace

from game.ecs.components import Allegiance, Queue, Turn
from game.ecs.steps import CloseTurn, NextTurn, TakeTurn
from game.ecs.systems.auras import auras_on
from game.ecs.systems.hazards import hazard_at
from game.ecs.systems.health import death_save, harm, heal
from game.ecs.systems.resources import renew
from game.ecs.systems.statuses import expire_at_end, expire_at_start, expire_with_round, saving_throws
from game.ecs.systems.victory import judge_round
from game.ecs.units import Unit
from game.ecs.world import World
from game.grid.sight import adjacent
from game.model.errors import Illegal
from game.model.events import ChangedSide, Delayed, Rolled, RoundBegan, TurnBegan, TurnEnded, TurnLost
from game.model.prompts import Acting
from game.model.rolls import Roll
from game.model.statuses import Damage, Status
from game.model.turns import Budget, Slot
from game.rules.protocol import UnitFacts


def all_unit_facts(world: World) -> tuple[UnitFacts, ...]:
    return tuple([UnitFacts(unit.id, unit.home, unit.capabilities) for unit in world.units])


def next_turn(world: World, _: NextTurn) -> None:
    last = world.turn
    begun = last.slot if last.number else None
    queue = world.rules.arrange(world.queue.slots, begun, all_unit_facts(world), lambda side: _engaged(world, side))
    slot = queue[0]
    if not begun:
        world.events.append(RoundBegan(slot.round))
    for ended in range(begun.round if begun else slot.round, slot.round):
        expire_with_round(world)
        if judge_round(world, ended):
            return
        world.events.append(RoundBegan(ended + 1))
    world.set(Queue(queue[1:]))
    world.set(Turn(last.number + 1, slot, world.rules.budget(slot)))
    if not world.units[slot.unit].present:
        expire_at_start(world, slot.unit)
        expire_at_end(world, slot.unit)
        world.then(NextTurn())
        return
    world.events.append(TurnBegan(slot.unit, slot.round, slot.tick))
    acts = _resume_turn(world, slot.unit) if slot.delayed else _start_turn(world, slot.unit)
    if not acts and world.units[slot.unit].present:
        world.events.append(TurnLost(slot.unit))
    world.then(TakeTurn() if acts else CloseTurn())


def _engaged(world: World, side: str) -> bool:
    standing = [unit for unit in world.units if unit.capabilities.conscious]
    enemies = [unit.space for unit in standing if unit.home != side]
    return any(adjacent(world.board, unit.space, enemy) for unit in standing if unit.home == side for enemy in enemies)


def _start_turn(world: World, active: int) -> bool:
    """Returns whether the creature gets to act."""
    unit = world.units[active]
    _take_ongoing(world, active, unit.statuses)
    if hazard := hazard_at(world, unit.space):
        harm(world, active, hazard, None, "hazard")
    for owner, aura in auras_on(world, unit):
        if aura.damage:
            harm(world, active, aura.damage, owner.id, "aura")
    unit = world.units[active]
    regeneration = max([status_effect.regeneration for status_effect in unit.capabilities.status_effects], default=0)
    if regeneration and unit.present and 0 < unit.hp < unit.creature.hp:
        heal(world, active, Roll(bonus=regeneration), active)
    if unit.present:
        renew(world, world.units[active])
    expire_at_start(world, active)
    return _take_control(world, world.units[active])


def _resume_turn(world: World, active: int) -> bool:
    """A delay dodges nothing that befell the creature while it waited. Returns whether it gets to act."""
    unit = world.units[active]
    _take_ongoing(world, active, [status for status in unit.statuses if status.turn > unit.state.resources.delayed_in])
    return _take_control(world, world.units[active])


def _take_ongoing(world: World, victim: int, statuses: Iterable[Status]) -> None:
    """Of one type of ongoing damage, only the highest counts."""
    worst: dict[tuple[str, ...], tuple[Damage, int | None]] = {}
    for status in statuses:
        damage = status.status_effect.ongoing
        if damage and (damage.types not in worst or damage.roll.mean > worst[damage.types][0].roll.mean):
            worst[damage.types] = damage, status.source
    for damage, source in worst.values():
        harm(world, victim, damage, source, "ongoing")


def _take_control(world: World, unit: Unit) -> bool:
    if not unit.capabilities.acts:
        return False
    control = world.rules.control(unit.capabilities, world.dice)
    if control.check:
        world.events.append(Rolled(unit.id, control.check))
    if control.by == "opponent":
        side = _opponent(world, unit)
        world.put(unit.id, Allegiance(side))
        world.events.append(ChangedSide(unit.id, side))
    return control.by != "nobody"


def _opponent(world: World, unit: Unit) -> str:
    """The side that confused a creature, if it is still fighting; or else the first enemy that is."""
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


def close_turn(world: World, _: CloseTurn) -> None:
    turn, unit = world.turn, world.active
    if unit.side != unit.home:
        world.put(unit.id, Allegiance(unit.home))
    saving_throws(world, unit.id)
    if unit.capabilities.health_state.state == "dying":
        death_save(world, world.units[unit.id])
    expire_at_end(world, unit.id)
    _enqueue(world, list(world.queue.slots), next_slot(world, turn.budget))
    world.events.append(TurnEnded(unit.id))
    world.then(NextTurn())


def next_slot(world: World, budget: Budget) -> Slot:
    """The active creature's next turn, if this one ends with that budget."""
    return world.rules.next_slot(replace(world.turn.slot, delayed=False), budget)


def later_slots(world: World) -> list[Slot]:
    """Those that the active creature could delay until after: the rest of this round, once."""
    now = world.turn.slot
    later = [slot for slot in world.queue.slots if slot.round == now.round and world.units[slot.unit].present]
    return [] if now.delayed else later


def delayed_slot(world: World, after: int) -> Slot:
    for slot in later_slots(world):
        if slot.unit == after:
            return Slot(slot.round, slot.tick, slot.rank + 1, world.turn.slot.unit, delayed=True)
    raise Illegal("It has delayed already" if world.turn.slot.delayed else "Only until later in this round")


def delay(world: World, after: int) -> None:
    """The turn has started, so that part does not happen again. What helps ends now, and what harms waits."""
    unit, slot = world.active, delayed_slot(world, after)
    world.put(unit.id, replace(unit.state.resources, delayed_in=world.turn.number))
    expire_at_end(world, unit.id, only_helping=unit.home)
    others = [replace(other, rank=other.rank + 1) if other.rank >= slot.rank else other for other in world.queue.slots]
    _enqueue(world, others, slot)
    world.events.append(Delayed(unit.id, after))
    world.then(NextTurn())


def _enqueue(world: World, slots: list[Slot], slot: Slot) -> None:
    insort(slots, slot)
    world.set(Queue(tuple(slots)))
