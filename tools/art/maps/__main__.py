"""Writes the maps in maps/ from the plans: `uv run python -m tools.art.maps`."""

from game.paths import MAPS
from tools.art.maps.bundled import adventure_maps, bundled_text, lesson_texts, read_plans

for name, plan in read_plans().items():
    (MAPS / f"{name}.tmx").write_text(bundled_text(plan), encoding="utf-8", newline="\n")
for path, text in (lesson_texts() | adventure_maps()).items():
    path.write_text(text, encoding="utf-8", newline="\n")
