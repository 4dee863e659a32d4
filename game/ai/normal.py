"""The player that weighs whole turns: a place to stand together with what to do there."""

from game.ai.answers import placement, reaction
from game.ai.ground import Ground
from game.ai.plans import Plan
from game.ai.player import Player
from game.ai.repertoire import Lore, lore_of
from game.ai.support import best_use
from game.ai.tactics import best_plan
from game.battle import Battle
from game.model.commands import Begin, Command, EndTurn
from game.model.prompts import Acting, Placing, Reacting

MOST_COMMANDS = 24
"""In one turn: content with a free action that always seems worthwhile must not hold up the battle."""


class Normal(Player):
    def __init__(self) -> None:
        self._turn = 0
        self._commands = 0
        self._intent: list[Command] = []
        """The rest of its plan, the next command last."""

    def choose(self, battle: Battle) -> Command:
        prompt, lore = battle.prompt, lore_of(battle.scenario)
        if isinstance(prompt, Acting):
            next_up = self.routine(battle, lore)
            if isinstance(next_up, Ground):
                return self.follow(battle, commands_for(next_up, best_plan(battle, next_up)))
            return next_up
        if isinstance(prompt, Reacting):
            return reaction(battle.view, lore, prompt)
        return placement(battle.view, lore, prompt) if isinstance(prompt, Placing) else Begin()

    def routine(self, battle: Battle, lore: Lore) -> Command | Ground:
        """A command that needs no planning, or else the ground to plan on."""
        world = battle.view
        turn = world.turn
        unit = world.units[turn.slot.unit]
        if turn.number != self._turn:
            self._turn, self._commands, self._intent = turn.number, 0, []
        self._commands += 1
        means = lore.means(unit, turn.budget)
        powers = means.powers
        has_options = means.can_attack or means.stride or powers.aids or powers.quick or powers.surge
        if self._commands > MOST_COMMANDS or not has_options:
            return EndTurn()
        ground = None
        if quick := powers.openers if means.can_attack and not self._intent else powers.quick:
            ground = Ground(world, lore, unit, means)
            if (plan := best_use(ground, quick)) and plan.action:
                return plan.action
        while self._intent:
            command = self._intent.pop()
            if not battle.refusal(command):
                return command
        return ground or Ground(world, lore, unit, means)

    def follow(self, battle: Battle, commands: list[Command]) -> Command:
        """Takes up a plan for the turn in progress, and returns its first command."""
        self._turn, self._intent = battle.turn.number, commands[::-1]
        return self._intent.pop()


def commands_for(ground: Ground, plan: Plan | None) -> list[Command]:
    """An attack from where it stands waits for any quick power that is worth using."""
    commands = plan.commands(ground) if plan else []
    quick = ground.means.powers.quick
    if plan and commands == [plan.action] and quick and (first := best_use(ground, quick)) and first.action:
        commands.insert(0, first.action)
    return commands or [EndTurn()]
