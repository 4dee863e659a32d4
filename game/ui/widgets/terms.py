"""Finds the glossary's terms among the text on screen, and draws what they mean."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from pygame import Rect

from game.rules.glossary import Glossary, Mention, Term
from game.ui.drawing import text, theme
from game.ui.drawing.canvas import Canvas, Point, Written
from game.ui.drawing.layout import cut_top, inset
from game.ui.drawing.theme import Style
from game.ui.widgets.scrolling import Block

_NAME, _RULE = Style(14, "bold", theme.GOLD), Style(13.5)
_TIP_WIDTH, _PADDING, _AFTER = 300, 10, 6


@lru_cache(maxsize=512)
def _mentions(glossary: Glossary, words: str) -> tuple[Mention, ...]:
    return tuple(glossary.mentions(words))


def _terms_on(glossary: Glossary, line: Written) -> Iterator[tuple[Term, Rect]]:
    """Yields each term on a line with its pixels, even one that begins on the line above or ends on the next."""

    def x_at(letters: int) -> int:
        return line.rect.left + text.width(line.shown[: max(letters, 0)], line.size, line.weight)

    for term, start, end in _mentions(glossary, line.paragraph or line.text):
        if end > line.offset and start - line.offset < len(line.shown):
            left, right = x_at(start - line.offset), x_at(end - line.offset)
            yield term, Rect(left, line.rect.top, right - left, line.rect.height)


def term_at(canvas: Canvas, glossary: Glossary, pixel: Point) -> tuple[Term, Rect] | None:
    """Returns the term that has been drawn at a pixel in this frame, with its pixels."""
    slack = canvas.px(4)
    for line in reversed(canvas.written):
        if line.rect.inflate(slack, slack).collidepoint(pixel):
            terms = _terms_on(glossary, line)
            return next((each for each in terms if each[1].inflate(slack, slack).collidepoint(pixel)), None)
    return None


def terms_on_screen(canvas: Canvas, glossary: Glossary) -> list[Term]:
    return glossary.terms_in(dict.fromkeys(line.paragraph or line.text for line in canvas.written))


def underline_terms(canvas: Canvas, glossary: Glossary, region: Rect) -> None:
    """Draws dots under the terms in a region, to show that they can be pointed at."""
    box, dot = canvas.pixels(region), max(1, canvas.px(1))
    for line in [line for line in canvas.written if box.contains(line.rect)]:
        for _, rect in _terms_on(glossary, line):
            for x in range(rect.left, rect.right, 3 * dot):
                canvas.surface.fill(theme.MUTED, (x, rect.bottom + dot, dot, dot))


def underline(canvas: Canvas, pixels: Rect) -> None:
    line = max(1, canvas.px(1))
    canvas.surface.fill(theme.GOLD, (pixels.left, pixels.bottom + line, pixels.width, line))


def term_block(canvas: Canvas, width: int, term: Term) -> Block:
    return Block(_NAME.line + canvas.height(term.rule, width, _RULE) + _AFTER, partial(_draw_term, term))


def _draw_term(term: Term, canvas: Canvas, rect: Rect) -> None:
    canvas.text(term.name, cut_top(rect, _NAME.line), _NAME)
    canvas.paragraph(term.rule, rect, _RULE)


def draw_pointed_term(canvas: Canvas, glossary: Glossary, pixel: Point) -> None:
    """Draws what the term at a pixel means, above it or else below."""
    if not (found := term_at(canvas, glossary, pixel)):
        return
    term, pixels = found
    underline(canvas, pixels)
    (x, top), (_, bottom) = canvas.units(pixels.midtop), canvas.units(pixels.midbottom)
    box = term_box(canvas, [term]).move_to(midbottom=(x, top - 8))
    draw_term_box(canvas, [term], (box if box.top >= 4 else box.move_to(top=bottom + 8)).clamp(inset(canvas.rect, 4)))


def term_box(canvas: Canvas, terms: Sequence[Term], width: int = _TIP_WIDTH) -> Rect:
    """Returns a rectangle that holds some terms, to be moved into place."""
    height = sum(term_block(canvas, width - 2 * _PADDING, term).height for term in terms)
    return Rect(0, 0, width, height + 2 * _PADDING - _AFTER)


def draw_term_box(canvas: Canvas, terms: Sequence[Term], box: Rect) -> None:
    canvas.panel(box, theme.DARK, theme.FAINT)
    inside = inset(box, _PADDING, _PADDING - 1)
    for block in [term_block(canvas, inside.width, term) for term in terms]:
        block.paint(canvas, cut_top(inside, block.height))
