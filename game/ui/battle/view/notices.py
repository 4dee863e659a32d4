"""The words that float over a unit for an event that has no animation of its own."""

from typing import NamedTuple

from game.model import events as happened
from game.model.events import Event
from game.model.phrases import capital, counted, spaced
from game.ui.battle.view.display_unit import DisplayUnit
from game.ui.battle.view.highlights import ORANGE
from game.ui.battle.view.news_colors import news_color
from game.ui.battle.view.state import DisplayState
from game.ui.battle.view.tokens import HELPFUL
from game.ui.drawing import theme
from game.ui.drawing.theme import Color


class Notice(NamedTuple):
    unit: DisplayUnit
    words: str
    color: Color
    pause: float = 0
    """The seconds until the next event is shown."""
    sound: str = ""


def notice_for(event: Event, display: DisplayState) -> Notice | None:
    units = display.units
    match event:
        case happened.GainedTemporaryHp():
            return Notice(units[event.unit], f"{event.temporary_hp} temporary", HELPFUL, 0.25)
        case happened.Bloodied():
            return Notice(
                units[event.unit], "Bloodied", news_color(display, units[event.unit].side, False, theme.BAD), 0.15
            )
        case happened.StatusBegan():
            return _status_notice(event, display)
        case happened.Rolled(check=check) if check.passed is not None:
            words = f"{capital(check.name)}: {check.total}, {'succeeds' if check.passed else 'fails'}"
            color = news_color(display, units[event.unit].side, check.passed, theme.LIGHT)
            return Notice(units[event.unit], words, color, 0.42)
        case happened.TurnLost() | happened.Canceled() if not units[event.unit].down:
            words = "Cannot act" if isinstance(event, happened.TurnLost) else "Stopped"
            return Notice(units[event.unit], words, theme.MUTED, 0.4)
        case happened.ChangedSide():
            return Notice(units[event.unit], "Changes sides", theme.GOLD, 0.4)
        case happened.Delayed() | happened.Readied():
            return Notice(units[event.unit], type(event).__name__, theme.GOLD, 0.4)
    return _effect_notice(event, display)


def _status_notice(event: happened.StatusBegan, display: DisplayState) -> Notice | None:
    unit, status_effect = display.units[event.unit], event.status.status_effect
    if unit.down:
        stable = Notice(unit, "Stable", news_color(display, unit.side, True, theme.GOOD), 0.3, "heal")
        return stable if status_effect.cannot == ("death_saves",) else None
    if display.parts.only_keeps(status_effect):
        return None
    words = capital(", ".join(map(spaced, status_effect.conditions)) or status_effect.name)
    notice = Notice(unit, words, ORANGE if status_effect.harmful else HELPFUL)
    sound = "condition" if status_effect.harmful else "boon"
    # An aura's status comes and goes in the middle of moves, which should not stop for it.
    return notice if status_effect.until == "inside" else notice._replace(pause=0.2, sound=sound)


def _effect_notice(event: Event, display: DisplayState) -> Notice | None:
    units = display.units
    match event:
        case happened.Resisted():
            return Notice(units[event.unit], "Immune", theme.LIGHT, 0.2, "glance")
        case happened.AuraTriggered():
            return Notice(units[event.unit], capital(event.name), theme.GOLD, 0.2)
        case happened.ChangedSurges(by=by):
            words = f"{'+' if by > 0 else '−'}{counted(abs(by), 'surge')}"
            return Notice(
                units[event.unit], words, news_color(display, units[event.unit].side, by > 0, theme.LIGHT), 0.15
            )
        case happened.ChangedUses(by=by) if power := display.scenario.power(units[event.unit].synced.kind, event.power):
            words = f"{power.name} {'ready' if by > 0 else 'spent'}"
            return Notice(units[event.unit], words, HELPFUL if by > 0 else theme.MUTED, 0.15)
    return None
