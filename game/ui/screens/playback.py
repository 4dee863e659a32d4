"""Plays a recorded battle on a board view, with a timeline to seek on."""

from dataclasses import dataclass

from pygame import Rect

from game.saves.replay_index import ReplayIndex
from game.ui.battle.view.board import Stage
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.widgets.controls import Slider

_REST, _REST_UNANIMATED = 0.2, 0.7
"""Seconds between commands, with and without animation."""
_NUMBER = theme.Style(11, "bold", theme.MUTED)
_NUMBER_WIDTH, _NUMBERS_HEIGHT = 34, 14
_FALL = 11


class Projector:
    """`moment` is where the stage is, or is about to be once it has shown the command in hand."""

    def __init__(self, replay_index: ReplayIndex, stage: Stage) -> None:
        self.replay_index, self._stage = replay_index, stage
        self.moment = replay_index.first
        self.playing = False
        self._unsettled = False
        self._rested = 0.0
        self.seek(replay_index.first)

    @property
    def at_end(self) -> bool:
        return self.moment == self.replay_index.last

    def toggle(self) -> None:
        """From the end, it plays again from the start."""
        if self.playing:
            self.playing = False
            return
        if self.at_end:
            self.seek(self.replay_index.first)
        self.playing, self._rested = not self.at_end, 0

    def seek(self, moment: int) -> None:
        """Jumps there, and pauses."""
        stored, state = self.replay_index.state_before(moment)
        self._stage.show(state, self.replay_index.events(min(self.replay_index.first, stored), stored))
        self._stage.animator.play(self.replay_index.events(stored, moment))
        self._stage.animator.skip()
        self.moment, self.playing, self._unsettled = moment, False, False
        if active := self._stage.tableau.active:
            self._stage.camera.follow(active.middle)

    def step(self) -> None:
        self.playing = False
        self._stage.animator.skip()
        self._advance()

    def step_back(self) -> None:
        self.seek(self.replay_index.before(self.moment))

    def next_turn(self) -> None:
        self.seek(next((start for start in self.replay_index.turns if start > self.moment), self.replay_index.last))

    def last_turn(self) -> None:
        """To the start of this turn or, from there, of the one before."""
        self.seek(
            max((start for start in self.replay_index.turns if start < self.moment), default=self.replay_index.first)
        )

    def update(self, seconds: float, animated: bool) -> bool:
        """Returns whether it moved on, or stopped."""
        if self._stage.animator.busy:
            return False
        settled = self._settle()
        self._rested += seconds
        if not self.playing or self._rested < (_REST if animated else _REST_UNANIMATED):
            return settled
        self.playing = not self.at_end
        self._advance()
        return True

    def _advance(self) -> None:
        self._settle()
        start, self.moment = self.moment, self.replay_index.after(self.moment)
        self._stage.animator.play(self.replay_index.events(start, self.moment))
        self._unsettled, self._rested = True, 0

    def _settle(self) -> bool:
        """A stored state has what events leave out, such as the order of play."""
        stored, state = self.replay_index.state_before(self.moment)
        due, self._unsettled = self._unsettled and stored == self.moment, False
        if due:
            self._stage.show(state)
        return due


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
