"""The slider over a battle's turns."""

from dataclasses import dataclass

from pygame import Rect

from game.saves.replay_index import ReplayIndex
from game.ui import theme
from game.ui.canvas import Canvas, Point
from game.ui.widgets.controls import Slider

_NUMBER = theme.Style(11, "bold", theme.MUTED)
_NUMBER_WIDTH, _NUMBERS_HEIGHT = 34, 14
_FALL = 11


@dataclass(eq=False)
class Timeline(Slider):
    """Rounds are numbered above it, and each creature's fall is marked in its side's shape."""

    replay_index: ReplayIndex

    @property
    def _track(self) -> Rect:
        return super()._track.move(0, _NUMBERS_HEIGHT // 2)

    def _x(self, turn: int) -> int:
        return self._track.left + round(self._track.width * turn / max(self.most, 1))

    def draw(self, canvas: Canvas, pointer: Point | None, focused: bool) -> None:
        track, free_from = self._track, self.rect.left - _NUMBER_WIDTH
        for turn, number in self.replay_index.rounds:
            box = Rect(0, track.top - _NUMBERS_HEIGHT - 7, _NUMBER_WIDTH, _NUMBERS_HEIGHT).move_to(
                centerx=self._x(turn)
            )
            if box.left >= free_from:
                canvas.text(f"R{number}", box, _NUMBER, "center")
                canvas.fill(Rect(box.centerx, track.top - 6, 1, 6), theme.FAINT)
                free_from = box.right
        super().draw(canvas, pointer, focused)
        looks = theme.side_looks(self.replay_index.record.scenario.sides)
        for turn, side in self.replay_index.falls:
            if turn != self.value:
                canvas.badge(looks[side], Rect(0, 0, _FALL, _FALL).move_to(center=(self._x(turn), track.centery)))
