"""What a generated battle is fought for, and what each objective adds to the ground."""

from typing import NamedTuple

from game.content.maps.roles import DOOR, EXIT
from game.generator.ground.parts import CARPET, CIRCLE, GREAT_CIRCLE, MASONRY, PAVING
from game.generator.ground.shapes import block, grown, moved
from game.generator.ground.sketch import Sketch

HEROES, MONSTERS = "heroes", "monsters"
ROUNDS_TO_HOLD, ROUNDS_TO_SURVIVE, ROUNDS_TO_ESCAPE = 2, 6, 9
EVEN_ROUNDS_TO_HOLD = 3
"""Nobody starts on the circle there, so fewer would make it a race."""
GATE = "Exit Gate"
"""The event in escape.toml raises the door of this name."""


class Goal(NamedTuple):
    """An objective's words, and the properties that it gives the map."""

    text: str
    even_text: str = ""
    """The words when both sides have it. Without any, it cannot be fair to both."""
    properties: tuple[tuple[str, str | int], ...] = ()


GOALS = {
    "defeat": Goal("Defeat every enemy to win.", "The last side standing wins."),
    "leader": Goal("Bring down their leader to win.", "Bring down the other side's leader to win."),
    "hold": Goal(
        f"Hold the circle alone for {ROUNDS_TO_HOLD} rounds in a row, or defeat every enemy, to win.",
        f"The side that holds the circle alone for {EVEN_ROUNDS_TO_HOLD} rounds in a row wins.",
    ),
    "survive": Goal(
        f"Keep one hero standing through round {ROUNDS_TO_SURVIVE} to win.",
        properties=(("round_limit", ROUNDS_TO_SURVIVE), ("winner_at_limit", HEROES)),
    ),
    "escape": Goal(
        "The portcullis behind the enemy rises in round 5. "
        f"To win, all who are still standing must leave through it by the end of round {ROUNDS_TO_ESCAPE}.",
        properties=(("round_limit", ROUNDS_TO_ESCAPE), ("winner_at_limit", MONSTERS), ("content", "escape.toml")),
    ),
}
OBJECTIVES = tuple(GOALS)
EVEN_OBJECTIVES = tuple(name for name, goal in GOALS.items() if goal.even_text)


def prepare(sketch: Sketch, objective: str) -> None:
    """Makes room for an objective on a finished layout, and has the enemy guard it."""
    if objective == "hold":
        _circle(sketch)
    elif objective == "escape":
        _gatehouse(sketch)


def _circle(sketch: Sketch) -> None:
    """Draws the circle to hold. It is small, or some enemy would always have a foot in it."""
    if sketch.even:
        sketch.circle = sketch.mid_x - 1, sketch.mid_y - 1
    zone = block(*sketch.circle, 2, 2)
    if not any(sketch.signs.get(square) == GREAT_CIRCLE for square in zone):
        sketch.floor({square for square in zone if sketch.signs.get(square) == CARPET}, CARPET)
        sketch.put(zone, CIRCLE)
    sketch.keep(grown(zone))
    sketch.anchors["front"] = [sketch.circle, *sketch.anchors["front"]]


def _gatehouse(sketch: Sketch) -> None:
    """Puts the exit behind a portcullis. With an open way out, the heroes would be gone in two rounds."""
    x, y, width, _ = sketch.way_out
    inward = ((-1 if x else 1), 0) if width == 1 else (0, (-1 if y else 1))
    way_out = block(*sketch.way_out)
    gate = moved(way_out, inward)
    apron = moved(gate, inward)
    sketch.put(grown(way_out), MASONRY)
    sketch.clear(apron | moved(apron, inward))
    sketch.floor(grown(way_out) | apron | moved(apron, inward), PAVING)
    sketch.add(DOOR, GATE, gate, kind="portcullis", locked=True)
    sketch.add(EXIT, "Way Out", way_out, side=HEROES)
