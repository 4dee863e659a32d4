"""One moment of a battle as a whole: its parts agree with each other."""

from game.battle import Snapshot
from game.ecs import steps
from game.ecs.components import NO_TURN_YET, UnitState
from game.grid.ground import can_stand, nearest_free, terrain_under
from game.grid.space import Space, Square
from game.model.scenario import Scenario, UnitSetup
from game.saves.checks.references import References, require

_UNDER_A_TURN = (steps.TakeTurn, steps.CloseTurn, steps.NextTurn)
_WITHIN_A_TURN = (
    steps.ContinueMove,
    steps.UsePower,
    steps.OfferReaction,
    steps.ReadiedAttack,
    steps.ApplyEffect,
    steps.ChooseSquare,
)
_ASKING = (steps.TakeTurn, steps.OfferReaction, steps.ChooseSquare)
_FARTHEST_ROUND = 1000


def check_state(scenario: Scenario, state: Snapshot, references: References) -> None:
    """Raises `CorruptFile`."""
    require(len(state.units) == len(scenario.units), "it has the wrong number of creatures")
    references.check(state)
    require(not state.dice_state.script, "its dice are loaded")
    require(state.turn.number or state.turn == NO_TURN_YET, "a turn has no number")
    for unit, setup in enumerate(scenario.units):
        _check_unit(scenario, setup, state.units[unit])
        resources = state.units[unit].resources
        for key in (*resources.spent, resources.readied) if resources.readied else resources.spent:
            references.check_power(unit, key)
    _check_places(scenario, state)
    _check_score(scenario, state)
    if state.score.outcome:
        require(not state.pending.steps, "it goes on after its end")
    elif state.turn.number:
        _check_steps(state.pending.steps)
        _check_queue(state)
    else:
        _check_deployment(state)


def _check_unit(scenario: Scenario, setup: UnitSetup, unit: UnitState) -> None:
    creature, name = scenario.creatures[setup.kind], setup.name
    require(unit.health.hp <= max(creature.hp, setup.hp or 0), f"{name} has more hit points than it can have")
    require(unit.health.surges <= creature.surges, f"{name} has more surges than it can have")
    require(unit.resources.mana <= creature.mana, f"{name} has more mana than it can have")
    require(not unit.position or unit.position.space.size == creature.size, f"{name} is not its own size")


def _upright(unit: UnitState) -> bool:
    return unit.health.hp > 0 and not any(
        "unconscious" in status.status_effect.conditions for status in unit.statuses.all
    )


def _check_places(scenario: Scenario, state: Snapshot) -> None:
    """Only a creature in the middle of a move, or one with nowhere else to go, is where it could not stop."""
    board = scenario.board
    moving = {step.unit for step in state.pending.steps if isinstance(step, steps.ContinueMove)}
    taken: set[Square] = set()
    for number, unit in enumerate(state.units):
        if not unit.position:
            continue
        space, name = unit.position.space, scenario.units[number].name
        require("wall" not in terrain_under(board, space), f"{name} is in a wall")
        if number in moving:
            continue
        squares = space.squares() if _upright(unit) else []
        if not (can_stand(board, space) and taken.isdisjoint(squares)):
            way_out = nearest_free(board, space, [Space(*square) for square in taken])
            require(not way_out, f"{name} is where it cannot stand")
        taken.update(squares)


def _check_score(scenario: Scenario, state: Snapshot) -> None:
    score = state.score
    require(len(score.holds) == len(scenario.objectives), "it has the wrong number of objectives")
    require(len(set(score.beaten)) == len(score.beaten), "a side is beaten twice")
    if score.outcome:
        require(score.outcome.winner not in score.beaten, "its winner is beaten")
        return
    require(state.turn.slot.round <= scenario.round_limit, "it is past its last round")
    present = [(setup, unit) for setup, unit in zip(scenario.units, state.units, strict=True) if unit.position]
    fighting = set(scenario.sides).difference(score.beaten)
    standing = {setup.side for setup, unit in present if unit.health.hp > 0}
    require(len(fighting) > 1 and standing == fighting, "its sides are not those that are left standing")
    for number, (setup, unit) in enumerate(zip(scenario.units, state.units, strict=True)):
        at_home = unit.allegiance.side == setup.side
        require(at_home or number == state.turn.slot.unit, f"{setup.name} is on the wrong side")


def _check_deployment(state: Snapshot) -> None:
    first, asked = state.pending.steps[:1], state.pending.steps[1:]
    deploying = asked and all(isinstance(step, steps.Deployment) for step in asked)
    require(first == (steps.Opening(),) and deploying and not state.queue.slots, "its deployment is out of order")


def _check_steps(pending: tuple[steps.Step, ...]) -> None:
    require(pending and isinstance(pending[-1], _ASKING), "nobody is to decide")
    in_order = isinstance(pending[0], _UNDER_A_TURN) and all(isinstance(step, _WITHIN_A_TURN) for step in pending[1:])
    # The engine checks a path again only when it resumes a move, and no decision comes before a move has begun.
    unchecked = any(isinstance(step, steps.ContinueMove) and step.stage == "fresh" for step in pending)
    require(in_order and not unchecked, "its pending steps are out of order")


def _check_queue(state: Snapshot) -> None:
    """Everyone on the board has one turn, to come or under way."""
    now, slots = state.turn.slot, state.queue.slots
    under_way = [] if isinstance(state.pending.steps[0], steps.NextTurn) else [now.unit]
    waiting = [slot.unit for slot in slots] + under_way
    present = {number for number, unit in enumerate(state.units) if unit.position}
    require(len(set(waiting)) == len(waiting) and present.issubset(waiting), "its turn order is not one turn each")
    rounds = [now.round, *(slot.round for slot in slots), now.round + _FARTHEST_ROUND]
    require(rounds == sorted(rounds), "its turns are out of order")
