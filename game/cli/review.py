"""`bloodied review`: each side's chance through a saved battle, its dice against its choices, and its key turns."""

import time
from collections.abc import Iterator
from pathlib import Path

import msgspec
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from game.cli.output import say_json
from game.cli.replay import file_of
from game.cli.styled import command_line, progress_bar, show, table
from game.cli.text_graph import text_graph
from game.model.phrases import counted, listed, percent, side_name, signed
from game.saves.narration import round_name
from game.saves.reading import read_battle
from game.simulation.review import KeyTurn, Mistake, Review, TurnReview, wording
from game.tasks import Task

_BAR_SECONDS = 0.1
_GRAPH_ROWS = {True: 8, False: 4}
"""By whether one graph tells all, as it does for two sides."""


def review(save: Path, /, *, json: bool = False) -> int:
    """Show how much of a saved battle was dice, and how much was choices.

    Parameters
    ----------
    save
        A battle file: a save, an autosave, or one from `simulate --save`. Or the name that you saved it under.
    json
        Print the review as JSON.
    """
    reviewed = Review(read_battle(file_of(save)).record)
    _run(reviewed)
    if json:
        say_json(fields(reviewed))
    else:
        show(*report(reviewed, str(save)))
    return 0


def _run(reviewed: Review) -> None:
    task = Task(reviewed.run)
    with progress_bar() as bar:
        row = bar.add_task("Reviewing", total=1)
        try:
            while not task.run(time.perf_counter() + _BAR_SECONDS):
                bar.update(row, completed=reviewed.progress)
        finally:
            task.cancel()


def fields(reviewed: Review) -> dict[str, object]:
    record, outcome = reviewed.record, reviewed.record.now.score.outcome
    return {
        "name": record.scenario.name,
        "rules": record.scenario.rules,
        "sides": reviewed.sides,
        "players": record.controllers,
        "over": outcome is not None,
        "winner": outcome and outcome.winner,
        "totals": {
            side: {**msgspec.structs.asdict(split), "choices": split.choices, "verdict": reviewed.verdict(side)}
            for side, split in reviewed.splits.items()
        },
        "turns": [_turn_fields(turn) for turn in reviewed.turns],
        "key_turns": [{"turn": each.turn.number, "kind": each.kind, "text": each.text} for each in reviewed.key_turns],
    }


def _turn_fields(turn: TurnReview) -> dict[str, object]:
    return {
        "turn": turn.number,
        "round": turn.round,
        "side": turn.side,
        "unit": turn.unit,
        "chances": turn.chances,
        "luck": turn.luck,
        "split": turn.split and msgspec.structs.asdict(turn.split),
        "resigned": turn.resigned,
        "lost": turn.lost,
        "noise": turn.noise,
        "mistake": turn.mistake is not None,
        "better": turn.mistake and _mistake_fields(turn, turn.mistake),
    }


def _mistake_fields(turn: TurnReview, mistake: Mistake) -> dict[str, object]:
    return {
        "after": mistake.moment - turn.moment,
        "commands": msgspec.to_builtins(mistake.better),
        "text": mistake.better_words,
        "chance": mistake.better_chance,
        "played_commands": msgspec.to_builtins(mistake.played),
        "played_text": mistake.played_words,
        "played_chance": mistake.played_chance,
    }


def report(reviewed: Review, save: str) -> Iterator[RenderableType]:
    """Yields the review as text and tables. The verdict comes last, where it stays on screen."""
    record, side = reviewed.record, reviewed.side
    players = " against ".join(f"{side_name(each)} ({record.controllers[each]})" for each in reviewed.sides)
    turns = counted(reviewed.turns[-1].number if reviewed.turns else 0, "turn")
    yield Text.assemble((record.scenario.name, "bold"), f": {players}, {turns}\n")
    if not reviewed.turns:
        chances = ", ".join(f"{side_name(each)} {percent(chance)}" for each, chance in reviewed.last_chances.items())
        yield f"No turn has been played. The chances to win: {chances}."
        return
    has_two_sides = len(reviewed.sides) == 2
    for each in (side,) if has_two_sides else reviewed.sides:
        yield Text(f"{side_name(each)}: chance to win", style="bold")
        yield "\n".join(text_graph(reviewed, each, _GRAPH_ROWS[has_two_sides])) + "\n"
    yield from _key_turns(reviewed, save)
    yield _split_table(reviewed)
    yield Text(wording.BASELINE, style="dim")
    yield f"\n{reviewed.summary(side)}"
    yield Text(reviewed.verdict(side), style="bold")


def _key_turns(reviewed: Review, save: str) -> Iterator[RenderableType]:
    if reviewed.key_turns:
        yield Text("The turns that mattered", style="bold")
    for mark, key_turn in enumerate(reviewed.key_turns, 1):
        yield f"{mark}. {_heading(key_turn)}\n   {key_turn.text}"
    if not any(turn.mistake for turn in reviewed.turns):
        yield wording.NO_MISTAKES
    listed_turns = {each.turn.index for each in reviewed.key_turns if each.kind == "mistake"}
    if more := [str(turn.number) for turn in reviewed.turns if turn.mistake and turn.index not in listed_turns]:
        where = f"in turn{'s' * (len(more) > 1)} {listed(more)}"
        yield f"{counted(len(more), 'more mistake')}, {where}. The window's graph and --json have them all."
    if reviewed.key_turns:
        yield Text(f"To see or take over these turns, choose Review in: {command_line('replay', save)}", style="dim")
    yield ""


def _heading(key_turn: KeyTurn) -> str:
    turn = key_turn.turn
    luck = "good luck" if turn.luck > 0 else "bad luck"
    what = luck if key_turn.kind == "luck" else f"a {key_turn.kind}"
    return f"Turn {turn.number}, {round_name(turn.round).lower()}, {turn.unit} ({side_name(turn.side)}): {what}"


def _split_table(reviewed: Review) -> Table:
    whole = {side: wording.whole_points(split) for side, split in reviewed.splits.items()}
    found = any(each["discoveries"] for each in whole.values())
    headings = {part: name for part, name in wording.PART_NAMES.items() if found or part != "discoveries"}
    numbers = ("Start", *headings.values(), "End" if reviewed.record.now.score.outcome else "Now", "Mistakes")
    rows = table("Side", *numbers, numbers=numbers)
    for side, points in whole.items():
        parts = [signed(points[part]) if points[part] else "0" for part in headings]
        mistakes = sum(turn.side == side and turn.mistake is not None for turn in reviewed.turns)
        rows.add_row(side_name(side), f"{points['start']}%", *parts, f"{points['end']}%", str(mistakes))
    return rows
