"""Reads a map's `bonus_goal` property."""

import difflib
import re
from collections.abc import Sequence

from game.content.catalog import Catalog
from game.content.maps.pieces import Pieces
from game.content.tiled.attributes import quoted
from game.grid.board import Board
from game.model.bonus_goals import WORDING, BonusGoal, GoalKind
from game.model.errors import BadInput
from game.model.fields import MOST_ROUNDS, MOST_UNITS
from game.model.setups import UnitSetup
from game.model.words import canonical, choose, suggestion

_LONGEST = 300
_BLANKS = {"count": r"(?P<count>\d{1,9})", "enemies": r"(?P<count>an|\d{1,9}) enem(?:y|ies)", "name": "(?P<name>.+)"}
_PATTERNS = {kind: re.compile(wording.format(**_BLANKS), re.IGNORECASE) for kind, wording in WORDING.items()}
_FORMS = [wording.format(count="N", enemies="N enemies", name="NAME") for wording in WORDING.values()]
_ABOUT_AN_ALLY: tuple[GoalKind, ...] = ("stays_up", "never_bloodied")


def read_bonus_goal(written: str, sides: Sequence[str], creatures: Sequence[UnitSetup]) -> BonusGoal:
    """Reads a goal such as "nobody goes down", which is the first side's, or "orcs: win by round 5"."""
    text, side = " ".join(written[:_LONGEST].split()).rstrip("."), sides[0]
    before, colon, after = text.partition(":")
    if colon and not any(":" in each.name and canonical(each.name) in canonical(text) for each in creatures):
        side, text = choose(before, sides, "side"), after.strip()
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            parts = found.groupdict()
            count = _count(kind, parts["count"]) if "count" in parts else 0
            return BonusGoal(kind, side, count, _name(kind, parts["name"], side, creatures) if "name" in parts else "")
    near = difflib.get_close_matches(re.sub(r"\d+", "N", text.lower()), _FORMS, n=1, cutoff=0.7)
    advice = f'Did you mean "{near[0]}"?' if near else f"Write one of: {'; '.join(_FORMS)}."
    raise BadInput(f"{quoted(text)} is not a goal. {advice}")


def missing_for(goal: BonusGoal, board: Board, pieces: Pieces, catalog: Catalog) -> str | None:
    """Returns what a map plainly lacks for its goal to be met, if anything."""
    enemies = sum(setup.side != goal.side for setup in pieces.creatures)
    summons = any(kind.summons for kind in pieces.kinds.values())
    if "{enemies}" in WORDING[goal.kind] and goal.count > enemies and not summons:
        return f"it asks for {goal.count} enemies, and the map has {enemies}."
    chasms = any("chasm" in row for row in board.terrain) or any(
        step.terrain == "chasm" for event in catalog.events for step in event.sheet.do
    )
    if goal.kind == "push_over_edge" and not chasms:
        return "the map has no chasm to push an enemy into."
    return None


def _count(kind: GoalKind, written: str) -> int:
    count, most = int(written) if written.isdecimal() else 1, MOST_ROUNDS if kind == "win_by_round" else MOST_UNITS
    if not 1 <= count <= most:
        raise BadInput(f"{count} is out of range. Make it a whole number from 1 to {most:,}.")
    return count


def _name(kind: GoalKind, written: str, side: str, creatures: Sequence[UnitSetup]) -> str:
    """Returns the exact name of the creature that a goal is about."""
    ally = kind in _ABOUT_AN_ALLY
    names = {canonical(setup.name): setup.name for setup in creatures if (setup.side == side) == ally}
    spelled = canonical(written)
    if name := names.get(spelled) or names.get(spelled.removeprefix("the_")):
        return name
    whom, hint = "creature" if ally else "enemy", suggestion(written, names.values())
    raise BadInput(f"no {whom} of the side {quoted(side)} is called {quoted(written)}. {hint}")
