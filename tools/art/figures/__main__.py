"""Draw assets/figures: `uv run python -m tools.art.figures`."""

from tools.art.figures import (
    beasts,
    fighters,
    giants,
    greenskins,
    haunts,
    hero_builds,
    heroes,
    rot,
    summons,
    warren,
    woodland,
)
from tools.art.figures.svg import figure_svg, save

for family in (heroes, greenskins, giants, beasts, haunts, fighters, woodland, warren, rot, hero_builds, summons):
    for draw in family.FIGURES:
        save(f"figures/{draw.__name__}", figure_svg(draw()))
