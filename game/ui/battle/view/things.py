"""Draws props, traps, doors and rubble, with their signs, outlines and ghosts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter

import pygame
from pygame import Vector2

from game.grid.space import Space, Square
from game.ui.battle.view import doors, tokens
from game.ui.battle.view.camera import Camera, middle_of
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.highlights import AZURE, RED, Highlight, HighlightStyle, draw_highlights, tile_size
from game.ui.battle.view.markup import Markup, ThingGhost
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import Piece
from game.ui.drawing import art, outlined, shapes, theme
from game.ui.drawing.theme import Color

_TRAP = HighlightStyle((255, 214, 64), rim="striped")
_OUTLINES: dict[str, tuple[Color, str]] = {
    "pointed": (theme.WHITE, ""),
    "usable": (theme.GOLD, "use"),
    "targeted": (RED, "melee"),
    "linked": (AZURE, "settings"),
}
"""The color and the icon of each reason for an outline."""
_PROP_WIDTH, _TRAP_WIDTH, _RUBBLE_WIDTH = 0.94, 0.78, 0.8
_GHOST, _UNDER_GHOST, _THROUGH_DOOR = 0.85, 0.4, 0.45
_MARGIN = 2
"""How many squares outside the view a thing can be, and still show."""


def changes_look(thing: DisplayUnit, ghost: ThingGhost) -> bool:
    """Whether a ghost shows a door opened or shut, or a prop with its other figure."""
    if thing.door and ghost.door:
        return thing.door.open != ghost.door.open
    return bool(ghost.used and thing.creature.prop and thing.creature.prop.used_figure)


def _has_sign(thing: DisplayUnit) -> bool:
    """Whether it has a health bar, a padlock or a figure of its own on a door, with nothing pointed at."""
    return thing.hp < thing.creature.hp or bool(thing.door and (thing.door.locked or thing.figure not in doors.STYLES))


class ThingPictures:
    """The pictures of the things in and around the view, for one state of the display and one zoom."""

    def __init__(self, display: DisplayState, camera: Camera, faded: frozenset[int], spare: int) -> None:
        """`faded` are the things that a ghost is drawn over. The camera has `spare` squares to move in."""
        self._display, self._camera = display, camera
        self._span, self._corner = camera.span(_MARGIN + spare), camera.corner
        self._shown = {thing.id: thing for thing in display.props.values() if self._is_shown(thing)}
        self._signed = {thing.id for thing in self._shown.values() if _has_sign(thing)}
        self._trap_squares: set[Square] = set()
        self._flat: list[Piece] = []
        self._doors: list[Piece] = []
        self._props: list[Piece] = []
        rubble: list[Piece] = []
        for thing in self._shown.values():
            rubble += self._rubble(thing) if thing.broken else ()
            if thing.role == "trap":
                self._add_trap(thing)
            elif thing.door or not thing.broken:
                pieces = self._pieces(thing, sliced=camera.projection.isometric)
                pieces = [piece._replace(opacity=_UNDER_GHOST) for piece in pieces] if thing.id in faded else pieces
                (self._doors if thing.door else self._props).extend(pieces)
        self._flat = rubble + self._flat
        self._trap_outline = Highlight(_TRAP, frozenset(self._trap_squares))

    def follow_camera(self) -> bool:
        """Moves the pictures to where the camera now has them. Returns whether they still cover its view."""
        if self._camera.corner == self._corner:
            return True
        shift, self._corner = Vector2(self._corner) - self._camera.corner, self._camera.corner
        for piece in (*self._flat, *self._doors, *self._props):
            piece.rect.move_ip(shift)
        spans = zip(self._span, self._camera.span(_MARGIN), strict=True)
        return all(own.start <= needed.start and needed.stop <= own.stop for own, needed in spans)

    def _is_shown(self, thing: DisplayUnit) -> bool:
        columns, rows = self._span
        return (thing.present or thing.broken) and any(x in columns and y in rows for x, y in thing.squares)

    def _lying(self, figure: str, spot: Spot, width: float, opacity: float, flash: float = 0) -> Piece:
        camera = self._camera
        across, down = tile_size(camera)
        picture = _flat_figure(figure, (round(across * width), round(down * width)), camera.projection.isometric)
        return Piece(0, picture, picture.get_rect(center=camera.to_screen(spot)), opacity, flash)

    def _rubble(self, thing: DisplayUnit) -> Iterator[Piece]:
        stretches = doors.stretches_of(self._display, thing) if thing.door else ()
        # A door's lies to one side, or it would seem to block the way.
        spots = [each.spot(along + 0.5, 0.32) for each in stretches for along in range(each.length)]
        for x, y in spots if thing.door else [thing.middle]:
            if self._display.board.at((int(x), int(y))) != "chasm":
                yield self._lying("rubble", (x, y), _RUBBLE_WIDTH * (0.65 if thing.door else 1), 0.85)

    def _add_trap(self, trap: DisplayUnit) -> None:
        (columns, rows), squares = self._span, self._display.known(trap.squares)
        width = _TRAP_WIDTH * round(trap.growth * 16) / 16
        self._trap_squares.update(squares if trap.opacity > 0.5 else ())
        self._flat += [
            self._lying(trap.figure, (x + 0.5, y + 0.5), width, trap.opacity, trap.flash)
            for x, y in squares
            if x in columns and y in rows
        ]

    def _prop(self, prop: DisplayUnit, figure: str = "", spot: Spot | None = None) -> Piece:
        camera = self._camera
        picture = _standing_figure(figure or prop.figure, round(camera.token * _PROP_WIDTH))
        middle = camera.to_screen(spot or prop.middle)
        drop = (0.3 if camera.projection.isometric else 0.48) - prop.lift
        rect = picture.get_rect(midbottom=middle + Vector2(prop.shake, drop) * camera.token)
        if prop.growth != 1 or prop.tilt:
            picture = pygame.transform.rotozoom(picture, prop.tilt, prop.growth)
            up = Vector2(0, -rect.height / 2 * prop.growth).rotate(-prop.tilt)
            rect = picture.get_rect(center=rect.midbottom + Vector2(up.x, min(up.y, -rect.height / 3)))
        return Piece(camera.depth_of(spot or prop.middle) - 1, picture, rect, prop.opacity, prop.flash)

    def _pieces(self, thing: DisplayUnit, sliced: bool = False) -> Iterable[Piece]:
        if thing.door:
            return doors.door_pieces(self._display, self._camera, thing, sliced=sliced)
        return [self._prop(thing)]

    def draw_flat(self, surface: pygame.Surface) -> None:
        """Draws rubble and traps."""
        if self._trap_squares:
            draw_highlights(surface, self._camera, [self._trap_outline])
        tokens.draw_pieces(surface, self._flat)

    def draw_outlines(self, surface: pygame.Surface, markup: Markup) -> None:
        """Draws the outlines, which go under their things, and the doors that are seen from above."""
        width = max(2, round(self._camera.token / 18))
        for thing, reason in self._outlined(markup).items():
            color = _OUTLINES[reason][0]
            if thing.role == "trap":
                style = HighlightStyle(color, 0.15, "solid")
                draw_highlights(
                    surface, self._camera, [Highlight(style, frozenset(self._display.known(thing.squares)))]
                )
                continue
            for piece in self._pieces(thing):
                outline = _outline(piece.picture, color, width)
                surface.blit(outline, outline.get_rect(center=piece.rect.center))
        if not self._camera.projection.isometric:
            tokens.draw_pieces(surface, self._doors)

    def draw_standing(self, surface: pygame.Surface, figures: list[Piece]) -> None:
        """Draws props, upright doors and creatures' figures from back to front. A figure shows through a door."""
        upright = self._doors if self._camera.projection.isometric else []
        tokens.draw_pieces(surface, sorted([*self._props, *upright, *figures], key=attrgetter("depth")))
        for figure in figures if upright else ():
            for door in figure.rect.collideobjectsall(upright, key=attrgetter("rect")):
                if door.depth > figure.depth and (shared := figure.rect.clip(door.rect)):
                    part = figure.picture.subsurface(shared.move(-figure.rect.x, -figure.rect.y))
                    outlined.blit_faded(surface, part, shared, figure.opacity * _THROUGH_DOOR)

    def _outlined(self, markup: Markup) -> dict[DisplayUnit, str]:
        """Returns the outlined things in view, each with the last reason that was given for it."""
        return {self._shown[thing]: reason for thing, reason in markup.outlines if thing in self._shown}

    def draw_ghost(self, surface: pygame.Surface, ghost: ThingGhost) -> None:
        thing, pieces = self._display.props[ghost.thing], list[Piece]()
        if ghost.square:
            pieces.append(self._prop(thing, spot=middle_of(Space(*ghost.square))))
        elif ghost.door and changes_look(thing, ghost):
            pieces += doors.door_pieces(self._display, self._camera, thing, float(ghost.door.open))
        elif thing.creature.prop and changes_look(thing, ghost):
            pieces.append(
                self._prop(thing, thing.creature.figure if thing.switched else thing.creature.prop.used_figure)
            )
        tokens.draw_pieces(surface, [piece._replace(picture=_pale(piece.picture), opacity=_GHOST) for piece in pieces])

    def draw_signs(self, surface: pygame.Surface, markup: Markup) -> None:
        """Draws padlocks, the health bars of damaged things, and the icons of outlines."""
        camera, reasons = self._camera, self._outlined(markup)
        locks = {ghost.thing: ghost.door.locked for ghost in markup.thing_ghosts if ghost.door}
        marked = self._signed.union(locks, markup.threatened_hp, (thing.id for thing in reasons))
        for thing in [self._shown[each] for each in sorted(marked) if each in self._shown]:
            door, threatened = thing.door, markup.threatened_hp.get(thing.id, 0)
            hurt = thing.hp < thing.creature.hp or threatened
            if thing.broken:
                continue
            middle = camera.to_screen(doors.middle_spot(self._display, thing) if door else thing.middle)
            face = middle - (0, camera.token * 0.42 * camera.projection.isometric)
            if door:
                self._draw_door_signs(surface, thing, face, locks.get(thing.id, door.locked))
            if hurt and thing.hp > 0:
                tokens.draw_thing_health(surface, camera, thing, middle + Vector2(0, camera.token * 0.38), threatened)
            if thing in reasons and (icon := _OUTLINES[reasons[thing]][1]):
                sign = outlined.chip("", icon, max(8, round(camera.token * 0.22)), _OUTLINES[reasons[thing]][0], True)
                surface.blit(sign, sign.get_rect(center=face + Vector2(0.38, -0.38) * camera.token))

    def _draw_door_signs(self, surface: pygame.Surface, thing: DisplayUnit, face: Vector2, will_lock: bool) -> None:
        """Draws a padlock: on a post if the door is open, and faint if it is about to come or go."""
        assert thing.door
        camera, stretches = self._camera, doors.stretches_of(self._display, thing)
        if thing.figure not in doors.STYLES and not thing.door.open:
            figure = art.figure(thing.figure, round(camera.token * 0.7))
            outlined.blit_faded(surface, figure, figure.get_rect(center=face), thing.opacity)
        if stretches and (thing.door.locked or will_lock):
            if thing.door.open:
                face = (
                    face
                    + camera.to_screen(stretches[0].start)
                    - camera.to_screen(doors.middle_spot(self._display, thing))
                )
            lock = _padlock(max(9, round(camera.token * (0.34 if thing.door.open else 0.48) * thing.growth)))
            opacity = thing.opacity * (1 if will_lock == thing.door.locked else 0.5)
            outlined.blit_faded(surface, lock, lock.get_rect(center=face - (0, lock.height / 10)), opacity)


@lru_cache(maxsize=128)
def _standing_figure(name: str, size: int) -> pygame.Surface:
    """Returns a figure with a shadow under it."""
    shadow = f'<ellipse cx="64" cy="112" rx="54" ry="15" {shapes.paint("fill", theme.faded(theme.DARK, 0.4))}/>'
    picture = shapes.from_svg(shadow, (size, size), (128, 128))
    picture.blit(art.figure(name, size))
    return picture


@lru_cache(maxsize=128)
def _flat_figure(name: str, size: tuple[int, int], isometric: bool) -> pygame.Surface:
    """Returns a figure that lies on the ground."""
    picture = art.figure(name, max(size))
    turned = pygame.transform.rotozoom(picture, -45, 1) if isometric else picture
    return pygame.transform.smoothscale(turned, (max(size[0], 1), max(size[1], 1)))


@lru_cache(maxsize=64)
def _outline(picture: pygame.Surface, color: Color, width: int) -> pygame.Surface:
    """Returns a line with a dark edge around the solid part of a picture."""
    mask, reach = pygame.mask.from_surface(picture, 100), width + 1
    outline = pygame.Surface((picture.width + 2 * reach, picture.height + 2 * reach), pygame.SRCALPHA)
    for pen, radius in ((theme.DARK, reach), (color, width)):
        shape = mask.to_surface(setcolor=pen, unsetcolor=(0, 0, 0, 0))
        offsets = (Vector2(radius, 0).rotate(22.5 * step) for step in range(16))
        outline.fblits([(shape, (reach + round(x), reach + round(y))) for x, y in offsets])
    mask.to_surface(outline, setcolor=(0, 0, 0, 0), unsetcolor=None, dest=(reach, reach))
    return outline


@lru_cache(maxsize=32)
def _pale(picture: pygame.Surface) -> pygame.Surface:
    pale = picture.copy()
    pale.fill((40, 50, 70), special_flags=pygame.BLEND_RGB_ADD)
    return pale


@lru_cache(maxsize=16)
def _padlock(size: int) -> pygame.Surface:
    ink, shackle = shapes.paint("stroke", theme.DARK), 'd="M7.5 12V8A4.5 4.5 0 0 1 16.5 8V12" fill="none"'
    body = (
        f'<path {shackle} {ink} stroke-width="5.4"/><path {shackle} stroke="#e4e9f4" stroke-width="2.4"/>'
        f'<rect x="3.5" y="10.5" width="17" height="12" rx="2.5" fill="#ffd24a" {ink} stroke-width="1.8"/>'
        f'<path d="M12 15.5V19.6" {ink} stroke-width="1.9"/>'
        f'<circle cx="12" cy="15.2" r="2" {shapes.paint("fill", theme.DARK)}/>'
    )
    return shapes.from_svg(body, (size, size), (24, 24))
