"""Plays from a battle's record, so that a load, an undo or a takeover never changes the computer's choice."""

from collections.abc import Callable

from game.ai.player import Player
from game.battle import Battle, Snapshot
from game.model.commands import Command
from game.model.errors import Illegal
from game.saves.record import Played, Record


class ResumingPlayer:
    """A player for one side. If it has not itself played the turn so far, it first goes through that again."""

    def __init__(self, new_player: Callable[[], Player], side: str) -> None:
        self._new_player, self._side = new_player, side
        self._player = new_player()
        self._start: Snapshot | None = None
        """The start of the turn that the player is in."""
        self._chosen: list[Command] = []
        """What it has chosen in that turn."""

    def choose(self, record: Record) -> Command:
        """Returns a legal answer to the prompt of the record's battle. It may be canceled, or its answer unused."""
        start, played = _turn_so_far(record)
        given = [each.command for each in played if each.side == self._side]
        is_current = start is self._start and given == self._chosen
        self._start = None  # if this is canceled, the player is left in mid-thought
        if not is_current:
            self._player = self._after(record, start, played) if given else self._new_player()
        with record.battle() as battle:
            command = self._player.choose(battle)
        self._start, self._chosen = start, [*given, command]
        return command

    def _after(self, record: Record, start: Snapshot, played: tuple[Played, ...]) -> Player:
        """Returns a player that has been through a turn's commands. It drops its plan at any that it would not give."""
        player = self._new_player()
        with Battle(record.scenario, snapshot=start) as battle:
            for each in played:
                if each.side == self._side and battle.prompt and player.choose(battle) != each.command:
                    player = self._new_player()
                try:
                    battle.apply(each.command)
                except Illegal:  # it was recorded under older rules
                    return self._new_player()
        return player


def _turn_so_far(record: Record) -> tuple[Snapshot, tuple[Played, ...]]:
    """Returns the start of the turn in progress, and what has been played in it."""
    last = record.recorded_turns[-1] if record.recorded_turns else None
    return (last.start, last.played) if last and last.start.turn.number == record.now.turn.number else (record.now, ())
