"""The square that the player points at, by mouse or by keys."""

from collections.abc import Sequence

from game.grid.space import Space, Square
from game.ui.app import App
from game.ui.battle.stage.camera import middle_of
from game.ui.battle.stage.stage import Stage


class Cursor:
    """The mouse has it until a key moves it, and takes it back by moving."""

    def __init__(self, app: App, stage: Stage) -> None:
        self._app, self._stage = app, stage
        self._keyed: Square | None = None

    @property
    def by_keys(self) -> bool:
        return self._keyed is not None

    @property
    def square(self) -> Square | None:
        if self._keyed or self._stage.steering.dragging:
            return self._keyed
        return self._stage.camera.square_at(self._app.mouse)

    def release(self) -> None:
        self._keyed = None

    def put(self, square: Square) -> None:
        """The active creature stays in view too, if there is room."""
        board, active = self._stage.tableau.board, self._stage.tableau.active
        self._keyed = min(max(square[0], 0), board.columns - 1), min(max(square[1], 0), board.rows - 1)
        self._stage.camera.follow(
            *([active.middle] if active and active.present else []), middle_of(Space(*self._keyed))
        )

    def step(self, across: int, down: int, start: Square) -> None:
        """From `start`, if the keys do not have it yet."""
        x, y = self._keyed or start
        self.put((x + across, y + down))

    def hop(self, stops: Sequence[Square], way: int) -> None:
        stops = list(dict.fromkeys(stops))
        if self._keyed in stops and self._keyed is not None:
            self.put(stops[(stops.index(self._keyed) + way) % len(stops)])
        elif stops:
            self.put(stops[0 if way > 0 else -1])
