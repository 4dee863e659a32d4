"""Along the top: the banner that says whose decision it is, and the tools."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect

from game.saves.narration import round_name, side_name
from game.ui import theme
from game.ui.battle.decisions import Deployment, Reaction
from game.ui.battle.helm import Helm
from game.ui.battle.keys import KeysDialog
from game.ui.battle.panels.sheet import shrunk
from game.ui.canvas import Canvas
from game.ui.layout import columns, cut_left, cut_right, cut_top, inset
from game.ui.replay.recap import show_recap
from game.ui.scenes.pause import Pause
from game.ui.theme import SideLook, Style
from game.ui.widgets.controls import Button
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
    app, floor, camera = helm.app, helm.stage.floor, helm.stage.camera

    def toggle_terrain() -> None:
        floor.shows_terrain = not floor.shows_terrain

    tools: list[tuple[str, str, Callable[[], object], int | None]] = [
        ("map", "Outline the terrain (T)", toggle_terrain, pygame.K_t),
        ("minus", "Zoom out (−)", lambda: camera.zoom_by(-1), None),
        ("plus", "Zoom in (+)", lambda: camera.zoom_by(1), None),
        ("dice", "The log, with all its dice (L)", helm.read_log, pygame.K_l),
        ("step_back", "Replay since you last acted (H)", lambda: show_recap(app, helm.match), pygame.K_h),
        ("keys", "Keys (F1)", lambda: app.push(KeysDialog(app)), pygame.K_F1),
        ("menu", "Pause (Esc)", lambda: app.push(Pause(app, helm.match)), None),
    ]
    for (icon, tip, action, key), box in zip(tools, columns(rect, len(tools), 3), strict=True):
        lit = icon == "map" and floor.shows_terrain
        yield Button(box, "", action, "primary" if lit else "plain", icon, name=icon, tip=tip, hotkey=key)
