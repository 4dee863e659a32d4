"""Turns a record into the bytes of a battle file."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.model.scenario import Scenario
from game.paths import hide_home
from game.saves.boards import StoredBoard
from game.saves.container import MOST_BYTES, MOST_TURNS, Header, packed
from game.saves.files import NotSaved, write_file
from game.saves.record import Record, with_figures

_LONGEST_TITLE = 200
_encode = msgspec.json.Encoder(enc_hook=StoredBoard.of).encode


class _Line(NamedTuple):
    source: object
    size: int
    member: bytes


def _line(source: object) -> _Line:
    try:
        text = _encode(with_figures(source, hide_home) if isinstance(source, Scenario) else source)
    except UnicodeEncodeError as error:
        raise NotSaved(f"Could not save the battle: the name {error.object!a} is not valid text.") from error
    return _Line(source, len(text) + 1, packed(text))


class BattleEncoder:
    """Packs one battle again and again. Only what is new since the last time is encoded."""

    def __init__(self) -> None:
        self._known: dict[int, _Line] = {}

    def pack(self, record: Record, name: str = "") -> bytes:
        """Returns the file's bytes, without any `excess_turns`, so that it always loads. Raises `NotSaved`."""
        scenario, *recorded_turns, now = lines = self._lines(record)
        recorded_turns = recorded_turns[_excess_turns(lines) :]
        header = _line(_header(record, name, len(recorded_turns)))
        return b"".join([line.member for line in (header, scenario, *recorded_turns, now)])

    def excess_turns(self, record: Record) -> int:
        """Returns how many of the earliest turns are past a file's limits. Raises `NotSaved`."""
        return _excess_turns(self._lines(record))

    def _lines(self, record: Record) -> list[_Line]:
        parts = (record.scenario, *record.recorded_turns, record.now)
        lines = [self._known.get(id(part)) or _line(part) for part in parts]
        self._known = {id(line.source): line for line in lines}
        return lines


def _excess_turns(lines: list[_Line]) -> int:
    turns, size, count = lines[1:-1], sum([line.size for line in lines]), 0
    while count < len(turns) and (size > MOST_BYTES or len(turns) - count > MOST_TURNS):
        size -= turns[count].size
        count += 1
    return count


def _header(record: Record, name: str, turns: int) -> Header:
    turn, outcome = record.now.turn, record.now.score.outcome
    return Header(
        name=name,
        saved=datetime.now(UTC),
        title=record.scenario.name[:_LONGEST_TITLE],
        rules=record.scenario.rules,
        round=turn.slot.round if turn.number else None,
        over=outcome is not None,
        winner=outcome.winner if outcome else None,
        controllers=record.controllers,
        seed=record.seed,
        map=hide_home(record.map),
        counts=record.counts,
        turns=turns,
    )


def write_battle(path: Path, record: Record, name: str = "") -> None:
    """Writes a battle file. Raises `NotSaved`."""
    write_file(path, BattleEncoder().pack(record, name))
