"""The bar along the bottom: who is deciding, and the buttons for what they can do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.model.commands import Begin, Decline, React
from game.model.forecasts import Odds
from game.model.phrases import capital, percent, side_name
from game.model.powers import Power
from game.rules.describe.powers import describe_power
from game.rules.describe.when import describe_cause
from game.saves.settings import ANSWERS
from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.battle.abilities import Ability
from game.ui.battle.autoplay import reaction_key
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Deployment, Placement, Reaction
from game.ui.battle.dialogs import ability_info
from game.ui.battle.forecast import damage_range
from game.ui.battle.hover import HoverView
from game.ui.battle.panels.cards import unit_header
from game.ui.battle.panels.info import InfoRows, Note, Title, shrink_to_fit
from game.ui.battle.turn import TurnDecision
from game.ui.battle.view.state import DisplayUnit
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph

_NAME = Style(13.5, "semibold")
_KEY = Style(11.5, "bold")
_TALL = 44
END_TURN, SKIP, PRESET_ANSWER = "End turn", "Skip", "from now on"

_CARD, _CONFIRM_WIDTH, _WIDEST_POWER = 232, 128, 132
_GAP, _SHORT = 5, 28
_BUTTON = Style(15, "semibold")
_WAYPOINT = "Pick a square for the path to go through, to take another way than the one that provokes least."


@dataclass(eq=False)
class AbilityButton(Button):
    """A button of the bar. A tall one has its key, its icon and a `note` above its name. `info` is its tooltip."""

    info: Callable[[], InfoRows] | None = None
    chosen: bool = False
    note: str = ""
    hinted: bool = False
    """A click on the board would use it."""
    odds: str = ""
    """The odds against the hovered unit, shown in place of the icon and the note."""

    @staticmethod
    def width(canvas: Canvas, label: str, hotkey: Action | None = None) -> int:
        return canvas.width(label, _NAME) + 38 + (canvas.width(hotkey.hint, _KEY) + 4 if hotkey else 0)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        fill, edge, text_color, soft = theme.HOVER if pointer else theme.RAISED, theme.EDGE, theme.LIGHT, theme.MUTED
        if self.why_not:
            fill, edge, text_color, soft = theme.SUNKEN, theme.RAISED, theme.FAINT, theme.FAINT
        elif self.chosen:
            fill, edge, text_color, soft = theme.GOLD, theme.GOLD, theme.DARK, theme.DARK
        canvas.panel(self.rect, fill, theme.GOLD if self.hinted else edge, 6, 2 if self.hinted else 1)
        if self.rect.height >= _TALL:
            self._draw_tall(canvas, inset(self.rect, 5, 4), text_color, soft)
            return
        inside = inset(self.rect, 7, 0)
        canvas.icon(self.icon, cut_left(inside, 16, gap=6), text_color)
        if self.hint:
            canvas.text(self.hint, cut_right(inside, canvas.width(self.hint, _KEY)), _KEY.colored(soft))
        canvas.text(self.label, inside, _NAME.colored(text_color))

    def _draw_tall(self, canvas: Canvas, rect: Rect, text_color: Color, soft: Color) -> None:
        top = cut_top(rect, 20)
        canvas.text(self.hint, top.move(2, 0), _KEY.colored(soft))
        if self.odds:
            room = Rect(top.left + 11, top.top, top.width - 11, top.height)
            style = Style(13, "bold", text_color if self.chosen else theme.GOLD)
            canvas.text(self.odds, room, shrink_to_fit(canvas, self.odds, style, room.width), "center")
        else:
            self._draw_sign(canvas, top, text_color, soft)
        longest = max(self.label.split(), key=len, default="")
        style = shrink_to_fit(canvas, longest, _NAME.colored(text_color), rect.width)
        if len(canvas.lines(self.label, rect.width, style)) > 2:
            style = style._replace(size=11.5)
        lines = canvas.lines(self.label, rect.width, style)
        lines = (lines[0], " ".join(lines[1:])) if lines[1:] else lines
        block = centered(rect, rect.width, 14 * len(lines))
        for line in lines:
            canvas.text(line, cut_top(block, 14), style, "center")

    def _draw_sign(self, canvas: Canvas, top: Rect, text_color: Color, soft: Color) -> None:
        note = Style(10.5, "semibold", soft if self.why_not or self.chosen else theme.GOLD)
        crowded = canvas.width(self.note, note) > top.width // 2 - 12
        canvas.icon(self.icon, Rect(top.left + 13, top.top, 19, 20) if crowded else centered(top, 19, 19), text_color)
        canvas.text(self.note, Rect(top.left + 33, top.top, top.width - 34, 20), note, "right")


def bar_widgets(controller: BattleController, rect: Rect, hover: HoverView) -> Iterator[Widget]:
    decision, active = controller.decision, controller.display.active
    rect = inset(rect, 6, 0)
    rect.height -= 6
    unit = controller.display.units[decision.subject.id] if decision and decision.subject else active
    urgent = isinstance(decision, Reaction | Placement) and controller.match.looks[decision.prompt.side].color
    yield panel(rect, edge=urgent or theme.RAISED)
    rect = inset(rect, 8, 7)
    if unit:
        yield Drawing(cut_left(rect, _CARD, 12), partial(_paint_card, controller, unit))
    confirm = cut_right(rect, _CONFIRM_WIDTH, 12)
    if isinstance(decision, Reaction):
        yield from _reaction(controller, decision, rect, confirm)
    elif isinstance(decision, Placement):
        yield from _placement(controller, decision, rect, confirm)
    elif isinstance(decision, Deployment):
        yield from _deployment(controller, decision, rect, confirm)
    elif (turn := controller.last_turn) and (decision or _still_playing(controller, turn)):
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
    row, numbered = cut_bottom(rect, _SHORT, _GAP), turn.abilities.numbered
    rect.width = min(rect.width, len(numbered) * (_WIDEST_POWER + _GAP) - _GAP)
    for ability, box, hotkey in zip(numbered, columns(rect, len(numbered), _GAP), actions.POWERS, strict=False):
        yield _button(controller, turn, hover, ability, box, hotkey)
    yield from _lower_row(controller, turn, row, hover)


def _lower_row(controller: BattleController, turn: TurnDecision, row: Rect, hover: HoverView) -> Iterator[Widget]:
    """Yields the moves, the waypoint, and as many other actions as leave room for More."""
    width, button = partial(AbilityButton.width, controller.app.canvas), partial(_button, controller, turn, hover)

    def slot(words: str, hotkey: Action | None = None) -> Rect:
        return cut_left(row, width(words, hotkey), _GAP)

    for ability in turn.abilities.move_kinds:
        yield button(ability, slot(ability.name, actions.MOVES[ability.verb]), actions.MOVES[ability.verb])
    about, pin = (Title("Waypoint", "pinned"), Note(_WAYPOINT, theme.LIGHT)), partial(_pin, controller)
    why_not = capital(turn.why_no_move)
    via = AbilityButton(
        slot("Via", actions.WAYPOINT), "Via", pin, icon="pinned", hotkey=actions.WAYPOINT, why_not=why_not
    )
    yield replace(via, info=lambda: about, chosen=turn.pinning)
    for ability in turn.abilities.on_bar:
        if width(ability.name) + _GAP + width("More", actions.MORE) > row.width:
            break
        yield button(ability, slot(ability.name))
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
    return AbilityButton(
        box,
        ability.name,
        partial(controller.choose, ability),
        icon=ability.icon,
        info=partial(ability_info, turn, ability),
        chosen=ability == turn.ability and controller.decision is turn,
        note=_cost(turn, ability.power),
        hinted=hover.power is not None and ability.power == hover.power,
        odds=dict(hover.offers).get(ability.power.key, "") if ability.power else "",
        why_not=ability.why_not,
        hotkey=hotkey,
        name=f"power {ability.power.key}" if ability.power else ability.verb,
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
        return "recharge" if power.usage == "recharge" else "once"
    return "" if power.action == "standard" else power.action.replace("_turn", "")


def _undo(controller: BattleController, rect: Rect) -> Widget:
    why_not = "" if controller.match.may_undo else "Nothing to undo: a roll, or another player's choice, makes it final"
    return AbilityButton(rect, "Undo", controller.undo, icon="undo", why_not=why_not, hotkey=actions.UNDO)


def _end_turn(controller: BattleController, turn: TurnDecision, rect: Rect) -> Iterator[Widget]:
    yield _undo(controller, cut_bottom(rect, _SHORT, _GAP))
    done = controller.decision is turn and turn.spent
    yield Button(rect, END_TURN, controller.end_turn, "primary" if done else "plain", hotkey=actions.END_TURN)


def _question(rect: Rect, title: str, text: str) -> Iterator[Widget]:
    yield Drawing(cut_top(rect, 32), lambda canvas, box: canvas.name(title, box, Style(19, "bold", theme.GOLD)))
    yield paragraph(rect, text, Style(15))


def _reaction(controller: BattleController, reaction: Reaction, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    app, prompt, offer = controller.app, reaction.prompt, reaction.offer
    key, preset = reaction_key(prompt), cut_right(rect, 190, 14)
    name = "Opportunity attack" if prompt.cause == "opportunity" or not offer.power else offer.power.name
    odds = [_odds_in_words(each) for each in offer.action.odds if each.forecast]
    cause = f"{controller.battle.units[prompt.provoker].name} {describe_cause(prompt.cause)}."
    told = describe_power(controller.battle.rules, offer.unit.creature, offer.power).lines if offer.power else ()
    effects = [sentence for heading, sentence in told if heading == "Effect"]
    yield from _question(rect, f"{name}?", " ".join([cause, *(odds or effects)[:1]]))
    yield label(cut_top(preset, 34).move(0, 8), "From now on", theme.SMALL, "center")
    yield Choice(
        cut_top(preset, 34).move(0, 4),
        ANSWERS,
        app.settings.answer_to(key),
        controller.answer_always,
        name=PRESET_ANSWER,
    )
    box = cut_bottom(confirm, _SHORT, _GAP)
    yield AbilityButton(box, "Let it go", lambda: controller.give(Decline()), icon="cross", hotkey=actions.DECLINE)
    yield Button(confirm, "React", lambda: controller.give(React()), "primary", hotkey=actions.REACT)


def _odds_in_words(odds: Odds) -> str:
    damage = f", for {damage_range(odds)} damage" if damage_range(odds) else ""
    return f"{percent(odds.forecast.hit)} to hit{damage}." if odds.forecast else ""


def _placement(controller: BattleController, placement: Placement, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    title = f"{capital(placement.prompt.manner)} {placement.unit.name}"
    yield from _question(rect, title, "Pick one of the gold squares. Hazards and falls are marked.")
    yield _undo(controller, cut_bottom(confirm, _SHORT, _GAP))
    yield Button(confirm, "Stay put", lambda: controller.give(Decline()), hotkey=actions.DECLINE, style=_BUTTON)


def _deployment(controller: BattleController, deployment: Deployment, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    text = "Pick a creature, then a lit square. Two of your creatures can change places."
    yield from _question(inset(rect, 8, 0), f"Deploy: {side_name(deployment.prompt.side)}", text)
    yield _undo(controller, cut_bottom(confirm, _SHORT, _GAP))
    yield Button(confirm, "Begin", lambda: controller.give(Begin()), "primary", hotkey=actions.END_TURN)


def _waiting(controller: BattleController, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    active = controller.display.active
    if active and active.side not in controller.match.people:
        words = f"The computer ({controller.match.controllers[active.side]}) is playing {active.name}."
        yield Drawing(rect, lambda canvas, box: canvas.name(words, box, Style(16, color=theme.MUTED)))
    yield Button(
        centered(confirm, confirm.width, 42), SKIP, controller.skip_animation, hotkey=actions.SKIP, style=_BUTTON
    )
