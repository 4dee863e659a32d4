"""Chooses the rows to show when info panels have too little room, by their priority."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.battle.panels.info import Detail, Heading, InfoRow, InfoRows, Priority

_Place = tuple[int, int]
"""The index of a panel, and of a row in it."""


class _Group(NamedTuple):
    """Rows that are shown or left out together."""

    priority: Priority
    rows: list[_Place]
    section: _Place
    """Its heading, or else its panel's first row."""


def choose_rows(panels: Sequence[InfoRows], heights: Sequence[Sequence[int]], margin: int, room: int) -> list[InfoRows]:
    """Returns the rows of each panel that fit in `room`, in their own order. Each panel shown also takes `margin`.

    A row brings its heading and its panel's first row along. Among equals, the earlier comes first.
    """
    shown: set[_Place] = set()
    cut_short: set[_Place] = set()
    groups = [group for number, rows in enumerate(panels) for group in _groups(number, rows)]
    for group in sorted(groups, key=lambda group: -group.priority):
        first = group.section[0], 0
        places = {*group.rows, group.section, first} - shown
        needed = sum(heights[panel][row] for panel, row in places) + margin * (first in places)
        if needed > room or group.section in cut_short:
            cut_short.add(group.section)
        else:
            shown, room = shown | places, room - needed
    return [tuple(row for at, row in enumerate(rows) if (panel, at) in shown) for panel, rows in enumerate(panels)]


def _groups(panel: int, rows: InfoRows) -> list[_Group]:
    """Groups a row with its details, and all the rows under a `whole` heading."""
    groups: list[_Group] = []
    section, whole = (panel, 0), False
    for at, row in enumerate(rows):
        if isinstance(row, Heading):
            section, whole = (panel, at), row.whole
            if whole or at + 1 == len(rows) or isinstance(rows[at + 1], Heading):
                groups.append(_Group(row.priority, [section], section))
        elif groups and groups[-1].section == section and (whole or _belongs_above(row, groups[-1].priority)):
            groups[-1].rows.append((panel, at))
        else:
            groups.append(_Group(row.priority, [(panel, at)], section))
    return groups


def _belongs_above(row: InfoRow, above: Priority) -> bool:
    """Whether a row is a detail that shares the fate of the row above. One of the lowest priority can go alone."""
    return isinstance(row, Detail) and Priority.LOW < row.priority <= above
