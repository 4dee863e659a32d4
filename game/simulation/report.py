"""One self-contained HTML page about a series of battles, with its charts and heat maps."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import escape
from math import ceil, sqrt
from typing import NamedTuple

from game.content.tiled import Projection
from game.grid.space import Space, Square
from game.model.phrases import counted, percent
from game.paths import ASSETS
from game.simulation import wording
from game.simulation.power_uses import PowerUse
from game.simulation.totals import Totals, UnitTotals
from game.simulation.verdicts import Target, verdict

_DRAW_COLOR = "#8d8599"
_HEAD = (
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; """
    """style-src 'unsafe-inline'">"""
)
Colors = Mapping[str | None, str]
"""A color for each side, and one under None for draws."""

Paint = Callable[["MapRect"], bytes]
"""Draws a part of the map as a JPEG."""

_WIDTH, _HEIGHT, _TOP, _FOOT = 480, 210, 20, 24
_MOST_BARS = 25
_WIDEST_BAR = 60
_HEAT_COLORS = ("#5b2a86", "#a02c7c", "#dc4a4f", "#f58b2e", "#f9c74a", "#fff6bf")
"""Colors from seldom to often. They grow steadily lighter, so they read without color too."""
_LARGEST_UNCROPPED = 40  # squares a side; a larger map is cropped to the squares that were used
_MARGIN = 3
_RING = 0.3  # its radius, in token widths


class MapRect(NamedTuple):
    """A part of the map, in its own pixels."""

    left: float
    top: float
    width: float
    height: float


class Markup(str):
    """HTML that goes into a page unescaped."""


def tag(name: str, *children: str | Iterable[str], **attributes: object) -> Markup:
    """Builds an element, escaping children that are not `Markup`. In attributes `_` is `-`, and `class_` is `class`."""
    written = "".join(f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"' for key, value in attributes.items())
    parts = (part for child in children for part in ([child] if isinstance(child, str) else child))
    inside = "".join(part if isinstance(part, Markup) else escape(part) for part in parts)
    return Markup(f"<{name}{written}>{inside}</{name}>")


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))


def report_page(
    totals: Totals,
    side_colors: Mapping[str, str],
    projection: Projection,
    paint: Paint,
    watch: str,
    target: Target | None,
) -> str:
    """Returns the report's HTML. `watch` is the command that shows one of the battles."""
    colors: Colors = {**{side: side_colors[side] for side in totals.scenario.sides}, None: _DRAW_COLOR}
    name = totals.scenario.name
    style = Markup((ASSETS / "report.css").read_text(encoding="utf-8"))
    judged = verdict(totals.wins, totals.draws, target)
    wins = _section(
        "Wins",
        "The whisker spans the 95% interval." + " The gold line is the target." * bool(target),
        _win_chart(totals, colors, target),
    )
    rounds = _section("Rounds", wording.battle_length(totals), _length_chart(totals, colors))
    ramp = tag("span", class_="ramp", style=f"background:linear-gradient(90deg,{','.join(_HEAT_COLORS)})")
    heat_key = ["Seldom", ramp, "often. A ring marks where a creature starts. Point at a square for its count."]
    powers_key = f"{wording.POWERS_KEY} The bar is the share of battles in which it was used at all."
    watch_key = f"Run this where the map is. For N, try {wording.examples(totals)}."
    body = tag(
        "main",
        tag("header", tag("h2", "Bloodied battle report"), tag("h1", name), tag("small", wording.subtitle(totals))),
        tag("p", tag("b", f"{judged.balance.capitalize()}: "), judged.explanation, class_="verdict"),
        tag("div", wins, rounds, class_="pair"),
        _cost_section(totals, colors),
        _section(
            "Creatures", wording.creature_key(totals.scenario), tag("div", _unit_table(totals, colors), class_="wide")
        ),
        _section("Powers", powers_key, _power_tables(totals, colors)),
        _section("The ground", heat_key, tag("div", _heat_maps(totals, colors, projection, paint), class_="pair")),
        _section("Watch a battle", watch_key, tag("code", watch)),
    )
    head = tag("head", Markup(_HEAD), tag("title", f"{name}: battle report"), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang='en')}\n"


def _section(title: str, key: str | Iterable[str], content: str | Iterable[str]) -> Markup:
    return tag("section", tag("h2", title), tag("p", key, class_="key"), content)


def _badge(side: str | None, colors: Colors) -> Markup:
    return tag("span", tag("i", style=f"background:{colors[side]}"), side or "draws", class_="badge")


def _win_chart(totals: Totals, colors: Colors, target: Target | None) -> Iterator[Markup]:
    """Draws a bar for each side, with a whisker for its interval."""
    for side in totals.winners:
        share, (low, high) = totals.won_by(side) / totals.battles, totals.win_interval(side)
        wanted = [f"{target.rate:.2%}"] if target and target.side == side else []
        marks = (
            tag("rect", width="100%", height=18, rx=3, class_="track"),
            tag("rect", width=f"{share:.2%}", height=18, rx=3, fill=colors[side]),
            tag("line", x1=f"{low:.2%}", x2=f"{high:.2%}", y1=9, y2=9, class_="whisker"),
            *(tag("line", x1=f"{end:.2%}", x2=f"{end:.2%}", y1=3, y2=15, class_="whisker") for end in (low, high)),
            *(tag("line", x1=x, x2=x, y1=-4, y2=22, class_="target") for x in wanted),
        )
        level = tag("small", totals.series.levels[side]) if side else ""
        rate = tag("span", tag("small", f"{low:.1%} to {high:.1%}"), tag("b", f"{share:.1%}"))
        yield tag(
            "div",
            tag("p", tag("span", _badge(side, colors), level), rate),
            tag("svg", marks, width="100%", height=18, aria_hidden="true"),
            tag("small", wording.endings(totals, side)),
            class_="wins",
        )


def _length_chart(totals: Totals, colors: Colors) -> Markup:
    """Draws a histogram of battle lengths, each bar divided among the winners."""
    shortest, longest = min(totals.rounds), max(totals.rounds)
    step = ceil((longest - shortest + 1) / _MOST_BARS)
    bins = [range(start, start + step) for start in range(shortest, longest + 1, step)]
    stacks = [{side: sum(totals.lengths[rounds, side] for rounds in bin) for side in colors} for bin in bins]
    scale = (_HEIGHT - _TOP - _FOOT) / max(sum(stack.values()) for stack in stacks)
    width = min(_WIDTH / len(bins), _WIDEST_BAR)
    marks = [tag("line", x1=0, x2=_WIDTH, y1=_HEIGHT - _FOOT, y2=_HEIGHT - _FOOT, class_="axis")]
    for place, (bin, stack) in enumerate(zip(bins, stacks, strict=True)):
        middle = _WIDTH / 2 + (place + 0.5 - len(bins) / 2) * width
        top = float(_HEIGHT - _FOOT)
        for side, count in stack.items():
            if count:
                top -= count * scale
                tip = tag("title", f"{side or 'draws'}: {counted(count, 'battle')}")
                box = {"x": middle - width * 0.42, "y": top, "width": width * 0.84, "height": count * scale}
                marks.append(tag("rect", tip, **box, fill=colors[side]))
        marks.append(tag("text", str(bin.start), x=middle, y=_HEIGHT - 6))
        if (share := sum(stack.values()) / totals.battles) and len(bins) <= _MOST_BARS // 2:
            marks.append(tag("text", percent(share), x=middle, y=top - 6))
    return tag("svg", marks, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=wording.battle_length(totals))


def _unit_table(totals: Totals, colors: Colors) -> Markup:
    """Builds the table of units, with bars for damage dealt and taken, on one scale, and for falls."""
    most = max(1, *(max(unit.damage_dealt, unit.damage_taken) for unit in totals.units))
    rows = [tag("tr", (tag("th", heading) for heading in ("", *wording.creature_headings(totals.scenario))))]
    for side in totals.scenario.sides:
        heading = tag("td", _badge(side, colors), colspan=len(wording.creature_headings(totals.scenario)) + 1)
        rows.append(tag("tr", heading, class_="side"))
        rows += [_unit_row(totals, unit, most, colors[side]) for unit in totals.of_side(side)]
    return tag("table", rows)


def _unit_row(totals: Totals, unit: UnitTotals, most: int, color: str) -> Markup:
    bars = {
        "Dealt": unit.damage_dealt / most,
        "Taken": unit.damage_taken / most,
        "Fell": unit.fell / totals.battles,
    }
    name, kind = unit.setup.name, totals.scenario.creatures[unit.setup.kind].name
    cells = [tag("td", name, "" if name.startswith(kind) else tag("small", kind))]
    for heading, text in zip(wording.creature_headings(totals.scenario), wording.unit_cells(unit, totals), strict=True):
        cells.append(tag("td", text, _meter(bars[heading], color) if heading in bars else ""))
    return tag("tr", cells)


def _cost_section(totals: Totals, colors: Colors) -> Markup:
    headings, *rows = wording.cost_table(totals)
    lines = [tag("tr", (tag("th", heading) for heading in ("", *headings[1:])))]
    lines += [tag("tr", tag("td", _badge(side, colors)), (tag("td", cell) for cell in cells)) for side, *cells in rows]
    table = tag("div", tag("table", lines, class_="plain"), class_="wide")
    return _section("What a win costs", wording.COSTS_KEY, table) if rows else Markup()


def _power_tables(totals: Totals, colors: Colors) -> Iterator[Markup]:
    """Builds a small table of powers for each kind of creature, side by side."""
    for side in totals.scenario.sides:
        tables = []
        for kind in totals.powers.of_side(side):
            rows = [_power_row(use, totals, colors[side]) for use in kind.powers]
            tables.append(tag("table", tag("caption", wording.kind_name(kind, totals)), rows))
        yield tag("div", tag("p", _badge(side, colors)), tables, class_="powers")


def _power_row(use: PowerUse, totals: Totals, color: str) -> Markup:
    share = use.battles / totals.battles
    cells = tag("td", use.power.name), tag("td", wording.uses_per_battle(use, totals), _meter(share, color))
    return tag("tr", cells, title=f"Used in {percent(share)} of the battles", class_="used" if use.uses else "unused")


def _meter(share: float, color: str) -> Markup:
    bar = tag("rect", width=f"{share:.1%}", height=8, rx=2, fill=color)
    return tag("svg", tag("rect", width="100%", height=8, rx=2, class_="track"), bar, aria_hidden="true")


def _heat_maps(totals: Totals, colors: Colors, projection: Projection, paint: Paint) -> Iterator[Markup]:
    """Draws where each side stood and fell. The map's picture is in the page once, and each refers to it."""
    rect = _battlefield(totals, projection)
    picture = f"data:image/jpeg;base64,{b64encode(paint(rect)).decode()}"
    box = {"x": rect.left, "y": rect.top, "width": rect.width, "height": rect.height}
    yield tag("svg", tag("defs", tag("image", id="map", href=picture, **box)), class_="hidden")
    for side in totals.scenario.sides:
        turn_squares, fall_squares = _square_counts(totals, side)
        starts = list(_start_rings(totals, side, projection))
        fallen = sum(unit.fall_squares.total() for unit in totals.of_side(side))
        for caption, counts, noun in (
            ("where they ended their turns", turn_squares, "turn"),
            ("where they fell" if fallen else "none of them ever fell", fall_squares, "fall"),
        ):
            layers = tag("use", href="#map"), _heat_squares(counts, noun, projection), starts
            view = " ".join(f"{number:g}" for number in rect)
            svg = tag("svg", *layers, viewBox=view, role="img", aria_label=f"{side}: {caption}")
            yield tag("figure", tag("figcaption", _badge(side, colors), tag("small", caption)), svg)


def _battlefield(totals: Totals, projection: Projection) -> MapRect:
    width, height = projection.size
    if max(projection.columns, projection.rows) <= _LARGEST_UNCROPPED:
        return MapRect(0, 0, width, height)
    squares = {at for one in totals.units for at in (one.setup.square, *one.turn_squares, *one.fall_squares)}
    corners = (at for x, y in squares for at in projection.polygon((x - _MARGIN, y - _MARGIN), 2 * _MARGIN + 1))
    xs, ys = zip(*corners, strict=True)
    left, top = max(min(xs), 0), max(min(ys), 0)
    return MapRect(left, top, min(max(xs), width) - left, min(max(ys), height) - top)


def _square_counts(totals: Totals, side: str) -> tuple[Counter[Square], Counter[Square]]:
    """Counts a side's turns and falls by square. A large unit counts in each of its squares."""
    turn_squares: Counter[Square] = Counter()
    fall_squares: Counter[Square] = Counter()
    for unit in totals.of_side(side):
        size = totals.scenario.creatures[unit.setup.kind].size
        for whole, own in ((turn_squares, unit.turn_squares), (fall_squares, unit.fall_squares)):
            for square, count in own.items():
                whole.update(dict.fromkeys(Space(*square, size).squares(), count))
    return turn_squares, fall_squares


def _heat_squares(counts: Counter[Square], noun: str, projection: Projection) -> Iterator[Markup]:
    most = max(counts.values(), default=1)
    for square, count in sorted(counts.items()):
        heat = sqrt(count / most)  # a few squares would otherwise outshine all the rest
        points = " ".join(f"{x:g},{y:g}" for x, y in projection.polygon(square))
        color = _HEAT_COLORS[min(int(heat * len(_HEAT_COLORS)), len(_HEAT_COLORS) - 1)]
        tip = tag("title", f"{square}: {counted(count, noun)}")
        yield tag("polygon", tip, points=points, fill=color, opacity=min(0.25 + 1.4 * heat, 0.9))


def _start_rings(totals: Totals, side: str, projection: Projection) -> Iterator[Markup]:
    for unit in totals.of_side(side):
        setup = unit.setup
        size = totals.scenario.creatures[setup.kind].size
        x, y = projection.center(setup.square, size)
        radius = _RING * size * projection.token_width
        radii = {"rx": radius, "ry": radius * projection.tile_height / projection.tile_width}
        yield tag("ellipse", tag("title", f"{setup.name} starts here"), cx=x, cy=y, **radii, class_="start")
