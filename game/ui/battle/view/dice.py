"""The card on which dice tumble beside the numbers that they need."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Vector2

from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import DisplayUnit, Spot
from game.ui.battle.view.effects import VisualEffect
from game.ui.battle.view.shown_rolls import ShownRoll
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import feet_of
from game.ui.drawing import art, outlined, polyhedra, shapes, text, theme
from game.ui.drawing.theme import Color, SideLook, Weight

TUMBLE_SECONDS = 0.46
CARD_SECONDS = TUMBLE_SECONDS + 1.2
_MOST_ROLLS, _MOST_ROWS, _MOST_DICE = 6, 3, 3
_HIDING_COST = 2.5
"""How many tokens farther off a card goes, to keep from hiding a bystander or a square of the action."""
_FACES_A_SECOND = 16
# In units.
_DIE, _PADDING, _WORDS, _HEADROOM = 50, 5, 110, 52
_SEVERAL = 0.85
"""The size of each roll on a card that has several."""
_IVORY: Color = (206, 196, 176)


@dataclass(eq=False)
class DiceCard(VisualEffect):
    """Some rolls that tumble and land together. It keeps clear of the creatures concerned, and of others if it can."""

    rolls: Sequence[ShownRoll]
    concerned: Sequence[DisplayUnit]
    action: Sequence[Spot]
    """Where there will be something to see, such as an area and a missile's flight."""
    display: DisplayState
    looks: Mapping[str, SideLook]
    _corner: Vector2 | None = field(default=None, init=False)
    """Where it was last drawn, from the map's top left."""

    @property
    def lands_in(self) -> float:
        return max(0, TUMBLE_SECONDS - self.age)

    def rect(self, camera: Camera, scale: float) -> Rect | None:
        """Returns where it goes, which is where it was while that is still clear. None if there is no room."""
        count, (width, height) = min(len(self.rolls), _MOST_ROLLS), self._cell(scale)
        columns = math.ceil(count / _MOST_ROWS)
        rect = Rect(0, 0, width * columns, height * math.ceil(count / columns))
        view, taken = camera.viewport.inflate(-8, -8), [_room_of(camera, each, scale) for each in self.concerned]
        if self._corner is not None:
            rect = rect.move(self._corner - camera.corner).clamp(view)
        if self._corner is None or rect.collidelist(taken) >= 0:
            if (clear := self._best_place(camera, rect, view, taken)) is None:
                return None
            rect = clear
            self._corner = Vector2(rect.topleft) + camera.corner
        return rect

    def _best_place(self, camera: Camera, card: Rect, view: Rect, taken: list[Rect]) -> Rect | None:
        """Returns the clear place nearest to the first roll's subject, with a penalty for all else that it hides."""
        square = Rect(0, 0, camera.token, camera.token)
        action = [square.move_to(center=camera.to_screen(spot)) for spot in self.action]
        others = [_room_of(camera, each, 0) for each in self.display.creatures.values() if each.present] + action
        around = [*taken, action[0].unionall(action)] if action else taken
        subject = _room_of(camera, self.rolls[0].subject, 0).center
        return min(
            (place for place in _places(card, around, view) if place.collidelist(taken) < 0),
            key=lambda place: _gap(place, subject) + _HIDING_COST * camera.token * len(place.collidelistall(others)),
            default=None,
        )

    def _zoom(self, scale: float) -> float:
        return scale * (_SEVERAL if len(self.rolls) > 1 else 1)

    def _dice_width(self) -> float:
        return _DIE * (1 + 0.7 * (max(len(_shown_faces(roll)) for roll in self.rolls) - 1))

    def _cell(self, scale: float) -> tuple[int, int]:
        zoom = self._zoom(scale)
        return round((self._dice_width() + _WORDS + 4 * _PADDING) * zoom), round((_DIE + 2 * _PADDING) * zoom)

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        if (rect := self.rect(camera, scale)) is None:
            return
        edge = self._color(self.rolls[0]) if len(self.rolls) == 1 and not self.lands_in else theme.EDGE
        card = shapes.rounded(rect.size, round(9 * scale), theme.faded(theme.DARK, 0.92), edge, round(2 * scale)).copy()
        width, height = self._cell(scale)
        for number, roll in enumerate(self.rolls[:_MOST_ROLLS]):
            row, column = divmod(number, rect.width // width)
            self._draw_roll(card.subsurface(column * width, row * height, width, height), roll, self._zoom(scale))
        outlined.blit_faded(surface, card, rect, min(self.age * 14 + 0.2, (self.seconds - self.age) * 6))

    def _color(self, roll: ShownRoll) -> Color:
        good = self.display.is_good_news(roll.roller.side, roll.enough)
        return theme.LIGHT if good is None else theme.GOOD if good else theme.BAD

    def _draw_roll(self, cell: pygame.Surface, roll: ShownRoll, zoom: float) -> None:
        look = self.looks.get(roll.roller.side)
        for number, face in enumerate(_shown_faces(roll)):
            center = Vector2(_PADDING + _DIE * (0.5 + 0.7 * number), _PADDING + _DIE / 2) * zoom
            self._draw_die(cell, center, roll, face, number, look.color if look else _IVORY, zoom)
        left, room = (self._dice_width() + 2 * _PADDING) * zoom, round(_WORDS * zoom)

        def write(words: str, y: float, size: float, weight: Weight, color: Color, indent: int = 0) -> None:
            fitted = text.size_to_fit(words, round(size * zoom), round(10 * zoom), weight, room - indent)
            picture = text.render(text.fit(words, fitted, weight, room - indent), fitted, weight, color)
            cell.blit(picture, picture.get_rect(midleft=(left + indent, y * zoom)))

        write(roll.title, 13, 12.5, "semibold", theme.MUTED)
        write(roll.goal, 29, 18, "black", theme.WHITE)
        if self.lands_in:
            write(roll.note, 46, 13, "semibold", theme.MUTED)
            return
        sign = art.icon("check" if roll.enough else "cross", round(13 * zoom), self._color(roll))
        cell.blit(sign, sign.get_rect(midleft=(left, 46 * zoom)))
        write(roll.verdict, 46, 15, "black", self._color(roll), round(16 * zoom))

    def _draw_die(
        self, cell: pygame.Surface, center: Vector2, roll: ShownRoll, face: int, number: int, color: Color, zoom: float
    ) -> None:
        """Draws a die that bounces and slows, with other numbers flickering on it until it lands."""
        left, size = self.lands_in / TUMBLE_SECONDS, _DIE * zoom * (1 if len(_shown_faces(roll)) == 1 else 0.76)
        if left:
            random = Random(hash((roll.subject.id, number, int(self.age * _FACES_A_SECOND))))
            turn = (430 + 70 * number) * left**1.6, (310 + 40 * (roll.subject.id % 4)) * left**1.6
            face, size = random.randint(1, roll.sides), size * 0.86
            center = center + Vector2(-3 * left, 3 - 8 * left * abs(math.sin(3 * math.pi * left))) * zoom
            die = polyhedra.die_picture(roll.sides, round(size), color, turn)
        else:
            size *= 1 + 0.18 * max(0, 1 - (self.age - TUMBLE_SECONDS) * 8)
            die = _landed_die(roll.sides, round(size), color)
        cell.blit(die, die.get_rect(center=center))
        digits = outlined.lettering(str(face), round(size * (0.44 if face < 100 else 0.34)), theme.WHITE)
        outlined.blit_faded(cell, digits, digits.get_rect(center=center), 0.55 if left else 1)


_landed_die = lru_cache(maxsize=32)(polyhedra.die_picture)


def _shown_faces(roll: ShownRoll) -> tuple[int, ...]:
    """Returns a face for each die, or their sum on one if they are many."""
    return roll.faces if len(roll.faces) <= _MOST_DICE else (sum(roll.faces),)


def _room_of(camera: Camera, unit: DisplayUnit, scale: float) -> Rect:
    """Returns the room that a figure and its bar take. With a `scale`, that of its swing and its floating text too."""
    width, feet = camera.token * unit.size, feet_of(camera, unit.middle, unit.size)
    room = Rect(feet.x - width / 2, feet.y - width * 0.92, width, width * 1.17)
    if scale:
        room = room.inflate(max(width * 1.3, 2 * _HEADROOM * scale - width), 0)
        room.union_ip(room.move(0, -_HEADROOM * scale))
    return room


def _gap(card: Rect, point: tuple[int, int]) -> float:
    return math.dist(point, Rect(point, (0, 0)).clamp(card).topleft)


def _places(card: Rect, taken: list[Rect], view: Rect) -> Iterator[Rect]:
    """Yields places for a card: on each side of each creature and of them all, and in the view's corners."""
    for room in (*taken[: 2 * _MOST_ROLLS], taken[0].unionall(taken)):
        lefts = room.left - card.width, room.centerx - card.width // 2, room.right
        tops = room.top - card.height, room.bottom - card.height, room.bottom + 2
        yield from (card.move_to(topleft=(left, top)).clamp(view) for left in lefts for top in tops)
    yield from (card.move_to(**{at: getattr(view, at)}) for at in ("topleft", "topright", "bottomleft", "bottomright"))
