"""Pictures written out as the plain SVG that pygame can draw."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.art.figures.brush import Art, Mark, marks, place
from tools.art.figures.outlines import Outline, flatten, path_data
from tools.art.figures.palette import INK, SHADOW, WHITE
from tools.art.figures.shading import gleams, shadows

ASSETS = Path(__file__).parents[3] / "assets"
BOX = 128
GROUND = 118
CONTOUR = 5.0
MARGIN = 3


def figure_svg(art: Art) -> str:
    """A figure standing in its box."""
    return document(BOX, BOX, paint(_fitted(art)))


def document(width: int, height: int, elements: Iterable[str]) -> str:
    """A whole SVG file."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">',
            '<g stroke-linejoin="round" stroke-linecap="round">',
            *elements,
            "</g>\n</svg>\n",
        ]
    )


def save(name: str, svg: str) -> None:
    """Write a picture under assets/."""
    (ASSETS / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")


def paint(art: Art) -> Iterator[str]:
    """The SVG elements of a picture: a heavy contour around the whole, then each mark with its shading."""
    if contour := "".join(path_data(mark.outline) for mark in marks(art) if mark.solid):
        yield f'<path d="{contour}" fill="none" stroke="{INK}" stroke-width="{CONTOUR:g}"/>'
    for mark in marks(art):
        yield _element(mark)
        if mark.solid:
            yield from _wash(shadows(mark.outline), SHADOW, 0.27)
        if mark.shiny:
            yield from _wash(gleams(mark.outline), WHITE, 0.6)


def _element(mark: Mark) -> str:
    stroke = f' stroke="{mark.stroke}" stroke-width="{mark.width:g}"' if mark.stroke else ""
    opacity = f' opacity="{mark.opacity:g}"' if mark.opacity < 1 else ""
    return f'<path d="{path_data(mark.outline, mark.fill is not None)}" fill="{mark.fill or "none"}"{stroke}{opacity}/>'


def _wash(outlines: Iterable[Outline], color: str, opacity: float) -> Iterator[str]:
    if data := "".join(map(path_data, outlines)):
        yield f'<path d="{data}" fill="{color}" opacity="{opacity:g}"/>'


def _fitted(art: Art) -> Art:
    """The figure, shrunk and nudged only as far as it takes to keep it in the box with its feet on the ground."""
    points = [point for mark in marks(art) for point in flatten(mark.outline, mark.fill is not None)]
    left, right = min(p.real for p in points), max(p.real for p in points)
    top = min(p.imag for p in points)
    scale = min(1, (BOX - 2 * MARGIN) / (right - left), (GROUND - MARGIN) / (GROUND - top))
    centered = BOX / 2 * (1 - scale)
    x = min(max(centered, MARGIN - left * scale), BOX - MARGIN - right * scale)
    return place(art, x, GROUND * (1 - scale), scale=scale)
