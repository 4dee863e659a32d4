"""The player that weighs whole turns: a place to stand together with what to do there."""

from game.ai.candidates.reactions import placement, reaction, stage_choice
from game.ai.candidates.support import best_use
from game.ai.candidates.tactics import best_plan, commands_for
from game.ai.evaluation.analysis import ScenarioAnalysis, analysis_of
from game.ai.evaluation.positions import PositionScorer
from game.ai.player import Player
from game.battle import Battle
from game.model.commands import Begin, Command, EndTurn, Use
from game.model.prompts import Acting, Choosing, Placing, Reacting

MOST_COMMANDS = 24
"""The limit for one turn, so that a free action that always seems worthwhile cannot hold up the battle."""


class Normal(Player):
    def __init__(self) -> None:
        self._turn = 0
        self._commands = 0
        self._planned: list[Command] = []
        """The rest of its plan, the next command last."""
        self._units_known = 0

    def choose(self, battle: Battle) -> Command:
        prompt, analysis = battle.prompt, self.analysis(battle)
        if isinstance(prompt, Acting):
            found = self.next_or_scorer(battle, analysis)
            if isinstance(found, PositionScorer):
                return self.follow(battle, commands_for(found, best_plan(battle, found)))
            return found
        if isinstance(prompt, Reacting):
            return reaction(battle.view, analysis, prompt)
        if isinstance(prompt, Choosing):
            return stage_choice(battle.view, analysis, prompt, battle.coming_stages()[0])
        if isinstance(prompt, Placing):
            return placement(battle.view, analysis, prompt, battle.coming_stages())
        return Begin()

    def analysis(self, battle: Battle) -> ScenarioAnalysis:
        """Returns what it judges a battle by. The tuner overrides this, to try other weights."""
        return analysis_of(battle.view)

    def next_or_scorer(self, battle: Battle, analysis: ScenarioAnalysis) -> Command | PositionScorer:
        """Returns a command that needs no planning, or else a scorer to plan with."""
        world = battle.view
        turn = world.turn
        unit = world.units[turn.slot.unit]
        if turn.number != self._turn:
            self._turn, self._commands, self._planned = turn.number, 0, []
        self._commands += 1
        if analysis.has_features and len(world.units) != self._units_known:  # it has found something
            self._planned = []
        actions = analysis.actions(world, unit, turn.budget)
        powers = actions.powers
        can_act = actions.can_attack or actions.longest_move or powers.support or powers.quick or powers.action_point
        if self._commands > MOST_COMMANDS or not (can_act or (analysis.has_features and actions.can_interact)):
            return EndTurn()
        scorer = None
        if quick := powers.openers if actions.can_attack and not self._planned else powers.quick:
            scorer = PositionScorer(world, analysis, unit, actions)
            if (plan := best_use(scorer, quick)) and plan.action:
                return plan.action
        if self._planned and powers.staged and isinstance(self._planned[-1], Use) and turn.moved:
            self._planned = []  # those can only be judged from where it has arrived
        while self._planned:
            if not battle.refusal(command := self._planned.pop()):
                return command
        return scorer or PositionScorer(world, analysis, unit, actions)

    def follow(self, battle: Battle, commands: list[Command]) -> Command:
        """Takes up a plan for the turn in progress, and returns its first command."""
        self._turn, self._planned = battle.turn.number, commands[::-1]
        self._units_known = len(battle.units)
        return self._planned.pop()
