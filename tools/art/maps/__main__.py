"""Writes maps/*.tmx from the plans: `uv run python -m tools.art.maps`."""

from game.paths import MAPS
from tools.art.maps.plan import read_plans
from tools.art.maps.tmx import map_text

for name, plan in read_plans().items():
    (MAPS / f"{name}.tmx").write_text(map_text(name, plan), encoding="utf-8", newline="\n")
