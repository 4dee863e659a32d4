"""The layout of the battle screen, and its small parts: the banner, the tool buttons and the help line."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from game.grid.board import TERRAINS, Board
from game.model.phrases import side_name
from game.saves.narration import round_name
from game.ui.app import actions
from game.ui.app.actions import Action
from game.ui.app.loop import App
from game.ui.battle.bar_buttons import AbilityButton
from game.ui.battle.controller import BattleController
from game.ui.battle.decisions import Deployment, Reaction
from game.ui.battle.dialogs import TextDialog, log_info
from game.ui.battle.grid_rules import TERRAIN
from game.ui.battle.key_help import KeysDialog, KeyTable
from game.ui.battle.panels.info import Note, Title, shrink_to_fit
from game.ui.battle.threat_overlay import ThreatOverlay
from game.ui.battle.view import highlights
from game.ui.battle.view.board import BoardView
from game.ui.battle.view.highlights import HighlightStyle
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color, SideLook, Style
from game.ui.mapview.marks import terrain_swatch
from game.ui.widgets.controls import Button
from game.ui.widgets.widget import Widget

_TOP, _BAR, _HELP_LINE, _COACH = 58, 108, 24, 76
_HINT_BUTTON, _THREATS_BUTTON = 84, 104
_BANNER, _WIDEST_BANNER, _BANNER_TRIM = 208, 336, 88
_NARROWEST_SIDE, _WIDEST_SIDE = 268, 320
SIDE_NAME = Style(18, "bold", theme.WHITE)
_KEY = Style(12, color=theme.MUTED)
_SWATCH, _ENTRY_GAP = 16, 9
_HELP_SIZES = 13.5, 12
"""The smaller is used if it lets more of the key fit."""
_GROUND: Color = (84, 96, 84)
_MELEE_COUNT, _RANGED_COUNT = highlights.threat_pips(1, 0), highlights.threat_pips(0, 1)
_MEANINGS: dict[HighlightStyle, str] = {
    highlights.FRONT: "Melee reach",
    highlights.STALE_FRONT: "Out of date",
    _MELEE_COUNT: "Melee",
    _RANGED_COUNT: "Ranged",
    highlights.WALK: "Move",
    highlights.SHIFT: "Shift",
    highlights.RUN: "Run",
    highlights.FLANK: "Flank",
    highlights.RISKY: "Risky",
    highlights.RANGE: "Range",
    highlights.AREA: "Area",
    highlights.THREAT: "Its walk",
    highlights.CHARGE_THREAT: "Its charge",
}
_KEPT_FIRST = sorted(_MEANINGS, key=lambda each: (each != highlights.RISKY, each == highlights.WALK))
"""The order in which the key's entries get room. A warning matters most, and the plain move needs no key."""


class BattleLayout:
    def __init__(self, window: Rect, coached: bool, widest_name: int = 0) -> None:
        side = min(max(window.width * 22 // 100, _NARROWEST_SIDE), _WIDEST_SIDE)
        self.top, self.bar = cut_top(window, _TOP), cut_bottom(window, _BAR)
        self.side = cut_right(window, side)
        self.help_line = cut_bottom(window, _HELP_LINE)
        self.hint_button = cut_right(self.help_line, _HINT_BUTTON)
        self.threats_button = cut_right(self.help_line, _THREATS_BUTTON)
        self.coach = cut_top(window, _COACH * coached)
        self.board = window
        top = self.top.copy()
        self.banner = inset(cut_left(top, min(max(widest_name + _BANNER_TRIM, _BANNER), _WIDEST_BANNER), gap=2), 6)
        self.tools = inset(cut_right(top, side, gap=2), 6, 11)
        self.order = top


class Banner(NamedTuple):
    look: SideLook
    side: str
    moment: str
    person: bool


def banner_of(controller: BattleController) -> Banner:
    """Returns the banner for the deciding side or, during animation, for the side whose turn is shown."""
    display, prompt, decision = controller.display, controller.battle.prompt, controller.decision
    active = display.active
    side = prompt.side if prompt and (decision or not active) else active.side if active else display.scenario.sides[0]
    moment = "Before the battle" if display.round is None else round_name(display.round)
    if isinstance(decision, Deployment):
        moment = "Deployment"
    elif isinstance(decision, Reaction):
        moment += " · reaction"
    elif controller.exploring:
        moment = f"Exploring · {moment.lower()}"
    elif active and active.side != active.home:
        moment += " · confused foe"
    name = controller.player if decision or not active else controller.match.player_of(active.synced.kind)
    return Banner(controller.match.looks[side], name or side_name(side), moment, side in controller.match.people)


def draw_banner(canvas: Canvas, rect: Rect, banner: Banner) -> None:
    color = banner.look.color
    canvas.panel(rect, theme.mix(color, theme.DARK, 0.62), color, thickness=2)
    inside = inset(rect, 9, 4)
    canvas.badge(banner.look, cut_left(inside, 28, gap=8))
    canvas.icon("person" if banner.person else "computer", cut_right(inside, 16, gap=4), theme.LIGHT)
    style = shrink_to_fit(canvas, banner.side, SIDE_NAME, inside.width)
    canvas.text(banner.side, cut_top(inside, 22), style)
    canvas.text(banner.moment, inside, shrink_to_fit(canvas, banner.moment, Style(13, "semibold"), inside.width))


class Tool(NamedTuple):
    icon: str
    tip: str
    action: Callable[[], object]
    hotkey: Action | None = None
    lit: bool = False


def keys_tool(app: App, keys: KeyTable) -> Tool:
    return Tool("keys", "Keys", lambda: app.push(KeysDialog(app, keys)), actions.HELP)


def tool_buttons(app: App, rect: Rect, view: BoardView, *more: Tool) -> Iterator[Widget]:
    """Yields the tool buttons that every board has, and then `more`."""
    floor, camera = view.floor, view.camera

    def read_log() -> None:
        app.push(TextDialog(app, "The log, newest turn first", log_info(view.log.lines)))

    def toggle_terrain() -> None:
        floor.shows_terrain = not floor.shows_terrain

    zoom_in, zoom_out = actions.ZOOM.labels
    tools = (
        Tool("map", "Outline the terrain", toggle_terrain, actions.TERRAIN, lit=floor.shows_terrain),
        Tool("minus", f"Zoom out ({zoom_out})", lambda: camera.zoom_by(-1)),
        Tool("plus", f"Zoom in ({zoom_in})", lambda: camera.zoom_by(1)),
        Tool("dice", "The log, with all its dice", read_log, actions.LOG),
        *more,
    )
    for (icon, tip, action, hotkey, lit), box in zip(tools, columns(rect, len(tools), 3), strict=True):
        yield Button(box, "", action, "primary" if lit else "plain", icon, name=icon, tip=tip, hotkey=hotkey)


def threats_button(threats: ThreatOverlay, rect: Rect) -> Widget:
    words = (
        "On the hatched ground behind the toothed line, enemies can reach you in melee or by a charge in their next "
        "turns. Darker ground has more attackers. Where you can move, each pip is one: a tooth in melee, a dot at "
        "range. A number after a pip says how many."
    )
    return AbilityButton(
        rect,
        "Working" if threats.late else "Threats",
        threats.toggle,
        icon="danger",
        name="Threats",
        hotkey=actions.THREATS,
        chosen=threats.on,
        info=lambda: (Title("Who can attack where", "danger"), Note(words, theme.LIGHT)),
    )


def draw_help_line(canvas: Canvas, rect: Rect, words: str, color: Color, styles: Sequence[HighlightStyle]) -> None:
    """Draws what a click would do, and a key to the highlights in the room that is left."""
    rect, counts = inset(rect, 10, 0), [_MELEE_COUNT, _RANGED_COUNT] * any(any(each.counts) for each in styles)
    entries = [each for each in _KEPT_FIRST if each in (*styles, *counts)]

    def fitting(style: Style) -> list[HighlightStyle]:
        room = rect.width - canvas.width(words, style) - 12 + _ENTRY_GAP
        widths = accumulate(canvas.width(_MEANINGS[each], _KEY) + _SWATCH + 4 + _ENTRY_GAP for each in entries)
        return [each for each, width in zip(entries, widths, strict=True) if width <= room]

    style = max((Style(size, "semibold", color) for size in _HELP_SIZES), key=lambda each: len(fitting(each)))
    shown = fitting(style)
    canvas.text(words, cut_left(rect, min(canvas.width(words, style), rect.width), gap=12), style)
    for highlight in filter(shown.__contains__, reversed(_MEANINGS)):
        canvas.picture(highlights.swatch(highlight, canvas.px(_SWATCH)), _entry(canvas, rect, _MEANINGS[highlight]))


def draw_terrain_key(canvas: Canvas, rect: Rect, board: Board) -> None:
    rect, present = inset(rect, 10, 0), set().union(*board.terrain)
    for terrain in reversed(TERRAINS[1:]):
        if terrain in present:
            box = _entry(canvas, rect, TERRAIN[terrain].heading)
            canvas.picture(terrain_swatch(terrain, canvas.px(_SWATCH)), box)


def _entry(canvas: Canvas, rect: Rect, meaning: str) -> Rect:
    """Draws a key entry's label at the right of `rect`, shrinks `rect`, and returns the box for its swatch."""
    canvas.text(meaning, cut_right(rect, canvas.width(meaning, _KEY), gap=4), _KEY)
    box = centered(cut_right(rect, _SWATCH, gap=_ENTRY_GAP), _SWATCH, _SWATCH)
    canvas.fill(box, _GROUND)
    return box
