"""Marks on the board some commands that are not the player's own preview: a hint, or a turn in a review."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.ai.hint import CommandPreview
from game.ai.party.orders import PartyOrder
from game.battle import Unit
from game.grid.space import Path, Space, Square
from game.model.commands import Begin, Decline, Delay, Deploy, EndTurn, Leave, Ready
from game.model.phrases import capital
from game.model.prompts import Placing
from game.ui.battle.view.camera import middle_of
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.highlights import Highlight, HighlightStyle
from game.ui.battle.view.markup import Brackets, Markup, Stroke, Tag, ThingOutline
from game.ui.drawing import theme
from game.ui.drawing.theme import Color


class CommandLook(NamedTuple):
    color: Color
    icon: str
    dashed: bool = False
    prefix: str = ""
    """Goes before the words of each label."""


ADVISED = CommandLook(theme.ADVICE, "hint")
_PATH_WIDTH = 0.11
_WITHOUT_A_PLACE = {EndTurn: "End the turn", Leave: "Leave", Decline: "Let it go"}


def mark_commands(markup: Markup, previews: Sequence[CommandPreview], look: CommandLook = ADVISED) -> None:
    """Adds each command's path, the square where it ends, its area and its targets."""
    told = [each for each in previews if not isinstance(each.command, EndTurn | Decline | Begin)]
    labeled = [each for each in told if not each.prepares and (each.power or not each.path)]
    # A space has room for one label, and an attack says more than the mark or the stance before it.
    if any(each.power and each.power.offensive for each in labeled):
        labeled = [each for each in labeled if not each.power or each.power.offensive or each.power.affects == "allies"]
    for each in told or previews[-1:]:
        if each.path:
            jumps = isinstance(each.command, Deploy) or getattr(each.prompt, "manner", "") == "teleport"
            goes_on = any(later.path and later.unit.id == each.unit.id for later in told[told.index(each) + 1 :])
            _mark_path(markup, each.unit.space, each.path[-1:] if jumps else each.path, look, ends=not goes_on)
            if each.unit.id in previews[0].units and not (look.dashed or isinstance(each.command, Deploy)):
                markup.ghost = each.unit.id, each.end
        if each in labeled or each.verb or not told:
            _mark_action(markup, each, look, previews[0].units)
    if told and not labeled and told[-1].path and not isinstance(told[-1].command, Deploy):
        _label(markup, told[-1].end, "To here" if isinstance(told[-1].prompt, Placing) else "Move here", look)


def mark_order(markup: Markup, units: dict[int, Unit], order: PartyOrder, look: CommandLook = ADVISED) -> None:
    """Adds the path of the party's first member, everyone's square, and whom or what the order is about."""
    paths = [(units[unit].space, path) for unit, path in order.paths.items() if path]
    for space, path in paths[:1]:
        _mark_path(markup, space, path, look)
    ends = frozenset(at for space, path in paths[1:] for at in space.at(path[-1]).squares())
    markup.highlights.append(Highlight(_style(look, 0.25), ends))
    if (about := order.actor if order.thing is None else order.thing) is not None:
        if order.thing is None:
            markup.brackets.append(Brackets(units[about].space, look.color))
        else:
            markup.outlines.append(ThingOutline(about, "usable"))
        _label(markup, units[about].space, units[about].name, look)
    elif paths:
        _label(markup, paths[0][0].at(paths[0][1][-1]), "Go here", look)


def spots_of(markup: Markup) -> list[Spot]:
    """Returns the places that should be in view to see some marks, the labeled ones last."""
    ends = [spot for stroke in markup.strokes for spot in (stroke.spots[0], stroke.spots[-1])]
    return ends + [middle_of(tag.space) for tag in markup.tags]


def _style(look: CommandLook, tint: float) -> HighlightStyle:
    return HighlightStyle(look.color, tint, "dashed" if look.dashed else "solid")


def _around(area: frozenset[Square]) -> Space:
    """Returns a space as large as an area, so that its label stands beside it and hides nobody in it."""
    xs, ys = zip(*area, strict=True)
    return Space(min(xs), min(ys), min(max(xs) - min(xs), max(ys) - min(ys)) + 1)


def _label(markup: Markup, space: Space, words: str, look: CommandLook) -> None:
    if not any(tag.space == space and tag.color == look.color for tag in markup.tags):
        markup.tags.append(Tag(space, look.prefix + words, look.icon, look.color, solid=not look.dashed))


def _mark_path(markup: Markup, start: Space, path: Path, look: CommandLook, ends: bool = True) -> None:
    spots = tuple(middle_of(start.at(square)) for square in (start.square, *path))
    markup.strokes.append(Stroke(spots, look.color, _PATH_WIDTH * (0.7 if look.dashed else 1), look.dashed, arrow=ends))
    if ends:
        markup.highlights.append(Highlight(_style(look, 0.5), frozenset(start.at(path[-1]).squares())))


def _mark_action(markup: Markup, action: CommandPreview, look: CommandLook, known: Container[int]) -> None:
    """`known` has the units that are on the board before the first command."""
    command, here = action.command, action.end
    if isinstance(command, Begin):
        return
    name = action.power.name if action.power else ""
    words = _WITHOUT_A_PLACE.get(type(command)) or capital(action.verb) or name
    aims = [action.aim, *(stage.aim for stage in action.preview.stages if stage.after == "always" and not stage.open)]
    area = frozenset(at for aim in aims for at in aim.area)
    targets = action.targets or [unit for aim in aims for unit in action.targets_of(aim.odds)]
    spaces = [here if each.id == action.unit.id else each.space for each in targets]
    if isinstance(command, Decline) and isinstance(action.prompt, Placing):
        words = "Stay put"
    elif isinstance(command, Delay):
        words, spaces = "Delay until after", [action.units[command.after].space]
    markup.highlights += [Highlight(_style(look, 0.3), area)] * bool(area)
    if action.verb:  # brackets would miss a door that lies on the edge of its square
        markup.outlines += [ThingOutline(targets[0].id, "usable")] * (targets[0].id in known)
    for space in () if action.verb else spaces:
        markup.brackets.append(Brackets(space, look.color))
        if space != here and not area:
            aim = Stroke((middle_of(here), middle_of(space)), look.color, 0.06, look.dashed, arrow=True, trim=0.25)
            markup.strokes.append(aim)
    place = _around(area) if area and len(spaces) != 1 else spaces[0] if spaces else here
    _label(markup, place, f"Ready {words}" if isinstance(command, Ready) else words, look)
