"""Visual effects: what they all share, floating text, ripples and announcements."""

import math
from dataclasses import dataclass, field

import pygame

from game.ui.battle.view.camera import Camera
from game.ui.battle.view.display_unit import Spot
from game.ui.battle.view.tokens import head_of
from game.ui.drawing import outlined, shapes, theme
from game.ui.drawing.theme import Color, SideLook

_LETTERS = 0.45
"""The share of a line's height that its letters fill."""


@dataclass(eq=False)
class VisualEffect:
    seconds: float
    age: float = field(default=0, kw_only=True)

    @property
    def share(self) -> float:
        return min(1, self.age / self.seconds)

    def draw_under(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        """Draws the part that lies under the figures."""

    def draw_over(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        """Draws the part that is over the figures, and under their bars and signs."""

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        """Draws the part that is over everything."""


@dataclass(eq=False)
class FloatingText(VisualEffect):
    """Words that rise from a unit. Those in a higher `row` start higher."""

    spot: Spot
    size: int
    words: str
    color: Color
    height: float
    row: int = 0

    def placed(self, camera: Camera, scale: float) -> tuple[pygame.Surface, pygame.Rect]:
        """Returns its picture and where it goes, pulled into view if it is only just outside."""
        pop = 1 + 0.4 * (self.share < 0.05) + 0.2 * (0.05 <= self.share < 0.1)
        picture = outlined.lettering(self.words, round(self.height * scale * pop), self.color)
        rise = (1 - (1 - self.share) ** 3) * 14 + self.row * 19 + 6
        rect = picture.get_rect(center=head_of(camera, self.spot, self.size) - (0, rise * scale))
        near = rect.colliderect(camera.viewport.inflate(0, 4 * camera.token))
        return picture, rect.clamp(camera.viewport) if near else rect

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        outlined.blit_faded(surface, *self.placed(camera, scale), (1 - self.share) * 4)


def without_overlaps(effects: list[VisualEffect], camera: Camera, scale: float) -> list[VisualEffect]:
    """Returns the effects, with text on top, less any text that would cover larger or newer text."""
    taken: list[pygame.Rect] = []
    texts = [effect for effect in reversed(effects) if isinstance(effect, FloatingText)]
    hidden = set()
    for text in sorted(texts, key=lambda text: -text.height):
        letters = text.placed(camera, scale)[1].scale_by(1, _LETTERS)
        if letters.collideobjects(taken):
            hidden.add(text)
        else:
            taken.append(letters)
    shown = [effect for effect in reversed(effects) if effect not in hidden]
    return sorted(shown, key=lambda effect: not isinstance(effect, FloatingText | Announcement))[::-1]


@dataclass(eq=False)
class Ripple(VisualEffect):
    spot: Spot
    color: Color
    reach: float = 0.8

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        radius = self.reach * camera.token * (0.35 + 0.65 * math.sqrt(self.share))
        width = max(1, round(camera.token / 9 * (1 - self.share)))
        pygame.draw.aacircle(surface, self.color, camera.to_screen(self.spot), radius, width)


@dataclass(eq=False)
class Announcement(VisualEffect):
    """A ribbon in a side's color and shape, along the top of the board, where it hides the least."""

    words: str
    look: SideLook

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        view, unrolled = camera.viewport, min(1, self.share * 8, (1 - self.share) * 8)
        ribbon = pygame.Rect(0, 0, view.width, 40 * scale * unrolled)
        ribbon.center = view.centerx, view.top + round(24 * scale)
        surface.fill(self.look.color, ribbon.inflate(0, 6 * scale * unrolled))
        surface.fill(theme.mix(self.look.color, theme.DARK, 0.72), ribbon)
        if unrolled == 1:
            words = outlined.lettering(self.words, round(21 * scale), theme.WHITE)
            rect, badge = words.get_rect(center=ribbon.center), shapes.badge(self.look, round(26 * scale))
            surface.blit(words, rect)
            for x in (rect.left - badge.width, rect.right + badge.width):
                surface.blit(badge, badge.get_rect(center=(x, rect.centery)))
