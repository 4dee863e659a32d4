"""The report's charts. `colors` has one for each side, and one under None for draws."""

from collections.abc import Iterator, Mapping
from math import ceil

from game.model.phrases import counted, percent
from game.simulation import wording
from game.simulation.report.markup import Markup, tag
from game.simulation.totals import CreatureTotals, Totals

Colors = Mapping[str | None, str]

_WIDTH, _HEIGHT, _TOP, _FOOT = 480, 210, 20, 24
_MOST_BARS = 25
_WIDEST_BAR = 60


def badge(side: str | None, colors: Colors) -> Markup:
    return tag("span", tag("i", style=f"background:{colors[side]}"), side or "draws", class_="badge")


def win_chart(totals: Totals, colors: Colors) -> Iterator[Markup]:
    """A bar for each side, with a whisker for its interval."""
    for side in totals.winners:
        share, (low, high) = totals.won_by(side) / totals.battles, totals.win_interval(side)
        marks = (
            tag("rect", width="100%", height=18, rx=3, class_="track"),
            tag("rect", width=f"{share:.2%}", height=18, rx=3, fill=colors[side]),
            tag("line", x1=f"{low:.2%}", x2=f"{high:.2%}", y1=9, y2=9, class_="whisker"),
            *(tag("line", x1=f"{end:.2%}", x2=f"{end:.2%}", y1=3, y2=15, class_="whisker") for end in (low, high)),
        )
        level = tag("small", totals.series.levels[side]) if side else ""
        rate = tag("span", tag("small", f"{low:.1%} to {high:.1%}"), tag("b", f"{share:.1%}"))
        yield tag(
            "div",
            tag("p", tag("span", badge(side, colors), level), rate),
            tag("svg", marks, width="100%", height=18, aria_hidden="true"),
            tag("small", wording.endings(totals, side)),
            class_="wins",
        )


def length_chart(totals: Totals, colors: Colors) -> Markup:
    """Battles by their number of rounds, each bar divided among the winners."""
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
    return tag("svg", marks, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img", aria_label=wording.length(totals))


def creature_table(totals: Totals, colors: Colors) -> Markup:
    """With bars for damage dealt and taken, on one scale, and for falls."""
    most = max(1, *(max(creature.damage_dealt, creature.damage_taken) for creature in totals.creatures))
    rows = [tag("tr", (tag("th", heading) for heading in ("", *wording.CREATURE_HEADINGS)))]
    for side in totals.scenario.sides:
        rows.append(
            tag("tr", tag("td", badge(side, colors), colspan=len(wording.CREATURE_HEADINGS) + 1), class_="side")
        )
        rows += [_creature_row(totals, creature, most, colors[side]) for creature in totals.of_side(side)]
    return tag("table", rows)


def _creature_row(totals: Totals, creature: CreatureTotals, most: int, color: str) -> Markup:
    bars = {
        "Dealt": creature.damage_dealt / most,
        "Taken": creature.damage_taken / most,
        "Fell": creature.fell / totals.battles,
    }
    name, kind = creature.setup.name, totals.scenario.creatures[creature.setup.kind].name
    cells = [tag("td", name, "" if name.startswith(kind) else tag("small", kind))]
    for heading, text in zip(wording.CREATURE_HEADINGS, wording.creature_cells(creature, totals.battles), strict=True):
        if heading in bars:
            bar = tag("rect", width=f"{bars[heading]:.1%}", height=8, rx=2, fill=color)
            meter = tag("svg", tag("rect", width="100%", height=8, rx=2, class_="track"), bar, aria_hidden="true")
            cells.append(tag("td", text, meter))
        else:
            cells.append(tag("td", text))
    return tag("tr", cells)
