"""Draw assets/figures, and those of the example adventure: `uv run python -m tools.art.figures`."""

from tools.art.figures import (
    beasts,
    bell_adventure,
    drowned,
    fighters,
    foundry,
    giants,
    glass_court,
    greenskins,
    haunts,
    hero_builds,
    heroes,
    rot,
    summons,
    things,
    warren,
    woodland,
)
from tools.art.figures.svg import figure_svg, save, weapon_svg
from tools.art.figures.weapons import WEAPONS

HEROES = heroes, hero_builds, summons, fighters, woodland
MONSTERS = greenskins, giants, beasts, haunts, warren, rot, drowned, foundry, glass_court

for family in (*HEROES, *MONSTERS, things):
    for draw in family.FIGURES:
        save(f"figures/{draw.__name__}", figure_svg(draw()))
for name, weapon in WEAPONS.items():
    save(f"figures/weapons/{name}", weapon_svg(weapon))
for draw in bell_adventure.FIGURES:
    save(f"../maps/adventures/bell/art/{draw.__name__}", figure_svg(draw()))
