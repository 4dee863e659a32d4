"""How quick a review is, how well its chances are calibrated, and how many of its mistakes hold up: 25 CPU minutes.

Both checks use battles that `normal` plays on to the end on dice that the review never saw. So one reviewed battle
gives many results, and none of them is the one that the review knew.
"""

import gc
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.evaluation.luck import LuckMeter
from game.ai.levels import Level, computer
from game.ai.player import Player
from game.ai.players.normal import Normal
from game.ai.players.rollouts import play_round
from game.battle import Battle, Snapshot
from game.content.maps import bundled_maps, load_map
from game.model.commands import Command, EndTurn
from game.model.dice import scramble
from game.model.prompts import Acting
from game.saves.record import Record
from game.saves.replay_index import ReplayIndex
from game.simulation.review import Mistake, Review, TurnReview
from game.simulation.review.graph import uncertainty
from game.simulation.review.mistakes import LEAST_MISTAKE
from game.simulation.review.replay import on_other_dice
from game.simulation.series import computer_commands
from game.tasks import Task
from tools.benchmarks.figure import Figure

SEED = 2026
BATTLES, RESULTS = 6, 90
"""For calibration: the battles reviewed on each map, and the results played from the turns of each."""
FEWEST_RESULTS = 100
BINS = ((0.0, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.01))
FAVORED = (0.55, 0.9)
"""The chances that count on each map by itself, which has too few results for narrower bins."""
MISTAKE_BATTLES = (("ford", "easy"), ("arena", "easy"), ("gatehouse", "easy"), ("mirror", "normal"))
MISTAKE_BATTLES += (("ford", "blunders"), ("bridge", "blunders"), ("wombats", "blunders"), ("lair", "blunders"))
MOST_CHECKED, LONG_PAIRS = 4, 96
"""The mistakes that are checked in one battle, and the battles played to the end for each of the two choices."""
BLUNDER_RATE = 0.15


class Forecast(NamedTuple):
    chance: float
    won: bool


class Blunderer(Player):
    """Plays as `normal`, but now and then passes or gives a random command."""

    def __init__(self, seed: int) -> None:
        self._normal, self._random, self._turn = Normal(), Random(seed), 0

    def choose(self, battle: Battle) -> Command:
        is_new_turn, self._turn = battle.turn.number != self._turn, battle.turn.number
        if is_new_turn and isinstance(battle.prompt, Acting) and self._random.random() < BLUNDER_RATE:
            return self._random.choice([EndTurn(), self._random.choice(battle.legal_commands())])
        return self._normal.choose(battle)


def measure() -> Iterator[Figure]:
    yield from speed()
    yield from calibration()
    yield from confirmed_mistakes()


def recorded(map_name: str, first_side: str, seed: int) -> Record:
    """Returns a battle in which a level, or "blunders", plays the first side and `normal` the others."""
    scenario = load_map(map_name).playable()
    players: dict[str, Player] = {side: Normal() for side in scenario.sides}
    if first_side != "normal":
        players[scenario.sides[0]] = Blunderer(seed) if first_side == "blunders" else computer("easy")
    with Battle(scenario, seed) as battle:
        record = Record.begin(battle, dict.fromkeys(players, "normal") | {scenario.sides[0]: "person"})
        while battle.prompt:
            record = record.play(battle, players[battle.prompt.side].choose(battle))
    return record


def speed() -> Iterator[Figure]:
    review = Review(recorded("ford", "blunders", SEED))
    task, pauses, first_graph = Task(review.run), [time.process_time()], 0.0
    while not task.run(time.perf_counter() + 0.001):
        gc.freeze()  # as the window does
        pauses.append(time.process_time())
        first_graph = first_graph or bool(review.turns) * (pauses[-1] - pauses[0])
    gc.unfreeze()
    longest = max(after - before for before, after in pairwise(pauses))
    yield _shown(Figure("ford: the first graph, CPU", first_graph, "s", 1))
    yield _shown(Figure(f"ford: the whole review of {len(review.turns)} turns, CPU", pauses[-1] - pauses[0], "s", 18))
    yield _shown(Figure("ford: the longest time between two pauses", longest * 1000, "ms", 25))


def calibration(maps: Sequence[str] = ()) -> Iterator[Figure]:
    everywhere: list[Forecast] = []
    for place, name in enumerate(maps or bundled_maps()):
        seeds = [scramble(SEED + place, number) for number in range(BATTLES)]
        forecasts = [each for seed in seeds for each in _forecasts(recorded(name, "normal", seed))]
        everywhere += forecasts
        yield from _gap(name, forecasts, *FAVORED)
    for low, high in BINS:
        yield from _gap("every map", everywhere, low, high)


def _forecasts(record: Record) -> Iterator[Forecast]:
    """Yields each side's chance at some turns, mostly open ones, with the result of playing on from there."""
    turns = Review(record).run_chances().turns
    weights = [uncertainty(turn.chances) ** 2 for turn in turns]
    levels: dict[str, Level] = dict.fromkeys(record.scenario.sides, "normal")
    with record.battle() as battle:
        for number, turn in enumerate(Random(SEED).choices(turns, weights, k=RESULTS)):
            start = record.recorded_turns[turn.index].start
            battle.restore(on_other_dice(record, start, scramble(record.seed, number)))
            for command in computer_commands(battle, levels):
                battle.apply(command)
            assert battle.outcome
            yield from (Forecast(chance, side == battle.outcome.winner) for side, chance in turn.chances.items())


def _gap(name: str, forecasts: Sequence[Forecast], low: float, high: float) -> Iterator[Figure]:
    """Yields how far the share won is from the chance given, unless there are too few results to tell."""
    inside = [each for each in forecasts if low <= each.chance < high]
    if len(inside) >= FEWEST_RESULTS:
        given, won = fmean(each.chance for each in inside), fmean(each.won for each in inside)
        error = (given * (1 - given) / len(inside)) ** 0.5
        title = f"{name}: given {given:.0%}, won {won:.0%} ±{100 * error:.0f} of {len(inside):,}; the gap"
        yield _shown(Figure(title, 100 * abs(won - given), "points", 7))


def confirmed_mistakes(battles: Sequence[tuple[str, str]] = MISTAKE_BATTLES * 3) -> Iterator[Figure]:
    called, found, random = list[float](), list[float](), Random(SEED)
    for number, (name, player) in enumerate(battles):
        record = recorded(name, player, scramble(SEED, number))
        mistakes = [(turn, turn.mistake) for turn in Review(record).run().turns if turn.mistake]
        for turn, mistake in random.sample(mistakes, min(MOST_CHECKED, len(mistakes))):
            called.append(mistake.better_chance - mistake.played_chance)
            found.append(long_loss(record, turn, mistake))
            _note(f"{name}, {player}, turn {turn.number}: called {called[-1]:.2f}, long search {found[-1]:.2f}")
    share = 100 * fmean(loss >= LEAST_MISTAKE / 2 for loss in found)
    name = f"of {len(found)} mistakes, those at least {50 * LEAST_MISTAKE:g} points worse in a long search"
    yield _shown(Figure(name, share, "%", 80, "at least"))
    yield _shown(Figure("those that are worse at all", 100 * fmean(loss > 0 for loss in found), "%"))
    yield _shown(Figure("their mean loss, by the review", 100 * fmean(called), "points"))
    yield _shown(Figure("their mean loss, by the long search", 100 * fmean(found), "points"))


def long_loss(record: Record, turn: TurnReview, mistake: Mistake) -> float:
    """Returns what a mistake lost against the better commands, in battles that are played to the end."""
    index = ReplayIndex(record)
    start, before_last = index.until(mistake.moment).now, index.until(mistake.moment + len(mistake.played) - 1).now
    with record.battle() as battle:
        return fmean(
            _result(battle, start, mistake.better, turn.side, seed)
            - _result(battle, before_last, mistake.played[-1:], turn.side, seed)
            for seed in (scramble(SEED, number) for number in range(LONG_PAIRS))
        )


def _result(battle: Battle, start: Snapshot, commands: Sequence[Command], side: str, seed: int) -> float:
    """Plays commands and the rest of the battle. Returns 1 for a win or 0, less the luck of the attack rolls."""
    battle.restore(start, seed)
    luck = 0.0
    while battle.prompt:
        meter = LuckMeter(battle, side)
        luck += meter.measure(play_round(battle, commands, seed)).chance
        commands, seed = (), scramble(seed, 0)
    assert battle.outcome
    return (battle.outcome.winner == side) - luck


def _shown(figure: Figure) -> Figure:
    _note(f"{figure.name}: {figure.value:.3g} {figure.unit}")
    return figure


def _note(text: str) -> None:
    """Prints progress, since the table comes only at the end."""
    print(f"    ({text})", file=sys.stderr, flush=True)
