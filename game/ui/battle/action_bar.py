"""The bar along the bottom: who is deciding, and the buttons for what they can do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import Rect

from game.model.commands import Begin, Decline, React
from game.model.forecasts import Odds
from game.model.phrases import capital, percent, side_name
from game.model.powers import Power
from game.rules.describe import describe_cause, describe_power
from game.saves.settings import ANSWERS
from game.ui.battle.abilities import Ability
from game.ui.battle.autoplay import reaction_key
from game.ui.battle.controller import Helm
from game.ui.battle.decisions import Deployment, Placement, Reaction
from game.ui.battle.dialogs import ability_sheet
from game.ui.battle.forecast import damage_range
from game.ui.battle.hover import Outlook
from game.ui.battle.panels.cards import who
from game.ui.battle.panels.info import Note, Sheet, Title, shrunk
from game.ui.battle.turn import Turn
from game.ui.battle.view.state import Piece
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, Style
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph

_NAME = Style(13.5, "semibold")
_KEY = Style(11.5, "bold")
_TALL = 44
END_TURN, SKIP, STANDING_ANSWER = "End turn", "Skip", "from now on"
"""The names of the widgets that the screen treats apart."""

_CARD, _ONWARD, _WIDEST_POWER = 232, 128, 132
_GAP, _SHORT = 5, 28
_BUTTON = Style(15, "semibold")
_MOVE_KEYS = {"shift": "s", "run": "r", "charge": "c"}
_WAYPOINT = "Pick a square for the path to go through, to take another way than the one that provokes least."


@dataclass(eq=False)
class AbilityButton(Button):
    """A tall one has its key, its icon and a `note` above its name. `sheet` describes it."""

    sheet: Callable[[], Sheet] | None = None
    chosen: bool = False
    note: str = ""
    hinted: bool = False
    """A click on the board would use it."""
    odds: str = ""
    """On whoever is pointed at. They take the place of the icon and the note."""

    @staticmethod
    def width(canvas: Canvas, label: str, key: str) -> int:
        """Of a short one."""
        return canvas.width(label, _NAME) + 38 + (canvas.width(key, _KEY) + 4 if key else 0)

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        fill, edge, ink, soft = theme.HOVER if pointer else theme.RAISED, theme.EDGE, theme.PARCHMENT, theme.MUTED
        if self.why_not:
            fill, edge, ink, soft = theme.WELL, theme.RAISED, theme.FAINT, theme.FAINT
        elif self.chosen:
            fill, edge, ink, soft = theme.GOLD, theme.GOLD, theme.INK, theme.INK
        canvas.panel(self.rect, fill, theme.GOLD if self.hinted else edge, 6, 2 if self.hinted else 1)
        if self.rect.height >= _TALL:
            self._draw_tall(canvas, inset(self.rect, 5, 4), ink, soft)
            return
        inside = inset(self.rect, 7, 0)
        canvas.icon(self.icon, cut_left(inside, 16, gap=6), ink)
        if self.hint:
            canvas.text(self.hint, cut_right(inside, canvas.width(self.hint, _KEY)), _KEY.colored(soft))
        canvas.text(self.label, inside, _NAME.colored(ink))

    def _draw_tall(self, canvas: Canvas, rect: Rect, ink: Color, soft: Color) -> None:
        top = cut_top(rect, 20)
        canvas.text(self.hint, top.move(2, 0), _KEY.colored(soft))
        if self.odds:
            room = Rect(top.left + 11, top.top, top.width - 11, top.height)
            style = Style(13, "bold", ink if self.chosen else theme.GOLD)
            canvas.text(self.odds, room, shrunk(canvas, self.odds, style, room.width), "center")
        else:
            self._draw_sign(canvas, top, ink, soft)
        longest = max(self.label.split(), key=len, default="")
        style = shrunk(canvas, longest, _NAME.colored(ink), rect.width)
        if len(canvas.lines(self.label, rect.width, style)) > 2:
            style = style._replace(size=11.5)
        lines = canvas.lines(self.label, rect.width, style)
        lines = (lines[0], " ".join(lines[1:])) if lines[1:] else lines
        block = centered(rect, rect.width, 14 * len(lines))
        for line in lines:
            canvas.text(line, cut_top(block, 14), style, "center")

    def _draw_sign(self, canvas: Canvas, top: Rect, ink: Color, soft: Color) -> None:
        note = Style(10.5, "semibold", soft if self.why_not or self.chosen else theme.GOLD)
        crowded = canvas.width(self.note, note) > top.width // 2 - 12
        canvas.icon(self.icon, Rect(top.left + 13, top.top, 19, 20) if crowded else centered(top, 19, 19), ink)
        canvas.text(self.note, Rect(top.left + 33, top.top, top.width - 34, 20), note, "right")


def bar_widgets(helm: Helm, rect: Rect, outlook: Outlook) -> Iterator[Widget]:
    decision, active = helm.decision, helm.stage.tableau.active
    rect = inset(rect, 6, 0)
    rect.height -= 6
    piece = helm.stage.tableau.pieces[decision.subject.id] if decision and decision.subject else active
    urgent = isinstance(decision, Reaction | Placement) and helm.match.looks[decision.prompt.side].color
    yield panel(rect, edge=urgent or theme.RAISED)
    rect = inset(rect, 8, 7)
    if piece:
        yield Drawing(cut_left(rect, _CARD, 12), partial(_paint_card, helm, piece))
    onward = cut_right(rect, _ONWARD, 12)
    if isinstance(decision, Reaction):
        yield from _reaction(helm, decision, rect, onward)
    elif isinstance(decision, Placement):
        yield from _placement(helm, decision, rect, onward)
    elif isinstance(decision, Deployment):
        yield from _deployment(helm, decision, rect, onward)
    elif (turn := helm.last_turn) and (decision or _still_playing(helm, turn)):
        yield from _abilities(helm, turn, rect, outlook)
        yield from _end_turn(helm, turn, onward)
    else:
        yield from _waiting(helm, rect, onward)


def _still_playing(helm: Helm, turn: Turn) -> bool:
    active = helm.stage.tableau.active
    return active is not None and active.id == turn.unit.id and active.side == turn.unit.side


def _paint_card(helm: Helm, piece: Piece, canvas: Canvas, rect: Rect) -> None:
    row, battle = who(piece, helm.match.looks[piece.side]), helm.battle
    row.draw(canvas, cut_top(rect, row.height(canvas, rect.width), gap=4))
    if not battle.active or battle.active.id != piece.id or not battle.active.present:
        return
    actions = battle.rules.actions_left(battle.active.capabilities, battle.turn.budget)
    for (name, count), cell in zip(actions, columns(rect, len(actions), 4), strict=True):
        canvas.panel(cell, theme.PARCHMENT if count else theme.WELL, None if count else theme.RAISED, radius=5)
        words = f"{name} ×{count}" if count > 1 else name
        style = shrunk(canvas, words, Style(13, "bold", theme.INK if count else theme.FAINT), cell.width - 6)
        written = canvas.text(words, cell, style, "center")
        if not count:
            canvas.fill(Rect(written.left - 2, cell.centery, written.width + 4, 1), theme.FAINT)


def _abilities(helm: Helm, turn: Turn, rect: Rect, outlook: Outlook) -> Iterator[Widget]:
    row, numbered = cut_bottom(rect, _SHORT, _GAP), turn.abilities.numbered
    rect.width = min(rect.width, len(numbered) * (_WIDEST_POWER + _GAP) - _GAP)
    for number, (ability, box) in enumerate(zip(numbered, columns(rect, len(numbered), _GAP), strict=True), 1):
        yield _button(helm, turn, outlook, ability, box, str(number))
    yield from _lower_row(helm, turn, row, outlook)


def _lower_row(helm: Helm, turn: Turn, row: Rect, outlook: Outlook) -> Iterator[Widget]:
    """The gaits, the waypoint, and as many other actions as leave room for More."""
    width, button = partial(AbilityButton.width, helm.app.canvas), partial(_button, helm, turn, outlook)

    def slot(words: str, key: str = "") -> Rect:
        return cut_left(row, width(words, key.upper()), _GAP)

    for ability in turn.abilities.move_kinds:
        yield button(ability, slot(ability.name, _MOVE_KEYS[ability.verb]), _MOVE_KEYS[ability.verb])
    about, pin = (Title("Waypoint", "pinned"), Note(_WAYPOINT, theme.PARCHMENT)), partial(_pin, helm)
    why_not = "" if turn.ranging.reaches else capital(turn.ranging.why_not)
    yield AbilityButton(
        slot("Via", "w"),
        "Via",
        pin,
        icon="pinned",
        hint="W",
        hotkey=pygame.K_w,
        sheet=lambda: about,
        chosen=turn.pinning,
        why_not=why_not,
    )
    for ability in turn.abilities.handy:
        if width(ability.name, "") + _GAP + width("More", "M") > row.width:
            break
        yield button(ability, slot(ability.name))
    if turn.abilities.actions:
        yield AbilityButton(slot("More", "m"), "More", helm.more, icon="menu", hint="M", hotkey=pygame.K_m)


def _button(helm: Helm, turn: Turn, outlook: Outlook, ability: Ability, box: Rect, key: str = "") -> AbilityButton:
    return AbilityButton(
        box,
        ability.name,
        partial(helm.choose, ability),
        icon=ability.icon,
        hint=key.upper(),
        sheet=partial(ability_sheet, turn, ability),
        chosen=ability == turn.ability and helm.decision is turn,
        note=_cost(turn, ability.power),
        hinted=outlook.power is not None and ability.power == outlook.power,
        odds=dict(outlook.offers).get(ability.power.key, "") if ability.power else "",
        why_not=ability.why_not,
        hotkey=ord(key) if key else None,
        name=f"power {ability.power.key}" if ability.power else ability.verb,
    )


def _pin(helm: Helm) -> None:
    """The key pins the square under the cursor at once."""
    helm.pin(helm.cursor.square if helm.app.using_keys else None)


def _cost(turn: Turn, power: Power | None) -> str:
    """What sets it apart from an attack that can be made every turn."""
    if power is None:
        return ""
    if power.mana:
        return f"{power.mana} mana"
    if power.uses > 1:
        return f"{turn.unit.uses_left(power)} left"
    if power.usage != "at_will":
        return "recharge" if power.usage == "recharge" else "once"
    return "" if power.action == "standard" else power.action.replace("_turn", "")


def _undo(helm: Helm, rect: Rect) -> Widget:
    why_not = "" if helm.match.may_undo else "Nothing to undo: a roll, or another player's choice, makes it final"
    return AbilityButton(rect, "Undo", helm.undo, icon="undo", hint="U", why_not=why_not, hotkey=pygame.K_u)


def _end_turn(helm: Helm, turn: Turn, rect: Rect) -> Iterator[Widget]:
    yield _undo(helm, cut_bottom(rect, _SHORT, _GAP))
    done = helm.decision is turn and turn.spent
    yield Button(rect, END_TURN, helm.end_turn, "primary" if done else "plain", hint="E", hotkey=pygame.K_e)


def _question(rect: Rect, title: str, text: str) -> Iterator[Widget]:
    yield Drawing(cut_top(rect, 32), lambda canvas, box: canvas.name(title, box, Style(19, "bold", theme.GOLD)))
    yield paragraph(rect, text, Style(15))


def _reaction(helm: Helm, reaction: Reaction, rect: Rect, onward: Rect) -> Iterator[Widget]:
    app, prompt, offer = helm.app, reaction.prompt, reaction.offer
    key, standing = reaction_key(prompt), cut_right(rect, 190, 14)
    name = "Opportunity attack" if prompt.cause == "opportunity" or not offer.power else offer.power.name
    odds = [_odds_in_words(each) for each in offer.deed.odds if each.forecast]
    cause = f"{helm.battle.units[prompt.provoker].name} {describe_cause(prompt.cause)}."
    told = describe_power(helm.battle.rules, offer.unit.creature, offer.power).lines if offer.power else ()
    effects = [sentence for heading, sentence in told if heading == "Effect"]
    yield from _question(rect, f"{name}?", " ".join([cause, *(odds or effects)[:1]]))
    yield label(cut_top(standing, 34).move(0, 8), "From now on", theme.SMALL, "center")
    yield Choice(
        cut_top(standing, 34).move(0, 4), ANSWERS, app.settings.answer_to(key), helm.answer_always, name=STANDING_ANSWER
    )
    box = cut_bottom(onward, _SHORT, _GAP)
    yield AbilityButton(box, "Let it go", lambda: helm.give(Decline()), icon="cross", hint="N", hotkey=pygame.K_n)
    yield Button(onward, "React", lambda: helm.give(React()), "primary", hint="Y", hotkey=pygame.K_y)


def _odds_in_words(odds: Odds) -> str:
    damage = f", for {damage_range(odds)} damage" if damage_range(odds) else ""
    return f"{percent(odds.forecast.hit)} to hit{damage}." if odds.forecast else ""


def _placement(helm: Helm, placement: Placement, rect: Rect, onward: Rect) -> Iterator[Widget]:
    title = f"{capital(placement.prompt.manner)} {placement.unit.name}"
    yield from _question(rect, title, "Pick one of the gold squares. Hazards and falls are marked.")
    yield _undo(helm, cut_bottom(onward, _SHORT, _GAP))
    yield Button(onward, "Stay put", lambda: helm.give(Decline()), hint="N", hotkey=pygame.K_n, style=_BUTTON)


def _deployment(helm: Helm, deployment: Deployment, rect: Rect, onward: Rect) -> Iterator[Widget]:
    text = "Pick a creature, then a lit square. Two of your creatures can change places."
    yield from _question(inset(rect, 8, 0), f"Deploy: {side_name(deployment.prompt.side)}", text)
    yield _undo(helm, cut_bottom(onward, _SHORT, _GAP))
    yield Button(onward, "Begin", lambda: helm.give(Begin()), "primary", hint="E", hotkey=pygame.K_e)


def _waiting(helm: Helm, rect: Rect, onward: Rect) -> Iterator[Widget]:
    active = helm.stage.tableau.active
    if active and active.side not in helm.match.people:
        words = f"The computer ({helm.match.controllers[active.side]}) is playing {active.name}."
        yield Drawing(rect, lambda canvas, box: canvas.name(words, box, Style(16, color=theme.MUTED)))
    yield Button(centered(onward, onward.width, 42), SKIP, helm.hurry, hint="Space", style=_BUTTON)
