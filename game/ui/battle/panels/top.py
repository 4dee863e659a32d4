"""Along the top: the banner that says whose decision it is, and the tools."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.model.phrases import side_name
from game.saves.narration import round_name
from game.ui import theme
from game.ui.battle.decisions import Deployment, Reaction
from game.ui.battle.helm import Helm
from game.ui.battle.keys import KeysDialog
from game.ui.battle.panels.sheet import shrunk
from game.ui.battle.panels.tools import Tool, tool_buttons
from game.ui.canvas import Canvas
from game.ui.layout import cut_left, cut_right, cut_top, inset
from game.ui.replay.recap import show_recap
from game.ui.scenes.pause import Pause
from game.ui.theme import SideLook, Style
from game.ui.widgets.widget import Widget

SIDE_NAME = Style(18, "bold", theme.WHITE)


class Banner(NamedTuple):
    look: SideLook
    side: str
    moment: str
    person: bool


def banner_of(helm: Helm) -> Banner:
    """While events play out, it names the side whose turn they belong to."""
    tableau, prompt, decision = helm.stage.tableau, helm.battle.prompt, helm.decision
    active = tableau.active
    side = prompt.side if prompt and (decision or not active) else active.side if active else tableau.scenario.sides[0]
    moment = "Before the battle" if tableau.round is None else round_name(tableau.round)
    if isinstance(decision, Deployment):
        moment = "Deployment"
    elif isinstance(decision, Reaction):
        moment += " · reaction"
    elif active and active.side != active.home:
        moment += " · confused foe"
    return Banner(helm.match.looks[side], side_name(side), moment, side in helm.match.people)


def draw_banner(canvas: Canvas, rect: Rect, banner: Banner) -> None:
    color = banner.look.color
    canvas.panel(rect, theme.mix(color, theme.INK, 0.62), color, thickness=2)
    inside = inset(rect, 9, 4)
    canvas.badge(banner.look, cut_left(inside, 28, gap=8))
    canvas.icon("person" if banner.person else "computer", cut_right(inside, 16, gap=4), theme.PARCHMENT)
    style = shrunk(canvas, banner.side, SIDE_NAME, inside.width)
    canvas.text(banner.side, cut_top(inside, 22), style)
    canvas.text(banner.moment, inside, shrunk(canvas, banner.moment, Style(13, "semibold"), inside.width))


def tool_widgets(helm: Helm, rect: Rect) -> Iterator[Widget]:
    app = helm.app
    return tool_buttons(
        rect,
        helm.stage,
        helm.read_log,
        Tool("step_back", "Replay since you last acted (H)", lambda: show_recap(app, helm.match), pygame.K_h),
        Tool("keys", "Keys (F1)", lambda: app.push(KeysDialog(app)), pygame.K_F1),
        Tool("menu", "Pause (Esc)", lambda: app.push(Pause(app, helm.match))),
    )
