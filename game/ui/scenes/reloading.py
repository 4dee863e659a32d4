"""Following a custom map as its author edits it."""

from game.content.maps import LoadedMap, MapWatcher, bundled_maps
from game.model.errors import BadInput
from game.ui.app import App
from game.ui.lineup import Lineup
from game.ui.match import Match
from game.ui.scenes.opening import fight
from game.ui.widgets.screen import Confirm

_OFFER = "Start the battle again on the new version?"


class MapReloader:
    """The battle screen passes time on to this. A good save offers a restart; a broken one only shows its message."""

    def __init__(self, app: App, match: Match) -> None:
        self._app, self._lineup, self._seed = app, match.lineup, match.seed
        custom = match.path not in bundled_maps().values()
        self._watcher = MapWatcher(match.lineup.loaded) if match.lineup and custom else None
        self._clock = 0.0

    def wake_in(self) -> float | None:
        return MapWatcher.INTERVAL if self._watcher else None

    def update(self, seconds: float) -> None:
        self._clock += seconds
        saved = self._watcher.poll(self._clock) if self._watcher else None
        if isinstance(saved, BadInput):
            self._app.toast(str(saved), bad=True)
        elif saved and self._lineup:
            self._offer(self._lineup, saved)

    def _offer(self, lineup: Lineup, saved: LoadedMap) -> None:
        app = self._app
        try:
            lineup = lineup.with_map(saved)
            lineup.loaded.playable()
        except BadInput as mistake:
            app.toast(str(mistake), bad=True)
            return

        def restart() -> None:
            fight(app, Match.of(lineup, self._seed))

        app.push(Confirm(app, f"{saved.path.name} has changed", _OFFER, "Restart", restart, "primary"))
