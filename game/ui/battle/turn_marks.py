"""The highlights and tags that stay on the board during a turn, wherever the pointer is."""

from collections.abc import Iterable
from typing import NamedTuple

from game.battle import Battle, Unit
from game.grid.space import Square
from game.model.commands import MOVES, Use
from game.model.effects import GrantMove, GrantUse
from game.model.forecasts import Odds
from game.model.powers import Power
from game.model.prompts import Choosing, Placing
from game.ui.battle import plans
from game.ui.battle.aiming import range_highlights
from game.ui.battle.answers import next_decision
from game.ui.battle.decisions import Placement, target_tag
from game.ui.battle.move_options import MoveOptions, covered, obstacles_around, occupied
from game.ui.battle.stage_choice import StageChoice
from game.ui.battle.view.highlights import (
    AMID_RISKY,
    FLANK,
    RANGE,
    RISKY,
    RISKY_FLANK,
    RUN,
    RUN_DOT,
    SHIFT,
    WALK,
    Highlight,
)
from game.ui.battle.view.markup import Tag
from game.ui.mapview.marks import NEIGHBORS


class Marks(NamedTuple):
    """What stays on the board while an ability is chosen."""

    highlights: tuple[Highlight, ...] = ()
    tags: tuple[Tag, ...] = ()
    help_line: str = ""
    """How to answer the first decision of a personal power, if pointing can."""
    needs_square: bool = False


def leads_to_decisions(power: Power) -> bool:
    """Whether a power is aimed at nobody, but grants a move or has stages."""
    return power.shape == "personal" and any(isinstance(each, GrantMove | GrantUse) for each in power.always)


def power_marks(battle: Battle, unit: Unit, power: Power, targets: Iterable[Odds]) -> Marks:
    return Marks(range_highlights(battle, unit, power), tuple(target_tag(battle, odds) for odds in targets))


def stage_marks(battle: Battle, unit: Unit, power: Power) -> Marks:
    """Returns the marks of the first decision that a personal power leads to."""
    with battle.fork(seed=0) as fork:
        prompt = next_decision(fork, Use(power.key))
        if isinstance(prompt, Placing) and prompt.unit == unit.id:
            move = Placement(fork, prompt)
            return Marks(move.floor_highlights, tuple(move.tags), move.help_line, needs_square=True)
        if isinstance(prompt, Choosing) and not (stage := StageChoice(fork, prompt)).is_between_options:
            tags = tuple(tag for tag in stage.tags if battle.unit_at(tag.space.square))
            return Marks(stage.floor_highlights, tags, "Pick a target." if tags else "Pick a square.")
    each = (plans.best_odds(battle, unit, power, enemy) for enemy in plans.enemies_of(battle, unit))
    tags = tuple(target_tag(battle, odds) for odds in each if odds)
    return Marks((), tags, "Pick a target." if plans.attacks_in(unit, power) else "")


def charge_marks(battle: Battle, unit: Unit) -> Marks:
    return Marks((Highlight(RANGE, covered(battle.reach("charge").squares, unit.space.size)),))


def move_marks(battle: Battle, unit: Unit, moves: MoveOptions, one_kind: bool) -> Marks:
    """Returns where a unit can move. If only `one_kind` of move is chosen, it is shown as a walk is."""
    size = unit.space.size
    walk, shift, run = (covered(moves.ends.get(move_kind, ()), size) for move_kind in MOVES)
    if one_kind:
        walk, run = walk | shift | run, frozenset()
    safe = covered(frozenset().union(*moves.ends.values()) - moves.risky(), size)
    flanking = covered(moves.flanking(), size)
    risky, inside = walk - safe, walk | obstacles_around(battle, walk)
    highlights = (
        Highlight(RUN, run - walk, walk | obstacles_around(battle, run)),
        Highlight(RUN_DOT, (run - walk) & safe),
        Highlight(WALK, walk & safe, occupied(battle)),
        Highlight(RISKY, risky, inside),
        Highlight(AMID_RISKY, frozenset(at for at in inside - walk if _is_amid(at, risky, inside))),
        Highlight(FLANK, flanking),
        Highlight(RISKY_FLANK, flanking - safe),
        Highlight(SHIFT, shift),
    )
    return Marks(highlights)


def _is_amid(square: Square, area: frozenset[Square], enclosing: frozenset[Square]) -> bool:
    """Returns whether a square touches an area, and has only `enclosing` squares on its four sides."""
    sides = {(square[0] + dx, square[1] + dy) for dx, dy in NEIGHBORS}
    return sides <= enclosing and not sides.isdisjoint(area)
