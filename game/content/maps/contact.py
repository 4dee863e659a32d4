"""Whether the sides of a battle can get at each other, and at its objectives."""

from collections.abc import Sequence
from itertools import combinations

from game.content.catalog import Catalog
from game.content.maps.findings import Findings, square_name
from game.content.maps.placement import walkable_regions
from game.content.tiled.attributes import quoted
from game.grid.board import WALKABLE, Board
from game.model.scenario import Objective
from game.model.setups import UnitSetup


def check_contact(board: Board, setups: Sequence[UnitSetup], catalog: Catalog, findings: Findings) -> None:
    """Two sides that cannot meet are a problem. One creature that cannot, such as an archer in a tower, is a note."""
    standing = [one for one in setups if one.side and board.at(one.square) in WALKABLE]
    fliers = {one for one in standing if one.kind in catalog.creatures and catalog.creatures[one.kind].flies}
    on_foot = _stretches(board, standing)
    by_air = _stretches(_as_flown(board), standing) if fliers and len(set(on_foot.values())) > 1 else on_foot

    def meet(one: UnitSetup, other: UnitSetup) -> bool:
        stretches = by_air if one in fliers or other in fliers else on_foot
        return stretches[one] == stretches[other]

    met = [pair for pair in combinations(standing, 2) if pair[0].side != pair[1].side and meet(*pair)]
    in_contact = {frozenset((one.side, other.side)) for one, other in met}
    firsts = {one.side: one for one in reversed(standing)}
    apart = [pair for pair in combinations(reversed(firsts), 2) if frozenset(pair) not in in_contact]
    for pair in apart:
        here, there = (f"{quoted(side)} at {square_name(firsts[side].square)}" for side in pair)
        findings.problem("", f"the sides {here} and {there} cannot reach each other. Open a way between them.")
    engaged = {one for pair in met for one in pair}
    for one in standing:
        if met and not apart and one not in engaged:
            findings.note(f"{quoted(one.name)} at {square_name(one.square)}", "it cannot reach any enemy.")


def check_objectives(
    board: Board, objectives: Sequence[Objective], setups: Sequence[UnitSetup], findings: Findings
) -> None:
    if not objectives:
        return
    squares = {one.square for one in setups}
    manned = [ground for ground in walkable_regions(board) if not ground.isdisjoint(squares)]
    for objective in objectives:
        if manned and objective.squares and all(ground.isdisjoint(objective.squares) for ground in manned):
            findings.note(f"the objective at {square_name(objective.squares[0])}", "no creature can walk to it.")


def _stretches(board: Board, setups: Sequence[UnitSetup]) -> dict[UnitSetup, int]:
    """The number of the connected ground that each stands on."""
    squares = {one.square for one in setups}
    numbers = {square: number for number, ground in enumerate(walkable_regions(board)) for square in squares & ground}
    return {one: numbers[one.square] for one in setups}


def _as_flown(board: Board) -> Board:
    return Board([["wall" if terrain == "wall" else "open" for terrain in row] for row in board.terrain])
