"""Puts commands into a short line of words, such as "Move beside Runt 2, then use Cleave"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

from game.ai.hint.previews import CommandPreview, preview_plan
from game.battle import Battle, Unit
from game.grid.space import Space, distance
from game.model.commands import (
    Begin,
    Charge,
    Command,
    Decline,
    Delay,
    Deploy,
    EndTurn,
    Interact,
    Leave,
    Move,
    Place,
    Ready,
    Run,
    Shift,
)
from game.model.phrases import capital, counted, listed
from game.model.powers import AREAS
from game.model.prompts import Choosing, Placing, Reacting

_MOST_NAMES = 3


def describe_plan(battle: Battle, commands: Sequence[Command]) -> str:
    """Returns the words for commands that could be given from this position. The battle stays as it is."""
    return describe_commands(preview_plan(battle, commands))


def describe_commands(previews: Sequence[CommandPreview]) -> str:
    """Returns the words for previewed commands, with a capital and no full stop."""
    if len(previews) > 1 and isinstance(previews[-1].command, EndTurn):
        previews = previews[:-1]
    repeats = [(phrase, len(list(same))) for phrase, same in groupby(_phrases(previews))]
    *first, last = [phrase + {1: "", 2: " twice"}.get(times, f" {times} times") for phrase, times in repeats] or [""]
    return capital(f"{', '.join(first)}, then {last}" if first else last)


def _phrases(previews: Sequence[CommandPreview]) -> Iterator[str]:
    previews = [each for each, after in zip_longest(previews, previews[1:]) if not _is_aimed_by(each, after)]
    named: Unit | None = None
    for kind, run in groupby(previews, key=lambda each: Move if isinstance(each.command, Move) else type(each.command)):
        alike = list(run)
        if kind is Deploy:
            yield f"rearrange {names([each.unit for each in alike])}"
        elif kind is Move:
            later = previews[previews.index(alike[-1]) + 1 :]
            place, named = _destination(alike[0].unit, alike[-1], later, sum(len(each.path) for each in alike))
            verbs = {{Shift: "shift", Run: "run"}.get(type(each.command), "move") for each in alike}
            yield f"{verbs.pop() if len(verbs) == 1 else 'move'} {place}"
        else:
            for each in alike:
                by_ally = each.unit.id != previews[0].unit.id and each.power is not None
                yield f"have {each.unit.name} " * by_ally + _action(each, named, alone=len(previews) == 1)
                named = None


def _is_aimed_by(use: CommandPreview, stage: CommandPreview | None) -> bool:
    """Whether a power only leads to a stage of the same name, whose words say more."""
    same_name = stage and use.power and stage.power and use.power.name == stage.power.name
    return bool(stage and same_name and isinstance(stage.prompt, Choosing) and use.power and not use.power.attack)


def names(units: Sequence[Unit], plural: str = "creatures") -> str:
    """Returns the names of a few units, or the number of many."""
    distinct = list({unit.id: unit.name for unit in units}.values())
    return listed(distinct) if len(distinct) <= _MOST_NAMES else f"{len(distinct)} {plural}"


def enemies_of(preview: CommandPreview) -> list[Unit]:
    """Returns the enemies of a command's creature, starting with the nearest to where the command leaves it."""
    others = [each for each in preview.units.values() if each.up and each.side and each.side != preview.unit.side]
    return sorted(others, key=lambda each: distance(preview.end, each.space))


def is_on_objective(unit: Unit, space: Space) -> bool:
    return any(at in each.squares for each in unit.scenario.objectives for at in space.squares())


def _destination(
    unit: Unit, move: CommandPreview, later: Sequence[CommandPreview], squares: int
) -> tuple[str, Unit | None]:
    """Returns where a move ends, and the unit that those words name."""
    start, end, far = unit.space, move.end, counted(squares, "square")
    wanted = next(([*each.targets] for each in later if each.targets), [])
    wanted = [each for each in wanted if each.id != unit.id and len(wanted) == 1]
    if any(isinstance(each.command, Leave) for each in later):
        return "onto the exit", None
    if wanted and distance(end, wanted[0].space) <= 1 < distance(start, wanted[0].space):
        return f"beside {wanted[0].name}", wanted[0]
    if is_on_objective(unit, end) and not is_on_objective(unit, start):
        return "onto the objective", None
    if wanted and distance(end, wanted[0].space) <= 1:
        return f"{far} around {wanted[0].name}", wanted[0]
    if not (enemies := enemies_of(move)):
        return far, None
    if not wanted and distance(end, enemies[0].space) == 1 < distance(start, enemies[0].space):
        return f"beside {enemies[0].name}", enemies[0]
    left = min(enemies, key=lambda each: distance(start, each.space))
    if distance(end, enemies[0].space) > distance(start, left.space):
        return f"{far} away from {left.name}", None
    nearer = distance(start, enemies[0].space) - distance(end, enemies[0].space)
    if 2 * nearer > squares and not any(each.targets for each in later):
        return f"{far} toward {enemies[0].name}", None
    return far, None


def _action(preview: CommandPreview, named: Unit | None, alone: bool) -> str:
    command, prompt, targets = preview.command, preview.prompt, preview.targets
    whom = "" if named and [each.id for each in targets] == [named.id] else names(targets)
    match command:
        case Begin():
            return "begin as you stand" if alone else "begin"
        case EndTurn():
            return "stay here and end the turn"
        case Delay():
            return f"delay until after {preview.units[command.after].name}"
        case Leave():
            return "leave by the exit" if alone else "leave"
        case Interact():
            return f"{preview.verb} {whom or 'it'}"
        case Charge():
            return f"charge {names(targets)}"
        case Ready() if preview.power:
            return f"ready {preview.power.name}"
        case Place() if isinstance(prompt, Placing):
            return _placing(preview, prompt)
        case Decline() if isinstance(prompt, Placing):
            return f"leave {preview.unit.name} in place"
        case Decline():
            return f"let {preview.power.name} go" if preview.power else "skip it"
    return _use(preview, whom) if preview.power else "resign"


def _placing(preview: CommandPreview, prompt: Placing) -> str:
    own = preview.unit.id == prompt.source
    verb, whom = "move" if prompt.manner == "walk" else prompt.manner, "" if own else f" {preview.unit.name}"
    risks = {risk.cause for risk in preview.preview.risks if risk.unit == preview.unit.id}
    squares = distance(preview.unit.space, preview.end) if prompt.manner == "teleport" else len(preview.path)
    if "fall" in risks:
        return f"{verb}{whom} over the edge"
    if "hazard" in risks and preview.unit.side != prompt.side:
        return f"{verb}{whom} into the hazard"
    return f"{verb}{whom} {_destination(preview.unit, preview, (), squares)[0] if own else counted(squares, 'square')}"


def _use(preview: CommandPreview, whom: str) -> str:
    power, prompt, targets = preview.power, preview.prompt, preview.targets
    assert power
    if isinstance(prompt, Reacting) and prompt.cause == "opportunity":
        return f"take the opportunity attack on {whom}"
    if "prone" in power.needs and power.group == "action":
        return "stand up"
    if [each.id for each in targets] == [preview.unit.id]:
        return f"use {power.name}"
    if not 0 < len(targets) <= _MOST_NAMES or power.shape == "personal" or "holder" in power.needs:
        return f"use {power.name}"
    if power.group == "basic" and power.shape not in AREAS:
        return f"attack {whom} with {power.name}" if whom else f"attack with {power.name}"
    return f"use {power.name} on {whom}" if whom else f"use {power.name}"
