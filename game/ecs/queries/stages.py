"""The later stages of a power: which powers they are, and the ways to use one when its time comes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.aiming import aim, use_on, uses
from game.ecs.queries.costs import requirement_refusal
from game.ecs.queries.resources import need_refusal
from game.ecs.steps import ApplyEffect, EffectContext, OfferStage, Step
from game.ecs.view import WorldView
from game.model.commands import Use
from game.model.effects import GrantMove, GrantUse
from game.model.errors import Illegal
from game.model.powers import AREAS, Occasion, Power

_DEEPEST = 3


def stage_powers(unit: Unit, effect: GrantUse) -> list[Power]:
    """Returns the powers among which a creature chooses for a stage."""
    return [*map(unit.power, effect.powers), *filter(None, map(unit.basic, effect.basics))]


class Opening(NamedTuple):
    """An attack that a power begins with, though it is written as a later stage."""

    attack: Power
    lead: int
    """The squares that the user can move first."""


def openings(unit: Unit, power: Power, depth: int = 0) -> Iterator[Opening]:
    """Yields the first attacks of a power that makes none itself. One with no range gets the power's."""
    lead = 0
    for effect in power.always if depth < _DEEPEST else ():
        if isinstance(effect, GrantMove) and effect.to == "self":
            lead += effect.squares if isinstance(effect.squares, int) else unit.creature.speed
        elif isinstance(effect, GrantUse) and not effect.by_recipient:
            for stage in stage_powers(unit, effect):
                if stage.shape == "anywhere":
                    reach = effect.within or power.range
                    shape = "close" if effect.within or power.shape in AREAS else power.shape
                    stage = replace(stage, shape=shape, range=reach + power.size, affects="enemies")
                inner = [Opening(stage, 0)] if stage.offensive else openings(unit, stage, depth + 1)
                yield from (Opening(each.attack, lead + each.lead) for each in inner)


def coming_stages(world: WorldView, pending: Sequence[Step]) -> list[OfferStage]:
    """Returns the stage that is on offer, or those that come after the move that is, up to the next move."""
    if pending and isinstance(pending[-1], OfferStage):
        return [pending[-1]]
    found = []
    for step in reversed(pending[:-1]):
        if (
            not isinstance(step, ApplyEffect)
            or step.source is None
            or step.unit is None
            or isinstance(step.effect, GrantMove)
        ):
            break
        if isinstance(step.effect, GrantUse):
            found.append(stage_step(world, step.source, world.units[step.unit], step.effect, step.context))
    return found


def is_able(unit: Unit, power: Power, occasion: Occasion) -> bool:
    """Whether a creature is in a state to use a power. One that cannot act still has effects, and a dying blow."""
    if unit.capabilities.acts:
        return True
    return occasion in ("automatic", "stage") and unit.present and (unit.dead or power.attack is None)


def stage_step(world: WorldView, source: int, recipient: Unit, effect: GrantUse, context: EffectContext) -> OfferStage:
    """Returns the step that offers a stage. An ally's attack is on the power's target, if that is its enemy."""
    if not effect.by_recipient:
        return OfferStage(source, effect, () if effect.to == "self" else (recipient.id,), context)
    known = [world.units[each] for each in (context.target, context.focus) if each is not None]
    enemies = [unit.id for unit in known if unit.side != recipient.side and unit.up]
    return OfferStage(recipient.id, effect, tuple(enemies[:1]), context)


def stage_uses(world: WorldView, step: OfferStage, user: Unit | None = None) -> list[Use]:
    """Returns every legal way to use a stage. Its `user` may be imagined elsewhere."""
    user = user or world.units[step.unit]
    return [use for power in stage_powers(user, step.effect) for use in _uses(world, user, power, step.targets)]


def _uses(world: WorldView, user: Unit, power: Power, targets: tuple[int, ...]) -> Iterator[Use]:
    if not is_able(user, power, "stage") or need_refusal(user, power) or requirement_refusal(world, user, power):
        return
    aimed = [use_on(world, user, power, world.units[target]) for target in targets if world.units[target].present]
    for use in dict.fromkeys(
        filter(None, aimed) if targets and power.shape != "personal" else uses(world, user, power)
    ):
        try:
            aim(world, user, power, use, "stage")
        except Illegal:
            continue
        yield use
