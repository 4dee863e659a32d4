"""Writes assets/sounds and assets/music: `uv run python -m tools.art.sounds [NAME ...]`."""

import sys

import msgspec
import numpy as np
import soundfile

from game.ui.app.audio.device import INDEX_FILE, MUSIC, PEAK_SECONDS, RATE, SOUNDS, Index
from tools.art.sounds.effects import RECIPES
from tools.art.sounds.mastering import EFFECT_QUALITY, MUSIC_QUALITY, mastered_effect, mastered_loop, read, write
from tools.art.sounds.music import LOOPS
from tools.art.sounds.signals import Wave


def _peaks(wave: Wave) -> list[float]:
    """Returns the highest peak from each multiple of `PEAK_SECONDS` on, rounded up."""
    rest = np.maximum.accumulate(np.abs(wave)[::-1])[::-1]
    return (np.ceil(100 * rest[:: round(PEAK_SECONDS * RATE)]) / 100).tolist()


def main(names: list[str]) -> None:
    if unknown := set(names) - {*RECIPES, *LOOPS}:
        sys.exit(f"There is no effect or loop named {', '.join(sorted(unknown))}.")
    files = {name: [SOUNDS / f"{name}-{n + 1}.ogg" for n in range(RECIPES[name].variants)] for name in sorted(RECIPES)}
    for name in names or [*RECIPES, *LOOPS]:
        if name in LOOPS:
            write(MUSIC / f"{name}.ogg", mastered_loop(LOOPS[name]()), MUSIC_QUALITY)
        for variant, path in enumerate(files.get(name, ())):
            write(path, mastered_effect(name, RECIPES[name], variant), EFFECT_QUALITY)
    for unused in set(SOUNDS.glob("*.ogg")).difference(*files.values()):
        unused.unlink()
    peaks = {name: [_peaks(read(path)) for path in paths] for name, paths in files.items()}
    seconds = {name: soundfile.info(MUSIC / f"{name}.ogg").duration for name in LOOPS}
    INDEX_FILE.write_bytes(msgspec.json.encode(Index(peaks, seconds)).replace(b"]],", b"]],\n") + b"\n")


if __name__ == "__main__":
    main(sys.argv[1:])
