"""Writes maps/*.tmx from the plans: `uv run python -m tools.art.maps`."""

from game.paths import MAPS
from tools.art.maps.bundled import bundled_text, read_plans

for name, plan in read_plans().items():
    (MAPS / f"{name}.tmx").write_text(bundled_text(plan), encoding="utf-8", newline="\n")
