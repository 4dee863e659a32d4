"""Pictures of the party: standing in a row, or around its fire."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.campaign.run import Member
from game.content.catalog import Catalog
from game.paths import ASSETS
from game.ui.drawing import art, shapes, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, inset

_CAMP = (1600, 320)
_DIMMED = (186, 182, 204, 255)
_NAME = theme.Style(14, "semibold")
_NOTE = theme.Style(13, color=theme.MUTED)


class Standing(NamedTuple):
    name: str
    figure: str
    dead: bool = False
    note: str = ""


def standing(catalog: Catalog, living: Sequence[Member], dead: Sequence[Member] = ()) -> list[Standing]:
    return [
        Standing(member.hero.name, catalog.creature(member.hero).figure, is_dead)
        for group, is_dead in ((living, False), (dead, True))
        for member in group
    ]


def draw_row(party: Sequence[Standing], canvas: Canvas, rect: Rect) -> None:
    """Draws heroes side by side over their names. The dead are dim, with a skull."""
    if not party:
        return
    rect = centered(rect, len(party) * max(150, rect.height - 30), rect.height)
    for hero, box in zip(party, columns(rect, len(party)), strict=True):
        if any(each.note for each in party):
            canvas.text(hero.note, cut_bottom(box, 16), _NOTE, "center")
        canvas.name(hero.name, cut_bottom(box, 26), _NAME.colored(theme.MUTED if hero.dead else theme.LIGHT), "center")
        canvas.picture(_figure(hero.figure, canvas.px(min(box.size)), hero.dead), box)
        if hero.dead:
            corner = Rect(0, 0, 28, 28).move_to(midbottom=box.midbottom)
            canvas.panel(corner, theme.DARK, theme.BAD, radius=14)
            canvas.icon("dead", inset(corner, 5), theme.BAD)


@lru_cache(maxsize=16)
def _figure(name: str, size: int, dim: bool) -> pygame.Surface:
    if not dim:
        return art.menu_figure(name, size)
    picture = art.gray(art.menu_figure(name, size))
    picture.fill(_DIMMED, special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def draw_camp(figures: Sequence[str], canvas: Canvas, rect: Rect) -> None:
    """Draws the camp at night, with figures on both sides of its fire."""
    canvas.picture(_camp(tuple(figures), canvas.pixels(rect).size, canvas.px(10)), rect)


@lru_cache(maxsize=2)
def _camp(figures: tuple[str, ...], size: tuple[int, int], radius: int) -> pygame.Surface:
    zoom = max(size[0] / _CAMP[0], size[1] / _CAMP[1])
    night = pygame.image.load_sized_svg(ASSETS / "camp.svg", (int(_CAMP[0] * zoom) + 2, int(_CAMP[1] * zoom) + 2))
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(night, night.get_rect(midbottom=picture.get_rect().midbottom))
    for at, figure in reversed(list(enumerate(figures))):
        way, rank = (-1, 1)[at % 2], at // 2
        foot = size[0] / 2 + way * (135 + 125 * rank) * zoom, size[1] - (16 + 12 * (rank % 2)) * zoom
        drawn = art.menu_figure(figure, round(150 * zoom))
        picture.blit(drawn, drawn.get_rect(midbottom=foot))
    picture.blit(shapes.rounded(size, radius, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return picture
