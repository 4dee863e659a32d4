"""Gives a map's objectives and exits their sides, and finds who must leave by each exit."""

from collections.abc import Iterator, Sequence

from game.content.maps.creature_names import CreatureNames
from game.content.maps.diagnostics import Diagnostics
from game.content.maps.objects import MapExit
from game.content.maps.parsed_map import ParsedMap
from game.content.tiled.attributes import quoted
from game.model.setups import UnitSetup
from game.model.things import Exit, Objective
from game.model.words import canonical, choose, suggestion


def objectives_for(
    parsed: ParsedMap, sides: Sequence[str], absent: Sequence[str], diagnostics: Diagnostics
) -> Iterator[Objective]:
    """Yields the objectives that a side in the battle can win by."""
    for held in parsed.objectives:
        with diagnostics.at(held.place):
            side = choose(held.side, (*sides, *absent), "side") if held.side else None
            if side not in absent:
                yield Objective(held.squares, held.rounds, side)


def exits_for(
    parsed: ParsedMap, sides: Sequence[str], absent: Sequence[str], names: CreatureNames, diagnostics: Diagnostics
) -> Iterator[Exit]:
    """Yields the exits of the sides in the battle."""
    for way_out in parsed.exits:
        with diagnostics.at(way_out.place):
            side = choose(way_out.side, (*sides, *absent), "side")
            if side not in absent:
                who = dict.fromkeys(setup.name for setup in _who(way_out, side, names, diagnostics))
                yield Exit(way_out.squares, side, tuple(who), way_out.name, way_out.retreat)


def _who(way_out: MapExit, side: str, names: CreatureNames, diagnostics: Diagnostics) -> Iterator[UnitSetup]:
    named = [*names.units.items(), *names.waiting.items()]
    own = [(name, setups) for name, setups in named if not setups or any(setup.side == side for setup in setups)]
    for written in way_out.who:
        if found := [setups for name, setups in own if canonical(name) == canonical(written)]:
            yield from (setup for setups in found for setup in setups if setup.side == side)
        else:
            hint = suggestion(written, [name for name, setups in own if setups])
            message = f'its "who" names {quoted(written)}, but no creature of the side {quoted(side)} has that name.'
            diagnostics.problem(way_out.place, f"{message} {hint}")
