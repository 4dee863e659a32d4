"""A power as it happens: what it provokes, its rolls, and what follows from them."""

from msgspec.structs import replace

from game.ecs.steps import ApplyEffect, OfferReaction, UsePower
from game.ecs.systems.aiming import aim
from game.ecs.systems.effects import effect_steps
from game.ecs.systems.health import harm, hurt
from game.ecs.systems.odds import defied_mark
from game.ecs.systems.reactions import Timing, offers, offers_for_allies, opportunity_offers
from game.ecs.units import Unit
from game.ecs.world import World
from game.model.errors import Illegal
from game.model.events import Attacked, Canceled, Used
from game.model.forecasts import Aim
from game.model.powers import Power
from game.model.rolls import HITS


def attempt(world: World, step: UsePower) -> None:
    user = world.units[step.unit]
    power = user.power(step.use.power)
    aimed = _still_possible(world, user, power, step)
    if aimed is None:
        world.events.append(Canceled(user.id, power.key))
    elif step.stage == "begun" and power.provokes and (provoked := opportunity_offers(world, user)):
        world.then(*provoked, replace(step, stage="provoked"))
    elif step.stage == "foreseen" or not power.hostile or not _foresee(world, user, power, aimed.targets, step):
        _go_off(world, user, power, aimed, step)


def _still_possible(world: World, user: Unit, power: Power, step: UsePower) -> Aim | None:
    try:
        return aim(world, user, power, step.use, step.occasion, leniently=True) if user.capabilities.acts else None
    except Illegal:
        return None


def _foresee(world: World, user: Unit, power: Power, targets: tuple[int, ...], step: UsePower) -> bool:
    """A defied mark and any interrupts come first. Returns whether the attack must wait for them."""
    interrupts = attack_offers(world, user, power, targets, "interrupt")
    mark = defied_mark(user, power, targets)
    punishment = mark.status_effect.punishes if mark else None
    if not (interrupts or punishment):
        return False
    world.then(*interrupts, replace(step, stage="foreseen"))
    if mark and punishment:
        harm(world, user.id, punishment, mark.source, "mark")
    return True


def attack_offers(
    world: World, user: Unit, power: Power, targets: tuple[int, ...], timing: Timing
) -> list[OfferReaction]:
    if not world.reactors:
        return []
    mark = defied_mark(user, power, targets)
    found = offers(world, "mark_attacks", timing, user.id, only=(mark.source,)) if mark else []
    found += offers(world, "attacked", timing, user.id, only=targets)
    return found + offers_for_allies(world, "ally_attacked", timing, user.id, targets)


def _go_off(world: World, user: Unit, power: Power, aimed: Aim, step: UsePower) -> None:
    """Every target's odds were fixed before any blow lands, so they are those that the player saw."""
    targets = aimed.targets
    world.events.append(Used(user.id, power.key, step.occasion, targets, tuple(sorted(aimed.area))))
    world.dice.new_attack()
    hit: tuple[int, ...] = ()
    missed: tuple[int, ...] = ()
    for odds in aimed.odds:
        if not odds.forecast:
            hit += (odds.target,)
            continue
        attack_roll = world.rules.attack_roll(odds.forecast.prepared, world.dice)
        world.events.append(
            Attacked(user.id, odds.target, power.key, attack_roll, odds.forecast.hit, odds.forecast.mean_damage)
        )
        if attack_roll.damage_rolls:
            hurt(world, odds.target, attack_roll.damage_rolls, user.id, "attack")
        if attack_roll.result in HITS:
            hit += (odds.target,)
        else:
            missed += (odds.target,)
    following: list[ApplyEffect | OfferReaction] = [*effect_steps(world, user, power, hit, missed)]
    if power.hostile and world.reactors:
        following += attack_offers(world, user, power, targets, "reaction")
        following += offers(world, "hit", "reaction", user.id, only=hit)
        following += offers(world, "missed", "reaction", user.id, only=missed)
        following += offers_for_allies(world, "ally_hit", "reaction", user.id, hit)
    world.then(*following)
