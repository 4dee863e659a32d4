"""Whether the danger estimate comes true: it is made as each turn ends, and held against what then happens."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from game.ai.danger import DangerEstimate, estimate_danger
from game.ai.levels import Level, computer
from game.battle import Battle
from game.content.maps.loading import load_map
from game.model.commands import EndTurn
from game.model.events import Damaged, Downed, Event, TurnBegan
from tools.benchmarks.figure import Figure

MAPS = ["ford", "bridge", "horde", "ambush", "arena", "mirror", "wombats", "gatehouse", "crossroads", "shrine", "lair"]
BANDS = ((0.0, 0.1), (0.1, 0.3), (0.3, 0.6), (0.6, 1.01))


@dataclass
class Compared:
    """One estimate, and what the creature then took until it went down or its next turn had started."""

    unit: int
    estimate: DangerEstimate
    taken: int = 0
    down: bool = False
    next_turn_began: bool = False

    def follow(self, events: Iterable[Event]) -> bool:
        """Counts some events. Returns whether there is more to wait for."""
        for event in events:
            if isinstance(event, TurnBegan):
                if self.next_turn_began:
                    break
                self.next_turn_began = event.unit == self.unit
            elif isinstance(event, Damaged) and event.unit == self.unit:
                self.taken += event.amount
            elif isinstance(event, Downed) and event.unit == self.unit:
                self.down = True
                break
        return not (self.down or self.next_turn_began)


def calibration(maps: Sequence[str], enemies: Level, battles: int, every: int = 1) -> list[Compared]:
    """Compares every so many turns of each side in turn, played by `normal` against `enemies`."""
    compared: list[Compared] = []
    for name in maps:
        scenario = load_map(name).playable()
        for seed in range(battles):
            own = scenario.sides[seed % len(scenario.sides)]
            players = {side: computer("normal" if side == own else enemies) for side in scenario.sides}
            waiting: list[Compared] = []
            with Battle(scenario, seed) as battle:
                while prompt := battle.prompt:
                    command = players[prompt.side].choose(battle)
                    watched = prompt.side == own or enemies == "normal"
                    if command == EndTurn() and watched and battle.active and not battle.turn.number % every:
                        waiting.append(Compared(battle.active.id, estimate_danger(battle, battle.active.id)))
                        compared.append(waiting[-1])
                    events = battle.apply(command)
                    waiting = [each for each in waiting if each.follow(events)]
    return compared


def measure() -> Iterator[Figure]:
    yield from _figures("normal", calibration(MAPS, "normal", 6))
    yield from _figures("hard", calibration(MAPS, "hard", 4))


def _figures(level: Level, compared: list[Compared]) -> Iterator[Figure]:
    damage = sum(each.taken for each in compared) / sum(each.estimate.damage for each in compared)
    down = sum(each.down for each in compared) / sum(each.estimate.down for each in compared)
    goal = 15 if level == "normal" else None
    yield Figure(f"Turns compared, against {level}", len(compared), "")
    for name, ratio in (("Damage taken", damage), ("Going down", down)):
        yield Figure(f"{name} over its estimate, against {level}", ratio, "times")
        yield Figure(f"{name}, off its estimate by", abs(100 * ratio - 100), "%", goal)
    for low, high in BANDS:
        if band := [each for each in compared if low <= each.estimate.down < high]:
            said = 100 * fmean(each.estimate.down for each in band)
            yield Figure(
                f"Went down of {len(band)} given {said:.0f}% on average", 100 * fmean(each.down for each in band), "%"
            )
