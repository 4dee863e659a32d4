"""Screens that are made of widgets: pages and dialogs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

import pygame
from pygame import Rect

from game.rules.glossary import Glossary, Term
from game.saves.files import NotSaved
from game.ui.app import actions
from game.ui.app.loop import App, Screen
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Color
from game.ui.drawing.title import backdrop
from game.ui.widgets.controls import Button, Tone
from game.ui.widgets.form import Form
from game.ui.widgets.scrolling import Article, Block, padded
from game.ui.widgets.terms import draw_pointed_term, term_block, terms_on_screen
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Panel, Widget, label, panel, paragraph

BUTTON_HEIGHT = 42
GAP = 16
_LARGEST_PAGE = (1240, 760)
_FIELD_HEIGHT = 40
_CAPTION = 24


class FormScreen(Screen):
    """A screen whose `widgets` are rebuilt from its state after every change. Escape goes back."""

    glossary: Glossary | None = None
    """The terms that explain themselves on it. A dialog has those of the screen below."""

    def __init__(self, app: App, focus: str = "") -> None:
        super().__init__(app)
        self.form = Form(app)
        self.form.focus = focus
        if self.overlay and app.screens:
            self.glossary = getattr(app.screen, "glossary", None)
        self._selected = 0

    def _select(self, index: int) -> None:
        self._selected = index

    def widgets(self, window: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def back(self) -> None:
        self.app.pop()

    def arrange(self) -> None:
        self.form.set(self.widgets(self.app.canvas.rect))

    def handle(self, event: pygame.Event) -> None:
        if self.form.handle(event):
            if self.app.screens and self.app.screen is self:
                self.arrange()
        elif actions.BACK.pressed(event):
            self.back()
        elif actions.EXPLAIN.pressed(event) and not self.text_input_rect():
            self.explain()

    def explain(self) -> None:
        if self.glossary and (terms := terms_on_screen(self.app.canvas, self.glossary)):
            self.app.push(ExplainDialog(self.app, self.glossary, terms))

    def text_input_rect(self) -> Rect | None:
        return self.form.focused.text_input_rect(self.app.canvas) if self.form.focused else None

    def draw(self, canvas: Canvas) -> None:
        panels = [widget for widget in self.form.widgets if isinstance(widget, Panel) and not self.overlay]
        if not self.overlay:
            looks = tuple((tuple(each.rect), each.fill, each.edge) for each in panels)
            canvas.surface.blit(_ground(canvas.surface.size, canvas.scale, looks))
        self.form.draw(canvas, drawn=panels)
        hovered = self.form.hovered
        if self.glossary and not self.app.using_keys and (hovered is None or hovered.explains_terms):
            draw_pointed_term(canvas, self.glossary, self.app.mouse)


@lru_cache(maxsize=1)
def _ground(
    size: tuple[int, int], scale: float, panels: tuple[tuple[tuple[int, ...], Color, Color | None], ...]
) -> pygame.Surface:
    """Returns the backdrop and the panels as one picture, which saves a quarter of a frame."""
    canvas = Canvas(backdrop(size).copy(), scale)
    for rect, fill, edge in panels:
        Panel(Rect(rect), fill, edge).draw(canvas, None, focused=False)
    return canvas.surface


class Page(FormScreen):
    """A full screen with a title above, and a Back button beside its own buttons below."""

    title = ""
    subtitle = ""

    def content(self, body: Rect, footer: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def widgets(self, window: Rect) -> Iterator[Widget]:
        body = centered(inset(window, 28, 18), *_LARGEST_PAGE)
        header, footer = cut_top(body, 44, gap=10), cut_bottom(body, BUTTON_HEIGHT, gap=GAP)
        width = min(self.app.canvas.width(self.title, theme.TITLE), header.width * (2 if self.subtitle else 3) // 3)
        yield label(cut_left(header, width, gap=GAP), self.title, theme.TITLE)
        yield label(header.move(0, 4), self.subtitle, theme.BODY.colored(theme.MUTED))
        back = Button(cut_left(footer, 120, gap=GAP), "Back", self.back, hotkey=actions.BACK)
        yield from self.content(body, footer)
        yield back


class Dialog(FormScreen):
    """A titled panel over the dimmed screen below."""

    overlay = True
    title = ""

    def size(self) -> tuple[int, int]:
        """Returns the room that the content needs."""
        raise NotImplementedError

    def content(self, body: Rect) -> Iterator[Widget]:
        raise NotImplementedError

    def widgets(self, window: Rect) -> Iterator[Widget]:
        width, height = self.size()
        box = centered(inset(window, 12), width + 48, height + 90)
        yield panel(box, edge=theme.EDGE)
        body = inset(box, 24, 22)
        yield label(cut_top(body, 32, gap=14), self.title, theme.Style(24, "black"))
        yield from self.content(body)


class ExplainDialog(Dialog):
    """Some terms with their meanings, after any other columns, each a title and a function of a canvas and a width."""

    title = "Explained"
    _COLUMN, _LONE_COLUMN, _TALLEST = 314, 540, 620
    _COLUMN_GAP, _PADDING = 6, 8

    def __init__(
        self,
        app: App,
        glossary: Glossary,
        terms: Sequence[Term],
        columns: Mapping[str, Callable[[Canvas, int], list[Block]]] | None = None,
    ) -> None:
        super().__init__(app)
        self.glossary, self._columns = glossary, dict(columns or {})
        if terms:
            self._columns["Terms"] = lambda canvas, width: [term_block(canvas, width, term) for term in terms]

    def size(self) -> tuple[int, int]:
        count = max(len(self._columns), 1)
        width = max(count * (self._COLUMN + self._COLUMN_GAP) - self._COLUMN_GAP, self._LONE_COLUMN)
        box = columns(Rect(0, 0, width, 0), count, self._COLUMN_GAP)[0]
        heights = (sum(block.height for block in self._blocks(title, box)) for title in self._columns)
        return width, min(max(heights, default=0) + _CAPTION, self._TALLEST) + GAP + BUTTON_HEIGHT

    def _blocks(self, title: str, box: Rect) -> list[Block]:
        return padded(self._columns[title](self.app.canvas, Article.room(box) - self._PADDING), self._PADDING)

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, GAP)
        for title, box in zip(self._columns, columns(body, len(self._columns) or 1, self._COLUMN_GAP), strict=False):
            caption = inset(cut_top(box, _CAPTION), self._PADDING, 0).move(0, -8)
            yield label(caption, title, theme.STRONG.colored(theme.MUTED))
            yield Article(box, self._blocks(title, box), name=title)
        yield Button(cut_right(footer, 140), "Close", self.back, hotkey=actions.BACK)

    def explain(self) -> None:
        self.back()


class Confirm(Dialog):
    """Asks before doing something. The focus starts on the answer that loses nothing."""

    _WIDTH = 420

    def __init__(
        self, app: App, title: str, text: str, yes: str, action: Callable[[], object], tone: Tone = "danger"
    ) -> None:
        super().__init__(app, focus="Cancel" if tone == "danger" else yes)
        self.title, self._text, self._yes, self._action, self._tone = title, text, yes, action, tone

    def size(self) -> tuple[int, int]:
        return self._WIDTH, self.app.canvas.height(self._text, self._WIDTH) + 22 + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        no, yes = columns(cut_bottom(body, BUTTON_HEIGHT, gap=22), 2, gap=12)
        yield paragraph(body, self._text)
        yield Button(no, "Cancel", self.back, hotkey=actions.BACK)
        yield Button(yes, self._yes, self._confirm, self._tone)

    def _confirm(self) -> None:
        self.app.pop()
        self._action()


class NameDialog(Dialog):
    question: str
    """Asked before replacing something, with {} for its name."""
    width: int
    longest: int

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._name = name

    def is_taken(self, name: str) -> bool:
        raise NotImplementedError

    def save(self, name: str) -> None:
        """Saves under a name that is never blank. May raise NotSaved."""
        raise NotImplementedError

    def size(self) -> tuple[int, int]:
        return self.width, _FIELD_HEIGHT + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        field = cut_top(body, _FIELD_HEIGHT, gap=GAP)
        yield TextField(field, self._name, self._rename, self._submit, "Its name", self.longest, name="name")
        cancel, save = columns(body, 2, gap=12)
        yield Button(cancel, "Cancel", self.back, hotkey=actions.BACK)
        yield Button(save, "Save", self._submit, "primary", why_not="" if self._name.strip() else "Give it a name.")

    def _rename(self, name: str) -> None:
        self._name = name

    def _submit(self) -> None:
        if not (name := self._name.strip()):
            self.app.play("refuse")
        elif self.is_taken(name):
            self.app.push(Confirm(self.app, "Replace it?", self.question.format(name), "Replace", self._save))
        else:
            self._save()

    def _save(self) -> None:
        with self.app.toasting(NotSaved):
            self.save(self._name.strip())
            self.back()
