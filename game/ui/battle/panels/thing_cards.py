"""Info rows for doors, props and traps, and for all else that can be on a square."""

from collections.abc import Iterator, Mapping

from game.ecs.queries.things import public_events
from game.grid.board import Hazard
from game.grid.space import Space, Square
from game.model.effects import AddThing, AffectArea, ChangeDoor, RemoveThing
from game.model.phrases import counted, listed, side_name
from game.model.powers import Power
from game.model.triggers import ON_THINGS
from game.rules.describe.statuses import describe_damage
from game.rules.describe.things import describe_event, describe_prop
from game.rules.protocol import MAIN_STATS, hazard_damage
from game.ui.battle.grid_rules import TERRAIN
from game.ui.battle.odds_words import thing_icon
from game.ui.battle.panels.cards import zone_rows
from game.ui.battle.panels.goals import coming_events
from game.ui.battle.panels.info import Facts, InfoRow, InfoRows, Note, Pair, Title
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.zone_looks import hazard_sign
from game.ui.drawing import theme
from game.ui.drawing.theme import SideLook

_OCCASIONS = {"use": "When used", "open": "When opened", "break": "When broken"}
_FATES = {"bloodied": "is bloodied", "down": "goes down", "escape": "escapes"}


def thing_card(display: DisplayState, thing: DisplayUnit) -> InfoRows:
    prop, door = thing.creature.prop, thing.door
    assert prop
    state = ("open" if door.open else "locked" if door.locked else "shut") if door else "trap" * (prop.role == "trap")
    rows: list[InfoRow] = [Title(thing.name, "lock" if state == "locked" else thing_icon(thing.synced), state)]
    rows += _event_rows(display, thing)
    if door and door.locked:
        rows.append(Note("Locked: no hand opens or shuts it.", ORANGE, "lock"))
    elif door:
        does = "shut it, unless someone is in it" if door.open else "open it. Until then it is a wall"
        rows.append(Note(f"A creature next to it can {does}.", theme.LIGHT))
    if door and not (door.locked and not door.open):
        return tuple(rows)  # it cannot be attacked, so its numbers do not matter
    if prop.breakable:
        defenses = [f"{label} {value}" for label, value in display.rules.stats(thing.capabilities)[:MAIN_STATS]]
        rows.append(Facts((f"Hit points {thing.shown_hp}/{thing.creature.hp}", *defenses)))
    return *rows, *(Note(words, theme.LIGHT) for words in describe_prop(display.rules, thing.creature))


def _known_events(display: DisplayState) -> Iterator[tuple[str, str, Power]]:
    """Yields each event that is not hidden, after the name of a unit that sets it off and the occasion."""
    for power in public_events(display.scenario, display.things.values()):
        for trigger in power.triggers:
            yield from (
                (name, trigger.event, power) for name in trigger.names if trigger.event in (*ON_THINGS, *_FATES)
            )


def _changed_by(power: Power) -> set[str]:
    return {effect.name for effect in power.always if isinstance(effect, ChangeDoor | RemoveThing)}


def _event_rows(display: DisplayState, thing: DisplayUnit) -> Iterator[InfoRow]:
    seen = {each.name for each in display.props.values() if each.present}
    for round_number, power in coming_events(display):
        if thing.name in _changed_by(power) and (does := describe_event(power, display.parts.known, seen)):
            yield Note(f"As round {round_number} starts: {does[0].lower()}{does[1:]}.", theme.GOLD, "hourglass")
    for name, occasion, power in _known_events(display):
        if occasion in _FATES:
            if thing.name in _changed_by(power) and (does := describe_event(power, display.parts.known, seen)):
                yield Note(f"When {name} {_FATES[occasion]}: {does[0].lower()}{does[1:]}.", theme.GOLD, "use")
        elif name == thing.name and (does := describe_event(power, display.parts.known, seen)):
            yield Note(f"{_OCCASIONS[occasion]}: {does[0].lower()}{does[1:]}.", theme.GOLD, "use")
        elif name in seen and thing.name in _changed_by(power):
            yield Note(f"It is worked by {name}.", theme.GOLD, "use")


def linked_things(display: DisplayState, thing: DisplayUnit) -> list[DisplayUnit]:
    """Returns the known things that a thing changes, such as a lever's door, and those that change it."""
    names = set[str]()
    for name, _, power in _known_events(display):
        names |= _changed_by(power) if name == thing.name else {name} if thing.name in _changed_by(power) else set()
    return [each for each in display.props.values() if each.present and each.name in names and each is not thing]


def linked_squares(display: DisplayState, thing: DisplayUnit) -> frozenset[Square]:
    """Returns the known ground that a thing's events change or affect."""
    effects = [each for name, _, power in _known_events(display) if name == thing.name for each in power.always]
    shapes = [
        each.setup if isinstance(each, AddThing) else each
        for each in effects
        if isinstance(each, AddThing | AffectArea)
    ]
    return frozenset(display.known(square for shape in shapes for square in shape.squares))


def square_rows(display: DisplayState, looks: Mapping[str, SideLook], square: Square | None) -> InfoRows:
    """Returns rows on what is known of a square itself: its goals, arrivals, zones, ground and thin walls."""
    if square is None:
        return ()
    if square in display.ground.hidden:
        return Title("Dark room", "eye"), Note("Nothing in it is known, or in play, until someone can see into it.")
    return (
        *_arrival_rows(display, looks, square),
        *_goal_rows(display, looks, square),
        *zone_rows(display, looks, square),
        *_ground_rows(display, square),
    )


def _arrival_rows(display: DisplayState, looks: Mapping[str, SideLook], square: Square) -> Iterator[InfoRow]:
    for setup in display.announced:
        creature = display.scenario.creatures[setup.kind]
        if square in Space(*setup.square, creature.size).squares():
            yield Pair(setup.name, f"{setup.hp or creature.hp} hp", look=looks[setup.side])
            yield Note(
                f"It arrives as round {setup.arrives} starts, here or on the nearest free square.", ORANGE, "arrival"
            )


def _goal_rows(display: DisplayState, looks: Mapping[str, SideLook], square: Square) -> Iterator[InfoRow]:
    for each in display.scenario.exits:
        if square in each.squares:
            who = listed(each.who) + (" have" if each.who[1:] else " has") if each.who else "all who still can have"
            yield Pair(each.name or "Exit", side_name(each.side), look=looks[each.side])
            yield Note(f"That side's creatures can leave here. It wins when {who} left.", icon="exit")
    for each in display.scenario.retreats:
        if square in each.squares:
            yield Pair(each.name or "Retreat", side_name(each.side), look=looks[each.side])
            yield Note("That side's creatures can leave here and live. It loses once none is left up.", icon="exit")
    for zone in display.scenario.objectives:
        if square in zone.squares:
            who, rounds = side_name(zone.side) if zone.side else "A side", counted(zone.rounds, "round")
            in_a_row = " in a row" * (zone.rounds > 1)
            yield Note(
                f"Objective. {who} wins by holding it alone at the end of {rounds}{in_a_row}.", theme.GOLD, "flag"
            )


def _ground_rows(display: DisplayState, square: Square) -> Iterator[InfoRow]:
    board, (x, y) = display.board, square
    terrain, entry = board.at(square), TERRAIN[board.at(square)]
    from_thing = any(
        not thing.door.edges if thing.door else thing.role == "prop" for thing in display.things_at(square)
    )
    if terrain == "hazard":
        damage = describe_damage(hazard_damage(display.rules, board.hazards.get(square, Hazard())))
        yield Note(f"{entry.heading}: {damage}. {entry.rule}", icon=hazard_sign(board.hazards.get(square)).icon)
    elif terrain != "open" and not from_thing:
        yield Note(f"{entry.heading}. {entry.rule}", icon="map")
    edges = ((x - 1, y), square), ((x, y - 1), square), (square, (x + 1, y)), (square, (x, y + 1))
    if terrain != "wall" and not display.scenario.board.edges.isdisjoint(edges):
        yield Note("Thin wall. No step or sight crosses it.", icon="wall")
