"""The settings screen."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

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
from game.ui.drawing.layout import columns, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.controls import Button, Choice, Slider
from game.ui.widgets.screens import BUTTON_HEIGHT, GAP, Dialog
from game.ui.widgets.scrolling import ListBox, ListRow
from game.ui.widgets.widget import Widget, label, panel

_SCREENS = {False: "Window", True: "Full screen"}
_SCALES = {0.8: "Small", 0.9: "Compact", 1.0: "Normal", 1.12: "Large", 1.25: "Largest"}
_SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Faster", 0.0: "Skip"}
_VOLUME_STEPS = 20
_CONTROL_HEIGHT = 38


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
        return 840, 390

    def content(self, body: Rect) -> Iterator[Widget]:
        footer = cut_bottom(body, BUTTON_HEIGHT, gap=GAP)
        left, right = columns(body, 2, gap=32)
        yield from self._display_and_sound(left)
        yield from self._reaction_answers(right)
        yield Button(cut_right(footer, 160), "Done", self.back, "primary", hotkey=actions.BACK)

    def _display_and_sound(self, rect: Rect) -> Iterator[Widget]:
        settings, window = self.app.settings, self.app.window.size

        def heading(text: str, note: str = "") -> Iterator[Widget]:
            line = cut_top(rect, 20, gap=4)
            yield label(cut_right(line, 260), note, theme.SMALL, "right")
            yield label(line, text, theme.CAPTION)

        control = partial(cut_top, rect, _CONTROL_HEIGHT, gap=28)
        yield from heading("DISPLAY", actions.FULL_SCREEN.label)
        yield Choice(control(), _SCREENS, settings.full_screen, partial(self._set, "full_screen"), name="display")
        held_back = settings.ui_scale > 1 and theme.ui_scale(window, settings.ui_scale) == theme.ui_scale(window, 2)
        yield from heading("INTERFACE SIZE", "As large as this window allows" if held_back else "")
        yield Choice(control(), _SCALES, settings.ui_scale, partial(self._set, "ui_scale"), name="size")
        yield from heading("ANIMATION")
        yield Choice(control(), _SPEEDS, settings.animation_speed, partial(self._set, "animation_speed"), name="speed")
        yield from heading("VOLUME", f"{settings.volume:.0%}")
        yield Slider(control(), round(settings.volume * _VOLUME_STEPS), _VOLUME_STEPS, self._set_volume, name="volume")

    def _reaction_answers(self, rect: Rect) -> Iterator[Widget]:
        settings = self.app.settings
        heading = cut_top(rect, 20, gap=4)
        yield label(cut_right(heading, 280), "When one of your creatures may react", theme.SMALL, "right")
        yield label(heading, "REACTIONS", theme.CAPTION)
        choice = cut_bottom(rect, _CONTROL_HEIGHT, gap=8)
        yield panel(rect, edge=theme.EDGE)
        rows = [_row(reaction, settings.answer_to(key)) for key, reaction in self._reactions.items()]
        key = list(self._reactions)[self._selected]
        answer = Choice(choice, ANSWERS, settings.answer_to(key), partial(self._answer, key), name="answer")
        yield ListBox(inset(rect, 6), rows, self._selected, self._select, lambda _: answer.activate(), name="reactions")
        yield answer

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(replace(self.app.settings, **{name: value}))

    def _set_volume(self, steps: int) -> None:
        self._set("volume", steps / _VOLUME_STEPS)
        self.app.play("click")

    def _answer(self, key: str, answer: Answer) -> None:
        self.app.change_settings(self.app.settings.answering(key, answer))


def _row(reaction: _Reaction, answer: Answer) -> ListRow:
    row = ListRow(reaction.name, reaction.whose, ANSWERS[answer])
    if reaction.figure:
        return row._replace(picture=lambda canvas, rect: canvas.portrait(reaction.figure, rect))
    return row._replace(picture=lambda canvas, rect: canvas.icon("opportunity", inset(rect, 7), theme.GOLD))
