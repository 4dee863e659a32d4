"""Values one use of a power where the creatures really stand, through all of its stages."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.ai.evaluation.analysis import is_support
from game.ai.evaluation.effect_values import ADDED_UNIT, DEEPEST, TAG
from game.ai.evaluation.estimates import AttackEstimate
from game.ai.evaluation.positions import PositionScorer
from game.ai.evaluation.power_values import is_situational
from game.ai.evaluation.prop_values import breaking_value
from game.ai.evaluation.squares import SquareValues
from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim, use_on
from game.ecs.queries.auras import affected
from game.ecs.queries.costs import requirement_refusal
from game.ecs.queries.effects import recipients
from game.ecs.queries.movement import destinations, granted_squares, is_free, move_provokes
from game.ecs.queries.odds import odds_in_place
from game.ecs.queries.resources import need_refusal
from game.ecs.queries.stages import stage_powers, stage_step
from game.ecs.steps import EffectContext, OfferStage
from game.grid.sight import has_line
from game.grid.space import Path, Space, Square, distance, positions_near
from game.model import effects
from game.model.commands import Use
from game.model.effects import Effect, GrantMove, GrantUse
from game.model.errors import Illegal
from game.model.powers import AREAS, Occasion, Power
from game.model.setups import Maker, ThingSetup
from game.model.when import When

NEAR_ENEMY = 8
"""A helpful status is wasted with no enemy this near."""
ESCAPE = 0.8
REACHING = 0.7
"""The share of its threat that a fighter gains by a move that brings an enemy within reach."""
WORTH_REVIVING = 2.0
"""With fewer rounds than this left to fight, helping the dying counts for less."""
LEAST_SUSTAIN = 0.05
TARGETS_TRIED = 4


class Setting(NamedTuple):
    """Where a power's effects land."""

    user: Unit
    targets: Sequence[Unit] = ()
    area: frozenset[Square] = frozenset()
    focus: int | None = None
    depth: int = 0


def use_value(
    scorer: PositionScorer,
    user: Unit,
    power: Power,
    use: Use,
    occasion: Occasion = "action",
    focus: int | None = None,
    depth: int = 0,
) -> float:
    """Returns the value of a use from where the user stands, less what it provokes and spends. 0 if it is illegal."""
    world = scorer.world
    try:
        aimed = aim(world, user, power, use, occasion)
    except Illegal:
        return 0.0
    targets = [user if each == user.id else world.units[each] for each in aimed.targets]
    helps = is_support(power) or (power.attack is None and all(target.side == user.side for target in targets))
    value = 0.0
    for odds, target in () if helps else zip(aimed.odds, targets, strict=True):
        if target.up and not target.creature.prop:
            for _, gain in scorer.attack_values(
                scorer.analysis.group_of(power), user, target, occasion, odds.cover, aimed.targets
            ):
                value += gain if target.side != user.side else -gain
    if world.props:
        value += breaking_value(scorer, user, [odds for odds in aimed.odds if odds.target in world.props])
        targets = [target for target in targets if not target.creature.prop]
    last, setting = aimed.odds[-1] if aimed.odds else None, Setting(user, targets, aimed.area, focus, depth)
    for listed, chance in ((power.hit, last.forecast.hit if last and last.forecast else 1.0), (power.always, 1.0)):
        counted = [each for each in listed if helps or each.to != "target" or is_situational(each)]
        value += chance * effects_value(scorer, counted, setting, last.passed if last else ()) if counted else 0.0
    if value <= 0:
        return 0.0
    if "dying" in power.needs and scorer.enemies and not (scorer.has_features and scorer.layout.dark):
        # Ending the battle saves the dying too.
        value *= min(1.0, _rounds_left(scorer) / WORTH_REVIVING)
    if occasion != "stage":
        value -= scorer.evaluator.resource_cost(user.capabilities, power) * scorer.saving
    provoked = scorer.provoke_cost if power.provokes and user.space == scorer.unit.space else 0.0
    return value - scorer.mark_cost(user, power, aimed.targets) - provoked


def _rounds_left(scorer: PositionScorer) -> float:
    """Returns the rounds that its side needs to down the nearest enemies."""
    threat = sum([scorer.ratings.of[unit.kind].threat for unit in (scorer.unit, *scorer.allies)])
    return sum([enemy.hp for enemy in scorer.enemies]) / threat


def situational_value(scorer: PositionScorer, estimate: AttackEstimate, setting: Setting) -> float:
    """Returns the value of those effects of an attack that depend on where everyone stands."""
    return sum(
        [chance * effects_value(scorer, [effect], setting, (effect.when,)) for effect, chance in estimate.situational]
    )


def effects_value(scorer: PositionScorer, listed: Sequence[Effect], setting: Setting, passed: Container[When]) -> float:
    """Returns the value of some effects to their user's side. A move before a stage goes where that stage is best."""
    value, user = 0.0, setting.user
    listed = [effect for effect in listed if not effect.when or effect.when in passed]
    for at, effect in enumerate(listed):
        rest = listed[at + 1 :]
        if isinstance(effect, GrantMove) and effect.to == "self" and any(isinstance(each, GrantUse) for each in rest):
            return value + _after_best_move(scorer, effect, rest, setting, passed)
        found = recipients(scorer.world, user, effect, list(setting.targets))
        values = [_effect_value(scorer, effect, unit, setting) for unit in found]
        value += max(values, default=0.0) if isinstance(effect, GrantUse) and effect.pick_one else sum(values)
    return value


def _after_best_move(
    scorer: PositionScorer, move: GrantMove, rest: Sequence[Effect], setting: Setting, passed: Container[When]
) -> float:
    world, user = scorer.world, setting.user
    paths = destinations(world, user, user, move, _target_of(setting))
    squares, provokes = (
        SquareValues(world, scorer.analysis, user, granted_squares(world, user, move)),
        move_provokes(user, move),
    )
    values = {path: squares.after(path, provokes) for path in ((), *paths.values())}
    later = [each for each in rest if not isinstance(each, GrantMove)]
    return max(
        values[path]
        - values[()]
        + effects_value(scorer, later, setting._replace(user=user.at(path[-1]) if path else user), passed)
        for path in promising(scorer, user, values)
    )


def promising(scorer: PositionScorer, unit: Unit, values: dict[Path, float]) -> list[Path]:
    """Returns the few paths that are worth trying before a stage: none, the best, and the best next to each enemy."""
    found: list[Path] = [(), max(values, key=values.__getitem__)]
    for enemy in scorer.enemies[:TARGETS_TRIED]:
        ends = {path: unit.space.at(path[-1]) if path else unit.space for path in values}
        gaps = {path: max(1, scorer.gap_between(enemy.space, end)) for path, end in ends.items()}
        found.append(min(values, key=lambda path: (gaps[path], -values[path])))
    return list(dict.fromkeys(found))


def _target_of(setting: Setting) -> int | None:
    return next((each.id for each in setting.targets if each.id != setting.user.id), setting.focus)


def _effect_value(scorer: PositionScorer, effect: Effect, unit: Unit, setting: Setting) -> float:
    """Returns the value to the user's side of an effect on one unit."""
    user, evaluator, rated = setting.user, scorer.evaluator, scorer.ratings.of
    friendly = unit.side == user.side
    match effect:
        case GrantUse():
            step = stage_step(scorer.world, user.id, unit, effect, EffectContext(_target_of(setting), setting.focus))
            performer = unit if effect.by_recipient else user
            found = best_stage(scorer, step, performer, setting.depth + 1) if performer.side == user.side else None
            return found[0] if found else 0.0
        case GrantMove() | effects.ForceMove() if friendly:
            return _move_value(scorer, effect, unit, setting)
        case effects.Summon():
            near = scorer.gap <= NEAR_ENEMY + scorer.ratings.creatures[effect.kind].speed
            return near * effect.count * ADDED_UNIT * rated[effect.kind].threat
        case effects.CreateZone():
            radius = effect.setup.zone.radius if effect.setup.zone else 0
            area = setting.area if effect.in_area else frozenset(positions_near(unit.space, radius))
            return zone_value(scorer, user, effect.setup, area)
        case effects.Sustain(name):
            return _sustain_value(scorer, user, name)
        case effects.ApplyStatus(status):
            if all(scorer.gap_between(one.space, unit.space) > NEAR_ENEMY for one in scorer.enemies) and unit.up:
                return 0.0
            if "death_saves" in status.cannot and not scorer.enemies:  # there is nothing better to do
                return rated[unit.kind].threat * ("death_saves" not in unit.capabilities.cannot)
            if status.name in evaluator.tested_names and status not in unit.capabilities.status_effects:
                return TAG * rated[user.kind].threat + evaluator.effects.effect_value(effect, unit) * (
                    1 if friendly else -1
                )
        case effects.GrantAction(action, by) if unit.id == scorer.world.turn.slot.unit and action == "standard":
            wasted = by > 0 and friendly and not _has_target(scorer, unit)
            return 0.0 if wasted else by * rated[unit.kind].threat * (1 if friendly else -1)
    value = evaluator.effects.effect_value(effect, unit) * (1 if friendly else -1)
    return value * scorer.weights.healing if isinstance(effect, effects.Heal) else value


def _has_target(scorer: PositionScorer, unit: Unit) -> bool:
    """Whether an ally could make its usual attack without moving."""
    shoots = scorer.ratings.of[unit.kind].shooter
    usual = [power for power in unit.powers if power.offensive and power.usage == "at_will" and not power.triggers]
    reach = max([power.range for power in usual if shoots or power.shape == "melee"], default=1)
    return any(scorer.gap_between(enemy.space, unit.space) <= reach for enemy in scorer.enemies)


def _move_value(scorer: PositionScorer, move: GrantMove | effects.ForceMove, unit: Unit, setting: Setting) -> float:
    """Returns what an ally gains by a move: a shooter by getting away, and a fighter by a better square."""
    world, rated = scorer.world, scorer.ratings.of
    if rated[unit.kind].shooter or scorer.analysis.is_vital(unit):
        adjacent = [rated[one.kind].melee for one in scorer.enemies if scorer.gap_between(one.space, unit.space) == 1]
        stuck = isinstance(move, GrantMove) and (
            move_provokes(unit, move) or (move.manner == "shift" and unit.status("prone"))
        )
        return 0.0 if stuck else ESCAPE * sum(adjacent)
    paths = destinations(world, setting.user, unit, move, _target_of(setting)) if unit.up else {}
    if not paths:
        return 0.0
    squares, provokes = (
        SquareValues(world, scorer.analysis, unit, max(map(len, paths.values()))),
        isinstance(move, GrantMove) and move_provokes(unit, move),
    )
    gain = max(squares.after(path, provokes) for path in paths.values()) - squares.after(())
    gaps = [
        min([scorer.gap_between(e.space, unit.space.at(at)) for e in scorer.enemies], default=0)
        for at in (unit.space.square, *paths)
    ]
    walk = unit.creature.speed + 1 if unit.id != scorer.unit.id or scorer.actions.walk else 1
    arrives = gaps[0] > walk >= min(gaps) and (unit.id != scorer.unit.id or scorer.actions.can_attack)
    return max(0.0, gain) + arrives * REACHING * rated[unit.kind].threat


def zone_value(scorer: PositionScorer, user: Unit, setup: ThingSetup, area: frozenset[Square]) -> float:
    """Returns the value of a zone to its maker's side, by those who are in it now."""
    value = 0.0
    for unit in scorer.world.creatures.values():
        if unit.up and not area.isdisjoint(unit.space.squares()):
            inside = setup.zone if setup.zone and affected(setup.zone.affects, user, unit) else None
            own = scorer.evaluator.effects.zone_value(unit.capabilities, setup, inside)
            if unit.side != user.side:
                value -= own
            elif own < 0 or _has_target(scorer, unit):  # or it would walk out, to find one
                value += own
    return value


def _sustain_value(scorer: PositionScorer, user: Unit, name: str) -> float:
    world, evaluator = scorer.world, scorer.evaluator
    value = LEAST_SUSTAIN * scorer.rating.threat
    for unit in world.creatures.values():
        for status in unit.statuses:
            if status.source == user.id and status.status_effect.name == name:
                value += abs(evaluator.effects.status_value(unit.capabilities, status.status_effect))
    for entity in world.entities_with(Maker):
        if entity.maker == Maker(user.id, name) and entity.footprint:
            terrain, hazard = (entity.terrain.terrain, entity.terrain.hazard) if entity.terrain else (None, None)
            setup = ThingSetup(name, terrain=terrain, hazard=hazard, zone=entity.zone.aura if entity.zone else None)
            value += zone_value(scorer, user, setup, frozenset(entity.footprint.squares))
        elif entity.maker == Maker(user.id, name) and entity.position:
            value += scorer.ratings.of[world.units[entity.id].kind].threat
    return value


def best_stage(scorer: PositionScorer, step: OfferStage, user: Unit, depth: int = 0) -> tuple[float, Use] | None:
    """Returns the best use of a stage, with its value, if any has one. The user may be imagined elsewhere."""
    best = None
    for power in stage_powers(user, step.effect) if depth <= DEEPEST and user.capabilities.acts else ():
        if not (need_refusal(user, power) or requirement_refusal(scorer.world, user, power)):
            for use in likely_uses(scorer, user, power, step.targets):
                value = use_value(scorer, user, power, use, "stage", step.context.target, depth)
                best = (value, use) if value > (best[0] if best else 0.0) else best
    return best


def likely_uses(scorer: PositionScorer, user: Unit, power: Power, given: Sequence[int] = ()) -> Iterator[Use]:
    """Yields the few uses of a power that are worth comparing: on each of those given, or on the nearest creatures."""
    world = scorer.world
    if power.shape == "personal":
        yield Use(power.key)
        return
    if not given and power.shape == "area" and any(isinstance(each, effects.Summon) for each in power.always):
        yield from _near_the_enemy(scorer, user, power)
        return
    others = [world.units[each] for each in given] or _in_range(scorer, user, power)
    yield from dict.fromkeys(filter(None, (use_on(world, user, power, other) for other in others if other.present)))
    if power.targets > 1 and not given:
        legal = [other.id for other in others if not odds_in_place(world, user, power, other).refusal]
        yield from [Use(power.key, tuple(sorted(legal[: power.targets])))] * (len(legal) > 1)


def _in_range(scorer: PositionScorer, user: Unit, power: Power) -> list[Unit]:
    allies = [unit for unit in scorer.world.creatures.values() if unit.side == user.side and unit.present]
    farthest = power.farthest + (power.size if power.shape in AREAS else 0)
    others = allies if power.affects == "allies" else scorer.enemies
    near = [unit for unit in others if distance(user.space, unit.space) <= farthest]
    return sorted(near, key=lambda unit: distance(user.space, unit.space))[
        : max(TARGETS_TRIED, power.targets) * (2 if others is allies else 1)
    ]


def _near_the_enemy(scorer: PositionScorer, user: Unit, power: Power) -> Iterator[Use]:
    """Yields the legal square that is nearest to the nearest enemy, for a creature to be summoned on."""
    goal = scorer.enemies[0].space if scorer.enemies else user.space
    squares = sorted(
        positions_near(user.space, min(power.range, NEAR_ENEMY)),
        key=lambda at: (distance(Space(*at), goal), distance(Space(*at), user.space)),
    )
    free = (at for at in squares if is_free(scorer.world, user, Space(*at)) and distance(Space(*at), user.space))
    yield from islice((Use(power.key, (), at) for at in free if has_line(scorer.board, user.space, Space(*at))), 1)
