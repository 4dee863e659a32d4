"""Pictures written out as the plain SVG that pygame can draw."""

import cmath
import math
from collections.abc import Iterable, Iterator
from pathlib import Path

from tools.art.figures.brush import Art, Mark, marks, place
from tools.art.figures.outlines import Outline, flatten, path_data
from tools.art.figures.palette import INK, SHADOW, WHITE
from tools.art.figures.shading import gleams, shadows

ASSETS = Path(__file__).parents[3] / "assets"
BOX = 128
WEAPON_BOX = 176
GROUND = 118
CONTOUR = 5.0
MARGIN = 3


def figure_svg(art: Art) -> str:
    """A figure standing in its box."""
    fitted = _fitted(art)
    return document(BOX, BOX, [*_rig(fitted), *paint(fitted)])


def weapon_svg(art: Art) -> str:
    """A weapon by itself, upright, with its grip in the middle of its box."""
    return document(WEAPON_BOX, WEAPON_BOX, paint(place(art, WEAPON_BOX / 2, WEAPON_BOX / 2)))


def _rig(art: Art) -> Iterator[str]:
    """Yields the element that tells game/ui/drawing/rigs.py about the weapon arm, if there is one."""
    for mark in marks(art):
        if mark.grip:
            shoulder, hand, up, forward = (node.at for node in mark.outline)
            up, forward = up - hand, forward - hand
            facts = mark.grip._asdict() | {
                "width": f"{mark.grip.width * abs(up) / 10:.1f}",
                "shoulder": f"{shoulder.real:.1f} {shoulder.imag:.1f}",
                "hand": f"{hand.real:.1f} {hand.imag:.1f}",
                "turn": f"{math.degrees(cmath.phase(up * 1j)):.1f}",
                "mirror": 1 if (forward / up).imag > 0 else -1,
            }
            yield "<metadata " + " ".join(f'data-{name}="{value}"' for name, value in facts.items()) + "/>"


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
    drawn = [mark for mark in marks(art) if not mark.grip]
    for part in dict.fromkeys(mark.part for mark in drawn):
        if contour := "".join(path_data(mark.outline) for mark in drawn if mark.solid and mark.part == part):
            yield _of_part(part, f'<path d="{contour}" fill="none" stroke="{INK}" stroke-width="{CONTOUR:g}"/>')
    for mark in drawn:
        yield from (_of_part(mark.part, element) for element in _shaded(mark))


def _shaded(mark: Mark) -> Iterator[str]:
    yield _element(mark)
    if mark.solid:
        yield from _wash(shadows(mark.outline), SHADOW, 0.27)
    if mark.shiny:
        yield from _wash(gleams(mark.outline), WHITE, 0.6)


def _of_part(part: str, element: str) -> str:
    return element.replace("<path", f'<path class="{part}"') if part else element


def _element(mark: Mark) -> str:
    stroke = f' stroke="{mark.stroke}" stroke-width="{mark.width:g}"' if mark.stroke else ""
    opacity = f' opacity="{mark.opacity:g}"' if mark.opacity < 1 else ""
    return f'<path d="{path_data(mark.outline, mark.fill is not None)}" fill="{mark.fill or "none"}"{stroke}{opacity}/>'


def _wash(outlines: Iterable[Outline], color: str, opacity: float) -> Iterator[str]:
    if data := "".join(map(path_data, outlines)):
        yield f'<path d="{data}" fill="{color}" opacity="{opacity:g}"/>'


def _fitted(art: Art) -> Art:
    """The figure, shrunk and nudged only as far as it takes to keep it in the box with its feet on the ground."""
    points = [point for mark in marks(art) if not mark.grip for point in flatten(mark.outline, mark.fill is not None)]
    left, right = min(p.real for p in points), max(p.real for p in points)
    top = min(p.imag for p in points)
    scale = min(1, (BOX - 2 * MARGIN) / (right - left), (GROUND - MARGIN) / (GROUND - top))
    centered = BOX / 2 * (1 - scale)
    x = min(max(centered, MARGIN - left * scale), BOX - MARGIN - right * scale)
    return place(art, x, GROUND * (1 - scale), scale=scale)
