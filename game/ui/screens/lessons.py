"""Learn to play: the list of lessons, with those that are done ticked."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.content.maps import lesson_maps
from game.ui.app.loop import App
from game.ui.battle.coach import LESSONS
from game.ui.battle.panels.info import shrink_to_fit
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.mapview.overview import draw_overview
from game.ui.screens.battle_list import THUMBNAIL, PaintedList, Thumbnails, bundled_battle, draw_ribbon, shown_progress
from game.ui.screens.navigation import open_lesson
from game.ui.widgets.controls import Button
from game.ui.widgets.screens import Page
from game.ui.widgets.scrolling import ListRow
from game.ui.widgets.widget import Drawing, Widget, label, panel, paragraph

_LIST_WIDTH, _ROW_HEIGHT, _GAP = 360, 64, 12
_BRIEFING = theme.Style(15)


class LessonsScreen(Page):
    title = "Learn to play"

    def __init__(self, app: App) -> None:
        super().__init__(app, focus="lessons")
        lessons = shown_progress(app).lessons
        self._done = [name in lessons for name in LESSONS]
        self._selected = 0 if all(self._done) else self._done.index(False)
        self._maps = list(map(lesson_maps().__getitem__, LESSONS))
        self._thumbnails = Thumbnails(self._maps)
        done = f"{sum(self._done)} of {len(LESSONS)} done"
        self.subtitle = done if any(self._done) else "Short battles with a coach, a few minutes each"

    def update(self, seconds: float) -> bool:
        return self._thumbnails.draw_next(self.app.canvas)

    def wake_in(self) -> float | None:
        return None if self._thumbnails.done else 0

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        listing, loaded = cut_left(body, _LIST_WIDTH, gap=_GAP), bundled_battle(self._maps[self._selected])
        yield panel(listing)
        rows = [ListRow(each.title, picture=partial(self._draw_row, at)) for at, each in enumerate(LESSONS.values())]
        yield PaintedList(
            inset(listing, 8), rows, self._selected, self._select, self._open, _ROW_HEIGHT, name="lessons"
        )
        yield panel(body)
        start = cut_right(footer, body.width // 2)
        body = inset(body, 14)
        briefing = cut_bottom(body, 3 * _BRIEFING.line, gap=2)
        yield label(cut_bottom(body, 30, gap=8), loaded.name, theme.HEADING)
        yield paragraph(briefing, loaded.parsed.briefing, _BRIEFING)
        yield Drawing(body, partial(draw_overview, loaded))
        words = "Play it again" if self._done[self._selected] else "Start the lesson"
        yield Button(start, words, self._start, "primary", "play", style=theme.HEADING, name="Start")

    def _draw_row(self, index: int, canvas: Canvas, rect: Rect) -> None:
        lesson, picture = list(LESSONS.values())[index], centered(cut_left(rect, THUMBNAIL[0], gap=10), *THUMBNAIL)
        self._thumbnails.draw(self._maps[index], canvas, picture)
        if self._done[index]:
            draw_ribbon(canvas, picture, "Done")
        rect, topics = centered(rect, rect.width, 40), ", ".join(topic.name for topic in lesson.topics).capitalize()
        canvas.text(f"{index + 1}. {lesson.title}", cut_top(rect, 22), theme.STRONG)
        canvas.text(topics, rect, shrink_to_fit(canvas, topics, theme.SMALL, rect.width))

    def _open(self, _: int) -> None:
        self._start()

    def _start(self) -> None:
        open_lesson(self.app, list(LESSONS)[self._selected])
