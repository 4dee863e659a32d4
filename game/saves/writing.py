"""Turns a record into the bytes of a battle file."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from game.saves.boards import StoredBoard
from game.saves.container import MOST_BYTES, MOST_TURNS, Header, packed
from game.saves.files import NotSaved, write_atomically
from game.saves.record import Record

_LONGEST_TITLE = 200
_encode = msgspec.json.Encoder(enc_hook=StoredBoard.of).encode


class _Line(NamedTuple):
    source: object
    size: int
    member: bytes


def _line(source: object) -> _Line:
    text = _encode(source)
    return _Line(source, len(text) + 1, packed(text))


class BattleEncoder:
    """Packs one battle again and again. Only what is new since the last time is encoded."""

    def __init__(self) -> None:
        self._known: dict[int, _Line] = {}

    def pack(self, record: Record, name: str = "") -> bytes:
        """Returns the file's bytes. Past the size limit it leaves out the earliest turns, so that it always loads."""
        try:
            lines = [self._known.get(id(part)) or _line(part) for part in (record.scenario, *record.recorded_turns)]
            self._known = {id(line.source): line for line in lines}
            scenario, *recorded_turns = lines
            now = _line(record.now)
            recorded_turns = _latest(recorded_turns[-MOST_TURNS:], MOST_BYTES - scenario.size - now.size)
            header = _line(_header(record, name, len(recorded_turns)))
        except UnicodeEncodeError as error:
            raise NotSaved(f"Could not save the battle: the name {error.object!a} is not valid text.") from error
        return b"".join([line.member for line in (header, scenario, *recorded_turns, now)])


def _latest(lines: list[_Line], room: int) -> list[_Line]:
    excess, first = sum([line.size for line in lines]) - room, 0
    while excess > 0 and first < len(lines):
        excess -= lines[first].size
        first += 1
    return lines[first:]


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
        map=record.map,
        turns=turns,
    )


def write_battle(path: Path, record: Record, name: str = "") -> None:
    """Writes a battle file atomically. Raises `NotSaved`."""
    write_atomically(path, BattleEncoder().pack(record, name))
