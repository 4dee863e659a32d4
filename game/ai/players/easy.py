"""The fixed baseline player: it walks at the nearest enemy, opens a door in its way, and makes a basic attack."""

from msgspec.structs import replace

from game.ai.evaluation.layout import layout_of
from game.ai.player import Player
from game.battle import Battle, Unit
from game.ecs.queries.movement import mover_of
from game.grid.reach import Mover
from game.grid.routes import DistanceMap, route
from game.grid.sight import adjacent
from game.grid.space import Path, Space, distance
from game.model.commands import Begin, Command, Decline, EndTurn, Interact, React, Use, Walk
from game.model.powers import MELEE, RANGED
from game.model.prompts import Acting, Choosing, Deploying, Reacting


class Easy(Player):
    def __init__(self) -> None:
        self._walked_in_turn = 0

    def choose(self, battle: Battle) -> Command:
        prompt = battle.prompt
        if isinstance(prompt, Deploying):
            return Begin()
        if isinstance(prompt, Acting):
            return self._act(battle, battle.units[prompt.unit])
        if isinstance(prompt, Choosing):  # a stage of its basic attack
            enemies = {unit.id for unit in battle.creatures.values() if unit.side != prompt.side}
            return next((use for use in prompt.uses if enemies.issuperset(use.targets)), Decline())
        return React() if isinstance(prompt, Reacting) and prompt.cause == "opportunity" else Decline()

    def _act(self, battle: Battle, unit: Unit) -> Command:
        enemies = [other for other in battle.creatures.values() if other.side != unit.side and other.up]
        enemies = [enemy for enemy in enemies if enemy.capabilities.conscious] or enemies
        enemies.sort(key=lambda enemy: distance(unit.space, enemy.space))
        for power in unit.powers:
            if "prone" in power.needs and not battle.power_refusal(power):
                return Use(power.key)
        if step := self._approach(battle, unit, [enemy.space for enemy in enemies]):
            return step
        for basic in filter(None, map(unit.basic, (MELEE, RANGED))):
            for enemy in enemies if not battle.power_refusal(basic) else ():
                if not battle.refusal(attack := Use(basic.key, (enemy.id,))):
                    return attack
        return EndTurn()

    def _approach(self, battle: Battle, unit: Unit, goals: list[Space]) -> Interact | Walk | None:
        """Opens a door that is in its way, or else takes its one walk of the turn, unless an enemy is adjacent."""
        walked = self._walked_in_turn == battle.turn.number
        if walked and not battle.props:
            return None
        arrived = any(adjacent(battle.board, unit.space, goal) for goal in goals)
        path = () if arrived else _path(battle, unit, goals)
        if battle.props and not arrived and (opening := _open_door(battle, unit, path, goals)):
            return opening
        self._walked_in_turn = battle.turn.number
        walks = (Walk(path[:length]) for length in range(min(len(path), unit.creature.speed * 2), 0, -1))
        return None if walked else next((walk for walk in walks if not battle.refusal(walk)), None)


def _path(battle: Battle, unit: Unit, goals: list[Space]) -> Path:
    """Returns the cheapest path to an enemy, or else into the dark, as if every unlocked door were open.

    If no enemy has room beside it, it queues up.
    """
    mover, board = mover_of(battle.view, unit), battle.board
    if battle.props:
        layout = layout_of(battle.view)
        board = layout.board_without(layout.unlocked_doors)
    for trying in mover, replace(mover, taken=()):
        if (path := route(board, trying, goals)) is not None:
            return path
    if not battle.scenario.things:
        return ()
    layout = layout_of(battle.view)
    board = layout.board_without(layout.unlocked_doors, into_dark=True)
    return DistanceMap(board, replace(mover, taken=()), (), layout.dark_border).path(unit.space.square) or ()


def _open_door(battle: Battle, unit: Unit, path: Path, goals: list[Space]) -> Interact | None:
    """Returns the command that opens the first shut door on a path, if that is legal now."""
    layout = layout_of(battle.view)
    doors = layout.obstacles_on(Mover(unit.space, unit.capabilities.locomotion), path, layout.unlocked_doors, goals)
    return next((Interact(door) for door in list(doors)[:1] if not battle.refusal(Interact(door))), None)
