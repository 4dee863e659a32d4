"""What the bar shows for each decision but a turn."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from pygame import Rect

from game.battle import Battle, Unit
from game.model.commands import Begin, Decline, React
from game.model.forecasts import Odds
from game.model.phrases import percent, side_name
from game.model.powers import Power
from game.model.scenario import shared_powers
from game.rules.describe.powers import describe_power
from game.rules.describe.when import describe_cause
from game.saves.settings import ANSWERS
from game.ui.app import actions
from game.ui.battle.autoplay import reaction_key
from game.ui.battle.bar_buttons import BUTTON_TEXT, GAP, SHORT, AbilityButton, OptionButton
from game.ui.battle.controller import BattleController
from game.ui.battle.costs import reaction_cost
from game.ui.battle.decisions import Deployment, Placement, Reaction
from game.ui.battle.dialogs import power_tip
from game.ui.battle.odds_words import damage_range, manner_name
from game.ui.battle.stage_choice import StageChoice
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centered, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.drawing.theme import Style
from game.ui.widgets.controls import Button, Choice
from game.ui.widgets.widget import Drawing, Widget, label

PRESET_ANSWER = "from now on"
_WIDEST_OPTION = 240


def undo_button(controller: BattleController, rect: Rect) -> Widget:
    why_not = "" if controller.match.may_undo else "Nothing to undo: a roll, or another player's choice, makes it final"
    return AbilityButton(rect, "Undo", controller.undo, icon="undo", why_not=why_not, hotkey=actions.UNDO)


def _question(rect: Rect, title: str, text: str) -> Iterator[Widget]:
    yield Drawing(cut_top(rect, 28), lambda canvas, box: canvas.name(title, box, Style(19, "bold", theme.GOLD)))
    yield Drawing(rect, partial(_paint_text, text))


def _paint_text(text: str, canvas: Canvas, rect: Rect) -> None:
    """Draws as much of a text as fits, in smaller letters if it is long. The preview has all of it."""
    style = Style(15) if canvas.height(text, rect.width, Style(15)) <= rect.height else Style(13)
    lines, most = canvas.lines(text, rect.width, style), rect.height // style.line
    for line in (*lines[: most - 1], " ".join(lines[most - 1 :])):
        canvas.text(line, cut_top(rect, style.line), style)


def reaction_widgets(controller: BattleController, reaction: Reaction, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    app, prompt, offer = controller.app, reaction.prompt, reaction.offer
    key, preset = reaction_key(prompt), cut_right(rect, 190, 14)
    name = "Opportunity attack" if prompt.cause == "opportunity" or not offer.power else offer.power.name
    odds = [words for stage in offer.stages for each in stage.aim.odds if (words := _odds_in_words(each))]
    cause = f"{controller.battle.units[prompt.provoker].name} {describe_cause(prompt.cause)}."
    does = _what_it_does(controller.battle, offer.unit, offer.power) if offer.power else ""
    cost, run = reaction_cost(offer.unit, prompt), controller.match.run
    if run and run.camp_ahead and run.power_rows(offer.unit.kind, offer.power):
        cost = f"{cost.removesuffix('.')}, until camp."
    line = cut_bottom(rect, 20)
    line.width = preset.right - line.left
    yield label(line, cost, Style(14, "semibold", theme.GOLD))
    yield from _question(rect, f"{name}?", f"{cause} {odds[0] if odds else does}")
    yield label(cut_top(preset, 26), "From now on", theme.SMALL, "center")
    yield Choice(
        cut_top(preset, 34),
        ANSWERS,
        app.settings.answer_to(key),
        controller.answer_always,
        name=PRESET_ANSWER,
    )
    box = cut_bottom(confirm, SHORT, GAP)
    yield AbilityButton(box, "Let it go", lambda: controller.give(Decline()), icon="cross", hotkey=actions.DECLINE)
    yield Button(confirm, "React", lambda: controller.give(React()), "primary", hotkey=actions.REACT)


def _odds_in_words(odds: Odds) -> str:
    damage = damage_range(odds)
    if odds.forecast and odds.forecast.prepared:
        return f"{percent(odds.forecast.hit)} to hit{f', for {damage} damage' if damage else ''}."
    return f"It deals {damage} damage, with no attack roll." if damage else ""


def placement_widgets(
    controller: BattleController, placement: Placement, rect: Rect, confirm: Rect
) -> Iterator[Widget]:
    title = f"{manner_name(placement.manner)} {placement.unit.name}"
    text = "Pick one of the gold squares. Hazards, traps and falls are marked."
    if placement.attack_follows:
        text = "Pick an enemy to move and attack, or pick a square. It can attack from the gold ones."
    yield from _question(rect, title, text + " This move can provoke." * placement.prompt.provokes)
    yield undo_button(controller, cut_bottom(confirm, SHORT, GAP))
    yield Button(confirm, "Stay put", lambda: controller.give(Decline()), hotkey=actions.DECLINE, style=BUTTON_TEXT)


def deployment_widgets(
    controller: BattleController, deployment: Deployment, rect: Rect, confirm: Rect
) -> Iterator[Widget]:
    text = "Pick a creature, then a lit square. Two of your creatures can change places."
    yield from _question(inset(rect, 8, 0), f"Deploy: {side_name(deployment.prompt.side)}", text)
    yield undo_button(controller, cut_bottom(confirm, SHORT, GAP))
    yield Button(confirm, "Begin", lambda: controller.give(Begin()), "primary", hotkey=actions.END_TURN)


def stage_widgets(controller: BattleController, stage: StageChoice, rect: Rect, confirm: Rect) -> Iterator[Widget]:
    yield undo_button(controller, cut_bottom(confirm, SHORT, GAP))
    yield Button(confirm, "Skip it", lambda: controller.give(Decline()), hotkey=actions.DECLINE, style=BUTTON_TEXT)
    power, does = stage.powers[0], partial(_what_it_does, controller.battle, stage.unit)
    choose = partial(controller.choose_stage, power)
    if stage.powers[1:]:
        yield from _options(controller, stage, rect)
    elif stage.only_use(power):
        yield Button(cut_right(rect, confirm.width, 12), "Use it", choose, "primary", hotkey=actions.REACT)
        yield from _question(rect, f"{power.name}?", does(power))
    else:
        if power.shape == "wall":
            box = centered(cut_right(rect, confirm.width, 12), confirm.width, SHORT)
            yield AbilityButton(box, "Turn it", choose, icon="wall", hotkey=actions.POWERS[0])
        yield from _question(rect, f"Aim {power.name}", does(power))


def _options(controller: BattleController, stage: StageChoice, rect: Rect) -> Iterator[Widget]:
    title = "Choose one" if stage.is_between_options else "Choose one and aim it" if stage.power else "Pick a target"
    yield label(cut_top(rect, 24, gap=4), title, Style(17, "bold", theme.GOLD))
    rect.width = min(rect.width, len(stage.powers) * (_WIDEST_OPTION + GAP) - GAP)
    for power, box, hotkey in zip_longest(
        stage.powers, columns(rect, len(stage.powers), GAP), actions.POWERS[: len(stage.powers)]
    ):
        yield OptionButton(
            box,
            power.name,
            partial(controller.choose_stage, power),
            info=None if stage.is_between_options else partial(power_tip, stage.unit, power),
            chosen=power == stage.power,
            hotkey=hotkey,
            name=f"power {power.key}",
            text=_what_it_does(controller.battle, stage.unit, power),
            on_hover=partial(controller.preview_option, power),
        )


def _what_it_does(battle: Battle, unit: Unit, power: Power) -> str:
    """Returns the first sentence of a power's description that says what it does."""
    lines = describe_power(battle.rules, unit.creature, power, shared_powers(battle.scenario)).lines
    return next((sentence for heading, sentence in lines if heading not in ("Trigger", "Only if", "Time")), "")
