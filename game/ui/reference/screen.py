"""The screen that shows the reference."""

from collections.abc import Iterator

from pygame import Rect

from game.content.catalog import load_catalog
from game.model.scenario import Scenario
from game.rules import registry
from game.ui.app import App
from game.ui.layout import cut_left, cut_right, cut_top, inset
from game.ui.reference.topics import Topic, creature_topics, grid_topics, rule_topics
from game.ui.widgets.controls import Choice
from game.ui.widgets.screen import Page
from game.ui.widgets.scrolling import Article, ListBox
from game.ui.widgets.widget import Widget, panel

_SECTIONS = {"grid": "The grid", "rules": "The rule set", "bestiary": "Bestiary"}
_GAP = 12


class Reference(Page):
    """Opened from a battle, it starts on that battle's rule set and knows its creatures."""

    title = "Rules"

    def __init__(self, app: App, scenario: Scenario | None = None) -> None:
        super().__init__(app, focus="topics")
        self._scenario = scenario
        self._rules = scenario.rules if scenario else registry.DEFAULT
        self._section = "grid"
        self._selected = 0

    def _topics(self) -> list[Topic]:
        rules, scenario = registry.rule_set(self._rules), self._scenario
        if self._section == "grid":
            return list(grid_topics())
        if self._section == "rules":
            return list(rule_topics(rules))
        fighting = scenario.creatures if scenario and scenario.rules == self._rules else {}
        return list(creature_topics(rules, {**fighting, **load_catalog(self._rules).creatures, **fighting}.values()))

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        bar, topics = cut_top(body, 38, gap=_GAP), self._topics()
        yield Choice(cut_left(bar, 420), _SECTIONS, self._section, self._choose_section, name="section")
        if self._section != "grid":
            titles = {name: registry.rule_set(name).title for name in registry.NAMES}
            yield Choice(cut_right(bar, 360), titles, self._rules, self._choose_rules, name="rules")
        index = cut_left(body, 290, gap=_GAP)
        yield panel(index)
        rows = [topic.row for topic in topics]
        height = 52 if self._section == "bestiary" else 40
        yield ListBox(inset(index, 8), rows, self._selected, self._select, row_height=height, name="topics")
        yield panel(body)
        page = inset(body, 20, 18).move(6, 0)
        blocks = topics[self._selected].blocks(self.app.canvas, Article.room(page))
        yield Article(page, blocks, name=f"{self._section} {self._rules} {self._selected}")

    def _choose_section(self, section: str) -> None:
        self._section, self._selected = section, 0

    def _choose_rules(self, rules: str) -> None:
        self._rules, self._selected = rules, 0

    def _select(self, index: int) -> None:
        self._selected = index
