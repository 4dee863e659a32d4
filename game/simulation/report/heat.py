"""Heat maps, over the map's own picture, of where each side stood and fell."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from typing import NamedTuple

from game.content.tiled import Projection
from game.grid.space import Space, Square
from game.model.phrases import counted
from game.simulation.report.charts import Colors, badge
from game.simulation.report.markup import Markup, tag
from game.simulation.totals import Totals

RAMP = ("#5b2a86", "#a02c7c", "#dc4a4f", "#f58b2e", "#f9c74a", "#fff6bf")
"""From seldom to often. It grows steadily lighter, so it reads without color too."""
_SHOWN_WHOLE = 40  # squares a side; a larger map is cut down to the fighting
_MARGIN = 3
_RING = 0.3  # its radius, in token widths


class Frame(NamedTuple):
    """A part of the map, in its own pixels."""

    left: float
    top: float
    width: float
    height: float


class Backdrop(NamedTuple):
    projection: Projection
    paint: Callable[[Frame], bytes]
    """Gives a JPEG."""


def heat_maps(totals: Totals, colors: Colors, backdrop: Backdrop) -> Iterator[Markup]:
    """The picture is in the page once, and each map refers to it."""
    projection = backdrop.projection
    frame = _battlefield(totals, projection)
    picture = f"data:image/jpeg;base64,{b64encode(backdrop.paint(frame)).decode()}"
    box = {"x": frame.left, "y": frame.top, "width": frame.width, "height": frame.height}
    yield tag("svg", tag("defs", tag("image", id="map", href=picture, **box)), class_="hidden")
    for side in totals.scenario.sides:
        stands, falls = _footprints(totals, side)
        starts = list(_starts(totals, side, projection))
        fallen = sum(creature.falls.total() for creature in totals.of_side(side))
        for caption, counts, noun in (
            ("where they ended their turns", stands, "turn"),
            ("where they fell" if fallen else "none of them ever fell", falls, "fall"),
        ):
            layers = tag("use", href="#map"), _heat(counts, noun, projection), starts
            view = " ".join(f"{number:g}" for number in frame)
            drawing = tag("svg", *layers, viewBox=view, role="img", aria_label=f"{side}: {caption}")
            yield tag("figure", tag("figcaption", badge(side, colors), tag("small", caption)), drawing)


def _battlefield(totals: Totals, projection: Projection) -> Frame:
    width, height = projection.size
    if max(projection.columns, projection.rows) <= _SHOWN_WHOLE:
        return Frame(0, 0, width, height)
    squares = {at for one in totals.creatures for at in (one.setup.square, *one.stands, *one.falls)}
    corners = (at for x, y in squares for at in projection.polygon((x - _MARGIN, y - _MARGIN), 2 * _MARGIN + 1))
    xs, ys = zip(*corners, strict=True)
    left, top = max(min(xs), 0), max(min(ys), 0)
    return Frame(left, top, min(max(xs), width) - left, min(max(ys), height) - top)


def _footprints(totals: Totals, side: str) -> tuple[Counter[Square], Counter[Square]]:
    """A large creature counts in each of its squares."""
    stands: Counter[Square] = Counter()
    falls: Counter[Square] = Counter()
    for creature in totals.of_side(side):
        size = totals.scenario.creatures[creature.setup.kind].size
        for whole, own in ((stands, creature.stands), (falls, creature.falls)):
            for square, count in own.items():
                whole.update(dict.fromkeys(Space(*square, size).squares(), count))
    return stands, falls


def _heat(counts: Counter[Square], noun: str, projection: Projection) -> Iterator[Markup]:
    most = max(counts.values(), default=1)
    for square, count in sorted(counts.items()):
        warmth = sqrt(count / most)  # a few squares would otherwise outshine all the rest
        points = " ".join(f"{x:g},{y:g}" for x, y in projection.polygon(square))
        color = RAMP[min(int(warmth * len(RAMP)), len(RAMP) - 1)]
        tip = tag("title", f"{square}: {counted(count, noun)}")
        yield tag("polygon", tip, points=points, fill=color, opacity=min(0.25 + 1.4 * warmth, 0.9))


def _starts(totals: Totals, side: str, projection: Projection) -> Iterator[Markup]:
    for creature in totals.of_side(side):
        setup = creature.setup
        size = totals.scenario.creatures[setup.kind].size
        x, y = projection.center(setup.square, size)
        radius = _RING * size * projection.token_width
        radii = {"rx": radius, "ry": radius * projection.tile_height / projection.tile_width}
        yield tag("ellipse", tag("title", f"{setup.name} starts here"), cx=x, cy=y, **radii, class_="start")
