"""Where the bundled data and the user's own files are."""

import os
from pathlib import Path

import platformdirs

# A checkout and an installed wheel both keep the data beside the package.
_ROOT = Path(__file__).resolve().parent.parent
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def user_folder() -> Path:
    """Holds saves, settings, warbands and logs. It may not exist yet."""
    return Path(os.environ.get("BLOODIED_HOME") or platformdirs.user_data_path("bloodied", appauthor=False))
