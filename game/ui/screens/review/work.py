"""Works out a review between frames, and keeps it for all the screens that lead to it."""

from game.saves.record import Record
from game.simulation.review import Review
from game.tasks import Task


class ReviewWork:
    """A review, as far as it has got. It does no work until `run`. Close it when done."""

    def __init__(self, record: Record) -> None:
        self.review = Review(record)
        self._task = Task(self.review.run)

    def run(self, until: float) -> None:
        """Works until a `time.perf_counter`."""
        self._task.run(until)

    def close(self) -> None:
        self._task.cancel()
