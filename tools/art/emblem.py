"""Draw assets/emblem.svg, a shield half full of red: `uv run python -m tools.art.emblem`."""

from tools.art.figures import palette as c
from tools.art.figures.brush import Art, dot, flat, inked, line, metal
from tools.art.figures.svg import BOX, document, paint, save

FIELD = "25,26 ~48,25 64,16 ~80,25 103,26 103,58 ~103,94 64,113 ~25,94 25,58"
SURFACE = "25,60 ~44,48 64,60 ~84,72 103,58"


def emblem() -> Art:
    """The game's arms."""
    return [
        metal("15,17 ~46,17 64,4 ~82,17 113,17 113,58 ~113,101 64,124 ~15,101 15,58", c.GOLD),
        flat(FIELD, c.PARCHMENT),
        flat(f"{SURFACE} ~103,94 64,113 ~25,94", c.BLOOD),
        flat("64,16 ~80,25 103,26 103,58 ~103,94 64,113", c.SHADOW, 0.2),
        line(SURFACE, width=3),
        line(f"{FIELD} 25,26", width=3),
        inked("78,29 ~87,41 87,46 ~87,55 ~69,55 69,46 ~69,41", c.BLOOD, 2.6),
        line("34,68 ~36,82 45,91", "#f08a72", 3.4),
        dot(75, 46, 1.8, "#f08a72"),
    ]


if __name__ == "__main__":
    save("emblem", document(BOX, BOX, paint(emblem())))
