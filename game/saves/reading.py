"""Reads a battle file into a record, upgraded and checked."""

from functools import cache
from pathlib import Path
from types import GenericAlias
from typing import Any, NamedTuple, get_type_hints

import msgspec
from msgspec.structs import asdict

from game.battle import Snapshot
from game.grid.board import Board
from game.model.scenario import Scenario
from game.paths import expand_home
from game.rules import registry
from game.saves.boards import StoredBoard
from game.saves.checks.records import check_record
from game.saves.container import CorruptFile, Header, read_container, reading
from game.saves.migrations import upgraded
from game.saves.record import Record, RecordedTurn, with_figures


class SavedBattle(NamedTuple):
    path: Path
    header: Header
    record: Record


def read_battle(path: Path, *, past: bool = True) -> SavedBattle:
    """Reads a battle. Raises `UnusableSave`. Without its `past` it is quick, however long the battle."""
    container = read_container(path)
    with reading(path):
        header, scenario, recorded_turns, now = upgraded(container if past else container._replace(recorded_turns=[]))
        record = Record(
            scenario=_scenario(header.rules, scenario),
            controllers=header.controllers,
            seed=header.seed,
            map=expand_home(header.map),
            counts=header.counts,
            recorded_turns=tuple([msgspec.json.decode(line, type=RecordedTurn) for line in recorded_turns]),
            now=msgspec.json.decode(now, type=Snapshot),
        )
        check_record(record)
        if header.over != (record.now.score.outcome is not None):
            raise CorruptFile("its first line and its last disagree on whether it is over")
    return SavedBattle(path, header, record)


@cache
def scenario_type(rules: str) -> type[Scenario]:
    """Returns the type of a scenario whose creatures and powers have a rule set's own numbers."""
    creature = registry.rule_set(rules).creature_type
    fields: list[Any] = [
        ("creatures", GenericAlias(dict, (str, creature))),
        ("powers", get_type_hints(creature)["powers"], ()),
    ]
    return msgspec.defstruct("Scenario", fields, bases=(Scenario,), kw_only=True)  # type: ignore[return-value]


def _scenario(rules: str, line: bytes) -> Scenario:
    if rules not in registry.NAMES:
        raise CorruptFile(f"there is no rule set {rules!r}")
    scenario = msgspec.json.decode(line, type=scenario_type(rules), dec_hook=_board)
    if scenario.rules != rules:
        raise CorruptFile("it names two rule sets")
    return with_figures(Scenario(**asdict(scenario)), expand_home)


def _board(_: type, stored: object) -> Board:
    return msgspec.convert(stored, StoredBoard).board()
