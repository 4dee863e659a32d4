"""Plans for when there is no enemy to go for: mending the party, exploring as a group, and taking good ground."""

from msgspec.structs import replace

from game.ai.candidates.exits import screening_goal
from game.ai.candidates.plans import Plan, leave_zone, value_of, withdraw
from game.ai.candidates.support import best_use
from game.ai.candidates.travel import do_errand, follow_way, move_along, move_toward, route_to, run_errand
from game.ai.evaluation.masks import cover_zone
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.side_goals import enemy_objectives, is_defending, is_patient
from game.ai.evaluation.surroundings import FAR
from game.ai.evaluation.traps import powers_on
from game.ai.evaluation.use_values import use_value
from game.ai.evaluation.ways import Errand, Goal, Way, find_way
from game.ecs.entities import Unit
from game.ecs.queries.things import direction, known_events, touching_positions
from game.grid.routes import distance_map
from game.grid.space import Space, distance
from game.grid.terrain import can_stand
from game.model.commands import Use
from game.model.effects import ChangeDoor, EndBattle, RevealRoom

GUARDING = 8
"""How far it goes from an objective that it guards."""
GATHERED = 2
"""A group has gathered when nobody is more steps from its scout than this, plus one for each of them."""


def between_fights(scorer: PositionScorer) -> Plan | None:
    """Returns the next step for a creature that has no enemy in play."""
    world, unit, powers = scorer.world, scorer.unit, scorer.actions.powers
    if unit.side != unit.home:
        return None
    if plan := best_use(scorer, powers.support + powers.quick + powers.for_the_dying) or _go_to_fallen(scorer):
        return plan
    objective = scorer.objective_squares
    goal = Goal(on=scorer.post.squares) if scorer.post else screening_goal(scorer) or Goal(on=tuple(sorted(objective)))
    if way := find_way(world, unit, goal) if any(goal) else None:
        return follow_way(scorer, way, goal) or leave_zone(scorer)
    if not (scorer.post or is_defending(world, unit.side)) and has_more_to_explore(scorer):
        return explore(scorer) or leave_zone(scorer)
    return return_to_guard(scorer) or _take_cover(scorer) or withdraw(scorer)


def _go_to_fallen(scorer: PositionScorer) -> Plan | None:
    """Returns a move toward an ally that is down, if it could help from there."""
    unit = scorer.unit
    helps = [power for power in unit.powers if power.affects == "allies" and not power.triggers]
    helps = [power for power in helps if not unit.resources.used_up(power)]
    plans = []
    for ally in scorer.fallen if scorer.walk else ():
        if path := route_to(scorer, Goal((ally.space,))):
            there = unit.at(path[-1])
            value = max([use_value(scorer, there, power, Use(power.key, (ally.id,))) for power in helps], default=0)
            if value > 0 and (step := move_along(scorer, path)):
                plans.append(replace(step, value=value - len(path)))
    return max(plans, key=value_of, default=None)


def return_to_guard(scorer: PositionScorer) -> Plan | None:
    """Returns a move back toward the objective that the enemy must be kept from, if it has strayed from it."""
    guarded = [Space(*square) for square in enemy_objectives(scorer.world, scorer.unit.side)]
    strayed = guarded and min([scorer.gap_between(scorer.unit.space, space) for space in guarded]) > GUARDING
    return move_toward(scorer, Goal(tuple(guarded))) if strayed else None


def _take_cover(scorer: PositionScorer) -> Plan | None:
    """Returns a move into cover from the nearest announced enemy."""
    unit = scorer.unit
    coming = [Space(*one.square) for one in scorer.world.reserve.announced if one.side != unit.side]
    if not coming:
        return None
    facing = direction(unit.space, min(coming, key=lambda space: distance(unit.space, space)))
    covered = scorer.safe & cover_zone(scorer.board, scorer.window, *facing, unit.space.size)
    return Plan(0.0, scorer.nearest(scorer.best_of(covered)[1])) if covered and not covered & scorer.start else None


def has_more_to_explore(scorer: PositionScorer) -> bool:
    return scorer.has_features and _next_way(scorer, _group(scorer)[0]) is not None


def explore(scorer: PositionScorer) -> Plan | None:
    """Returns a step toward the nearest darkness. The scout leads the way, and waits for the others to gather."""
    unit, group = scorer.unit, _group(scorer)
    scout = group[0]
    if not (way := _next_way(scorer, scout)):
        return None
    at_errand = way.errand and not way.path
    slack = GATHERED + len(group) + (0 if at_errand else scout.creature.speed)
    gathered = not is_patient(scorer.world) or all(_steps(scorer, scout, ally) <= slack for ally in group)
    if way.errand and (gathered or way.errand.method == "break") and (plan := do_errand(scorer, way.errand)):
        return plan if at_errand or way.errand.method == "break" or unit is scout else None
    lit = [square for square in way.path if can_stand(scorer.board, scout.space.at(square))]
    if unit is scout:
        if not gathered or not (way.errand or lit):
            return None
        return run_errand(scorer, way.errand) if way.errand else move_toward(scorer, Goal(on=(lit[-1],)))
    behind = scorer.rating.shooter or scorer.vital
    ahead = [] if behind else lit[: scout.creature.speed]
    path = route_to(scorer, Goal((Space(*ahead[-1]) if ahead else scout.space,))) if scorer.walk else None
    return move_along(scorer, path[: len(path) - behind]) if path else None


def _group(scorer: PositionScorer) -> list[Unit]:
    """Returns the allies that can walk to a creature, and itself. The scout is first: the sturdiest small fighter."""
    unit, rated = scorer.unit, scorer.ratings.of
    group = [unit, *[one for one in scorer.allies if one.creature.speed and _steps(scorer, unit, one) < FAR]]
    vital = scorer.analysis.is_vital
    return sorted(
        group, key=lambda one: (one.space.size, vital(one), rated[one.kind].shooter, -one.creature.hp, one.id)
    )


def _steps(scorer: PositionScorer, goal: Unit, walker: Unit) -> int:
    distances = distance_map(scorer.board, goal.space, walker.space.size, "sure_footed")
    cost = 0 if walker is goal else distances.cost(walker.space.square)
    return FAR if cost is None else cost


def _next_way(scorer: PositionScorer, scout: Unit) -> Way | None:
    """Returns the way to the nearest darkness, or else to a lever that nobody has tried and whose effect is unknown."""
    world, layout = scorer.world, scorer.layout
    if layout.dark and (way := find_way(world, scout, Goal(on=layout.dark_border), into_dark=True)):
        return way
    untried = [
        prop
        for prop in world.props.values()
        if prop.up and prop.creature.prop and prop.creature.prop.verb and not world.entity(prop.id).switched
        if not powers_on(prop, "use", "break") and _is_worth_trying(scorer, prop)
    ]
    ways = []
    for prop in untried if layout.dark or scorer.enemies else ():
        if way := find_way(world, scout, Goal(on=tuple(touching_positions(world, prop, scout.space.size)))):
            ways.append(way._replace(errand=way.errand or Errand(prop.id, "use")))
    return min(ways, key=lambda way: way.cost, default=None)


def _is_worth_trying(scorer: PositionScorer, prop: Unit) -> bool:
    """Whether nothing is known of what a prop does, or it changes a room or a door that is still in the dark."""
    effects = [effect for power in known_events(scorer.world, prop) for effect in power.always]
    lit = {thing.name for thing in scorer.world.props.values()}
    unseen = [each for each in effects if isinstance(each, ChangeDoor | RevealRoom) and each.name not in lit]
    return not effects or (bool(unseen) and not any(isinstance(each, EndBattle) for each in effects))
