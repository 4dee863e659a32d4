"""Notices when a map's files are saved, and reads them again."""

from collections.abc import Iterable
from pathlib import Path

from game.content.maps.loading import LoadedMap, set_up
from game.content.maps.survey import survey_map
from game.model.errors import BadInput

Stamps = dict[Path, tuple[int, int] | None]


class MapWatcher:
    """Poll it as often as you like, and at least every `INTERVAL` seconds."""

    INTERVAL = 0.4

    def __init__(self, loaded: LoadedMap) -> None:
        self._path = loaded.path
        self._read = self._seen = _stamps(loaded.files)
        self._looked_at: float | None = None

    def poll(self, now: float) -> LoadedMap | BadInput | None:
        """Once for each save, when its files have settled: the playable new version, or what is wrong with it."""
        if self._looked_at is not None and now - self._looked_at < self.INTERVAL:
            return None
        self._looked_at = now
        before, self._seen = self._seen, _stamps(self._seen)
        if self._seen != before or self._seen == self._read:
            return None
        self._read = self._seen
        try:
            survey = survey_map(self._path)
            self._watch(survey.files)
            loaded = set_up(survey)
            self._watch(loaded.files)
            loaded.playable()
        except BadInput as mistake:
            return mistake
        return loaded

    def _watch(self, files: Iterable[Path]) -> None:
        """Known files keep their stamps, so that a save made during the reading is still noticed."""
        self._read = self._seen = _stamps(file for file in files if file not in self._seen) | self._seen


def _stamps(files: Iterable[Path]) -> Stamps:
    return {file: _stamp(file) for file in files}


def _stamp(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
