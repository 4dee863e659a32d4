"""Decides whether a creature goes in now, or stops short and lets the enemy come."""

from game.ai.candidates.plans import Plan
from game.ai.evaluation.doorways import shooting_threat
from game.ai.evaluation.positions import PositionScorer
from game.ecs.queries.charging import RUN_UP
from game.grid.space import Path, Square, distance
from game.grid.window import Mask

GIVES_UP_EVERY = 3
"""Nobody waits in every third round, so two sides never wait for each other for long, and each goes in together."""
CHARGE_VALUE = 0.8
"""The usual value of a charge, as a share of the charger's threat."""
FAIR_FIGHT = 1.25
LEAST_HASTE = 0.01


def is_too_soon(scorer: PositionScorer, charge: Plan) -> bool:
    """Whether a charge would give the enemy more than it gains, against waiting where it stands."""
    may_wait = _may_wait(scorer) and not _is_fair_fight(scorer, charge.square)
    return may_wait and charge.value < _waiting_value(scorer, scorer.start) - _haste(scorer)


def timed(scorer: PositionScorer, path: Path, step: Plan) -> Plan:
    """Returns a step along a path to the enemy, or else one that stops short, if going on would expose it.

    A fighter stops only where the enemy could charge it, and a shooter only where it can shoot in its next turn.
    Nobody stops on the way to an objective.
    """
    if step.square not in path or scorer.objective_squares or not _may_wait(scorer):
        return step
    window, shoots, speed = scorer.window, scorer.rating.shooter, max(1, scorer.speed_of(scorer.unit))
    if (arrival := window.bit(step.square)) & scorer.best_positions:
        return step
    taken, needed, haste = path.index(step.square) + 1, len(path) - scorer.rating.range + 1, _haste(scorer)

    def value(steps: int, position: Mask) -> float:
        return _waiting_value(scorer, position) - haste * max(1.0, (needed - steps) / speed)

    best = value(taken, arrival)
    attacks_next = scorer.actions.powers.can_move_first
    if attacks_next and not shoots and scorer.actions.charge and RUN_UP <= len(path) - taken <= speed:
        if _is_fair_fight(scorer, path[-1]):
            return step
        best = max(best, CHARGE_VALUE * scorer.rating.threat + scorer.best_of(window.bit(path[-1]))[0])
    for steps in reversed(range(taken)):
        square = path[steps - 1] if steps else scorer.unit.space.square
        if not (position := window.bit(square) & scorer.safe):
            continue
        if needed - steps > speed if shoots else not is_expecting(scorer, position, charging=True):
            break
        if (steps or not _must_move(scorer)) and (waiting := value(steps, position)) > best:
            best, step = waiting, Plan(0.0, square)
    return step


def is_expecting(scorer: PositionScorer, position: Mask, charging: bool = False) -> bool:
    """Whether a fighter that is not yet fighting could walk up to a position and attack, or could by `charging`."""
    for zones in scorer.fighter_zones:
        if (zones.after_charge if charging else zones.after_walk) & position and not zones.beside & scorer.allied:
            return True
    return False


def _may_wait(scorer: PositionScorer) -> bool:
    return bool(scorer.world.turn.slot.round % GIVES_UP_EVERY and not scorer.engaged)


def _is_fair_fight(scorer: PositionScorer, square: Square) -> bool:
    """Whether the enemies near a square are together little more of a threat than it is. Then it strikes first."""
    rated, space = scorer.ratings.of, scorer.unit.space.at(square)
    near = [one for one in scorer.enemies if distance(one.space, space) <= one.creature.speed + 1]
    return sum([rated[one.kind].threat for one in near]) <= FAIR_FIGHT * scorer.rating.threat


def _must_move(scorer: PositionScorer) -> bool:
    """Whether it has yet to move, and to stand would be idle: it cannot ready, is outshot, or an ally is in melee."""
    idle = "ready" not in scorer.world.rules.verbs or _outshot_by(scorer) > 0 or _ally_is_fighting(scorer)
    return idle and not scorer.world.turn.moved


def _waiting_value(scorer: PositionScorer, position: Mask) -> float:
    readies = scorer.actions.can_attack and "ready" in scorer.world.rules.verbs and is_expecting(scorer, position)
    return scorer.best_of(position)[0] + (scorer.weights.ready * scorer.rating.threat if readies else 0.0)


def _haste(scorer: PositionScorer) -> float:
    """Returns the cost of arriving a turn later, with its share of what the shooters do to each side meanwhile."""
    weights, threat = scorer.weights, scorer.rating.threat
    share = threat / sum([scorer.ratings.of[one.kind].threat for one in (scorer.unit, *scorer.allies)])
    cost = (weights.haste + weights.ally_fighting * _ally_is_fighting(scorer)) * threat
    return max(LEAST_HASTE, cost + weights.outshot * _outshot_by(scorer) * share)


def _outshot_by(scorer: PositionScorer) -> float:
    """Returns the damage that the enemy's shooters do in a round, less that of its own side's."""
    own, enemies = [one.kind for one in (scorer.unit, *scorer.allies)], [one.kind for one in scorer.enemies]
    return shooting_threat(scorer.ratings, enemies) - shooting_threat(scorer.ratings, own)


def _ally_is_fighting(scorer: PositionScorer) -> bool:
    return any(scorer.allies_near(enemy).gap <= 1 for enemy in scorer.enemies)
