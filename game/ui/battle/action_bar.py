"""The bar along the bottom: who is deciding, and the buttons for what they can do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.model.heroes import POTION
from game.model.phrases import capital
from game.model.powers import Power
from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.battle.abilities import Ability
from game.ui.battle.bar_buttons import BUTTON_TEXT, GAP, SHORT, AbilityButton, undo_button
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Deployment, Placement, Reaction
from game.ui.battle.dialogs import ability_info
from game.ui.battle.exploring import Exploring
from game.ui.battle.exploring_bar import exploring_widgets
from game.ui.battle.hover import HoverView
from game.ui.battle.panels.cards import unit_header
from game.ui.battle.panels.info import Note, Title, shrink_to_fit
from game.ui.battle.prompt_bars import deployment_widgets, placement_widgets, reaction_widgets, stage_widgets
from game.ui.battle.stage_choice import StageChoice
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.state import DisplayUnit
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Style
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Drawing, Widget, panel

END_TURN, SKIP = "End turn", "Skip"

_CARD, _CONFIRM_WIDTH, _NARROWEST_POWER, _WIDEST_POWER = 232, 128, 56, 132
_WAYPOINT = "Pick a square for the path to go through, to take another way than the one that provokes least."


def bar_widgets(controller: BattleController, rect: Rect, hover: HoverView) -> Iterator[Widget]:
    decision, active = controller.decision, controller.display.active
    rect = inset(rect, 6, 0)
    rect.height -= 6
    unit = controller.display.units[decision.subject.id] if decision and decision.subject else active
    urgent = (
        isinstance(decision, Reaction | Placement | StageChoice) and controller.match.looks[decision.prompt.side].color
    )
    yield panel(rect, edge=urgent or theme.RAISED)
    rect = inset(rect, 8, 7)
    if unit:
        yield Drawing(cut_left(rect, _CARD, 12), partial(_paint_card, controller, unit))
    confirm = cut_right(rect, _CONFIRM_WIDTH, 12)
    if isinstance(decision, Reaction):
        yield from reaction_widgets(controller, decision, rect, confirm)
    elif isinstance(decision, Placement):
        yield from placement_widgets(controller, decision, rect, confirm)
    elif isinstance(decision, StageChoice):
        yield from stage_widgets(controller, decision, rect, confirm)
    elif isinstance(decision, Deployment):
        yield from deployment_widgets(controller, decision, rect, confirm)
    elif isinstance(turn := controller.last_turn, Exploring) and controller.exploring and not turn.alone:
        yield from exploring_widgets(controller, turn, rect, confirm, partial(_button, controller, turn, hover))
    elif turn and (decision or _still_playing(controller, turn)):
        yield from _abilities(controller, turn, rect, hover)
        yield from _end_turn(controller, turn, confirm)
    else:
        yield from _waiting(controller, rect, confirm)


def _still_playing(controller: BattleController, turn: TurnDecision) -> bool:
    active = controller.display.active
    return active is not None and active.id == turn.unit.id and active.side == turn.unit.side


def _paint_card(controller: BattleController, unit: DisplayUnit, canvas: Canvas, rect: Rect) -> None:
    row, battle = unit_header(unit, controller.match.looks[unit.side]), controller.battle
    row.draw(canvas, cut_top(rect, row.height(canvas, rect.width), gap=4))
    if not battle.active or battle.active.id != unit.id or not battle.active.present:
        return
    left = battle.rules.actions_left(battle.active.capabilities, battle.turn.budget)
    for (name, count), cell in zip(left, columns(rect, len(left), 4), strict=True):
        canvas.panel(cell, theme.LIGHT if count else theme.SUNKEN, None if count else theme.RAISED, radius=5)
        words = f"{name} ×{count}" if count > 1 else name
        style = shrink_to_fit(canvas, words, Style(13, "bold", theme.DARK if count else theme.FAINT), cell.width - 6)
        written = canvas.text(words, cell, style, "center")
        if not count:
            canvas.fill(Rect(written.left - 2, cell.centery, written.width + 4, 1), theme.FAINT)


def _abilities(controller: BattleController, turn: TurnDecision, rect: Rect, hover: HoverView) -> Iterator[Widget]:
    row, numbered = cut_bottom(rect, SHORT, GAP), turn.abilities.numbered
    rect.width = min(rect.width, len(numbered) * (_WIDEST_POWER + GAP) - GAP)
    boxes = _boxes(rect, [AbilityButton.tall_width(controller.app.canvas, each.name) for each in numbered])
    for ability, box, hotkey in zip(numbered, boxes, actions.POWERS, strict=False):
        yield _button(controller, turn, hover, ability, box, hotkey)
    yield from _lower_row(controller, turn, row, hover)


def _boxes(rect: Rect, needed: list[int]) -> list[Rect]:
    """Divides a row equally, except that a long name takes what it needs from the others, if they can spare it."""
    room = rect.width - GAP * (len(needed) - 1)
    for usual in range(room // max(len(needed), 1), _NARROWEST_POWER - 1, -1):
        widths = [max(usual, each) for each in needed]
        if sum(widths) <= room:
            return [cut_left(rect, width, GAP) for width in widths]
    return columns(rect, len(needed), GAP)


def _lower_row(controller: BattleController, turn: TurnDecision, row: Rect, hover: HoverView) -> Iterator[Widget]:
    """Yields the moves, the waypoint, and as many other actions as leave room for More."""
    width, button = partial(AbilityButton.width, controller.app.canvas), partial(_button, controller, turn, hover)

    def slot(words: str, hotkey: Action | None = None) -> Rect:
        return cut_left(row, width(words, hotkey), GAP)

    moves = [(each.name, actions.MOVES[each.verb]) for each in turn.abilities.move_kinds]
    wanted = (
        *moves,
        ("Via", actions.WAYPOINT),
        *((each.name, turn.abilities.hotkey_for(each)) for each in turn.abilities.essential),
        *[("Party", actions.ALONE)] * isinstance(turn, Exploring),
        ("More", actions.MORE),
    )
    named = sum(width(*each) + GAP for each in wanted) <= row.width  # or else the moves keep only their icons and keys
    if isinstance(turn, Exploring):
        yield AbilityButton(
            slot("Party", actions.ALONE), "Party", controller.toggle_alone, icon="flag", hotkey=actions.ALONE
        )
    for ability, (name, hotkey) in zip(turn.abilities.move_kinds, moves, strict=True):
        yield replace(button(ability, slot(name * named, hotkey), hotkey), label=name * named)
    about, pin = (Title("Waypoint", "pinned"), Note(_WAYPOINT, theme.LIGHT)), partial(_pin, controller)
    why_not = capital(turn.why_no_move)
    via = AbilityButton(
        slot("Via" * named, actions.WAYPOINT),
        "Via" * named,
        pin,
        name="Via",
        icon="pinned",
        hotkey=actions.WAYPOINT,
        why_not=why_not,
    )
    yield replace(via, info=lambda: about, chosen=turn.pinning)
    for ability in turn.abilities.on_bar:
        key, spare = turn.abilities.hotkey_for(ability), row.width - GAP - width("More", actions.MORE)
        label = ability.name if width(ability.name, key) <= spare or not ability.verb_label else ability.verb_label
        if width(label, key) > spare:
            break
        yield replace(button(ability, slot(label, key), key), label=label)
    if turn.abilities.actions:
        yield AbilityButton(slot("More", actions.MORE), "More", controller.more, icon="menu", hotkey=actions.MORE)


def _button(
    controller: BattleController,
    turn: TurnDecision,
    hover: HoverView,
    ability: Ability,
    box: Rect,
    hotkey: Action | None = None,
) -> AbilityButton:
    run = controller.match.run
    lasting = run.power_rows(turn.unit.kind, ability.power) if run and not ability.why_not else ()
    return AbilityButton(
        box,
        ability.name,
        partial(controller.choose, ability),
        icon=ability.icon,
        info=lambda: ability_info(turn, ability) + lasting,
        chosen=ability == turn.ability and controller.decision is turn,
        note=_cost(turn, ability.power),
        outlined=hover.power is not None and ability.power == hover.power,
        by_keys=controller.app.using_keys,
        urgent=ability in turn.abilities.urgent or (ability.verb == "interact" and ability.thing is None),
        odds=dict(hover.offers).get(ability.power.key, "") if ability.power else "",
        why_not=ability.why_not,
        hotkey=hotkey,
        name=f"power {ability.power.key}" if ability.power else ability.label or ability.verb,
    )


def _pin(controller: BattleController) -> None:
    """Sets a waypoint: under the cursor at once for the key, or at the next click for the button."""
    controller.pin(controller.cursor.square if controller.app.using_keys else None)


def _cost(turn: TurnDecision, power: Power | None) -> str:
    """Returns what sets it apart from an attack that can be made every turn."""
    if power is None:
        return ""
    if power.mana:
        return f"{power.mana} mana"
    if power.uses > 1:
        return f"{turn.unit.uses_left(power)} left"
    if power.usage != "at_will":
        words = {"recharge": "recharge", "once_a_round": "1/round", "daily": "daily"}
        return POTION if power.source == POTION else words.get(power.usage, "once")
    return "" if power.action == "standard" else power.action.replace("_turn", "")


def _end_turn(controller: BattleController, turn: TurnDecision, rect: Rect) -> Iterator[Widget]:
    yield undo_button(controller, cut_bottom(rect, SHORT, GAP))
    done = controller.decision is turn and turn.spent
    yield Button(rect, END_TURN, controller.end_turn, "primary" if done else "plain", hotkey=actions.END_TURN)


def _waiting(controller: BattleController, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    active = controller.display.active
    if active and active.side not in controller.match.people:
        words = f"The computer ({controller.match.controllers[active.side]}) is playing {active.name}."
        yield Drawing(rect, lambda canvas, box: canvas.name(words, box, Style(16, color=theme.MUTED)))
    yield Button(
        centered(confirm, confirm.width, 42), SKIP, controller.skip_animation, hotkey=actions.SKIP, style=BUTTON_TEXT
    )
