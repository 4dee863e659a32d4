"""Animates doors, props, traps, rooms, zones and changes of terrain. Each animation applies its own events."""

import math
from collections.abc import Iterable, Sequence

from game.ecs.components import Entity
from game.ecs.entities import thing_entity
from game.grid.space import Space, Square
from game.model import events as happened
from game.model.events import Event
from game.model.powers import Power
from game.ui.battle.view import areas, impacts
from game.ui.battle.view.animation import Animation, Scene, Tween
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.effects import Ripple
from game.ui.battle.view.elements import DUST, MAP_EVENT
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.particles import Emitter
from game.ui.battle.view.power_animations import shoot, show_area, show_unrolled
from game.ui.battle.view.power_elements import power_element, zone_element
from game.ui.battle.view.sounds import area_sound
from game.ui.battle.view.strikes import lunge
from game.ui.drawing import theme
from game.ui.mapview.known_map import known_ground

_ZONE_FADE, _GROUND_FADE, _ROOM_FADE = 0.22, 0.5, 0.6
_SWING_SECONDS, _HEAVY_SWING_SECONDS = 0.3, 0.55
_DUST_CLOUD = (Emitter(DUST, 0.7, 4, 0.3, 0.2, rise=0.3, delay=0.15),)


def animation_for(scene: Scene, event: Event) -> Animation | None:
    """Returns the animation of an event that is about a thing, or None for any other."""
    props, things = scene.display.props, scene.display.things
    match event:
        case happened.DoorChanged():
            return _change_door(scene, props[event.thing], event)
        case happened.PropUsed():
            return _use_prop(scene, props[event.thing], event)
        case happened.Used() if event.unit in props:
            return _go_off(scene, props[event.unit], event)
        case happened.LeftBoard(cause="broken"):
            return _break(scene, props[event.unit], event)
        case happened.ThingAdded() if event.setup.kind:
            return _find(scene, event)
        case happened.ThingAdded() if event.setup.maker:
            return _fade_zone(scene, event, event.setup.squares)
        case happened.ThingRemoved() if things[event.thing].maker:
            return _fade_zone(scene, event, ())
        case happened.ThingAdded() | happened.ThingRemoved():
            return _change_ground(scene, event)
        case happened.ThingTriggered():
            return _trigger(scene, things[event.thing], event)
    return None


def is_joining(event: Event) -> bool:
    """Whether it is a creature joining the battle, or its roll for the turn order."""
    return isinstance(event, happened.JoinedBattle) or (
        isinstance(event, happened.Rolled) and event.check.passed is None
    )


def comes_with_room(event: Event) -> bool:
    found = isinstance(event, happened.ThingAdded) and bool(event.setup.kind)
    return found or is_joining(event) or isinstance(event, happened.RoomRevealed)


def _squares(thing: Entity) -> tuple[Square, ...]:
    return thing.footprint.squares if thing.footprint else ()


def _framing(squares: Iterable[Square]) -> list[Spot]:
    """Returns the spots to look at for some squares: the corners of the rectangle around them, then its middle."""
    xs, ys = zip(*squares, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs) + 1, max(ys) + 1
    return [(right, bottom), (left, bottom), (right, top), (left, top), ((left + right) / 2, (top + bottom) / 2)]


def shake(thing: DisplayUnit, seconds: float) -> Animation:
    yield Tween(seconds, lambda share: setattr(thing, "shake", 0.07 * math.sin(share * 5 * math.pi) * (1 - share)))


def _pop(thing: DisplayUnit, seconds: float, by: float) -> Animation:
    """Swells a thing by a share of its size, and lets it back."""
    yield Tween(seconds, lambda share: setattr(thing, "growth", 1 + by * math.sin(share * math.pi)))
    thing.growth = 1


def _change_door(scene: Scene, door: DisplayUnit, event: happened.DoorChanged) -> Animation:
    assert door.door
    before, opens = door.door, event.door.open
    yield from scene.look_at(door.middle, margin=4 if event.by is None else 2)
    if event.by is None:
        scene.effects.append(Ripple(0.5, door.middle, theme.GOLD, 1.1))
    else:
        scene.face(scene.display.units[event.by], door.middle)
    if before.locked and not event.door.locked:
        scene.play_sound("lever")
        scene.float_text(door, "Unlocked", theme.GOLD)
        yield from _pop(door, 0.35, 0.6)
    scene.apply(event)
    if before.open != opens:
        seconds = _HEAVY_SWING_SECONDS if door.figure in ("gate", "portcullis") else _SWING_SECONDS
        if opens:
            scene.play_sound("door_open")
        yield Tween(seconds, lambda share: setattr(door, "swing", 1 - (1 - share) ** 2 if opens else 1 - share**2))
        door.swing = None
        if not opens:
            scene.play_sound("door_shut")
            yield from shake(door, 0.12)
    if event.door.locked and not before.locked:
        scene.play_sound("lever")
        scene.float_text(door, "Locked", theme.GOLD)
        yield from _pop(door, 0.35, 0.6)
    if event.by is None:
        yield Tween(0.3)


def _use_prop(scene: Scene, prop: DisplayUnit, event: happened.PropUsed) -> Animation:
    user = scene.display.units[event.unit]
    yield from scene.look_at(user.middle, prop.middle)
    scene.face(user, prop.middle)
    yield from lunge(scene, user, prop, "lever")
    scene.apply(event)
    if prop.hp > 0:
        scene.effects.append(Ripple(0.4, prop.middle, theme.GOLD))
        yield from _pop(prop, 0.22, 0.18)
        yield Tween(0.15)


def _go_off(scene: Scene, thing: DisplayUnit, event: happened.Used) -> Animation:
    """Shows a trap that springs, or a prop that uses a power."""
    scene.apply(event)
    power = scene.display.scenario.power(thing.synced.kind, event.power)
    targets = [scene.display.units[target] for target in event.targets]
    if power is None:
        return
    yield from scene.look_at(thing.middle)
    if thing.role == "trap":
        yield from _spring(scene, thing, power, targets)
    elif event.area:
        yield from _burst(scene, thing, power, event.area)
    else:
        scene.float_text(thing, power.name, theme.GOLD)
        if power.attack and targets:
            yield from shoot(scene, thing, power, [target.middle for target in targets])
        else:
            show_unrolled(scene, thing, power, targets)
            yield Tween(0.3)


def _spring(scene: Scene, trap: DisplayUnit, power: Power, victims: list[DisplayUnit]) -> Animation:
    scene.play_sound("trap")
    scene.float_text(victims[0] if victims else trap, trap.creature.name, ORANGE, seconds=0.8)
    squares = [square for unit in victims or [trap] for square in unit.space.squares()]
    scene.effects += areas.flare(power_element(power, trap.creature), squares)

    def pose(share: float) -> None:
        trap.growth, trap.flash = 1 + 0.3 * math.sin(share * math.pi), 1 - share
        for victim in victims:
            victim.lift = 0.9 * share * (1 - share)

    yield Tween(0.25, pose)
    trap.growth = 1
    yield Tween(0.2)


def _burst(scene: Scene, prop: DisplayUnit, power: Power, area: Sequence[Square]) -> Animation:
    """Shows a prop's area. A broken one explodes or, if the area is to one side, tips over and spills."""
    spills = power.shape == "close_blast"
    if prop.hp <= 0 and spills:
        across = scene.camera.to_screen(_framing(area)[-1]).x - scene.camera.to_screen(prop.middle).x
        yield Tween(0.25, lambda share: setattr(prop, "tilt", math.copysign(80, -across) * share**2))
    elif prop.hp <= 0:

        def swell(share: float) -> None:
            prop.growth, prop.flash = 1 + 0.3 * share**2, share

        yield Tween(0.16, swell)
    prop.growth, prop.tilt, prop.flash, prop.shattered = 1, 0, 0, prop.hp <= 0
    scene.play_sound("explosion" if power.deals_damage and not spills else area_sound(power))
    show_area(scene, prop, power, area)
    if prop.shattered and not spills:
        impacts.show_breaking(scene, prop, power.size + 0.8)
    yield Tween(0.28)


def _break(scene: Scene, thing: DisplayUnit, event: happened.LeftBoard) -> Animation:
    already = thing.shattered
    scene.apply(event)
    if not already:
        scene.play_sound("break")
        scene.effects.append(areas.scatter(_DUST_CLOUD, scene.display.known(thing.squares)))
        impacts.show_breaking(scene, thing)
        yield Tween(0.3)


def _find(scene: Scene, event: happened.ThingAdded) -> Animation:
    """Pops up a trap that has been found, or a prop that an event has made."""
    yield from scene.look_at(*_framing(scene.display.known(event.setup.squares) or event.setup.squares))
    scene.apply(event)
    thing = scene.display.props[event.thing]
    if thing.role == "trap":
        scene.play_sound("discovery")
        scene.float_text(thing, "Trap!", ORANGE, 19, 0.9)
    scene.effects.append(Ripple(0.5, thing.middle, ORANGE, 1.1))

    def pose(share: float) -> None:
        thing.opacity, thing.growth = min(1, 3 * share), 1 + 0.5 * math.sin(share * math.pi) - 0.6 * (1 - share) ** 2

    yield Tween(0.3, pose)
    thing.growth = 1
    yield Tween(0.2)


def _fade_zone(
    scene: Scene, event: happened.ThingAdded | happened.ThingRemoved, squares: Sequence[Square]
) -> Animation:
    fading, appears = scene.display.fading, isinstance(event, happened.ThingAdded)
    scene.camera.follow(*(middle_of(Space(*square)) for square in squares[:1]))
    if isinstance(event, happened.ThingAdded):
        scene.apply(event)
        motes = Emitter(zone_element(event.setup).mote, 0.6, 2, 0.35, rise=0.5, delay=0.25)
        scene.effects.append(areas.scatter([motes], squares))
    yield Tween(_ZONE_FADE, lambda share: fading.update({event.thing: share if appears else 1 - share}))
    del fading[event.thing]
    if not appears:
        scene.apply(event)


def _change_ground(scene: Scene, event: happened.ThingAdded | happened.ThingRemoved) -> Animation:
    """Fades to new terrain in a cloud of dust. A change that is hidden, or changes nothing, takes no time."""
    display = scene.display
    after = [thing for thing in display.things.values() if thing.id != event.thing]
    if isinstance(event, happened.ThingAdded):
        after.append(thing_entity(display.scenario, event.thing, event.setup))
    shown = sorted({each.square for each in display.ground.changes ^ known_ground(display.scenario, after).changes})
    if not shown:
        scene.apply(event)
        return
    yield from scene.look_at(*_framing(shown))
    scene.apply(event)
    scene.play_sound("break")
    scene.effects.append(areas.scatter(_DUST_CLOUD, shown))
    yield Tween(_GROUND_FADE, lambda share: setattr(display, "floor_fade", 1 - share))
    yield Tween(0.2)


def _trigger(scene: Scene, thing: Entity, event: happened.ThingTriggered) -> Animation:
    """Flashes the squares of an event, unless it is a hidden one."""
    scene.apply(event)
    if thing.powers and not thing.powers.hidden and (squares := scene.display.known(_squares(thing))):
        power = scene.display.parts.known.get(event.power)
        scene.effects += areas.flare(power_element(power, None) if power and power.deals_damage else MAP_EVENT, squares)
        yield Tween(0.3)


def reveal_rooms(scene: Scene, events: list[Event]) -> Animation:
    """Lifts the darkness from some rooms, with all that is in them."""
    display, known = scene.display, set(scene.display.units)
    rooms = [display.things[event.thing] for event in events if isinstance(event, happened.RoomRevealed)]
    squares = [square for room in rooms for square in _squares(room)]
    joining = [middle_of(Space(*each.setup.square)) for each in events if isinstance(each, happened.JoinedBattle)]
    yield from scene.look_at(*(_framing(squares) if squares else ()), *joining, margin=1)
    for event in events:
        scene.apply(event)
    found = [unit for unit in display.units.values() if unit.id not in known]

    def pose(share: float) -> None:
        display.floor_fade = (1 - share) ** 2
        for unit in found:
            unit.opacity = 1 - display.floor_fade

    scene.play_sound("discovery")
    yield Tween(_ROOM_FADE, pose)
    creatures = [unit for unit in found if unit.role == "creature"]
    for unit in creatures:
        scene.float_text(unit, "!", theme.GOLD, 26, 0.7)
    if creatures:
        yield Tween(0.5)


def announce(scene: Scene, events: list[Event]) -> Animation:
    """Shows the ghosts of those who will arrive next round."""
    spots = [middle_of(Space(*each.setup.square)) for each in events if isinstance(each, happened.ArrivalAnnounced)]
    yield from scene.look_at(*spots)
    for event in events:
        scene.apply(event)
    scene.play_sound("discovery")
    scene.effects += [Ripple(0.6, spot, theme.GOLD) for spot in spots]
    yield Tween(0.7)
