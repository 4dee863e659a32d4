"""`bloodied check`: what the game reads in a map, and any problems."""

import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pygame
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.cli.checksums import PICTURES
from game.cli.output import say_json
from game.cli.output_files import OutputFile, results_apart_from
from game.cli.styled import show, table
from game.content.maps import LoadedMap, load_map
from game.content.maps.checks import invulnerability_notes
from game.content.maps.parsed_map import shown_name
from game.content.maps.units import space_of
from game.grid.board import TERRAINS
from game.model.errors import BadInput
from game.model.phrases import counted
from game.ui.mapview.sprites import picture_problems

UNPLAYABLE = 1


def check(
    map: str,
    /,
    *,
    json: bool = False,
    picture: Path | None = None,
    plain: bool = False,
    force: bool = False,
    rules: str | None = None,
) -> int:
    """Report what the game reads in a map, and any problems.

    Parameters
    ----------
    map
        A Tiled map, or the name of a bundled one.
    json
        Print the report as JSON.
    picture
        Draw the map to this file, with its terrain and units marked.
    plain
        Draw only the map's own art, as Tiled exports it.
    force
        Let --picture replace a file that it did not write.
    rules
        Check it for another rule set.
    """
    if plain and not picture:
        raise BadInput("--plain changes how the picture is drawn. Add --picture FILE.")
    if force and not picture:
        raise BadInput("--force lets the picture replace a file. Add --picture FILE.")
    loaded = load_map(map, rules)
    if loaded.scenario:
        loaded = replace(loaded, notes=(*loaded.notes, *invulnerability_notes(loaded.scenario)))
    loaded = replace(loaded, problems=(*loaded.problems, *picture_problems(loaded)))
    file = _save_picture(loaded, picture, plain, force) if picture else None
    with results_apart_from(file):
        if json:
            say_json(_report(loaded))
        else:
            show(*_summary(loaded))
    return UNPLAYABLE if loaded.problems else 0


def _report(loaded: LoadedMap) -> dict[str, object]:
    board = loaded.board
    units = [
        {"name": setup.name, "kind": setup.kind, "side": setup.side}
        | space_of(setup, loaded.catalog)._asdict()
        | {"hp": setup.hp, "leader": setup.leader}
        | {"conditions": [name for status_effect in setup.conditions for name in status_effect.conditions]}
        for setup in loaded.units
    ]
    return {
        "name": loaded.name,
        "rules": loaded.rules,
        "columns": board.columns,
        "rows": board.rows,
        "playable": not loaded.problems,
        "terrain": board.terrain,
        "hazards": [{"x": x, "y": y} | hazard._asdict() for (x, y), hazard in board.hazards.items()],
        "sides": loaded.sides,
        "units": units,
        "zones": [{"side": zone.side, "squares": zone.squares} for zone in loaded.parsed.zones],
        "objectives": [{"rounds": held.rounds, "squares": held.squares} for held in loaded.parsed.objectives],
        "problems": loaded.problems,
        "notes": loaded.notes,
    }


def _summary(loaded: LoadedMap) -> Iterator[RenderableType]:
    board = loaded.board
    slant = ", isometric" if loaded.art.projection.isometric else ""
    yield Text.assemble((loaded.name, "bold"), f": {board.columns} x {board.rows} squares{slant}, {loaded.rules} rules")
    counts = Counter(terrain for row in board.terrain for terrain in row)
    yield Text("Terrain: " + ", ".join(f"{counts[kind]} {kind}" for kind in TERRAINS if counts[kind]))
    yield from map(Text, _goals(loaded))
    if loaded.units:
        yield from ("", _unit_table(loaded))
    for heading, style, lines in (("Notes", "yellow", loaded.notes), ("Problems", "red", loaded.problems)):
        if lines:
            yield Text(f"\n{heading}", style=f"bold {style}")
            yield from (Text(f"- {line}") for line in lines)
    count = len(loaded.problems)
    verdict = f"It cannot be played: {counted(count, 'problem')}." if count else "Ready to play."
    yield Text(f"\n{verdict}", style="bold red" if count else "bold green")


def _goals(loaded: LoadedMap) -> Iterator[str]:
    for zone in loaded.parsed.zones:
        yield f"Deploy zone: {len(zone.squares)} squares for {zone.side}"
    for held in loaded.parsed.objectives:
        yield f"Objective: {len(held.squares)} squares, to be held for {counted(held.rounds, 'round')}"
    if scenario := loaded.scenario:
        ending = f"{scenario.winner_at_limit} win" if scenario.winner_at_limit else "a draw"
        yield f"Round limit: {scenario.round_limit}, then {ending}"
        starts = (("Surprised", scenario.surprised), ("Watching", scenario.watching))
        yield from (f"{what}: {side}" for what, side in starts if side)


def _unit_table(loaded: LoadedMap) -> Table:
    units = table("Side", "Name", "Kind", "Square", "")
    for setup in loaded.units:
        size = space_of(setup, loaded.catalog).size
        remarks = [f"{size} x {size}"] * (size > 1) + ["leader"] * setup.leader
        remarks += [f"{setup.hp} hp"] * bool(setup.hp) + [
            status_effect.name.lower() for status_effect in setup.conditions
        ]
        cells = setup.side, setup.name, shown_name(setup.kind), str(setup.square), ", ".join(remarks)
        units.add_row(*cells)
    return units


def _save_picture(loaded: LoadedMap, path: Path, plain: bool, force: bool) -> OutputFile:
    file_format = PICTURES.get(path.suffix.lower())
    if not file_format:
        raise BadInput(f"{path}: end the picture's name with one of {', '.join(PICTURES)}.")
    file = OutputFile("--picture", path, file_format.has_checksum, loaded, force)
    file.check()

    from game.ui.mapview.chart import chart
    from game.ui.mapview.painter import map_picture

    surface, encoded = map_picture(loaded.parsed.tiled) if plain else chart(loaded), io.BytesIO()
    try:
        pygame.image.save(surface, encoded, path.name)
    except pygame.error as error:
        raise BadInput(f"{path}: the picture cannot be written: {error}.") from None
    file.write(file_format.with_checksum(encoded.getvalue()))
    return file
