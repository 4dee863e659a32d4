"""What `bloodied check` prints about a map, as JSON and as text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec.structs import asdict
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.cli.styled import table
from game.content.maps import LoadedMap
from game.content.maps.checks import invulnerability_notes
from game.content.maps.doorways import filled_squares
from game.content.maps.objects import BY_EVENT, shown_name
from game.content.maps.pieces import EVENT, Pieces
from game.content.maps.progress import event_effects
from game.content.maps.roles import DOOR, PROP, ROOM, TRAP
from game.grid.board import TERRAINS
from game.model.effects import AddUnit, ShowText
from game.model.phrases import capital, counted, listed
from game.model.setups import ThingSetup
from game.rules.describe.things import describe_event
from game.ui.mapview.sprites import picture_problems

Json = dict[str, object]
_MOST_ROWS = 40
"""The most things that the text lists one by one."""


def fully_checked(loaded: LoadedMap) -> LoadedMap:
    """Returns a map with the problems and notes that take too long to look for each time that it is played."""
    unhurt = invulnerability_notes(loaded.scenario, loaded.pieces.waiting) if loaded.scenario else ()
    return replace(loaded, problems=(*loaded.problems, *picture_problems(loaded)), notes=(*loaded.notes, *unhurt))


def report(loaded: LoadedMap) -> Json:
    board, pieces = loaded.board, loaded.pieces
    goal = loaded.scenario.bonus_goal if loaded.scenario else None
    return {
        "name": loaded.name,
        "rules": loaded.rules,
        "columns": board.columns,
        "rows": board.rows,
        "playable": not loaded.problems,
        "terrain": board.terrain,
        "hazards": [{"x": x, "y": y} | hazard._asdict() for (x, y), hazard in board.hazards.items()],
        "edges": sorted(board.edges),
        "sides": loaded.sides,
        "units": list(_units(pieces)),
        "zones": [{"side": zone.side, "squares": zone.squares} for zone in loaded.parsed.zones],
        "objectives": [{"rounds": one.rounds, "side": one.side, "squares": one.squares} for one in pieces.objectives],
        "exits": [
            {"name": one.name, "side": one.side, "who": one.who, "retreat": one.retreat, "squares": one.squares}
            for one in pieces.exits
        ],
        "bonus_goal": {"side": goal.side, "text": goal.text} if goal else None,
        **_things(pieces),
        "problems": loaded.problems,
        "notes": loaded.notes,
    }


def _units(pieces: Pieces) -> Iterator[Json]:
    dark = pieces.in_the_dark()
    for setup in pieces.creatures:
        yield {
            "name": setup.name,
            "kind": setup.kind,
            "side": setup.side,
            **asdict(pieces.space(setup)),
            "hp": setup.hp,
            "leader": setup.leader,
            "conditions": [name for status_effect in setup.conditions for name in status_effect.conditions],
            "arrives": BY_EVENT if setup in pieces.waiting else setup.arrives or None,
            "in_dark": setup in dark,
        }


def _things(pieces: Pieces) -> dict[str, list[Json]]:
    return {
        "doors": [
            {
                "name": one.name,
                "open": door.open,
                "locked": door.locked,
                "edges": door.edges,
                "squares": filled_squares(one),
            }
            for one in pieces.things
            if (door := one.door)
        ],
        "props": [
            {"name": one.name, "kind": _key(one), "x": one.squares[0][0], "y": one.squares[0][1]}
            for one in pieces.with_role(PROP)
        ],
        "traps": [
            {"name": one.name, "kind": _key(one), "hidden": one.hidden, "squares": one.squares}
            for one in pieces.with_role(TRAP)
        ],
        "rooms": [{"name": one.name, "squares": one.squares} for one in pieces.with_role(ROOM)],
        "events": [
            {
                "name": one.name,
                "hidden": one.hidden,
                "once": one.once,
                "squares": one.squares,
                "does": _does(one, pieces),
            }
            for one in pieces.with_role(EVENT)
        ],
    }


def _key(thing: ThingSetup) -> str:
    """Returns a thing's kind as a map writes it."""
    return (thing.kind or "").partition("/")[2]


def _does(event: ThingSetup, pieces: Pieces) -> str:
    """Returns all that an event does, with the text and the arrivals that a player is not told of."""
    effects = list(event_effects(pieces, event))
    brought = listed(effect.setup.name for effect in effects if isinstance(effect, AddUnit))
    clauses = [describe_event(pieces.powers[key], pieces.powers) for key in event.powers]
    clauses += [f"brings in {brought}"] * bool(brought)
    clauses += ["shows text"] * any(isinstance(effect, ShowText) for effect in effects)
    return capital("; ".join(filter(None, clauses)))


def summary(loaded: LoadedMap) -> Iterator[RenderableType]:
    board, pieces = loaded.board, loaded.pieces
    slant = ", isometric" if loaded.art.projection.isometric else ""
    yield Text.assemble((loaded.name, "bold"), f": {board.columns} x {board.rows} squares{slant}, {loaded.rules} rules")
    counts = Counter(terrain for row in board.terrain for terrain in row)
    yield Text("Terrain: " + ", ".join(f"{counts[kind]} {kind}" for kind in TERRAINS if counts[kind]))
    if board.edges:
        yield Text(f"Thin walls: {counted(len(board.edges), 'closed edge')}")
    if pieces.things:
        roles = ((role, len(pieces.with_role(role))) for role in (DOOR, PROP, TRAP, ROOM, EVENT))
        yield Text("Things: " + ", ".join(counted(count, role) for role, count in roles if count))
    yield from map(Text, _goals(loaded))
    if pieces.creatures:
        yield from ("", _unit_table(pieces))
    if 0 < len(pieces.things) <= _MOST_ROWS:
        yield from ("", _thing_table(pieces))
    yield from closing_lines(loaded.notes, loaded.problems)


def closing_lines(notes: Sequence[str], problems: Sequence[str]) -> Iterator[Text]:
    for heading, style, lines in (("Notes", "yellow", notes), ("Problems", "red", problems)):
        if lines:
            yield Text(f"\n{heading}", style=f"bold {style}")
            yield from (Text(f"- {line}") for line in lines)
    count = len(problems)
    verdict = f"It cannot be played: {counted(count, 'problem')}." if count else "Ready to play."
    yield Text(f"\n{verdict}", style="bold red" if count else "bold green")


def _goals(loaded: LoadedMap) -> Iterator[str]:
    for zone in loaded.parsed.zones:
        yield f"Deploy zone: {counted(len(zone.squares), 'square')} for {zone.side}"
    for held in loaded.pieces.objectives:
        holder = f" by {held.side}" if held.side else ""
        size = counted(len(held.squares), "square")
        yield f"Objective: {size}, to be held{holder} for {counted(held.rounds, 'round')}"
    for way_out in loaded.pieces.exits:
        who = listed(way_out.who) or "all who still can"
        use = "to retreat by" if way_out.retreat else f"won by getting out {who}"
        yield f"Exit: {counted(len(way_out.squares), 'square')} for {way_out.side}, {use}"
    if scenario := loaded.scenario:
        ending = f"{scenario.winner_at_limit} win" if scenario.winner_at_limit else "a draw"
        yield f"Round limit: {scenario.round_limit}, then {ending}"
        starts = (("Surprised", scenario.surprised), ("Watching", scenario.watching))
        yield from (f"{what}: {side}" for what, side in starts if side)
        if goal := scenario.bonus_goal:
            yield f"Bonus goal for {goal.side}: {goal.text}"


def _unit_table(pieces: Pieces) -> Table:
    units, dark = table("Side", "Name", "Kind", "Square", ""), pieces.in_the_dark()
    for setup in pieces.creatures:
        size = pieces.space(setup).size
        remarks = {
            f"{size} x {size}": size > 1,
            "leader": setup.leader,
            f"{setup.hp} hp": setup.hp,
            **{status_effect.name.lower(): True for status_effect in setup.conditions},
            "in the dark": setup in dark,
            f"arrives in round {setup.arrives}": setup.arrives,
            "waits for an event": setup in pieces.waiting,
        }
        cells = (
            setup.side,
            setup.name,
            shown_name(setup.kind),
            str(setup.square),
            ", ".join(filter(remarks.get, remarks)),
        )
        units.add_row(*cells)
    return units


def _thing_table(pieces: Pieces) -> Table:
    things = table("Class", "Name", "Kind", "Square", "", "")
    for role in (DOOR, PROP, TRAP, ROOM, EVENT):
        for thing in pieces.with_role(role):
            door = thing.door
            remarks = {
                "open" if door and door.open else "shut": door,
                "locked": door and door.locked,
                "hidden": thing.hidden,
                "once": thing.once,
                f"{len(thing.squares)} squares": len(thing.squares) > 1 and not (door and door.edges),
            }
            said = ", ".join(filter(remarks.get, remarks))
            square = str(thing.squares[0]) if thing.squares else ""
            things.add_row(role, thing.name, _key(thing), square, said, _does(thing, pieces))
    return things
