"""Draw assets/figures: `uv run python -m tools.art.figures`."""

from tools.art.figures import (
    beasts,
    drowned,
    fighters,
    foundry,
    giants,
    glass_court,
    greenskins,
    haunts,
    heroes,
    woodland,
)
from tools.art.figures.svg import figure_svg, save

for family in (heroes, greenskins, giants, beasts, haunts, fighters, woodland, drowned, foundry, glass_court):
    for draw in family.FIGURES:
        save(f"figures/{draw.__name__}", figure_svg(draw()))
