"""Finds what could hurt a creature before its next turn, by running the real turn order with everyone passing."""

from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.previews.script import Script
from game.ecs.queries.aiming import aim
from game.ecs.queries.legality import refusal
from game.ecs.queries.movement import active_reach
from game.ecs.queries.reactions import use_by_thing
from game.ecs.queries.things import can_touch, door_of, hazard_under, squares_of, touching_positions
from game.ecs.queries.threats import worst_threat
from game.ecs.steps import CloseTurn, NextTurn
from game.ecs.systems.commands import execute
from game.ecs.systems.stack import run
from game.ecs.world import World
from game.grid.reach import Reach
from game.grid.space import Space, distance
from game.model.commands import Command, Decline, EndTurn, Interact, Use, Walk
from game.model.errors import Illegal
from game.model.events import TurnBegan
from game.model.forecasts import Danger, Threat
from game.model.powers import AREAS, Power
from game.model.prompts import Acting
from game.model.things import Door

MOST_DOORS = 6


def danger(world: World, victim: int) -> Danger:
    """Ends the present turn, and looks for each enemy's worst attack as its own turn comes."""
    if world.score.outcome or not world.turn.number:
        return Danger((), ())
    script, start = end_turn(world), world.units[victim]
    threats: dict[int, Threat | None] = dict(burning(world, start))
    while (prompt := next_turn(world)) and world.units[victim].present and not _turn_began(world, victim):
        world.events.clear()
        if prompt.side != start.home and not threats.get(prompt.unit):
            if not stand_up(world, prompt):
                continue
            threats[prompt.unit] = worst_threat(world, world.units[victim])
            if world.props:
                threats |= by_breaking(world, world.units[victim], threats)
                threats[prompt.unit] = _through_doors(world, prompt, victim, threats[prompt.unit])
        execute(world, prompt, EndTurn())
    found = sorted(filter(None, threats.values()), key=lambda threat: threat.severity, reverse=True)
    return Danger(tuple(found), tuple([risk for risk in script.risks if risk.unit == victim and risk.most]))


def end_turn(world: World) -> Script:
    """Ends the present turn, and scripts all the rolls to come."""
    world.roller = script = Script(world)
    world.pending[:] = [NextTurn() if world.pending[0] == NextTurn() else CloseTurn()]
    return script


def _blasts(world: World, victim: Unit, provoker: Unit | None) -> Iterator[tuple[Unit, Threat]]:
    """Yields each prop whose power would harm a creature if it were broken, with that threat."""
    for listener in world.listeners.get("break", ()):
        prop, power, trigger = world.props.get(listener.owner), listener.subject, listener.trigger
        if not (prop and prop.up and isinstance(power, Power) and power.shape in AREAS and trigger.target == "self"):
            continue
        near = distance(prop.space, victim.space) <= power.size
        if use := near and use_by_thing(world, prop, power, provoker):
            for odds in aim(world, prop, power, use, "automatic").odds:
                if odds.target == victim.id and odds.mean_damage:
                    yield prop, Threat(prop.space.square, odds, odds.mean_damage)


def burning(world: World, victim: Unit) -> Iterator[tuple[int, Threat]]:
    """Yields the attacks of the props that stand in a hazard. Damage that needs no attack is among the risks."""
    for prop, threat in _blasts(world, victim, None):
        if hazard_under(world, prop) and prop.power(threat.odds.power).attack:
            yield prop.id, threat


def by_breaking(world: World, victim: Unit, known: Container[int]) -> dict[int, Threat]:
    """Returns the threats of the props that the active creature could break."""
    blasts = [(prop, threat) for prop, threat in _blasts(world, victim, world.active) if prop.id not in known]
    return {prop.id: threat for prop, threat in blasts if (blow := worst_threat(world, prop)) and blow.odds.down}


def _through_doors(world: World, prompt: Acting, victim: int, direct: Threat | None) -> Threat | None:
    """Opens the doors that the active creature could. Returns its `direct` attack, or else its worst after a door."""
    opened = with_doors_opened(world, prompt, from_every_place=direct is None)
    found = [worst_threat(world, world.units[victim]) for _ in opened if not direct and world.units[victim].present]
    return max(filter(None, found), key=lambda threat: threat.severity, default=direct)


def with_doors_opened(world: World, prompt: Acting, from_every_place: bool = True) -> Iterator[Unit]:
    """Yields each door while the active creature has just opened it. At last they stay open, for whoever acts later."""
    start, script, opened = world.snapshot(), world.roller, list[Unit]()
    for door, commands in list(_ways_to_open(world)):
        if door in opened and not from_every_place:
            continue
        for command in commands:
            if next_turn(world) == prompt and not refusal(world, prompt, command):
                execute(world, prompt, command)
        if next_turn(world) == prompt and (state := door_of(world, door)) and state.open:
            yield door
            opened.append(door)
        world.restore(start)
        world.roller = script
    for door in opened:
        world.add(replace(world.entity(door.id), door=(door_of(world, door) or Door()).changed("open")))


def _ways_to_open(world: World) -> Iterator[tuple[Unit, list[Command]]]:
    """Yields the commands for each of the nearest doors in reach, from each place beside it."""
    enemy, walk = world.active, None
    with suppress(Illegal):
        walk = active_reach(world, "walk")
    shut = [
        door for door in world.props.values() if (state := door_of(world, door)) and not (state.open or state.locked)
    ]
    ways = (
        (door, found)
        for door in sorted(shut, key=lambda door: distance(enemy.space, door.space))
        if (found := _commands_to_open(world, door, walk))
    )
    for door, found in islice(ways, MOST_DOORS):
        yield from ((door, commands) for commands in found)


def _commands_to_open(world: World, door: Unit, walk: Reach | None) -> list[list[Command]]:
    space = world.active.space
    if can_touch(world, space, door):
        return [[Interact(door.id)]]
    if walk is None or all(distance(space, Space(*at)) > walk.budget + 1 for at in squares_of(world, door)):
        return []
    places = [at for at in touching_positions(world, door, space.size) if at in walk]
    return [[Walk(walk.path(place)), Interact(door.id)] for place in places]


def next_turn(world: World) -> Acting | None:
    """Runs on until a creature may act, declining every other choice. Returns None if the battle ends first."""
    while (prompt := run(world)) and not isinstance(prompt, Acting):
        execute(world, prompt, Decline())
    return prompt if isinstance(prompt, Acting) else None


def _turn_began(world: World, unit: int) -> bool:
    return any(isinstance(event, TurnBegan) and event.unit == unit for event in world.events)


def stand_up(world: World, prompt: Acting) -> bool:
    """Has the active creature stand up, if it is prone and can. Returns whether it is still its turn."""
    for power in world.active.powers if "prone" in world.active.capabilities.conditions else ():
        if "prone" in power.needs and not refusal(world, prompt, Use(power.key)):
            execute(world, prompt, Use(power.key))
            return next_turn(world) == prompt
    return True
