"""The settings screen."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import Rect

from game.content.catalog import load_catalog
from game.model.powers import Power
from game.model.scenario import Scenario
from game.rules import registry
from game.saves.settings import ANSWERS, OPPORTUNITY_ATTACK, Answer
from game.ui.app import actions
from game.ui.app.loop import App
from game.ui.drawing import theme
from game.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.controls import Button, Choice, Slider
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.scrolling import ListBox, ListRow
from game.ui.widgets.widget import Widget, label, panel

_SCREENS = {False: "Window", True: "Full screen"}
_SCALES = {0.8: "Small", 0.9: "Compact", 1.0: "Normal", 1.12: "Large", 1.25: "Largest"}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Faster", 0.0: "Skip"}
_SHAKES = {True: "Pause and shake", False: "Keep still"}
_TURN_ENDS = {True: "Ends by itself", False: "Waits for End turn"}
_VOLUME_STEPS = 20
_HEADING_HEIGHT, _CONTROL_HEIGHT, _ROW_GAP = 24, 38, 22


class _Reaction(NamedTuple):
    name: str
    whose: str
    figure: str = ""


def _reactions(scenario: Scenario | None) -> dict[str, _Reaction]:
    """Returns by key the reactions in the battle under way, or else those of every bundled creature."""
    sources = [scenario.creatures] if scenario else [load_catalog(rules).creatures for rules in registry.NAMES]
    found = {OPPORTUNITY_ATTACK: _Reaction("Opportunity attack", "Every creature")}
    for creature in (creature for source in sources for creature in source.values()):
        for power in (*creature.powers, *creature.shared_powers):
            if _is_asked(power):
                found.setdefault(power.key, _Reaction(power.name, creature.name, creature.figure))
    for power in scenario.powers if scenario else ():
        if _is_asked(power):
            found.setdefault(power.key, _Reaction(power.name, "Whoever is granted it"))
    return found


def _is_asked(power: Power) -> bool:
    return bool(power.triggers) and power.action != "automatic"


class SettingsDialog(Dialog):
    """The settings. Each change is applied and saved at once."""

    title = "Settings"

    def __init__(self, app: App, scenario: Scenario | None = None) -> None:
        super().__init__(app)
        self._reactions = _reactions(scenario)

    def size(self) -> tuple[int, int]:
        return 880, 5 * (_HEADING_HEIGHT + _CONTROL_HEIGHT) + 4 * _ROW_GAP + GAP + BUTTON_HEIGHT

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, gap=GAP)
        left, right = columns(body, 2, gap=32)
        yield from self._display(left)
        yield from self._sound(left)
        yield from self._turns(right)
        yield from self._reaction_answers(right)
        yield Button(cut_right(footer, 160), "Done", self.back, "primary", hotkey=actions.BACK)

    def _display(self, rect: Rect) -> Iterator[Widget]:
        settings, window = self.app.settings, self.app.window.size
        held_back = settings.ui_scale > 1 and theme.ui_scale(window, settings.ui_scale) == theme.ui_scale(window, 2)
        yield from self._heading(rect, "DISPLAY", actions.FULL_SCREEN.label)
        yield self._choice(rect, "full_screen", _SCREENS, "display")
        yield from self._heading(rect, "INTERFACE SIZE", "As large as this window allows" if held_back else "")
        yield self._choice(rect, "ui_scale", _SCALES, "size")
        yield from self._heading(rect, "ANIMATION")
        yield self._choice(rect, "animation_speed", _SPEEDS, "speed")
        yield from self._heading(rect, "CRITICALS AND KILLS")
        yield self._choice(rect, "shake", _SHAKES, "shake")

    def _sound(self, rect: Rect) -> Iterator[Widget]:
        sliders = ("EFFECTS VOLUME", "volume"), ("MUSIC VOLUME", "music_volume")
        for column, (title, setting) in zip(columns(rect, 2, gap=24), sliders, strict=True):
            volume = getattr(self.app.settings, setting)
            yield from self._heading(column, title, f"{volume:.0%}" if volume else "Off")
            steps, change = round(volume * _VOLUME_STEPS), partial(self._set_volume, setting)
            yield Slider(cut_top(column, _CONTROL_HEIGHT), steps, _VOLUME_STEPS, change, name=setting)

    def _turns(self, rect: Rect) -> Iterator[Widget]:
        yield from self._heading(rect, "END OF A TURN", "With nothing left to do or to undo")
        yield self._choice(rect, "ends_turns", _TURN_ENDS, "ends_turns")

    def _heading(self, rect: Rect, title: str, note: str = "") -> Iterator[Widget]:
        line = cut_top(rect, _HEADING_HEIGHT - 4, gap=4)
        yield label(cut_left(line, self.app.canvas.width(title, theme.CAPTION) + 2, gap=8), title, theme.CAPTION)
        yield label(line, note, theme.SMALL, "right")

    def _choice(self, rect: Rect, setting: str, options: Mapping[Any, str], name: str) -> Widget:
        box = cut_top(rect, _CONTROL_HEIGHT, gap=_ROW_GAP)
        return Choice(box, options, getattr(self.app.settings, setting), partial(self._set, setting), name=name)

    def _reaction_answers(self, rect: Rect) -> Iterator[Widget]:
        settings = self.app.settings
        yield from self._heading(rect, "REACTIONS", "When one of your creatures may react")
        choice = cut_bottom(rect, _CONTROL_HEIGHT, gap=8)
        yield panel(rect, edge=theme.EDGE)
        rows = [_row(reaction, settings.answer_to(key)) for key, reaction in self._reactions.items()]
        key = list(self._reactions)[self._selected]
        answer = Choice(choice, ANSWERS, settings.answer_to(key), partial(self._answer, key), name="answer")
        yield ListBox(inset(rect, 6), rows, self._selected, self._select, lambda _: answer.activate(), name="reactions")
        yield answer

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(replace(self.app.settings, **{name: value}))

    def _set_volume(self, setting: str, steps: int) -> None:
        self._set(setting, steps / _VOLUME_STEPS)
        if setting == "volume":
            self.app.play("hit_blade")  # a click is too soft to judge the volume by

    def _answer(self, key: str, answer: Answer) -> None:
        self.app.change_settings(self.app.settings.answering(key, answer))


def _row(reaction: _Reaction, answer: Answer) -> ListRow:
    row = ListRow(reaction.name, reaction.whose, ANSWERS[answer])
    if reaction.figure:
        return row._replace(picture=lambda canvas, rect: canvas.portrait(reaction.figure, rect))
    return row._replace(picture=lambda canvas, rect: canvas.icon("opportunity", inset(rect, 7), theme.GOLD))
