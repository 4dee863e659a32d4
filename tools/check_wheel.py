"""Builds the wheel, installs it in a fresh environment outside the checkout, and plays it there.

    uv run python -m tools.check_wheel [ARGUMENTS FOR uv pip install]

The wheel is built from the sdist, so this checks both.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SHIPPED = ("game", "assets", "maps")
MOST_MEGABYTES = 15
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def _run(*command: str | Path, cwd: Path, **environment: str) -> None:
    if subprocess.run(command, cwd=cwd, env=os.environ | environment).returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def _check_contents(wheel: Path) -> None:
    """A missing figure or sound is no error in play, so only this would tell."""
    listing = ["git", "ls-files", "-z", *SHIPPED]
    tracked = subprocess.check_output(listing, cwd=CHECKOUT, encoding="utf-8").split("\0")[:-1]
    with zipfile.ZipFile(wheel) as archive:
        missing = {name for name in tracked if (CHECKOUT / name).exists()} - set(archive.namelist())
    if missing:
        sys.exit(f"{wheel.name} lacks {', '.join(sorted(missing))}")


def main(install_arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="bloodied wheel é ") as name:
        folder = Path(name)
        programs = folder / "environment" / ("Scripts" if os.name == "nt" else "bin")
        _run("uv", "build", "--quiet", "--out-dir", folder, cwd=CHECKOUT)
        (wheel,) = folder.glob("*.whl")
        _check_contents(wheel)
        if (megabytes := wheel.stat().st_size / 1e6) > MOST_MEGABYTES:
            sys.exit(f"{wheel.name} is {megabytes:.1f} MB, and the limit is {MOST_MEGABYTES}.")
        _run("uv", "venv", "--quiet", "--python", sys.executable, programs.parent, cwd=folder)
        _run("uv", "pip", "install", "--quiet", "--python", programs.parent, wheel, *install_arguments, cwd=folder)
        trial = shutil.copy(CHECKOUT / "tools" / "wheel_trial.py", folder)
        _run(programs / "python", "-I", trial, cwd=folder, BLOODIED_HOME=str(folder / "user"), **HEADLESS)
        simulate = ("simulate", "ford", "--battles", "4", "--jobs", "2", "--report", "ford.html")
        _run(programs / "bloodied", *simulate, cwd=folder, BLOODIED_HOME=str(folder / "user"), PYTHONPATH="")
        print(f"{wheel.name} works, and is {megabytes:.1f} MB.")


if __name__ == "__main__":
    main(sys.argv[1:])
