"""Messages that show over any screen for a few seconds."""

import contextlib
from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.layout import cut_left, inset

WARNING = pygame.event.custom_type()
_MOST = 3
_WIDEST, _TALLEST = 620, 6 * theme.BODY.line
_LEAST_SECONDS, _LETTERS_A_SECOND = 2.5, 18


@dataclass
class _Toast:
    message: str
    bad: bool
    seconds_left: float
    rect: Rect


class Toasts:
    """The messages on show. Each stays for as long as it takes to read, or until it is clicked."""

    def __init__(self) -> None:
        self._shown: list[_Toast] = []

    @property
    def messages(self) -> list[str]:
        return [toast.message for toast in self._shown]

    def add(self, message: str, bad: bool) -> None:
        others = [toast for toast in self._shown if toast.message != message]
        seconds = _LEAST_SECONDS + len(message) / _LETTERS_A_SECOND
        self._shown = [*others, _Toast(message, bad, seconds, Rect())][-_MOST:]

    def dismiss(self, message: str) -> None:
        self._keep([toast for toast in self._shown if toast.message != message])

    def dismiss_at(self, point: Point) -> bool:
        """Dismisses the toast at a point. Returns whether there was one."""
        return self._keep([toast for toast in self._shown if not toast.rect.collidepoint(point)])

    def age(self, seconds: float) -> bool:
        """Lets time pass. Returns whether a toast has gone."""
        for toast in self._shown:
            toast.seconds_left -= seconds
        return self._keep([toast for toast in self._shown if toast.seconds_left > 0])

    def _keep(self, toasts: list[_Toast]) -> bool:
        changed = len(toasts) != len(self._shown)
        self._shown = toasts
        return changed

    def wake_in(self) -> float | None:
        return min((toast.seconds_left for toast in self._shown), default=None)

    def draw(self, canvas: Canvas, top: int) -> None:
        for toast in self._shown:
            width = min(_WIDEST, canvas.width(toast.message) + 2)
            height = min(_TALLEST, canvas.height(toast.message, width))
            toast.rect = Rect(0, 0, width + 48, height + 24).move_to(midtop=(canvas.rect.centerx, top))
            accent = theme.BAD if toast.bad else theme.GOLD
            canvas.panel(toast.rect.move(0, 3).inflate(4, 2), theme.faded(theme.DARK, 0.6), radius=10)
            canvas.panel(toast.rect, theme.RAISED, accent)
            inside = inset(toast.rect, 16, 12)
            canvas.panel(cut_left(inside, 4, gap=12), accent, radius=2)
            canvas.paragraph(toast.message, inside)
            top = toast.rect.bottom + 8


def warn_soon(message: str) -> None:
    """Has the window show a bad toast. Any thread may call this."""
    with contextlib.suppress(pygame.error):  # there is no window
        pygame.event.post(pygame.Event(WARNING, message=message))
