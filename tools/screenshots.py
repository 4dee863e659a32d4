"""Takes the README's pictures, its animated one, or one of every screen at three sizes to look over.

uv run python -m tools.screenshots
uv run python -m tools.screenshots --film
uv run python -m tools.screenshots --every-screen FOLDER
"""

import argparse
import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--every-screen", metavar="FOLDER", type=Path, help="also lists each text that is cut short")
    parser.add_argument(
        "--film", metavar="FILE", type=Path, nargs="?", const=IMAGES / "play.webp", help="an animated WebP of play"
    )
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from tools.tour import every_screen, film, showcase  # SDL reads the settings above as it is imported

    with tempfile.TemporaryDirectory() as home:
        os.environ["BLOODIED_HOME"] = home
        if options.film:
            film.take_film(options.film)
        elif folder := options.every_screen:
            folder.mkdir(parents=True, exist_ok=True)
            every_screen.take_pictures(folder, Path(home))
        else:
            showcase.take_pictures(IMAGES)


if __name__ == "__main__":
    main()
