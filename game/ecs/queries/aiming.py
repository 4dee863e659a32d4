"""Whom a use of a power reaches."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise

from game.ecs.entities import Unit
from game.ecs.queries.auras import affected
from game.ecs.queries.effect_odds import full_odds
from game.ecs.queries.odds import odds_in_place
from game.ecs.queries.things import attack_refusal, is_prop
from game.ecs.queries.when_tests import holds
from game.ecs.view import WorldView
from game.grid.sight import area_burst, blast_corners, burst_counter, close_blast, close_burst, has_line, straight_wall
from game.grid.space import Path, Space, Square, distance, positions_near
from game.model.commands import Use
from game.model.errors import Illegal
from game.model.forecasts import Aim, Odds
from game.model.powers import AREAS, Occasion, Power
from game.tasks import checkpoint

_MOST_AIMS = 64


def aim(world: WorldView, user: Unit, power: Power, use: Use, occasion: Occasion, leniently: bool = False) -> Aim:
    """Returns `odds_in_place` on each target. Raises `Illegal` if one cannot be had or, `leniently`, if none can."""
    # A use is aimed when it is checked and again when it goes off, usually with nothing changed in between.
    question = use, occasion, world.turn.number, world.turn.moved, user
    aimed = world.aims.get(question)
    if aimed is None:
        try:
            aimed = _aim(world, user, power, use, occasion)
        except Illegal:
            others = use.targets if leniently and len(use.targets) > 1 else ()
            left = tuple(
                [one for one in others if not odds_in_place(world, user, power, world.units[one], occasion).refusal]
            )
            if not left:
                raise
            return _aim(world, user, power, Use(power.key, left), occasion)
        if len(world.aims) >= _MOST_AIMS:
            world.aims.clear()
        world.aims[question] = aimed
    return aimed


def _aim(world: WorldView, user: Unit, power: Power, use: Use, occasion: Occasion) -> Aim:
    if power.shape in AREAS:
        return _aim_area(world, user, power, use, occasion)
    if power.shape == "personal":
        passed = frozenset([each.when for each in power.always if each.when and holds(world, each.when, user, user)])
        return Aim((Odds(user.id, user.id, power.key, user.space, "none", None, passed=passed),))
    targets = use.targets
    if not 1 <= len(targets) <= power.targets:
        raise Illegal("Pick a target" if power.targets == 1 else f"Pick 1 to {power.targets} targets")
    if len(set(targets)) < len(targets):
        raise Illegal("Each target only once")
    each = [odds_in_place(world, user, power, unit_by_id(world, target), occasion, None, targets) for target in targets]
    for one in each:
        if one.refusal:
            raise Illegal(one.refusal)
    return Aim(tuple(each))


def unit_by_id(world: WorldView, unit: int) -> Unit:
    if unit not in world.units:
        raise Illegal("No such creature")
    return world.units[unit]


def _aim_area(world: WorldView, user: Unit, power: Power, use: Use, occasion: Occasion) -> Aim:
    origin, area = area_of(world, user, power, use.square, use.wall)
    victims = caught(world, user, power, area)
    if user.creature.prop and power.shape == "close_burst":
        victims = [victim for victim in victims if victim.id != user.id]
    goes_off_anyway = power.places or user.creature.prop
    if not (victims or goes_off_anyway):
        raise Illegal("It would catch nobody")
    ids = [victim.id for victim in victims]
    each = [odds_in_place(world, user, power, victim, occasion, origin, ids) for victim in victims]
    allowed = tuple([one for one in each if not one.refusal])
    if not (allowed or goes_off_anyway):
        raise Illegal(each[0].refusal)
    return Aim(allowed, area)


def area_of(
    world: WorldView, user: Unit, power: Power, square: Square | None, wall: Path = ()
) -> tuple[Space, frozenset[Square]]:
    """Returns an area power's origin and its squares. Raises `Illegal`."""
    if wall and power.shape == "wall":
        return user.space, _wall(world, user, power, wall)
    if power.shape == "close_burst":
        burst = close_burst(world.board, user.space, power.size)
        return user.space, burst | {user.space.square} if user.creature.prop else burst  # one can stand on a thing
    if square is None:
        raise Illegal("Pick a square")
    if power.shape == "close_blast":
        if distance(user.space, Space(*square, power.size)) != 1:
            raise Illegal("A blast must touch its user")
        return user.space, close_blast(world.board, user.space, square, power.size)
    if refusal := _square_refusal(world, user, power, square):
        raise Illegal(refusal)
    if power.shape == "wall":
        return user.space, frozenset(wall_across(world, user, power, square))
    return Space(*square), area_burst(world.board, square, power.size)


def _square_refusal(world: WorldView, user: Unit, power: Power, square: Square) -> str | None:
    if distance(user.space, Space(*square)) > power.range:
        return "Out of range"
    return None if has_line(world.board, user.space, Space(*square)) else "No line to that square"


def _wall(world: WorldView, user: Unit, power: Power, squares: Path) -> frozenset[Square]:
    if len(squares) > power.size or len(set(squares)) < len(squares):
        raise Illegal(f"The wall has up to {power.size} squares")
    if any(distance(Space(*one), Space(*other)) != 1 for one, other in pairwise(squares)):
        raise Illegal("Each square of a wall touches the one before")
    for square in squares:
        if refusal := _square_refusal(world, user, power, square):
            raise Illegal(refusal)
    return frozenset(squares)


def wall_across(world: WorldView, user: Unit, power: Power, middle: Square) -> Path:
    """Returns the straight wall through a square that lies across the user's view, as far as it can be placed."""
    step = (0, 1) if abs(middle[0] - user.space.x) >= abs(middle[1] - user.space.y) else (1, 0)
    whole = straight_wall(middle, power.size, step)
    runs = groupby(whole, key=lambda square: not _square_refusal(world, user, power, square))
    return next((run for run in (tuple(run) for _, run in runs) if middle in run), ())


def caught(world: WorldView, user: Unit, power: Power, area: frozenset[Square]) -> list[Unit]:
    inside = [
        unit
        for unit in world.creatures.values()
        if unit.space.square in area or (unit.space.size > 1 and not area.isdisjoint(unit.space.squares()))
    ]
    if world.props and power.affects == "creatures":
        near = [prop for prop in world.props.values() if prop.space.square in area and prop.id != user.id]
        inside += [prop for prop in near if is_prop(prop) and not attack_refusal(world, power, prop)]
    return [unit for unit in inside if affected(power.affects, user, unit)]


def area_squares(world: WorldView, user: Unit, power: Power, target: Unit) -> list[Square | None]:
    """Returns each `Use.square` at which an area power might catch a target."""
    space = target.space
    if power.shape == "close_burst":
        return [None] if distance(user.space, space) <= power.size else []
    if power.shape == "close_blast":
        return [at for at in blast_corners(user.space, power.size) if not distance(Space(*at, power.size), space)]
    if distance(user.space, space) > power.range + power.size:
        return []
    around = positions_near(space, power.size // 2 if power.shape == "wall" else power.size)
    origins = sorted((Space(*at) for at in around), key=lambda origin: distance(origin, space))
    board, here = world.board, user.space
    return [at.square for at in origins if distance(here, at) <= power.range and has_line(board, here, at)]


def use_on(world: WorldView, user: Unit, power: Power, target: Unit) -> Use | None:
    """Aims a power at one creature. An area catches it, and as many more of its side and as few others as it can."""
    if power.shape == "personal":
        return Use(power.key)
    if power.shape not in AREAS:
        return Use(power.key, (target.id,))
    best, most = None, -len(world.units) - 1
    its_side = [unit.space for unit in world.creatures.values() if unit.side == target.side]
    within_burst = burst_counter(its_side, power.size)
    for square in area_squares(world, user, power, target):
        checkpoint()
        if power.shape == "area" and square and within_burst(square) <= most:
            continue  # it cannot catch more, and tracing its lines is slow
        victims = caught(world, user, power, area_of(world, user, power, square)[1])
        tally = sum(1 if victim.side == target.side else -1 for victim in victims if not victim.creature.prop)
        if tally > most and any(victim.id == target.id for victim in victims):
            best, most = Use(power.key, (), square), tally
    return best


def odds_on(
    world: WorldView, user: Unit, power: Power, target: Unit, occasion: Occasion = "action", traps: bool = False
) -> Odds:
    """Returns the `full_odds` on one creature of a power that is aimed by `use_on`."""
    return full_odds(world, user, power, target, aimed_at(world, user, power, target, occasion), traps)


def aimed_at(world: WorldView, user: Unit, power: Power, target: Unit, occasion: Occasion) -> Odds:
    """Returns the `odds_in_place` on one creature of a power that is aimed by `use_on`."""
    if power.shape not in AREAS:
        return odds_in_place(world, user, power, target, occasion)
    use = use_on(world, user, power, target) if target.present else None
    if use is None:
        plain = odds_in_place(world, user, power, target, occasion)
        why = "No line to the target" if plain.cover == "no line" else "Out of range"
        return Odds(user.id, target.id, power.key, user.space, plain.cover, plain.flanker, why)
    origin, area = area_of(world, user, power, use.square)
    return odds_in_place(
        world, user, power, target, occasion, origin, [unit.id for unit in caught(world, user, power, area)]
    )


def uses(world: WorldView, user: Unit, power: Power, on_props: bool = False) -> Iterator[Use]:
    """Yields every way to aim a power at a creature, or to place what it makes. A wall is always straight.

    With `on_props`, it yields the ways to aim it at props and doors too.
    """
    if power.shape == "personal":
        yield Use(power.key)
        return
    others = [unit for unit in world.creatures.values() if unit.present and affected(power.affects, user, unit)]
    if on_props:
        others += [prop for prop in world.props.values() if not attack_refusal(world, power, prop)]
    if power.shape in AREAS:
        squares = [square for target in others for square in area_squares(world, user, power, target)]
        squares += _empty_squares(world, user, power) if power.places else ()
        yield from (Use(power.key, (), square) for square in dict.fromkeys(squares))
        return
    targets = [target.id for target in others if not odds_in_place(world, user, power, target).refusal]
    for count in range(1, power.targets + 1):
        yield from (Use(power.key, chosen) for chosen in combinations(targets, count))


def _empty_squares(world: WorldView, user: Unit, power: Power) -> Sequence[Square | None]:
    if power.shape in ("close_burst", "close_blast"):
        return [None] if power.shape == "close_burst" else blast_corners(user.space, power.size)
    return [at for at in positions_near(user.space, power.range) if not _square_refusal(world, user, power, at)]
