"""Draw assets/icons: `uv run python -m tools.art.icons`."""

from tools.art.figures.svg import document, save
from tools.art.icons import actions, campaign, conditions, heroes, interface, powers, zones
from tools.art.icons.pen import SIZE

for group in conditions, actions, interface, zones, heroes, campaign, powers:
    for name, glyph in group.ICONS.items():
        save(f"icons/{name}", document(SIZE, SIZE, [glyph]))
