"""The review of one record, worked out in steps so that it can be shown as it grows."""

from itertools import accumulate
from math import hypot
from statistics import fmean

from game.ai.evaluation.win_chances import win_chances
from game.ai.players.rollouts import turn_cost
from game.battle import Battle
from game.model.dice import STRATA
from game.saves.container import PERSON
from game.saves.record import Record
from game.simulation.review import wording
from game.simulation.review.graph import Graph, possible_chance
from game.simulation.review.mistakes import COMPARING_SHARE, LEAST_MISTAKE, Judgment, compare_with_usual, find_mistakes
from game.simulation.review.playouts import Effort, play_out_turns
from game.simulation.review.replay import ReplayedTurn, acting_side, replay_turn
from game.simulation.review.results import PARTS, Chances, KeyTurn, Mistake, Split, TurnReview
from game.tasks import checkpoint

EFFORT = 20_000
"""The turns that a review plays out. Counting these, not seconds, gives a file the same review on any machine."""
REPLAY_SHARE, PLAYOUT_SHARE = 0.075, 0.25
"""Of the effort. The rest goes to judging choices."""
SAMPLE_COST = 0.3
"""What it costs to try the rolls of a turn on other dice, in turns."""
MOST_COMPARED = 0.4
"""The share of the effort that may be added in a long battle, to ask what `normal` would have done in each turn."""
FIRST_READINGS = 50
"""The first graph of a long battle comes from about so many positions."""
LEAST_SWING = 0.08
"""The least luck that makes a turn matter."""
MOST_MISTAKES, MOST_SWINGS = 4, 3
"""Among the key turns."""


class Review:
    """Making one does no work. `run` does it all, and the attributes hold what is known so far whenever it pauses."""

    def __init__(self, record: Record, effort: int = EFFORT) -> None:
        self.record = record
        self.side = next(filter(self._is_person, self.sides), self.sides[0])
        """The side that a reader most likely cares about."""
        self.turns: list[TurnReview] = []
        """Without the deployment. Each update puts a new list here."""
        self.first_chances: Chances = {}
        """Before deployment and the roll for the order of play. Empty until there is a first graph."""
        self.last_chances: Chances = {}
        """As the record ends: 1 and 0 if the battle is over."""
        self.splits: dict[str, Split] = {}
        """By side. Empty until the dice have been measured."""
        self.key_turns: list[KeyTurn] = []
        """The few turns that mattered, in order."""
        self.done = False
        self._effort = Effort(effort)
        self._moments = [0, *accumulate(len(turn.played) for turn in record.recorded_turns)]
        self._replayed: list[ReplayedTurn] = []
        self._judgments: dict[int, list[Judgment]] = {}
        """By the index of their turn."""
        self._words: dict[int, tuple[str, str]] = {}
        """For each mistake, by moment: what was played, and what was better."""

    @property
    def sides(self) -> tuple[str, ...]:
        return self.record.scenario.sides

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        return 1.0 if self.done else min(0.99, self._effort.progress)

    def verdict(self, side: str) -> str:
        """Returns a short sentence on whether the dice or the choices moved a side's chance. It needs `splits`."""
        return wording.verdict(self.record, self.splits[side])

    def summary(self, side: str) -> str:
        """Returns a side's split in a few sentences. It needs `splits`."""
        left = next((turn.resigned[side] for turn in self.turns if side in turn.resigned), None)
        return wording.summary(self.record, side, self.splits[side], left)

    def run(self) -> "Review":
        """Works out the whole review, once. In a `Task` it pauses often, and can be canceled."""
        with self.record.battle() as battle:
            self._find_chances(battle)
            self._judge_choices(battle)
        self.done = True
        return self

    def run_chances(self) -> "Review":
        """Does only the first part of `run`, which gives the chances but judges no choice."""
        with self.record.battle() as battle:
            self._find_chances(battle)
        return self

    def _find_chances(self, battle: Battle) -> None:
        playouts = PLAYOUT_SHARE * self._effort.whole
        if (stride := len(self.record.recorded_turns) // FIRST_READINGS) > 1:
            self._read_positions(battle, stride)
        costs = self._read_positions(battle, 1)
        self._replay(battle, sum(costs))
        self._update(battle)
        effort = self._effort.part(playouts)
        play_out_turns(battle, self.record, self._graph, fmean(costs), effort, lambda: self._update(battle))

    def _read_positions(self, battle: Battle, stride: int) -> list[float]:
        """Publishes a first graph, from the position at every so many turns. Returns their `turn_cost`."""
        record, readings, costs = self.record, list[Chances](), []
        for index, snapshot in enumerate([*(turn.start for turn in record.recorded_turns), record.now]):
            checkpoint()
            if index % stride and snapshot is not record.now:
                readings.append(readings[-1])
            else:
                battle.restore(snapshot)
                readings.append(win_chances(battle))
                costs.append(turn_cost(battle))
        self._graph = Graph(readings, is_over=record.now.score.outcome is not None)
        self._publish(battle)
        return costs

    def _replay(self, battle: Battle, cost: float) -> None:
        """Replays every turn. The longer the battle, the fewer other dice it tries, and the fewer turns it compares."""
        turns, share = len(self.record.recorded_turns), REPLAY_SHARE * self._effort.whole
        samples = max(1, min(STRATA, int(share / cost / SAMPLE_COST)))
        stride = int(cost / (MOST_COMPARED * self._effort.whole)) + 1
        needed = cost * (1 / stride + (samples + 1) * SAMPLE_COST)
        self._effort.add(max(0.0, needed - share))
        for index in range(turns):
            checkpoint()
            compare = index % stride == 0
            self._replayed.append(replay_turn(battle, self.record, index, self._moments[index], samples, compare))
            self._effort.spend(needed / turns)

    def _judge_choices(self, battle: Battle) -> None:
        """The effort may not reach every turn, so it starts with those of people, and those that look the worst."""
        graph, order = self._graph, []
        for index, turn in enumerate(self._replayed):
            checkpoint()
            judgments = [Judgment(each, graph.chances[index], graph.scale(index)) for each in turn.choices]
            self._judgments[index] = [each for each in judgments if each.choice.in_fight]
            order.append((not self._is_person(turn.side), graph.unexplained(index, turn)[turn.side], index))
        ordered = [(self._replayed[index].side, each) for *_, index in sorted(order) for each in self._judgments[index]]
        effort = self._effort.part(COMPARING_SHARE * self._effort.left)
        compare_with_usual(battle, [judgment for _, judgment in ordered], effort)
        self._update(battle)
        in_own_turn = [judgment for side, judgment in ordered if judgment.choice.side == side]
        find_mistakes(battle, in_own_turn, self._effort, lambda: self._update(battle))
        self._update(battle)

    def _is_person(self, side: str) -> bool:
        return self.record.controllers[side] == PERSON

    def _update(self, battle: Battle) -> None:
        judgments = [each for own in self._judgments.values() for each in own]
        self._graph.update(self._replayed, {each.choice.moment: gain for each in judgments if (gain := each.gain)})
        self._publish(battle)

    def _publish(self, battle: Battle) -> None:
        """Replaces the results all at once, so that they agree with each other at every pause."""
        graph, recorded_turns = self._graph, self.record.recorded_turns
        turns = [self._turn(battle, index) for index, each in enumerate(recorded_turns) if each.start.turn.number]
        splits = {side: self._split(side) for side in self.sides} if self._graph.is_fitted else {}
        key_turns = self._key_turns(turns)
        self.turns, self.splits, self.key_turns = turns, splits, key_turns
        self.first_chances, self.last_chances = graph.chances[0], graph.chances[-1]

    def _turn(self, battle: Battle, index: int) -> TurnReview:
        checkpoint()
        recorded, graph = self.record.recorded_turns[index], self._graph
        slot, side = recorded.start.turn.slot, acting_side(recorded)
        judgments = [each for each in self._judgments.get(index, ()) if each.choice.side == side]
        worst = max((each for each in judgments if each.is_mistake), key=lambda each: each.loss.mean, default=None)
        mistake = self._mistake(battle, index, worst) if worst else None
        lost = mistake.better_chance - mistake.played_chance if mistake else sum([each.loss.mean for each in judgments])
        resignations = self._replayed[index].resignations if graph.is_fitted else {}
        return TurnReview(
            index=index,
            moment=self._moments[index],
            round=slot.round,
            side=side,
            unit=recorded.start.roster[slot.unit].name,
            unit_id=slot.unit,
            chances=graph.chances[index],
            split=graph.split(index, side) if graph.is_fitted else None,
            resigned={each: graph.chance_before(index, at, each) for each, (at, _) in resignations.items()},
            lost=min(1.0, float(lost)),
            noise=hypot(*[each.loss.error for each in judgments]),
            mistake=mistake,
        )

    def _mistake(self, battle: Battle, index: int, judgment: Judgment) -> Mistake | None:
        """Returns a mistake with its chances read from the graph, or None if it costs too little there."""
        assert judgment.with_best
        graph, choice, better = self._graph, judgment.choice, judgment.with_best.other
        before = graph.chance_before(index, choice.moment, choice.side)
        played_chance = possible_chance(before + graph.choices_from(index, choice.moment, choice.side))
        better_chance = possible_chance(before + judgment.best_gain)
        if better_chance - played_chance < LEAST_MISTAKE:
            return None
        if choice.moment not in self._words:
            battle.restore(choice.start, seed=0)
            self._words[choice.moment] = wording.plans(battle, choice.commands, better)
        return Mistake(
            moment=choice.moment,
            played=choice.commands,
            better=better,
            played_words=self._words[choice.moment][0],
            better_words=self._words[choice.moment][1],
            played_chance=played_chance,
            better_chance=better_chance,
        )

    def _split(self, side: str) -> Split:
        checkpoint()
        splits = [self._graph.split(index, side) for index in range(len(self._graph.parts))]
        sums = {name: sum([getattr(each, name) for each in splits], 0.0) for name in PARTS}
        return Split(start=self._graph.chances[0][side], end=self._graph.chances[-1][side], **sums)

    def _key_turns(self, turns: list[TurnReview]) -> list[KeyTurn]:
        """Returns the costliest mistakes, those of people first, the greatest swings of luck, and resignations."""
        mistakes = [
            KeyTurn("mistake", each, wording.mistake_text(self.record, each, each.mistake))
            for each in turns
            if each.mistake
        ]
        mistakes.sort(key=lambda each: (not self._is_person(each.turn.side), -each.turn.lost))
        swings = sorted((each for each in turns if abs(each.luck) >= LEAST_SWING), key=lambda each: -abs(each.luck))
        lucky = [
            KeyTurn("luck", each, wording.luck_text(self.record, each, self._replayed[each.index].rolls))
            for each in swings[:MOST_SWINGS]
        ]
        resigned = [KeyTurn("resignation", each, wording.resignation_text(each)) for each in turns if each.resigned]
        return sorted(mistakes[:MOST_MISTAKES] + lucky + resigned, key=lambda each: each.turn.index)
