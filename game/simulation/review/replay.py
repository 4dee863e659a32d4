"""Plays a recorded turn again, to find its choices and to measure each of its rolls against other dice."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.evaluation.win_chances import win_chances
from game.ai.players.normal import Normal
from game.battle import Battle, Snapshot
from game.ecs.entities import known_only
from game.model.commands import Command, Resign
from game.model.dice import STRATA, DiceState, scramble
from game.model.errors import Illegal
from game.model.events import Event
from game.model.prompts import Deploying
from game.saves.record import Played, Record, RecordedTurn
from game.simulation.review.results import Chances
from game.tasks import checkpoint

EARLY_HEALTH = 0.85
"""It is early in a battle while the creatures have more than this share of their hit points."""


class Choice(NamedTuple):
    """Commands that one side gave in a row, with nothing learned between them: no roll, discovery or enemy answer."""

    side: str
    moment: int
    start: Snapshot
    commands: tuple[Command, ...]
    before_last: Snapshot
    """The battle before the last command, which is the only one that can depend on dice."""
    is_usual: bool
    """`normal` would have given the same commands."""
    in_fight: bool
    """It answered a prompt after deployment, with an enemy in play, so rollouts can judge it."""
    is_early: bool
    """Hardly anyone had been hurt yet."""
    is_first: bool
    """Of its turn."""


class CommandChange(NamedTuple):
    """What one command did to the chances."""

    moment: int
    change: Chances


class RolledCommand(NamedTuple):
    """The events of a command that rolled dice, and what those gave each side beyond their average."""

    moment: int
    events: tuple[Event, ...]
    luck: Chances
    variance: float
    """Of the luck on other dice, summed over the sides."""


@dataclass
class ReplayedTurn:
    """What a recorded turn holds. Its changes in chances are those that `win_chances` reads from the positions."""

    side: str
    choices: list[Choice] = field(default_factory=list)
    rolls: list[RolledCommand] = field(default_factory=list)
    discoveries: list[CommandChange] = field(default_factory=list)
    resignations: dict[str, CommandChange] = field(default_factory=dict)
    """By the side that resigned. They are not among the `choices`."""
    is_whole: bool = False
    """Every command turned out as recorded. One from an older version of the rules may not."""

    def luck(self, side: str) -> float:
        return sum([roll.luck[side] for roll in self.rolls])

    @property
    def is_usual(self) -> bool:
        return self.is_whole and all(choice.is_usual for choice in self.choices)


def acting_side(turn: RecordedTurn) -> str:
    """Returns the side that plays a turn, or that decides first in deployment."""
    unit = next((each for each in turn.start.entities if each.id == turn.start.turn.slot.unit), None)
    return unit.allegiance.side if unit and unit.allegiance else turn.played[0].side


def on_other_dice(record: Record, snapshot: Snapshot, seed: int, stratum: int | None = None) -> Snapshot:
    """Returns a moment of a record with other dice to come. What is hidden stays in it only if the battle is over."""
    shown = snapshot if record.now.score.outcome else known_only(record.scenario, snapshot)
    return replace(shown, dice_state=DiceState(seed, stratum=stratum))


def replay_turn(battle: Battle, record: Record, index: int, moment: int, samples: int, compare: bool) -> ReplayedTurn:
    """Replays a turn that starts at `moment`, and tries each command that rolled dice on `samples` other dice.

    Only if `compare` is set does it ask what `normal` would have done.
    """
    recorded = record.recorded_turns[index]
    turn, normal = ReplayedTurn(acting_side(recorded)), Normal()
    battle.restore(recorded.start)
    has_learned = True
    for at, played in enumerate(recorded.played, moment):
        before, command = battle.snapshot(), played.command
        if isinstance(command, Resign):
            left = win_chances(battle)
            if not _apply_as_recorded(battle, played):
                return turn
            change = {each: chance - left[each] for each, chance in win_chances(battle).items()}
            turn.resignations[command.side], has_learned = CommandChange(at, change), True
            continue
        side, in_fight = played.side, not (battle.exploring or isinstance(battle.prompt, Deploying))
        is_early = _health_share(battle) > EARLY_HEALTH
        is_usual = compare and battle.prompt is not None and normal.choose(battle) == command
        normal = normal if is_usual else Normal()
        if not _apply_as_recorded(battle, played):
            return turn
        choice = Choice(side, at, before, (command,), before, is_usual, in_fight, is_early, at == moment)
        if has_learned or turn.choices[-1].side != side:
            turn.choices.append(choice)
        else:
            turn.choices[-1] = _joined(turn.choices[-1], choice)
        after = battle.snapshot()
        has_rolled = after.dice_state.counter != before.dice_state.counter
        has_found = after.reserve.discoveries != before.reserve.discoveries
        has_learned = has_rolled or has_found
        if has_learned:
            actual = win_chances(battle)
            others = _outcomes(battle, record, before, command, at, samples if has_rolled else 1)
            change = {each: actual[each] - fmean([other[each] for other in others]) for each in actual}
            if has_rolled and (record.now.score.outcome or not has_found):
                turn.rolls.append(RolledCommand(at, played.events, change, _variance([actual, *others])))
                change = dict.fromkeys(change, 0.0)
            if has_found:
                turn.discoveries.append(CommandChange(at, change))
            battle.restore(after)
    turn.is_whole = True
    return turn


def _health_share(battle: Battle) -> float:
    creatures = battle.creatures.values()
    return sum([max(0, unit.hp) for unit in creatures]) / max(1, sum([unit.creature.hp for unit in creatures]))


def _apply_as_recorded(battle: Battle, played: Played) -> bool:
    try:
        return played.had_results(battle.apply(played.command))
    except Illegal:
        return False


def _joined(first: Choice, second: Choice) -> Choice:
    return first._replace(
        commands=first.commands + second.commands,
        before_last=second.before_last,
        is_usual=first.is_usual and second.is_usual,
    )


def _outcomes(
    battle: Battle, record: Record, before: Snapshot, command: Command, moment: int, samples: int
) -> list[Chances]:
    """Returns the chances after a command on each of so many other dice, which cover the faces evenly."""
    outcomes = []
    for sample in range(samples):
        checkpoint()
        stratum = sample if samples == STRATA else None
        battle.restore(on_other_dice(record, before, scramble(moment, sample if stratum is None else 0), stratum))
        battle.apply(command)
        outcomes.append(win_chances(battle))
    return outcomes


def _variance(outcomes: list[Chances]) -> float:
    means = {side: fmean([each[side] for each in outcomes]) for side in outcomes[0]}
    return sum([(each[side] - mean) ** 2 for each in outcomes for side, mean in means.items()]) / (len(outcomes) - 1)
