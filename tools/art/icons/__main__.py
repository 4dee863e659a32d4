"""Draw assets/icons: `uv run python -m tools.art.icons`."""

from tools.art.figures.svg import document, save
from tools.art.icons import actions, conditions, heroes, interface, zones
from tools.art.icons.pen import SIZE

for name, glyph in (conditions.ICONS | actions.ICONS | interface.ICONS | zones.ICONS | heroes.ICONS).items():
    save(f"icons/{name}", document(SIZE, SIZE, [glyph]))
