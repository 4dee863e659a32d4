"""Where the bundled data and the user's own files are."""

import os
from pathlib import Path

import platformdirs

# A checkout and an installed wheel both keep the data beside the package.
_ROOT = Path(__file__).resolve().parent.parent
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
ADVENTURES = MAPS / "adventures"
LESSONS = MAPS / "lessons"


def user_folder() -> Path:
    """Holds saves, settings, warbands and logs. It may not exist yet."""
    return Path(os.environ.get("BLOODIED_HOME") or platformdirs.user_data_path("bloodied", appauthor=False))


def archives_folder() -> Path:
    """Holds each archive that has been opened, unpacked in `HASH/NAME.zip/`."""
    return Path(os.path.abspath(user_folder())) / "archives"  # noqa: PTH100 (as in a map's paths, no link is followed)


def hide_home(path: str) -> str:
    """Returns a path with `~` for the home folder, which would show the user's name."""
    home = os.path.expanduser("~")  # noqa: PTH111 (Path's raises where there is no home)
    for folder in (home, os.path.realpath(home)):
        if Path(path).is_relative_to(folder):
            return f"~/{Path(path).relative_to(folder).as_posix()}"
    return path


def expand_home(path: str) -> str:
    """Returns the path that `hide_home` shortened, in this user's home folder."""
    return os.path.normpath(os.path.expanduser(path)) if path.startswith("~/") else path  # noqa: PTH111
