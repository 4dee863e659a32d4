"""What would harm or delay a party that carries out an order."""

from game.ai.party.orders import PartyOrder, stand_up
from game.battle import Battle, Unit
from game.ecs.queries.things import traps_under
from game.grid.terrain import hazards_in
from game.model.turns import MoveAllowance


def speed_of(battle: Battle, unit: Unit) -> int:
    allowance = battle.rules.allowance(unit.capabilities, "walk")
    return allowance.points if isinstance(allowance, MoveAllowance) else 0


def is_held(battle: Battle, unit: Unit) -> bool:
    return not unit.capabilities.acts or speed_of(battle, unit) == 0


def awaited(battle: Battle, order: PartyOrder) -> list[Unit]:
    """Returns the members who have a way to go, but cannot move until a status ends."""
    going = [battle.units[unit] for unit, path in order.paths.items() if path]
    return [unit for unit in going if is_held(battle, unit) and not (unit.capabilities.acts and stand_up(unit))]


def traps_crossed(battle: Battle, order: PartyOrder) -> dict[int, dict[int, Unit]]:
    """Returns, for each known trap on the way, each member who would step on it, as it then stands. Keys are ids."""
    crossing: dict[int, dict[int, Unit]] = {}
    for each in _steps(battle, order):
        for trap in traps_under(battle.view, each.space):
            crossing.setdefault(trap.id, {}).setdefault(each.id, each)
    return crossing


def crosses_hazard(battle: Battle, order: PartyOrder) -> bool:
    return any(hazards_in(battle.board, each.space) for each in _steps(battle, order))


def _steps(battle: Battle, order: PartyOrder) -> list[Unit]:
    """Returns each member who does not fly, at each step of its path."""
    steps = [battle.units[unit].at(at) for unit, path in order.paths.items() for at in path]
    return [each for each in steps if not each.capabilities.flies]
