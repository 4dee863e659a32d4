"""The player that looks ahead: it tries its best plans on made-up dice, and keeps the one that turns out best."""

from game.ai.candidates.formations import formations
from game.ai.candidates.shortlist import Candidate, shortlist
from game.ai.evaluation.positions import PositionScorer
from game.ai.player import Player
from game.ai.players.normal import Normal
from game.ai.players.rollouts import Rollouts, rollout_cost
from game.ai.players.search import Tried, search
from game.battle import Battle
from game.model.commands import Command
from game.model.prompts import Acting, Deploying

EFFORT = 1700
"""The most turns that it plays out for a turn's main action. Counting these, not seconds, makes its choices repeat."""
LATER_SHARE = 0.5
"""The share of that for any later choice in the turn."""
DEPLOYING = 1.5
"""Choosing a formation gets the effort of this many main actions."""


class Hard(Player):
    def __init__(self) -> None:
        self._normal = Normal()
        self._formation: list[Command] = []
        """The rest of its deployment, the next command last."""

    def choose(self, battle: Battle) -> Command:
        if isinstance(battle.prompt, Deploying):
            self._formation = self._formation or ranked_plans(battle)[0].commands[::-1]
            while battle.refusal(command := self._formation.pop()):
                pass
            return command
        found = _next_or_scorer(self._normal, battle)
        if not isinstance(found, PositionScorer):
            return found
        return self._normal.follow(battle, _search_turn(battle, found)[0].commands)


def ranked_plans(battle: Battle, effort: float | None = None) -> list[Tried]:
    """Returns the plans that `hard` weighs for the battle's prompt, with how each turned out. Its choice is first.

    The runner-up is second. A decision that it leaves to `normal` gives one plan, with no results.
    `effort` is in turns to play out, and by default what `hard` spends.
    """
    if isinstance(prompt := battle.prompt, Deploying):
        return _search(battle, formations(battle, prompt), DEPLOYING * EFFORT if effort is None else effort)
    found = _next_or_scorer(Normal(), battle)
    return _search_turn(battle, found, effort) if isinstance(found, PositionScorer) else [Tried([found])]


def _next_or_scorer(normal: Normal, battle: Battle) -> Command | PositionScorer:
    if isinstance(battle.prompt, Acting):
        return normal.next_or_scorer(battle, normal.analysis(battle))
    return normal.choose(battle)


def _search_turn(battle: Battle, scorer: PositionScorer, effort: float | None = None) -> list[Tried]:
    usual = EFFORT if scorer.actions.can_attack else LATER_SHARE * EFFORT
    return _search(battle, shortlist(battle, scorer), usual if effort is None else effort)


def _search(battle: Battle, candidates: list[Candidate], effort: float) -> list[Tried]:
    if len(candidates) == 1:
        return [Tried(candidates[0].commands)]
    assert battle.prompt
    with Rollouts(battle, battle.prompt.side) as rollouts:
        return search(candidates, rollouts.play, int(effort / rollout_cost(battle)))
