"""What has happened, newest at the bottom. Pointing at a line shows its dice."""

from collections.abc import Iterable, Mapping

from pygame import Rect

from game.model.events import Downed, Event, LeftBoard, Rolled
from game.saves.narration import Line, Narrator, Rank, Tone
from game.ui.battle.view.news_colors import news_color
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import HARMFUL
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas, Point
from game.ui.drawing.theme import Color, SideLook, Style

_STYLES: dict[Rank, Style] = {
    "round": theme.CAPTION,
    "turn": Style(13, "bold"),
    "action": Style(13),
    "result": Style(13, color=theme.MUTED),
    "major": Style(13, "semibold", theme.GOLD),
}
_TONES: dict[Tone, Color] = {"hit": theme.LIGHT, "damage": HARMFUL, "help": theme.GOOD}
_SPACE_ABOVE: dict[Rank, int] = {"round": 9, "turn": 6}
_INDENT = 18
RECENT_LINES = 400
"""How many lines are always ready. Older ones are worded when scrolled to, since a long battle has many thousands."""


def _dies_at_once(first: Event, second: Event) -> bool:
    """Returns whether a creature goes down and dies in one blow, which needs only one line."""
    return (
        isinstance(first, Downed)
        and isinstance(second, LeftBoard)
        and (second.unit, second.cause) == (first.unit, "died")
    )


class Log:
    def __init__(self, display: DisplayState, looks: Mapping[str, SideLook]) -> None:
        self._narrator = Narrator(display.scenario, display.roster)
        self._display, self._looks = display, looks
        self.lines: list[Line] = []
        self.events: list[Event] = []
        """All that has been shown, from the battle's start. `set` makes a new list, and `add` appends."""
        self._earlier: list[Event] = []
        """The events before the first of the lines."""
        self.tells_initiative = True
        """A lesson fixes the order with huge penalties, whose totals would only puzzle."""
        self.scrolled = 0
        """How many of the newest lines are below the bottom edge."""
        self._placed: list[tuple[Rect, Line]] = []

    def set(self, events: Iterable[Event]) -> None:
        self.lines, self._placed, self.scrolled = [], [], 0
        self.events = list(events)
        self._earlier = self.events.copy()
        self._add_earlier_lines()

    def _add_earlier_lines(self) -> None:
        while self._earlier and len(self.lines) < self.scrolled + RECENT_LINES:
            if line := self._tell(event := self._earlier.pop()):
                self.lines.insert(0, line)
                if self._earlier and _dies_at_once(self._earlier[-1], event):
                    self._earlier.pop()

    def _tell(self, event: Event) -> Line | None:
        is_initiative = isinstance(event, Rolled) and event.check.name == "initiative"
        return None if is_initiative and not self.tells_initiative else self._narrator.tell(event)

    def add(self, event: Event) -> None:
        if line := self._tell(event):
            if self.lines and _dies_at_once(self.events[-1], event):
                self.lines.pop()
            self.lines.append(line)
        self.events.append(event)
        self.scrolled = 0

    def scroll(self, lines: int) -> None:
        """Scrolls by some lines. Positive is back in time."""
        if lines < 0 or not self._placed or self._placed[-1][1] is not self.lines[0]:
            self.scrolled = max(0, min(self.scrolled + lines, len(self.lines) - 1))
            self._add_earlier_lines()

    def line_at(self, point: Point) -> tuple[Rect, Line] | None:
        """Returns the line with dice to show that was last drawn there."""
        return next(((rect, line) for rect, line in self._placed if line.detail and rect.collidepoint(point)), None)

    def draw(self, canvas: Canvas, rect: Rect, pointed: Line | None = None) -> None:
        """Draws as many whole lines as fit."""
        self._placed = []
        bottom = rect.bottom
        for number in range(len(self.lines) - 1 - self.scrolled, -1, -1):
            line = self.lines[number]
            indent = 0 if line.rank == "round" else _INDENT
            height = canvas.height(line.text, rect.width - indent, _STYLES[line.rank])
            row = Rect(rect.left, bottom - height, rect.width, height)
            if row.top < rect.top:
                break
            if line is pointed:
                canvas.panel(row.inflate(8, 2), theme.RAISED, radius=4)
            self._draw_line(canvas, line, row, indent)
            self._placed.append((row, line))
            bottom = row.top - _SPACE_ABOVE.get(line.rank, 1)

    def color_of(self, line: Line) -> Color:
        """Returns a line's color. Good and bad news have theirs from the player's side."""
        plain = _TONES.get(line.tone, _STYLES[line.rank].color)
        if line.news is None:
            return plain
        if line.rank == "major":
            good = self._display.is_good_news(*line.news)
            return plain if good is None else theme.GOOD if good else theme.BAD
        return news_color(self._display, *line.news, plain)

    def _draw_line(self, canvas: Canvas, line: Line, row: Rect, indent: int) -> None:
        style, margin = _STYLES[line.rank], Rect(row.left, row.top + 2, 13, 13)
        style = style.colored(self.color_of(line))
        if line.rank == "turn" and line.unit is not None:
            canvas.badge(self._looks[self._display.roster[line.unit].side], margin)
        elif line.detail:
            canvas.icon("dice" if line.rolled else "hourglass", margin.inflate(-2, -2), theme.FAINT)
        canvas.paragraph(line.text, Rect(row.left + indent, row.top, row.width - indent, row.height), style)
        if line.rank == "round" and (spare := row.width - canvas.width(line.text, style) - 8) > 0:
            canvas.fill(Rect(row.right - spare, row.centery, spare, 1), theme.EDGE)
