"""Writes the sample battles and run that later versions must still open, and the schema of the current version.

Run `python -m tools.samples` after changing the format. It never replaces a sample.
"""

from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

import msgspec
from msgspec import inspect

from game.ai.levels import computer
from game.battle import Battle
from game.campaign import play
from game.campaign.adventure import CAMPAIGN, load_adventure
from game.campaign.computer import choose
from game.campaign.simulation import fight
from game.campaign.storage import StoredRun
from game.content.maps import load_map
from game.model.commands import Walk
from game.model.prompts import Acting, Reacting
from game.rules.registry import NAMES
from game.saves import run_folder
from game.saves.container import SUFFIX, VERSION
from game.saves.files import discard_lock
from game.saves.reading import scenario_type
from game.saves.record import Record, RecordedTurn
from game.saves.writing import write_battle

FOLDER = Path(__file__).parent.parent / "tests" / "saves" / "samples"
_MAPS = {"d20": "ford", "glance": "arena", "percentile": "wombats"}
_RUN_SEED, _BATTLES_BEFORE_CAMP = 3, 3
_FIRST_ROUND = 3
_DUNGEON, _DISCOVERIES = "crypt", 2


def saved_types() -> list[inspect.StructType | inspect.NamedTupleType]:
    """Returns every struct that a battle file can hold."""
    return list(_structs(inspect.multi_type_info([RecordedTurn, *map(scenario_type, NAMES)]), set()))


def schema() -> list[str]:
    """Returns a line for each saved struct: its tag, its fields and their defaults. No class name is in it."""
    lines = set()
    for kind in saved_types():
        tag = f"{kind.tag_field} {kind.tag}: " if getattr(kind, "tag", None) else ""
        lines.add(tag + " ".join(sorted(map(_field, kind.fields))))
    return sorted(lines)


def _field(field: inspect.Field) -> str:
    if field.required:
        return field.encode_name
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    return f"{field.encode_name}={msgspec.json.encode(default).decode()}"


def _structs(parts: object, seen: set[type]) -> Iterator[inspect.StructType | inspect.NamedTupleType]:
    if isinstance(parts, inspect.StructType | inspect.NamedTupleType):
        if parts.cls in seen:
            return
        seen.add(parts.cls)
        yield parts
    if isinstance(parts, inspect.Type | inspect.Field):
        parts = msgspec.structs.astuple(parts)
    for part in parts if isinstance(parts, tuple) else ():
        yield from _structs(part, seen)


def sample(rules: str) -> Record:
    """A few rounds into a battle, with a reaction prompt open."""
    loaded = load_map(_MAPS[rules])
    for seed in count(1):
        with Battle(loaded.playable(), seed) as battle:
            record, player = Record.begin(battle, dict.fromkeys(loaded.sides, "person"), loaded.path), computer("easy")
            while battle.prompt:
                late = battle.round >= _FIRST_ROUND
                if late and isinstance(battle.prompt, Reacting):
                    return record
                record = record.play(battle, (late and _provoking(battle)) or player.choose(battle))
    raise AssertionError


def _provoking(battle: Battle) -> Walk | None:
    walks = (command for command in battle.legal_commands() if isinstance(command, Walk))
    acting = isinstance(battle.prompt, Acting)
    return next((walk for walk in walks if acting and battle.preview(walk).provocations), None)


def dungeon_sample() -> Record:
    """A dungeon with some of its rooms revealed, the rest still dark, and a reaction prompt open."""
    loaded = load_map(_DUNGEON)
    with Battle(loaded.playable(), 1) as battle:
        record, player = Record.begin(battle, dict.fromkeys(loaded.sides, "person"), loaded.path), computer("normal")
        while battle.prompt and not (battle.discoveries >= _DISCOVERIES and isinstance(battle.prompt, Reacting)):
            record = record.play(battle, player.choose(battle))
    return record


def write_run_sample(folder: Path) -> None:
    """Writes a run of the campaign that has passed its first camp, with its next road taken."""
    adventure = load_adventure(CAMPAIGN)
    run = play.new_run(adventure, _RUN_SEED, "mild")
    while not (run.road and len(run.story) > _BATTLES_BEFORE_CAMP):
        run = fight(adventure, run) if run.road else choose(adventure, run)
    with closing(StoredRun(adventure, run, folder)) as stored:
        stored.save(run)
    discard_lock(folder / run_folder.RUN_FILE)


def main() -> None:
    if not (path := FOLDER / f"run-{run_folder.VERSION}").exists():
        write_run_sample(path)
    if not (path := FOLDER / f"{VERSION}-dungeon{SUFFIX}").exists():
        write_battle(path, dungeon_sample(), "Sample of a dungeon")
    for rules in NAMES:
        if not (path := FOLDER / f"{VERSION}-{rules}{SUFFIX}").exists():
            write_battle(path, sample(rules), f"Sample of {rules}")
    (FOLDER / f"{VERSION}-schema.txt").write_text("\n".join(schema()) + "\n", "utf-8")


if __name__ == "__main__":
    main()
