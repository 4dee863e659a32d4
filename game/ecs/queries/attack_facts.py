"""What the board has to say about one attack: cover, flanking, marks, holds, and whether the target can be had."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.ecs.entities import Unit
from game.ecs.queries.auras import affected, capabilities_with_auras
from game.ecs.queries.when_tests import board_facts
from game.ecs.view import WorldView
from game.grid.cover import cover, flanking_square, flanks
from game.grid.sight import Cover, has_line
from game.grid.space import Space, distance
from game.model.powers import Occasion, Power
from game.model.statuses import Status, StatusEffect
from game.rules.protocol import AttackFacts


def blockers(world: WorldView, attacker: Unit, power: Power, target: Unit) -> list[Space]:
    """Returns the spaces that get in the way of a ranged attack: those of the attacker's other conscious enemies."""
    if power.shape != "ranged":
        return []
    side, units = attacker.side, world.creatures.values()
    return [unit.space for unit in units if unit.side != side and unit.capabilities.conscious and unit.id != target.id]


def cover_from(world: WorldView, attacker: Unit, power: Power, target: Unit, origin: Space) -> Cover:
    if power.shape == "anywhere" or power.shape == "wall":
        return "none"
    melee = power.shape == "melee"
    bodies = blockers(world, attacker, power, target) if power.shape == "ranged" else ()
    return cover(world.board, origin, target.space, melee=melee, blockers=bodies)


def flanker(world: WorldView, attacker: Unit, target: Unit) -> int | None:
    """Returns the ally with which an attacker flanks a target."""
    if distance(attacker.space, target.space) != 1 or not attacker.capabilities.flanks or attacker.side == target.side:
        return None
    square = flanking_square(attacker.space, target.space)
    for other in world.occupants.on(square) if square else world.creatures:
        ally = world.units[other]
        able = ally.side == attacker.side and ally.id != attacker.id and ally.capabilities.flanks
        if able and flanks(world.board, attacker.space, ally.space, target.space):
            return ally.id
    return None


def facts_of(
    world: WorldView,
    attacker: Unit,
    power: Power,
    target: Unit,
    cover: Cover,
    flanking: bool,
    occasion: Occasion = "action",
    targets: Sequence[int] = (),
) -> AttackFacts:
    """Gathers the facts of an attack, given the cover and the flanking."""
    beyond = max(0, distance(attacker.space, target.space) - power.range) if power.long_range else 0
    marked_target = False
    exposed: tuple[StatusEffect, ...] = ()
    for status in target.statuses:
        if status.source == attacker.id:
            marked_target |= "marked" in status.status_effect.conditions
            exposed += (status.status_effect,) if status.status_effect.exposes else ()
    defiant = "marked" in attacker.capabilities.conditions and defied_mark(attacker, power, targets or (target.id,))
    both = attacker.capabilities, target.capabilities
    if world.auras:
        both = capabilities_with_auras(world, attacker), capabilities_with_auras(world, target)
    facts = AttackFacts(*both, power, cover, flanking, beyond, occasion, bool(defiant), marked_target, exposed)
    if both[0].tests or both[1].tests or power.tests:
        tests = both[0].tests | both[1].tests | power.tests
        return replace(facts, board=board_facts(world, tests, attacker, target))
    return facts


def defied_mark(attacker: Unit, power: Power, targets: Sequence[int]) -> Status | None:
    """Returns the mark on an attacker, if this attack leaves out the marker."""
    mark = attacker.status("marked")
    return mark if mark and power.hostile and mark.source not in targets else None


def hold_on(held: Unit, holder: int) -> Status | None:
    """Returns the oldest status by which one creature holds another."""
    for status in held.statuses:
        if status.source == holder and status.status_effect.until == "held":
            return status
    return None


def within_hold(world: WorldView, hold: Status, holder: Space, held: Space) -> bool:
    """Whether two creatures are near enough for a hold to last."""
    return 0 < distance(holder, held) <= hold.status_effect.reach and has_line(world.board, holder, held)


def ban_refusal(attacker: Unit, power: Power, target: Unit, targets: Sequence[int]) -> str | None:
    """Returns why a status keeps a creature from attacking this target alone."""
    banning = [each.source for each in attacker.statuses if "attacks_on_source" in each.status_effect.cannot]
    return (
        f"It cannot attack {target.name} alone" if power.hostile and len(targets) < 2 and target.id in banning else None
    )


def target_refusal(world: WorldView, user: Unit, power: Power, target: Unit, cover: Cover) -> str | None:
    """Returns why a melee or ranged power cannot be used on a target."""
    if not affected(power.affects, user, target):
        return "Only on an enemy" if power.affects == "enemies" else "Only on an ally"
    if power.needs and (unmet := _need_refusal(world, user, power, target)):
        return unmet
    if target.id == user.id:
        return (
            None if power.affects == "allies" or (power.shape == "anywhere" and not power.attack) else "Not on itself"
        )
    if distance(user.space, target.space) > power.farthest and not _between_holder_and_held(power):
        return "Out of reach" if power.shape == "melee" else "Out of range"
    if cover == "no line":
        return "No line to the target"
    return _sight_refusal(world, user, power, target) if power.shape == "ranged" else None


def _sight_refusal(world: WorldView, user: Unit, power: Power, target: Unit) -> str | None:
    if not user.capabilities.sees:
        return f"{user.name} cannot see"
    if not target.capabilities.visible and target.side != user.side:
        return f"{target.name} cannot be seen"
    if power.nearest:
        gap = distance(user.space, target.space)
        for other in world.creatures.values():
            seen = other.side != user.side and other.capabilities.conscious and other.capabilities.visible
            if seen and distance(user.space, other.space) < gap and has_line(world.board, user.space, other.space):
                return "Only the nearest enemy"
    return None


def _between_holder_and_held(power: Power) -> bool:
    """Whether it is a common action that a hold brings within reach, however long that hold is."""
    return power.group == "action" and ("holder" in power.needs or "held" in power.needs)


def _need_refusal(world: WorldView, user: Unit, power: Power, target: Unit) -> str | None:
    if "dying" in power.needs and target.capabilities.health_state.state != "dying":
        return "Only on the dying"
    if "holder" in power.needs and not hold_on(user, target.id):
        return f"{target.name} is not holding it"
    if "held" in power.needs or "held_earlier" in power.needs:
        hold = hold_on(target, user.id)
        if not hold:
            return f"It is not holding {target.name}"
        if "held_earlier" in power.needs and hold.round >= world.turn.slot.round:
            return "Not in the round of the grab"
    return None
