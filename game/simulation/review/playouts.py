"""Has `normal` play on from recorded moments, within an effort that is counted in turns."""

from collections.abc import Callable, Sequence

from game.ai.evaluation.luck import LuckMeter
from game.ai.evaluation.win_chances import win_chances
from game.ai.players.normal import Normal
from game.battle import Battle
from game.model.dice import scramble
from game.model.events import Event
from game.saves.record import Record
from game.simulation.review.graph import Graph, Playout
from game.simulation.review.replay import on_other_dice
from game.simulation.review.results import Chances

MOST_TURNS = 150
"""A playout that has not ended by then takes the chances that its position shows."""
MOST_PLAYOUTS = 300
"""For one turn, on average."""
METER_TURNS = 4
"""Luck is measured against a position that is at most so many turns old."""
UPDATES = 6
_GOLDEN = 0.6180339887
_FROM_THE_START = 0.08
"""The share of the playouts that are added to the first turn, which has no earlier ones to learn from."""


class Effort:
    """The turns that may be played out, where a turn of a crowded battle counts for more."""

    def __init__(self, whole: float, within: "Effort | None" = None) -> None:
        self.whole = self.left = whole
        self._within = within

    @property
    def progress(self) -> float:
        return 1 - self.left / self.whole

    def add(self, turns: float) -> None:
        self.whole += turns
        self.left += turns

    def part(self, turns: float) -> "Effort":
        """Returns a smaller effort. What is spent of it is spent of this one too."""
        return Effort(turns, self)

    def spend(self, turns: float) -> None:
        self.left -= turns
        if self._within:
            self._within.spend(turns)


def play_out_turns(
    battle: Battle, record: Record, graph: Graph, cost: float, effort: Effort, update: Callable[[], None]
) -> None:
    """Adds playouts to a graph, spread evenly over its turns, and calls `update` now and then and at the end."""
    starts = [turn.start for turn in record.recorded_turns] + [record.now] * (not record.now.score.outcome)
    updates = 1
    for number in range(MOST_PLAYOUTS * len(starts)):
        if effort.left <= 0:
            break
        share = (number * _GOLDEN % 1 - _FROM_THE_START) / (1 - _FROM_THE_START)
        index = int(max(0.0, share) * len(starts))
        battle.restore(on_other_dice(record, starts[index], scramble(index, len(graph.playouts[index]))))
        graph.playouts[index].append(play_out(battle, cost, effort))
        if effort.progress * UPDATES >= updates:
            updates += 1
            update()
    update()


def play_out(battle: Battle, cost: float, effort: Effort) -> Playout:
    """Plays a battle to its end, or as far as what is known allows."""
    player, luck, first = Normal(), dict.fromkeys(battle.scenario.sides, 0.0), battle.turn.number
    while _can_go_on(battle) and battle.turn.number < first + MOST_TURNS / cost:
        meters, since, events = _meters(battle), battle.turn.number, list[Event]()
        while _can_go_on(battle) and battle.turn.number < since + METER_TURNS:
            events += battle.apply(player.choose(battle))
        luck = {side: luck[side] + each for side, each in _luck(battle, meters, events).items()}
        effort.spend(cost * max(1, battle.turn.number - since))
    return Playout(win_chances(battle), luck)


def _can_go_on(battle: Battle) -> bool:
    """Where what is hidden has been left out, there is nothing to find once the known enemies are beaten."""
    reserve = battle.view.reserve
    return battle.prompt is not None and not (reserve.unknown and not reserve.announced and battle.exploring)


def _meters(battle: Battle) -> list[LuckMeter]:
    return [LuckMeter(battle, side) for side in battle.scenario.sides[:-1]]


def _luck(battle: Battle, meters: Sequence[LuckMeter], events: Sequence[Event]) -> Chances:
    """Returns each side's luck. That of the last is what the others lost."""
    luck = [meter.measure(events, unbiased=True).chance for meter in meters]
    return dict(zip(battle.scenario.sides, [*luck, -sum(luck)], strict=True))
