"""What previews will need, done before the player points at anything."""

import gc
from collections.abc import Iterator
from itertools import islice, product
from string import ascii_letters, ascii_lowercase

import pygame
from pygame import Rect

from game.grid.space import distance
from game.ui import theme
from game.ui.battle.helm import Helm
from game.ui.battle.outlook import look_at
from game.ui.battle.panels.cards import card
from game.ui.battle.panels.sheet import PADDING, Figures, Heading, Pair, Sheet, Title
from game.ui.battle.plans import foes_of
from game.ui.battle.stage import patches
from game.ui.battle.turn import Turn
from game.ui.canvas import Canvas

_MOST_CREATURES = 16
_DIGITS = "0123456789%–+"
_SPECIMEN: Sheet = (
    Title(ascii_letters, "walk", _DIGITS),
    Heading(ascii_letters, ascii_lowercase + _DIGITS),
    Figures((("", _DIGITS, theme.GOLD),)),
    Pair(ascii_letters, _DIGITS),
    *(Pair("", icon=icon, color=theme.BAD) for icon in ("melee", "ranged", "charge", "dying", "opportunity")),
)


def draw_ahead(helm: Helm, width: int) -> None:
    """A portrait, a letter or a tile costs most the first time that it is drawn."""
    stage, camera = helm.stage, helm.stage.camera
    unlike = {(piece.creature.figure, piece.side): piece for piece in stage.tableau.pieces.values()}
    for piece in islice(unlike.values(), _MOST_CREATURES):
        _draw_unseen(helm, card(stage.tableau, piece, helm.match.looks[piece.side]), width)
    _draw_unseen(helm, _SPECIMEN, width)
    for edges in product((False, True), repeat=4):
        for finish in (patches.THREAT, patches.CHARGE_THREAT):
            patches.tile(finish, patches.tile_size(camera), camera.projection.isometric, edges)


def rehearse(helm: Helm, turn: Turn, width: int) -> Iterator[None]:
    """In small steps, for the frames that have time to spare."""
    battle, unit = turn.battle, turn.unit
    foes = sorted(foes_of(battle, unit), key=lambda foe: distance(foe.space, unit.space))[:_MOST_CREATURES]
    for foe in foes:
        yield from battle.warm_caches(foe, unit)
    for other in (unit, *foes):
        outlook = look_at(helm, other.space.square)
        yield
        _draw_unseen(helm, outlook.forecast + outlook.card, width)
        yield
    gc.freeze()  # the caches have grown, and a full collection over them would drop a frame


def _draw_unseen(helm: Helm, sheet: Sheet, width: int) -> None:
    canvas, width = Canvas(pygame.Surface((1, 1)), helm.app.canvas.scale), width - 2 * PADDING
    for row in sheet:
        row.draw(canvas, Rect(0, 0, width, row.height(canvas, width)))
