"""The board view: the floor, the tokens, their animation and the log."""

import math
from collections.abc import Iterable, Mapping
from functools import partial

import pygame
from pygame import Rect

from game.battle import Snapshot
from game.content.tiled import TiledMap
from game.model.events import Event
from game.model.scenario import Scenario
from game.ui.app.loop import App
from game.ui.battle.view import tokens
from game.ui.battle.view.animator import Director
from game.ui.battle.view.camera import Camera, Steering, middle_of
from game.ui.battle.view.effects import unhidden
from game.ui.battle.view.floor import Floor
from game.ui.battle.view.highlights import ZONE, Patch, draw_patches
from game.ui.battle.view.log import Log
from game.ui.battle.view.markup import Markup, draw_frame, draw_stroke, draw_tags
from game.ui.battle.view.state import Piece, Tableau
from game.ui.drawing.canvas import Canvas, Kept
from game.ui.drawing.theme import SideLook

_BARE = Markup()


class Stage:
    """Its owner calls `place` when arranging, and passes on events, time and drawing."""

    def __init__(
        self, app: App, scenario: Scenario, art: TiledMap, looks: Mapping[str, SideLook], snapshot: Snapshot
    ) -> None:
        self._app, self.looks = app, looks
        self.tableau = Tableau(scenario, snapshot)
        self.camera = Camera(art.projection)
        self.floor = Floor(scenario.board, art)
        self.log = Log(scenario, self.tableau.roster, looks)
        self.animator = Director(self.tableau, self.camera, app.play, self.log.add)
        self.steering = Steering(self.camera)
        self._rect, self._kept = Rect(), Kept(cleared=False)
        self._zones = tuple(Patch(ZONE, frozenset(objective.squares)) for objective in scenario.objectives)

    def show(self, snapshot: Snapshot, past: Iterable[Event] | None = None) -> None:
        """Jumps to a moment. With `past`, the log is written anew from those events."""
        if self.animator.busy:
            self.animator.skip()
        self.tableau.set(snapshot)
        if past is not None:
            self.log.set(past)

    def place(self, rect: Rect) -> None:
        """The first time, the camera goes to the creatures."""
        canvas, camera, first = self._app.canvas, self.camera, not self.camera.placed
        self._rect = rect.copy()
        camera.place(canvas.pixels(rect).clip(canvas.surface.get_rect()), canvas.scale)
        if first:
            pieces = [*reversed(self.tableau.pieces.values()), self.tableau.active]
            camera.follow(*(piece.middle for piece in pieces if piece and piece.present))
            camera.glide(math.inf)

    def steer(self, event: pygame.Event) -> bool:
        """Returns whether the event was for the camera."""
        return self.steering.handle(event, self._app.mouse, self._app.canvas.scale)

    def update(self, seconds: float) -> bool:
        """Returns whether the picture changed."""
        stirring, speed = self.animator.stirring, self._app.settings.animation_speed
        if stirring and speed:
            self.animator.advance(seconds * speed)
        elif stirring:
            self.animator.skip()
        gliding = self.camera.gliding
        self.camera.glide(seconds * max(speed, 1) if speed else math.inf)
        return self.floor.age(seconds) or stirring or gliding

    def wake_in(self) -> float | None:
        return 0 if self.animator.stirring or self.camera.gliding else self.floor.wake_in()

    def draw(self, canvas: Canvas, markup: Markup | None = None) -> None:
        """A markup must not be changed once it has been drawn."""
        camera, floor, paint = self.camera, self.floor, partial(self._paint, canvas, markup or _BARE)
        if self.animator.stirring or camera.gliding or self.steering.dragging:
            with canvas.clipped(self._rect):
                paint()
        else:
            state = markup, self.tableau.revision, camera.corner, camera.zoom, floor.frame, floor.shows_terrain
            self._kept.draw(canvas, self._rect, state, paint)

    def _paint(self, canvas: Canvas, markup: Markup) -> None:
        surface, camera = canvas.surface, self.camera
        self.floor.draw(surface, camera, self.tableau.board, self._zones + markup.ground)
        draw_patches(surface, camera, markup.patches)
        self._draw_pieces(surface, markup)
        for piece in self.tableau.pieces.values():
            if piece.present and not camera.view.collidepoint(camera.to_screen(piece.middle)):
                tokens.draw_absent(surface, camera, piece, self.looks[piece.side], canvas.scale)
        if markup.tags:
            standing = [piece.space for piece in self._in_view()] + ([markup.ghost[1]] if markup.ghost else [])
            draw_tags(surface, camera, markup.tags, standing, canvas.scale)
        for flourish in unhidden(self.animator.flourishes, camera, canvas.scale):
            flourish.draw(surface, camera, canvas.scale)

    def _draw_pieces(self, surface: pygame.Surface, markup: Markup) -> None:
        camera, pieces, active = self.camera, self._in_view(), self.tableau.active
        for piece in pieces:
            tokens.draw_base(surface, camera, piece, self.looks[piece.side], piece is active)
        for frame in markup.frames:
            draw_frame(surface, camera, frame)
        for stroke in markup.strokes:
            draw_stroke(surface, camera, stroke)
        for piece in pieces:
            tokens.draw_figure(surface, camera, piece)
        if markup.ghost:
            tokens.draw_ghost(surface, camera, self.tableau.pieces[markup.ghost[0]], middle_of(markup.ghost[1]))
        for piece in pieces:
            tokens.draw_gauges(surface, camera, piece, self.looks[piece.side], markup.at_stake.get(piece.id, 0))
        if (
            active in pieces
            and active
            and not self.animator.busy
            and all(tag.space != active.space for tag in markup.tags)
        ):
            tokens.draw_pointer(surface, camera, active, pieces)

    def _in_view(self) -> list[Piece]:
        """From the back to the front, with the fallen under all the rest."""
        camera = self.camera
        around = camera.view.inflate(4 * camera.token, 4 * camera.token)
        placed = [(camera.to_screen(piece.middle), piece) for piece in self.tableau.pieces.values() if piece.present]
        seen = [((not piece.down, at.y), piece) for at, piece in placed if around.collidepoint(at)]
        return [piece for _, piece in sorted(seen, key=lambda each: each[0])]
