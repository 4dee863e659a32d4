"""One line of the benchmark's table."""

from typing import Literal, NamedTuple


class Figure(NamedTuple):
    """A measurement, and the goal that it is held to, if any."""

    name: str
    value: float
    unit: str
    goal: float | None = None
    wanted: Literal["at most", "at least"] = "at most"

    @property
    def met(self) -> bool:
        return self.goal is None or (self.value <= self.goal if self.wanted == "at most" else self.value >= self.goal)
