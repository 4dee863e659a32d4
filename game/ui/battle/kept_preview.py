"""Keeps a preview on screen while the mouse goes over to the sidebar to read it."""

from game.grid.space import Square

REST_SECONDS = 0.3
"""The mouse is quicker than this over the squares that it only crosses."""

Pointed = tuple[Square | None, int | None]
"""A square, and a door on its edge."""
NOTHING: Pointed = None, None


class KeptPreview:
    """Remembers the square that the mouse last rested on. Resting on the log drops it, which gives the log its room."""

    def __init__(self) -> None:
        self._kept = self._under_mouse = NOTHING
        self._on_log = False
        self._seconds = 0.0
        self._decision: object = None

    def follow(self, pointed: Pointed, decision: object, on_sidebar: bool, on_log: bool) -> Pointed:
        """Takes what is under the mouse, and returns what to preview."""
        if decision is not self._decision:
            self._decision, self._kept = decision, NOTHING
        if (pointed, on_log) != (self._under_mouse, self._on_log):
            self._under_mouse, self._on_log, self._seconds = pointed, on_log, 0.0
        return self._kept if on_sidebar else pointed

    def update(self, seconds: float) -> bool:
        """Lets time pass. Returns whether that dropped the preview."""
        self._seconds += seconds
        if self._seconds >= REST_SECONDS and self._under_mouse != NOTHING:
            self._kept = self._under_mouse
        return self.wake_in() == 0 and self.drop()

    def wake_in(self) -> float | None:
        return max(0.0, REST_SECONDS - self._seconds) if self._on_log and self._kept != NOTHING else None

    def drop(self) -> bool:
        """Returns whether a preview was kept."""
        kept, self._kept = self._kept, NOTHING
        return kept != NOTHING
