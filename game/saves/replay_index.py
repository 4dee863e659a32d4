"""Indexes a record for seeking in a replay. Each moment is shown from a stored state and events, never by a rule."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from game.battle import Snapshot
from game.model.commands import Decline, Place, React
from game.model.events import Downed, Event, RoundBegan
from game.saves.record import Record

_ANSWERS = (React, Decline, Place)


class ReplayIndex:
    """Moment `n` is when `n` commands have been given. The last is the battle as it stands."""

    def __init__(self, record: Record, first: int = 0) -> None:
        """It leaves out all before the `first` moment."""
        self.record = record
        self.played = list(record.played)
        self.first, self.last = first, len(self.played)
        self._starts = [0, *accumulate(len(recorded_turn.played) for recorded_turn in record.recorded_turns)]
        self.turns = [first, *(start for start in self._starts if start > first)]
        """The moments at which a turn starts, with the first and the last."""

    @classmethod
    def since_last_turn(cls, record: Record, side: str) -> "ReplayIndex":
        """Indexes what has happened since a side last acted. Answering a prompt in another's turn is not acting."""
        played = list(record.played)
        actions = [(moment, each.side) for moment, each in enumerate(played) if not isinstance(each.command, _ANSWERS)]
        while actions and actions[-1][1] == side:
            actions.pop()
        own = [moment for moment, actor in actions if actor == side]
        return cls(record, max(own, default=0) if actions else len(played))

    @cached_property
    def rounds(self) -> list[tuple[int, int]]:
        """Each round's first turn, and its number."""
        return [(turn, event.round) for turn, event in self._timed() if isinstance(event, RoundBegan) and event.round]

    @cached_property
    def falls(self) -> list[tuple[int, str]]:
        """The turns in which a creature went down, each with its side."""
        roster = self.record.now.roster
        return [(turn, roster[event.unit].side) for turn, event in self._timed(0) if isinstance(event, Downed)]

    def _timed(self, later: int = 1) -> Iterator[tuple[int, Event]]:
        """Yields each event with the turn of the moment before its command or, by default, of the one after."""
        for moment in range(self.first, self.last):
            yield from ((self.turn_at(moment + later), event) for event in self.played[moment].events)

    def _recorded_turn(self, moment: int) -> int:
        return bisect_right(self._starts, moment) - 1

    def turn_at(self, moment: int) -> int:
        """Returns the index into `turns` of the turn that a moment is in."""
        return bisect_right(self.turns, moment) - 1

    def state_before(self, moment: int) -> tuple[int, Snapshot]:
        """Returns the latest moment up to this one whose state is stored, and that state."""
        recorded_turn, recorded_turns = self._recorded_turn(moment), self.record.recorded_turns
        return self._starts[recorded_turn], recorded_turns[recorded_turn].start if recorded_turn < len(
            recorded_turns
        ) else self.record.now

    def events(self, start: int, end: int) -> list[Event]:
        return [event for played in self.played[start:end] for event in played.events]

    def after(self, moment: int) -> int:
        """Returns the next moment at which there has been something to see."""
        return next((later + 1 for later in range(moment, self.last) if self.played[later].events), self.last)

    def before(self, moment: int) -> int:
        """Returns the moment just before the last thing seen."""
        seen = (earlier for earlier in range(moment - 1, self.first - 1, -1) if self.played[earlier].events)
        return next(seen, self.first)

    def until(self, moment: int) -> Record:
        """Returns the record up to a moment, to play on from. Within a turn, it gives the commands again."""
        recorded_turn = self._recorded_turn(moment)
        return self.record.until(recorded_turn, moment - self._starts[recorded_turn])
