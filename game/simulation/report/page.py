"""The report, from top to bottom."""

from collections.abc import Iterable, Mapping

from game.paths import ASSETS
from game.simulation import wording
from game.simulation.report.charts import Colors, creature_table, length_chart, win_chart
from game.simulation.report.heat import RAMP, Backdrop, heat_maps
from game.simulation.report.markup import Markup, tag
from game.simulation.totals import Totals

_DRAWN = "#8d8599"
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; """
    """style-src 'unsafe-inline'">"""
)


def report_page(totals: Totals, side_colors: Mapping[str, str], backdrop: Backdrop, watch: str) -> str:
    """`watch` is the command that shows one of the battles."""
    colors: Colors = {**{side: side_colors[side] for side in totals.scenario.sides}, None: _DRAWN}
    name = totals.scenario.name
    style = Markup((ASSETS / "report.css").read_text(encoding="utf-8"))
    verdict = wording.verdict(totals.wins, totals.draws)
    wins = _section("Wins", "The whisker spans the 95% interval.", win_chart(totals, colors))
    rounds = _section("Rounds", wording.length(totals), length_chart(totals, colors))
    body = tag(
        "main",
        tag("header", tag("h2", "Bloodied battle report"), tag("h1", name), tag("small", wording.setting(totals))),
        tag("p", tag("b", f"{verdict.balance.capitalize()}: "), verdict.explanation, class_="verdict"),
        tag("div", wins, rounds, class_="pair"),
        _section("Creatures", wording.CREATURE_KEY, tag("div", creature_table(totals, colors), class_="wide")),
        _section("The ground", _heat_key(), tag("div", heat_maps(totals, colors, backdrop), class_="pair")),
        _section("Watch a battle", f"For N, try {wording.examples(totals)}.", tag("code", watch)),
    )
    head = tag("head", _HEAD, tag("title", f"{name}: battle report"), tag("style", style))
    return f"<!doctype html>\n{tag('html', head, tag('body', body), lang='en')}\n"


def _section(title: str, key: str | Iterable[str], content: str | Iterable[str]) -> Markup:
    return tag("section", tag("h2", title), tag("p", key, class_="key"), content)


def _heat_key() -> list[str]:
    ramp = tag("span", class_="ramp", style=f"background:linear-gradient(90deg,{','.join(RAMP)})")
    return ["Seldom", ramp, "often. A ring marks where a creature starts. Point at a square for its count."]
