"""The board view: the floor, the tokens, their animation and the log."""

import math
from collections.abc import Iterable, Mapping
from functools import partial
from textwrap import shorten

import pygame
from pygame import Rect

from game.battle import Snapshot
from game.content.tiled import TiledMap
from game.generator.tiles.sheet import sheet_picture
from game.grid.space import Path, Space, distance
from game.model.effects import AddThing, ApplyStatus
from game.model.events import Event, LeftBoard
from game.model.scenario import Scenario
from game.saves.container import PERSON
from game.saves.record import Record
from game.tasks import checkpoint
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.battle.view import fallen, goals, tokens
from game.ui.battle.view.animation import Scene
from game.ui.battle.view.animator import Animator
from game.ui.battle.view.areas import Ground
from game.ui.battle.view.camera import Camera, CameraControls, middle_of
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.effects import without_overlaps
from game.ui.battle.view.figures import figure_pieces
from game.ui.battle.view.floor import Floor
from game.ui.battle.view.highlights import BLAST, ORANGE, SKY, Highlight, draw_highlights
from game.ui.battle.view.icons import NAMED_STATUS
from game.ui.battle.view.log import Log
from game.ui.battle.view.markup import Brackets, Markup, Stroke, Tag, draw_brackets, draw_stroke, draw_tags
from game.ui.battle.view.picking import thing_at
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.things import ThingPictures, changes_look
from game.ui.battle.view.zones import aura_areas, draw_auras, draw_zones, zone_areas
from game.ui.drawing import theme
from game.ui.drawing.canvas import CachedPanel, Canvas, Point
from game.ui.drawing.theme import SideLook
from game.ui.mapview.sprites import start_decoding

_NO_MARKUP = Markup()
_MOST_STATUS_TAGS = 6
"""More would hide the board, so then their icons stand alone."""
_LONGEST_STATUS_TAG = 20
_SPARE_SQUARES = 4
_BREATH_STEP, _BREATH_LEEWAY = 0.45, 0.15
"""In seconds. Each step paints the board anew, so they are few."""
_SMALLEST_BREATH = 24
"""The width of a token below which a breath is less than a pixel."""
_SHAKE, _SHAKES_A_FADE = 0.15, 5
"""The farthest that the board is shaken, in tokens, and how often it swings while that dies away."""


class BoardView:
    """The board on screen. Its owner calls `place` when arranging, and passes on events, time and drawing."""

    def __init__(
        self, app: App, scenario: Scenario, art: TiledMap, looks: Mapping[str, SideLook], snapshot: Snapshot
    ) -> None:
        self._app, self.looks = app, looks
        self.display = DisplayState(scenario, snapshot)
        self.camera = Camera(art.projection)
        self.floor = Floor(scenario.board, art)
        if any(isinstance(effect, AddThing) for power in scenario.powers for effect in power.always):
            start_decoding(sheet_picture())  # for the terrain that events make
        self.log = Log(self.display, looks)
        self.animator = Animator(Scene(self.display, self.camera, looks, app.play, self.log.add))
        self.controls = CameraControls(self.camera)
        self._rect, self._cached = Rect(), CachedPanel(cleared=False)
        self.breathes = True
        self.breathing_paused = False
        self._since_breath = 0.0
        self._breath: int | None = None
        """Counts the steps of the figures' breathing. None while they keep still."""
        self._things: tuple[object, ThingPictures] | None = None
        """The pictures of the things, with the state that they are of."""

    def show(self, snapshot: Snapshot, past: Iterable[Event] | None = None) -> None:
        """Jumps to a moment. With `past`, the log is written anew from those events."""
        if self.animator.busy:
            self.animator.skip()
        self.display.set(snapshot)
        if past is not None:
            self.log.set(past)
            self.animator.captions.clear()

    def read_record(self, record: Record) -> None:
        """Takes from a battle's record what no snapshot holds: the player's side, and where creatures died."""
        people = [side for side, controller in record.controllers.items() if controller == PERSON]
        self.display.own_side = people[0] if len(people) == 1 else None
        events = (event for played in record.played for event in played.events)
        self.display.deaths = {e.unit: e.square for e in events if isinstance(e, LeftBoard) and e.cause == "died"}

    def place(self, rect: Rect) -> None:
        """Sets the view's rectangle. The first time, it also moves the camera to the units."""
        canvas, camera, first = self._app.canvas, self.camera, not self.camera.placed
        self._rect = rect.copy()
        camera.place(canvas.pixels(rect).clip(canvas.surface.get_rect()), canvas.scale)
        if first:
            units = [*reversed(self.display.creatures.values()), self.display.active]
            camera.follow(*(unit.middle for unit in units if unit and unit.present))
            camera.glide(math.inf)

    def handle_camera(self, event: pygame.Event) -> bool:
        """Returns whether the event was for the camera or a caption. Any click on the board ends a caption."""
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if actions.SKIP.pressed(event) or (clicked and self.camera.viewport.collidepoint(event.pos)):
            covered = clicked and self.animator.captions.covers(self._app.canvas.units(event.pos))
            self.animator.captions.next_page()
            if covered:
                return True
        return self.controls.handle(event, self._app.mouse, self._app.canvas.scale)

    def thing_at(self, pixel: Point) -> DisplayUnit | None:
        """Returns the door, prop or trap under a pixel, such as `app.mouse`."""
        return thing_at(self.display, self.camera, pixel)

    def update(self, seconds: float, haste: float = 1) -> bool:
        """Lets time pass, `haste` times as fast for all but reading. Returns whether the picture changed."""
        turned, aged = self.animator.captions.update(seconds), self.floor.age(seconds * haste)
        breathed = self._breathe(seconds, aged)
        seconds *= haste
        animating, speed = self.animator.animating, self._app.settings.animation_speed
        self.animator.scene.shakes = self._app.settings.shake
        if animating and speed:
            self.animator.advance(seconds * speed)
        elif animating:
            self.animator.skip()
        gliding = self.camera.gliding
        self.camera.glide(seconds * max(speed, 1) if speed else math.inf)
        return aged or breathed or animating or gliding or turned

    def _breathe(self, seconds: float, floor_changed: bool) -> bool:
        """Returns whether the figures have moved. They keep time with the floor's animation, to share its frames."""
        self._since_breath += 0 if self.breathing_paused else seconds
        before, animated = self._breath, self.breathes and self._app.settings.animation_speed > 0
        if not animated or self.camera.token < _SMALLEST_BREATH:
            self._breath = None
        elif before is None:
            self._breath, self._since_breath = 0, 0
        elif self._since_breath >= (_BREATH_STEP - _BREATH_LEEWAY if floor_changed else self._breath_step()):
            self._breath, self._since_breath = before + 1, 0
        return self._breath != before

    def _breath_step(self) -> float:
        return _BREATH_STEP + _BREATH_LEEWAY * (self.floor.wake_in() is not None)

    def wake_in(self) -> float | None:
        if self.animator.animating or self.camera.gliding:
            return 0
        breath = None if self._breath is None else max(0, self._breath_step() - self._since_breath)
        waits = breath, self.floor.wake_in(), self.animator.captions.seconds_left()
        return min((wait for wait in waits if wait is not None), default=None)

    def load_figures(self) -> None:
        """Loads the figures of forms and of creatures that may join, so that no frame waits for one."""
        for creature in self.display.scenario.creatures.values():
            effects = [effect for power in creature.powers + creature.shared_powers for effect in power.effects]
            forms = [*creature.traits, *(each.status_effect for each in effects if isinstance(each, ApplyStatus))]
            wanted = {(form.figure or creature.figure, form.size or creature.size) for form in forms}
            for figure, size in wanted | {(creature.figure, creature.size)}:
                checkpoint()
                tokens.load_figure(self.camera, figure, size)

    def load_pictures(self) -> None:
        """Loads the figures, and the ground in view, so that the first frame only has to put them together."""
        self.load_figures()
        self.floor.draw(self._app.canvas.surface.copy(), self.camera, self.display, ())

    def draw(self, canvas: Canvas, markup: Markup | None = None, pointed: DisplayUnit | None = None) -> None:
        """Draws the board, with the `pointed` unit's auras stronger. A markup must not change once it is drawn."""
        camera, floor, pointed = self.camera, self.floor, pointed if pointed and pointed.auras else None
        paint = partial(self._paint, canvas, markup or _NO_MARKUP, pointed)
        if self.animator.animating or camera.gliding or self.controls.dragging:
            with canvas.clipped(self._rect):
                paint()
        else:
            state = markup, pointed, self.display.revision, camera.corner, camera.zoom, floor.frame, floor.shows_terrain
            self._cached.draw(canvas, self._rect, (state, self._breath), paint)
        if self.animator.captions:
            self.animator.captions.draw(canvas, self._rect, at_top=self._is_top_emptier())

    def _is_top_emptier(self) -> bool:
        """Whether the view's top quarter has fewer creatures and arrivals than its bottom one."""
        display, view = self.display, self.camera.viewport
        squares = [each.square for each in display.announced]
        squares += [unit.square for unit in display.creatures.values() if unit.present]
        heights = [
            (at.y - view.top) / view.height for at in map(self.camera.center_of, squares) if view.collidepoint(at)
        ]
        return sum(height < 0.25 for height in heights) < sum(height > 0.75 for height in heights)

    def _paint(self, canvas: Canvas, markup: Markup, pointed: DisplayUnit | None) -> None:
        surface, camera, display = canvas.surface, self.camera, self.display
        known, things = goals.known_goals(display.scenario, display.ground.hidden), self._thing_pictures(markup)
        pips = [each for each in markup.floor_highlights if any(each.style.counts)]  # they go over the auras' dots
        highlights = (*known.highlights, *(each for each in markup.floor_highlights if not any(each.style.counts)))
        zones = zone_areas(display, self.looks)
        # A fading zone is drawn apart from the floor, which would otherwise be painted anew in every frame.
        steady = tuple(zone._replace(opacity=zone.opacity // 1) for zone in zones)
        marks = [effect for effect in self.animator.effects if isinstance(effect, Ground)]
        self.floor.draw(surface, camera, display, highlights, self._app.deadline, steady, marks)
        draw_zones(surface, camera, [zone for zone in zones if zone.opacity < 1])
        draw_auras(surface, camera, auras := aura_areas(display, self.looks, pointed))
        if display.scenario.board.edges:
            areas = [each.squares for each in highlights] + [each.squares for each in zones]
            self.floor.redraw_walls(surface, camera, (*areas, *(aura.outlined for aura in auras)))
        fallen.draw_death_marks(surface, camera, display)
        things.draw_flat(surface)
        blasts = [Highlight(BLAST, each.squares) for each in markup.blasts]
        draw_highlights(surface, camera, pips + markup.highlights + blasts)
        things.draw_outlines(surface, markup)
        goals.draw_exit_labels(surface, camera, known.labels, display.scenario.board, canvas.scale)
        goals.draw_arrivals(surface, camera, display, self.looks)
        for effect in self.animator.effects:
            effect.draw_under(surface, camera, canvas.scale)
        tags = markup.tags + self._status_tags()
        signs = self._draw_units(surface, markup, tags, things)
        goals.draw_arrival_labels(surface, camera, display, self.looks, canvas.scale)
        for unit in self.display.creatures.values():
            if unit.present and not camera.viewport.collidepoint(camera.to_screen(unit.middle)):
                tokens.draw_offscreen_marker(surface, camera, unit, self.looks[unit.side], canvas.scale)
        if tags:
            occupied_spaces = [unit.space for unit in self._in_view()] + ([markup.ghost[1]] if markup.ghost else [])
            draw_tags(surface, camera, tags, occupied_spaces, signs, canvas.scale)
        self._shake(surface)
        for effect in without_overlaps(self.animator.effects, camera, canvas.scale):
            effect.draw(surface, camera, canvas.scale)

    def _shake(self, surface: pygame.Surface) -> None:
        """Moves what has been drawn so far. Moving the camera instead would paint the floor anew in every frame."""
        if strength := self.animator.scene.shaking:
            reach, phase = _SHAKE * self.camera.token * strength, strength * _SHAKES_A_FADE * math.tau
            across, down = round(reach * math.cos(phase)), round(0.6 * reach * math.sin(1.7 * phase))
            surface.subsurface(self.camera.viewport).scroll(across, down)

    def _thing_pictures(self, markup: Markup) -> ThingPictures:
        """Returns the things' pictures, which are kept while only the pointer or the camera moves."""
        camera, animating = self.camera, self.animator.animating
        faded = frozenset(
            each.thing for each in markup.thing_ghosts if changes_look(self.display.props[each.thing], each)
        )
        state = self.display.revision, camera.zoom, tuple(camera.viewport), animating, faded
        if animating or self._things is None or self._things[0] != state or not self._things[1].follow_camera():
            self._things = state, ThingPictures(self.display, camera, faded, 0 if animating else _SPARE_SQUARES)
        return self._things[1]

    def _status_tags(self) -> list[Tag]:
        """Returns a tag for each standing unit with a status that only its name explains."""
        tags = [
            Tag(unit.space, shorten(name, _LONGEST_STATUS_TAG, placeholder="…"), NAMED_STATUS, theme.GOLD)
            for unit in self.display.creatures.values()
            if unit.statuses and unit.offset == (0, 0)
            if (name := tokens.named_status(unit, self.display.parts))
        ]
        return tags if len(tags) <= _MOST_STATUS_TAGS else []

    def _draw_units(
        self, surface: pygame.Surface, markup: Markup, tags: list[Tag], things: ThingPictures
    ) -> list[Rect]:
        """Draws the units and what is marked among them. Returns the places of their bars and status icons."""
        camera, units, active = self.camera, self._in_view(), self.display.active
        for unit in units:
            tokens.draw_base(surface, camera, unit, self.looks[unit.side], unit is active)
        caught = [self.display.units[unit].space for blast in markup.blasts for unit in blast.caught]
        for frame in [*(Brackets(space, ORANGE) for space in caught), *markup.brackets]:
            draw_brackets(surface, camera, frame)
        party = [(self.display.units[unit], path) for unit, path in markup.party_paths if path]
        for stroke in [*(_path_stroke(unit, path) for unit, path in party), *markup.strokes]:
            draw_stroke(surface, camera, stroke)
        dying_out = [unit for unit in self.display.creatures.values() if unit.motion and not unit.present]
        pieces = [piece for unit in (*dying_out, *units) for piece in figure_pieces(camera, unit, self._breath)]
        things.draw_standing(surface, pieces)
        for effect in self.animator.effects:
            effect.draw_over(surface, camera, self._app.canvas.scale)
        for ghost in markup.thing_ghosts:
            things.draw_ghost(surface, ghost)
        for unit, path in sorted(party, key=lambda each: camera.center_of(each[1][-1]).y):
            tokens.draw_ghost(surface, camera, unit, middle_of(unit.space.at(path[-1])))
        things.draw_signs(surface, markup)
        if markup.ghost:
            tokens.draw_ghost(surface, camera, self.display.units[markup.ghost[0]], middle_of(markup.ghost[1]))
        signs = self._draw_health(surface, units, markup)
        if active in units and active and not self.animator.busy and all(tag.space != active.space for tag in tags):
            tokens.draw_pointer(surface, camera, active, units)
        return signs

    def _draw_health(self, surface: pygame.Surface, units: list[DisplayUnit], markup: Markup) -> list[Rect]:
        """Draws the bars of those who stand, and over them the signs of the fallen. Returns what they cover."""
        camera, display = self.camera, self.display
        drawn = [unit for unit in units if not unit.down or unit.health_state.state == "dead"]
        places = [tokens.draw_number(surface, camera, unit, self.looks[unit.side]) for unit in drawn]
        for unit in drawn:
            look, threatened = self.looks[unit.side], markup.threatened_hp.get(unit.id, 0)
            places += tokens.draw_health_and_status(surface, camera, unit, look, display.parts, threatened)
        for unit in [unit for unit in units if unit not in drawn]:
            place = sum(distance(unit.space, other.space) == 0 for other in drawn)
            fallen.draw_down_sign(surface, camera, display, unit, self.looks[unit.side], place)
            drawn.append(unit)
        return places

    def _in_view(self) -> list[DisplayUnit]:
        """Returns the visible units from back to front, with the fallen under the rest."""
        camera = self.camera
        around = camera.viewport.inflate(4 * camera.token, 4 * camera.token)
        placed = [(camera.to_screen(unit.middle), unit) for unit in self.display.creatures.values() if unit.present]
        seen = [((not unit.down, at.y), unit) for at, unit in placed if around.collidepoint(at)]
        return [unit for _, unit in sorted(seen, key=lambda each: each[0])]


def _path_stroke(unit: DisplayUnit, path: Path) -> Stroke:
    spots = tuple(middle_of(Space(*square, unit.size)) for square in (unit.square, *path))
    return Stroke(spots, SKY, 0.035)
