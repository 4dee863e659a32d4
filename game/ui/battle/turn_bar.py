"""What the bar shows in a turn: the creature's powers above, and below them its resources and what matters now."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from game.model.heroes import POTION
from game.model.powers import Power
from game.ui.app import actions
from game.ui.battle.abilities import DRAW_WALL, Ability
from game.ui.battle.bar_buttons import GAP, SHORT, AbilityButton, EndTurnButton, Hotkey, PowerButton
from game.ui.battle.controller import BattleController
from game.ui.battle.costs import CostTag
from game.ui.battle.dialogs import ability_info
from game.ui.battle.exploring import Exploring
from game.ui.battle.hover import HoverView
from game.ui.battle.panels.info import InfoRows
from game.ui.battle.plans import Spending
from game.ui.battle.prompt_bars import undo_button
from game.ui.battle.resource_bar import counter_widgets, counters
from game.ui.battle.turn import TurnDecision
from game.ui.drawing.layout import cut_bottom, cut_left, cut_right
from game.ui.widgets.controls import Tone
from game.ui.widgets.widget import Widget

END_TURN, MORE = "End turn", "More"
_WIDEST_POWER = 148
_SPARE_ROOM = 36
"""Kept free in the lower row, for a button that comes later in the turn."""
_WIDEST_LIMIT = (CostTag("potion"),)

Kind = TypeVar("Kind", bound=AbilityButton)


class BarPreview(NamedTuple):
    """All that the bar shows of what is pointed at."""

    power: Power | None
    offers: tuple[tuple[str, str], ...]
    spending: Spending | None
    ends_turn: bool

    @classmethod
    def of(cls, hover: HoverView) -> "BarPreview":
        return cls(hover.power, hover.offers, hover.spending, hover.ends_turn)


class TurnBar:
    def __init__(self, controller: BattleController, turn: TurnDecision, preview: BarPreview) -> None:
        self._controller, self._turn, self._preview = controller, turn, preview
        self._canvas, self._abilities = controller.app.canvas, turn.abilities

    def widgets(self, rect: Rect, confirm: Rect) -> Iterator[Widget]:
        row = cut_bottom(rect, SHORT, GAP)
        more = cut_right(row, AbilityButton.width(self._canvas, MORE, actions.MORE), GAP)
        powers = list(self._powers(rect))
        lower = list(self._lower_row(row, self._abilities.top.all[len(powers) :]))
        shown, crowded_out = {widget.name for widget in (*powers, *lower)}, self._abilities.numbered[len(powers) :]
        yield AbilityButton(more, MORE, partial(self._controller.more, crowded_out), icon="more", hotkey=actions.MORE)
        for ability in crowded_out + self._controller.listed_under_more(self._turn):
            if ability.key not in shown and (hotkey := self._abilities.hotkey_for(ability)):
                choose = partial(self._controller.choose, ability)
                yield Hotkey(
                    confirm.copy(), "", choose, name=f"key {ability.key}", why_not=ability.why_not, hotkey=hotkey
                )
        yield from (*powers, *lower)
        yield undo_button(self._controller, cut_bottom(confirm, SHORT, GAP))
        yield self._end_turn(confirm)

    def _powers(self, rect: Rect) -> Iterator[Widget]:
        """Yields as many of the numbered powers as have room. One that comes during the turn never moves the rest."""
        top, least = self._abilities.top, partial(PowerButton.least_width, self._canvas)
        narrow = sum(least(each.name, each.costs, False) + GAP for each in top.opening) - GAP > rect.width
        needed = [least(each.name, each.costs, narrow) for each in top.opening]
        spare = least("", (), narrow)
        keeps_room = self._abilities.may_gain_one and sum(needed) + GAP * len(needed) + spare <= rect.width
        widths = _widths(rect.width, needed + [spare] * keeps_room)[: len(needed)]
        widths += [max(least(each.name, each.costs, narrow), min(widths, default=0)) for each in top.later]
        for ability, width in zip(self._abilities.numbered, widths, strict=True):
            if width > rect.width:
                return
            odds = dict(self._preview.offers).get(ability.power.key, "") if ability.power else ""
            yield replace(self.button(ability, cut_left(rect, width, GAP), PowerButton), odds=odds, narrow=narrow)

    def _lower_row(self, row: Rect, numbered: Sequence[Ability]) -> Iterator[Widget]:
        """Yields the counters, the actions that matter, and any `numbered` powers that had no room above."""
        controller, turn, abilities = self._controller, self._turn, self._abilities
        shown = counters(controller.battle.rules, turn.unit, turn.budget, self._preview.spending)
        yield from counter_widgets(self._canvas, row, shown)
        if isinstance(turn, Exploring):
            box = cut_left(row, AbilityButton.width(self._canvas, "Party", actions.ALONE), GAP)
            yield AbilityButton(box, "Party", controller.toggle_alone, icon="flag", hotkey=actions.ALONE)
        opening = abilities.lower.opening
        for at, ability in enumerate(abilities.lower.all):
            others = sum(self._width(each, "") + GAP for each in opening[at + 1 :])
            yield from self._small_button(ability, row, cut_left, others + _SPARE_ROOM * (at < len(opening)))
        for ability in numbered:
            yield from self._small_button(ability, row, cut_right)
        if turn.chosen and turn.chosen.key not in [each.key for each in (*abilities.lower.all, *abilities.numbered)]:
            yield from self._small_button(turn.chosen, row, cut_left)
        for ability in controller.listed_under_more(turn):
            if self._is_switched_on(ability) or ability == DRAW_WALL:
                yield from self._small_button(ability, row, cut_right)

    def _width(self, ability: Ability, label: str) -> int:
        limited = _WIDEST_LIMIT * bool(label and any(tag.limited for tag in ability.costs))
        hotkey = actions.INTERACT if ability.thing is not None else self._abilities.hotkey_for(ability)
        return AbilityButton.width(self._canvas, label, hotkey, limited)

    def _small_button(
        self, first: Ability, row: Rect, cut: Callable[[Rect, int, int], Rect], spare: int = 0
    ) -> Iterator[Widget]:
        """Takes the room that an ability needed as it `first` was, and yields its button if it is still there."""
        labels = [first.name, first.verb_label or first.name, ""]
        fitting = (
            at for at, label in enumerate(labels) if self._width(first, label) + spare * bool(label) <= row.width
        )
        if (form := next(fitting, None)) is None:
            return
        box = cut(row, self._width(first, labels[form]), GAP)
        ability = (
            first
            if first.verb in ("keep", "via") or first == self._turn.chosen
            else self._abilities.by_key.get(first.key)
        )
        if ability:
            label = [ability.name, ability.verb_label or ability.name, ""][form]
            limits = [tag for tag in ability.costs if tag.limited and label][:1]
            yield replace(self.button(ability, box, AbilityButton), label=label, costs=limits)

    def _is_switched_on(self, ability: Ability) -> bool:
        return (ability.verb == "via" and self._turn.pinning) or (ability.verb == "keep" and self._turn.kept_open)

    def button(self, ability: Ability, box: Rect, kind: type[Kind]) -> Kind:
        controller, turn, power = self._controller, self._turn, ability.power
        asked = controller.decision is turn
        is_reason = power is not None and any(reason.power == power for reason in turn.remaining.reasons)
        leaves = ability.verb == "interact" and ability.thing is None
        idle = power is not None and power.group == "action" and power.grants_action and not turn.attacked
        return kind(
            box,
            ability.name,
            partial(controller.choose, ability),
            "quiet" if idle else "plain",
            info=partial(self._info, ability),
            on_hover=partial(controller.preview_ability, ability),
            picture=ability.icon,
            costs=self._costs(ability),
            chosen=asked and (ability == turn.chosen or self._is_switched_on(ability)),
            outlined=power is not None and power == self._preview.power,
            urgent=is_reason or leaves or ability in turn.abilities.unsustained,
            why_not=ability.why_not,
            hotkey=turn.abilities.hotkey_for(ability),
            name=ability.key,
        )

    def _costs(self, ability: Ability) -> Sequence[CostTag]:
        """Returns its costs. In a run, that of a daily power says how long it would be gone, or is."""
        run, power = self._controller.match.run, ability.power
        lasts = run and power and power.usage == "daily" and self._turn.unit.kind in run.players
        if not (run and power and lasts and run.camp_ahead and power.source != POTION):
            return ability.costs
        return ability.costs[0], CostTag("until camp", "camp"), *ability.costs[1:]

    def _info(self, ability: Ability) -> InfoRows:
        run = self._controller.match.run
        return ability_info(self._turn, ability) + (run.power_rows(self._turn.unit.kind, ability.power) if run else ())

    def _end_turn(self, rect: Rect) -> Widget:
        controller, turn = self._controller, self._turn
        done = controller.decision is turn and turn.attacked and not turn.reminders
        tone: Tone = "primary" if done else "plain"
        return EndTurnButton(
            rect, END_TURN, controller.end_turn, tone, hotkey=actions.END_TURN, follows=self._preview.ends_turn
        )


def _widths(room: int, needed: list[int]) -> list[int]:
    """Divides a row equally, except that a long name takes what it needs. They may add up to more than the room."""
    spare = room - GAP * (len(needed) - 1)
    for usual in range(min(spare // max(len(needed), 1), _WIDEST_POWER), min(needed, default=0), -1):
        if sum(widths := [max(usual, each) for each in needed]) <= spare:
            return widths
    return needed
